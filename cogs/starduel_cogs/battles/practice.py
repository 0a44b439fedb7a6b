"""`/practice`."""

from collections.abc import Sequence
from functools import partial

from discord import app_commands
from discord.app_commands import Transform
from discord.ext import commands
from pydantic import Field

from starduel_cogs.battles.arrival import with_way_there
from starduel_cogs.battles.naming import matchup, side_name
from starduel_cogs.battles.options import (
    GAMBITS,
    MISSION,
    MISSION_CHOICES,
    SquadronSize,
    usual_options,
)
from starduel_cogs.hangar.options import DesignOfGame
from starduel_cogs.kit.answers import answer_and_add
from starduel_cogs.kit.card import Card
from starduel_cogs.kit.client import Interaction, asker, think
from starduel_cogs.kit.control import BattleNumber, Control, GameName, RuleName
from starduel_cogs.kit.options import GAME_CHOICES
from starduel_cogs.kit.permissions import check_can_post
from starduel_cogs.kit.router import handles
from starduel_rules.core.frozen import Frozen
from starduel_rules.core.ids import BattleId
from starduel_rules.core.language import tr
from starduel_rules.core.pieces import Design, Level
from starduel_rules.games import GAMES, MAIN_GAME
from starduel_rules.referee.battles.practice import Match, arrange
from starduel_rules.referee.public import Terms


class Practise(Control):
    code = "practise"
    game: GameName
    level: Level
    ships: int = Field(1, ge=1, le=6)
    like: BattleNumber = BattleId(0)
    """An earlier battle or challenge. Its captain flies the same design, under the same rules."""
    rule: RuleName = ""


class PracticeCog(commands.Cog):
    @app_commands.command(description="A fair battle against the computer, right now")
    @app_commands.allowed_contexts(guilds=True, dms=True)
    @app_commands.describe(
        gambits=GAMBITS,
        mission=MISSION,
        level="The Admiral plays best",
        ships="How many ships a side, in the Duel",
        game="Usually the Duel",
        ship="Your ship or fleet. Leave this out to be lent one",
    )
    @app_commands.choices(game=GAME_CHOICES, mission=MISSION_CHOICES)
    async def practice(
        self,
        interaction: Interaction,
        level: Level = "Commander",
        game: str | None = None,
        ship: Transform[str, DesignOfGame] | None = None,
        ships: SquadronSize = 1,
        gambits: bool | None = None,
        mission: str | None = None,
    ) -> None:
        own = None
        game = game or next(
            (name for name, each in GAMES.items() if mission in each.missions), None
        )
        if ship:
            among = [GAMES[game]] if game else list(GAMES.values())
            rules, own = await interaction.client.referee.hangar.find_in_any(
                asker(interaction), among, ship
            )
            game = rules.name
        wish = Practise(game=game or MAIN_GAME.name, level=level, ships=ships)
        options = await usual_options(
            interaction, GAMES[wish.game], gambits=gambits, mission=mission
        )
        await _practise(interaction, wish, own, options)

    @handles(Practise)
    async def press(self, interaction: Interaction, control: Practise) -> None:
        await press(interaction, control)


async def press(interaction: Interaction, control: Practise) -> None:
    referee, player, rules = interaction.client.referee, asker(interaction), GAMES[control.game]
    added = {control.rule: True} if control.rule else {}
    if control.like:
        earlier = await referee.practice.terms_of(player, control.like)
        own = await referee.practice.flown_in(player, control.like)
        options = rules.options_with(earlier.options | added)
    else:
        mission = interaction.client.faces[control.game].practice_mission
        own, options = None, await usual_options(interaction, rules, mission=mission, **added)
    await _practise(interaction, control, own, options)


async def _practise(
    interaction: Interaction, wish: Practise, own: Design | None, options: Frozen
) -> None:
    await check_can_post(interaction)
    rules = GAMES[wish.game]
    terms, matches = await think(
        interaction, partial(arrange, rules, own, wish.level, wish.ships, options)
    )
    await begin(interaction, terms, matches)


async def begin(interaction: Interaction, terms: Terms, matches: Sequence[Match]) -> None:
    battle = await interaction.client.referee.practice.start(asker(interaction), terms, matches)
    words = tr(
        "Battle {battle}: {matchup}. You command {side}.",
        battle=battle.id,
        matchup=matchup(battle),
        side=side_name(battle, 0),
    )
    await answer_and_add(interaction, Card(words), [partial(with_way_there, interaction, battle)])
