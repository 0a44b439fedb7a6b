"""A duel's events in words. The caller supplies names, ready for wherever they will be shown."""

from collections.abc import Iterator, Sequence
from typing import assert_never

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
from starduel_rules.duel.state import DuelState

ENDLESS = "Both ships repair more than the heaviest hit, so neither can ever be destroyed."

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


def narrate(events: Sequence[Event], names: Sequence[str]) -> Iterator[str]:
    declared = [event for event in events if isinstance(event, Declared)]
    if len({event.choice for event in declared}) == 1:
        yield f"📣 Both declared {declared[0].choice.title()}."
        events = [event for event in events if not isinstance(event, Declared)]
    for event in events:
        yield _line(event, names)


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
            turns.setdefault(state.turn - bool(fire), []).extend(narrate(before, names))
        if fire:
            left = (f"{n} {ship.defense:,}" for n, ship in zip(names, state.ships, strict=True))
            turns[state.turn] = [*narrate(fire, names), f"🛡️ Left: {', '.join(left)}"]
    return turns


def _line(event: Event, names: Sequence[str]) -> str:
    match event:
        case Volley(dice=(first, second)):
            worn = " × {:,}/{:,}".format(*event.strength) if event.strength else ""
            return (
                f"💥 {names[event.ship]} rolls {first}+{second}: "
                f"{event.offense:,}{worn} ÷ {first + second} = {event.damage:,}"
            )
        case FleeRoll(dice=(first, second)):
            penalty = f" − {event.penalty} damage" if event.penalty else ""
            total = str(event.total).replace("-", "−")
            return (
                f"🎲 {names[event.ship]} runs: {first}+{second} − 7 + {event.warp_bonus} warp "
                f"− {event.pursuer_bonus} pursuit{penalty} = {total}"
                + ("" if event.total > 0 else ". It needed 1, and is caught.")
            )
        case Declared():
            return f"📣 {names[event.ship]} declared {event.choice.title()}."
        case Escaped():
            return f"💨 {names[event.ship]} escapes."
        case Repaired():
            return f"🔧 {names[event.ship]} repairs {event.amount:,}."
        case Destroyed():
            return f"☠️ {names[event.ship]} is destroyed."
        case Stalemate():
            return f"⏹️ {_STALEMATES[event.cause]}"
        case _:
            assert_never(event)
