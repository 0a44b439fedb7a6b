"""The computer's diplomacy, and the plans that a player is offered."""

import pytest

from starduel_rules.core.dice import SeededDice
from starduel_rules.duel import DUEL
from starduel_rules.fleet import FLEET
from starduel_rules.war import pacts, stances, turn
from starduel_rules.war.envoys import Envoy, negotiate
from starduel_rules.war.pacts import Offer
from starduel_rules.war.simulation import player, simulate
from starduel_rules.war.state import Stance
from tests.star_map import CORE, FRONTIER, HOME, LAST_FRONTIER, LEFT, NEXT_LEFT, RIGHT, war_of

SEEDS = [str(number) for number in range(60)]


def four(**changes):
    war = turn.begin([[(100, (90,))] * 3] * 4, 8, 3, most_allied_in_battle=6)
    return war.but(**{"round": 3} | changes)


def computers(*factions):
    return dict.fromkeys(factions, Envoy())


def test_it_answers_a_pact_by_seeking_its_own():
    def signed(war):
        wars = (negotiate(war, computers(2, 3), [], seed)[0] for seed in SEEDS)
        return sum(each.ally_of(2) == 3 for each in wars)

    assert signed(pacts.sign(four(), 0, 1)) == len(SEEDS) > 2 * signed(four())


def test_it_never_signs_again_with_one_who_betrayed_it():
    war = pacts.betray(pacts.sign(four(), 0, 1), [0]).but(round=4)
    offer = Offer(by=0, to=1, round=4)
    assert not any(negotiate(war, computers(1), [offer], seed)[0].pact_of(1) for seed in SEEDS)
    assert not any(0 in Envoy().wishes(war, 1, seed) for seed in SEEDS)
    assert any(2 in Envoy().wishes(war, 1, seed) for seed in SEEDS)


def test_it_takes_some_offers_and_asking_again_changes_nothing():
    offer, answers = Offer(by=0, to=2, round=3), []
    for seed in SEEDS:
        war, offers = negotiate(four(), computers(2), [offer], seed)
        answers.append(war.ally_of(0) == 2)
        assert negotiate(war, computers(2), [*offers, offer], seed)[0] == war
    assert 10 < sum(answers) < 50


def test_it_leaves_a_person_time_to_answer_and_turns_elsewhere_if_they_decline():
    turned = 0
    for seed in SEEDS:
        war, offers = negotiate(four(), computers(1, 2), [], seed)
        assert [(each.to, pacts.stands(war, each)) for each in offers[:2]] != [(0, True)] * 2
        for offer in offers:
            assert war.pact_of(offer.by) is None
        for _ in range(4):
            declined = [each.but(is_declined=True) for each in offers]
            war, offers = negotiate(war, computers(1, 2), declined, seed)
        assert not any(pacts.stands(war, each) for each in offers)
        turned += war.ally_of(1) == 2
    assert turned > 15


def test_an_accepted_offer_cannot_be_accepted_again_after_a_betrayal():
    offer = Offer(by=0, to=1, round=3)
    assert pacts.recent(pacts.sign(four(), 0, 1), [offer]) == []


def test_it_betrays_for_gain_and_most_of_all_a_rival_at_the_end():
    war = pacts.sign(war_of({FRONTIER: 1}).but(round=6, most_allied_in_battle=6), 0, 1)

    def betrayals(war):
        return sum(Envoy().betrays(war, 0, seed) for seed in SEEDS)

    late = war.but(round=7, scores=(9, 10, 1))
    assert betrayals(war) == 0
    assert betrayals(late) > 2 * betrayals(late.but(scores=(9, 1, 10))) > 0
    assert betrayals(late.but(holders=war_of().holders)) == 0


def test_the_modest_plan_holds_and_mends():
    assert stances.modest(war_of(), 0) == {0: LEFT, 1: RIGHT, 2: HOME}
    assert stances.modest(war_of(p0={"damage": (45,)}), 0)[0] == HOME


def test_each_stance_makes_for_what_it_says():
    war = war_of({FRONTIER: 1, LAST_FRONTIER: 2, CORE: 0}, p3={"at": FRONTIER})

    def visits(world, **stance):
        plans = (stances.moves(war, 0, Stance(**stance), SeededDice(s, 0)) for s in SEEDS)
        return sum(world in plan.values() for plan in plans)

    assert visits(FRONTIER, kind="attack", target=1) > visits(FRONTIER, kind="attack", target=2)
    assert visits(FRONTIER, kind="expand") > visits(FRONTIER, kind="defend")
    assert visits(CORE, kind="defend") > visits(CORE, kind="attack", target=1)


def test_no_stance_wastes_a_ship_on_an_allys_world_or_names_it_as_a_target():
    war = war_of({FRONTIER: 0}, p1={"at": FRONTIER}).but(round=2, most_allied_in_battle=6)
    war = pacts.sign(war, 0, 1)
    assert stances.targets(war, 0) == [2]
    assert stances.targets(pacts.betray(war, [0]), 0) == [1, 2]
    plans = [stances.moves(war, 0, Stance(kind="expand"), SeededDice(s, 0)) for s in SEEDS]
    assert sum(NEXT_LEFT in plan.values() for plan in plans) < 6


@pytest.mark.parametrize(("rules", "wars"), [(DUEL, 6), (FLEET, 1)], ids=["duel", "fleet"])
def test_whole_wars_keep_the_rules_of_pacts(rules, wars):
    players = [player(name, rules) for name in ("admiral", "commander", "admiral", "loner")]
    signed = 0
    for seed in SEEDS[:wars]:
        for chapter in simulate(rules, players, seed, 5, pacts=True):
            war, after = chapter.before, chapter.after
            allies = [faction for pact in war.pacts_in_force for faction in pact.factions]
            assert len(set(allies)) == len(allies)
            assert 3 not in allies
            for pact in war.pacts_in_force:
                assert pact.first_round < war.round or war.sole_leader not in pact.factions
                for one, other in (pact.factions, pact.factions[::-1]):
                    assert not set(war.worlds_of(one)) & set(after.worlds_of(other))
            for clash in chapter.front.clashes:
                assert war.are_enemies(*clash.factions)
                assert max(map(len, clash.pieces)) <= rules.most_seats_a_side
        signed += len(after.pacts)
    assert signed
