"""A duel's events in words. The caller supplies names, ready for wherever they will be shown."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby, permutations
from typing import assert_never

from starduel_rules.core.language import number, tr, tr_count, translatable
from starduel_rules.core.narrator import Narrator
from starduel_rules.duel.events import (
    Declared,
    Destroyed,
    Escaped,
    Event,
    FleeRoll,
    Repaired,
    Stalemate,
    Volley,
)
from starduel_rules.duel.gambits import BEATS, order_name
from starduel_rules.duel.state import DuelState

ENDLESS = translatable(
    "Both sides repair more than the heaviest hit, so neither can ever be destroyed."
)

_STALEMATES = {
    "endless": ENDLESS,
    "turn_limit": translatable("That was the last turn."),
}
VERDICTS = {
    # Translators: in each verdict, {a} and {b} are the names of the two ships or sides.
    "a_destroyed": translatable("{b} destroyed {a}."),
    "b_destroyed": translatable("{a} destroyed {b}."),
    "both_destroyed": translatable("{a} and {b} destroyed each other."),
    "a_fled": translatable("{a} fled; {b} holds the field."),
    "b_fled": translatable("{b} fled; {a} holds the field."),
    "both_fled": translatable("{a} and {b} both fled."),
    "stalemate": translatable("{a} and {b} fought to a stalemate."),
}


def narrate(
    events: Sequence[Event], names: Sequence[str], tell: Callable[[Volley], str] | None = None
) -> Iterator[str]:
    """`tell` puts a volley into words, in place of its bare arithmetic."""
    declared = [event for event in events if isinstance(event, Declared)]
    for choice in dict.fromkeys(event.choice for event in declared):
        who = [names[event.ship] for event in declared if event.choice == choice]
        yield "📣 " + _declaration(who, order_name(choice), len(declared))
    yield from _guesses(events, names)
    for kind, run in groupby(events, type):
        if kind is Repaired:
            mended = (
                f"{names[e.ship]} +{number(e.amount)}" for e in run if isinstance(e, Repaired)
            )
            yield "🔧 " + tr("Repairs: {ships}", ships=", ".join(mended))
        elif kind is Volley and tell:
            yield from (tell(event) for event in run if isinstance(event, Volley))
        else:
            yield from (_line(e, names) for e in run if not isinstance(e, Declared | Repaired))


def by_turn(
    steps: Sequence[tuple[Sequence[Event], DuelState]], names: Sequence[str]
) -> dict[int, list[str]]:
    """Each turn from its fire to its repairs.

    A step runs from one turn's declarations through the next turn's fire, so it is cut in two.
    """
    turns: dict[int, list[str]] = {}
    for events, state in steps:
        cut = next((n for n, event in enumerate(events) if isinstance(event, Volley)), len(events))
        before, fire = events[:cut], events[cut:]
        if before:
            declared_on = state.turn - 1 if fire else state.turn
            turns.setdefault(declared_on, []).extend(narrate(before, names))
        if fire:
            ships = zip(names, state.ships, strict=True)
            hulls = ", ".join(f"{name} {number(ship.defense)}" for name, ship in ships)
            # Translators: each ship's name, and the Defensive Value that it has left.
            left = tr("Left: {ships}", ships=hulls)
            turns[state.turn] = [*narrate(fire, names), f"🛡️ {left}"]
    return turns


def _declaration(who: Sequence[str], order: str, out_of: int) -> str:
    if len(who) < out_of:
        return tr_count(
            "{ships} declared {order}.",
            "{ships} declared {order}.",
            len(who),
            ships=", ".join(who),
            order=order,
        )
    if out_of == 2:
        return tr("Both declared {order}.", order=order)
    return tr("All declared {order}.", order=order)


def _guesses(events: Sequence[Event], names: Sequence[str]) -> Iterator[str]:
    """Under Gambits. In a squadron, only an Overload that missed is a clear case."""
    orders = {event.ship: event.choice for event in events if isinstance(event, Declared)}
    pairs = [(e.target, e.ship) for e in events if isinstance(e, Volley) and e.dodged and orders]
    if len(names) == 2:
        pairs = list(permutations(orders, 2))
    for own, theirs in pairs:
        if BEATS.get(orders[own]) == orders[theirs]:
            yield "🧠 " + tr(
                "{ship} outguessed {enemy}: {order} beats {enemy_order}.",
                ship=names[own],
                enemy=names[theirs],
                order=order_name(orders[own]),
                enemy_order=order_name(orders[theirs]),
            )
        elif (orders[own], orders[theirs]) == ("flee", "evade"):
            yield "🧠 " + tr(
                "{ship} outguessed {enemy}: a ship that evades cannot pursue.",
                ship=names[own],
                enemy=names[theirs],
            )


def arithmetic(volley: Volley) -> str:
    # Translators: small print beneath a ship's volley, as in "rolls 1+2: 60 ÷ 3 = 20".
    return tr("rolls {arithmetic}", arithmetic=_working(volley))


def _working(volley: Volley) -> str:
    first, second = volley.dice
    factors = [number(volley.offense)]
    if volley.strength:
        factors.append("/".join(map(number, volley.strength)))
    if volley.gambit == "overload":
        factors.append("0" if volley.dodged else "2")
    elif volley.gambit == "evade":
        factors.append("½")
    return f"{first}+{second}: {' × '.join(factors)} ÷ {first + second} = {number(volley.damage)}"


def _fire(volley: Volley, names: Sequence[str]) -> str:
    ship, target, working = names[volley.ship], names[volley.target], _working(volley)
    if len(names) > 2:
        # Translators: the ship fires at the target. The arithmetic is like "1+2: 60 ÷ 3 = 20".
        return tr(
            "{ship} at {target} rolls {arithmetic}", ship=ship, target=target, arithmetic=working
        )
    return tr("{ship} rolls {arithmetic}", ship=ship, arithmetic=working)


def _flight(roll: FleeRoll, ship: str) -> str:
    first, second = roll.dice
    # Translators: a term in the sum for fleeing, as are "{bonus} pursuit" and "{penalty} damage".
    warp = tr("{bonus} warp", bonus=roll.warp_bonus)
    terms = [f"{first}+{second}", f"7 + {warp}", tr("{bonus} pursuit", bonus=roll.pursuer_bonus)]
    if roll.penalty:
        terms.append(tr("{penalty} damage", penalty=roll.penalty))
    working = f"{' − '.join(terms)} = {roll.total}".replace("= -", "= −")
    if roll.total > 0:
        return tr("{ship} runs: {arithmetic}", ship=ship, arithmetic=working)
    return tr(
        "{ship} runs: {arithmetic}. It needed 1, and is caught.", ship=ship, arithmetic=working
    )


def _line(event: Volley | FleeRoll | Escaped | Destroyed | Stalemate, names: Sequence[str]) -> str:
    match event:
        case Volley():
            return "💥 " + _fire(event, names)
        case FleeRoll():
            return "🎲 " + _flight(event, names[event.ship])
        case Escaped():
            return "💨 " + tr("{ship} escapes.", ship=names[event.ship])
        case Destroyed():
            return "☠️ " + tr("{ship} is destroyed.", ship=names[event.ship])
        case Stalemate():
            return "⏹️ " + tr(_STALEMATES[event.cause])
        case _:
            assert_never(event)


class DuelNarrator(Narrator[DuelState, Event]):
    def account(self, events: Sequence[Event], view: DuelState, names: Sequence[str]) -> list[str]:
        return list(narrate(events, names))

    def chronicle(
        self, steps: Sequence[tuple[Sequence[Event], DuelState]], names: Sequence[str]
    ) -> dict[int, list[str]]:
        return by_turn(steps, names)

    def verdict(self, kind: str, a: str, b: str) -> str:
        return tr(VERDICTS[kind], a=a, b=b)
