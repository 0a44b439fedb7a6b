import io
from dataclasses import replace

import pytest
from hypothesis import given, settings
from PIL import Image, ImageChops

from benchmarks.pictures import ENDURING, EVERYTHING, STOCK, played
from starduel_cogs.games.duel import hull
from starduel_cogs.games.duel.course import Course
from starduel_cogs.games.duel.pictures import course, face_off, portrait
from starduel_cogs.kit.palette import BACKGROUND, SIDE_COLOURS
from starduel_rules.core import endings
from starduel_rules.duel import tables
from starduel_rules.referee.desk import Asker
from tests import strategies
from tests.pixels import pixels_of
from tests.ships import ALWAYS_ESCAPES, KILLS_AT_ONCE, ship

CAPTIONS = 90
"""The pixels at the foot of a portrait, whose words would differ even if the ship did not."""


def opened(picture):
    image = Image.open(io.BytesIO(picture.data))
    assert (image.format, image.width) == ("PNG", 800)
    assert 0 < len(picture.alt_text) <= 1024
    return image


def on_a_phone(design):
    image = opened(portrait(design))
    return image.crop((0, 0, image.width, image.height - CAPTIONS)).reduce(2)


def least_difference(designs):
    """How many pixels plainly differ between the two that look most alike."""
    images = [on_a_phone(design) for design in designs]
    return min(
        sum(ImageChops.difference(image, other).convert("L").histogram()[16:])
        for n, image in enumerate(images)
        for other in images[:n]
    )


def halves(image):
    return [image.crop((left, 70, left + 400, image.height)) for left in (0, 400)]


def declaring(log, choices):
    """`choices` is by step and seat."""

    def changed(step, event):
        choice = event.kind == "declared" and choices.get((step, event.ship))
        return event.but(choice=choice) if choice else event

    return [replace(e, events=tuple(changed(e.number, v) for v in e.events)) for e in log]


async def last_battle(world):
    asker = Asker(world.alice.id, "alice", world.channel.id, world.server.id)
    return await world.env.bot.referee.spectating.log(asker, 1)


@pytest.mark.slow
def test_no_two_stock_ships_look_alike():
    assert least_difference(STOCK) > 1000


@pytest.mark.parametrize(
    ("field", "values"),
    [
        ("tech", tables.TECHS.names),
        ("box", tables.BOXES.names),
        ("warp", tables.WARPS.names),
        ("explosion", [1, 100, 10_000]),
        ("defenses", tables.DEFENSES.names),
        ("weapons", ["", "9 PH-10", "9 CUT", "9 PPT", "9 DRN", "9 TIB"]),
        ("weapons", ["1 PPT", "10 PPT", "100 PPT", "1000 PPT"]),
    ],
)
def test_each_part_of_a_design_shows(field, values):
    assert least_difference(ship(**{field: value}) for value in values) > 150


def test_a_ships_look_owes_nothing_to_its_name_or_to_the_order_of_its_weapons():
    assert on_a_phone(ship("Aster", weapons="4 CUT, 4 PPT")) == on_a_phone(
        ship("Бриг", weapons="4 PPT, 4 CUT")
    )


def test_every_weapon_is_in_one_family():
    grouped = [code for codes in hull.FAMILIES.values() for code in codes]
    assert sorted(grouped) == sorted(tables.WEAPONS.names)


@settings(max_examples=20)
@given(strategies.ships)
@pytest.mark.slow
def test_any_ship_has_a_portrait(design):
    assert design.warp in portrait(design).alt_text
    assert pixels_of(BACKGROUND, on_a_phone(design)) < 0.95 * 400 * 240


@pytest.mark.parametrize("design", [EVERYTHING, ship(weapons="", explosion=1)])
def test_the_extremes_fit_their_frame(design):
    image = opened(portrait(design))
    # Stars are dimmer than this.
    left, top, right, bottom = image.convert("L").point(lambda v: v > 180).getbbox()
    assert min(left, top, image.width - right, image.height - bottom) > 0
    assert ("Weapons: none" in portrait(design).alt_text) == (not design.weapons)


def test_a_face_off_has_each_side_in_its_colour_and_the_tougher_ship_larger():
    def paint(second):
        image = opened(face_off(played([ship()], [second])[0]))
        return [[pixels_of(colour, half) for colour in SIDE_COLOURS] for half in halves(image)]

    (blue, stray_orange), (stray_blue, orange) = paint(ship())
    assert min(blue, orange) > 100
    assert stray_orange == stray_blue == 0
    assert paint(ship(explosion=500))[1][1] < orange / 2


