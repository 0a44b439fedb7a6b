"""What each of the shipyard's steps changes on a ship's sheet."""

from typing import Literal

from starduel_rules.duel.fittings import MOST_OF_A_WEAPON
from starduel_rules.duel.ship import MOST_DAMCON, MOST_EXPLOSION, Ship

Size = Literal["explosion", "damcon"]


def resized(ship: Ship, part: Size, *, up: bool) -> dict[str, int]:
    if part == "explosion":
        return {part: _stepped(ship.explosion, 1, MOST_EXPLOSION, up=up)}
    return {part: _stepped(ship.damcon, 0, MOST_DAMCON, up=up)}


def armed(ship: Ship, weapon: str, more: int) -> dict[str, dict[str, int]]:
    """With so many more of a weapon, or fewer."""
    weapons = ship.weapons | {weapon: min(ship.weapons.get(weapon, 0) + more, MOST_OF_A_WEAPON)}
    return {"weapons": {name: count for name, count in weapons.items() if count > 0}}


def _stepped(value: int, least: int, most: int, *, up: bool) -> int:
    """A fifth up or a sixth down, so that one step undoes the other."""
    if up:
        return min(value + max(1, value // 5), most)
    return max(value - max(1, value // 6), least)
