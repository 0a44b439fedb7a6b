"""A round of a war: moves, who meets whom, control, retreats, the yards and the score."""

import pytest

from starduel_rules.core.refusal import Refusal
from starduel_rules.war import turn
from starduel_rules.war.galaxy import Galaxy, kind_of, worth_of
from tests.star_map import (
    CORE,
    FRONTIER,
    HOME,
    LAST_FRONTIER,
    LAST_LEFT,
    LAST_RIGHT,
    LEFT,
    NEXT_HOME,
    NEXT_LEFT,
    NEXT_RIGHT,
    RIGHT,
    depart,
    fought,
    war_of,
)


def places(war, *numbers):
    return [war.pieces[number].at for number in numbers]


def test_a_war_begins_with_no_score_and_each_faction_on_its_home_and_colonies():
    war = turn.begin([[(100, (9, 5)), (70, (8,))]] * 2, 6, 1)
    assert (war.round, war.last_round, war.scores) == (1, 6, (0, 0))
    assert war.holders == (None, 0, 0, 0, None, 1, 1, 1, None)
    assert [(piece.at, piece.damage) for piece in war.pieces[:2]] == [(LEFT, (0, 0)), (RIGHT, (0,))]


def test_a_colony_is_worth_1_a_frontier_world_2_and_the_core_3():
    worlds = {kind_of(world): worth_of(world) for world in (HOME, LEFT, FRONTIER, CORE)}
    assert worlds == {"home": 0, "colony": 1, "frontier": 2, "core": 3}


def test_a_frontier_world_lies_between_two_neighbours_colonies():
    galaxy = Galaxy(3)
    assert list(galaxy.worlds) == [*range(LAST_FRONTIER + 1)]
    assert galaxy.open_to(0, FRONTIER) == [FRONTIER, RIGHT, NEXT_LEFT]
    assert galaxy.open_to(0, LEFT) == [LEFT, CORE, HOME, RIGHT, LAST_FRONTIER]


def test_a_ship_that_is_being_rebuilt_takes_no_order():
    with pytest.raises(Refusal, match="rebuilt"):
        turn.check(war_of(p2={"rounds_out": 1}), {2: HOME})


def test_two_fleets_may_share_their_home_and_rivals_may_make_for_one_world():
    war = war_of(most=1)
    turn.check(war, {0: HOME, 1: HOME})
    turn.check(war, {0: CORE, 1: FRONTIER, 3: CORE})
    with pytest.raises(Refusal, match="Only one"):
        turn.check(war, {0: LEFT, 1: LEFT})


@pytest.mark.parametrize(("rating", "stopped"), [(149, 1), (151, 3)])
def test_strength_is_rating_times_the_share_of_hull_left(rating, stopped):
    war = war_of(p1={"at": FRONTIER, "rating": rating, "damage": (30,)})
    front = depart(war, p1=NEXT_LEFT, p3=FRONTIER)
    assert front.stopped == (stopped,)
    assert front.arrivals[1] == front.arrivals[3] == war.pieces[stopped].at


def test_ships_in_one_lane_add_their_strength_and_are_stopped_together():
    pair = {"p0": {"at": FRONTIER}, "p1": {"at": FRONTIER}}
    moves = {"p0": NEXT_LEFT, "p1": NEXT_LEFT, "p3": FRONTIER}
    assert depart(war_of(**pair, p3={"rating": 199}), **moves).stopped == (3,)
    assert depart(war_of(**pair, p3={"rating": 201}), **moves).stopped == (0, 1)


def test_every_lane_stops_its_weaker_group():
    war = war_of(p0={"at": LAST_FRONTIER, "rating": 1}, p1={"at": FRONTIER, "rating": 1})
    assert depart(war, p0=LAST_RIGHT, p7=LAST_FRONTIER, p1=NEXT_LEFT, p3=FRONTIER).stopped == (0, 1)


def test_the_seed_breaks_ties_of_strength():
    war = war_of(p1={"at": FRONTIER})
    stopped = {depart(war, seed, p1=NEXT_LEFT, p3=FRONTIER).stopped for seed in "abcdefghij"}
    assert stopped == {(1,), (3,)}


def test_friends_pass_each_other_in_a_lane():
    front = depart(war_of(p0={"rating": 1}), p0=RIGHT, p1=LEFT)
    assert (front.stopped, front.arrivals[0], front.clashes) == ((), RIGHT, ())


def test_of_three_on_a_world_that_none_holds_the_two_strongest_meet_and_the_other_goes_back():
    war = war_of(p0={"rating": 99}, p6={"rating": 101})
    chapter = fought(war, 3, p0=CORE, p3=CORE, p6=CORE)
    assert [clash.factions for clash in chapter.front.clashes] == [(2, 1)]
    assert places(chapter.after, 0, 3, 6) == [LEFT, NEXT_LEFT, CORE]


def test_a_third_faction_is_turned_back_whatever_happens_elsewhere():
    front = depart(war_of(p0={"rating": 1}), p0=CORE, p4=CORE, p6=CORE, p1=FRONTIER, p3=FRONTIER)
    assert front.turned_back == (0,)


