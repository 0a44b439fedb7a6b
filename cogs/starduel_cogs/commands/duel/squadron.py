"""The presses of a squadron's order panel."""

from discord.ext import commands

from starduel_cogs.answers import answer, replace
from starduel_cogs.cards.duel.squadron import ANY_TARGET, squadron_panel
from starduel_cogs.client import Interaction, asker
from starduel_cogs.controls.router import handles, picked
from starduel_cogs.controls.squadron import EditTargets, OpenTargets
from starduel_rules.duel import Order
from starduel_rules.referee.orders import Worksheet


class SquadronCog(commands.Cog):
    @handles(OpenTargets)
    async def open_panel(self, interaction: Interaction, control: OpenTargets) -> None:
        interaction.client.courier.borrow(interaction)
        sheet = await interaction.client.referee.orders.worksheet(
            asker(interaction), control.battle
        )
        await answer(interaction, squadron_panel(sheet, None))

    @handles(EditTargets)
    async def edit(self, interaction: Interaction, control: EditTargets) -> None:
        value = picked(interaction)

        def edited(sheet: Worksheet) -> dict[int, Order]:
            if control.part == "seat" or control.seat not in sheet.orders:
                return {}
            change = {control.part: None if value == ANY_TARGET else value}
            return {control.seat: Order.checked(**dict(sheet.orders[control.seat]) | change)}

        orders = interaction.client.referee.orders
        sheet = await orders.redraft(asker(interaction), control.battle, control.step, edited)
        seat = int(value) if control.part == "seat" else control.seat
        await replace(interaction, squadron_panel(sheet, seat))
