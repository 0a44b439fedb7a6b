import json
import random

import pytest

from starduel_rules.core.dice import SeededDice
from starduel_rules.core.pieces import Outcome
from starduel_rules.core.refusal import Refusal
from starduel_rules.duel import DUEL
from starduel_rules.fleet import FLEET
from starduel_rules.war import staff, turn
from starduel_rules.war.galaxy import CORE, galaxy_of, home_of, kind_of, worth_of
from starduel_rules.war.simulation import player, simulate, tally
from starduel_rules.war.state import ClashResult, PieceFate

# With three factions. Each starts with pieces on its left colony, its right one and its home.
HOME, LEFT, RIGHT, FRONTIER, NEXT_LEFT = 1, 2, 3, 4, 6
DICE = SeededDice("", 0)


def war_of(factions=3, most=3, **placed):
    """`placed` has changes to pieces, as in p3={"at": CORE}."""
    war = turn.begin([[(100, (90,))] * 3] * factions, 8, most)
    return war.but(pieces=tuple(p.but(**placed.get(f"p{n}", {})) for n, p in enumerate(war.pieces)))


def depart(war, **moves):
    held = {number: moves.get(f"p{number}", war.pieces[number].at) for number in war.active()}
    return turn.depart(war, held, SeededDice("", war.round))


def result(points, *fates):
    kinds = {"stays": {}, "fled": {"fled": True}, "destroyed": {"destroyed": True}}
    return ClashResult(
        outcome=Outcome(kind="", points=(points, 4 - points)),
        fates=tuple(PieceFate(damage=(60,), **kinds[fate]) for fate in fates),
    )


@pytest.mark.parametrize("factions", range(2, 7))
def test_the_map_is_the_same_from_every_seat(factions):
    galaxy = galaxy_of(factions)

    def turned(world):
        return world and 1 + (world + 3) % (4 * factions)

    lanes = set(map(frozenset, galaxy.lanes))
    assert {frozenset(map(turned, lane)) for lane in lanes} == lanes
    assert len(lanes) == 7 * factions
    assert sum(map(worth_of, galaxy.worlds)) == 3 + 4 * factions


def test_a_ship_moves_one_lane_and_never_to_anothers_home():
    war = war_of(p3={"at": LEFT})
    turn.check(war, {0: CORE, 1: FRONTIER, 2: HOME})
    for illegal in ({0: FRONTIER}, {3: HOME}, {2: CORE}, {0: 99}):
        with pytest.raises(Refusal, match="one lane"):
            turn.check(war, illegal)


def test_only_one_fleet_may_end_a_move_on_a_world():
    with pytest.raises(Refusal, match="Only one"):
        turn.check(war_of(most=1), {0: CORE, 1: CORE})


def fleets_fall_back(version):
    """One fleet is beaten at the core, while its partner enters the colony that it left."""
    war = turn.begin([[(100, (90,))] * 2] * 3, 8, 1, version)
    front = depart(war, p0=CORE, p1=LEFT, p2=CORE)
    [clash] = front.clashes
    fates = ["fled" if number == 0 else "stays" for number in clash.seats]
    after = turn.settle(war, front, {CORE: result(1 if clash.seats[0] == 0 else 3, *fates)})
    return after.pieces[0].at, after.pieces[1].at


def test_a_fleet_falls_back_past_a_world_that_its_partner_has_entered():
    assert fleets_fall_back(version=2) == (RIGHT, LEFT)


def test_a_war_that_began_under_the_first_rules_still_lets_them_share_it():
    assert fleets_fall_back(version=1) == (LEFT, LEFT)


def test_a_fleet_that_is_stopped_in_a_lane_does_not_share_its_world_with_a_partner_who_came():
    war = war_of(most=1, p0={"damage": (10,)}, p3={"at": CORE})
    front = depart(war, p0=CORE, p1=LEFT, p3=LEFT)
    [clash] = front.clashes
    assert (front.stopped, front.turned_back, clash.seats) == ((0,), (0,), [1, 3])
    after = turn.settle(war, front, {LEFT: result(3, "stays", "fled")})
    assert (after.pieces[0].at, after.pieces[1].at) == (HOME, LEFT)


def test_of_two_groups_that_would_pass_in_a_lane_the_weaker_is_attacked_where_it_stands():
    war = war_of(p1={"at": FRONTIER, "damage": (10,)})
    front = depart(war, p1=NEXT_LEFT, p3=FRONTIER)
    assert (front.stopped, [each.world for each in front.clashes]) == ((1,), [FRONTIER])


def test_of_three_the_holder_meets_the_strongest_and_the_other_is_turned_back():
    war = war_of(p0={"at": CORE, "damage": (80,)}, p3={"damage": (5,)})
    front = depart(war.but(holders=(0, *war.holders[1:])), p3=CORE, p6=CORE)
    assert (front.clashes[0].factions, front.turned_back) == ((0, 2), (3,))


