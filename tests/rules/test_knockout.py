import random

import pytest

from starduel_rules.campaign.formats import FORMATS
from starduel_rules.campaign.formats.format import Field
from starduel_rules.campaign.standings import FixtureResult

KNOCKOUT = FORMATS["knockout"]


def played(size, points):
    """Entrants are numbered by seed. `points` gives a battle's, for its better seed."""
    seeded, results = list(range(1, size + 1)), []
    for number in range(1, KNOCKOUT.round_count(size, None) + 1):
        for first, second in KNOCKOUT.pairs(Field(seeded, {}, results), number):
            if second is None:
                shares = (0, 0)
            else:
                own = points()
                shares = (own, 4 - own) if first < second else (4 - own, own)
            results.append(FixtureResult(number, first, second, shares))
    return results, KNOCKOUT.knocked_out(seeded, results)


@pytest.mark.parametrize("size", range(2, 65))
def test_one_is_left_and_only_the_best_seeds_have_byes(size):
    dice = random.Random(size)
    results, fallen = played(size, lambda: dice.randint(0, 4))
    battles = [each for each in results if each.second]
    assert len(fallen) == len(battles) == size - 1
    for each in battles:
        assert min(fallen.get(side, 99) for side in (each.first, each.second)) == each.round
    byes = [each for each in results if each.second is None]
    assert all(each.round == 1 for each in byes)
    assert sorted(each.first for each in byes) == list(range(1, len(byes) + 1))


@pytest.mark.parametrize("size", [2, 5, 16, 37, 64])
def test_after_a_draw_the_better_seed_goes_through_so_the_best_two_meet_last(size):
    results, fallen = played(size, lambda: 2)
    assert {results[-1].first, results[-1].second} == {1, 2}
    assert 1 not in fallen
