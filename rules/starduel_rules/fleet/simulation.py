"""Whole battles between computer players."""

from collections.abc import Callable, Sequence
from typing import Literal, TypeVar

from starduel_rules.core.dice import Dice, SeededDice
from starduel_rules.core.pieces import SIDES, Step
from starduel_rules.fleet import admiral, maneuvers
from starduel_rules.fleet.design import FLAGSHIP_DICE, Fleet
from starduel_rules.fleet.events import Event
from starduel_rules.fleet.ruleset import FLEET
from starduel_rules.fleet.state import HELMS, FleetOptions, FleetOrder, FleetState, ShipOrder
from starduel_rules.fleet.turn import arrangements

PlayerName = Literal["admiral", "commander", "cadet", "random"]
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


PLAYERS: dict[PlayerName, Player] = {
    "admiral": lambda view, side, _: admiral.orders(view, side),
    "commander": lambda view, side, _: admiral.orders(view, side, "Commander"),
    "cadet": lambda view, side, _: admiral.orders(view, side, "Cadet"),
    "random": random_orders,
}


def simulate(
    fleets: Sequence[Fleet], players: Sequence[Player], options: FleetOptions, seed: str
) -> list[Step[FleetState, Event]]:
    steps = [FLEET.start(list(zip(SIDES, fleets, strict=True)), options, SeededDice(seed, 0))]
    whims = SeededDice(f"{seed} players", 0)
    while steps[-1].outcome is None:
        state = steps[-1].state
        orders = {side: players[side](FLEET.view(state, side), side, whims) for side in SIDES}
        steps.append(FLEET.resolve(state, dict(orders.items()), SeededDice(seed, len(steps))))
    return steps
