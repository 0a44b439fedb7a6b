"""Pictures of a fleet battle: one turn, an order's prospects, and the replay."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

from PIL import Image

from starduel_cogs.games.fleet.courses import course_of
from starduel_cogs.games.fleet.margins import Margins
from starduel_cogs.games.fleet.starmap import Place, Starmap, objective_bounds
from starduel_cogs.kit import palette
from starduel_cogs.kit.animation import Frame, gif
from starduel_cogs.kit.billing import Billing
from starduel_cogs.kit.pictures import drawn_once
from starduel_rules.core.language import tr, tr_as, translatable_as
from starduel_rules.fleet import FleetOrder, FleetState, prospects
from starduel_rules.fleet.events import Collided, Event, Exploded, Left, Moved, Scored, Shot, Towed
from starduel_rules.fleet.hexes import Hex

Turn = tuple[Sequence[Event], FleetState]

_TWEENS = (0.25, 0.5, 0.75)
_FATES = {
    # Translators: A ship's label on the map has room for one short word.
    "escaped": translatable_as("ship's label", "escaped"),
    # Translators: It has surrendered.
    "surrendered": translatable_as("ship's label", "yields"),
}
_FREIGHTERS_FATES = {
    # Translators: It has passed the gate.
    "through": translatable_as("ship's label", "through"),
    "wrecked": translatable_as("ship's label", "wrecked"),
}


@drawn_once
def turn_map(
    events: Sequence[Event], view: FleetState, title: str, sides: Sequence[Billing] = ()
) -> bytes:
    starmap = Starmap(_action(events, view), view.terrain, Margins(view, sides))
    return palette.png(_draw_turn(starmap, events, view, title))


@drawn_once
def prospects_map(
    view: FleetState, number: int | None, order: FleetOrder, sides: Sequence[Billing] = ()
) -> bytes:
    """Every ordered ship's likely course, and all the places where ship `number` may end up."""
    courses = {each: course_of(view, each, order) for each in order.ships}
    berths = {} if number is None else prospects.destinations(view, number, order)
    # Where several ships may meet the same asteroids, the worst risk is the one shown.
    by_risk = sorted(courses.values(), key=lambda course: course.risk)
    risks = {each.to_asteroids[-1]: each.risk for each in by_risk if each.risk}
    ends = [*(at for at, _ in berths), *(each.likely.path[-1] for each in by_risk), *risks]
    margins = Margins(view, sides, warns=bool(risks))
    starmap = Starmap([*_action((), view), *ends], view.terrain, margins)
    starmap.zones(view.theatre)
    title = tr_as("map", "Likely courses")
    if number is not None:
        title = tr_as("map", "Where {ship} may end up", ship=view.ships[number].marker)
        for (at, facing), chance in sorted(berths.items(), key=lambda berth: berth[1]):
            starmap.berth(at, facing, chance, view.ships[number].side)
    figures = starmap.figures(view, _places((), view), _notes((), view))
    for each, course in courses.items():
        starmap.course(figures[each], course)
    starmap.ships(figures.values())
    starmap.derelicts(view.theatre, figures.values())
    for each, course in courses.items():
        starmap.arrowhead(figures[each], course.likely)
    for at, risk in risks.items():
        starmap.warning(at, risk, figures.values())
    starmap.label(list(figures.values()))
    return palette.png(starmap.picture(view, title))


