"""A duel's events in words. The caller supplies names, ready for wherever they will be shown."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby, permutations
from typing import assert_never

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
from starduel_rules.duel.gambits import BEATS
from starduel_rules.duel.state import DuelState

ENDLESS = "Both sides repair more than the heaviest hit, so neither can ever be destroyed."

_STALEMATES = {
    "endless": ENDLESS,
    "turn_limit": "That was the last turn.",
}
VERDICTS = {
    "a_destroyed": "{b} destroyed {a}.",
    "b_destroyed": "{a} destroyed {b}.",
    "both_destroyed": "{a} and {b} destroyed each other.",
    "a_fled": "{a} fled; {b} holds the field.",
    "b_fled": "{b} fled; {a} holds the field.",
    "both_fled": "{a} and {b} both fled.",
    "stalemate": "{a} and {b} fought to a stalemate.",
}


def narrate(
    events: Sequence[Event], names: Sequence[str], tell: Callable[[Volley], str] | None = None
) -> Iterator[str]:
    """`tell` puts a volley into words, in place of its bare arithmetic."""
    declared = [event for event in events if isinstance(event, Declared)]
    for choice in dict.fromkeys(event.choice for event in declared):
        who = [names[event.ship] for event in declared if event.choice == choice]
        if len(who) == len(declared):
            who = ["Both" if len(who) == 2 else "All"]
        yield f"📣 {', '.join(who)} declared {choice.title()}."
    yield from _guesses(events, names)
    for kind, run in groupby(events, type):
        if kind is Repaired:
            mended = (f"{names[e.ship]} +{e.amount:,}" for e in run if isinstance(e, Repaired))
            yield f"🔧 Repairs: {', '.join(mended)}"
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
            left = (f"{n} {ship.defense:,}" for n, ship in zip(names, state.ships, strict=True))
            turns[state.turn] = [*narrate(fire, names), f"🛡️ Left: {', '.join(left)}"]
    return turns


def _guesses(events: Sequence[Event], names: Sequence[str]) -> Iterator[str]:
    """Under Gambits. In a squadron, only an Overload that missed is a clear case."""
    orders = {event.ship: event.choice for event in events if isinstance(event, Declared)}
    pairs = [(e.target, e.ship) for e in events if isinstance(e, Volley) and e.dodged and orders]
    if len(names) == 2:
        pairs = list(permutations(orders, 2))
    for own, theirs in pairs:
        if BEATS.get(orders[own]) == orders[theirs]:
            why = f"{orders[own].title()} beats {orders[theirs].title()}"
            yield f"🧠 {names[own]} outguessed {names[theirs]}: {why}."
        elif (orders[own], orders[theirs]) == ("flee", "evade"):
            yield f"🧠 {names[own]} outguessed {names[theirs]}: a ship that evades cannot pursue."


def arithmetic(volley: Volley) -> str:
    first, second = volley.dice
    factors = [f"{volley.offense:,}"]
    if volley.strength:
        factors.append("{:,}/{:,}".format(*volley.strength))
    if volley.gambit == "overload":
        factors.append("0" if volley.dodged else "2")
    elif volley.gambit == "evade":
        factors.append("½")
    return f"rolls {first}+{second}: {' × '.join(factors)} ÷ {first + second} = {volley.damage:,}"


def _line(event: Volley | FleeRoll | Escaped | Destroyed | Stalemate, names: Sequence[str]) -> str:
    match event:
        case Volley():
            target = f" at {names[event.target]}" if len(names) > 2 else ""
            return f"💥 {names[event.ship]}{target} {arithmetic(event)}"
        case FleeRoll(dice=(first, second)):
            penalty = f" − {event.penalty} damage" if event.penalty else ""
            total = str(event.total).replace("-", "−")
            return (
                f"🎲 {names[event.ship]} runs: {first}+{second} − 7 + {event.warp_bonus} warp "
                f"− {event.pursuer_bonus} pursuit{penalty} = {total}"
                + ("" if event.total > 0 else ". It needed 1, and is caught.")
            )
        case Escaped():
            return f"💨 {names[event.ship]} escapes."
        case Destroyed():
            return f"☠️ {names[event.ship]} is destroyed."
        case Stalemate():
            return f"⏹️ {_STALEMATES[event.cause]}"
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
        return VERDICTS[kind].format(a=a, b=b)
