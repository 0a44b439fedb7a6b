"""The controls of challenges and battles."""

from typing import Annotated, Literal

from pydantic import BeforeValidator

from starduel_cogs.controls.control import Control, Number
from starduel_rules.core.ruleset import Choice, Side

SideNumber = Annotated[Side, BeforeValidator(int)]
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


class TakeSeat(Control):
    code = "seat"
    battle: Number
    side: SideNumber


class Bring(Control):
    """A menu of designs to bring. `taken` and `row` only make each menu's id its own."""

    code = "bring"
    battle: Number
    side: SideNumber
    taken: Number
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


class SendOrders(Control):
    code = "send"
    battle: Number
    step: Number
