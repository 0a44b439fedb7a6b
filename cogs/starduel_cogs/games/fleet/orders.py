"""What each press on a fleet's order panel does."""

from collections.abc import Iterable
from functools import partial

from discord.ext import commands

from starduel_cogs.battles.standing import stand
from starduel_cogs.games.fleet.order_panel import (
    ALL_SHIPS,
    CLOSE_WITH,
    FIRE,
    HELM_NAMES,
    EditOrders,
    able_ships,
    order_panel,
)
from starduel_cogs.kit.answers import answer, replace
from starduel_cogs.kit.client import Interaction, asker, prepare
from starduel_cogs.kit.control import BattleNumber, Control
from starduel_cogs.kit.router import chosen, handles, picked
from starduel_rules.core.language import tr
from starduel_rules.core.pieces import Choice
from starduel_rules.fleet import (
    FleetOrder,
    FleetState,
    redraft,
)
from starduel_rules.fleet.state import Command
from starduel_rules.referee.battles.orders import Worksheet


class OpenOrders(Control):
    code = "fleet-orders"
    is_free = True
    battle: BattleNumber


class HandOver(Control):
    code = "hand-over"
    battle: BattleNumber


class FleetOrdersCog(commands.Cog):
    @handles(OpenOrders)
    async def open_panel(self, interaction: Interaction, control: OpenOrders) -> None:
        interaction.client.courier.borrow(interaction)
        sheet = await interaction.client.referee.orders.worksheet(
            asker(interaction), control.battle
        )
        # In a melee there is little to steer for, so it opens on the flagship's choices.
        first = (
            able_ships(sheet)[0] if FleetState.of(sheet.view).options.mission == "melee" else None
        )
        await answer(interaction, await prepare(interaction, partial(order_panel, sheet, first)))

    @handles(EditOrders)
    async def edit(self, interaction: Interaction, control: EditOrders) -> None:
        value = next(iter(chosen(interaction)), "")
        sheet = await interaction.client.referee.orders.redraft(
            asker(interaction),
            control.battle,
            control.step,
            lambda old: {seat: _edited(old, seat, control, value) for seat in old.orders},
            control.stamp,
        )
        number: int | None = control.ship
        if control.part == "ship":
            number = None if picked(interaction) == ALL_SHIPS else int(value)
        elif control.whole_fleet:
            number = None
        is_intention = control.part in {"intention", "helm"} and value not in HELM_NAMES
        lead = tr("Helms are set for that, if they were not already.") if is_intention else ""
        await replace(
            interaction, await prepare(interaction, partial(order_panel, sheet, number, lead))
        )

    @handles(HandOver)
    async def hand_over(self, interaction: Interaction, control: HandOver) -> None:
        command = Command()
        card = await stand(interaction, control.battle, command, command.in_words())
        await replace(interaction, card)


def _edited(sheet: Worksheet, seat: int, control: EditOrders, value: str) -> FleetOrder:
    order = FleetOrder.of(sheet.orders[seat])
    match control.part:
        case "ship":
            return order
        case "retreat":
            choice: Choice = "fight" if order.is_retreat else "flee"
            by_hand = sheet.before_flight.get(seat)
            return FleetOrder.of(sheet.battle.rules.simple_order(sheet.view, seat, choice, by_hand))
        case "intention":
            return _intended(sheet, order, order.ships, value)
        case "helm" if value not in HELM_NAMES:
            return _intended(sheet, order, [control.ship], value)
        case "last_die":
            return redraft.with_last_die(order, control.ship, value)
        case "helm":
            return redraft.with_helm(order, control.ship, value)
        case "maneuver" if value == FIRE:
            return redraft.with_maneuver(order, control.ship, None, None)
        case "maneuver":
            maneuver, _, target = value.partition(" ")
            return redraft.with_maneuver(order, control.ship, maneuver, target or None)
        case "power":
            return FleetOrder.checked(**dict(order) | {"power": value.split()})
        case "fires_first":
            return order.but(fires_first=not order.fires_first)
        case "acts_last":
            return order.but(acts_last=not order.acts_last)


def _intended(sheet: Worksheet, order: FleetOrder, ships: Iterable[int], value: str) -> FleetOrder:
    view = FleetState.of(sheet.view)
    enemies = {f"{CLOSE_WITH} {number}": number for number in range(len(view.ships))}
    return redraft.intending(view, order, ships, enemies.get(value))
