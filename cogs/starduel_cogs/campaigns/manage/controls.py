"""Its controls."""

from typing import Literal

from starduel_cogs.kit.control import CampaignNumber, Control, Item, Number
from starduel_rules.core.language import tr
from starduel_rules.referee.public import Campaign


class ManageCampaign(Control):
    """An act on the whole campaign."""

    code = "manage"
    campaign: CampaignNumber
    act: Literal[
        "open", "start", "approve", "fill", "pause", "resume", "extend", "move", "end", "players"
    ] = "open"
    shown_end: Number = 0


class ManagePlayer(Control):
    """An act on one entrant, who may be a computer captain."""

    code = "manage-player"
    campaign: CampaignNumber
    act: Literal["choose", "open", "approve", "ask-drop", "drop", "substitute", "result", "points"]
    entrant: Number = 0
    fixture: Number = 0
    """Which of their results is being overruled. In a menu of many rows, it tells those apart."""


def manage_button(campaign: Campaign, label: str = "") -> Item:
    return ManageCampaign(campaign=campaign.id).button(label or tr("Manage"))
