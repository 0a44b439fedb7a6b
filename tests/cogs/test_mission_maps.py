import io
import math
from functools import cache
from itertools import combinations

import pytest
from PIL import Image, ImageChops

from starduel_cogs.games.fleet import symbols
from starduel_cogs.games.fleet.courses import course_of
from starduel_cogs.games.fleet.geometry import Box
from starduel_cogs.games.fleet.labels import Labeller
from starduel_cogs.games.fleet.margins import WIDTH, Margins
from starduel_cogs.games.fleet.pictures import prospects_map, replay, turn_map
from starduel_cogs.games.fleet.starmap import Starmap
from starduel_rules.fleet import FLEET, FleetOptions, FleetOrder, hexes, prospects
from starduel_rules.fleet.events import Collided, Left, Moved, Scored, Towed
from starduel_rules.fleet.missions import MISSIONS
from starduel_rules.fleet.missions.beacon import BEACON_REACH
from starduel_rules.fleet.simulation import PLAYERS, simulate
from starduel_rules.fleet.state import HELMS, Derelict, ShipOrder, Theatre
from tests.pixels import pixels_of

WITH_OBJECTIVES = [name for name in MISSIONS if name != "melee"]


@cache
def battle(mission):
    players = [PLAYERS["commander"], PLAYERS["random"]]
    steps = simulate(FLEET.stock()[:2], players, FleetOptions(mission=mission), "maps")
    return [(step.events, step.state) for step in steps]


def deployed(mission, **theatre):
    view = battle(mission)[0][1].but()
    return view.but(theatre=view.theatre.but(**theatre))


def everyone(view, helm):
    return FleetOrder(ships={number: ShipOrder(helm=helm) for number in view.fighting(0)})


def opened(data):
    return Image.open(io.BytesIO(data)).convert("RGB")


def drawn(view, *events):
    return opened(turn_map(events, view, "Turn"))


def field(picture, view):
    margins = Margins(view)
    return picture.crop((0, margins.top, WIDTH, picture.height - margins.bottom))


@pytest.mark.parametrize("mission", MISSIONS)
def test_every_turn_of_a_battle_has_a_map_of_its_own(mission):
    maps = [turn_map(*turn, "Turn") for turn in battle(mission)]
    assert len(set(maps)) == len(maps)
    assert {opened(each).width for each in maps} == {WIDTH}


@pytest.mark.parametrize("mission", MISSIONS)
def test_the_replay_is_small_and_shows_every_turn(mission):
    data = replay(battle(mission))
    assert len(data) < 2 * 2**20
    assert Image.open(io.BytesIO(data)).n_frames >= len(battle(mission))


def test_a_melee_has_no_caption_or_key():
    view = deployed("melee")
    assert Margins(view).bottom == 0
    assert pixels_of(symbols.OBJECTIVE, drawn(view)) == 0


@pytest.mark.parametrize(
    ("mission", "mark"), [("beacon", "beacon"), ("convoy", "gate"), ("salvage", "derelicts")]
)
@pytest.mark.parametrize("at", [(2, 0), (46, 0), (47, 15)])
def test_the_frame_holds_the_objective_however_far_off_the_ships_are(mission, mark, at):
    view = deployed(mission, **{mark: (Derelict(at=at),) if mark == "derelicts" else at})
    view = view.but(theatre=view.theatre.but(next_beacon=None, asteroids=()))
    for ship in view.ships:
        ship.at = 24, 8
    for picture in (drawn(view), opened(prospects_map(view, None, everyone(view, "ahead")))):
        inside = field(picture, view)
        assert pixels_of(symbols.OBJECTIVE, inside) > 100
        whole = inside.crop((2, 2, inside.width - 2, inside.height - 2))
        assert pixels_of(symbols.OBJECTIVE, whole) == pixels_of(symbols.OBJECTIVE, inside)


@pytest.mark.parametrize("next_beacon", [(23, 5), (25, 5)])
def test_the_next_rings_tag_keeps_off_that_of_the_ring_to_hold(next_beacon):
    def tag(next_beacon):
        view = deployed("beacon", beacon=(24, 8), next_beacon=next_beacon)
        starmap = Starmap([(2, 0), (46, 14)], view.terrain, Margins(view))
        starmap.zones(view.theatre)
        centre, east = starmap.point((24, 8)), starmap.point((26, 8))
        x, y = centre.real, centre.imag - (BEACON_REACH + 0.33) * abs(east - centre) + 4
        return starmap.picture(view, "Turn").crop((x - 20, y - 9, x + 20, y + 9))

    assert pixels_of(symbols.OBJECTIVE, tag(None)) > 20
    assert tag(next_beacon) == tag(None)


