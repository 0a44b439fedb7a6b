"""Takes the place of tests/conftest.py while `benchmarks.mutants` runs the tests."""

import gc
from functools import cache
from pathlib import Path

from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from threadpoolctl import threadpool_limits

import starduel_rules

assert Path(starduel_rules.__file__).parent.parent.name == "mutants", "These are the real rules."

# One failure is enough, so nothing is shrunk.
settings.register_profile(
    "mutants",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=5,
    phases=[Phase.explicit, Phase.generate],
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("mutants")
threadpool_limits(1)

# These play dozens or hundreds of battles, and every survivor would have to wait for them.
LONG = {
    "test_a_maneuver_at_0_hull_works_as_often_as_it_is_said_to",
    "test_a_ship_at_0_hull_gets_away_as_often_as_it_is_said_to",
    "test_an_early_loss_is_not_the_end",
    "test_any_odds_add_up_and_mirror",
    "test_best_play_is_within_its_stated_error_from_any_position",
    "test_each_level_beats_the_one_below",
    "test_every_pairing_in_a_tier_is_fair_brisk_and_under_the_usual_cap",
    "test_no_design_that_repairs_everything_is_a_bargain",
    "test_no_ship_is_lost_or_doubled_every_retreat_has_a_place_and_order_changes_nothing",
    "test_random_battles_keep_their_invariants_and_replay",
    "test_random_battles_under_every_option_keep_their_invariants_and_replay",
    "test_ready_made_orders_still_strike_but_seldom_out_of_reach",
    "test_the_admiral_beats_random_orders",
    "test_the_places_shown_for_a_ship_are_those_that_it_reaches",
    "test_under_a_released_version_the_computer_plays_as_it_did",
}


def pytest_collection_modifyitems(items):
    items[:] = [item for item in items if _is_quick_and_pure(item)]


def pytest_collection_finish():
    _warm_up()
    gc.freeze()


@cache
def _warm_up():
    """Hypothesis reads every module for constants on its first draw. Forks inherit the result."""
    given(st.text(), st.integers())(lambda text, number: None)()


def _is_quick_and_pure(item):
    runs_the_bot = {"starduel", "world"} & set(item.fixturenames)
    return not (runs_the_bot or item.get_closest_marker("slow") or item.originalname in LONG)
