"""A campaign's standings and its board."""

from collections.abc import Sequence
from typing import Literal

from starduel_cogs.battles.following import Follow
from starduel_cogs.battles.listing import heading
from starduel_cogs.battles.naming import waiting_on
from starduel_cogs.campaigns.naming import fixture_line, name_of, roster_line, stage
from starduel_cogs.kit.card import Card
from starduel_cogs.kit.control import CampaignNumber, Control, Item, Number
from starduel_cogs.kit.paging import PAGE, paged
from starduel_cogs.kit.text import moment, pages
from starduel_rules.core.ids import BattleId
from starduel_rules.referee.public import Battle, Campaign, Fixture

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


def board_card(campaign: Campaign, live: Sequence[Battle], page: int) -> Card:
    lines = []
    if campaign.progress.channel_lost:
        lines.append("⚠️ I cannot post in its channel. Its game master can use `/campaign move`.")
    if campaign.status == "signup":
        rosters = [roster_line(campaign, each) for each in campaign.entrants.values()]
        return table_page(campaign, "board", lines + (rosters or ["Nobody has joined yet."]), page)
    if campaign.round_ends:
        lines.append(f"The round ends {moment(campaign.round_ends)} at the latest.")
    battles: dict[BattleId | None, Battle] = {battle.id: battle for battle in live}
    for fixture in sorted(campaign.of_round(), key=lambda each: each.points is not None):
        delay = _delay(campaign, fixture, battles.get(fixture.battle))
        lines.append(f"\n{fixture_line(campaign, fixture)}\n{delay}".rstrip())
    return table_page(campaign, "board", lines, page)


def _delay(campaign: Campaign, fixture: Fixture, battle: Battle | None) -> str:
    """Who is holding the fixture up, and until when."""
    if battle:
        state = "paused" if battle.paused else f"waiting on {waiting_on(battle)}"
        return f"{heading(battle)}, turn {battle.position.turn}, {state}{_until(battle.due_by)}"
    if late := [
        name_of(campaign, each.number)
        for each in campaign.choosing()
        if each.number in fixture.sides
    ]:
        return f"Waiting on {', '.join(late)} to pick ships{_until(campaign.muster_ends)}"
    return ""


def _until(deadline: int | None) -> str:
    return f" until {moment(deadline)}" if deadline else ""


def table_page(campaign: Campaign, part: Table, lines: list[str], page: int) -> Card:
    return paged(
        part.title(),
        pages([stage(campaign), *lines], PAGE, "\n"),
        page,
        lambda other: CampaignPage(campaign=campaign.id, part=part, page=other),
    )