def test_the_winner_takes_the_world_and_one_who_fled_goes_back_and_mends_by_half():
    war = war_of()
    front = depart(war, p1=FRONTIER, p3=FRONTIER)
    [clash] = front.clashes
    after = turn.settle(war, front, {FRONTIER: result(3, "stays", "fled")})
    winner, loser = (after.pieces[number] for number in clash.seats)
    assert after.holders[FRONTIER] == winner.faction
    assert (winner.at, loser.at, loser.damage) == (FRONTIER, war.pieces[clash.seats[1]].at, (15,))
    assert [after.scores[each] for each in clash.factions] == [4, 2]


def test_a_draw_leaves_a_world_whose_it_was_and_its_defender_on_it():
    war = war_of(p3={"at": CORE})
    war = war.but(holders=(1, *war.holders[1:]))
    after = turn.settle(war, depart(war, p3=LEFT), {LEFT: result(2, "stays", "stays")})
    assert (after.holders[LEFT], after.pieces[0].at, after.pieces[3].at) == (0, LEFT, CORE)


def test_a_destroyed_ship_counts_for_both_sides_and_sits_out_one_round():
    war = war_of(p3={"at": CORE})
    after = turn.settle(war, depart(war, p3=LEFT), {LEFT: result(0, "destroyed", "stays")})
    assert (after.scores, 0 in after.active()) == ((1 - 2, 3 + 1, 2), False)
    rebuilt = turn.settle(after, depart(after), {})
    assert (rebuilt.pieces[0].at, rebuilt.pieces[0].health, 0 in rebuilt.active()) == (
        HOME,
        1,
        True,
    )


def test_worlds_score_double_in_the_last_two_rounds():
    wars = [war_of().but(round=number) for number in (6, 7, 8)]
    assert [turn.settle(war, depart(war), {}).scores[0] for war in wars] == [2, 4, 4]


@pytest.mark.parametrize("seed", range(30))
def test_no_ship_is_lost_or_doubled_every_retreat_has_a_place_and_order_changes_nothing(seed):
    generator, rules = random.Random(seed), FLEET if seed < 2 else DUEL
    names = generator.choices(["random", "random", "admiral"], k=generator.randint(2, 6))
    for chapter in simulate(
        rules, [player(n, rules) for n in names], str(seed), 3 if seed < 2 else 8
    ):
        before, front, after = chapter.before, chapter.front, chapter.after
        turn.check(before, chapter.moves)
        shuffled = dict(generator.sample(list(chapter.moves.items()), len(chapter.moves)))
        assert turn.depart(before, shuffled, SeededDice(str(seed), before.round)) == front
        assert turn.settle(before, front, dict(reversed(chapter.results.items()))) == after
        assert [(p.faction, p.hulls) for p in after.pieces] == [
            (p.faction, p.hulls) for p in before.pieces
        ]
        engaged = [*front.turned_back, *(n for clash in front.clashes for n in clash.seats)]
        assert len(engaged) == len(set(engaged))
        for piece in after.pieces:
            assert after.holders[piece.at] == piece.faction
            places = {number: each.at for number, each in enumerate(after.pieces)}
            assert not turn.is_crowded(after, places, piece.faction, piece.at)
            assert kind_of(piece.at) != "home" or piece.at == home_of(piece.faction)
            assert all(0 <= d < hull for d, hull in zip(piece.damage, piece.hulls, strict=True))


def test_the_computer_mixes_its_moves_and_plans_round_those_that_are_given():
    plans = [staff.moves(war_of(), 0, "Admiral", SeededDice("", n), {2: HOME}) for n in range(30)]
    assert {plan[2] for plan in plans} == {HOME}
    assert len({tuple(plan.values()) for plan in plans}) > 1


@pytest.mark.parametrize(
    "pair", [("admiral", "random"), ("admiral", "commander"), ("commander", "cadet")]
)
def test_each_level_beats_the_one_below(pair):
    wins = tally(DUEL, [player(name, DUEL) for name in pair], map(str, range(30))).wins
    assert wins[0] > 2 * wins[1]


def test_the_command_line_simulates_wars(starduel):
    arguments = (
        "war",
        "simulate",
        "--factions",
        "Admiral, admiral,random",
        "--wars",
        6,
        "--seed",
        "x",
    )
    found = json.loads(starduel(*arguments, "--json").out)
    assert found == json.loads(starduel(*arguments, "--json").out)
    assert (len(found["wins"]), 0 < found["battles_per_faction_round"] < 3) == (3, True)
    assert starduel("war", "simulate", "--factions", "admiral").status == 2
