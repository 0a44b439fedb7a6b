"""Maneuvers: which a ship may be ordered to try, and what they do."""

from starduel_rules.fleet import hexes
from starduel_rules.fleet.design import WORST_CREW
from starduel_rules.fleet.events import Attempted, Boarding
from starduel_rules.fleet.melee import Melee
from starduel_rules.fleet.state import FleetState, Maneuver, ShipOrder

BOARDING_RANGE = 3
AT_0_HULL: tuple[Maneuver, ...] = ("self_destruct", "surrender", "rigged_surrender")
"""Only a ship with no hull can make these, so a repair cancels them."""


def available(state: FleetState, number: int) -> list[tuple[Maneuver, int | None]]:
    """Each with its target. Range is no bar, since ships move before they try."""
    ship = state.ships[number]
    if state.is_disabled(ship) or ship.is_freighter:
        return []
    enemies = [(n, s) for n, s in enumerate(state.ships) if s.side != ship.side and s.on_map]
    found: list[tuple[Maneuver, int | None]] = []
    if ship.hull == 0:
        found += [(maneuver, None) for maneuver in AT_0_HULL]
    if state.options.damage_control and ship.hull < ship.full_hull:
        found.append(("damage_control", None))
    found += [("alpha_strike", n) for n, enemy in enemies if enemy.status == "fighting"]
    return found + [("board", n) for n, enemy in enemies if enemy.hull == 0]


def attempt(melee: Melee, number: int, order: ShipOrder) -> None:
    """The turn so far may have made it impossible, and then the chance is lost."""
    ship, maneuver, target = melee.ships[number], order.maneuver, order.target
    assert maneuver is not None
    possible = (maneuver, target) in available(melee.state, number)
    shots = melee.bearing_on(number, target) if possible and maneuver == "alpha_strike" else []
    if maneuver == "alpha_strike":
        possible = bool(shots)
    elif possible and target is not None:
        possible = hexes.distance(ship.at, melee.ships[target].at) <= BOARDING_RANGE
    seen = "surrender" if maneuver == "rigged_surrender" else maneuver
    melee.events.append(Attempted(ship=number, maneuver=seen, target=target, possible=possible))
    if not possible:
        return
    match seen:
        case "alpha_strike":
            melee.fire(number, shots)
        case "board" if target is not None:
            _board(melee, number, target)
        case "self_destruct":
            melee.explode(number)
        case "surrender":
            ship.status, ship.rigged = "surrendered", maneuver == "rigged_surrender"
        case "damage_control":
            melee.mend(number, ship.rank)


def _board(melee: Melee, number: int, target: int) -> None:
    ship, prize = melee.ships[number], melee.ships[target]
    if prize.rigged:
        melee.events.append(Boarding(ship=number, target=target, rolls=None, result="trap"))
        melee.explode(target, boarder=number)
        return
    rolls = None if prize.status == "surrendered" else (melee.roll(6), melee.roll(6))
    taken = rolls is None or rolls[0] + ship.rank > rolls[1] + prize.rank
    melee.events.append(
        Boarding(ship=number, target=target, rolls=rolls, result="taken" if taken else "repelled")
    )
    if taken:
        prize.side, prize.status, prize.hull = ship.side, "fighting", 1
        prize.crew, prize.captain, prize.flagship, prize.stabilized = WORST_CREW, "J", False, False
        melee.power.setdefault(target, prize.dice)
        melee.sitting_ducks.discard(target)
