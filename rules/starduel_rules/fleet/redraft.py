"""A fleet's orders with one ship's changed. The rules still have to check the result."""

from collections.abc import Iterable

from starduel_rules.fleet import admiral
from starduel_rules.fleet.missions import mission_of
from starduel_rules.fleet.missions.mission import Goal
from starduel_rules.fleet.state import FleetOrder, FleetState, ShipOrder


def with_helm(order: FleetOrder, number: int, helm: str) -> FleetOrder:
    if helm == "flee":
        # A fleeing ship tries no maneuver.
        return _with(order, number, helm=helm, maneuver=None, target=None)
    return _with(order, number, helm=helm)


def with_maneuver(
    order: FleetOrder, number: int, maneuver: str | None, target: str | None
) -> FleetOrder:
    return _with(order, number, maneuver=maneuver, target=target)


def with_last_die(order: FleetOrder, number: int, slot: str) -> FleetOrder:
    return _with(order, number, last_die=slot)


def intending(
    view: FleetState, order: FleetOrder, numbers: Iterable[int], enemy: int | None
) -> FleetOrder:
    """These ships steer to close with that enemy, or with none for the mission's objective."""
    numbers = [number for number in numbers if number in order.ships]
    for number in numbers:
        ship, mission = view.ships[number], mission_of(view)
        if enemy is not None and not (ship.is_freighter and len(numbers) > 1):
            goal: Goal | None = admiral.closing_with(view, enemy)
        elif len(numbers) > 1:
            goal = mission.goals(view, ship.side)[number]
        else:
            goal = mission.goal(view, number)
        order = with_helm(order, number, admiral.helm_for(view, number, goal, order))
    return order


def _with(order: FleetOrder, number: int, **changes: object) -> FleetOrder:
    own = ShipOrder.checked(**dict(order.ships.get(number, ShipOrder())) | changes)
    return order.but(ships=order.ships | {number: own})
