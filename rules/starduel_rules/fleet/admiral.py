"""The computer admiral. It works from a view, so it can leak nothing."""

from starduel_rules.core.battle_plan import Nerve
from starduel_rules.core.dice import Dice
from starduel_rules.core.pieces import Level
from starduel_rules.fleet import hexes, maneuvers, navigator, reach
from starduel_rules.fleet.helm import course
from starduel_rules.fleet.hexes import Hex
from starduel_rules.fleet.missions import mission_of
from starduel_rules.fleet.missions.mission import Goal
from starduel_rules.fleet.navigator import STEERING
from starduel_rules.fleet.prospects import Berth, captain_chance, crew_chance, volley_worth
from starduel_rules.fleet.state import FleetOrder, FleetState, Helm, Maneuver, ShipOrder, Vessel

_HOPELESS, _HOPELESS_ON_A_MISSION = 0.55, 0.3
"""Below this share of the enemy's strength, it settles for the point that escaping earns."""
_DREAD: dict[Nerve, float] = {"careful": 1.5, "steady": 1, "bold": 0}
"""How many times its real strength the enemy seems."""
_FIGHTING_RANGE = 3
_SURRENDERS_IN_SIX = 2


def orders(
    view: FleetState,
    side: int,
    level: Level = "Admiral",
    *,
    may_flee: bool = True,
    in_haste: bool = False,
    minds_reach: bool = True,
    nerve: Nerve = "steady",
) -> FleetOrder:
    """The Admiral looks ahead, minds the terrain and shares out the work.

    A Commander tries no maneuvers. On a mission it steers straight for the objective, and keeps its
    best die for shields. A Cadet also never flees, and fights in place of playing the mission.
    For a simulation, an Admiral `in_haste` steers as a Commander does. One that `minds_reach`
    orders no maneuver whose target may well be too far off, or hidden, when its card comes.
    """
    if may_flee and level != "Cadet" and _is_hopeless(view, side, nerve):
        return retreat(view, side)
    # Ships are expected a little ahead of where they are.
    enemies = {n: _ahead(view.ships[n]) for n in view.fighting(1 - side)}
    order = _flagships_part(view, side, level)
    goals = mission_of(view).goals(view, side) if level == "Admiral" else {}
    ships = {}
    for number in view.fighting(side):
        if view.options.mission == "melee":
            helm = _fighting_helm(view, view.ships[number], enemies)
        elif level == "Admiral" and not in_haste:
            helm = helm_for(view, number, goals[number], order)
        else:
            helm = _plain_helm(view, number, level, enemies)
        ships[number] = ShipOrder(helm=helm)
        if level == "Admiral":
            for own in _better_than_firing(view, number, helm, enemies):
                trial = order.but(ships={number: own})
                if not minds_reach or reach.is_dependable(view, number, trial):
                    ships[number] = own
                    break
    return order.but(ships=ships)


def helm_for(view: FleetState, number: int, goal: Goal | None, order: FleetOrder) -> Helm:
    """The Admiral's steering. With no goal, it closes with whichever enemy it most wants."""
    ship, mission = view.ships[number], mission_of(view)
    targets = {
        enemy: (_ahead(view.ships[enemy]), mission.bounty(view, enemy))
        for enemy in view.fighting(1 - ship.side)
    }
    if goal is None:
        at, _ = min(targets.values(), key=lambda t: (hexes.distance(ship.at, t[0]) + 4) / t[1])
        goal = Goal(at, _FIGHTING_RANGE)
    move_dice = order.power[:1] if ship.flagship else ship.dice
    return navigator.best_helm(view, number, goal, targets, move_dice)


def closing_with(view: FleetState, enemy: int) -> Goal:
    return Goal(_ahead(view.ships[enemy]), _FIGHTING_RANGE - 1)


def with_surrenders(view: FleetState, order: FleetOrder, dice: Dice) -> FleetOrder:
    """Some ships at 0 hull give up. Secret dice say which, and whether each is a trap."""
    ships = dict(order.ships)
    sound = [number for number in ships if view.ships[number].hull]
    for number, own in order.ships.items():
        may = ("surrender", None) in maneuvers.available(view, number) and own.helm != "flee"
        if may and sound and not view.ships[number].flagship and dice.roll(6) <= _SURRENDERS_IN_SIX:
            maneuver: Maneuver = "surrender" if dice.roll(2) == 1 else "rigged_surrender"
            ships[number] = ShipOrder(helm=own.helm, maneuver=maneuver)
    return order.but(ships=ships)


