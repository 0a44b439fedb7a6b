"""`/practice`."""

from secrets import token_hex

from discord import app_commands
from discord.app_commands import Transform
from discord.ext import commands

from starduel_cogs.answers import answer
from starduel_cogs.cards.battle import matchup
from starduel_cogs.client import Interaction, asker
from starduel_cogs.commands.options import GAME_CHOICES, DesignOfGame, SquadronSize
from starduel_cogs.controls.router import handles
from starduel_cogs.controls.tactics import Practise
from starduel_cogs.permissions import check_can_post
from starduel_rules.core.dice import SeededDice
from starduel_rules.core.frozen import Frozen
from starduel_rules.core.ruleset import Design, Level
from starduel_rules.duel import DUEL
from starduel_rules.games import GAMES
from starduel_rules.store.battle import Terms


class PracticeCog(commands.Cog):
    @app_commands.command(description="A fair battle against the computer, right now")
    @app_commands.guild_only()
    @app_commands.describe(
        level="The Admiral plays best",
        ships="How many ships a side, in the Duel",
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
        ships: SquadronSize = 1,
    ) -> None:
        await _practise(interaction, Practise(game=game, level=level, ships=ships), ship)

    @handles(Practise)
    async def press(self, interaction: Interaction, control: Practise) -> None:
        await _practise(interaction, control, None)


async def _practise(interaction: Interaction, wish: Practise, name: str | None) -> None:
    check_can_post(interaction)
    referee, player, rules = interaction.client.referee, asker(interaction), GAMES[wish.game]
    rules.check_seats(wish.ships)
    own = await referee.hangar.find(player, rules, name) if name else None

    def arrange() -> list[tuple[Design, Design, Frozen]]:
        dice = SeededDice(token_hex(8), 0)
        if wish.ships == 1:
            return [rules.practice(own, wish.level, dice)]
        pairs = (rules.practice(own, "Cadet", dice)[:2] for _ in range(wish.ships))
        return [(*pair, rules.caretaker(wish.level)) for pair in pairs]

    terms = Terms(
        game=rules.name,
        options=rules.options_type().model_dump(),
        seats_a_side=wish.ships,
        practice=wish.level,
    )
    matches = await referee.analyst.ask(player.user, arrange)
    battle = await referee.practice.start(player, terms, matches)
    await answer(interaction, f"Battle {battle.id}: {matchup(battle)}. You command the first.")
