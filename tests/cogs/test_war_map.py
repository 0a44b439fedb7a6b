import io
from functools import cache
from itertools import combinations

import pytest
from PIL import Image, ImageChops

from starduel_cogs.campaigns.war_map.heraldry import COLOURS, SPACE, emblem
from starduel_cogs.campaigns.war_map.layout import SIDE, Traffic, layout_of
from starduel_cogs.campaigns.war_map.margins import Caption
from starduel_cogs.campaigns.war_map.pictures import history, war_map
from starduel_cogs.kit.canvas import Canvas
from starduel_rules.games import DUEL, FLEET
from starduel_rules.war import pacts
from starduel_rules.war.galaxy import CORE, FEWEST_FACTIONS, MOST_FACTIONS, galaxy_of, home_of
from starduel_rules.war.names import Atlas
from starduel_rules.war.simulation import player, simulate
from tests.legible import shows
from tests.pixels import pixels_of

SEAL = "seal"
SIZES = range(FEWEST_FACTIONS, MOST_FACTIONS + 1)


@cache
def fought(factions, rules=DUEL, rounds=4):
    return simulate(rules, [player("admiral", rules)] * factions, "seed", rounds)


def caption(factions):
    return Caption("Long War", [["Zoë Müller"]] * factions)


def drawn(war, seal=SEAL, reader=None, **options):
    words = caption(len(war.factions))._replace(reader=reader)
    return Image.open(io.BytesIO(war_map(war, Atlas(seal=seal), words, **options)))


def around(image, factions, world, reach=60):
    at = layout_of(factions).sites[world].at
    return image.crop((at.real - reach, at.imag - reach, at.real + reach, at.imag + reach))


def plainly_differ(one, other):
    """On a phone, and without colour."""
    difference = ImageChops.difference(one.reduce(2).convert("L"), other.reduce(2).convert("L"))
    return sum(difference.histogram()[32:]) >= 8


def with_piece(war, number, **changes):
    pieces = [piece.but(**changes) if n == number else piece for n, piece in enumerate(war.pieces)]
    return war.but(pieces=tuple(pieces))


@pytest.mark.slow
@pytest.mark.parametrize(("rules", "factions"), [*((DUEL, n) for n in SIZES), (FLEET, 2)])
def test_each_stage_of_a_round_has_its_own_nearly_square_picture(rules, factions):
    chapter = fought(factions, rules)[-1]
    plan = {n: chapter.moves[n] for n in chapter.before.active(0)}
    images = [
        drawn(chapter.before),
        drawn(chapter.before, reader=0, plan=plan),
        drawn(chapter.before, chapter=chapter.but(results={}, after=None)),
        drawn(chapter.after, chapter=chapter),
        drawn(chapter.after),
    ]
    assert all(each.format == "PNG" and 1 <= each.height / each.width < 1.3 for each in images)
    assert all(plainly_differ(*pair) for pair in combinations(images, 2))


def test_no_two_emblems_look_alike():
    def alone(faction):
        canvas = Canvas(40, 40, SPACE)
        emblem(canvas, faction, 20 + 20j, 11, "#ffffff")
        return canvas.finished()

    assert all(plainly_differ(*pair) for pair in combinations(map(alone, range(MOST_FACTIONS)), 2))


@pytest.mark.parametrize("change", [{"damage": (9,)}, {"rounds_out": 1}, {"at": CORE}])
def test_a_piece_shows_its_state(change):
    war = with_piece(fought(6)[0].before, 0, hulls=(10,))
    assert plainly_differ(drawn(war), drawn(with_piece(war, 0, **change)))


def test_pieces_stand_where_they_arrived_while_the_round_is_fought():
    chapter = fought(2)[0].but(results={}, after=None, moves={})
    front = chapter.front.but(arrivals={0: CORE}, clashes=())
    image = drawn(chapter.before, chapter=chapter.but(front=front))
    assert pixels_of(COLOURS[0], around(image, 2, CORE, 100)) > 200
    assert pixels_of(COLOURS[0], around(drawn(chapter.before), 2, CORE, 100)) == 0


def test_a_world_that_changed_hands_stands_out():
    war = fought(6)[0].before
    after = war.but(holders=(0, *war.holders[1:]))
    front = fought(6)[0].front.but(clashes=())
    quiet = fought(6)[0].but(moves={}, front=front, after=after)
    marked, plain = drawn(after, chapter=quiet), drawn(after)
    assert plainly_differ(around(marked, 6, CORE), around(plain, 6, CORE))
    assert not plainly_differ(around(marked, 6, home_of(1)), around(plain, 6, home_of(1)))


def test_a_plan_marks_all_of_its_own_factions_pieces_and_no_others():
    war = fought(6)[0].before
    number = war.active(1)[0]
    marked, plain = drawn(war, reader=1, plan={number: war.pieces[number].at}), drawn(war)
    assert plainly_differ(around(marked, 6, home_of(1)), around(plain, 6, home_of(1)))
    assert not plainly_differ(around(marked, 6, home_of(4)), around(plain, 6, home_of(4)))


def test_a_pact_marks_both_homes_and_a_betrayal_its_own_strip():
    war = fought(4)[1].before.but(most_allied_in_battle=6, scores=(0,) * 4)
    allied = pacts.sign(war, 0, 1)
    images = drawn(war), drawn(allied), drawn(pacts.betray(allied, [0]))
    marked = [
        plainly_differ(*(around(each, 4, home_of(f)) for each in images[:2])) for f in range(4)
    ]
    assert marked == [True, True, False, False]
    for one, other in combinations(images, 2):
        assert plainly_differ(*(each.crop((0, SIDE, SIDE, SIDE + 90)) for each in (one, other)))


def test_given_scores_change_only_the_scoreboard():
    war = fought(3)[1].before
    _, top, _, _ = ImageChops.difference(drawn(war), drawn(war, scores=[-2, 0, 140])).getbbox()
    assert top >= SIDE


def test_the_seal_names_the_worlds():
    war = fought(2)[0].before
    assert plainly_differ(drawn(war), drawn(war, "another"))


@pytest.mark.parametrize("factions", SIZES)
def test_every_piece_in_the_war_finds_its_own_room_at_the_core(factions):
    layout = layout_of(factions)
    assert len(layout.sites) == len(galaxy_of(factions).worlds)
    traffic = Traffic(layout)
    berths = [traffic.berth(layout.sites[CORE], 1) for _ in range(3 * factions)]
    assert min(abs(a - b) for a, b in combinations(berths, 2)) > 24 * layout.zoom


@pytest.mark.slow
def test_the_history_of_a_long_war_has_every_round_and_stays_small():
    data = history(fought(6, rounds=32), Atlas(seal=SEAL), caption(6))
    image = Image.open(io.BytesIO(data))
    assert (image.format, image.n_frames) == ("GIF", 1 + 32 + 1)
    assert len(data) < 3 * 2**20


def test_a_history_can_end_in_a_round_that_is_still_being_fought():
    data = history([fought(2)[0].but(results={}, after=None)], Atlas(seal=SEAL), caption(2))
    assert Image.open(io.BytesIO(data)).n_frames == 2


def test_a_history_names_the_war_and_its_players():
    data = history(fought(2)[:1], Atlas(seal=SEAL), caption(2))
    assert shows(data, "Long War", 28, 0.7)
    assert shows(data, "Zoë Müller", 24, 0.7)
