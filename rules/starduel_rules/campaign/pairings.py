"""The first three formats by name, for programs. Starduel itself goes through `formats`."""

from typing import Literal

from starduel_rules.campaign.formats import FORMATS
from starduel_rules.campaign.formats.format import Pair
from starduel_rules.campaign.formats.league import round_robin
from starduel_rules.campaign.formats.swiss import swiss

__all__ = ["MOST_ENTRANTS", "Format", "Pair", "round_count", "round_robin", "swiss"]

Format = Literal["series", "league", "swiss"]

MOST_ENTRANTS = {name: each.most_entrants for name, each in FORMATS.items()}


def round_count(form: Format, entrants: int, wanted: int | None = None) -> int:
    return FORMATS[form].round_count(entrants, wanted)
