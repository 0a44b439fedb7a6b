"""The computer admiral. It works from a view, and uses no dice, so it can leak nothing.

For the same reason it never surrenders: anyone could run this code to learn whether it was a trap.
"""

from starduel_rules.core.pieces import Level
from starduel_rules.fleet import hexes, maneuvers
from starduel_rules.fleet.helm import course
from starduel_rules.fleet.hexes import Hex
from starduel_rules.fleet.prospects import Berth, captain_chance, crew_chance, volley_worth
from starduel_rules.fleet.state import FleetOrder, FleetState, Helm, ShipOrder, Vessel

_HELMS: tuple[Helm, ...] = ("ahead", "turn_left", "turn_right", "slip_left", "slip_right", "drift")
_HOPELESS = 0.55
"""Below this share of the enemy's strength, it settles for the point that escaping earns."""


def orders(
    view: FleetState, side: int, level: Level = "Admiral", *, may_flee: bool = True
) -> FleetOrder:
    """A Commander tries no maneuvers. A Cadet also never flees, and wastes the best die."""
    own = view.fighting(side)
    if (
        may_flee
        and level != "Cadet"
        and _strength(view, side) < _HOPELESS * _strength(view, 1 - side)
    ):
        return retreat(view, side)
    # Ships are expected a little ahead of where they are.
    enemies = {n: _ahead(view.ships[n]) for n in view.fighting(1 - side)}
    ships = {}
    for number in own:
        ship = view.ships[number]
        helm = max(_HELMS, key=lambda helm: _helm_worth(view, ship, helm, enemies))
        ships[number] = ShipOrder(helm=helm)
        if level == "Admiral":
            ships[number] = _with_maneuver(view, number, helm, enemies)
    flagship = next((view.ships[n] for n in own if view.ships[n].flagship), None)
    if flagship is None or level == "Cadet":
        return FleetOrder(ships=ships, power=(12, 10, 8))
    berth = flagship.at, flagship.facing
    now = {n: view.ships[n].at for n in enemies}
    has_shot = volley_worth(view, flagship, berth, 12, now) > 0
    lined_up = any(
        hexes.arc(*berth, at) and hexes.distance(berth[0], at) <= 12 for at in now.values()
    )
    return FleetOrder(ships=ships, power=(8, 10, 12), fires_first=lined_up, acts_last=not has_shot)


def retreat(view: FleetState, side: int) -> FleetOrder:
    ships = dict.fromkeys(view.fighting(side), ShipOrder(helm="flee"))
    return FleetOrder(ships=ships, power=(12, 10, 8))


def _strength(view: FleetState, side: int) -> float:
    ships = (view.ships[number] for number in view.fighting(side))
    return sum(ship.cost * (0.15 + 0.85 * ship.hull / ship.full_hull) for ship in ships)


def _ahead(ship: Vessel) -> Hex:
    return course(ship.at, ship.facing, "ahead", 2)[0][-1]


def _likely(ship: Vessel, helm: Helm) -> list[Berth]:
    """After a poor roll and after a good one."""
    die = ship.dice[0 if ship.flagship else 1]
    steps = (
        (1,) if helm == "drift" else ((die // 4 + 1) // ship.rank, (3 * die // 4 + 1) // ship.rank)
    )
    courses = (course(ship.at, ship.facing, helm, each) for each in steps)
    return [(path[-1], facing) for path, facing in courses]


def _weapons_die(ship: Vessel) -> int:
    return ship.dice[2 if ship.flagship else 1]


def _helm_worth(view: FleetState, ship: Vessel, helm: Helm, enemies: dict[int, Hex]) -> float:
    berths, total = _likely(ship, helm), 0.0
    for at, facing in berths:
        away, nearest = min((hexes.distance(at, there), there) for there in enemies.values())
        off_course = abs((hexes.bearing(at, nearest) - facing + 3) % 6 - 3) if away else 1
        total += volley_worth(view, ship, (at, facing), _weapons_die(ship), enemies)
        total -= 0.6 * off_course + 0.15 * max(0, away - 3)
    return total / len(berths)


def _with_maneuver(view: FleetState, number: int, helm: Helm, enemies: dict[int, Hex]) -> ShipOrder:
    """Each maneuver's worth is reckoned in hull points, beside that of simply firing."""
    ship, die = view.ships[number], _weapons_die(view.ships[number])
    berths = [(ship.at, ship.facing), *_likely(ship, helm)]

    def firing(targets: dict[int, Hex], *, alpha: bool) -> float:
        worths = (volley_worth(view, ship, berth, die, targets, alpha=alpha) for berth in berths)
        return sum(worths) / len(berths)

    # Fire at a ship with no hull left does next to nothing, and it draws phasers all the same.
    sound = sum(view.ships[enemy].hull > 0 for enemy in enemies) / len(enemies)
    best, chosen = firing(enemies, alpha=False) * crew_chance(ship) * sound, ShipOrder(helm=helm)
    for maneuver, target in maneuvers.available(view, number):
        worth = 0.0
        if target in enemies and maneuver == "alpha_strike":
            hull, dealt = view.ships[target].hull, firing({target: enemies[target]}, alpha=True)
            worth = min(dealt, hull)
            if 0 < hull <= dealt:
                worth += 0.5 * ship.rank
        elif target in enemies and maneuver == "board":
            prize = view.ships[target]
            near = [hexes.distance(at, prize.at) <= maneuvers.BOARDING_RANGE for at, _ in berths]
            odds = 0.42 + 0.15 * (ship.rank - prize.rank)
            value = 3 + 2 * prize.rank + (5 if prize.flagship else 0)
            worth = value * odds * sum(near) / len(near)
        elif maneuver == "self_destruct" and not ship.flagship:
            caught = [
                s for s in view.ships if s.on_map and hexes.distance(s.at, ship.at) <= ship.rank
            ]
            worth = 1.5 * sum((1 if s.side != ship.side else -1) for s in caught if s.hull) - 2
        elif maneuver == "damage_control":
            worth = min(ship.rank, ship.full_hull - ship.hull) * (2 if ship.hull == 0 else 1)
        if (worth := worth * captain_chance(ship)) > best:
            best, chosen = worth, ShipOrder(helm=helm, maneuver=maneuver, target=target)
    return chosen
