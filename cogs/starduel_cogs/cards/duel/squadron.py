"""The private panel in which each ship of a squadron declares and picks its target."""

from starduel_cogs.cards.battle import names, tags
from starduel_cogs.cards.card import Card, embed
from starduel_cogs.cards.panel import send_button, sent_or_not
from starduel_cogs.cards.text import percent, shortened
from starduel_cogs.controls.control import options_of
from starduel_cogs.controls.squadron import EditTargets
from starduel_rules.duel import DuelState
from starduel_rules.duel.tables import MEAN_SHARE
from starduel_rules.duel.turn import escape_chance
from starduel_rules.referee.orders import Worksheet

ANY_TARGET = "any"


def squadron_panel(sheet: Worksheet, seat: int | None) -> Card:
    battle, view = sheet.battle, sheet.view
    seat = seat if seat is not None and seat in sheet.orders else min(sheet.orders)
    own, ships, marks = sheet.orders[seat], names(battle, str), tags(battle, str)
    edit = EditTargets(battle=battle.id, step=battle.step, seat=seat, part="seat")
    lines = [
        f"{names(battle)[each]}: {order.choice.title()}, firing at "
        + ("its best target" if order.target is None else marks[order.target])
        for each, order in sheet.orders.items()
    ]
    damage = [f"{marks[enemy]}: {_damage(view, seat, enemy)}" for enemy in view.enemies(seat)]
    escape = percent(float(escape_chance(view, seat)))
    targets = {enemy: shortened(f"Fire at {ships[enemy]}", 100) for enemy in view.enemies(seat)}
    menus = {
        "seat": options_of({each: f"Orders for {ships[each]}" for each in sheet.orders}, seat),
        "choice": options_of({"fight": "Fight", "flee": f"Flee ({escape})"}, own.choice),
        "target": options_of(
            {ANY_TARGET: "Fire at whichever it hurts most", **targets},
            ANY_TARGET if own.target is None else own.target,
        ),
    }
    shown = embed(
        f"Battle {battle.id} · Orders for turn {view.turn}",
        "\n".join(lines),
        "\n".join([f"**An average volley from {marks[seat]}**", *damage]),
    )
    rows = [
        [edit.but(part=part).menu(part.title(), options)]
        for part, options in menus.items()
        if len(options) > 1
    ]
    return Card(sent_or_not(sheet), shown, [*rows, [send_button(sheet)]])


def _damage(view: DuelState, seat: int, enemy: int) -> str:
    ship, left = view.ships[seat], view.ships[enemy].defense
    worn = ship.defense / ship.max_defense if view.attrition else 1
    dealt = ship.offense[enemy] * worn * MEAN_SHARE
    return f"{dealt:,.0f} of its {left:,} ({percent(min(1, dealt / left))})"
