"""`/odds`, and the Advice, Forecast and Review buttons."""

from collections.abc import Callable
from functools import partial

from discord import app_commands
from discord.ext import commands

from starduel_cogs.answers import answer
from starduel_cogs.cards.card import Card
from starduel_cogs.cards.duel.tactics import matchup_card, position_card, review_card
from starduel_cogs.client import Interaction, asker
from starduel_cogs.commands.options import RULE_OPTIONS, AnyBattle, AnyShip, TurnLimit
from starduel_cogs.controls.router import handles
from starduel_cogs.controls.tactics import Advice, ForecastChallenge, OpenReview
from starduel_rules.core.refusal import Refusal
from starduel_rules.duel import DUEL, Options
from starduel_rules.duel.state import USUAL_TURNS
from starduel_rules.referee.lookup import check_live
from starduel_rules.store.battle import Battle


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
        attrition: bool = False,
        systems: bool = False,
        turns: TurnLimit = USUAL_TURNS,
    ) -> None:
        if ship is None and enemy is None:
            await _advise(interaction, battle)
            return
        if ship is None or enemy is None or battle:
            raise Refusal("Name both a ship and an enemy, or else just a battle.")
        hangar = interaction.client.referee.hangar
        own, other = [await hangar.find(asker(interaction), DUEL, name) for name in (ship, enemy)]
        options = Options.checked(attrition=attrition, systems=systems, turns=turns)
        await answer(
            interaction, await think(interaction, partial(matchup_card, own, other, options))
        )

    @handles(Advice)
    async def advice(self, interaction: Interaction, control: Advice) -> None:
        await _advise(interaction, control.battle)

    @handles(ForecastChallenge)
    async def forecast(self, interaction: Interaction, control: ForecastChallenge) -> None:
        challenge, own = await interaction.client.referee.challenges.preview(
            asker(interaction), control.battle
        )
        lead = "With your best-rated eligible ship. Nothing is accepted yet."
        draw = partial(matchup_card, own, challenge.seats[0].design, challenge.terms.chosen, lead)
        await answer(interaction, await think(interaction, draw))

    @handles(OpenReview)
    async def open_review(self, interaction: Interaction, control: OpenReview) -> None:
        await show_review(interaction, control.battle)


async def think(interaction: Interaction, draw: Callable[[], Card]) -> Card:
    return await interaction.client.referee.analyst.ask(interaction.user.id, draw)


async def show_review(interaction: Interaction, number: int | None) -> None:
    spectating = interaction.client.referee.spectating
    battle, log = await spectating.log(asker(interaction), number, prefer_ended=True)
    _check_single_duel(battle)
    if battle.outcome is None:
        raise Refusal(f"Battle {battle.id} is not over yet. For how it stands, use /battle status.")
    await answer(interaction, await think(interaction, partial(review_card, battle, log)))


async def _advise(interaction: Interaction, number: int | None) -> None:
    battle = await interaction.client.referee.spectating.battle(asker(interaction), number)
    check_live(battle)
    _check_single_duel(battle)
    if not battle.terms.advice:
        raise Refusal(f"Battle {battle.id} is played without advice. Review it once it is over.")
    seat = next((seat.number for seat in battle.seats_of(interaction.user.id)), None)
    await answer(interaction, await think(interaction, partial(position_card, battle, seat)))


def _check_single_duel(battle: Battle) -> None:
    if battle.rules is not DUEL or len(battle.seats) > 2:
        raise Refusal("The tactical computer handles duels of one ship a side. Try /battle log.")
