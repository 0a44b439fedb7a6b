"""The built-in ships: the stock tiers, and the source's two samples."""

import json
from functools import cache

import starduel_data
from starduel_rules.duel.ship import Ship
from starduel_rules.duel.shipfile import read_ships


@cache
def _catalogue() -> dict[str, list[dict[str, object]]]:
    return dict(json.loads(starduel_data.read("stock-ships.json")))


@cache
def tiers() -> dict[str, tuple[Ship, ...]]:
    """Weakest first, and then the Specialists. The ships of one tier are a fair match."""
    return {
        tier: tuple(Ship.model_validate(entry["ship"]) for entry in entries)
        for tier, entries in _catalogue().items()
    }


@cache
def built_in_ships() -> tuple[Ship, ...]:
    samples = read_ships(starduel_data.read("sample-ships.csv"))
    return (*(ship for ships in tiers().values() for ship in ships), *samples)


def tier_of(ship: Ship) -> str | None:
    return next((tier for tier, ships in tiers().items() if ship in ships), None)


def character_of(ship: Ship) -> str | None:
    if tier := tier_of(ship):
        return str(_catalogue()[tier][tiers()[tier].index(ship)]["character"])
    return None
