"""The private panel in which a fleet's orders are given. It offers only legal ones."""

import asyncio
from collections import Counter
from typing import Literal

from discord.ext import commands

from starduel_cogs.battles.orders import send_button, sent_or_not
from starduel_cogs.battles.standing import stand
from starduel_cogs.games.fleet.pictures import prospects_map
from starduel_cogs.kit.answers import answer, replace
from starduel_cogs.kit.card import Attachment, Card, embed
from starduel_cogs.kit.client import Interaction, asker
from starduel_cogs.kit.control import BattleNumber, Control, Item, Labels, Number, Stamp, options_of
from starduel_cogs.kit.router import chosen, handles, picked
from starduel_cogs.kit.text import percent
from starduel_rules.core.pieces import Choice
from starduel_rules.fleet import (
    FleetOrder,
    FleetState,
    ShipOrder,
    hexes,
    maneuvers,
    prospects,
    redraft,
)
from starduel_rules.fleet.design import FLAGSHIP_DICE
from starduel_rules.fleet.state import Command, Maneuver
from starduel_rules.fleet.turn import arrangements
from starduel_rules.referee.orders import Worksheet

HELM_NAMES: dict[str, str] = {
    "ahead": "Ahead",
    "turn_left": "Ahead, then turn left",
    "turn_right": "Ahead, then turn right",
    "slip_left": "Ahead, slipping left",
    "slip_right": "Ahead, slipping right",
    "drift": "Drift one hex",
    "flee": "Flee",
}
_MANEUVER_NAMES: dict[Maneuver, str] = {
    "alpha_strike": "Alpha strike on",
    "board": "Board",
    "self_destruct": "Self-destruct",
    "surrender": "Surrender honestly",
    "rigged_surrender": "Surrender, with charges rigged",
    "damage_control": "Damage control",
}
FIRE = "fire"


OrderPart = Literal["ship", "helm", "maneuver", "power", "fires_first", "acts_last", "retreat"]


class OpenOrders(Control):
    code = "fleet-orders"
    battle: BattleNumber


class EditOrders(Control):
    code = "fleet-edit"
    battle: BattleNumber
    step: Number
    ship: Number
    part: OrderPart
    stamp: Stamp = ""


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
        await answer(interaction, await asyncio.to_thread(order_panel, sheet, None))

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
        number = int(picked(interaction)) if control.part == "ship" else control.ship
        await replace(interaction, await asyncio.to_thread(order_panel, sheet, number))

    @handles(HandOver)
    async def hand_over(self, interaction: Interaction, control: HandOver) -> None:
        command = Command()
        card = await stand(interaction, control.battle, command, command.in_words())
        await replace(interaction, card)


def order_panel(sheet: Worksheet, number: int | None) -> Card:
    """Draws a map, so call it off the event loop."""
    view = FleetState.of(sheet.view)
    [order] = map(FleetOrder.of, sheet.orders.values())
    # A side with none but disabled ships has already lost.
    able = [each for each in sorted(order.ships) if not view.is_disabled(view.ships[each])]
    number = number if number is not None and number in able else able[0]
    own, ship = order.ships[number], view.ships[number]

    def edit(part: OrderPart) -> EditOrders:
        return EditOrders(
            battle=sheet.battle.id,
            step=sheet.battle.step,
            ship=number,
            part=part,
            stamp=sheet.stamp,
        )

    def menu(part: OrderPart, labels: Labels, current: str) -> list[Item]:
        return [edit(part).menu(part.title(), options_of(labels, current))]

    ships = {str(n): f"Orders for {_ship_name(view, n)}" for n in able}
    rows = [menu("ship", ships, str(number)), menu("helm", HELM_NAMES, own.helm)]
    if own.helm != "flee":
        rows.append(menu("maneuver", _maneuvers(view, number), _maneuver_value(own)))
    buttons = [
        send_button(sheet),
        edit("retreat").button("Stand and fight" if order.is_retreat else "Flee with all"),
    ]
    if ship.flagship:
        powers = {
            " ".join(map(str, each)): "Move d{}, shield d{}, fire d{}".format(*each)
            for each in arrangements(FLAGSHIP_DICE)
        }
        rows.append(menu("power", powers, " ".join(map(str, order.power))))
        buttons += [
            edit("fires_first").button(
                "Fires, then moves" if order.fires_first else "Moves, then fires"
            ),
            edit("acts_last").button("After the cards" if order.acts_last else "Before the cards"),
        ]
    outlook = _outlook(view, number, order)
    picture = Attachment("orders.png", prospects_map(view, number, order), outlook)
    shown = embed(
        f"Battle {sheet.battle.id} · Orders for turn {view.turn}",
        "\n".join(_order_line(view, each, order) for each in sorted(order.ships)),
        "\n".join(_surrenders(view, ship.side)),
        outlook,
    )
    if ship.flagship:
        shown.set_footer(text="The last two buttons show when the flagship acts. Press to switch.")
    shown.set_image(url=f"attachment://{picture.name}")
    return Card(sent_or_not(sheet), shown, [*rows, buttons], [picture])


