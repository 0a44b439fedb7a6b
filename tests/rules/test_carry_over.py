import pytest

from starduel_rules.campaign.carry_over import Plan, Quartermaster, paid
from starduel_rules.core.refusal import Refusal
from starduel_rules.duel import DUEL, Options
from starduel_rules.duel.turn import line_up
from starduel_rules.fleet import FLEET, FleetOptions
from tests.ships import ship

# Each is named for its rating. One credit mends 5 of the frigate's 1,000.
SHIP_400 = ship("Frigate", explosion=1000, weapons="129 PPT")
SHIP_800 = ship("Cruiser", explosion=4010, weapons="129 PPT")
SHIP_11 = ship("Skiff", explosion=100)
LOST = "lost"


def quartermaster(seats=1):
    return Quartermaster(DUEL.logistics, Options(), seats)


def worn(holdings, damage):
    berths = [
        berth.but(lost=True) if each == LOST else berth.but(damage=each)
        for berth, each in zip(holdings.berths, damage, strict=True)
    ]
    return holdings.but(berths=tuple(berths))


def roster(*damage, credits=0, design=SHIP_400):
    return worn(quartermaster().enrol([design] * len(damage)), damage).but(credits=credits)


def wear(holdings):
    return [LOST if berth.lost else berth.damage for berth in holdings.berths]


def refit(holdings, *send, **plan):
    """The roster's wear, the credits left and the ships that go."""
    after = quartermaster(len(send)).carry_out(holdings, Plan(send=send, **plan))
    return wear(after), after.credits, after.sent


@pytest.mark.parametrize(("points", "pay"), [(4, 320), (3, 416), (2, 512), (1, 608), (0, 704)])
def test_each_point_dropped_adds_to_the_pay_and_savings_are_kept(points, pay):
    holdings = quartermaster().enrol([SHIP_800])
    assert paid(holdings, points).credits == pay
    assert paid(paid(holdings, points), 4).credits == pay + 320


def test_pay_is_in_whole_credits():
    assert paid(roster(0, design=SHIP_11), 4).credits == 4


@pytest.mark.parametrize(("seats", "worth"), [(1, 800), (2, 1200), (3, 1211), (4, 1211)])
def test_pay_is_a_share_of_the_best_ships_that_could_go_to_one_battle(seats, worth):
    holdings = quartermaster(seats).enrol([SHIP_400, SHIP_11, SHIP_800])
    assert (holdings.allowance, holdings.credits, wear(holdings)) == (worth, 0, [0, 0, 0])


@pytest.mark.parametrize(
    ("damage", "credits", "damage_left", "credits_left"),
    [(500, 130, 0, 30), (500, 100, 0, 0), (500, 99, 5, 0), (500, 0, 500, 0), (0, 70, 0, 70)],
)
def test_mending_costs_its_share_of_half_the_price(damage, credits, damage_left, credits_left):
    assert refit(roster(damage, credits=credits), 0) == ([damage_left], credits_left, (0,))


def test_no_part_of_a_repair_is_free():
    assert refit(roster(1, credits=10), 0) == ([0], 9, (0,))
    # Half of 11 is 6 whole credits, so one of them mends 16 of the 100 and not 17.
    assert refit(roster(50, credits=1, design=SHIP_11), 0) == ([34], 0, (0,))


@pytest.mark.parametrize(
    ("credits", "damage", "left"), [(450, 0, 50), (400, 0, 0), (350, 249, 0), (300, 499, 0)]
)
def test_a_replacement_costs_half_the_price_for_its_hull_and_then_needs_mending(
    credits, damage, left
):
    assert refit(roster(0, LOST, credits=credits), 0, 1) == ([0, damage], left, (0, 1))


def test_a_replacement_that_could_not_be_half_mended_is_not_bought():
    assert refit(roster(0, LOST, credits=299), 0, 1) == ([0, LOST], 299, (0,))


@pytest.mark.parametrize("credits", [0, 299])
def test_a_player_with_nothing_to_fly_gets_one_ship_at_half_strength_and_only_one(credits):
    assert refit(roster(LOST, LOST, credits=credits), 0, 1) == ([499, LOST], 0, (0,))


@pytest.mark.parametrize(
    ("credits", "after"),
    [
        (60, ([500, LOST, 200], 0, (2,))),
        (160, ([200, LOST, 0], 0, (2,))),
        (400, ([500, 499, 0], 0, (1, 2))),
        (560, ([200, 0, 0], 0, (1, 2))),
        (700, ([0, 0, 0], 100, (1, 2))),
    ],
)
def test_credits_go_to_the_ships_sent_then_replacements_then_the_reserve(credits, after):
    assert refit(roster(500, LOST, 500, credits=credits), 1, 2) == after


