"""The controls that lead from one of the panel's pages to another."""

from typing import Literal

from starduel_cogs.kit.control import Control, Number

PageName = Literal[
    "games", "join", "host", "campaigns", "record", "watch", "hours", "manage", "rules"
]


class Page(Control):
    code = "page"
    name: PageName


class Open(Control):
    """A menu of things to look at."""

    code = "open"
    what: Literal["challenge", "battle", "campaign", "managed-battle", "managed-campaign"]
    row: Number = 0
