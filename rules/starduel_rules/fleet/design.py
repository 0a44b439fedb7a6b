"""A fleet's sheet, and what it costs."""

import re
import unicodedata
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from math import comb
from typing import Annotated, Self

from pydantic import BeforeValidator, Field, model_validator

from starduel_rules.core.frozen import Frozen, unless
from starduel_rules.core.language import tr, translatable
from starduel_rules.core.names import is_legible
from starduel_rules.core.numbers import whole_number
from starduel_rules.core.pieces import Design
from starduel_rules.core.refusal import quoted
from starduel_rules.core.spelling import Vocabulary

MOST_SHIPS = 6
SHIP_NAME_LENGTH = 24
CARDS_A_TURN = 8
USUAL_BUDGET = 100
FLAGSHIP_DICE = (8, 10, 12)
WORST_CREW, BEST_CREW = 4, 9


@dataclass(frozen=True)
class Size:
    rank: int
    """1, 2 or 3: also its Slowness, phaser volleys and blast radius."""
    dice: tuple[int, int, int]
    hulls: range


SIZES = {
    "Escort": Size(1, (4, 6, 8), range(4, 9)),
    "Cruiser": Size(2, (6, 8, 10), range(6, 13)),
    "Battleship": Size(3, (8, 10, 12), range(10, 21)),
}
_HULLS_ALLOWED = {
    # Translators: These follow "hull: ", the column of a file that holds a wrong figure.
    "Escort": translatable("escorts have {least} to {most}."),
    "Cruiser": translatable("cruisers have {least} to {most}."),
    "Battleship": translatable("battleships have {least} to {most}."),
}
SIZE_NAMES = Vocabulary("size", SIZES)
CAPTAINS = Vocabulary("captain rating", ("J", "JQ", "JQK"))
ARMORS = Vocabulary(
    "armor",
    ("None", "Plating", "Ablative", "Rockets"),
    {"Defensive rockets": "Rockets", "-": "None"},
)

# Fitted to simulated battles by benchmarks/fleet_costs.py.
COSTS = {
    "Escort": 6.35,
    "Cruiser": 9.96,
    "Battleship": 23.71,
    "Escort flagship": 6.69,
    "Cruiser flagship": 17.41,
    "Battleship flagship": 24.84,
    "Escort hull": 1.02,
    "Cruiser hull": 1.57,
    "Battleship hull": 1.91,
    "crew": 0.31,
    "captain": 0.5,
    "Plating": 0.36,
    "Ablative": 0.12,
    "Rockets": 0.12,
}


def _crew(typed: object) -> int:
    """The highest card: 7, or "2-7"."""
    with suppress(ValueError):
        highest = whole_number(re.sub(r"^\s*2 ?(?:[-–—]|to)", "", str(typed)))
        if WORST_CREW <= highest <= BEST_CREW:
            return highest
    raise ValueError(
        tr(
            "{typed} is not a crew rating. Give its highest card, 4 to 9, "
            "since spreadsheets turn 2-7 into a date.",
            typed=quoted(typed),
        )
    )


def _ships_name(typed: object) -> str:
    """Blank for none."""
    name = " ".join(str(typed).split())
    if len(name) > SHIP_NAME_LENGTH:
        raise ValueError(
            tr("{name} has more than {most} characters.", name=quoted(name), most=SHIP_NAME_LENGTH)
        )
    if any(unicodedata.category(each) in {"Cc", "Cs"} for each in name):
        raise ValueError(tr("cannot hold control characters."))
    return name if is_legible(name) else ""


class Warship(Frozen):
    size: Annotated[str, BeforeValidator(SIZE_NAMES.spell)]
    hull: Annotated[int, BeforeValidator(whole_number)]
    crew: Annotated[int, BeforeValidator(_crew)] = 7
    captain: Annotated[str, BeforeValidator(CAPTAINS.spell)] = "JQ"
    armor: Annotated[str, BeforeValidator(ARMORS.spell)] = "None"
    name: Annotated[str, BeforeValidator(_ships_name)] = unless("")

    @model_validator(mode="after")
    def _hull_suits_size(self) -> Self:
        if self.hull not in (hulls := SIZES[self.size].hulls):
            raise ValueError(
                "hull: " + tr(_HULLS_ALLOWED[self.size], least=hulls[0], most=hulls[-1])
            )
        return self

    def cost(self, *, flagship: bool, armor: bool) -> int:
        return round(self.exact_cost(COSTS, flagship=flagship, armor=armor))

    def exact_cost(self, costs: dict[str, float], *, flagship: bool, armor: bool) -> float:
        cost = costs[f"{self.size} flagship" if flagship else self.size]
        cost += costs[f"{self.size} hull"] * self.hull
        if not flagship:
            # What a crew is worth is its chance of drawing a card that it can act on.
            cost *= 1 - costs["crew"] * (1 - acting_chance(2 * (self.crew - 1)))
            cost += costs["captain"] * SIZES[self.size].rank * (len(self.captain) - 1)
        if armor:
            cost *= 1 + costs.get(self.armor, 0)
        return cost


class Fleet(Design):
    ships: tuple[Warship, ...] = Field(min_length=1, max_length=MOST_SHIPS)
    """The first is the flagship, whose crew and captain ratings do not matter."""

    def figures(self) -> Self:
        return super().figures().but(ships=tuple(ship.but(name="") for ship in self.ships))

    def costs(self, *, armor: bool = False) -> list[int]:
        return [ship.cost(flagship=n == 0, armor=armor) for n, ship in enumerate(self.ships)]


@cache
def acting_chance(cards: int) -> float:
    """That a turn's deal holds at least one of so many cards."""
    return 1 - comb(52 - cards, CARDS_A_TURN) / comb(52, CARDS_A_TURN)
