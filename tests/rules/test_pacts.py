"""Pacts: who may sign one, what it does to a round, and breaking it."""

from collections import Counter

import pytest

from starduel_rules.core.refusal import Refusal
from starduel_rules.war import pacts
from starduel_rules.war.pacts import Offer
from tests.star_map import (
    CORE,
    FRONTIER,
    LAST_LEFT,
    NEXT_LEFT,
    NEXT_RIGHT,
    RIGHT,
    depart,
    fought,
    war_of,
)


def open_to_pacts(holders=(), most=3, allied=6, **changes):
    return war_of(holders, most, **changes).but(round=2, most_allied_in_battle=allied)


def allied(*given, **named):
    """The first two factions, whose pieces are 0 to 2 and 3 to 5."""
    return pacts.sign(open_to_pacts(*given, **named), 0, 1)


def test_a_pact_counts_for_its_round_and_the_next_two():
    war, in_force = allied(), []
    for _ in range(4):
        in_force.append(not war.are_enemies(0, 1) and not war.are_enemies(1, 0))
        assert war.are_enemies(0, 2)
        war = fought(war).after
    assert in_force == [True, True, True, False]


@pytest.mark.parametrize(
    ("war", "why"),
    [
        (war_of().but(round=2), "no pacts"),
        (open_to_pacts().but(round=1), "from round 2"),
        (open_to_pacts().but(scores=(1, 5, 1)), "You are in the lead"),
        (open_to_pacts().but(scores=(5, 1, 1)), "That faction cannot"),
        (pacts.sign(open_to_pacts(), 1, 2), "one pact at a time"),
        (pacts.sign(open_to_pacts(), 0, 2), "That faction cannot"),
    ],
)
def test_a_pact_that_the_rules_forbid_is_refused(war, why):
    with pytest.raises(Refusal, match=why):
        pacts.sign(war, 0, 1)


def test_joint_leaders_may_sign_and_nobody_may_sign_with_themselves():
    war = open_to_pacts().but(scores=(5, 5, 1))
    assert pacts.partners_for(war, 0) == [1, 2]


def test_an_offer_stands_for_two_rounds_and_only_while_both_could_sign():
    war, offer = open_to_pacts(), Offer(by=0, to=1, round=2)
    assert [pacts.stands(war.but(round=n), offer) for n in (2, 3, 4)] == [True, True, False]
    assert not pacts.stands(pacts.sign(war, 0, 2), offer)


def test_allies_pass_in_a_lane_and_never_take_each_others_worlds():
    war = allied({FRONTIER: 0}, p1={"at": FRONTIER})
    chapter = fought(war, p1=NEXT_LEFT, p3=FRONTIER)
    assert (chapter.front.stopped, chapter.front.clashes) == ((), ())
    assert chapter.after.holders == war.holders
    assert [chapter.after.pieces[n].at for n in (1, 3)] == [NEXT_LEFT, FRONTIER]


def test_a_world_that_allies_reach_together_goes_to_the_stronger():
    chapter = fought(allied(), p0=CORE, p3=CORE, p4=CORE)
    assert chapter.front.clashes == ()
    assert chapter.after.holders[CORE] == 1


def test_allies_fight_on_one_side_and_the_stronger_gets_the_world_and_the_kill():
    chapter = fought(allied(), points=4, destroyed={0, 6}, p0=CORE, p3=CORE, p4=CORE, p6=CORE)
    [clash] = chapter.front.clashes
    assert (clash.pieces, clash.factions) == (((0, 3, 4), (6,)), (1, 2))
    assert chapter.after.holders[CORE] == 1
    assert chapter.after.scores == (2 - 2, 2 + 3 + 1, 2 + 1 - 2)


def test_an_ally_defends_a_world_for_its_holder():
    chapter = fought(allied({CORE: 0}), points=4, p3=CORE, p6=CORE, p7=CORE)
    assert chapter.front.clashes[0].factions == (1, 2)
    assert chapter.after.holders[CORE] == 0


def test_allies_travel_as_one_force():
    war = allied({CORE: 0}, p0={"at": CORE}, p3={"at": CORE}, p6={"rating": 150})
    assert depart(war, p0=LAST_LEFT, p3=LAST_LEFT, p6=CORE).stopped == (6,)


def test_only_one_fleet_a_side_fights():
    front = depart(allied(most=1, allied=1, p3={"rating": 101}), p0=CORE, p3=CORE, p6=CORE)
    assert (front.clashes[0].pieces, front.turned_back) == (((3,), (6,)), (0,))


@pytest.mark.parametrize("seats", [1, 6])
def test_no_tie_favours_a_seat(seats):
    war, leaders, takers = allied(allied=seats), Counter(), Counter()
    for seed in map(str, range(200)):
        leaders.update(depart(war, seed, p0=CORE, p3=CORE, p6=CORE).clashes[0].factions[:1])
        takers.update(depart(war, seed, p0=CORE, p3=CORE).shared.values())
    assert 80 < leaders[0] < 120
    assert 80 < takers[0] < 120


def test_a_tie_in_a_lane_does_not_favour_two_allies_over_one_faction():
    war = allied({CORE: 0}, p0={"at": CORE}, p3={"at": CORE}, p7={"at": LAST_LEFT})
    moves = {"p0": LAST_LEFT, "p3": LAST_LEFT, "p6": CORE, "p7": CORE}
    assert 125 < sum(0 in depart(war, str(seed), **moves).stopped for seed in range(300)) < 175


def test_betrayal_ends_the_pact_before_the_moves():
    chapter = fought(pacts.betray(allied(p3={"at": RIGHT}), [0]))
    assert [clash.world for clash in chapter.front.clashes] == [RIGHT]
    assert [pact.traitors for pact in chapter.before.pacts_just_broken] == [(0,)]
    assert chapter.after.pacts_just_broken == []
    assert (pacts.victims_of(chapter.after, 0), pacts.victims_of(chapter.after, 1)) == ([1], [])


def test_a_traitor_can_take_the_worlds_that_its_ally_left_open():
    war = allied({CORE: 0}, p0={"at": CORE})
    moves = {"p0": NEXT_RIGHT, "p4": NEXT_LEFT}
    assert fought(war, **moves).after.holders[NEXT_RIGHT] == 1
    assert fought(pacts.betray(war, [0]), **moves).after.holders[NEXT_RIGHT] == 0


def test_both_may_betray_at_once_and_one_without_a_pact_breaks_nothing():
    assert pacts.betray(allied(), [0, 1, 2]).pacts[0].traitors == (0, 1)
    lapsed = allied().but(round=5)
    assert pacts.betray(lapsed, [0]) == lapsed
