"""A fleet's orders with one ship's changed. The rules still have to check the result."""

from starduel_rules.fleet.state import FleetOrder, ShipOrder


def with_helm(order: FleetOrder, number: int, helm: str) -> FleetOrder:
    if helm == "flee":
        # A fleeing ship tries no maneuver.
        return _with(order, number, helm=helm, maneuver=None, target=None)
    return _with(order, number, helm=helm)


def with_maneuver(
    order: FleetOrder, number: int, maneuver: str | None, target: str | None
) -> FleetOrder:
    return _with(order, number, maneuver=maneuver, target=target)


def _with(order: FleetOrder, number: int, **changes: object) -> FleetOrder:
    own = ShipOrder.checked(**dict(order.ships.get(number, ShipOrder())) | changes)
    return order.but(ships=order.ships | {number: own})
