"""What an order is likely to lead to, going only by the map as it is."""

from collections import defaultdict
from collections.abc import Mapping

from starduel_rules.fleet import doom, maneuvers
from starduel_rules.fleet.attack import mean_damage
from starduel_rules.fleet.design import acting_chance
from starduel_rules.fleet.events import Doom
from starduel_rules.fleet.gunnery import aims
from starduel_rules.fleet.helm import course
from starduel_rules.fleet.hexes import Hex, on_map
from starduel_rules.fleet.state import FleetOrder, FleetState, Maneuver, Vessel
from starduel_rules.fleet.turn import powers_open_to

Berth = tuple[Hex, int]
"""A hex and a facing."""

# What the Doom chart leaves a ship able to do.
_ACTS_AT_0_HULL: set[Doom] = {"venting", "stall", "breach"}
_ACTS: set[Doom] = {*_ACTS_AT_0_HULL, "repairs", "miracle"}
_RUNS: set[Doom] = {"venting", "repairs", "spite", "miracle"}
_DRIFTS: set[Doom] = {"sitting_duck", "stall"}


def crew_chance(ship: Vessel) -> float:
    """Of moving in a turn, and likewise of firing."""
    return 1 if ship.flagship else acting_chance(2 * (ship.crew - 1))


def captain_chance(ship: Vessel) -> float:
    return 1 if ship.flagship else acting_chance(4 * len(ship.captain))


def firing_chance(view: FleetState, ship: Vessel) -> float:
    """That it gets its card, and that Doom lets it fire."""
    spared = doom.chance_of({*_ACTS, "spite"}, ship) if view.faces_doom(ship) else 1
    return crew_chance(ship) * spared


def maneuver_chance(view: FleetState, ship: Vessel, maneuver: Maneuver) -> float:
    """That it gets its card, and that Doom leaves it able to try. The target is another matter."""
    if not view.faces_doom(ship):
        return captain_chance(ship)
    results = _ACTS_AT_0_HULL if maneuver in maneuvers.AT_0_HULL else _ACTS
    if maneuver == "damage_control":
        results = results - {"miracle"}
    return captain_chance(ship) * doom.chance_of(results, ship)


def escape_chance(view: FleetState, number: int, order: FleetOrder) -> float:
    """That it leaves the map this turn."""
    ship, berths = view.ships[number], destinations(view, number, order)
    runs = min(1, sum(chance for (at, _), chance in berths.items() if not on_map(at)))
    if not (runs and view.faces_doom(ship)):
        return runs
    drifts_off = not on_map(course(ship.at, ship.facing, "ahead", 1, may_leave=True)[0][-1])
    return runs * doom.chance_of(_RUNS, ship) + drifts_off * doom.chance_of(_DRIFTS, ship)


def destinations(view: FleetState, number: int, order: FleetOrder) -> dict[Berth, float]:
    """Each with its chance, Doom aside. One off the map is an escape."""
    found: dict[Berth, float] = defaultdict(float)
    for berth, _, chance in _outlook(view, number, order):
        found[berth] += chance
    return dict(found)


def asteroid_chance(view: FleetState, number: int, order: FleetOrder) -> float:
    """That the ship flies into some."""
    ship, helm = view.ships[number], order.ships[number].helm
    dice = [power[0] for power in powers_open_to(ship, number, order)]
    steps = [1] if helm == "drift" else [r // ship.rank for die in dice for r in range(1, die + 1)]
    paths = [course(ship.at, ship.facing, helm, each)[0] for each in steps]
    return sum(view.terrain.damage_along(path) > 0 for path in paths) / len(paths)


def expected_damage(view: FleetState, number: int, order: FleetOrder) -> float:
    """If the enemy stayed where it is."""
    ship, own = view.ships[number], order.ships[number]
    if own.helm == "flee" or own.maneuver not in {None, "alpha_strike"}:
        return 0
    targets = view.fighting(1 - ship.side) if own.target is None else [own.target]
    enemies = {target: view.ships[target].at for target in targets}
    # A crewed ship's red card is as likely to come before its black one as after.
    stays = float(order.fires_first or own.helm == "drift") if ship.flagship else 0.5
    total = 0.0
    for berth, die, chance in _outlook(view, number, order):
        for where, share in ((berth, 1 - stays), ((ship.at, ship.facing), stays)):
            if share and on_map(where[0]):
                firing = volley_worth(view, ship, where, die, enemies, alpha=own.target is not None)
                total += chance * share * firing
    if own.maneuver:
        return total * maneuver_chance(view, ship, own.maneuver)
    return total * firing_chance(view, ship)


def volley_worth(
    view: FleetState,
    ship: Vessel,
    berth: Berth,
    die: int,
    enemies: Mapping[int, Hex],
    *,
    alpha: bool = False,
) -> float:
    """Mean damage, against each target's middle die."""
    shots = aims(*berth, die, ship.rank, enemies, alpha=alpha, terrain=view.terrain)
    return sum(mean_damage(aim.die, view.ships[aim.target].dice[1], aim.bonus) for aim in shots)


def _outlook(view: FleetState, number: int, order: FleetOrder) -> list[tuple[Berth, int, float]]:
    """Where the ship ends up, its weapons die, and the chance of the two together."""
    ship, helm = view.ships[number], order.ships[number].helm
    powers = powers_open_to(ship, number, order)
    path, facing = course(ship.at, ship.facing, "ahead", 1, may_leave=helm == "flee")
    found: list[tuple[Berth, int, float]] = []
    for power in powers:
        move, _, weapons = view.usable(ship, power)
        moves = crew_chance(ship) if helm != "drift" and move else 0
        found.append(((path[-1], facing), weapons, (1 - moves) / len(powers)))
        for roll in range(1, move + 1):
            route, turned = course(ship.at, ship.facing, helm, roll // ship.rank)
            found.append(((route[-1], turned), weapons, moves / move / len(powers)))
    return [each for each in found if each[2]]
