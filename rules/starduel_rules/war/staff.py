"""The computer's moves. It sees only the map, and mixes them by its secret dice."""

import math
from collections import defaultdict
from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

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
    plans = plans_for(war, faction, given or {})
    if level == "Cadet":
        return max(plans, key=lambda plan: greed(war, faction, plan) / 2 + 4 * whim(dice))
    if level == "Commander":
        return max(plans, key=lambda plan: greed(war, faction, plan) + whim(dice))
    outlook = _Outlook(war, faction, dice)
    return max(plans, key=lambda plan: outlook.worth(plan) + whim(dice))


def at_random(war: War, faction: FactionId, dice: Dice) -> Moves:
    plans = plans_for(war, faction, {})
    return plans[dice.roll(len(plans)) - 1]


def threats(war: War, faction: FactionId, world: WorldId) -> list[PieceId]:
    """The enemy pieces that could be at this world after the moves."""
    return [n for n in war.enemies_of(faction) if world in choices_of(war, n)]


def choices_of(war: War, number: PieceId) -> list[WorldId]:
    return war.galaxy.open_to(war.pieces[number].faction, war.pieces[number].at)


def plans_for(war: War, faction: FactionId, given: Moves) -> list[Moves]:
    own = war.active(faction)
    choices = ([given[n]] if n in given else choices_of(war, n) for n in own)
    plans = [dict(zip(own, worlds, strict=True)) for worlds in product(*choices)]
    if len(own) <= war.most_in_battle:
        return plans
    roomy = [p for p in plans if not any(turn.is_crowded(war, p, faction, w) for w in p.values())]
    return roomy or plans


def whim(dice: Dice) -> float:
    """Noise with which the best of several plans is picked the more often the better it is."""
    return -_WHIM * math.log(-math.log(dice.roll(999) / 1000))


def greed(war: War, faction: FactionId, plan: Moves) -> float:
    """The worth of the worlds that it makes for, whoever may be there."""
    worlds = (w for w in set(plan.values()) if not _is_allys(war, faction, w))
    return sum(worth_of(w) * (0.6 if war.holders[w] == faction else 1) for w in worlds)


def _is_allys(war: War, faction: FactionId, world: WorldId) -> bool:
    return war.holders[world] != faction and turn.is_friendly(war, world, faction)


def _chance(own: float, other: float) -> float:
    return 1 / (1 + (other / own) ** _STEEPNESS)


class _Company(NamedTuple):
    """The strength of the strongest enemy force at a world, and of the ally's."""

    enemy: float = 0
    ally: float = 0


class _Outlook:
    """What a plan is worth, over some guesses at what the others will do."""

    def __init__(self, war: War, faction: FactionId, dice: Dice) -> None:
        self._war, self._faction = war, faction
        self._allies: dict[FactionId | None, FactionId | None] = {
            each: war.ally_of(each) for each in war.factions
        }
        self._lures = {number: self._lures_for(number) for number in war.active()}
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

    def _guess(self, dice: Dice) -> dict[WorldId, _Company]:
        """Who else turns up at each world."""
        war, ally = self._war, self._war.ally_of(self._faction)
        groups: dict[tuple[WorldId, FactionId | None], float] = defaultdict(float)
        for number in war.active():
            piece = war.pieces[number]
            if piece.faction != self._faction:
                lures = self._lures[number]
                groups[lures[dice.roll(len(lures)) - 1], piece.faction] += piece.strength
        company: dict[WorldId, _Company] = defaultdict(_Company)
        for (world, faction), strength in groups.items():
            if faction == ally:
                company[world] = company[world]._replace(ally=strength)
            else:
                force = self._together(strength, groups.get((world, self._allies[faction]), 0))
                company[world] = company[world]._replace(enemy=max(force, company[world].enemy))
        return company

    def _lures_for(self, number: PieceId) -> list[WorldId]:
        """Each as often as it is tempting. One that is being betrayed still trusts its ally."""
        faction = self._war.pieces[number].faction
        broken = [each for each in self._war.pacts_just_broken if faction in each.factions]
        trusted = broken[0].partner_of(faction) if broken else self._allies[faction]
        near = choices_of(self._war, number)
        open_to_it = [w for w in near if trusted is None or self._war.holders[w] != trusted]
        return [w for w in open_to_it for _ in range(worth_of(w))] or near

    def _together(self, one: float, other: float) -> float:
        return one + other if self._war.most_allied_in_battle > 1 else max(one, other)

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
        if _is_allys(war, self._faction, world):
            prize = 0
        for guess in self._guesses:
            enemy, ally = guess[world]
            # Whatever is won beside an ally goes to the stronger of the two.
            gain = (prize + _A_KILL * bool(enemy)) * _chance(own, ally)
            if enemy:
                chance = _chance(self._together(own, ally), enemy)
                total += chance * gain - (1 - chance) * loss * len(group)
            elif war.holders[world] != self._faction:
                total += gain
        return total / len(self._guesses)
