"""`/odds`, and the Advice, Forecast and Review buttons."""

from functools import partial

from discord import app_commands
from discord.ext import commands

from starduel_cogs.battles.naming import side_name
from starduel_cogs.battles.options import AnyBattle, usual_options
from starduel_cogs.games.duel.forecasts import matchup_card, position_card, squadron_card
from starduel_cogs.games.duel.options import RULE_OPTIONS, AnyShip, TurnLimit
from starduel_cogs.kit.answers import answer
from starduel_cogs.kit.client import Interaction, asker, member_id, think
from starduel_cogs.kit.control import BattleNumber, Control
from starduel_cogs.kit.face import NO_TACTICS
from starduel_cogs.kit.router import handles
from starduel_cogs.kit.text import bold
from starduel_rules.core.ids import BattleId
from starduel_rules.core.pieces import Side
from starduel_rules.core.refusal import Refusal
from starduel_rules.duel import DUEL, Options, Ship
from starduel_rules.duel.state import USUAL_TURNS
from starduel_rules.duel.turn import line_up
from starduel_rules.referee.public import Battle


class Advice(Control):
    code = "advice"
    battle: BattleNumber


class ForecastChallenge(Control):
    code = "forecast"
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
            raise Refusal("Name both a ship and an enemy, or else just a battle.")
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

    @handles(ForecastChallenge)
    async def forecast(self, interaction: Interaction, control: ForecastChallenge) -> None:
        challenge, answering = await interaction.client.referee.challenges.preview(
            asker(interaction), control.battle
        )
        if challenge.terms.seats_a_side > 1:
            await _forecast_squadrons(interaction, challenge, Ship.of(answering))
            return
        lead = "With your best-rated eligible ship. Nothing is accepted yet."
        ships = Ship.of(answering), Ship.of(challenge.seats[0].design)
        if challenge.rematch_of:
            lead = "With the same ships as before. Nothing is accepted yet."
            if challenge.challenger == member_id(interaction.user):
                ships = ships[1], ships[0]
        draw = partial(matchup_card, *ships, Options.of(challenge.options), lead)
        await answer(interaction, await think(interaction, draw))


async def _forecast_squadrons(interaction: Interaction, challenge: Battle, best: Ship) -> None:
    lead, answering = (
        f"Against {bold(best.name)} in every seat.",
        [best] * challenge.terms.seats_a_side,
    )
    if challenge.rematch_of:
        spectating = interaction.client.referee.spectating
        old = await spectating.battle(asker(interaction), challenge.rematch_of)
        lead = "With the same ships as before."
        answering = [Ship.of(s.design) for s in old.seats if s.captain != challenge.challenger]
    entries: list[tuple[Side, Ship]] = [
        (s.side, Ship.of(s.design)) for s in challenge.seats if s.side == 0
    ]
    entries += [(1, ship) for ship in answering]
    draw = partial(
        squadron_card,
        line_up(entries, Options.of(challenge.options)),
        [side_name(challenge, 0), "**The answering squadron**"],
        "Forecast",
        f"{lead} Nothing is accepted yet.",
    )
    await answer(interaction, await think(interaction, draw))


async def _advise(interaction: Interaction, number: BattleId | None) -> None:
    battle = await interaction.client.referee.spectating.to_advise_on(asker(interaction), number)
    if battle.terms.game != DUEL.name:
        raise Refusal(NO_TACTICS)
    seat = next((seat.number for seat in battle.seats_of(member_id(interaction.user))), None)
    await answer(interaction, await think(interaction, partial(position_card, battle, seat)))