def retreat(view: FleetState, side: int) -> FleetOrder:
    ships = dict.fromkeys(view.fighting(side), ShipOrder(helm="flee"))
    return FleetOrder(ships=ships, power=(12, 10, 8))


def _is_hopeless(view: FleetState, side: int, nerve: Nerve) -> bool:
    own, theirs = _strength(view, side), _strength(view, 1 - side) * _DREAD[nerve]
    if view.options.mission == "melee":
        return own < _HOPELESS * theirs
    lead = mission_of(view).lead(view)
    return own < _HOPELESS_ON_A_MISSION * theirs and (-lead if side else lead) < 0


def _flagships_part(view: FleetState, side: int, level: Level) -> FleetOrder:
    """With no orders for any ship yet."""
    number = next((n for n in view.fighting(side) if view.ships[n].flagship), None)
    if number is None or level == "Cadet":
        return FleetOrder(ships={}, power=(12, 10, 8))
    if level == "Commander" and view.options.mission != "melee":
        return FleetOrder(ships={}, power=(8, 12, 10))
    flagship = view.ships[number]
    berth = flagship.at, flagship.facing
    now = {n: view.ships[n].at for n in view.fighting(1 - side)}
    has_shot = volley_worth(view, flagship, berth, 12, now) > 0
    lined_up = any(
        hexes.arc(*berth, at) and hexes.distance(berth[0], at) <= 12 for at in now.values()
    )
    order = FleetOrder(ships={}, power=(8, 10, 12), fires_first=lined_up, acts_last=not has_shot)
    goal = mission_of(view).goal(view, number)
    is_far = goal and hexes.distance(flagship.at, goal.at) > goal.reach + flagship.speed
    return order.but(power=(12, 10, 8)) if is_far and not has_shot else order


def _plain_helm(view: FleetState, number: int, level: Level, enemies: dict[int, Hex]) -> Helm:
    ship = view.ships[number]
    goal = mission_of(view).goal(view, number) if level != "Cadet" or ship.is_freighter else None
    nearest = min(enemies.values(), key=lambda at: hexes.distance(ship.at, at))
    return navigator.pointing_at(ship, goal or Goal(nearest, _FIGHTING_RANGE))


def _fighting_helm(view: FleetState, ship: Vessel, enemies: dict[int, Hex]) -> Helm:
    return max(STEERING, key=lambda helm: _helm_worth(view, ship, helm, enemies))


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
        off_course = hexes.off_course(at, facing, nearest) if away else 1
        total += volley_worth(view, ship, (at, facing), _weapons_die(ship), enemies)
        total -= 0.6 * off_course + 0.15 * max(0, away - 3)
    return total / len(berths)


def _better_than_firing(
    view: FleetState, number: int, helm: Helm, enemies: dict[int, Hex]
) -> list[ShipOrder]:
    """Best first. Each maneuver's worth is reckoned in hull points, as is that of firing."""
    ship, die = view.ships[number], _weapons_die(view.ships[number])
    berths = [(ship.at, ship.facing), *_likely(ship, helm)]

    def firing(targets: dict[int, Hex], *, alpha: bool) -> float:
        volleys = (volley_worth(view, ship, berth, die, targets, alpha=alpha) for berth in berths)
        return sum(volleys) / len(berths)

    # Fire at a ship with no hull left does next to nothing, and it draws phasers all the same.
    sound = sum(view.ships[enemy].hull > 0 for enemy in enemies) / len(enemies)
    to_beat = firing(enemies, alpha=False) * crew_chance(ship) * sound
    worths: dict[ShipOrder, float] = {}
    for maneuver, target in maneuvers.available(view, number):
        worth = 0.0
        if target in enemies and maneuver == "alpha_strike":
            hull, dealt = view.ships[target].hull, firing({target: enemies[target]}, alpha=True)
            worth = min(dealt, hull)
            if 0 < hull <= dealt:
                worth += 0.5 * ship.rank
            worth *= mission_of(view).bounty(view, target)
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
        if (worth := worth * captain_chance(ship)) > to_beat:
            worths[ShipOrder(helm=helm, maneuver=maneuver, target=target)] = worth
    return sorted(worths, key=worths.__getitem__, reverse=True)
