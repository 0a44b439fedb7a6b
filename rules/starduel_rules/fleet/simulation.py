"""Whole battles between computer players."""

from collections.abc import Callable, Sequence
from typing import Literal, TypeVar

from starduel_rules.core.dice import Dice, SeededDice
from starduel_rules.core.pauses import allow_pause
from starduel_rules.core.pieces import SIDES, Level, Step
from starduel_rules.fleet import maneuvers
from starduel_rules.fleet.design import FLAGSHIP_DICE, Fleet
from starduel_rules.fleet.events import Event
from starduel_rules.fleet.ruleset import FLEET
from starduel_rules.fleet.state import (
    HELMS,
    Command,
    FleetOptions,
    FleetOrder,
    FleetState,
    Helm,
    ShipOrder,
)
from starduel_rules.fleet.turn import arrangements

PlayerName = Literal["admiral", "commander", "cadet", "random", "drifter", "rusher"]
Player = Callable[[FleetState, int, Dice], FleetOrder]
Item = TypeVar("Item")


def random_orders(view: FleetState, side: int, dice: Dice) -> FleetOrder:
    """Every helm is as likely, and half the ships that stay try one of their maneuvers."""

    def pick(among: Sequence[Item]) -> Item:
        return among[dice.roll(len(among)) - 1]

    ships = {}
    for number in view.fighting(side):
        helm, offered = pick(HELMS), maneuvers.available(view, number)
        tries = helm != "flee" and offered and pick([False, True])
        maneuver, target = pick(offered) if tries else (None, None)
        ships[number] = ShipOrder(helm=helm, maneuver=maneuver, target=target)
    return FleetOrder(
        ships=ships,
        power=pick(arrangements(FLAGSHIP_DICE)),
        fires_first=pick([False, True]),
        acts_last=pick([False, True]),
    )


def _computer(level: Level) -> Player:
    return lambda view, side, dice: FLEET.mixed_order(view, side, Command(level=level), dice)


def _never_steering(helm: Helm) -> Player:
    """The Admiral's orders with only this helm, to show whether steering matters."""

    def orders(view: FleetState, side: int, dice: Dice) -> FleetOrder:
        order = _computer("Admiral")(view, side, dice)
        return order.but(ships={n: own.but(helm=helm) for n, own in order.ships.items()})

    return orders


PLAYERS: dict[PlayerName, Player] = {
    "admiral": _computer("Admiral"),
    "commander": _computer("Commander"),
    "cadet": _computer("Cadet"),
    "random": random_orders,
    "drifter": _never_steering("drift"),
    "rusher": _never_steering("ahead"),
}


def simulate(
    fleets: Sequence[Fleet], players: Sequence[Player], options: FleetOptions, seed: str
) -> list[Step[FleetState, Event]]:
    steps = [FLEET.start(list(zip(SIDES, fleets, strict=True)), options, SeededDice(seed, 0))]
    whims = SeededDice(f"{seed} players", 0)
    while steps[-1].outcome is None:
        allow_pause()
        state = steps[-1].state
        orders = {side: players[side](FLEET.view(state, side), side, whims) for side in SIDES}
        steps.append(FLEET.resolve(state, dict(orders.items()), SeededDice(seed, len(steps))))
    return steps
