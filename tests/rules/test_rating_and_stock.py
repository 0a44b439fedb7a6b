import random
from itertools import combinations
from statistics import fmean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from starduel_rules.duel import odds, tables
from starduel_rules.duel.rating import PRICE, rating
from starduel_rules.duel.ruleset import USUAL_CAP_PERCENT
from starduel_rules.duel.stock import tiers
from starduel_rules.skill import outmatched
from tests import strategies
from tests.oracles import mender, picks_favourite, scaled, worth
from tests.ships import CARRIER, ENTERPRISE, ship

STOCK = [each for ships in tiers().values() for each in ships]
PATROL = tiers()["Patrol"]
SPECIALISTS = tiers()["Specialist"]
PATROL_CAP = max(map(rating, PATROL)) * USUAL_CAP_PERCENT / 100


def upgrades(old):
    for part, names in (("tech", tables.TECHS), ("box", tables.BOXES), ("warp", tables.WARPS)):
        for better in names.names[names.names.index(getattr(old, part)) :]:
            yield old.but(**{part: better})
    for part in ("explosion", "damcon", "repair"):
        for more in (1, 1000):
            yield old.but(**{part: getattr(old, part) + more})
    for defense in tables.DEFENSES.names:
        yield old.but(defenses=(*old.defenses, defense))
    for weapon in tables.WEAPONS.names:
        yield old.but(weapons=old.weapons | {weapon: old.weapons.get(weapon, 0) + 1})
    yield old.but(double_weapons=True)


@given(strategies.ships, st.booleans())
def test_no_upgrade_lowers_the_rating(old, systems):
    assert min(rating(new, systems=systems) for new in upgrades(old)) >= rating(
        old, systems=systems
    )


def test_the_rating_picks_the_favourite():
    assert picks_favourite(rating, random.Random(0), 400) >= 0.95


@pytest.mark.parametrize(
    "trick",
    [
        {"explosion": 1, "weapons": "1 OcPara"},
        {"explosion": 1, "weapons": "80 PH-17"},
        {"explosion": 900, "damcon": 900, "weapons": "1 PH-17", "defenses": "Skin"},
    ],
)
def test_suicide_ships_and_unkillable_ones_are_priced_out_of_the_starter_tier(trick):
    assert rating(ship(**trick)) > PATROL_CAP


def rating_earned(design, field):
    """The mean rating of the field, once it is scaled to be this design's equal."""
    return worth(design, field) * fmean(map(rating, field))


def test_a_ship_that_outrepairs_all_of_patrol_is_rated_near_its_worth():
    design = ship(
        explosion=600, damcon=600, warp="HWARP", defenses="Temporal Shields", weapons="6 PH-17"
    )
    assert min(odds(design, each).a_wins for each in PATROL) > 0.9999
    assert rating(design) > 1.25 * PATROL_CAP
    assert rating(design) == pytest.approx(rating_earned(design, PATROL), rel=0.15)


@pytest.mark.parametrize("defense", tables.DEFENSES.names)
def test_no_design_that_repairs_everything_is_a_bargain(defense):
    generator = random.Random(defense)
    weapons = [name for name in tables.WEAPONS.names if name != "OcPara"]
    for box, size, others in (("Mega", 1, 0), ("Mega", 1, 1), ("Super", 3, 0)):
        design = mender(
            rating,
            size * PATROL_CAP * generator.uniform(0.5, 1.5),
            [defense, *generator.sample(tables.DEFENSES.names, others)],
            generator.choice(weapons),
            firepower=0.5 * 8 ** generator.random(),
            box=box,
        )
        field = [scaled(each, size) for each in PATROL]
        assert rating_earned(design, field) <= 1.5 * rating(design), design


def test_the_samples_are_ranked_as_the_odds_rank_them():
    assert odds(CARRIER, ENTERPRISE).a_wins > 0.98
    assert rating(CARRIER) > rating(ENTERPRISE)


@pytest.mark.parametrize("weapon", tables.WEAPONS.names)
def test_a_weapon_is_priced_at_no_less_than_it_deals_to_most_pairs_of_defenses(weapon):
    armed = ship(weapons={weapon: 1})
    dealt = [armed.offense(pair) for pair in combinations(tables.DEFENSES.names, 2)]
    assert sum(each > PRICE[weapon] for each in dealt) < len(dealt) / 2


def test_a_budget_of_2400_buys_any_three_patrol_ships():
    assert 3 * max(map(rating, PATROL)) <= 2400


@pytest.mark.parametrize("tier", tiers())
def test_every_pairing_in_a_tier_is_fair_brisk_and_under_the_usual_cap(tier):
    for a, b in combinations(tiers()[tier], 2):
        found = odds(a, b)
        assert max(found.a_wins, found.b_wins) / (found.a_wins + found.b_wins) <= 0.65
        assert 4 <= found.turns <= 8
        assert outmatched(found.a_points) is None
    ratings = list(map(rating, tiers()[tier]))
    assert max(ratings) * 100 <= min(ratings) * USUAL_CAP_PERCENT


def priced_volley(armed):
    return {weapon: PRICE[weapon] * count for weapon, count in armed.weapons.items()}


def main_weapon(armed):
    priced = priced_volley(armed)
    return max(priced, key=priced.get)


def share_of_decided(a, b):
    found = odds(a, b)
    return found.a_wins / (found.a_wins + found.b_wins)


@pytest.mark.parametrize("specialist", SPECIALISTS, ids=lambda each: each.name)
def test_a_specialist_is_rated_like_patrol_and_leans_on_one_weapon(specialist):
    assert 700 <= rating(specialist) <= 800
    priced = priced_volley(specialist)
    assert max(priced.values()) >= sum(priced.values()) / 2


def test_each_specialist_has_an_uncommon_weapon_and_defenses_of_its_own():
    weapons = set(map(main_weapon, SPECIALISTS))
    assert len(SPECIALISTS) == len(weapons) == 6
    assert weapons.isdisjoint({"QPT", "PPT", "TPT", "PH-16", "PH-17", "MetaT"})
    assert len({frozenset(each.defenses) for each in SPECIALISTS}) == 6
    assert len({each.warp for each in SPECIALISTS}) >= 4


@pytest.mark.parametrize("specialist", SPECIALISTS, ids=lambda each: each.name)
def test_a_specialist_preys_on_one_patrol_ship_fears_another_and_is_even_overall(specialist):
    shares = [share_of_decided(specialist, each) for each in PATROL]
    assert max(shares) >= 0.7
    assert min(shares) <= 0.3
    assert 0.35 <= fmean(shares) <= 0.65


def test_the_specialists_do_not_displace_patrol_in_practice():
    # Practice takes the tier whose first ship is rated nearest, and the earlier one in a tie.
    assert rating(SPECIALISTS[0]) == rating(PATROL[0])
    assert list(tiers())[-1] == "Specialist"


def test_the_stock_shows_off_the_whole_game():
    assert (len({each.name for each in STOCK}), len(tiers())) == (30, 5)
    for part, names in (("tech", tables.TECHS), ("box", tables.BOXES), ("warp", tables.WARPS)):
        assert {getattr(each, part) for each in STOCK} == set(names.names)
    assert {name for each in STOCK for name in each.defenses} == set(tables.DEFENSES.names)
    assert set(tables.WEAPONS.names) - {name for s in STOCK for name in s.weapons} == {"OcPara"}
