"""A campaign's standings and its board."""

import asyncio
from collections.abc import Sequence
from typing import Literal

from discord.ext import commands

from starduel_cogs.battles.following import Follow
from starduel_cogs.battles.listing import heading
from starduel_cogs.battles.naming import waiting_on
from starduel_cogs.campaigns.bracket import bracket_picture
from starduel_cogs.campaigns.naming import fixture_line, name_of, roster_line, stage, standing_lines
from starduel_cogs.campaigns.war.board import board_lines, map_picture
from starduel_cogs.campaigns.war.naming import score_lines
from starduel_cogs.kit.answers import replace
from starduel_cogs.kit.card import Card
from starduel_cogs.kit.client import Interaction, asker
from starduel_cogs.kit.control import CampaignNumber, Control, Item, Number
from starduel_cogs.kit.paging import PAGE, paged
from starduel_cogs.kit.router import handles
from starduel_cogs.kit.text import moment, pages
from starduel_rules.campaign.standings import TIE_BREAKS
from starduel_rules.core.ids import BattleId
from starduel_rules.referee.campaigns import Which
from starduel_rules.referee.public import Battle, Campaign, Fixture, WarCampaign

Table = Literal["board", "standings"]


class CampaignPage(Control):
    code = "campaign"
    campaign: CampaignNumber
    part: Table
    page: Number


class TablesCog(commands.Cog):
    @handles(CampaignPage)
    async def turn_page(self, interaction: Interaction, control: CampaignPage) -> None:
        card = await table_card(interaction, control.campaign, control.part, control.page)
        await replace(interaction, card)


def table_button(campaign: Campaign, part: Table) -> Item:
    return CampaignPage(campaign=campaign.id, part=part, page=0).button(part.title())


def follow_button(campaign: Campaign) -> list[Item]:
    """None, once it is over."""
    if campaign.status in {"finished", "cancelled"}:
        return []
    return [Follow(kind="campaign", subject=campaign.id).button("Follow")]


def standings_card(campaign: Campaign, page: int) -> Card:
    if isinstance(campaign, WarCampaign) and campaign.started:
        return _paged(campaign, "standings", score_lines(campaign, campaign.war), page)
    lines = standing_lines(campaign) or ["Nobody has joined yet."]
    notes = f"\nPoints (won–drawn–lost). {TIE_BREAKS}"
    if campaign.format.is_seeded:
        notes = "\nPoints (won–drawn–lost). Whoever lasts longer is placed higher."
    return _paged(campaign, "standings", [*lines, notes], page)


def board_card(campaign: Campaign, live: Sequence[Battle], page: int) -> Card:
    lines = []
    if campaign.progress.channel_lost:
        lines.append("⚠️ I cannot post in its channel. Its game master can use `/campaign move`.")
    if campaign.status == "signup":
        rosters = [roster_line(campaign, each) for each in campaign.entrants.values()]
        return _paged(campaign, "board", lines + (rosters or ["Nobody has joined yet."]), page)
    if campaign.round_ends:
        lines.append(f"The round ends {moment(campaign.round_ends)} at the latest.")
    battles: dict[BattleId | None, Battle] = {battle.id: battle for battle in live}
    for fixture in sorted(campaign.of_round(), key=lambda each: each.points is not None):
        delay = _delay(campaign, fixture, battles.get(fixture.battle))
        lines.append(f"\n{fixture_line(campaign, fixture)}\n{delay}".rstrip())
    return _paged(campaign, "board", lines, page)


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


def _paged(campaign: Campaign, part: Table, lines: list[str], page: int) -> Card:
    return paged(
        part.title(),
        pages([stage(campaign), *lines], PAGE, "\n"),
        page,
        lambda other: CampaignPage(campaign=campaign.id, part=part, page=other),
    )


async def table_card(interaction: Interaction, which: Which, part: Table, number: int) -> Card:
    campaigns = interaction.client.referee.campaigns
    campaign, live = await campaigns.board(asker(interaction), which)
    if isinstance(campaign, WarCampaign) and campaign.started and part == "board":
        campaign, chapters = await interaction.client.referee.wars.history(
            asker(interaction), campaign.id
        )
        card = _paged(campaign, part, board_lines(campaign, chapters, live), number)
        chapter = chapters[-1] if campaign.book.is_fighting else None
        return card.showing(await asyncio.to_thread(map_picture, campaign, campaign.war, chapter))
    if part == "standings":
        picture = await asyncio.to_thread(bracket_picture, campaign)
        return standings_card(campaign, number).showing(picture)
    return board_card(campaign, live, number)
