import random
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from starduel_rules.duel import odds, tables
from starduel_rules.duel.rating import rating
from starduel_rules.duel.ruleset import USUAL_CAP_PERCENT
from starduel_rules.duel.stock import tiers
from tests import strategies
from tests.oracles import picks_favourite
from tests.ships import ship

STOCK = [each for ships in tiers().values() for each in ships]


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
    assert rating(ship(**trick)) > 1.25 * max(map(rating, tiers()["Patrol"]))


@pytest.mark.parametrize("tier", tiers())
def test_every_pairing_in_a_tier_is_fair_brisk_and_under_the_usual_cap(tier):
    for a, b in combinations(tiers()[tier], 2):
        found = odds(a, b)
        assert max(found.a_wins, found.b_wins) / (found.a_wins + found.b_wins) <= 0.65
        assert 4 <= found.turns <= 8
    ratings = list(map(rating, tiers()[tier]))
    assert max(ratings) * 100 <= min(ratings) * USUAL_CAP_PERCENT


def test_the_stock_shows_off_the_whole_game():
    assert (len({each.name for each in STOCK}), len(tiers())) == (24, 4)
    for part, names in (("tech", tables.TECHS), ("box", tables.BOXES), ("warp", tables.WARPS)):
        assert {getattr(each, part) for each in STOCK} == set(names.names)
    assert {name for each in STOCK for name in each.defenses} == set(tables.DEFENSES.names)
    assert set(tables.WEAPONS.names) - {name for s in STOCK for name in s.weapons} == {"OcPara"}