def _ship_name(view: FleetState, number: int) -> str:
    ship = view.ships[number]
    return f"{ship.marker}, {'flagship' if ship.flagship else ship.size.lower()}"


def _maneuver_value(order: ShipOrder) -> str:
    if order.maneuver is None:
        return FIRE
    return order.maneuver if order.target is None else f"{order.maneuver} {order.target}"


def _maneuver_name(view: FleetState, order: ShipOrder) -> str:
    if order.maneuver is None:
        return "Fire at the nearest"
    target = "" if order.target is None else f" {view.ships[order.target].marker}"
    return _MANEUVER_NAMES[order.maneuver] + target


def _maneuvers(view: FleetState, number: int) -> dict[str, str]:
    """A menu holds 25, so in the largest melee the farthest targets are left out."""
    at = view.ships[number].at

    def away(order: ShipOrder) -> int:
        return -1 if order.target is None else hexes.distance(at, view.ships[order.target].at)

    offered = [ShipOrder(maneuver=m, target=t) for m, t in maneuvers.available(view, number)]
    return {
        _maneuver_value(each): _maneuver_name(view, each)
        + (f", {away(each)} hexes off" if each.target is not None else "")
        for each in sorted([ShipOrder(), *offered], key=away)[:25]
    }


def _order_line(view: FleetState, number: int, order: FleetOrder) -> str:
    own = order.ships[number]
    if view.is_disabled(view.ships[number]):
        return f"**{view.ships[number].marker}** is disabled: it drifts, and rolls to stabilize"
    line = f"**{view.ships[number].marker}** {HELM_NAMES[own.helm]}"
    if own.helm == "flee":
        return line
    damage = prospects.expected_damage(view, number, order)
    return f"{line} · {_maneuver_name(view, own)}" + (
        f" (~{damage:.1f} damage)" if damage >= 0.05 else ""
    )


def _surrenders(view: FleetState, side: int) -> list[str]:
    return [
        f"**{ship.marker}** has surrendered "
        + ("with its charges rigged. Only you know." if ship.rigged else "honestly.")
        for ship in view.ships
        if ship.side == side and ship.status == "surrendered"
    ]


def _outlook(view: FleetState, number: int, order: FleetOrder) -> str:
    ship, berths = view.ships[number], prospects.destinations(view, number, order)
    reach = Counter(hexes.distance(ship.at, at) for at, _ in berths)
    span = f"{min(reach)} to {max(reach)} hexes" if len(reach) > 1 else f"{min(reach)} hex"
    words = f"{ship.marker} will move {span}"
    if escapes := sum(chance for (at, _), chance in berths.items() if not hexes.on_map(at)):
        words += f", and its chance to get away is {percent(min(1, escapes))}"
    words += f". It can expect to deal {prospects.expected_damage(view, number, order):.1f}"
    words += " if the enemy holds still."
    if order.ships[number].maneuver and not ship.flagship:
        words += (
            f" Its captain gets the chance {percent(prospects.captain_chance(ship))} of the time."
        )
    return words + (" At 0 hull, Doom may intervene." if ship.hull == 0 else "")


def _edited(sheet: Worksheet, seat: int, control: EditOrders, value: str) -> FleetOrder:
    order = FleetOrder.of(sheet.orders[seat])
    match control.part:
        case "ship":
            return order
        case "retreat":
            choice: Choice = "fight" if order.is_retreat else "flee"
            by_hand = sheet.before_flight.get(seat)
            return FleetOrder.of(sheet.battle.rules.simple_order(sheet.view, seat, choice, by_hand))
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