def test_there_is_a_battle_on_every_world_where_enemies_meet():
    front = depart(war_of(), p0=CORE, p6=CORE, p1=FRONTIER, p3=FRONTIER)
    assert [clash.world for clash in front.clashes] == [CORE, FRONTIER]
    assert front.clash_at(FRONTIER).seats in ([1, 3], [3, 1])


def test_of_more_than_can_fight_together_the_strongest_do():
    war = war_of(most=1, p0={"at": RIGHT, "rating": 99}, p3={"at": CORE})
    front = depart(war, p3=RIGHT)
    assert (front.clashes[0].pieces, front.turned_back) == (((1,), (3,)), (0,))


def test_a_world_belongs_to_the_last_faction_that_was_alone_on_it():
    taken = fought(war_of(p3={"at": FRONTIER}), p1=HOME, p3=RIGHT)
    assert (taken.taken_by(1), taken.taken_by(0)) == ([RIGHT], [])
    assert fought(taken.after, p3=CORE).after.holders[RIGHT] == 1


def test_a_ship_that_fled_goes_back_even_though_its_side_won():
    after = fought(war_of(), 3, fled=[0, 3], p0=CORE, p1=CORE, p3=CORE).after
    assert (after.holders[CORE], places(after, 0, 1)) == (0, [LEFT, CORE])


@pytest.mark.parametrize(
    ("points", "holder", "ends"),
    [(3, 0, [CORE, NEXT_LEFT]), (2, None, [LEFT, NEXT_LEFT]), (1, 1, [LEFT, CORE])],
)
def test_a_ship_that_lost_or_drew_goes_back_without_having_fled(points, holder, ends):
    after = fought(war_of(p0={"rating": 101}), points, p0=CORE, p3=CORE).after
    assert (after.holders[CORE], places(after, 0, 3)) == (holder, ends)


@pytest.mark.parametrize(("held", "refuge"), [(NEXT_RIGHT, NEXT_RIGHT), (LAST_FRONTIER, LEFT)])
def test_a_ship_that_cannot_go_back_goes_to_the_nearest_world_that_it_holds(held, refuge):
    war = war_of({NEXT_LEFT: 0, held: 0, RIGHT: 2}, p1={"at": NEXT_LEFT}, p3={"at": CORE})
    after = fought(war, 1, p3=NEXT_LEFT, p4=NEXT_HOME).after
    assert places(after, 1) == [refuge]


def test_the_nearest_world_is_reckoned_from_the_battle():
    # It attacks from RIGHT, which is taken behind it.
    war = war_of({NEXT_LEFT: 0}, p3={"at": FRONTIER, "rating": 101}, p6={"at": CORE})
    assert places(fought(war, 3, p1=FRONTIER, p6=RIGHT).after, 1) == [NEXT_LEFT]


def test_of_worlds_equally_near_a_ship_takes_the_one_nearer_its_home():
    galaxy = Galaxy(3)
    assert galaxy.nearest(1, CORE, [LAST_LEFT, LEFT, NEXT_RIGHT]) == NEXT_RIGHT
    assert galaxy.nearest(2, NEXT_LEFT, [FRONTIER, NEXT_RIGHT]) == NEXT_RIGHT


@pytest.mark.parametrize("faction", range(3))
def test_a_retreat_is_the_same_from_every_seat(faction):
    def seen(world):
        return 1 + (world - 1 + 4 * faction) % 12

    for pair in ((LEFT, RIGHT), (NEXT_LEFT, LAST_LEFT), (NEXT_RIGHT, LAST_LEFT)):
        assert Galaxy(3).nearest(faction, CORE, [*map(seen, pair[::-1])]) == seen(pair[0])


@pytest.mark.parametrize(("to", "damage"), [(LEFT, (34, 0)), (HOME, (0, 0))])
def test_a_ship_mends_half_its_hull_or_all_of_it_at_home(to, damage):
    war = war_of(p0={"hulls": (91, 10), "damage": (80, 4)})
    assert fought(war, p0=to).after.pieces[0].damage == damage


def test_each_ship_destroyed_earns_1_and_each_lost_costs_2():
    war = war_of().but(scores=(10, 20, 30))
    moves = {"p0": CORE, "p1": CORE, "p3": CORE}
    assert fought(war, 3, destroyed=[0, 3], **moves).after.scores == (10 + 4, 20 + 2 - 1, 30 + 2)
    assert fought(war, 0, destroyed=[0, 1], **moves).after.scores == (10 - 2, 20 + 5 + 2, 30 + 2)


def test_only_worlds_are_doubled_in_the_last_rounds():
    after = fought(war_of().but(round=8), 3, destroyed=[3], p0=CORE, p1=CORE, p3=CORE).after
    assert (after.scores, after.is_over) == ((2 * 5 + 1, 2 * 2 - 2, 2 * 2), True)


def test_a_service_record_counts_battles_victories_and_losses():
    veteran = {"battles": 5, "victories": 3, "times_lost": 1}
    war = war_of(p0=veteran, p3=veteran)
    after = fought(war, 4, destroyed=[3], p0=CORE, p1=CORE, p3=CORE).after
    records = [(piece.battles, piece.victories, piece.times_lost) for piece in after.pieces[:4]]
    assert records == [(6, 4, 1), (1, 1, 0), (0, 0, 0), (6, 3, 2)]
