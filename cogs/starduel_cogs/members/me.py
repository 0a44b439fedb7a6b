"""`/me`."""

from functools import partial
from math import inf

import discord
from discord import app_commands
from discord.app_commands import Choice, Range, Transform
from discord.ext import commands

from starduel_cogs.battles.listing import list_line
from starduel_cogs.campaigns.naming import stage
from starduel_cogs.kit.answers import answer, replace
from starduel_cogs.kit.card import Card
from starduel_cogs.kit.client import Interaction, asker, prepare
from starduel_cogs.kit.control import Control, Number
from starduel_cogs.kit.home import home_button
from starduel_cogs.kit.languages import LANGUAGE_CHOICES
from starduel_cogs.kit.options import Suggesting
from starduel_cogs.kit.paging import PAGE, paged
from starduel_cogs.kit.router import handles
from starduel_cogs.kit.text import moment, pages, plain
from starduel_cogs.members.data import erasure_question, export_card
from starduel_cogs.members.hours import AS_DISCORD, PINGS, choose_language, hours_card, take_leave
from starduel_cogs.members.record import record_card
from starduel_rules.core.language import tr, tr_as
from starduel_rules.referee.members.players import Agenda
from starduel_rules.referee.public import Campaign, WarCampaign
from starduel_rules.referee.time import time_zones
from starduel_rules.referee.time.availability import (
    MOST_QUIET_HOURS,
)


class AgendaPage(Control):
    code = "agenda"
    page: Number


class TimeZone(Suggesting):
    async def suggest(self, interaction: Interaction, typed: str) -> list[tuple[str, str]]:
        return await prepare(interaction, partial(time_zones.suggestions, typed))


# In a DM these are for practice, and export and erase for someone who has left a server.
@app_commands.allowed_contexts(guilds=True, dms=True)
class MeCog(commands.GroupCog, name="me", description="Your turns, record, preferences and data"):
    @app_commands.command(description="Everything that waits on you, most urgent first")
    async def waiting(self, interaction: Interaction) -> None:
        await self.turn_page(interaction, AgendaPage(page=0))

    @handles(AgendaPage)
    async def turn_page(self, interaction: Interaction, control: AgendaPage) -> None:
        agenda = await interaction.client.referee.players.agenda(asker(interaction))
        await replace(interaction, agenda_card(agenda, control.page))

    @app_commands.command(description="Wins, losses, rivals and form: yours, or another member's")
    @app_commands.describe(member="Leave this out for your own")
    async def record(self, interaction: Interaction, member: discord.User | None = None) -> None:
        await answer(interaction, await record_card(interaction, member))

    @app_commands.command(description="Your time zone, quiet hours and how you are called")
    @app_commands.describe(
        time_zone="Your nearest big city, or such as EST or UTC+2",
        quiet_hours=f"No pings or deadlines, for up to {MOST_QUIET_HOURS} hours: 23-7, or off",
        pings="How to tell you that it is your turn",
        language="For your private answers and DMs",
    )
    @app_commands.choices(language=[Choice(name="Discord", value=AS_DISCORD), *LANGUAGE_CHOICES])
    @app_commands.choices(pings=[Choice(name=name, value=way) for way, name in PINGS.items()])
    async def preferences(
        self,
        interaction: Interaction,
        time_zone: Transform[str, TimeZone] | None = None,
        quiet_hours: str | None = None,
        pings: str | None = None,
        language: str | None = None,
    ) -> None:
        referee = interaction.client.referee
        chosen = await referee.players.prefer(asker(interaction), time_zone, quiet_hours, pings)
        if language:
            chosen = await choose_language(interaction, language)
        await answer(interaction, hours_card(chosen, referee.now()))

    @app_commands.command(description="Stop your deadlines for some days")
    @app_commands.describe(days="How many days, from now or from the end of your leave. 0 ends it")
    async def leave(self, interaction: Interaction, days: Range[int, 0, 365]) -> None:
        await answer(interaction, await take_leave(interaction, days))

    @app_commands.command(description="Download all that Starduel keeps on you in this server")
    async def export(self, interaction: Interaction) -> None:
        await answer(interaction, await export_card(interaction))

    @app_commands.command(description="Erase all that Starduel keeps on you in this server")
    async def erase(self, interaction: Interaction) -> None:
        await answer(interaction, await erasure_question(interaction))


def agenda_card(agenda: Agenda, page: int) -> Card:
    due = [
        (
            None if battle.status == "live" and battle.card_is_lost else battle.due_by,
            list_line(battle),
        )
        for battle in agenda.mine_to_answer
    ]
    due += [(each.muster_ends, f"{stage(each)}\n{_how_to_answer(each)}") for each in agenda.musters]
    blocks = [
        line + ("\n" + tr("Due {time}", time=moment(when)) if when else "")
        for when, line in sorted(due, key=lambda each: each[0] or inf)
    ] or [tr("Nothing is waiting on you. Start something from `/play`.")]
    for title, battles in (
        (tr("Waiting on others"), agenda.waiting_on_others),
        (tr_as("heading", "Following"), agenda.followed),
    ):
        if battles:
            blocks += [f"**{title}**", *map(list_line, battles)]
    if agenda.also_followed:
        names = ", ".join(plain(each.name) for each in agenda.also_followed)
        blocks.append(tr("**Captains and campaigns that you follow**") + f"\n{names}")
    card = paged(tr("Waiting on you"), pages(blocks, PAGE), page, lambda n: AgendaPage(page=n))
    return Card(embed=card.embed, rows=[[*card.rows[0], home_button()]])


def _how_to_answer(campaign: Campaign) -> str:
    if isinstance(campaign, WarCampaign):
        return tr("To give your orders, use `/play`.")
    return tr("To choose your ships, use `/play`.")
