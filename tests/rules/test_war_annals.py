"""What a war's dispatches and its chronicle say of it."""

import pytest

from starduel_rules.war import annals
from starduel_rules.war.names import ship_names, world_names
from tests.star_map import CORE, depart, fought, war_of


@pytest.mark.parametrize(
    ("leads", "turning_point"),
    [((0, 1, 2, 3), 1), ((0, 1, -1, 2), 3), ((0, -1, 1, 0), 4), ((0, -2, 1, 1), 2)],
)
def test_the_turning_point_is_the_round_in_which_the_winner_went_ahead_for_good(
    leads, turning_point
):
    wars = [war_of().but(round=n, scores=(1, 5 + lead, 5)) for n, lead in enumerate(leads, 1)]
    assert annals.turning_point([*map(fought, wars)], 1).before.round == turning_point


@pytest.mark.parametrize(
    ("rating", "points", "upset"),
    [(200, 1, True), (200, 2, False), (200, 3, False), (110, 1, False)],
)
def test_only_a_win_by_the_much_weaker_side_is_against_the_odds(rating, points, upset):
    chapter = fought(war_of(p0={"rating": rating}), points, p0=CORE, p3=CORE)
    assert annals.was_against_the_odds(chapter, chapter.front.clashes[0]) is upset


def test_battles_at_one_world_are_numbered():
    battle, lull = fought(war_of(), p0=CORE, p3=CORE), fought(war_of())
    titles = [annals.title([battle, lull, battle, battle], n, CORE, "") for n in (1, 3, 4)]
    name = world_names("")[CORE]
    assert titles == [f"The {nth}Battle of {name}" for nth in ("", "Second ", "Third ")]
    stakes = annals.stakes_of(battle.before, battle.front.clashes[0], [battle, lull], "")
    assert annals.title_of(stakes) == titles[1]


@pytest.mark.parametrize(("holder", "number", "worth"), [(1, 1, 3), (None, 8, 6)])
def test_a_battles_stakes_say_who_defends_and_what_the_world_is_worth(holder, number, worth):
    war = war_of({CORE: holder}).but(round=number)
    stakes = annals.stakes(war, depart(war, p0=CORE, p3=CORE).clashes[0], "")
    assert f"worth {worth} this round" in stakes
    assert ("Amber Host defends" in stakes, "defends" in stakes) == (holder == 1,) * 2


@pytest.mark.parametrize(("names", "needed"), [(world_names, 25), (ship_names, 18)])
def test_the_largest_war_has_a_different_name_for_everything(names, needed):
    assert len(set(names("a"))) == len(names("a")) >= needed
    assert names("a") != names("b")
