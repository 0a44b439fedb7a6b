"""python -m benchmarks.pictures [FOLDER]

The CPU time to draw and encode each of the Duel's pictures. With a folder, it saves them there.
"""

import gc
import sys
import time
from dataclasses import replace
from functools import partial
from pathlib import Path
from statistics import median

from starduel_cogs.games.duel.pictures import course, face_off, portrait
from starduel_rules.core import endings
from starduel_rules.core.dice import SeededDice
from starduel_rules.duel import DUEL, Options, Order, tables
from starduel_rules.referee.public import Battle, LogEntry, Seat, Terms
from starduel_rules.store.battle import Place
from tests.ships import ship

RUNS = 25
STOCK = DUEL.stock()
EVERYTHING = ship(
    tech="6X",
    box="Planet",
    warp="TimeWarp",
    defenses=tables.DEFENSES.names,
    weapons=dict.fromkeys(tables.WEAPONS.names, 1000),
)
# Its weapons are of every family, yet too weak to end a battle before its last turn.
ENDURING = EVERYTHING.but(weapons=dict.fromkeys(("PH-10", "CUT", "PPT", "DRN", "TIB"), 2))


def played(first, second, *, turns=30, flees=None, damage=()):
    """A battle and its log, by the real rules. `flees` gives the turn from which a seat runs."""
    entries = [(side, each) for side, ships in enumerate((first, second)) for each in ships]
    steps = [DUEL.start(entries, Options(turns=turns), SeededDice("pictures", 0), damage)]
    while steps[-1].outcome is None:
        state = steps[-1].state
        running = {seat for seat, turn in (flees or {}).items() if state.turn >= turn}
        orders = {s: Order(choice="flee" if s in running else "fight") for s in state.on_field()}
        steps.append(DUEL.resolve(state, orders, SeededDice("pictures", len(steps))))
    terms = Terms(game=DUEL.name, options={"turns": turns}, seats_a_side=len(first), damage=damage)
    battle = Battle(
        id=1,
        server=1,
        status="ended",
        terms=terms,
        place=Place(channel=1),
        seats=tuple(Seat(n, side, n, "Captain", each) for n, (side, each) in enumerate(entries)),
        view=steps[-1].state,
        outcome=steps[-1].outcome,
    )
    return battle, [LogEntry(n, step.events, step.state, {}) for n, step in enumerate(steps)]


def with_gambits(battle, log):
    """As if each ship had tried one on three of its first six turns."""

    def changed(number, event):
        if event.kind != "declared" or number > 6 or (number + event.ship) % 2:
            return event
        return event.but(choice="overload" if (number + event.ship) % 4 else "evade")

    return battle, [replace(e, events=tuple(changed(e.number, v) for v in e.events)) for e in log]


def samples():
    duel = played(STOCK[6:7], STOCK[9:10])
    unarmed, unarmed_log = played([ship(weapons="")], [ship(weapons="", explosion=1)])
    battles = {
        "duel": duel,
        "gambits": with_gambits(*duel),
        "flight": played(STOCK[14:15], STOCK[15:16], flees={0: 3}, damage=(6000, 0)),
        "one-turn": played([EVERYTHING], STOCK[:1]),
        "no-result": (replace(unarmed, outcome=endings.VOIDED), unarmed_log),
        "two-a-side": played(STOCK[18:20], STOCK[20:22]),
        "three-a-side": played(STOCK[:3], STOCK[3:6], flees={2: 1, 5: 2}),
        "six-a-side": with_gambits(
            *played(STOCK[12:24:2], STOCK[13:24:2], flees={1: 1, 7: 1, 10: 2})
        ),
        "heavy-pairs": played([ENDURING] * 2, [ENDURING] * 2, turns=200),
        "heaviest": played([EVERYTHING] * 6, [EVERYTHING] * 6),
        "longest": with_gambits(*played([ENDURING] * 6, [ENDURING] * 6, turns=200)),
    }
    yield "portrait-stock", partial(portrait, STOCK[14])
    yield "portrait-heaviest", partial(portrait, EVERYTHING)
    for name, (battle, log) in battles.items():
        yield f"face-off-{name}", partial(face_off, battle)
        yield f"course-{name}", partial(course, battle, log)


def timed(draw):
    start = time.process_time()
    draw()
    return (time.process_time() - start) * 1000


if __name__ == "__main__":
    drawings = dict(samples())
    # Or the first picture would be charged for sweeping up after the imports and the battles.
    gc.collect()
    first = timed(drawings["course-duel"])
    print(f"The first picture, which also loads the font and the encoder: {first:.1f} ms")
    for name, draw in drawings.items():
        times, picture = [timed(draw) for _ in range(RUNS)], draw()
        size = len(picture.data) / 1000
        print(
            f"{name:<24} median {median(times):4.1f} ms, worst {max(times):4.1f} ms, {size:.0f} kB"
        )
        if sys.argv[1:]:
            Path(sys.argv[1], f"{name}.png").write_bytes(picture.data)
