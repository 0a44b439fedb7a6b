"""The controls of challenges and battles."""

from typing import Literal

from starduel_cogs.controls.control import Control, Number
from starduel_rules.core.ruleset import Choice

Listed = Literal["live", "open", "ended"]


class Accept(Control):
    code = "accept"
    battle: Number


class Decline(Control):
    code = "decline"
    battle: Number


class Cancel(Control):
    code = "cancel"
    battle: Number


class Bring(Control):
    """A menu of designs to bring. A message's menus need different ids, hence `row`."""

    code = "bring"
    battle: Number
    row: Number


class Rematch(Control):
    code = "rematch"
    battle: Number


class Declare(Control):
    code = "declare"
    battle: Number
    step: Number
    choice: Choice


class Resign(Control):
    code = "resign"
    battle: Number


class Dismiss(Control):
    code = "dismiss"


class LogPage(Control):
    code = "log"
    battle: Number
    page: Number


class ListPage(Control):
    code = "list"
    status: Listed
    page: Number


class MoveHere(Control):
    code = "move"
    battle: Number