@drawn_once
def replay(turns: Sequence[Turn], sides: Sequence[Billing] = ()) -> bytes:
    """An animated GIF. The first turn is the deployment."""
    start, action = turns[0][1], (at for turn in turns for at in _action(*turn))
    empty = Starmap(action, start.terrain, Margins(start, sides), scale=0.75)

    def frame(milliseconds: int, draw: Callable[..., Image.Image], *what: object) -> Frame:
        return Frame(lambda: draw(empty.copy(), *what), milliseconds)

    frames = [frame(900, _draw_turn, *turns[0], tr("Deployment"))]
    for number, ((_, before), (events, after)) in enumerate(pairwise(turns), 1):
        title = tr("Turn {turn}", turn=number)
        frames += [frame(110, _draw_between, before, after, share, title) for share in _TWEENS]
        # The beacon jumps a frame late, so that ships are seen in the ring that they scored in.
        held = after.theatre.but(
            beacon=before.theatre.beacon, next_beacon=before.theatre.next_beacon
        )
        frames.append(frame(1100, _draw_turn, events, after.but(theatre=held), title))
    frames[-1] = frames[-1]._replace(milliseconds=3500)
    stills = frames[:: len(_TWEENS) + 1]
    return gif(frames, typical=[stills[0], stills[(len(stills) - 1) // 2], stills[-1]])


def _places(events: Sequence[Event], view: FleetState) -> dict[int, Hex]:
    """Of ships on the map, and those that left it this turn."""
    active = {getattr(event, "ship", None) for event in events if event.kind != "left"}
    return {n: ship.at for n, ship in enumerate(view.ships) if ship.on_map or n in active}


def _action(events: Sequence[Event], view: FleetState) -> Iterator[Place]:
    yield from _places(events, view).values()
    yield from (event.path[0] for event in events if isinstance(event, Moved))
    yield from objective_bounds(view.theatre)


def _notes(events: Sequence[Event], view: FleetState) -> dict[int, str]:
    """What befell each ship. Its fate matters more than the hull that it lost."""
    lost: Counter[int] = Counter()
    for event in events:
        if isinstance(event, Shot | Collided):
            victim = event.target if isinstance(event, Shot) else event.ship
            lost[victim] += min(event.damage, event.hull_before)
    notes = {number: f"-{hull}" for number, hull in lost.items() if hull}
    for number in {each.ship for each in events if isinstance(each, Towed) and not each.taken}:
        # Translators: It drops the derelict that it towed.
        drops = tr_as("ship's label", "drops")
        notes[number] = f"{notes.get(number, '')} {drops}".strip()
    for number, ship in enumerate(view.ships):
        if ship.status in _FATES:
            notes[number] = tr_as("ship's label", _FATES[ship.status])
    for event in events:
        if isinstance(event, Left) and event.how in _FREIGHTERS_FATES:
            notes[event.ship] = tr_as("ship's label", _FREIGHTERS_FATES[event.how])
    return notes


def _draw_turn(
    starmap: Starmap, events: Sequence[Event], view: FleetState, title: str
) -> Image.Image:
    figures = starmap.figures(view, _places(events, view), _notes(events, view))
    starmap.zones(view.theatre)
    collided = {event.ship for event in events if isinstance(event, Collided)}
    for move in (event for event in events if isinstance(event, Moved)):
        starmap.track(move.path, view.ships[move.ship].side)
        if move.ship in collided:
            for at in view.terrain.asteroids.intersection(move.path[1:]):
                starmap.collision(at)
    for wreck in (event for event in events if isinstance(event, Exploded)):
        starmap.blast(wreck.at, view.ships[wreck.ship].rank)
    shots = [event for event in events if isinstance(event, Shot) and event.weapon != "blast"]
    for shot in sorted(shots, key=lambda shot: shot.damage):
        # Between where the two ended up: a line from an empty hex names nobody.
        firer, target = figures[shot.ship], figures[shot.target]
        starmap.shot(firer, target, shot.damage, torpedo=shot.weapon == "torpedo")
    for shot in (shot for shot in shots if shot.damage):
        starmap.hit(figures[shot.ship], figures[shot.target], shot.damage)
    starmap.ships(figures.values())
    starmap.derelicts(view.theatre, figures.values())
    starmap.label(list(figures.values()))
    scorer = next((event.side for event in events if isinstance(event, Scored)), None)
    return starmap.picture(view, title, scorer)


def _draw_between(
    starmap: Starmap, before: FleetState, after: FleetState, share: float, title: str
) -> Image.Image:
    places = {}
    for number, (x, y) in _places((), before).items():
        to_x, to_y = after.ships[number].at
        places[number] = x + (to_x - x) * share, y + (to_y - y) * share
    figures = list(starmap.figures(before, places, _notes((), before)).values())
    starmap.zones(before.theatre)
    starmap.ships(figures)
    starmap.derelicts(before.theatre, figures)
    starmap.label(figures)
    return starmap.picture(before, title)
