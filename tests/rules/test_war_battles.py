"""How a meeting on the map becomes a battle, and what the battle means for the war."""

import pytest

from starduel_rules.core import endings
from starduel_rules.core.battle_plan import BattlePlan
from starduel_rules.core.pieces import Outcome
from starduel_rules.core.refusal import Refusal
from starduel_rules.duel import DUEL, Options
from starduel_rules.duel.standing import Standing
from starduel_rules.duel.turn import line_up
from starduel_rules.fleet import FLEET, Fleet, FleetOptions
from starduel_rules.war import turn
from starduel_rules.war.battles import WarSetup, lent_designs, outmatched, unfought
from tests.ships import KILLS_AT_ONCE, ship
from tests.star_map import CORE, FRONTIER, LEFT, NEXT_LEFT, depart, war_of

DUELS = WarSetup(DUEL, Options(), [ship(f"Ship {n}", explosion=1000 + n) for n in range(9)])
PAIR = Fleet(name="Pair", ships=[{"size": "Cruiser", "hull": 10}, {"size": "Escort", "hull": 6}])
FLEETS = WarSetup(FLEET, FleetOptions(armor=True), [PAIR] * 6)
DRIVEN_OFF = Outcome(kind="", points=(3, 1))


def meeting(setup, **moves):
    """At the core, which the first faction holds."""
    war = setup.begin(8)
    war = war.but(holders=(0, *war.holders[1:]))
    [clash] = depart(war, **moves).clashes
    return war, clash


def fates(result):
    return [
        "destroyed" if fate.destroyed else (*fate.damage, "fled" if fate.fled else "stayed")
        for fate in result.fates
    ]


@pytest.mark.parametrize(("setup", "size", "together"), [(DUELS, 3, 3), (FLEETS, 2, 1)])
def test_a_faction_has_three_ships_or_two_fleets_that_fight_one_at_a_time(setup, size, together):
    war = setup.begin(5)
    assert [piece.faction for piece in war.pieces] == sorted([0, 1, 2] * size)
    assert (war.most_in_battle, war.last_round) == (together, 5)


def test_a_piece_is_rated_under_the_wars_options():
    plated = PAIR.but(ships=tuple(each.but(armor="Plating") for each in PAIR.ships))
    piece = WarSetup(FLEET, FLEETS.options, [plated] * 4).begin(8).pieces[0]
    assert (piece.rating, piece.hulls) == (sum(plated.costs(armor=True)), (10, 6))


def test_a_colony_is_a_convoy_a_frontier_world_salvage_and_the_core_a_beacon():
    options = [FLEETS.options_at(world) for world in (LEFT, FRONTIER, CORE)]
    assert [each.mission for each in options] == ["convoy", "salvage", "beacon"]
    assert all(each.armor for each in options)
    assert DUELS.options_at(CORE) == DUELS.options


@pytest.mark.parametrize(
    ("outcome", "first", "last"),
    [
        (DRIVEN_OFF, (100, "stayed"), (300, "stayed")),
        (endings.lost_by(0, "ruled"), (100, "stayed"), (300, "stayed")),
        (endings.lost_by(0, "resigned"), "destroyed", (300, "stayed")),
        (endings.lost_by(1, "forfeited"), (100, "stayed"), "destroyed"),
    ],
)
def test_resigning_or_forfeiting_loses_the_ships_that_had_not_fled(outcome, first, last):
    war, clash = meeting(DUELS, p0=CORE, p1=CORE, p3=CORE, p4=CORE)
    state = line_up(DUELS.entries(clash), DUELS.options, [100, 200, 1003, 300])
    ships = [each.but(escaped=seat == 1) for seat, each in enumerate(state.ships)]
    result = DUELS.result(war, clash, outcome, state.but(ships=tuple(ships)))
    assert (result.outcome, fates(result)) == (outcome, [first, (200, "fled"), "destroyed", last])


@pytest.mark.parametrize(
    ("statuses", "fate"),
    [
        (("fighting", "destroyed"), (2, 5, "stayed")),
        (("abandoned", "escaped"), (9, 3, "fled")),
        (("fighting", "escaped"), (2, 3, "stayed")),
        (("fighting", "captured"), (2, 5, "stayed")),
        (("destroyed", "captured"), "destroyed"),
    ],
)
def test_a_fleet_is_destroyed_with_its_last_ship_and_else_its_losses_are_hulks(statuses, fate):
    war, clash = meeting(FLEETS, p0=CORE, p2=CORE)
    state = FLEET.start(FLEETS.entries(clash), FLEETS.options, None, [2, 3, 0, 1]).state
    for vessel, status in zip(state.ships, statuses, strict=False):
        vessel.side, vessel.status = (1, "fighting") if status == "captured" else (0, status)
    assert fates(FLEETS.result(war, clash, DRIVEN_OFF, state)) == [fate, (0, 1, "stayed")]