def test_a_lost_ship_that_is_not_sent_is_not_replaced():
    assert refit(roster(0, LOST, credits=900), 0) == ([0, LOST], 900, (0,))


def test_a_player_may_save_instead_of_mending():
    assert refit(roster(500, 500, credits=900), 0, repair=False) == ([500, 500], 900, (0,))


@pytest.mark.parametrize(
    ("damage", "seats", "send"),
    [
        ([0, 0, 0], 1, (2,)),
        ([0, 0, 1900], 1, (2,)),
        ([0, 0, 2100], 1, (1,)),
        ([0, 0, LOST], 1, (1,)),
        ([0, 0, 0], 2, (1, 2)),
        ([0, 990, 0], 2, (0, 2)),
        ([99, LOST, LOST], 1, (0,)),
        ([LOST, LOST, 3990], 1, (2,)),
        ([0, LOST, 0], 3, (0, 1, 2)),
    ],
)
def test_who_does_not_choose_sends_the_ships_worth_most_as_they_stand(damage, seats, send):
    holdings = worn(quartermaster().enrol([SHIP_11, SHIP_400, SHIP_800]), damage)
    assert quartermaster(seats).usual_plan(holdings) == Plan(send=send, repair=True)


@pytest.mark.parametrize(
    ("damage", "seats", "asked"),
    [
        ([0], 1, False),
        ([500], 1, False),
        ([LOST], 2, False),
        ([0, 0], 1, True),
        ([0, 0], 2, False),
        ([0, 0], 3, False),
        ([0, 500], 2, True),
        ([0, LOST], 2, True),
        ([0, 0, 500], 3, True),
    ],
)
def test_a_player_is_asked_only_if_there_is_something_to_choose(damage, seats, asked):
    assert quartermaster(seats).has_choice(roster(*damage)) == asked


@pytest.mark.parametrize(
    ("send", "allowed"),
    [
        ((0,), True),
        ((3,), True),
        ((1, 2), True),
        ((0, 1, 3), True),
        ((), False),
        ((-1,), False),
        ((4,), False),
        ((0, 5), False),
        ((1, 1), False),
        ((0, 1, 2, 3), False),
    ],
)
def test_a_player_sends_their_own_ships_once_each_and_no_more_than_fit(send, allowed):
    try:
        quartermaster(3).check(roster(0, 0, 0, 0), Plan(send=send))
    except Refusal:
        assert not allowed
    else:
        assert allowed


def test_the_ships_sent_take_their_damage_to_battle():
    holdings = worn(quartermaster().enrol([SHIP_11, SHIP_400, SHIP_800]), [10, 20, 30])
    assert quartermaster(2).sortie(holdings.but(sent=(0, 2))) == ([SHIP_11, SHIP_800], [10, 30])


@pytest.mark.parametrize(
    ("gave_up", "first", "second"),
    [
        ([], [7, 100, 200, LOST], [400, 500]),
        ([0], [7, LOST, 200, LOST], [400, 500]),
        ([1], [7, 100, 200, LOST], [400, LOST]),
        ([0, 1], [7, LOST, 200, LOST], [400, LOST]),
    ],
)
def test_damage_stays_and_giving_up_loses_only_what_is_on_the_field(gave_up, first, second):
    sides = [roster(7, 0, 0, 0).but(sent=(1, 2, 3)), roster(0, 0).but(sent=(0, 1))]
    entries = [(side, SHIP_400) for side in (0, 0, 0, 1, 1)]
    state = line_up(entries, Options(), [100, 200, 1000, 400, 500])
    ships = [each.but(escaped=seat in (1, 3)) for seat, each in enumerate(state.ships)]
    home = quartermaster(3).bring_home(sides, state.but(ships=tuple(ships)), gave_up)
    assert [wear(each) for each in home] == [first, second]
    assert [each.sent for each in home] == [(), ()]


@pytest.mark.parametrize("captor", [0, 1])
@pytest.mark.parametrize(("owned", "after"), [(10, 12), (11, 12), (12, 12), (2, 4)])
def test_prizes_join_their_captors_roster_up_to_twelve_ships(captor, owned, after):
    fleets, fleet = Quartermaster(FLEET.logistics, FleetOptions(), 1), FLEET.stock()[1]
    sides = [fleets.enrol([fleet]).but(sent=(0, 1))] * 2
    sides[captor] = sides[captor].but(berths=(sides[captor].berths * 6)[:owned])
    state = FLEET.start([(0, fleet), (1, fleet)], FleetOptions(), None).state
    for vessel in state.ships:
        vessel.side = captor
    home = fleets.bring_home(sides, state, [])
    assert (wear(home[captor]), wear(home[1 - captor])) == ([0] * after, [LOST, LOST])
