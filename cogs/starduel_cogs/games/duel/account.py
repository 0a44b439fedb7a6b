"""A duel's turn in a few short sentences."""

from collections.abc import Sequence

from starduel_cogs.kit.text import count_words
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
from starduel_rules.duel.gambits import BEATS
from starduel_rules.duel.state import DuelState

_STALEMATES = {
    "endless": "⏹️ Neither side can ever destroy the other.",
    "turn_limit": "⏹️ That was the last turn.",
}


def account(events: Sequence[Event], view: DuelState, names: Sequence[str], room: int) -> list[str]:
    orders = {event.ship: event.choice for event in events if isinstance(event, Declared)}
    volleys = {event.ship: event for event in events if isinstance(event, Volley)}
    fled = [event.ship for event in events if isinstance(event, Escaped)]
    endings = [f"💨 {', '.join(names[seat] for seat in fled)} escaped."] if fled else []
    if lost := [names[event.ship] for event in events if isinstance(event, Destroyed)]:
        endings.append(f"☠️ {', '.join(lost)} blew up.")
    endings += [_STALEMATES[event.cause] for event in events if isinstance(event, Stalemate)]
    if len(names) > 2:
        deeds, aside = _sides(view, volleys), _squadron_orders(orders, names, fled)
        lines = [*aside, *deeds, *endings]
    else:
        deeds = [
            _deed(names[seat], orders.get(seat), volleys.get(seat), gambits=view.gambits)
            for seat in (0, 1)
            if seat not in fled and (seat in orders or seat in volleys)
        ]
        lines = [*deeds, *_guess(orders), *endings]
        # Without this, a hull seems not to add up.
        if mended := [f"{names[e.ship]} +{e.amount:,}" for e in events if isinstance(e, Repaired)]:
            fuller = [f"🔧 {', '.join(mended)}", *lines]
            lines = fuller if count_words(*fuller) <= room else lines
    return lines if count_words(*lines) <= room else [*deeds, *endings]


def _deed(ship: str, order: Choice | None, volley: Volley | None, *, gambits: bool) -> str:
    chosen = (order or "fight").title()
    if volley is None:
        return f"{ship} chose {chosen}."
    damage = f"**{volley.damage:,}**"
    if order == "flee":
        return f"{ship} failed to flee, and hit for {damage}."
    if volley.dodged:
        return f"{ship} chose {chosen} and missed."
    if order and gambits:
        return f"{ship} chose {chosen} and hit for {damage}."
    return f"{ship} hit for {damage}." if volley.damage else f"{ship} did no damage."


def _guess(orders: dict[int, Choice]) -> list[str]:
    pairs = [(orders[0], orders[1]), (orders[1], orders[0])] if len(orders) == 2 else []
    return [f"🧠 {a.title()} beats {b.title()}." for a, b in pairs if BEATS.get(a) == b]


def _sides(view: DuelState, volleys: dict[int, Volley]) -> list[str]:
    lines = []
    for side in SIDES:
        if own := [each for seat, each in volleys.items() if view.ships[seat].side == side]:
            lines.append(f"Side {'AB'[side]} hit for **{sum(each.damage for each in own):,}**.")
    return lines


def _squadron_orders(
    orders: dict[int, Choice], names: Sequence[str], fled: Sequence[int]
) -> list[str]:
    """All but Fight, which is the usual one."""
    sentences = {
        "overload": "{} chose Overload.",
        "evade": "{} chose Evade.",
        "flee": "{} failed to flee.",
    }
    lines = []
    for choice, sentence in sentences.items():
        if who := [names[s] for s, order in orders.items() if order == choice and s not in fled]:
            lines.append(sentence.format(", ".join(who)))
    return lines
