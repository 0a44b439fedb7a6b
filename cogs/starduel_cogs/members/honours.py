"""`/honours`, and a member's own titles."""

from calendar import month_name
from functools import partial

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
from starduel_cogs.kit.text import as_many_as_fit, bold, counted, plain
from starduel_rules.games import GAMES
from starduel_rules.referee.members.honours import Laurels, SeasonTitle
from starduel_rules.referee.public import Campaign, Season, WarCampaign
from starduel_rules.rivals import RIVALS

_KINDS = {"knockout": "cup", "swiss": "Swiss"}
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
    return HonoursPage().button("Honours")


def season_name(season: Season) -> str:
    first = 3 * season.quarter + 1
    return f"{month_name[first]} to {month_name[first + 2]} {season.year}"


def laurel_lines(laurels: Laurels) -> str:
    """For a member's record. Nothing, if they have none."""
    titles = [*map(_season_title, laurels.seasons), *map(_title, laurels.campaigns)]
    lines = [f"🏆 {each}" for each in titles[:_TITLES_SHOWN]]
    if older := len(titles) - len(lines):
        lines.append(f"…and {counted(older, 'more title')}, in `/honours`.")
    if beaten := [rival.name for key, rival in RIVALS.items() if key in laurels.rivals_beaten]:
        lines.append(f"⚔️ Rivals beaten, {len(beaten)} of {len(RIVALS)}: {', '.join(beaten)}")
    if laurels.streak:
        lines.append(f"🔥 Time Loop streak: {counted(laurels.streak, 'day')}")
    return "\n".join(lines)


async def _hall_card(interaction: Interaction, page: int) -> Card:
    hall = await interaction.client.referee.honours.hall(asker(interaction), page)
    seasons = [f"👑 {_season_title(each)}: {bold(each.champion.name)}" for each in hall.seasons]
    campaigns = [
        f"🏆 {_title(each)}: {names}" for each in hall.campaigns if (names := _winners(each))
    ]
    nobody = "No title has been won yet. Host a war or a cup from `/play`."
    shown = embed(
        "Honours",
        "\n".join(seasons),
        "\n".join(campaigns),
        "" if seasons or campaigns else nobody,
        colour=GOLD,
    )
    turning = page_buttons(page, hall.has_more, lambda other: HonoursPage(page=other))
    return Card(embed=shown, rows=[[*turning, home_button()]])


def _season_title(title: SeasonTitle) -> str:
    return f"{season_name(title.season)} ({GAMES[title.game].title})"


def _title(campaign: Campaign) -> str:
    charter = campaign.charter
    return f"{plain(charter.name)} ({_KINDS.get(charter.format, charter.format)})"


def _winners(campaign: Campaign) -> str:
    if isinstance(campaign, WarCampaign):
        names = [
            f"**{commanders(campaign, f)}**, as {faction_name(campaign, f)}"
            for f in campaign.winning_factions()
        ]
    else:
        names = [f"**{name_of(campaign, each.number)}**" for each in campaign.winners()]
    return as_many_as_fit(names, _LONGEST_NAMES, " and ")
