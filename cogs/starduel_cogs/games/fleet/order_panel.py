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
from starduel_rules.core import language
from starduel_rules.core.language import tr, tr_as, tr_count, translatable, translatable_as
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
from starduel_rules.fleet.state import Maneuver, Power, Slot
from starduel_rules.fleet.turn import arrangements
from starduel_rules.fleet.words import size_within_a_line
from starduel_rules.referee.battles.orders import Worksheet

HELM_NAMES: dict[str, str] = {
    "ahead": translatable_as("helm", "Ahead"),
    "turn_left": translatable_as("helm", "Ahead, then turn left"),
    "turn_right": translatable_as("helm", "Ahead, then turn right"),
    "slip_left": translatable_as("helm", "Ahead, slipping left"),
    "slip_right": translatable_as("helm", "Ahead, slipping right"),
    "drift": translatable_as("helm", "Drift one hex"),
    "flee": translatable_as("helm", "Flee"),
}
_MANEUVER_NAMES: dict[Maneuver, str] = {
    "alpha_strike": translatable_as("maneuver", "Alpha strike on {target}"),
    "board": translatable_as("maneuver", "Board {target}"),
    "self_destruct": translatable_as("maneuver", "Self-destruct"),
    "surrender": translatable_as("maneuver", "Surrender honestly"),
    "rigged_surrender": translatable_as("maneuver", "Surrender, with charges rigged"),
    "damage_control": translatable_as("maneuver", "Damage control"),
}
_LAST_DIE: dict[Slot, str] = {
    "movement": translatable("Its one die goes to movement"),
    "shields": translatable("Its one die goes to shields"),
    "weapons": translatable("Its one die goes to weapons"),
}
FIRE, ALL_SHIPS, OBJECTIVE, CLOSE_WITH = "fire", "all", "objective", "close"
_WORTH_A_WARNING = 0.15
_FLAGSHIPS_TIMING = translatable(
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
_PROMPTS: dict[OrderPart, str] = {
    "ship": translatable("Ship"),
    "helm": translatable("Helm"),
    "maneuver": translatable("Maneuver"),
    "last_die": translatable("Where its one die goes"),
    # Translators: How the flagship's dice are shared among movement, shields and weapons.
    "power": translatable("Power"),
}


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
    ships = {ALL_SHIPS: tr("Orders for all ships")}
    ships |= {str(n): tr("Orders for {ship}", ship=_ship_name(view, n, names)) for n in able}
    rows = [_menu(edit, "ship", ships, ALL_SHIPS if number is None else str(number))]
    buttons = [
        send_button(sheet),
        edit.but(part="retreat").button(
            tr("Stand and fight") if order.is_retreat else tr("Flee with all")
        ),
    ]
    side, outlook = view.ships[able[0]].side, ""
    if number is None:
        intentions = options_of(_intentions(view, side, names), None)
        rows.append(
            [edit.but(part="intention").menu(tr("Tell all ships what to aim for"), intentions)]
        )
    else:
        rows += _ships_menus(sheet, edit, order, names)
        outlook = outlook_of(view, number, order)
    if number is not None and view.ships[number].flagship:
        buttons += _flagships_buttons(edit, order)
    shown = embed(
        tr("Battle {battle} · Orders for turn {turn}", battle=sheet.battle.id, turn=view.turn),
        mission_of(view).standing(view),
        "\n".join(_order_line(view, each, order) for each in sorted(order.ships)),
        "\n".join(_surrenders(view, side)),
        outlook,
    )
    if len(buttons) > 2:
        shown.set_footer(text=tr(_FLAGSHIPS_TIMING))
    alt_text = outlook or tr("The map, with each of your ships' likely course.")
    drawn = prospects_map(view, number, order, billings(sheet.battle))
    picture = Attachment("orders.png", drawn, alt_text)
    return Card(f"{lead} {sent_or_not(sheet)}".strip(), shown, [*rows, buttons]).showing(picture)


def able_ships(sheet: Worksheet) -> list[int]:
    """There is always one, since a side with none but disabled ships has lost."""
    view, [order] = FleetState.of(sheet.view), map(FleetOrder.of, sheet.orders.values())
    return [each for each in sorted(order.ships) if not view.is_disabled(view.ships[each])]


def _menu(edit: EditOrders, part: OrderPart, labels: Labels, current: str | None) -> list[Item]:
    return [edit.but(part=part).menu(tr(_PROMPTS[part]), options_of(labels, current))]


def _ships_menus(
    sheet: Worksheet, edit: EditOrders, order: FleetOrder, names: Sequence[str]
) -> list[list[Item]]:
    view, number = FleetState.of(sheet.view), edit.ship
    own, ship = order.ships[number], view.ships[number]
    helms = {helm: tr_as("helm", name) for helm, name in HELM_NAMES.items()}
    rows = [_menu(edit, "helm", helms | _intentions(view, ship.side, names), own.helm)]
    if own.helm != "flee" and not ship.is_freighter:
        rows.append(_menu(edit, "maneuver", _maneuvers(view, number), _maneuver_value(own)))
    if ship.stabilized and sheet.battle.rules is not FIRST_FLEET:
        slots = {str(slot): tr(label) for slot, label in _LAST_DIE.items()}
        rows.append(_menu(edit, "last_die", slots, own.last_die))
    elif ship.flagship:
        powers = {
            " ".join(map(str, each)): _power_name(each) for each in arrangements(FLAGSHIP_DICE)
        }
        rows.append(_menu(edit, "power", powers, " ".join(map(str, order.power))))
    return rows


def _power_name(power: Power) -> str:
    move, shield, fire = power
    # Translators: The die that each is given, as in "Move d8, shield d10, fire d12".
    return tr("Move d{move}, shield d{shield}, fire d{fire}", move=move, shield=shield, fire=fire)


def _flagships_buttons(edit: EditOrders, order: FleetOrder) -> list[Item]:
    first = tr("Fires, then moves") if order.fires_first else tr("Moves, then fires")
    when = tr("After the cards") if order.acts_last else tr("Before the cards")
    return [edit.but(part="fires_first").button(first), edit.but(part="acts_last").button(when)]


def _intentions(view: FleetState, side: int, names: Sequence[str]) -> dict[str, str]:
    enemies = {
        f"{CLOSE_WITH} {enemy}": tr("Close with {ship}", ship=_ship_name(view, enemy, names))
        for enemy in view.fighting(1 - side)
    }
    return {OBJECTIVE: mission_of(view).objective(side)} | enemies


def _ship_name(view: FleetState, number: int, names: Sequence[str]) -> str:
    ship = view.ships[number]
    kind = tr("flagship") if ship.flagship else size_within_a_line(ship.size)
    return f"{ship.marker} {names[number]}, {kind}"


def _maneuver_value(order: ShipOrder) -> str:
    if order.maneuver is None:
        return FIRE
    return order.maneuver if order.target is None else f"{order.maneuver} {order.target}"


def _maneuver_name(view: FleetState, order: ShipOrder) -> str:
    if order.maneuver is None:
        return tr("Fire at the nearest")
    target = "" if order.target is None else view.ships[order.target].marker
    return tr_as("maneuver", _MANEUVER_NAMES[order.maneuver], target=target)


def _maneuvers(view: FleetState, number: int) -> dict[str, str]:
    """A menu holds 25, so in the largest melee the farthest targets are left out."""
    at = view.ships[number].at

    def away(order: ShipOrder) -> int:
        return -1 if order.target is None else hexes.distance(at, view.ships[order.target].at)

    def label(order: ShipOrder) -> str:
        name = _maneuver_name(view, order)
        if order.target is None:
            return name
        return f"{name}, " + tr_count("{count} hex off", "{count} hexes off", away(order))

    offered = [ShipOrder(maneuver=m, target=t) for m, t in maneuvers.available(view, number)]
    nearest = sorted([ShipOrder(), *offered], key=away)[:25]
    return {_maneuver_value(each): label(each) for each in nearest}


def _order_line(view: FleetState, number: int, order: FleetOrder) -> str:
    own, ship = order.ships[number], view.ships[number]
    if view.is_disabled(ship):
        return tr("**{ship}** is disabled: it drifts, and rolls to stabilize", ship=ship.marker)
    line = f"**{ship.marker}** " + tr_as("helm", HELM_NAMES[own.helm])
    if prospects.asteroid_chance(view, number, order) >= _WORTH_A_WARNING:
        line += " " + tr("(⚠️ asteroids)")
    if own.helm == "flee" or ship.is_freighter:
        return line
    line += f" · {_maneuver_name(view, own)}"
    if own.maneuver in maneuvers.AT_0_HULL:
        chance = percent(prospects.maneuver_chance(view, ship, own.maneuver))
        return f"{line} " + tr("({chance} chance)", chance=chance)
    damage = prospects.expected_damage(view, number, order)
    if damage >= 0.05:
        line += " " + tr("(~{damage} damage)", damage=language.number(damage, 1))
    if not reach.is_dependable(view, number, order):
        line += " " + tr("(⚠️ may be out of reach)")
    return line


def _surrenders(view: FleetState, side: int) -> list[str]:
    return [
        tr("**{ship}** has surrendered with its charges rigged. Only you know.", ship=ship.marker)
        if ship.rigged
        else tr("**{ship}** has surrendered honestly.", ship=ship.marker)
        for ship in view.ships
        if ship.side == side and ship.status == "surrendered"
    ]
