"""The computer's moves. It sees only the map, and mixes them by its secret dice."""

import math
from collections import defaultdict
from collections.abc import Sequence
from itertools import product

from starduel_rules.core.dice import Dice
from starduel_rules.core.ids import FactionId, PieceId, WorldId
from starduel_rules.core.pieces import Level
from starduel_rules.war import turn
from starduel_rules.war.galaxy import home_of, kind_of, worth_of
from starduel_rules.war.state import Moves, War

_GUESSES = 16
_STEEPNESS = 4
"""How sharply the stronger side's chance rises with its strength."""

# What each is worth, in points.
_A_WORLD, _A_KILL, _A_LOSS, _A_WHOLE_REPAIR, _LEAVING_HOME, _WHIM = 1.0, 0.7, 1.0, 1.0, 0.3, 0.25


def moves(
    war: War, faction: FactionId, level: Level, dice: Dice, given: Moves | None = None
) -> Moves:
    """For all of a faction's pieces, around any that have been given theirs."""
    plans = _plans(war, faction, given or {})
    if level == "Cadet":
        return max(plans, key=lambda plan: _greed(war, faction, plan) / 2 + 4 * _whim(dice))
    if level == "Commander":
        return max(plans, key=lambda plan: _greed(war, faction, plan) + _whim(dice))
    outlook = _Outlook(war, faction, dice)
    return max(plans, key=lambda plan: outlook.worth(plan) + _whim(dice))


def at_random(war: War, faction: FactionId, dice: Dice) -> Moves:
    plans = _plans(war, faction, {})
    return plans[dice.roll(len(plans)) - 1]


def threats(war: War, faction: FactionId, world: WorldId) -> list[PieceId]:
    """The enemy pieces that could be at this world after the moves."""
    return [n for n in war.enemies_of(faction) if world in _choices(war, n)]


def _choices(war: War, number: PieceId) -> list[WorldId]:
    return war.galaxy.open_to(war.pieces[number].faction, war.pieces[number].at)


def _plans(war: War, faction: FactionId, given: Moves) -> list[Moves]:
    own = war.active(faction)
    choices = ([given[n]] if n in given else _choices(war, n) for n in own)
    plans = [dict(zip(own, worlds, strict=True)) for worlds in product(*choices)]
    if len(own) <= war.most_in_battle:
        return plans
    roomy = [p for p in plans if not any(turn.is_crowded(war, p, faction, w) for w in p.values())]
    return roomy or plans


def _whim(dice: Dice) -> float:
    """Noise with which the best of several plans is picked the more often the better it is."""
    return -_WHIM * math.log(-math.log(dice.roll(999) / 1000))


def _greed(war: War, faction: FactionId, plan: Moves) -> float:
    """The worth of the worlds that it makes for, whoever may be there."""
    return sum(worth_of(w) * (0.6 if war.holders[w] == faction else 1) for w in set(plan.values()))


class _Outlook:
    """What a plan is worth, over some guesses at what the others will do."""

    def __init__(self, war: War, faction: FactionId, dice: Dice) -> None:
        self._war, self._faction = war, faction
        self._guesses = [self._guess(dice) for _ in range(_GUESSES)]
        self._known: dict[tuple[WorldId, tuple[PieceId, ...]], float] = {}

    def worth(self, plan: Moves) -> float:
        total = 0.0
        for world in set(plan.values()):
            key = world, tuple(number for number, to in plan.items() if to == world)
            if key not in self._known:
                self._known[key] = self._gain(*key)
            total += self._known[key]
        return total

    def _guess(self, dice: Dice) -> dict[WorldId, float]:
        """By world, the strongest enemy group that turns up."""
        groups: dict[tuple[WorldId, FactionId], float] = defaultdict(float)
        for number in self._war.enemies_of(self._faction):
            piece = self._war.pieces[number]
            lures = [w for w in _choices(self._war, number) for _ in range(worth_of(w))]
            groups[lures[dice.roll(len(lures)) - 1], piece.faction] += piece.strength
        strongest: dict[WorldId, float] = {}
        for (world, _), strength in groups.items():
            strongest[world] = max(strength, strongest.get(world, 0))
        return strongest

    def _gain(self, world: WorldId, group: Sequence[PieceId]) -> float:
        """From being there, beside leaving the world to itself."""
        war, pieces = self._war, [self._war.pieces[number] for number in group]
        is_last = war.round == war.last_round
        if kind_of(world) == "home":
            stays = sum(piece.at == home_of(self._faction) for piece in pieces)
            repairs = sum(max(0, 1 - 1 / turn.ROUNDS_TO_MEND - piece.health) for piece in pieces)
            return 0 if is_last else _A_WHOLE_REPAIR * repairs - _LEAVING_HOME * stays
        prize, own = _A_WORLD * worth_of(world) * war.multiplier, sum(p.strength for p in pieces)
        loss, total = 0 if is_last else _A_LOSS, 0.0
        for guess in self._guesses:
            if enemy := guess.get(world):
                chance = 1 / (1 + (enemy / own) ** _STEEPNESS)
                total += chance * (prize + _A_KILL) - (1 - chance) * loss * len(group)
            elif war.holders[world] != self._faction:
                total += prize
        return total / len(self._guesses)
