"""Whether a maneuver's target will still be within reach when its moment comes."""

from collections.abc import Sequence

from starduel_rules.fleet import hexes
from starduel_rules.fleet.helm import course
from starduel_rules.fleet.hexes import Hex
from starduel_rules.fleet.maneuvers import BOARDING_RANGE
from starduel_rules.fleet.state import FleetOrder, FleetState, Helm, Vessel
from starduel_rules.fleet.turn import powers_open_to

_DEPENDABLE = 0.8
"""A maneuver with less chance than this of reaching its target is too often wasted."""


def is_dependable(view: FleetState, number: int, order: FleetOrder) -> bool:
    return reach_chance(view, number, order) >= _DEPENDABLE


def reach_chance(view: FleetState, number: int, order: FleetOrder) -> float:
    """An estimate, for a target that holds its course. With no target, it is 1."""
    ship, own = view.ships[number], order.ships[number]
    if own.target is None:
        return 1
    target, terrain = view.ships[own.target], view.terrain
    powers = [view.usable(ship, power) for power in powers_open_to(ship, number, order)]
    starts = _places(ship, own.helm, [move for move, _, _ in powers], _moves_first(ship, order))
    ends = _places(target, "ahead", target.dice, _target_moves_first(ship, target, order))
    dice = [weapons for _, _, weapons in powers]

    def reaches(start: Hex, end: Hex) -> float:
        away = hexes.distance(start, end)
        if own.maneuver == "board":
            return away <= BOARDING_RANGE
        bearing = [die for die in dice if die and away <= die]
        return sum(terrain.lets_fire(start, end, die) for die in bearing) / len(dice)

    return sum(
        own_share * its_share * reaches(start, end)
        for start, own_share in starts.items()
        for end, its_share in ends.items()
    )


def _moves_first(ship: Vessel, order: FleetOrder) -> float:
    """A crewed ship's black card is about as likely to come before its face card as after."""
    return float(not order.fires_first) if ship.flagship else 0.5


def _target_moves_first(ship: Vessel, target: Vessel, order: FleetOrder) -> float:
    if target.status != "fighting":
        return 0
    if not ship.flagship:
        return 0.5
    if target.flagship:
        return 0.75 if order.acts_last else 0.25
    return float(order.acts_last)


def _places(ship: Vessel, helm: Helm, dice: Sequence[int], moved: float) -> dict[Hex, float]:
    """Each with its chance: where it is, and where a poor, middling or good roll takes it."""
    rolls = sorted(roll for die in dice for roll in range(1, die + 1))
    # A ship drifts only after everything has fired.
    if helm == "drift" or not rolls:
        return {ship.at: 1}
    places = {ship.at: 1 - moved}
    for sixths in (1, 3, 5):
        steps = rolls[sixths * len(rolls) // 6] // ship.rank
        at = course(ship.at, ship.facing, helm, steps)[0][-1]
        places[at] = places.get(at, 0) + moved / 3
    return places
