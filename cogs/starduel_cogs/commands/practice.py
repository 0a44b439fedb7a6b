"""`/practice`."""

from functools import partial
from secrets import token_hex

from discord import app_commands
from discord.app_commands import Transform
from discord.ext import commands

from starduel_cogs.answers import answer
from starduel_cogs.cards.battle import matchup
from starduel_cogs.client import Interaction, asker
from starduel_cogs.commands.options import GAME_CHOICES, DesignOfGame
from starduel_cogs.controls.router import handles
from starduel_cogs.controls.tactics import Practise
from starduel_cogs.permissions import check_can_post
from starduel_rules.core.dice import SeededDice
from starduel_rules.core.ruleset import Level
from starduel_rules.duel import DUEL
from starduel_rules.games import GAMES
from starduel_rules.store.battle import Terms


class PracticeCog(commands.Cog):
    @app_commands.command(description="A fair battle against the computer, right now")
    @app_commands.guild_only()
    @app_commands.describe(
        level="The Admiral plays best",
        game="Usually the Duel",
        ship="Your ship or fleet. Leave this out to be lent one",
    )
    @app_commands.choices(game=GAME_CHOICES)
    async def practice(
        self,
        interaction: Interaction,
        level: Level = "Commander",
        game: str = DUEL.name,
        ship: Transform[str, DesignOfGame] | None = None,
    ) -> None:
        await _practise(interaction, game, level, ship)

    @handles(Practise)
    async def press(self, interaction: Interaction, control: Practise) -> None:
        await _practise(interaction, control.game, control.level, None)


async def _practise(interaction: Interaction, game: str, level: Level, name: str | None) -> None:
    check_can_post(interaction)
    referee, player, rules = interaction.client.referee, asker(interaction), GAMES[game]
    own = await referee.hangar.find(player, rules, name) if name else None
    arranged = await referee.analyst.ask(
        player.user, partial(rules.practice, own, level, SeededDice(token_hex(8), 0))
    )
    terms = Terms(game=game, options=rules.options_type().model_dump(), practice=level)
    battle = await referee.practice.start(player, terms, *arranged)
    await answer(interaction, f"Battle {battle.id}: {matchup(battle)}. The first is yours.")
