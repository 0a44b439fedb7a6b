"""Standing orders in any game. Each game draws its own panel for them."""

from discord.ext import commands

from starduel_cogs.kit.answers import answer, replace
from starduel_cogs.kit.card import Card
from starduel_cogs.kit.client import Interaction, asker, face_of
from starduel_cogs.kit.control import BattleNumber, Control
from starduel_cogs.kit.links import go_to
from starduel_cogs.kit.router import handles
from starduel_rules.core.frozen import Frozen
from starduel_rules.core.ids import BattleId
from starduel_rules.core.language import tr


class OpenStanding(Control):
    code = "standing"
    battle: BattleNumber


class WithdrawStanding(Control):
    code = "withdraw"
    battle: BattleNumber


class StandingCog(commands.Cog):
    @handles(OpenStanding)
    async def open_panel(self, interaction: Interaction, control: OpenStanding) -> None:
        interaction.client.courier.borrow(interaction)
        orders = interaction.client.referee.orders
        battle, in_force = await orders.standing(asker(interaction), control.battle)
        await answer(interaction, face_of(interaction, battle).standing_panel(battle, in_force))

    @handles(WithdrawStanding)
    async def press_withdraw(self, interaction: Interaction, control: WithdrawStanding) -> None:
        await replace(interaction, await withdraw(interaction, control.battle))


async def stand(
    interaction: Interaction, number: BattleId | None, standing: Frozen, in_words: str
) -> Card:
    receipt = await interaction.client.referee.orders.stand(asker(interaction), number, standing)
    lines = [
        tr(
            "Standing orders for battle {battle} only: **{orders}**",
            battle=receipt.battle.id,
            orders=in_words,
        )
    ]
    if receipt.had_order:
        lines.append(tr("The order that you gave for turn {turn} still stands.", turn=receipt.turn))
    if receipt.resolved:
        # Translators: "they" are standing orders.
        lines.append(tr("They took effect at once."))
    return Card("\n".join(lines), rows=[go_to(receipt.battle)])


async def withdraw(interaction: Interaction, number: BattleId | None) -> Card:
    receipt = await interaction.client.referee.orders.stand(asker(interaction), number, None)
    # Translators: it is standing orders that are withdrawn.
    words = tr(
        "Withdrawn. You will be asked each turn of battle {battle}.", battle=receipt.battle.id
    )
    return Card(words)
