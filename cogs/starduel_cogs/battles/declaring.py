"""Giving a turn's order, by button, by `/declare` or from a game's private panel."""

from functools import partial

from discord import app_commands
from discord.ext import commands

from starduel_cogs.battles.options import WHICH_BATTLE, OwnBattle
from starduel_cogs.battles.orders import CallOff, Declare, SendOrders, Withdraw
from starduel_cogs.battles.status import look_in
from starduel_cogs.kit.allowance import FREE
from starduel_cogs.kit.answers import answer, answer_and_add, replace
from starduel_cogs.kit.card import Card
from starduel_cogs.kit.client import Interaction, asker, study
from starduel_cogs.kit.home import home_button
from starduel_cogs.kit.links import go_to
from starduel_cogs.kit.router import handles
from starduel_rules.core.ids import BattleId
from starduel_rules.core.pieces import Choice
from starduel_rules.referee.battles.orders import Receipt


class DeclareCog(commands.Cog):
    @app_commands.command(
        description="Secretly give your order for this turn, from any channel",
        extras={"cost": FREE},
    )
    @app_commands.describe(
        choice="Overload and evade are for a duel with Gambits", battle=WHICH_BATTLE
    )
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
        words = confirmation(receipt, control.choice.title())
        if interaction.message and interaction.message.flags.ephemeral:
            # The battle's own cards may be out of sight, so this panel says what came of it.
            outcome = partial(_with_status, interaction, control.battle)
            sent = Card(words, rows=[[home_button()]])
            await answer_and_add(interaction, sent, [outcome], redraw=True)
        else:
            await answer(interaction, words)

    @handles(SendOrders)
    async def send(self, interaction: Interaction, control: SendOrders) -> None:
        receipt = await interaction.client.referee.orders.send_draft(
            asker(interaction), control.battle, control.step, control.stamp
        )
        await replace(interaction, Card(_orders_sent(receipt), rows=[go_to(receipt.battle)]))

    @handles(CallOff)
    async def call_off(self, interaction: Interaction, control: CallOff) -> None:
        interaction.client.courier.borrow(interaction)
        await interaction.client.referee.orders.call_off(asker(interaction), control.battle)
        await answer(interaction, f"Battle {control.battle} is called off, and counts for nothing.")

    @handles(Withdraw)
    async def withdraw(self, interaction: Interaction, control: Withdraw) -> None:
        interaction.client.courier.borrow(interaction)
        await interaction.client.referee.orders.withdraw(asker(interaction), control.battle)
        await answer(
            interaction, f"You withdrew from battle {control.battle}, and keep what you have left."
        )


async def _with_status(interaction: Interaction, battle: BattleId, card: Card) -> Card:
    status = await study(interaction, partial(look_in, interaction, battle, tell_turn=True))
    return Card(card.content, status.embed, [*status.rows, *card.rows])


def confirmation(receipt: Receipt, order: str) -> str:
    words = _declared(receipt, order)
    if receipt.left_draft:
        return f"{words}\nThe changes in your order panel were not sent, so they do not count."
    return words


def _declared(receipt: Receipt, order: str) -> str:
    when = f"turn {receipt.turn} of battle {receipt.battle.id}"
    if receipt.resolved:
        return f"**{order}** for {when}. All orders are in."
    if receipt.repeated:
        lead = "Already"
    elif receipt.had_order:
        lead = "Changed to"
    else:
        lead = "Recorded:"
    return f"{lead} **{order}** for {when}. Secret, and yours to change until all are in."


def _orders_sent(receipt: Receipt) -> str:
    orders = f"Your orders for turn {receipt.turn} of battle {receipt.battle.id}"
    if receipt.resolved:
        return f"{orders} are sent. All orders are in."
    if receipt.repeated:
        news = "were already in, just so"
    elif receipt.had_order:
        news = "are changed"
    else:
        news = "are recorded"
    return f"{orders} {news}. They are secret, and yours to change until all are in."
