"""`/odds` and the Advice button."""

from functools import partial

from discord import app_commands
from discord.ext import commands

from starduel_cogs.battles.options import AnyBattle, usual_options
from starduel_cogs.games.duel.forecasts import matchup_card, position_card
from starduel_cogs.games.duel.options import RULE_OPTIONS, AnyShip, TurnLimit
from starduel_cogs.kit.answers import answer
from starduel_cogs.kit.client import Interaction, asker, member_id, think
from starduel_cogs.kit.control import BattleNumber, Control
from starduel_cogs.kit.face import NO_TACTICS
from starduel_cogs.kit.router import handles
from starduel_rules.core.ids import BattleId
from starduel_rules.core.language import tr
from starduel_rules.core.refusal import Refusal
from starduel_rules.duel import DUEL, Options
from starduel_rules.duel.state import USUAL_TURNS


class Advice(Control):
    code = "advice"
    battle: BattleNumber


class TacticsCog(commands.Cog):
    @app_commands.command(description="The odds of two ships, or of a battle as it stands")
    @app_commands.guild_only()
    @app_commands.describe(
        ship="One of yours, or a built-in one",
        enemy="Its opponent",
        battle="A battle under way, in place of two ships",
        **RULE_OPTIONS,
    )
    async def odds(
        self,
        interaction: Interaction,
        ship: AnyShip | None = None,
        enemy: AnyShip | None = None,
        battle: AnyBattle | None = None,
        attrition: bool | None = None,
        systems: bool | None = None,
        turns: TurnLimit = USUAL_TURNS,
        gambits: bool | None = None,
    ) -> None:
        if ship is None and enemy is None:
            await _advise(interaction, battle)
            return
        if ship is None or enemy is None or battle:
            raise Refusal(tr("Name both a ship and an enemy, or else just a battle."))
        hangar = interaction.client.referee.hangar
        own, other = [await hangar.find(asker(interaction), DUEL, name) for name in (ship, enemy)]
        options = Options.of(
            await usual_options(
                interaction,
                DUEL,
                attrition=attrition,
                systems=systems,
                turns=turns,
                gambits=gambits,
            )
        )
        await answer(
            interaction, await think(interaction, partial(matchup_card, own, other, options))
        )

    @handles(Advice)
    async def advice(self, interaction: Interaction, control: Advice) -> None:
        await _advise(interaction, control.battle)


async def _advise(interaction: Interaction, number: BattleId | None) -> None:
    battle = await interaction.client.referee.spectating.to_advise_on(asker(interaction), number)
    if battle.terms.game != DUEL.name:
        raise Refusal(tr(NO_TACTICS))
    seat = next((seat.number for seat in battle.seats_of(member_id(interaction.user))), None)
    await answer(interaction, await think(interaction, partial(position_card, battle, seat)))
