"""Fight or Flee, by button or by `/declare`."""

from discord import app_commands
from discord.ext import commands

from starduel_cogs.answers import answer, replace
from starduel_cogs.cards.battle import go_to
from starduel_cogs.cards.card import Card
from starduel_cogs.client import Interaction, asker
from starduel_cogs.commands.options import WHICH_BATTLE, OwnBattle
from starduel_cogs.controls.battle import Declare, SendOrders
from starduel_cogs.controls.router import handles
from starduel_rules.core.ruleset import Choice
from starduel_rules.referee.orders import Receipt


class DeclareCog(commands.Cog):
    @app_commands.command(description="Secretly fight or flee this turn, from any channel")
    @app_commands.describe(choice="Your order for this turn", battle=WHICH_BATTLE)
    async def declare(
        self, interaction: Interaction, choice: Choice, battle: OwnBattle | None = None
    ) -> None:
        orders = interaction.client.referee.orders
        receipt = await orders.declare(asker(interaction), battle, choice)
        await answer(interaction, confirmation(receipt, choice.title()))

    @handles(Declare)
    async def press(self, interaction: Interaction, control: Declare) -> None:
        interaction.client.courier.borrow(interaction)
        receipt = await interaction.client.referee.orders.declare(
            asker(interaction), control.battle, control.choice, control.step
        )
        await answer(interaction, confirmation(receipt, control.choice.title()))

    @handles(SendOrders)
    async def send(self, interaction: Interaction, control: SendOrders) -> None:
        orders = interaction.client.referee.orders
        receipt = await orders.send_draft(asker(interaction), control.battle, control.step)
        await replace(
            interaction, Card(confirmation(receipt, "Orders"), rows=[go_to(receipt.battle)])
        )


def confirmation(receipt: Receipt, order: str) -> str:
    when = f"turn {receipt.turn} of battle {receipt.battle.id}"
    if receipt.resolved:
        return f"**{order}** for {when}. All orders are in."
    lead = "Already" if receipt.repeated else "Changed to" if receipt.had_order else "Recorded:"
    return f"{lead} **{order}** for {when}. Secret, and yours to change until all are in."