def test_ships_fight_with_the_damage_that_they_carry():
    # The killer's first volley ends it, before the other's few points can add up.
    setup = WarSetup(DUEL, Options(), [ship(**KILLS_AT_ONCE)] * 3 + [ship()] * 6)
    war, clash = meeting(setup, p0=CORE, p3=CORE)
    war = war.but(pieces=(war.pieces[0].but(damage=(4000,)), *war.pieces[1:]))
    result = setup.fight(war, clash, [DUEL.war_caretaker("Cadet")] * 2, "")
    assert 4000 <= result.fates[0].damage[0] < 4100


def test_each_battle_of_a_war_has_dice_of_its_own():
    war, clash = meeting(DUELS, p0=CORE, p3=CORE)
    plans = [DUEL.war_caretaker("Cadet")] * 2
    first, *others = (
        DUELS.fight(*where, plans, seed)
        for *where, seed in (
            (war, clash, "a"),
            (war, clash, "b"),
            (war.but(round=2), clash, "a"),
            (war, clash.but(world=FRONTIER), "a"),
        )
    )
    assert first == DUELS.fight(war, clash, plans, "a")
    assert first not in others


def test_a_seed_gives_a_battle_the_dice_that_it_always_has_so_old_records_verify():
    war, clash = meeting(DUELS, p0=CORE, p3=CORE)
    result = DUELS.fight(war, clash, [Standing(then="fight")] * 2, "a")
    assert [fate.damage for fate in result.fates] == [(294,), (260,)]


def test_computers_mix_their_orders_by_dice_of_their_own_for_each_seat_and_turn():
    setup = WarSetup(DUEL, Options(gambits=True, turns=5), DUELS.designs)
    war, clash = meeting(setup, p0=CORE, p3=CORE)
    plans = [Standing(then="fight", batteries="mix")] * 2
    battles = [setup.fight(war, clash, plans, seed).orders for seed in "abcd"]
    assert any(turns[0][0] != turns[0][1] for turns in battles)
    assert any(turns[0] != turns[1] for turns in battles)
    assert any(turns[0] != battles[0][0] for turns in battles)


def test_a_battle_with_no_result_changes_nothing():
    war = war_of(p0={"damage": (50,)})
    front = depart(war, p0=CORE, p3=CORE)
    after = turn.settle(war, front, {CORE: unfought(war, front.clashes[0])})
    assert (after.holders, after.scores) == (war.holders, (2, 2, 2))
    assert [(after.pieces[n].at, after.pieces[n].damage) for n in (0, 3)] == [
        (LEFT, (5,)),
        (NEXT_LEFT, (0,)),
    ]


def test_lent_ships_are_about_as_strong_as_the_strongest_that_may_come():
    weak, near, best = (ship(explosion=n, weapons="129 PPT") for n in (2300, 2800, 4000))
    assert lent_designs(DUEL, [weak, near, best], Options()) == [near, best]


def test_a_battle_is_foregone_for_a_side_that_is_outnumbered_or_has_half_the_strength():
    assert outmatched(*meeting(DUELS, p0=CORE, p1=CORE, p3=CORE)) == 1
    assert outmatched(*meeting(DUELS, p0=CORE, p3=CORE, p4=CORE)) == 0
    assert outmatched(*meeting(DUELS, p0=CORE, p3=CORE)) is None
    war = war_of(p0={"damage": (45,)})
    assert outmatched(war, depart(war, p0=CORE, p3=CORE).clashes[0]) == 1


def test_nothing_is_foregone_under_the_first_rules_of_war():
    war, clash = meeting(DUELS, p0=CORE, p1=CORE, p3=CORE)
    assert outmatched(war.but(rules_version=1), clash) is None


@pytest.mark.parametrize(("nerve", "withdraws"), [("steady", True), ("bold", False)])
def test_a_battle_plan_withdraws_from_a_foregone_battle_unless_it_is_bold(nerve, withdraws):
    war, clash = meeting(DUELS, p0=CORE, p1=CORE, p3=CORE)
    result = DUELS.fight_by_seat(war, clash, [BattlePlan(nerve=nerve)] * 3, "seed")
    assert (result.outcome == endings.withdrawal_of(1)) == withdraws
    assert (result.orders == (), result.fates[2].fled) == (withdraws, withdraws)
    assert DUELS.replay(war, clash, result, "seed") == result


def test_a_withdrawal_from_an_even_battle_does_not_replay():
    war, clash = meeting(DUELS, p0=CORE, p3=CORE)
    forged = unfought(war, clash).but(outcome=endings.withdrawal_of(1), orders=())
    with pytest.raises(Refusal):
        DUELS.replay(war, clash, forged, "seed")
