"""A campaign's standings and its board."""

from typing import Literal

from starduel_cogs.battles.following import Follow
from starduel_cogs.battles.listing import heading
from starduel_cogs.battles.naming import waiting_on
from starduel_cogs.campaigns.naming import stage
from starduel_cogs.kit.card import Card
from starduel_cogs.kit.control import CampaignNumber, Control, Item, Number
from starduel_cogs.kit.paging import PAGE, paged
from starduel_cogs.kit.text import moment, pages
from starduel_rules.core.language import tr, tr_as
from starduel_rules.referee.public import Battle, Campaign

Table = Literal["board", "standings"]


class CampaignPage(Control):
    code = "campaign"
    campaign: CampaignNumber
    part: Table
    page: Number


def table_button(campaign: Campaign, part: Table) -> Item:
    return CampaignPage(campaign=campaign.id, part=part, page=0).button(_title(part))


def follow_button(campaign: Campaign) -> list[Item]:
    """None, once it is over."""
    if campaign.status in {"finished", "cancelled"}:
        return []
    return [Follow(kind="campaign", subject=campaign.id).button(tr_as("button", "Follow"))]


def board_page(campaign: Campaign, lines: list[str], page: int) -> Card:
    if campaign.progress.channel_lost:
        lost = "⚠️ " + tr("I cannot post in its channel. Its game master can use `/campaign move`.")
        lines = [lost, *lines]
    return table_page(campaign, "board", lines, page)


def holdup(battle: Battle) -> str:
    """Who is holding it up, and until when."""
    if battle.paused:
        state = tr_as("battle", "paused")
    elif battle.due_by:
        state = tr(
            "waiting on {captains} until {time}",
            captains=waiting_on(battle),
            time=moment(battle.due_by),
        )
    else:
        state = tr("waiting on {captains}", captains=waiting_on(battle))
    return ", ".join([heading(battle), tr("turn {turn}", turn=battle.position.turn), state])


def table_page(campaign: Campaign, part: Table, lines: list[str], page: int) -> Card:
    return paged(
        _title(part),
        pages([stage(campaign), *lines], PAGE, "\n"),
        page,
        lambda other: CampaignPage(campaign=campaign.id, part=part, page=other),
    )


def _title(part: Table) -> str:
    # Translators: the Board is a notice board, which says who is holding up what.
    return tr_as("campaign", "Board") if part == "board" else tr("Standings")
