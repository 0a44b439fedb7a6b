"""What the short account of a crowded turn keeps."""

import pytest

from starduel_rules.fleet import narration
from starduel_rules.fleet.events import Attempted, Collided, Exploded, Left, Mended, Shot
from tests.rules.test_missions import HOME_GUARD, arranged, opening


def hit(ship, target, damage, hull_before):
    dice = {"attack_die": 12, "attack_roll": damage, "shield_die": 4, "shield_rolls": (1,)}
    extras = {"weapon": "phaser", "attack_bonus": 0, "shield_bonus": 0, "soaked": 0}
    return Shot(ship=ship, target=target, damage=damage, hull_before=hull_before, **dice, **extras)


def damage_control(ship):
    tried = Attempted(ship=ship, maneuver="damage_control", target=None, possible=True)
    return [tried, Mended(ship=ship, roll=None, hull=5)]


def test_hits_are_kept_before_damage_control_and_in_order():
    hits = [hit(0, 5, 7, 9), *(hit(ship, ship + 5, 3, 6) for ship in range(1, 5))]
    repairs = [event for ship in range(5) for event in damage_control(ship)]
    lines = narration.account([*hits, *repairs], opening(fleet=HOME_GUARD))
    assert lines[0] == "🎯 A1's phaser tears into B1 for 7."
    assert [line[0] for line in lines] == [*"🎯🎯🎯🎯🎯🔧🃏…🛡"]
    assert lines[-2] == "…and 4 more, in the full log."


@pytest.mark.parametrize(
    ("blow", "words"),
    [
        (hit(0, 5, 1, 1), "🔥 A1's phaser leaves B1 at 0 hull."),
        (Collided(ship=5, damage=2, hull_before=1), "🪨 B1 ploughs into asteroids, for 2."),
    ],
)
def test_the_blow_that_beats_a_side_is_kept_however_light_it_was(blow, words):
    gone = [1, 2, 3, 4, 6, 7, 8, 9]
    ships = {5: {"hull": 0}} | {number: {"status": "destroyed"} for number in gone}
    view = arranged(opening(fleet=HOME_GUARD, stabilize=True), ships)
    events = [blow, hit(6, 0, 8, 9), *(Exploded(ship=number, at=(10, 8)) for number in gone)]
    assert narration.account(events, view)[0] == words


def test_the_shot_that_wrecks_a_freighter_is_kept():
    view = arranged(opening("convoy", fleet=HOME_GUARD), {10: {"hull": 0, "status": "destroyed"}})
    flight = [Left(ship=number, how="escaped") for number in (1, 2, 3, 4, 6, 7, 8)]
    events = [hit(5, 10, 1, 1), Left(ship=10, how="wrecked"), hit(0, 5, 8, 9), *flight]
    lines = narration.account(events, view)
    assert lines[:2] == ["🔥 B1's phaser leaves F1 at 0 hull.", "☠️ F1 is wrecked."]


def test_a_line_that_is_told_once_takes_only_one_place():
    repairs = [event for ship in range(5) for event in damage_control(ship)]
    lines = narration.account([*[hit(0, 5, 3, 20)] * 4, *repairs], opening(fleet=HOME_GUARD))
    assert [line[0] for line in lines if line[0] != "🃏"] == [*"🎯🔧🔧🔧🔧🔧🛡"]
