from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from starduel_bot.cli.duel import TypedRolls
from starduel_rules.core.dice import SeededDice
from starduel_rules.duel import DUEL, Options, Order, narration
from starduel_rules.duel.turn import escape_chance
from tests import strategies
from tests.ships import CARRIER, ENTERPRISE, KILLS_AT_ONCE, ship


def start(a, b, rolls, **options):
    return DUEL.start([(0, a), (1, b)], Options(**options), TypedRolls(rolls))


def play(state, a, b, rolls="7"):
    return DUEL.resolve(state, {0: Order(choice=a), 1: Order(choice=b)}, TypedRolls(rolls))


def values(step):
    return [each.defense for each in step.state.ships]


def worn(state, *defenses):
    return state.but(
        ships=tuple(s.but(defense=d) for s, d in zip(state.ships, defenses, strict=True))
    )


def test_the_sample_ships_have_their_worked_values():
    assert (ENTERPRISE.max_defense, CARRIER.max_defense) == (1035, 589)
    assert ENTERPRISE.offense(CARRIER.defenses) == 705
    assert CARRIER.offense(ENTERPRISE.defenses) == 2160


def test_the_worked_turn():
    first = start(ENTERPRISE, CARRIER, "8,5")
    assert [volley.damage for volley in first.events] == [88, 432]
    assert values(first) == [603, 501]
    assert [escape_chance(first.state, n) for n in (0, 1)] == [Fraction(26, 36), Fraction(6, 36)]

    fled = play(first.state, "flee", "fight", "9")
    assert (fled.events[2].total, fled.outcome.kind, fled.outcome.points) == (4, "a_fled", (1, 3))
    assert values(fled) == [603, 501]

    stayed = play(first.state, "fight", "fight", "12,12")
    assert values(stayed) == [683 - 2160 // 12, 582 - 705 // 12]


def test_offense_is_rounded_down_once_after_the_sum():
    gunboat = ship(tech="6X", weapons="1 PH-10, 1 PH-11")
    assert gunboat.offense(["Skin"]) == 3


def test_each_weapon_meets_the_defense_that_is_best_against_it():
    gunboat = ship(weapons="1 aBEAM, 1 AMPB")
    assert gunboat.offense(["Tritanium Mesh Hull", "Solid Neutronium Hull"]) == 4 + 2


def test_fire_is_simultaneous_so_both_can_die():
    step = start(ship(**KILLS_AT_ONCE), ship(**KILLS_AT_ONCE), "12,12")
    assert (step.outcome.kind, step.outcome.points) == ("both_destroyed", (2, 2))
    assert values(step) == [0, 0]


def test_when_both_flee_nobody_rolls():
    step = play(start(ship(), ship(), "7,7").state, "flee", "flee")
    assert step.outcome.kind == "both_fled"
    assert "flee_roll" not in [event.kind for event in step.events]


@pytest.mark.parametrize(("roll", "escapes"), [(7, False), (8, True)])
def test_a_flee_total_must_be_above_zero(roll, escapes):
    step = play(start(ship(), ship(), "7,7").state, "fight", "flee", f"{roll},7,7")
    assert (step.outcome and step.outcome.points) == ((3, 1) if escapes else None)


def test_repair_stops_at_the_maximum_and_is_not_multiplied():
    big = ship(box="Super", damcon=7)
    state = worn(start(big, big, "7,7").state, 99_998, 50_000)
    repairs = [
        e.amount for e in play(state, "fight", "fight", "7,7").events if e.kind == "repaired"
    ]
    assert repairs == [2, 7]


def test_the_last_turn_allows_a_flight_but_no_repair():
    state = start(ship(damcon=1), ship(), "7,7", turns=5).state.but(turn=5)
    assert play(state, "flee", "fight", "12").outcome.kind == "a_fled"
    last = play(state, "flee", "fight", "2")
    assert (last.outcome.kind, last.state.turn, values(last)) == ("stalemate", 5, [9992, 9992])


@pytest.mark.parametrize(
    ("changes", "endless"),
    [({"damcon": 30}, True), ({"damcon": 29}, False), ({"damcon": 30, "explosion": 30}, False)],
)
def test_a_battle_that_nobody_could_lose_ends_after_the_first_volley(changes, endless):
    step = start(ship(damcon=30), ship(**changes), "7,7")
    assert (step.outcome and step.outcome.kind) == ("stalemate" if endless else None)


def test_attrition_uses_the_value_before_this_turns_fire_and_rounds_once():
    first = start(ENTERPRISE, CARRIER, "8,5", attrition=True)
    assert values(first) == [603, 501]
    second = play(first.state, "fight", "fight", "3,7")
    assert [e.damage for e in second.events if e.kind == "volley"] == [155, 304]


@pytest.mark.parametrize(("left", "ways"), [(5000, 15), (4999, 10), (2500, 10), (2499, 6)])
def test_attrition_slows_a_ship_strictly_below_half_and_a_quarter(left, ways):
    state = worn(start(ship(), ship(), "7,7", attrition=True).state, left, 10_000)
    assert escape_chance(state, 0) == Fraction(ways, 36)
    assert escape_chance(state.but(attrition=False), 0) == Fraction(15, 36)


@pytest.mark.parametrize(("systems", "expected"), [(False, (60, 5)), (True, (120, 12))])
def test_systems_count_only_under_their_rule(systems, expected):
    fitted = ship(damcon=5, repair=7, double_weapons=True)
    ours = start(fitted, ship(), "7,7", systems=systems).state.ships[0]
    assert (ours.offense[1], ours.repairs) == expected


@given(strategies.ships, strategies.ships, strategies.options, st.text(), st.data())
def test_any_duel_ends_in_time_within_bounds_and_shares_four_points(a, b, options, seed, data):
    steps = [DUEL.start([(0, a), (1, b)], options, SeededDice(seed, 0))]
    while steps[-1].outcome is None:
        orders = {seat: Order(choice=data.draw(strategies.choices)) for seat in (0, 1)}
        steps.append(DUEL.resolve(steps[-1].state, orders, SeededDice(seed, len(steps))))
    assert sum(steps[-1].outcome.points) == 4
    assert steps[-1].state.turn <= options.turns
    assert all(0 <= s.defense <= s.max_defense for step in steps for s in step.state.ships)
    told = narration.by_turn([(step.events, step.state) for step in steps], ["A", "B"])
    assert len(told) == steps[-1].state.turn


@given(strategies.ships, strategies.ships, strategies.options)
def test_the_chance_shown_is_the_share_of_rolls_that_escape(a, b, options):
    first = DUEL.start([(0, a), (1, b)], options, TypedRolls("12,12"))
    if first.outcome is None:
        totals = [x + y for x in range(1, 7) for y in range(1, 7)]
        steps = [play(first.state, "flee", "fight", f"{total},7,7") for total in totals]
        escapes = sum(step.state.ships[0].escaped for step in steps)
        assert escape_chance(first.state, 0) == Fraction(escapes, 36)
