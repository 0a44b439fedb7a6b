"""`/challenge`, and the answers to one."""

import discord
from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from starduel_cogs.answers import answer, replace
from starduel_cogs.cards.card import Card
from starduel_cogs.cards.challenge import pick_card
from starduel_cogs.client import Interaction, asker, person
from starduel_cogs.commands.options import AnyShip, Duration, given
from starduel_cogs.controls.battle import Accept, Bring, Cancel, Decline, Rematch
from starduel_cogs.controls.router import chosen, handles
from starduel_cogs.permissions import check_can_post
from starduel_rules.duel import DUEL, Options
from starduel_rules.duel.state import FEWEST_TURNS, MOST_TURNS, USUAL_TURNS
from starduel_rules.referee.challenges import Pick
from starduel_rules.store.battle import Battle, Terms


class ChallengeCog(commands.Cog):
    @app_commands.command(description="Challenge a player, or anyone, to a duel")
    @app_commands.guild_only()
    @app_commands.describe(
        opponent="Leave this out to let anyone accept",
        ship="The ship you will fly",
        pace="Time for each turn, such as 10m, 6h or 2 days",
        attrition="Damaged ships hit less hard and flee less well",
        systems="Ships' repair ratings and double weapons count",
        turns=f"The turn after which it is a stalemate (usually {USUAL_TURNS})",
    )
    async def challenge(
        self,
        interaction: Interaction,
        opponent: discord.User | None = None,
        ship: AnyShip | None = None,
        pace: Duration | None = None,
        attrition: bool = False,
        systems: bool = False,
        turns: Range[int, FEWEST_TURNS, MOST_TURNS] = USUAL_TURNS,
    ) -> None:
        invited = person(interaction, opponent).user if opponent else None
        check_can_post(interaction)
        options = Options.checked(attrition=attrition, systems=systems, turns=turns)
        terms = Terms(game=DUEL.name, options=options.model_dump(), **given(pace=pace))
        result = await interaction.client.referee.challenges.issue(
            asker(interaction), terms, invited, ship
        )
        await answer(interaction, _next(result))

    @handles(Accept)
    async def accept(self, interaction: Interaction, control: Accept) -> None:
        challenges = interaction.client.referee.challenges
        result = await challenges.join(asker(interaction), control.battle, None)
        await answer(interaction, _next(result))

    @handles(Bring)
    async def bring(self, interaction: Interaction, control: Bring) -> None:
        challenges = interaction.client.referee.challenges
        result = await challenges.join(asker(interaction), control.battle, chosen(interaction)[0])
        await replace(interaction, _next(result))

    @handles(Decline)
    async def decline(self, interaction: Interaction, control: Decline) -> None:
        await interaction.client.referee.challenges.decline(asker(interaction), control.battle)
        await answer(interaction, "Declined.")

    @handles(Cancel)
    async def cancel(self, interaction: Interaction, control: Cancel) -> None:
        await interaction.client.referee.challenges.cancel(asker(interaction), control.battle)
        await answer(interaction, "Cancelled.")

    @handles(Rematch)
    async def rematch(self, interaction: Interaction, control: Rematch) -> None:
        challenges = interaction.client.referee.challenges
        await answer(
            interaction, _next(await challenges.rematch(asker(interaction), control.battle))
        )


def _next(result: Battle | Pick) -> Card:
    if isinstance(result, Pick):
        return pick_card(result)
    if result.status == "open":
        return Card(
            f"Challenge {result.id} is up in <#{result.place.channel}>. "
            "You will be mentioned when the battle starts."
        )
    return Card(f"Battle {result.id} is on! Its first card is on its way.")
