"""`/puzzle`, and its presses."""

import dataclasses
from datetime import date

from discord import app_commands
from discord.ext import commands

from starduel_cogs.kit.answers import answer, replace
from starduel_cogs.kit.card import Card
from starduel_cogs.kit.client import Interaction, asker
from starduel_cogs.kit.permissions import check_can_post
from starduel_cogs.kit.router import handles
from starduel_cogs.puzzle.board import board, explanation, yesterdays_button
from starduel_cogs.puzzle.controls import (
    ExplainPuzzle,
    OpenPuzzle,
    PuzzleOrder,
    SetReminder,
    SharePuzzle,
    ShowShares,
)
from starduel_cogs.puzzle.sharing import grid, table_card
from starduel_rules.core.language import tr
from starduel_rules.referee.members.puzzle_calls import DAYS_OF_REMINDERS
from starduel_rules.referee.members.puzzles import Attempt


class PuzzleCog(commands.Cog):
    @app_commands.command(description="Time Loop: today's puzzle, the same for everybody")
    @app_commands.allowed_contexts(guilds=True, dms=True)
    async def puzzle(self, interaction: Interaction) -> None:
        await self.open(interaction, OpenPuzzle())

    @handles(OpenPuzzle)
    async def open(self, interaction: Interaction, control: OpenPuzzle) -> None:
        day = None if control.day == "today" else date.fromordinal(control.day)
        attempt, has_unfinished = await interaction.client.referee.puzzles.open(
            asker(interaction), day
        )
        card = await _board(interaction, attempt)
        if has_unfinished:
            card = dataclasses.replace(card, rows=[*card.rows, [yesterdays_button(attempt)]])
        await replace(interaction, card)

    @handles(PuzzleOrder)
    async def order(self, interaction: Interaction, control: PuzzleOrder) -> None:
        attempt, has_counted = await interaction.client.referee.puzzles.order(
            asker(interaction), date.fromordinal(control.day), control.orders_given, control.order
        )
        lead = "" if has_counted else tr("That press was for an earlier turn, so it did not count.")
        await replace(interaction, await _board(interaction, attempt, lead))

    @handles(ExplainPuzzle)
    async def explain(self, interaction: Interaction, control: ExplainPuzzle) -> None:
        await answer(interaction, explanation())

    @handles(SharePuzzle)
    async def share(self, interaction: Interaction, control: SharePuzzle) -> None:
        await check_can_post(interaction)
        member, day = asker(interaction), date.fromordinal(control.day)
        attempt = await interaction.client.referee.puzzles.share(member, day)
        lead = (
            tr("It is shared. To paste it elsewhere, copy this:")
            if interaction.guild_id
            else tr("Copy this to share it:")
        )
        key = tr("Each row is a loop, and fills as the enemy is hurt.")
        shared = grid(day, attempt.share(member))
        await answer(interaction, f"{lead}\n```\n{shared}\n```\n-# {key}")

    @handles(ShowShares)
    async def show_table(self, interaction: Interaction, control: ShowShares) -> None:
        day = date.fromordinal(control.day)
        shares = await interaction.client.referee.puzzles.table(asker(interaction), day)
        await replace(interaction, table_card(day, shares))

    @handles(SetReminder)
    async def set_reminder(self, interaction: Interaction, control: SetReminder) -> None:
        puzzles = interaction.client.referee.puzzles
        await puzzles.set_reminder(asker(interaction), is_wanted=control.is_wanted)
        words, undo = tr("You will get no more reminders."), tr("Remind me daily")
        if control.is_wanted:
            undo = tr("Stop reminders")
            words = tr(
                "You will get a DM at about this time, on days when you have not played. "
                "They stop if you do not play for {days} days.",
                days=DAYS_OF_REMINDERS,
            )
        await answer(
            interaction,
            Card(words, rows=[[SetReminder(is_wanted=not control.is_wanted).button(undo)]]),
        )


async def _board(interaction: Interaction, attempt: Attempt, lead: str = "") -> Card:
    is_plain = await interaction.client.referee.players.wants_plain(asker(interaction).user)
    return board(attempt, lead, is_plain=is_plain, in_server=interaction.guild_id is not None)
