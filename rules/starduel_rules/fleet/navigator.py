"""Which helm order takes a ship to its goal, looking two turns ahead."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache

from starduel_rules.fleet import hexes
from starduel_rules.fleet.attack import mean_damage
from starduel_rules.fleet.gunnery import aims
from starduel_rules.fleet.helm import course
from starduel_rules.fleet.hexes import Hex
from starduel_rules.fleet.missions.mission import Goal
from starduel_rules.fleet.state import FleetState, Helm, Vessel
from starduel_rules.fleet.terrain import Terrain

STEERING: tuple[Helm, ...] = (
    "ahead",
    "turn_left",
    "turn_right",
    "slip_left",
    "slip_right",
    "drift",
)

_LOOKED_AHEAD: tuple[Helm, ...] = ("ahead", "turn_left", "turn_right", "drift")

# What each is worth, in turns of delay.
_A_POINT_OF_HULL = 0.6
_A_POINT_DEALT = 0.22
_A_TURN_OF_THE_HELM = 0.9
_THE_NEXT_GOAL = 0.35

_DANGER = 8
"""A middling weapon's range."""

Targets = Mapping[int, tuple[Hex, float]]
"""By ship: where it is expected to be, and how much hurting it is worth."""


def pointing_at(ship: Vessel, goal: Goal) -> Helm:
    """With no thought for terrain, or for the turn after."""

    def lateness(helm: Helm) -> float:
        path, facing = course(ship.at, ship.facing, helm, round(ship.speed))
        return _lateness(path[-1], facing, goal.at, 0, ship.speed)

    return min(STEERING[:3], key=lateness)


def best_helm(
    view: FleetState, number: int, goal: Goal, targets: Targets, move_dice: Sequence[int]
) -> Helm:
    """It weighs delay against asteroids, and against the shots that it could take on the way."""
    ship, terrain = view.ships[number], view.terrain
    steps = _likely_steps(tuple(move_dice), ship.rank)
    voyage = _Voyage(
        terrain, ship.speed, steps, _A_POINT_OF_HULL * ship.full_hull / max(2, ship.hull)
    )

    def cost(helm: Helm) -> float:
        courses = [course(ship.at, ship.facing, helm, n) for n in _steps_of(helm, steps)]
        return sum(
            voyage.cost(path, facing, goal)
            - _A_POINT_DEALT * _fire(view, ship, path[-1], facing, targets)
            for path, facing in courses
        ) / len(courses)

    return min(STEERING, key=cost)


class _Voyage:
    def __init__(
        self, terrain: Terrain, speed: float, steps: Sequence[int], hull_worth: float
    ) -> None:
        self._terrain, self._speed, self._steps, self._hull_worth = (
            terrain,
            speed,
            steps,
            hull_worth,
        )

    def cost(self, path: Sequence[Hex], facing: int, goal: Goal) -> float:
        """Of this turn's course, and of the best that could follow it."""
        has_arrived = _arrives(path, goal)
        if has_arrived:
            goal = goal._replace(at=goal.then or goal.at)
        later = min(self._next_turn(path[-1], facing, helm, goal) for helm in _LOOKED_AHEAD)
        return self._harm(path) + (_THE_NEXT_GOAL * later if has_arrived else 1 + later)

    def _next_turn(self, at: Hex, facing: int, helm: Helm, goal: Goal) -> float:
        legs = [course(at, facing, helm, n) for n in _steps_of(helm, self._steps[::2])]
        return sum(self._last_leg(path, turned, goal) for path, turned in legs) / len(legs)

    def _last_leg(self, path: Sequence[Hex], facing: int, goal: Goal) -> float:
        if _arrives(path, goal):
            return self._harm(path)
        return (
            self._harm(path) + 0.5 + _lateness(path[-1], facing, goal.at, goal.reach, self._speed)
        )

    def _harm(self, path: Sequence[Hex]) -> float:
        if self._terrain.asteroids.isdisjoint(path):
            return 0
        return self._hull_worth * self._terrain.damage_along(path)


def _arrives(path: Sequence[Hex], goal: Goal) -> bool:
    if (away := hexes.distance(path[-1], goal.at)) <= goal.reach:
        return True
    if not goal.in_passing or away >= len(path) + goal.reach:
        return False
    return any(hexes.distance(at, goal.at) <= goal.reach for at in path)


@lru_cache(maxsize=4096)
def _lateness(at: Hex, facing: int, target: Hex, reach: int, speed: float) -> float:
    """A guess at the turns that it would take to get there."""
    away = hexes.distance(at, target)
    turning = hexes.off_course(at, facing, target) if away else 0
    return max(0, away - reach) / speed + _A_TURN_OF_THE_HELM * turning


def _fire(view: FleetState, ship: Vessel, at: Hex, facing: int, targets: Targets) -> float:
    """A freighter only takes fire, so for one it is negative."""
    if ship.is_freighter:
        near = (place for place, _ in targets.values() if hexes.distance(at, place) <= _DANGER)
        return -2.0 * sum(view.terrain.lets_fire(place, at, _DANGER) for place in near)
    places = {number: place for number, (place, _) in targets.items()}
    shots = aims(at, facing, ship.dice[1], ship.rank, places, terrain=view.terrain)
    return sum(
        targets[aim.target][1] * mean_damage(aim.die, view.ships[aim.target].dice[1], aim.bonus)
        for aim in shots
    )


@cache
def _likely_steps(dice: tuple[int, ...], slowness: int) -> tuple[int, ...]:
    """After a poor roll, a middling one and a good one."""
    every = sorted(roll // slowness for die in dice for roll in range(1, die + 1))
    return tuple(every[sixths * len(every) // 6] for sixths in (1, 3, 5))


def _steps_of(helm: Helm, steps: Sequence[int]) -> Sequence[int]:
    return (1,) if helm == "drift" else steps
