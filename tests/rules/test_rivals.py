"""Habits, the rivals who have them, and the one who reads its opponent."""

import json
from statistics import fmean

import pytest

from benchmarks.rivals import knowing, points
from starduel_rules.duel.habits import HABITS, Sight
from starduel_rules.duel.reader import Sighting, Situation, expectation
from starduel_rules.duel.turn import line_up
from starduel_rules.rivals import RIVALS, open_to

LEVEL = Sight(turn=1, batteries=3, share_left=1, foes_share_left=1, foes_last_order=None)


@pytest.mark.parametrize(
    ("habit", "changes", "order"),
    [
        ("eager", {}, "overload"),
        ("eager", {"batteries": 0}, "fight"),
        ("clockwork", {"turn": 2}, "fight"),
        ("clockwork", {"turn": 6}, "overload"),
        ("weaver", {}, "evade"),
        ("weaver", {"turn": 2}, "overload"),
        ("cornered", {"share_left": 0.5, "foes_share_left": 0.1}, "fight"),
        ("cornered", {"share_left": 0.49}, "overload"),
        ("hunter", {"foes_share_left": 0.5, "share_left": 0.1}, "fight"),
        ("hunter", {"foes_share_left": 0.49}, "overload"),
        ("flincher", {}, "fight"),
        ("flincher", {"share_left": 0.99}, "evade"),
        ("mimic", {"foes_last_order": "evade"}, "evade"),
        ("mimic", {"foes_last_order": "flee"}, "fight"),
        ("avenger", {"foes_last_order": "evade"}, "overload"),
        ("avenger", {"foes_last_order": "fight"}, "fight"),
        ("contrary", {}, "fight"),
        ("contrary", {"foes_last_order": "fight"}, "overload"),
        ("contrary", {"foes_last_order": "overload"}, "evade"),
    ],
)
def test_a_habit_does_what_its_words_say(habit, changes, order):
    assert HABITS[habit].order(LEVEL._replace(**changes)) == order


@pytest.mark.parametrize(
    "rival", [each for each in RIVALS.values() if each.habit], ids=lambda r: r.key
)
def test_knowing_a_rivals_habit_pays(rival):
    own, theirs, habit = rival.match()
    opening = line_up([(0, own), (1, theirs)], rival.options)
    assert own.figures() == theirs.figures()
    assert fmean(points(opening, [knowing(habit), habit.order], 120)) > 2.6


def test_beating_one_opens_the_next():
    assert [each.key for each in open_to([])] == ["rush"]
    assert [each.key for each in open_to(["rush", "gone"])] == ["rush", "tock"]
    assert open_to(RIVALS) == list(RIVALS.values())


def test_the_reader_is_only_as_sure_as_its_evidence():
    ahead, behind = (Situation("", is_ahead, "", "", "", "") for is_ahead in ("True", "False"))
    seen = [Sighting(ahead, "overload"), Sighting(behind, "evade")]
    sureness = [expectation(seen * times, behind)["evade"] for times in (0, 1, 4, 16)]
    assert sureness == sorted(sureness)
    assert (sureness[0], sureness[1] < 0.6, sureness[-1] > 0.9) == (
        pytest.approx(1 / 3),
        True,
        True,
    )


@pytest.mark.parametrize(("foe", "least"), [("cadet", 2.6), ("commander", 2.6), ("admiral", 1.75)])
@pytest.mark.slow
def test_the_reader_learns_through_a_run_of_duels(starduel, foe, least):
    run = "simulate", "Harrier", "Harrier", "--gambits", "--battles", 200, "--seed", "x", "--json"
    assert json.loads(starduel(*run, "--a", "reader", "--b", foe).out)["a_points"] > least
