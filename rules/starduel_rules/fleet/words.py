"""What a player reads for the sizes and directions that are stored."""

from starduel_rules.core.language import tr, tr_as, translatable_as
from starduel_rules.fleet.hexes import COMPASS

_SIZES = {
    "Escort": translatable_as("ship size", "Escort"),
    "Cruiser": translatable_as("ship size", "Cruiser"),
    "Battleship": translatable_as("ship size", "Battleship"),
}
_SIZES_WITHIN_A_LINE = {
    "Escort": translatable_as("ship size", "escort"),
    "Cruiser": translatable_as("ship size", "cruiser"),
    "Battleship": translatable_as("ship size", "battleship"),
    "Freighter": translatable_as("ship size", "freighter"),
}


def size_and_hull(size: str, hull: int) -> str:
    return tr("{size}, hull {hull}", size=tr_as("ship size", _SIZES[size]), hull=hull)


def size_within_a_line(size: str) -> str:
    return tr_as("ship size", _SIZES_WITHIN_A_LINE[size])


def direction(facing: int) -> str:
    return tr_as("direction", COMPASS[facing])
