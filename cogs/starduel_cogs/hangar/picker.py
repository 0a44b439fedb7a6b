"""Menus from which a player picks what to bring."""

from collections.abc import Callable, Sequence

import discord

from starduel_cogs.hangar.wording import wording
from starduel_cogs.kit.control import MENU_SIZE, Control, Item
from starduel_cogs.kit.face import Face
from starduel_rules.core.pieces import Design
from starduel_rules.core.ruleset import AnyRuleSet

_MOST_ROWS = 5


def design_menus(
    face: Face,
    rules: AnyRuleSet,
    own: Sequence[Design],
    shared: Sequence[Design],
    control: Callable[[int], Control],
) -> list[list[Item]]:
    """A row for each menu. `control` is given the row's number."""
    words, built_in = wording(rules), rules.stock()
    shelves = [
        (words.own, own),
        (words.library, [each for each in shared if each not in built_in]),
        (words.built_in, [each for each in shared if each in built_in]),
    ]
    rows: list[list[Item]] = []
    for prompt, designs in shelves:
        for start in range(0, len(designs), MENU_SIZE):
            options = [design_option(face, each) for each in designs[start : start + MENU_SIZE]]
            rows.append([control(len(rows)).menu(prompt, options)])
    return rows[:_MOST_ROWS]


def design_option(face: Face, design: Design, whose: str = "") -> discord.SelectOption:
    words = " · ".join(filter(None, [whose, face.summary(design), design.faction]))
    return discord.SelectOption(label=design.name, description=words)
