"""A fleet battle's chances, from playing it out between two computers. It is slow."""

from collections.abc import Callable, Sequence
from functools import partial

from starduel_rules.core.dice import Dice, SeededDice
from starduel_rules.core.pauses import allow_pause
from starduel_rules.core.pieces import SIDES
from starduel_rules.core.sampled import Sampled
from starduel_rules.fleet import admiral
from starduel_rules.fleet.design import Fleet
from starduel_rules.fleet.ruleset import FLEET
from starduel_rules.fleet.state import FleetOptions, FleetState

_MOST_BATTLES, _MOST_SHIP_TURNS = 400, 8_000
"""That many ship-turns take two or three seconds."""


def forecast(fleets: Sequence[Fleet], options: FleetOptions, damage: Sequence[int] = ()) -> Sampled:
    """Each battle has terrain of its own, since the real one's is not yet known."""
    entries = list(zip(SIDES, fleets, strict=True))
    [found] = _sample([lambda dice: FLEET.start(entries, options, dice, damage).state])
    return found


def by_turn(positions: Sequence[FleetState]) -> list[Sampled]:
    return _sample([partial(_just, position) for position in positions])


def _just(position: FleetState, dice: Dice) -> FleetState:
    return position


def _sample(starts: Sequence[Callable[[Dice], FleetState]]) -> list[Sampled]:
    points: list[list[int]] = [[] for _ in starts]
    work = 0
    for number in range(_MOST_BATTLES):
        for scored, start in zip(points, starts, strict=True):
            dice = SeededDice("chances", number)
            a_points, ship_turns = _play_out(start(dice), dice)
            scored.append(a_points)
            work += ship_turns
        if work >= _MOST_SHIP_TURNS:
            break
    return [Sampled.of(each) for each in points]


def _play_out(state: FleetState, dice: Dice) -> tuple[int, int]:
    """A's points, and the work that it took."""
    work = 0
    while True:
        allow_pause()
        work += 2 + sum(ship.on_map for ship in state.ships)
        orders = {int(side): admiral.orders(state, side, in_haste=True) for side in SIDES}
        step = FLEET.resolve(state, orders, dice)
        if step.outcome:
            return step.outcome.points[0], work
        state = step.state
