"""Whole duels between computer players."""

from collections import deque
from collections.abc import Callable, Sequence
from itertools import chain
from typing import Literal

from starduel_rules.core.dice import Dice
from starduel_rules.core.pauses import allow_pause
from starduel_rules.core.pieces import Choice, Level, Outcome, Step
from starduel_rules.duel.computer import computer_captain
from starduel_rules.duel.gambits import BEATS
from starduel_rules.duel.playbook import Playbook
from starduel_rules.duel.reader import DUELS_REMEMBERED, Reader, Sighting, situation_of
from starduel_rules.duel.state import DuelState, Order
from starduel_rules.duel.tactics.mixed_play import solved
from starduel_rules.duel.turn import open_fire, play_on

Player = Callable[[DuelState, int, Dice], Choice]
PlayerName = Literal["cadet", "commander", "admiral", "random", "reader"]

_LEVELS: dict[PlayerName, Level] = {
    "cadet": "Cadet",
    "commander": "Commander",
    "admiral": "Admiral",
}


class _Reading:
    """The reader, which remembers its opponent from one duel to the next."""

    def __init__(self, opening: DuelState) -> None:
        self._best_play = Playbook.of_solution(solved(opening))
        self._duels: deque[list[Sighting]] = deque(maxlen=DUELS_REMEMBERED + 1)
        self._reader, self._before = Reader(best_play=self._best_play, seen=()), opening

    def __call__(self, view: DuelState, seat: int, dice: Dice) -> Choice:
        before, order = self._before, view.ships[1 - seat].last_order
        if view.turn == 1:
            self._duels.append([])
            self._reader = self._reader.but(seen=tuple(chain(*self._duels)))
        elif order and order in BEATS and all(ship.batteries for ship in before.ships):
            last_orders = [ship.last_order for ship in before.ships]
            self._duels[-1].append(Sighting(situation_of(before, 1 - seat, last_orders), order))
        self._before = view
        return self._reader.order(view, seat, dice)


def player(name: PlayerName, opening: DuelState, seat: int) -> Player:
    """For a duel of one ship a side. The reader needs one that keeps its last orders."""
    if name == "reader":
        return _Reading(opening) if opening.gambits else player("admiral", opening, seat)
    if name == "random":
        return _at_random
    if seat == 0 and not opening.gambits:
        # The plain Admiral's orders are worked out for whichever ship is second.
        swapped = tuple(
            s.but(side=1 - s.side, offense=s.offense[::-1]) for s in opening.ships[::-1]
        )
        opening = opening.but(ships=swapped)
    return computer_captain(_LEVELS[name], opening).order


def play_out(state: DuelState, players: Sequence[Player], dice: Dice) -> tuple[Outcome, int]:
    """Each side has one player. Returns the outcome, and the turn on which it came."""
    step = Step(state, ()) if state.turn else open_fire(state, dice)
    while step.outcome is None:
        allow_pause()
        state = step.state
        orders = {
            seat: Order(choice=players[state.ships[seat].side](state, seat, dice))
            for seat in state.on_field()
        }
        step = play_on(state, orders, dice)
    return step.outcome, step.state.turn


def _at_random(view: DuelState, seat: int, dice: Dice) -> Choice:
    choices = view.ships[seat].choices
    return choices[dice.roll(len(choices)) - 1]
