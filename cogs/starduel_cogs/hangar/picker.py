"""Menus from which a player picks what to bring."""

from collections.abc import Callable, Sequence

import discord

from starduel_cogs.kit.control import Control, Item
from starduel_cogs.kit.face import Face
from starduel_rules.core.pieces import Design

MENU_SIZE = 25


def design_menus(
    face: Face,
    noun: str,
    own: Sequence[Design],
    stock: Sequence[Design],
    control: Callable[[int], Control],
) -> list[list[Item]]:
    """A row for each menu. `control` is given the row's number."""
    rows: list[list[Item]] = []
    for prompt, designs in ((f"Your {noun}s", own), (f"Built-in {noun}s", stock)):
        for start in range(0, len(designs), MENU_SIZE):
            options = [
                discord.SelectOption(label=design.name, description=face.summary(design))
                for design in designs[start : start + MENU_SIZE]
            ]
            rows.append([control(len(rows)).menu(prompt, options)])
    return rows