@pytest.mark.parametrize("mission", WITH_OBJECTIVES)
def test_each_score_looks_different_without_colour(mission):
    scores = [(0, 0), (1, 0), (0, 1), (2, 1)]
    greys = {drawn(deployed(mission, score=each)).convert("L").tobytes() for each in scores}
    assert len(greys) == len(scores)


def test_terrain_changes_its_hex_and_nothing_else():
    clear = deployed("beacon", asteroids=(), nebulae=())
    pictures = [
        drawn(clear.but(theatre=clear.theatre.but(**{kind: ((24, 10),)})))
        for kind in ("asteroids", "nebulae")
    ]
    assert pictures[0] != pictures[1]
    for picture in pictures:
        left, top, right, low = ImageChops.difference(drawn(clear), picture).getbbox()
        assert 20 < max(right - left, low - top) < 80


def test_a_label_counts_what_its_ship_tows():
    tows = [(Derelict(at=(24, 4), towed_by=0),) * count for count in range(3)]
    assert len({drawn(deployed("salvage", derelicts=each)).tobytes() for each in tows}) == 3


@pytest.mark.parametrize(
    ("mission", "event"),
    [
        ("beacon", Scored(side=1)),
        ("beacon", Collided(ship=0, damage=2, hull_before=5)),
        ("salvage", Towed(ship=0, taken=False)),
    ],
)
def test_a_missions_event_shows(mission, event):
    assert drawn(deployed(mission), event) != drawn(deployed(mission))


@pytest.mark.parametrize(("status", "how"), [("escaped", "through"), ("destroyed", "wrecked")])
def test_a_freighter_says_how_it_left(status, how):
    view = deployed("convoy")
    number, ship = len(view.ships) - 1, view.ships[-1]
    ship.status = status
    move = Moved(ship=number, how="drift", roll=None, path=(ship.at,), facing=0)
    assert drawn(view, move, Left(ship=number, how=how)) != drawn(view, move)


@pytest.mark.parametrize("mission", MISSIONS)
def test_at_deployment_no_label_covers_a_ship_or_another_label(mission):
    view = deployed(mission)
    places = {number: ship.at for number, ship in enumerate(view.ships)}
    canvas = Starmap(places.values(), view.terrain, Margins(view))
    figures = list(canvas.figures(view, places, {}).values())
    boxes = Labeller(Box(0, 0, WIDTH, WIDTH)).place(figures)
    for left, top, right, low in boxes:
        for figure in figures:
            x, y = figure.centre.real, figure.centre.imag
            nearest = min(max(x, left), right), min(max(y, top), low)
            assert math.dist(nearest, (x, y)) > 0.7 * figure.size
    for one, other in combinations(boxes, 2):
        across = min(one[2], other[2]) - max(one[0], other[0])
        assert min(across, min(one[3], other[3]) - max(one[1], other[1])) < 4


@pytest.mark.parametrize("helm", HELMS)
def test_a_likely_course_leads_from_the_ship_to_a_place_where_it_may_end(helm):
    for _, view in battle("convoy")[:-1]:
        order = everyone(view, helm)
        for number in order.ships:
            path, facing, _ = course_of(view, number, order).likely
            assert path[0] == view.ships[number].at
            assert (path[-1], facing) in prospects.destinations(view, number, order)


@pytest.mark.slow
def test_every_ships_helm_shows_whichever_ship_is_chosen():
    view = deployed("convoy")
    ahead = everyone(view, "ahead")
    orders = [ahead.but(ships=ahead.ships | {n: ShipOrder(helm="turn_left")}) for n in ahead.ships]
    maps = [prospects_map(view, n, order) for order in (ahead, *orders) for n in (None, 0)]
    assert len(set(maps)) == len(maps)


def test_only_a_course_that_may_cross_asteroids_is_warned_of():
    view = deployed("beacon")
    ship, order = view.ships[0], FleetOrder(ships={0: ShipOrder()})
    near = hexes.neighbour(ship.at, ship.facing)
    far = hexes.neighbour(near, ship.facing)
    behind = hexes.neighbour(ship.at, ship.facing + 3)
    for rock in (far, behind, ship.at):
        rocky = view.but(theatre=Theatre(asteroids=(rock,)))
        course = course_of(rocky, 0, order)
        warned = pixels_of(symbols.DANGER, opened(prospects_map(rocky, None, order))) > 0
        assert warned == (0 < course.risk < 1) == (rock == far)
        assert course.to_asteroids == ((ship.at, near, far) if rock == far else ())
