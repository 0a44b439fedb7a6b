"""`/honours`, and a member's own titles."""

from functools import partial

from babel.dates import get_month_names
from discord import app_commands
from discord.ext import commands
from pydantic import Field

from starduel_cogs.campaigns.naming import name_of
from starduel_cogs.campaigns.war.naming import commanders, faction_name
from starduel_cogs.kit.answers import replace
from starduel_cogs.kit.card import GOLD, Card, embed
from starduel_cogs.kit.client import Interaction, asker, study
from starduel_cogs.kit.control import Control, Item
from starduel_cogs.kit.home import home_button
from starduel_cogs.kit.paging import page_buttons
from starduel_cogs.kit.router import handles
from starduel_cogs.kit.text import as_many_as_fit, bold, plain
from starduel_rules.core.language import number, spoken, tr, tr_as, tr_count, translatable_as
from starduel_rules.core.phrases import in_series
from starduel_rules.games import GAMES
from starduel_rules.referee.members.honours import Laurels, SeasonTitle
from starduel_rules.referee.public import Campaign, Season, WarCampaign
from starduel_rules.rivals import RIVALS

_KINDS = {
    "series": translatable_as("kind of campaign", "series"),
    "league": translatable_as("kind of campaign", "league"),
    "swiss": translatable_as("kind of campaign", "Swiss"),
    "war": translatable_as("kind of campaign", "war"),
    "knockout": translatable_as("kind of campaign", "cup"),
}
_LONGEST_NAMES, _TITLES_SHOWN = 200, 6


class HonoursPage(Control):
    code = "honours"
    page: int = Field(0, ge=0, le=10**6)


class HonoursCog(commands.Cog):
    @app_commands.command(description="This server's champions")
    @app_commands.guild_only()
    async def honours(self, interaction: Interaction) -> None:
        await self.turn_page(interaction, HonoursPage())

    @handles(HonoursPage)
    async def turn_page(self, interaction: Interaction, control: HonoursPage) -> None:
        await replace(
            interaction, await study(interaction, partial(_hall_card, interaction, control.page))
        )


def honours_button() -> Item:
    return HonoursPage().button(tr("Honours"))


def season_name(season: Season) -> str:
    first, months = 3 * season.quarter + 1, get_month_names(locale=spoken().locale)
    # Translators: a season, such as "January to March 2026".
    return tr(
        "{first} to {last} {year}", first=months[first], last=months[first + 2], year=season.year
    )


def laurel_lines(laurels: Laurels) -> str:
    """For a member's record. Nothing, if they have none."""
    titles = [*map(_season_title, laurels.seasons), *map(_title, laurels.campaigns)]
    lines = [f"🏆 {each}" for each in titles[:_TITLES_SHOWN]]
    if older := len(titles) - len(lines):
        lines.append(
            tr_count(
                "…and {count} more title, in `/honours`.",
                "…and {count} more titles, in `/honours`.",
                older,
            )
        )
    if laurels.wars:
        lines.append("🌌 " + tr("Wars played: {count}", count=number(laurels.wars)))
    if beaten := [rival.name for key, rival in RIVALS.items() if key in laurels.rivals_beaten]:
        lines.append(
            "⚔️ "
            + tr(
                "Rivals beaten, {beaten} of {all}: {rivals}",
                beaten=len(beaten),
                all=len(RIVALS),
                rivals=", ".join(beaten),
            )
        )
    if laurels.streak:
        lines.append(
            "🔥 "
            + tr_count(
                "Time Loop streak: {count} day", "Time Loop streak: {count} days", laurels.streak
            )
        )
    return "\n".join(lines)


async def _hall_card(interaction: Interaction, page: int) -> Card:
    hall = await interaction.client.referee.honours.hall(asker(interaction), page)
    seasons = [f"👑 {_season_title(each)}: {bold(each.champion.name)}" for each in hall.seasons]
    campaigns = [
        f"🏆 {_title(each)}: {names}" for each in hall.campaigns if (names := _winners(each))
    ]
    nobody = tr("No title has been won yet. Host a war or a cup from `/play`.")
    shown = embed(
        tr("Honours"),
        "\n".join(seasons),
        "\n".join(campaigns),
        "" if seasons or campaigns else nobody,
        colour=GOLD,
    )
    turning = page_buttons(page, hall.has_more, lambda other: HonoursPage(page=other))
    return Card(embed=shown, rows=[[*turning, home_button()]])


def _season_title(title: SeasonTitle) -> str:
    return f"{season_name(title.season)} ({tr(GAMES[title.game].title)})"


def _title(campaign: Campaign) -> str:
    charter = campaign.charter
    kind = tr_as("kind of campaign", _KINDS.get(charter.format, charter.format))
    return f"{plain(charter.name)} ({kind})"


def _winners(campaign: Campaign) -> str:
    if isinstance(campaign, WarCampaign):
        names = [
            tr(
                "**{commanders}**, as {faction}",
                commanders=commanders(campaign, f),
                faction=faction_name(campaign, f),
            )
            for f in campaign.winning_factions()
        ]
    else:
        names = [f"**{name_of(campaign, each.number)}**" for each in campaign.winners()]
    return in_series(as_many_as_fit(names, _LONGEST_NAMES).splitlines())
