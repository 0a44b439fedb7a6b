"""Giving a turn's order, by button, by `/declare` or from a game's private panel."""

from functools import partial

from discord import app_commands
from discord.ext import commands

from starduel_cogs.battles.options import WHICH_BATTLE, OwnBattle
from starduel_cogs.battles.orders import CallOff, Declare, SendOrders, Withdraw
from starduel_cogs.battles.status import look_in
from starduel_cogs.kit.answers import answer, answer_and_add, replace
from starduel_cogs.kit.card import Card
from starduel_cogs.kit.client import Interaction, asker, study
from starduel_cogs.kit.home import home_button
from starduel_cogs.kit.links import go_to
from starduel_cogs.kit.router import handles
from starduel_rules.core.ids import BattleId
from starduel_rules.core.language import tr, tr_as
from starduel_rules.core.pieces import Choice
from starduel_rules.referee.battles.orders import Receipt


class DeclareCog(commands.Cog):
    @app_commands.command(
        description="Secretly give your order for this turn, from any channel",
        extras={"is_free": True},
    )
    @app_commands.describe(
        choice="Overload and evade are for a duel with Gambits", battle=WHICH_BATTLE
    )
    async def declare(
        self, interaction: Interaction, choice: Choice, battle: OwnBattle | None = None
    ) -> None:
        orders = interaction.client.referee.orders
        receipt = await orders.declare(asker(interaction), battle, choice)
        await answer(interaction, confirmation(receipt, choice))

    @handles(Declare)
    async def press(self, interaction: Interaction, control: Declare) -> None:
        interaction.client.courier.borrow(interaction)
        receipt = await interaction.client.referee.orders.declare(
            asker(interaction), control.battle, control.choice, control.step
        )
        words = confirmation(receipt, control.choice)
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
        await answer(
            interaction,
            tr("Battle {battle} is called off, and counts for nothing.", battle=control.battle),
        )

    @handles(Withdraw)
    async def withdraw(self, interaction: Interaction, control: Withdraw) -> None:
        interaction.client.courier.borrow(interaction)
        await interaction.client.referee.orders.withdraw(asker(interaction), control.battle)
        await answer(
            interaction,
            tr(
                "You withdrew from battle {battle}, and keep what you have left.",
                battle=control.battle,
            ),
        )


async def _with_status(interaction: Interaction, battle: BattleId, card: Card) -> Card:
    status = await study(interaction, partial(look_in, interaction, battle, tell_turn=True))
    return Card(card.content, status.embed, [*status.rows, *card.rows])


def confirmation(receipt: Receipt, choice: Choice) -> str:
    lines = [_declared(receipt, tr_as("order", choice.title()))]
    if receipt.left_draft:
        lines.append(tr("The changes in your order panel were not sent, so they do not count."))
    return "\n".join(lines)


def _declared(receipt: Receipt, order: str) -> str:
    turn, battle = receipt.turn, receipt.battle.id
    if receipt.resolved:
        news = tr(
            "**{order}** for turn {turn} of battle {battle}.", order=order, turn=turn, battle=battle
        )
        return f"{news} " + tr("All orders are in.")
    if receipt.repeated:
        news = tr(
            "Already **{order}** for turn {turn} of battle {battle}.",
            order=order,
            turn=turn,
            battle=battle,
        )
    elif receipt.had_order:
        news = tr(
            "Changed to **{order}** for turn {turn} of battle {battle}.",
            order=order,
            turn=turn,
            battle=battle,
        )
    else:
        news = tr(
            "Recorded: **{order}** for turn {turn} of battle {battle}.",
            order=order,
            turn=turn,
            battle=battle,
        )
    # Translators: this follows a sentence about the captain's order for a turn.
    return f"{news} " + tr("Secret, and yours to change until all are in.")


def _orders_sent(receipt: Receipt) -> str:
    turn, battle = receipt.turn, receipt.battle.id
    if receipt.resolved:
        news = tr(
            "Your orders for turn {turn} of battle {battle} are sent.", turn=turn, battle=battle
        )
        return f"{news} " + tr("All orders are in.")
    if receipt.repeated:
        news = tr(
            "Your orders for turn {turn} of battle {battle} were already in, just so.",
            turn=turn,
            battle=battle,
        )
    elif receipt.had_order:
        news = tr(
            "Your orders for turn {turn} of battle {battle} are changed.", turn=turn, battle=battle
        )
    else:
        news = tr(
            "Your orders for turn {turn} of battle {battle} are recorded.", turn=turn, battle=battle
        )
    # Translators: "they" are the captain's orders for a turn.
    return f"{news} " + tr("They are secret, and yours to change until all are in.")
