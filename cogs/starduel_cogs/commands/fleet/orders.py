"""The presses of a fleet's order panel."""

import asyncio
from typing import Any

from discord.ext import commands

from starduel_cogs.answers import answer, replace
from starduel_cogs.cards.fleet.orders import FIRE, order_panel
from starduel_cogs.client import Interaction, asker
from starduel_cogs.commands.standing import stand
from starduel_cogs.controls.fleet import EditOrders, HandOver, OpenOrders
from starduel_cogs.controls.router import chosen, handles, picked
from starduel_rules.fleet import FLEET, FleetOrder, ShipOrder
from starduel_rules.fleet.state import Command
from starduel_rules.referee.orders import Worksheet


class FleetOrdersCog(commands.Cog):
    @handles(OpenOrders)
    async def open_panel(self, interaction: Interaction, control: OpenOrders) -> None:
        interaction.client.courier.borrow(interaction)
        sheet = await interaction.client.referee.orders.worksheet(
            asker(interaction), control.battle
        )
        await answer(interaction, await asyncio.to_thread(order_panel, sheet, None))

    @handles(EditOrders)
    async def edit(self, interaction: Interaction, control: EditOrders) -> None:
        value = next(iter(chosen(interaction)), "")
        sheet = await interaction.client.referee.orders.redraft(
            asker(interaction),
            control.battle,
            control.step,
            lambda old: {seat: _edited(old, seat, control, value) for seat in old.orders},
        )
        number = int(picked(interaction)) if control.part == "ship" else control.ship
        await replace(interaction, await asyncio.to_thread(order_panel, sheet, number))

    @handles(HandOver)
    async def hand_over(self, interaction: Interaction, control: HandOver) -> None:
        await replace(interaction, await stand(interaction, control.battle, Command()))


def _edited(sheet: Worksheet, seat: int, control: EditOrders, value: str) -> FleetOrder:
    order: FleetOrder = sheet.orders[seat]
    changes: dict[str, Any] = {}
    own = order.ships.get(control.ship, ShipOrder())
    match control.part:
        case "retreat":
            return FLEET.simple_order(sheet.view, seat, "fight" if order.is_retreat else "flee")
        case "helm":
            kept = ShipOrder() if value == "flee" else own
            changes["ships"] = order.ships | {control.ship: kept.model_dump() | {"helm": value}}
        case "maneuver":
            maneuver, _, target = value.partition(" ")
            new = {"maneuver": None if maneuver == FIRE else maneuver, "target": target or None}
            changes["ships"] = order.ships | {control.ship: own.model_dump() | new}
        case "power":
            changes["power"] = value.split()
        case "fires_first" | "acts_last":
            changes[control.part] = not getattr(order, control.part)
    return FleetOrder.checked(**dict(order) | changes)
