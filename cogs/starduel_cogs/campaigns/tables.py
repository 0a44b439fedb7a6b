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
from starduel_rules.referee.public import Battle, Campaign

Table = Literal["board", "standings"]


class CampaignPage(Control):
    code = "campaign"
    campaign: CampaignNumber
    part: Table
    page: Number


def table_button(campaign: Campaign, part: Table) -> Item:
    return CampaignPage(campaign=campaign.id, part=part, page=0).button(part.title())


def follow_button(campaign: Campaign) -> list[Item]:
    """None, once it is over."""
    if campaign.status in {"finished", "cancelled"}:
        return []
    return [Follow(kind="campaign", subject=campaign.id).button("Follow")]


def board_page(campaign: Campaign, lines: list[str], page: int) -> Card:
    if campaign.progress.channel_lost:
        lost = "⚠️ I cannot post in its channel. Its game master can use `/campaign move`."
        lines = [lost, *lines]
    return table_page(campaign, "board", lines, page)


def holdup(battle: Battle) -> str:
    """Who is holding it up, and until when."""
    state = "paused" if battle.paused else f"waiting on {waiting_on(battle)}"
    return f"{heading(battle)}, turn {battle.position.turn}, {state}{until(battle.due_by)}"


def until(deadline: int | None) -> str:
    return f" until {moment(deadline)}" if deadline else ""


def table_page(campaign: Campaign, part: Table, lines: list[str], page: int) -> Card:
    return paged(
        part.title(),
        pages([stage(campaign), *lines], PAGE, "\n"),
        page,
        lambda other: CampaignPage(campaign=campaign.id, part=part, page=other),
    )
