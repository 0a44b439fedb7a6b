"""The private panel in which a fleet's orders are given. It offers only legal ones."""

from collections.abc import Sequence
from typing import Literal

from starduel_cogs.battles.orders import send_button, sent_or_not
from starduel_cogs.games.fleet.outlook import outlook_of
from starduel_cogs.games.fleet.pictures import prospects_map
from starduel_cogs.games.fleet.sheet import ship_names
from starduel_cogs.kit.billing import billings
from starduel_cogs.kit.card import Attachment, Card, embed
from starduel_cogs.kit.control import BattleNumber, Control, Item, Labels, Number, Stamp, options_of
from starduel_cogs.kit.text import percent
from starduel_rules.fleet import (
    FleetOrder,
    FleetState,
    ShipOrder,
    hexes,
    maneuvers,
    prospects,
    reach,
)
from starduel_rules.fleet.design import FLAGSHIP_DICE
from starduel_rules.fleet.missions import mission_of
from starduel_rules.fleet.ruleset import FIRST_FLEET
from starduel_rules.fleet.state import SLOTS, Maneuver
from starduel_rules.fleet.turn import arrangements
from starduel_rules.referee.battles.orders import Worksheet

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
FIRE, ALL_SHIPS, OBJECTIVE, CLOSE_WITH = "fire", "all", "objective", "close"
_WORTH_A_WARNING = 0.15
_FLAGSHIPS_TIMING = (
    "The last two buttons switch when the flagship acts. The other ships act as cards are dealt."
)

OrderPart = Literal[
    "ship",
    "intention",
    "last_die",
    "helm",
    "maneuver",
    "power",
    "fires_first",
    "acts_last",
    "retreat",
]


class EditOrders(Control):
    code = "fleet-edit"
    battle: BattleNumber
    step: Number
    ship: Number
    part: OrderPart
    stamp: Stamp = ""
    whole_fleet: bool = False
    """Whether its panel shows all the ships, and not just `ship`."""


def order_panel(sheet: Worksheet, number: int | None, lead: str = "") -> Card:
    """For one ship, or with None for all. It draws a map, so call it off the event loop."""
    view, able, names = FleetState.of(sheet.view), able_ships(sheet), ship_names(sheet.battle)
    [order] = map(FleetOrder.of, sheet.orders.values())
    number = number if number in able else None
    edit = EditOrders(
        battle=sheet.battle.id,
        step=sheet.battle.step,
        ship=able[0] if number is None else number,
        part="ship",
        stamp=sheet.stamp,
        whole_fleet=number is None,
    )
    ships = {ALL_SHIPS: "Orders for all ships"}
    ships |= {str(n): f"Orders for {_ship_name(view, n, names)}" for n in able}
    rows = [_menu(edit, "ship", ships, ALL_SHIPS if number is None else str(number))]
    buttons = [
        send_button(sheet),
        edit.but(part="retreat").button("Stand and fight" if order.is_retreat else "Flee with all"),
    ]
    side, outlook = view.ships[able[0]].side, ""
    if number is None:
        intentions = options_of(_intentions(view, side, names), None)
        rows.append([edit.but(part="intention").menu("Tell all ships what to aim for", intentions)])
    else:
        rows += _ships_menus(sheet, edit, order, names)
        outlook = outlook_of(view, number, order)
    if number is not None and view.ships[number].flagship:
        buttons += _flagships_buttons(edit, order)
    shown = embed(
        f"Battle {sheet.battle.id} · Orders for turn {view.turn}",
        mission_of(view).standing(view),
        "\n".join(_order_line(view, each, order) for each in sorted(order.ships)),
        "\n".join(_surrenders(view, side)),
        outlook,
    )
    if len(buttons) > 2:
        shown.set_footer(text=_FLAGSHIPS_TIMING)
    alt_text = outlook or "The map, with each of your ships' likely course."
    drawn = prospects_map(view, number, order, billings(sheet.battle))
    picture = Attachment("orders.png", drawn, alt_text)
    return Card(f"{lead} {sent_or_not(sheet)}".strip(), shown, [*rows, buttons]).showing(picture)


def able_ships(sheet: Worksheet) -> list[int]:
    """There is always one, since a side with none but disabled ships has lost."""
    view, [order] = FleetState.of(sheet.view), map(FleetOrder.of, sheet.orders.values())
    return [each for each in sorted(order.ships) if not view.is_disabled(view.ships[each])]


def _menu(edit: EditOrders, part: OrderPart, labels: Labels, current: str | None) -> list[Item]:
    prompt = "Where its one die goes" if part == "last_die" else part.title()
    return [edit.but(part=part).menu(prompt, options_of(labels, current))]


def _ships_menus(
    sheet: Worksheet, edit: EditOrders, order: FleetOrder, names: Sequence[str]
) -> list[list[Item]]:
    view, number = FleetState.of(sheet.view), edit.ship
    own, ship = order.ships[number], view.ships[number]
    rows = [_menu(edit, "helm", HELM_NAMES | _intentions(view, ship.side, names), own.helm)]
    if own.helm != "flee" and not ship.is_freighter:
        rows.append(_menu(edit, "maneuver", _maneuvers(view, number), _maneuver_value(own)))
    if ship.stabilized and sheet.battle.rules is not FIRST_FLEET:
        slots = {str(slot): f"Its one die goes to {slot}" for slot in SLOTS}
        rows.append(_menu(edit, "last_die", slots, own.last_die))
    elif ship.flagship:
        powers = {
            " ".join(map(str, each)): "Move d{}, shield d{}, fire d{}".format(*each)
            for each in arrangements(FLAGSHIP_DICE)
        }
        rows.append(_menu(edit, "power", powers, " ".join(map(str, order.power))))
    return rows


def _flagships_buttons(edit: EditOrders, order: FleetOrder) -> list[Item]:
    first = "Fires, then moves" if order.fires_first else "Moves, then fires"
    when = "After the cards" if order.acts_last else "Before the cards"
    return [edit.but(part="fires_first").button(first), edit.but(part="acts_last").button(when)]


def _intentions(view: FleetState, side: int, names: Sequence[str]) -> dict[str, str]:
    enemies = {
        f"{CLOSE_WITH} {enemy}": f"Close with {_ship_name(view, enemy, names)}"
        for enemy in view.fighting(1 - side)
    }
    return {OBJECTIVE: mission_of(view).objective(side)} | enemies


def _ship_name(view: FleetState, number: int, names: Sequence[str]) -> str:
    ship = view.ships[number]
    return f"{ship.marker} {names[number]}, {'flagship' if ship.flagship else ship.size.lower()}"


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
    if prospects.asteroid_chance(view, number, order) >= _WORTH_A_WARNING:
        line += " (⚠️ asteroids)"
    if own.helm == "flee" or view.ships[number].is_freighter:
        return line
    if own.maneuver in maneuvers.AT_0_HULL:
        chance = percent(prospects.maneuver_chance(view, view.ships[number], own.maneuver))
        return f"{line} · {_maneuver_name(view, own)} ({chance} chance)"
    damage = prospects.expected_damage(view, number, order)
    line += f" · {_maneuver_name(view, own)}"
    if damage >= 0.05:
        line += f" (~{damage:.1f} damage)"
    if not reach.is_dependable(view, number, order):
        line += " (⚠️ may be out of reach)"
    return line


def _surrenders(view: FleetState, side: int) -> list[str]:
    return [
        f"**{ship.marker}** has surrendered "
        + ("with its charges rigged. Only you know." if ship.rigged else "honestly.")
        for ship in view.ships
        if ship.side == side and ship.status == "surrendered"
    ]
