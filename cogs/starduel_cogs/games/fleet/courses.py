"""A ship's many possible moves, boiled down to what one arrow and one warning can show."""

from typing import NamedTuple

from starduel_rules.fleet import FleetOrder, FleetState, prospects
from starduel_rules.fleet.helm import course
from starduel_rules.fleet.hexes import Hex


class Route(NamedTuple):
    path: tuple[Hex, ...]
    facing: int
    chance: float


class Course(NamedTuple):
    likely: Route
    to_asteroids: tuple[Hex, ...]
    """The way to the asteroids that it is likeliest to meet. Empty if it can meet none."""
    risk: float
    """The chance of meeting any."""


def course_of(view: FleetState, number: int, order: FleetOrder) -> Course:
    ship, helm = view.ships[number], order.ships[number].helm
    plotted = (course(ship.at, ship.facing, helm, steps) for steps in range(max(ship.dice) + 1))
    paths = {(path[-1], facing): path for path, facing in plotted}
    steered, drifted = [], []
    for (at, facing), chance in prospects.destinations(view, number, order).items():
        if (at, facing) in paths:
            steered.append(Route(paths[at, facing], facing, chance))
        else:
            drifted.append(Route((ship.at, at), facing, chance))
    # The arrow shows the order obeyed, or it would not change when the helm does.
    likely = _median(steered or drifted)
    risky = [each for each in steered + drifted if view.terrain.damage_along(each.path)]
    if not risky:
        return Course(likely, (), 0)
    path = _median(risky).path
    first = next(n for n, at in enumerate(path) if n and at in view.terrain.asteroids)
    return Course(likely, path[: first + 1], sum(each.chance for each in risky))


def _median(routes: list[Route]) -> Route:
    """By length. A die's faces are all as likely, so the commonest route would say little."""
    to_go = sum(each.chance for each in routes) / 2
    for route in sorted(routes, key=lambda each: len(each.path)):
        to_go -= route.chance
        if to_go < 0:
            break
    return route
