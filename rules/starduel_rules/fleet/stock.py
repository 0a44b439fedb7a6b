"""The built-in fleets."""

import json
from functools import cache

import starduel_data
from starduel_rules.fleet.design import Fleet


@cache
def stock_fleets() -> dict[str, Fleet]:
    """By the line that gives each its character."""
    entries = json.loads(starduel_data.read("stock-fleets.json"))
    return {entry["character"]: Fleet.model_validate(entry["fleet"]) for entry in entries}


def character_of(fleet: Fleet) -> str | None:
    return next((line for line, stock in stock_fleets().items() if stock == fleet), None)
