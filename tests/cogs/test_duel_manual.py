"""The Duel's pages of `/rules` write their figures out, which must be those of the tables."""

import pytest

from starduel_cogs.games.duel.manual import PAGES
from starduel_rules.duel import tables


def listed(table, sign):
    return " · ".join(f"{name} {sign}{float(value):g}" for name, value in table.items())


@pytest.mark.parametrize(
    "paragraph",
    [
        "**Tech** " + listed(tables.TECH_MULTIPLIER, "×"),
        "**Box** " + listed(tables.BOX_MULTIPLIER, "×"),
        "**Warp** " + listed(tables.WARP_BONUS, "+"),
        "**Defenses** " + ", ".join(tables.DEFENSES.names),
        "**Weapons** " + ", ".join(tables.WEAPONS.names),
    ],
)
def test_the_page_on_ships_lists_each_table(paragraph):
    assert paragraph in PAGES["Ships"]