@pytest.mark.parametrize("size", range(2, 7))
def test_squadrons(size):
    battle, log = played(STOCK[:size], STOCK[-size:])
    for picture in (face_off(battle), course(battle, log)):
        assert opened(picture).height <= 880
        assert f"A{size}" in picture.alt_text
        assert f"B{size}" in picture.alt_text


def test_a_battle_of_one_turn():
    picture = course(*played([ship(**KILLS_AT_ONCE)], [ship(weapons="")]))
    assert "over 1 turn. A goes from 100% to 100%: holds the field" in picture.alt_text
    assert "B goes from 100% to 0%: wrecked" in picture.alt_text
    survivor, wreck = (half.crop((0, 0, 400, 170)) for half in halves(opened(picture)))
    assert pixels_of(SIDE_COLOURS[0], survivor) > 0
    assert pixels_of(SIDE_COLOURS[1], wreck) == 0


def test_the_longest_battle_with_a_gambit_on_every_turn_still_has_a_short_alt_text():
    battle, log = played([ENDURING] * 6, [ENDURING] * 6, turns=200)
    choices = {(n, s): ("overload", "evade")[s % 2] for n in range(201) for s in range(12)}
    picture = course(battle, declaring(log, choices))
    assert opened(picture).height <= 880
    assert "over 200 turns" in picture.alt_text
    assert "B declared Evade on 200 turns" in picture.alt_text


def test_damage_carried_in_starts_the_line_lower_and_fleeing_adds_no_turn():
    battle, log = played([ship(**ALWAYS_ESCAPES)], [ship()], flees={0: 2}, damage=(4000, 0))
    assert "over 2 turns. A goes from 60% to 60%: fled" in course(battle, log).alt_text


def test_the_hardest_hit_is_marked_on_the_side_that_took_it():
    battle, log = played([ship()], [ship(weapons="20 PPT")], turns=9)
    volleys = [(v.damage, e.view.turn) for e in log for v in e.events if v.kind == "volley"]
    hit = Course.of(battle, log).hardest
    assert (hit.damage, hit.firer, hit.struck) == (max(volleys)[0], "B", 0)
    assert (hit.damage, hit.turn) in volleys


def test_unarmed_ships_have_no_hardest_hit():
    picture = course(*played([ship(weapons="")], [ship(weapons="")]))
    assert "stalemate" in picture.alt_text
    assert "hardest" not in picture.alt_text


def test_gambits_show_on_the_turn_of_their_declaring_and_only_if_there_were_any():
    battle, log = played([ship()], [ship()], turns=5)
    plain = course(battle, log)
    marked = course(battle, declaring(log, {(1, 0): "overload", (5, 1): "evade"}))
    assert "declared" not in plain.alt_text
    assert "A declared Overload on turn 1. B declared Evade on turn 5." in marked.alt_text
    assert opened(marked).height > opened(plain).height


@pytest.mark.parametrize(
    ("outcome", "first", "second"),
    [
        (endings.VOIDED, "no result", "no result"),
        (endings.ABANDONED, "no result", "no result"),
        (endings.CALLED_OFF, "no result", "no result"),
        (endings.RULED_A_DRAW, "draw", "draw"),
        (endings.lost_by(0, "forfeited"), "forfeited", "holds the field"),
        (endings.lost_by(1, "ruled"), "wins by ruling", "loses by ruling"),
    ],
)
def test_endings_from_outside_the_rules(outcome, first, second):
    battle, log = played([ship()], [ship()], turns=5)
    sentences = course(replace(battle, outcome=outcome), log).alt_text.split(". ")
    assert [each.partition(": ")[2] for each in sentences[1:3]] == [first, second]


async def test_a_real_duel_that_ends_in_resignation(world):
    await world.turn(await world.duel())
    battle, _ = await last_battle(world)
    assert "A: 5X Mega, Defensive Value 10,000" in face_off(battle).alt_text
    await world.press(world.bob, await world.say(world.bob, "battle resign"), "Resign")
    picture = course(*await last_battle(world))
    assert opened(picture).height <= 800
    assert picture.name == "battle-1.png"
    assert "over 2 turns. A goes from 100% to 99%: holds the field" in picture.alt_text
    assert "B goes from 100% to 99%: resigned" in picture.alt_text
