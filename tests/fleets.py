"""Fleets and fleet battles for tests and benchmarks."""

import random
from collections import Counter

from starduel_rules.core.dice import SeededDice
from starduel_rules.fleet import FLEET, Fleet, FleetOptions, Warship, hexes, narration
from starduel_rules.fleet.design import ARMORS, CAPTAINS, SIZES
from starduel_rules.fleet.simulation import PLAYERS
from starduel_rules.games import rules_of


def random_fleet(generator):
    sizes = generator.choices(list(SIZES), k=generator.randint(1, 6))
    ships = [
        Warship(
            size=size,
            hull=generator.choice(SIZES[size].hulls),
            crew=generator.randint(4, 9),
            captain=generator.choice(CAPTAINS.names),
            armor=generator.choice(("None", *ARMORS.names)),
        )
        for size in sizes
    ]
    return Fleet(name="Random", ships=ships)


def check_random_battle(seed, mission="melee"):
    """Plays one under the options in its seed's low bits, beside a twin reloaded each turn."""
    generator = random.Random(seed)
    switches = [name for name, on in FleetOptions() if on is False]
    options = FleetOptions(
        **{name: bool(seed >> bit & 1) for bit, name in enumerate(switches)}, mission=mission
    )
    players = generator.choices(["random", "random", "admiral"], k=2)
    entries = [(side, random_fleet(generator)) for side in (0, 1)]
    step, whims = FLEET.start(entries, options, SeededDice(str(seed), 0)), SeededDice("whims", seed)
    kinds, number = set(), 0
    while step.outcome is None:
        before, number = step.state, number + 1
        stored = before.model_dump_json()
        views = [FLEET.view(before, side) for side in (0, 1)]
        orders = {side: PLAYERS[players[side]](views[side], side, whims) for side in (0, 1)}
        for side, order in orders.items():
            FLEET.check(views[side], side, order)
        step = FLEET.resolve(before, orders, SeededDice(str(seed), number))
        twin = FLEET.resolve(
            FLEET.state_type.model_validate_json(stored),
            {
                side: FLEET.order_type.model_validate_json(o.model_dump_json())
                for side, o in orders.items()
            },
            SeededDice(str(seed), number),
        )
        assert twin == step
        assert before.model_dump_json() == stored
        assert (
            FLEET.events_type.validate_json(FLEET.events_type.dump_json(step.events)) == step.events
        )
        _check_turn(before, step)
        assert FLEET.account(step.events, step.state, "AB")
        assert list(FLEET.chronicle([((), before), (step.events, step.state)], "AB")) == [number]
        kinds |= {getattr(event, "result", event.kind) for event in step.events}
    assert number <= 12
    assert sum(step.outcome.points) == 4
    return kinds


def strikes_in(version, mission, number):
    """What became of the alpha strikes in one battle of stock fleets, on ready-made orders."""
    rules, stock, found = rules_of("fleet", version), FLEET.stock(), Counter()
    entries = [(0, stock[number % 6]), (1, stock[number // 6 % 6])]
    step = rules.start(entries, FleetOptions(mission=mission), SeededDice(str(number), 0))
    while step.outcome is None:
        orders = {side: rules.default_order(step.state, side) for side in (0, 1)}
        step = rules.resolve(step.state, orders, SeededDice(str(number), step.state.turn))
        for index, event in enumerate(step.events):
            if event.kind == "maneuver" and event.maneuver == "alpha_strike":
                is_far = "reach" in narration.why_called_off(event, step.events[:index])
                found["fired" if event.possible else "out of reach" if is_far else "gone"] += 1
    return found


def _check_turn(before, step):
    cards = [(event.rank, event.suit) for event in step.events if event.kind == "card"]
    assert len(cards) == len(set(cards)) == 8
    for number, (was, ship) in enumerate(zip(before.ships, step.state.ships, strict=True)):
        own = [event for event in step.events if getattr(event, "ship", None) == number]
        kinds = [event.kind for event in own if getattr(event, "how", "") != "ram"]
        assert 0 <= ship.hull <= ship.full_hull
        assert hexes.on_map(ship.at)
        assert sum(ship.at) % 2 == 0
        assert all(kinds.count(kind) <= 1 for kind in ("move", "doom", "maneuver", "exploded"))
        assert sum(getattr(event, "weapon", "blast") != "blast" for event in own) <= 2 * (
            ship.rank + 1
        )
        assert ship.status == "surrendered" or not ship.rigged
        if not was.on_map:
            assert (ship.status, ship.at, ship.hull) == (was.status, was.at, was.hull)
        if was.status == ship.status == "fighting":
            assert "move" in kinds
