"""The puzzle's buttons."""

from datetime import date
from typing import Annotated, Literal

import discord
from pydantic import Field

from starduel_cogs.kit.control import Control, Item, Number
from starduel_rules.core.language import tr

Day = Annotated[int, Field(ge=1, le=date.max.toordinal())]
"""As `date.toordinal` counts."""


class OpenPuzzle(Control):
    code = "puzzle"
    day: Day | Literal["today"] = "today"


class PuzzleOrder(Control):
    code = "loop"
    day: Day
    orders_given: Number
    order: Literal["fight", "overload", "evade"]


class ExplainPuzzle(Control):
    code = "loop-help"


class SharePuzzle(Control):
    code = "loop-share"
    day: Day


class ShowShares(Control):
    code = "loop-table"
    day: Day


class SetReminder(Control):
    code = "loop-remind"
    is_wanted: bool


def puzzle_button(label: str = "") -> Item:
    return OpenPuzzle().button(label or tr("Puzzle"), discord.ButtonStyle.primary)
