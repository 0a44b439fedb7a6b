"""A duel's turn in a few short sentences."""

from collections.abc import Sequence

from starduel_cogs.kit.text import count_words
from starduel_rules.core.language import number, tr, tr_count, translatable
from starduel_rules.core.phrases import in_series
from starduel_rules.core.pieces import SIDES, Choice
from starduel_rules.duel.events import (
    Declared,
    Destroyed,
    Escaped,
    Event,
    Repaired,
    Stalemate,
    Volley,
)
from starduel_rules.duel.gambits import BEATS, order_name
from starduel_rules.duel.state import GAMBITS, DuelState

_STALEMATES = {
    "endless": translatable("Neither side can ever destroy the other."),
    "turn_limit": translatable("That was the last turn."),
}


def account(events: Sequence[Event], view: DuelState, names: Sequence[str], room: int) -> list[str]:
    orders = {event.ship: event.choice for event in events if isinstance(event, Declared)}
    volleys = {event.ship: event for event in events if isinstance(event, Volley)}
    fled = [event.ship for event in events if isinstance(event, Escaped)]
    endings = _endings(events, names)
    if len(names) > 2:
        deeds = _sides(view, volleys)
        tellings = [[*_squadron_orders(orders, names, fled), *deeds]]
    else:
        by_seat: dict[int, str] = {
            seat: _deed(names[seat], orders.get(seat), volleys.get(seat), gambits=view.gambits)
            for seat in (0, 1)
            if seat not in fled and (seat in orders or seat in volleys)
        }
        deeds = list(by_seat.values())
        with_repairs = _with_repairs(events, by_seat, names)
        tellings = [[*each, *_guess(orders)] for each in (*with_repairs, deeds)]
    fitting = (each for each in tellings if count_words(*each, *endings) <= room)
    return [*next(fitting, deeds), *endings]


def _with_repairs(
    events: Sequence[Event], deeds: dict[int, str], names: Sequence[str]
) -> list[list[str]]:
    """In full, and then in fewer words. Without them, a hull seems not to add up."""
    mended = {each.ship: number(each.amount) for each in events if isinstance(each, Repaired)}
    if not mended:
        return []
    line = ", ".join(f"{names[seat]} +{amount}" for seat, amount in mended.items())
    brief = [f"{deed} 🔧+{mended[n]}" if n in mended else deed for n, deed in deeds.items()]
    return [[f"🔧 {line}", *deeds.values()], brief]


def _endings(events: Sequence[Event], names: Sequence[str]) -> list[str]:
    lines = []
    if fled := [names[event.ship] for event in events if isinstance(event, Escaped)]:
        ships = in_series(fled)
        lines.append(
            "💨 " + tr_count("{ships} escaped.", "{ships} escaped.", len(fled), ships=ships)
        )
    if lost := [names[event.ship] for event in events if isinstance(event, Destroyed)]:
        ships = in_series(lost)
        lines.append(
            "☠️ " + tr_count("{ships} blew up.", "{ships} blew up.", len(lost), ships=ships)
        )
    return lines + ["⏹️ " + tr(_STALEMATES[e.cause]) for e in events if isinstance(e, Stalemate)]


def _deed(ship: str, order: Choice | None, volley: Volley | None, *, gambits: bool) -> str:
    chosen = order_name(order or "fight")
    if volley is None:
        return tr("{ship} chose {order}.", ship=ship, order=chosen)
    damage = f"**{number(volley.damage)}**"
    if order == "flee":
        return tr("{ship} failed to flee, and hit for {damage}.", ship=ship, damage=damage)
    if volley.dodged:
        return tr("{ship} chose {order} and missed.", ship=ship, order=chosen)
    if order and gambits:
        return tr(
            "{ship} chose {order} and hit for {damage}.", ship=ship, order=chosen, damage=damage
        )
    if volley.damage:
        return tr("{ship} hit for {damage}.", ship=ship, damage=damage)
    return tr("{ship} did no damage.", ship=ship)


def _guess(orders: dict[int, Choice]) -> list[str]:
    pairs = [(orders[0], orders[1]), (orders[1], orders[0])] if len(orders) == 2 else []
    return [
        "🧠 " + tr("{order} beats {enemy_order}.", order=order_name(a), enemy_order=order_name(b))
        for a, b in pairs
        if BEATS.get(a) == b
    ]


def _sides(view: DuelState, volleys: dict[int, Volley]) -> list[str]:
    lines = []
    for side in SIDES:
        if own := [each for seat, each in volleys.items() if view.ships[seat].side == side]:
            damage = number(sum(each.damage for each in own))
            lines.append(tr("Side {side} hit for **{damage}**.", side="AB"[side], damage=damage))
    return lines


def _squadron_orders(
    orders: dict[int, Choice], names: Sequence[str], fled: Sequence[int]
) -> list[str]:
    """All but Fight, which is the usual one."""
    lines = []
    for choice in (*GAMBITS, "flee"):
        if who := [names[s] for s, order in orders.items() if order == choice and s not in fled]:
            lines.append(_chose(who, choice))
    return lines


def _chose(who: Sequence[str], choice: Choice) -> str:
    ships, order = in_series(who), order_name(choice)
    if choice == "flee":
        return tr_count("{ships} failed to flee.", "{ships} failed to flee.", len(who), ships=ships)
    return tr_count(
        "{ships} chose {order}.", "{ships} chose {order}.", len(who), ships=ships, order=order
    )
