"""`/ladder`."""

from discord import app_commands
from discord.ext import commands

from starduel_cogs.answers import replace
from starduel_cogs.cards.ladder import ladder_card
from starduel_cogs.client import Interaction, asker
from starduel_cogs.commands.options import GAME_CHOICES
from starduel_cogs.controls.campaign import TurnLadder
from starduel_cogs.controls.router import handles
from starduel_rules.duel import DUEL


class LadderCog(commands.Cog):
    @app_commands.command(description="This server's best captains and ships")
    @app_commands.guild_only()
    @app_commands.describe(game="Usually the Duel")
    @app_commands.choices(game=GAME_CHOICES)
    async def ladder(self, interaction: Interaction, game: str = DUEL.name) -> None:
        await self.turn_page(interaction, TurnLadder(game=game, page=0))

    @handles(TurnLadder)
    async def turn_page(self, interaction: Interaction, control: TurnLadder) -> None:
        ladder = interaction.client.referee.ladder
        found = await ladder.page(asker(interaction), control.game, control.page)
        await replace(interaction, ladder_card(found, control))
