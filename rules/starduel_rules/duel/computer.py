"""The computer captain. It is a set of standing orders, fixed before the first die is rolled."""

from bisect import bisect_left

import numpy as np

from starduel_rules.core.dice import Dice
from starduel_rules.core.frozen import Frozen
from starduel_rules.core.pieces import Choice, Level
from starduel_rules.duel.habits import ByHabit
from starduel_rules.duel.playbook import Playbook
from starduel_rules.duel.reader import Reader
from starduel_rules.duel.standing import Standing
from starduel_rules.duel.state import DuelState
from starduel_rules.duel.tactics.best_play import BestPlay
from starduel_rules.duel.tactics.mixed_play import solved

RULES_OF_THUMB: dict[Level, Standing] = {
    "Cadet": Standing(then="fight", batteries="overload"),
    "Commander": Standing(then="flee", below=30, unless_enemy_below=40, batteries="react"),
    # Best play is known only for one ship a side. This is the Admiral in a squadron.
    "Admiral": Standing(then="flee", below=20, unless_enemy_below=50, batteries="mix"),
}


class Doctrine(Frozen):
    """Best play for the second ship, as the line beyond which it flees."""

    own_values: tuple[int, ...]
    flee_from: tuple[tuple[int, ...], ...]
    """By turns left and then by own value, the least enemy value from which to run."""

    def choice(self, view: DuelState, seat: int) -> Choice:
        line = self.flee_from[min(view.last_turn - view.turn, len(self.flee_from) - 1)]
        own, enemy = view.ships[seat].defense, view.ships[1 - seat].defense
        above = min(bisect_left(self.own_values, own), len(line) - 1)
        near = slice(max(0, above - 1), above + 1)
        return "flee" if enemy >= np.interp(own, self.own_values[near], line[near]) else "fight"

    def order(self, view: DuelState, seat: int, dice: Dice | None) -> Choice:
        return self.choice(view, seat)


Plan = Standing | Doctrine | Playbook | ByHabit | Reader
"""Any standing orders: a captain's, the Admiral's, or a rival's."""


def computer_captain(level: Level, opening: DuelState) -> Plan:
    """The Admiral's takes a moment to work out, so call this off the event loop."""
    if level != "Admiral":
        return RULES_OF_THUMB[level]
    if opening.gambits:
        return Playbook.of_solution(solved(opening))
    best = BestPlay(opening)
    enemy_values, own_values = best.nodes
    never = 2 * enemy_values[-1]
    lines = [
        np.where(grid > 3, enemy_values[:, None], never).min(axis=0).astype(int).tolist()
        for grid in best.grids
    ]
    while len(lines) > 1 and lines[-1] == lines[-2]:
        lines.pop()
    return Doctrine(own_values=own_values.astype(int).tolist(), flee_from=tuple(lines))
