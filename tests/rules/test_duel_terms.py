"""What a duel admits: caps, bans, orders and a practice's fair match."""

import pytest

from starduel_rules.core.dice import SeededDice
from starduel_rules.core.refusal import Refusal
from starduel_rules.duel import DUEL, Options, Order, odds
from starduel_rules.duel.stock import tiers
from tests.rules.test_duel_turn import Faces, entries, events, play, position
from tests.ships import ship

PATROL = tiers()["Patrol"]


@pytest.mark.parametrize(("rating", "cap"), [(800, 1000), (4, 5)])
def test_a_challenge_admits_ships_rated_up_to_a_quarter_above_the_challengers(rating, cap):
    assert DUEL.usual_cap(rating) == cap


@pytest.mark.parametrize(("budget", "cap"), [(9000, 3000), (30_000, 10_000)])
def test_a_campaigns_usual_cap_is_a_third_of_its_budget(budget, cap):
    usual = DUEL.logistics.usual_cap(budget, 1, Options())
    assert (usual, type(usual)) == (cap, int)


def test_a_campaigns_usual_cap_admits_a_patrol_ship_if_the_budget_does():
    dearest = max(DUEL.rating(each, Options()) for each in PATROL)
    assert dearest <= DUEL.logistics.usual_cap(1000, 1, Options()) <= 1000
    assert DUEL.logistics.usual_cap(500, 1, Options()) == 500


def test_a_ban_names_weapons_and_defenses_that_a_ship_may_carry():
    assert DUEL.read_ban("OcPara, Temporal Shields") == ("OcPara", "Temporal Shields")
    assert DUEL.read_ban("3 qpt, shields") == ("QPT", "Shields (regular)")
    assert DUEL.parts(ship(weapons="2 QPT", defenses="Skin")) == {"QPT", "Skin"}
    with pytest.raises(Refusal, match="Slingshot"):
        DUEL.read_ban("Slingshot")


def test_a_ship_that_is_already_in_a_campaign_fights_without_what_is_banned():
    armed = ship(weapons="2 QPT, 1 OcPara", defenses="PA Panels, Temporal Shields")
    stripped = DUEL.without(armed, {"OcPara", "Temporal Shields"})
    assert (stripped.weapons, stripped.defenses) == ({"QPT": 2}, ("PA Panels",))
    assert len(DUEL.without(armed, {"PA Panels", "Temporal Shields"}).defenses) == 1


def test_a_declaration_can_name_the_next_target_which_must_be_an_enemy_still_there():
    state = position([{}, {}], [{}, {}, {}], [0, 0, 0, 9000, 10_000])
    DUEL.check(state, 0, Order(choice="fight", target=2))
    for target in (1, 4):
        with pytest.raises(Refusal, match="target"):
            DUEL.check(state, 0, Order(choice="fight", target=target))
    orders = dict.fromkeys(range(4), Order(choice="fight")) | {0: Order(choice="fight", target=2)}
    volleys = events(DUEL.resolve(state, orders, Faces()), "volley")
    assert [volley.target for volley in volleys[:2]] == [2, 3]


def test_changing_a_declaration_keeps_its_target():
    state, earlier = position([{}], [{}, {}]), Order(choice="fight", target=2)
    assert DUEL.simple_order(state, 0, "flee", earlier) == Order(choice="flee", target=2)
    assert DUEL.simple_order(state, 0, "flee") == Order(choice="flee")


def test_a_sides_strength_is_its_own_ships_values():
    state = position([{}, {"explosion": 500}], [{}], [100, 20, 3])
    assert [DUEL.strength(state, side) for side in (0, 1)] == [(10_380, 10_500), (9997, 10_000)]


def test_a_battles_worth_is_the_points_that_side_a_can_expect_with_its_damage():
    twins = entries(*[[{"explosion": 40}]] * 2)
    assert DUEL.worth(twins, Options()) == pytest.approx(2, abs=0.02)
    # Any volley destroys B, and B's best leaves A with 10.
    assert DUEL.worth(twins, Options(), [0, 39]) == pytest.approx(4, abs=0.02)


def test_the_limit_is_30_turns_and_a_challenge_may_set_5_to_200():
    assert [Options().turns, Options(turns=5).turns, Options(turns=200).turns] == [30, 5, 200]
    for turns in (4, 201):
        with pytest.raises(Refusal):
            Options.checked(turns=turns)


def test_a_side_has_at_most_six_ships():
    assert DUEL.most_seats_a_side == DUEL.logistics.most_designs == 6


def test_a_fleeing_ship_rolls_against_the_best_warp_among_those_who_pursue():
    enemies = [{"warp": "LoopWarp"}, {"warp": "QWARP"}, {"warp": "HWARP"}]
    step = play(position([{}], enemies), "flee flee fight fight", 4, 5)
    assert events(step, "flee_roll")[0].total == 9 - 7 + 1 - 3


@pytest.mark.parametrize("seed", range(3))
def test_a_practice_lends_a_ship_and_gives_it_a_fair_fight(seed):
    own, enemy, plan = DUEL.practice(None, "Cadet", SeededDice("practice", seed))
    chances = odds(own, enemy)
    assert own in PATROL
    assert enemy in DUEL.stock()
    assert enemy != own
    assert 0.35 <= chances.a_wins / (chances.a_wins + chances.b_wins) <= 0.65
    assert plan == DUEL.caretaker("Cadet")


def test_a_practice_with_a_ship_that_no_stock_ship_matches_is_against_its_twin():
    giant, dice = ship(box="Planet", weapons="1 OcPara"), SeededDice("", 0)
    own, enemy, plan = DUEL.practice_under(Options(), giant, "Commander", dice)
    assert (own, enemy.but(name=giant.name)) == (giant, giant)
    assert plan == DUEL.caretaker("Commander")
