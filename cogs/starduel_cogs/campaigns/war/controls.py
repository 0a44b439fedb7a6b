"""The controls of a war's private panels, which lead to one another."""

from typing import Annotated, Literal

import discord
from pydantic import Field

from starduel_cogs.kit.control import CampaignNumber, Control, Item, Number
from starduel_rules.core.language import tr_as
from starduel_rules.referee.public import WarCampaign
from starduel_rules.war.galaxy import MOST_FACTIONS

Shown = Annotated[str, Field(pattern=r"^(\d{1,2}>\d{1,2}(,\d{1,2}>\d{1,2})*)?$")]
"""The moves that a panel shows, as in 0>2,1>0."""
NOBODY = -1
FactionOrNobody = Annotated[int, Field(ge=NOBODY, lt=MOST_FACTIONS)]


class OpenWarOrders(Control):
    code = "war-orders"
    is_free = True
    campaign: CampaignNumber


class SteerPiece(Control):
    code = "war-move"
    campaign: CampaignNumber
    round: Number
    shown: Shown
    piece: Number


class SendMoves(Control):
    code = "war-send"
    is_free = True
    campaign: CampaignNumber
    round: Number
    shown: Shown


class TakeStance(Control):
    code = "war-stance"
    campaign: CampaignNumber
    round: Number
    kind: Literal["defend", "expand", "attack", "choose"]
    target: FactionOrNobody = NOBODY


class PlanBattles(Control):
    code = "war-plan"
    campaign: CampaignNumber
    round: Number
    part: Literal["open", "nerve", "batteries"] = "open"


class Deal(Control):
    """An act that is to do with pacts."""

    code = "war-pact"
    campaign: CampaignNumber
    round: Number
    act: Literal["open", "offer", "accept", "call-off", "betray", "relent"] = "open"
    other: FactionOrNobody = NOBODY


class AskForLine(Control):
    code = "war-ask-line"
    opens_form = True
    campaign: CampaignNumber
    round: Number


class AskToTalk(Control):
    code = "war-talk"
    campaign: CampaignNumber
    other: FactionOrNobody = NOBODY


def orders_button(campaign: WarCampaign, label: str = "") -> Item:
    """With a label of its own it is a way back, and does not stand out."""
    style = discord.ButtonStyle.secondary if label else discord.ButtonStyle.success
    return OpenWarOrders(campaign=campaign.id).button(label or tr_as("button", "Orders"), style)
