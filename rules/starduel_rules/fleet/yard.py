"""What each of the fleet yard's steps does to a fleet's ships. A ship is named by its place."""

from collections.abc import Sequence

from starduel_rules.core.language import tr_count
from starduel_rules.core.refusal import Refusal
from starduel_rules.fleet.design import Fleet, Warship


def with_new_ship(fleet: Fleet) -> list[Warship]:
    return [*fleet.ships, Warship(size="Escort", hull=5)]


def refitted(fleet: Fleet, number: int, **changes: object) -> list[Warship]:
    ships = list(fleet.ships)
    ships[number] = Warship.checked(**dict(ships[number]) | changes)
    return ships


def without(fleet: Fleet, number: int) -> list[Warship]:
    return [*fleet.ships[:number], *fleet.ships[number + 1 :]]


def led_by(fleet: Fleet, number: int) -> list[Warship]:
    return [fleet.ships[number], *without(fleet, number)]


def named(fleet: Fleet, names: Sequence[str]) -> list[Warship]:
    """In order. A blank leaves its ship to be named in battle."""
    if len(names) > len(fleet.ships):
        raise Refusal(
            tr_count(
                "That is {count} name, and the fleet has only {ships} to name.",
                "That is {count} names, and the fleet has only {ships} to name.",
                len(names),
                ships=len(fleet.ships),
            )
        )
    pairs = zip(fleet.ships, [*names, *[""] * len(fleet.ships)], strict=False)
    return [Warship.checked(**dict(ship) | {"name": name}) for ship, name in pairs]
