"""A ship's sheet, and the values that follow from it."""

from collections.abc import Iterable
from fractions import Fraction
from typing import Annotated

from pydantic import BeforeValidator, Field

from starduel_rules.core.numbers import whole_number
from starduel_rules.core.pieces import Design
from starduel_rules.duel import tables
from starduel_rules.duel.fittings import read_defenses, read_weapons

MOST_EXPLOSION = 10_000
MOST_DAMCON = 100_000_000

_Repairs = Annotated[int, Field(ge=0, le=MOST_DAMCON), BeforeValidator(whole_number)]


class Ship(Design):
    """Any forgiving spelling is accepted, and the standard one kept."""

    tech: Annotated[str, BeforeValidator(tables.TECHS.spell)]
    box: Annotated[str, BeforeValidator(tables.BOXES.spell)]
    explosion: Annotated[int, Field(ge=1, le=MOST_EXPLOSION), BeforeValidator(whole_number)]
    damcon: _Repairs
    warp: Annotated[str, BeforeValidator(tables.WARPS.spell)]
    defenses: Annotated[tuple[str, ...], BeforeValidator(read_defenses)]
    weapons: Annotated[dict[str, int], BeforeValidator(read_weapons)]
    repair: _Repairs = 0
    double_weapons: bool = False

    @property
    def scale(self) -> Fraction:
        return tables.TECH_MULTIPLIER[self.tech] * tables.BOX_MULTIPLIER[self.box]

    @property
    def max_defense(self) -> int:
        """The Defensive Value."""
        return int(self.explosion * self.scale)

    @property
    def warp_bonus(self) -> int:
        return tables.WARP_BONUS[self.warp]

    def offense(self, defenses: Iterable[str], *, systems: bool = False) -> int:
        """The Offensive Value against a target that meets each weapon with its best defense."""
        rows = [tables.DAMAGE[defense] for defense in defenses]
        damage = sum(
            count * min(row[weapon] for row in rows) for weapon, count in self.weapons.items()
        )
        return int(damage * self.scale * (2 if systems and self.double_weapons else 1))

    def repairs(self, *, systems: bool = False) -> int:
        """What the ship regains each turn."""
        return self.damcon + (self.repair if systems else 0)
