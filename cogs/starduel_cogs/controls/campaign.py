"""The controls of campaigns and the ladder."""

from typing import Literal

from pydantic import Field

from starduel_cogs.controls.control import Control, Game, Number


class Join(Control):
    code = "join"
    campaign: Number


class Enrol(Control):
    """A menu of designs for the roster."""

    code = "enrol"
    campaign: Number
    row: Number


class Start(Control):
    code = "start"
    campaign: Number


class Quit(Control):
    code = "quit"
    campaign: Number


class EndCampaign(Control):
    code = "end-campaign"
    campaign: Number


class Choose(Control):
    code = "muster"
    campaign: Number
    round: Number
    part: Literal["open", "send", "repair", "save", "ready"]


class CampaignPage(Control):
    code = "campaign"
    campaign: Number
    part: Literal["board", "standings"]
    page: Number


class TurnLadder(Control):
    code = "ladder"
    game: Game
    page: int = Field(ge=0, le=10**6)
