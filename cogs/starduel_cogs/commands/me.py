"""`/me`."""

import gzip

import discord
from discord import app_commands
from discord.app_commands import Choice, Range, Transform
from discord.ext import commands
from pydantic_core import to_json

from starduel_cogs.answers import answer, replace
from starduel_cogs.cards.card import Attachment, Card
from starduel_cogs.cards.me import PINGS, agenda_card, preferences_card, record_card
from starduel_cogs.client import Interaction, asker
from starduel_cogs.commands.options import Suggesting, matching
from starduel_cogs.controls.battle import Dismiss
from starduel_cogs.controls.pages import AgendaPage, Erase
from starduel_cogs.controls.router import handles
from starduel_rules.referee.availability import MOST_QUIET_HOURS, time_zones

_LARGEST_PLAIN_FILE = 8 * 2**20


class TimeZone(Suggesting):
    async def suggest(self, interaction: Interaction, typed: str) -> list[tuple[str, str]]:
        return matching(typed, ((name, name) for name in time_zones().names))


@app_commands.guild_only()
class MeCog(commands.GroupCog, name="me", description="Your turns, record, preferences and data"):
    @app_commands.command(description="Everything that waits on you, most urgent first")
    async def waiting(self, interaction: Interaction) -> None:
        await self.turn_page(interaction, AgendaPage(page=0))

    @handles(AgendaPage)
    async def turn_page(self, interaction: Interaction, control: AgendaPage) -> None:
        agenda = await interaction.client.referee.players.agenda(asker(interaction))
        await replace(interaction, agenda_card(agenda, control.page))

    @app_commands.command(description="Your wins, losses and points")
    async def record(self, interaction: Interaction) -> None:
        record = await interaction.client.referee.players.record(asker(interaction))
        await answer(interaction, record_card(record))

    @app_commands.command(description="Your time zone, quiet hours and how you are called")
    @app_commands.describe(
        time_zone="Type your nearest big city",
        quiet_hours=f"No pings or deadlines, for up to {MOST_QUIET_HOURS} hours: 23-7, or off",
        pings="How to tell you that it is your turn",
    )
    @app_commands.choices(pings=[Choice(name=name, value=way) for way, name in PINGS.items()])
    async def preferences(
        self,
        interaction: Interaction,
        time_zone: Transform[str, TimeZone] | None = None,
        quiet_hours: str | None = None,
        pings: str | None = None,
    ) -> None:
        referee = interaction.client.referee
        chosen = await referee.players.prefer(asker(interaction), time_zone, quiet_hours, pings)
        await answer(interaction, preferences_card(chosen, referee.now()))

    @app_commands.command(description="Stop your deadlines for some days")
    @app_commands.describe(days="How many days, starting now. 0 ends your leave")
    async def leave(self, interaction: Interaction, days: Range[int, 0, 365]) -> None:
        referee = interaction.client.referee
        chosen = await referee.players.take_leave(asker(interaction), days)
        await answer(interaction, preferences_card(chosen, referee.now()))

    @app_commands.command(description="Download all that Starduel keeps on you in this server")
    async def export(self, interaction: Interaction) -> None:
        data = to_json(
            await interaction.client.referee.players.export(asker(interaction)), indent=1
        )
        file = Attachment("my-starduel-data.json", data)
        if len(data) > _LARGEST_PLAIN_FILE:
            file = Attachment(f"{file.name}.gz", gzip.compress(data, 1))
        words = "Here is your data. `/battle export` gives any finished battle in full."
        await answer(interaction, Card(words, files=[file]))

    @app_commands.command(description="Erase all that Starduel keeps on you in this server")
    async def erase(self, interaction: Interaction) -> None:
        warning = (
            "This resigns your live battles and erases your ships, preferences and record here, "
            "for good. Your opponents keep their battles, without your name. Messages already "
            "posted stay. To keep a copy, use `/me export` first."
        )
        buttons = [Erase().button("Erase", discord.ButtonStyle.danger), Dismiss().button("Keep")]
        await answer(interaction, Card(warning, rows=[buttons]))

    @handles(Erase)
    async def confirm_erasure(self, interaction: Interaction, control: Erase) -> None:
        await interaction.client.referee.players.erase(asker(interaction))
        await replace(interaction, "Erased.")
