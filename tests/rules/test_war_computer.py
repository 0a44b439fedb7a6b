"""How the computer moves in a war, and wars between computers."""

from collections import Counter

import pytest

from starduel_rules.core.dice import SeededDice
from starduel_rules.duel import DUEL
from starduel_rules.war import staff, turn
from starduel_rules.war.simulation import player, simulate, tally
from tests.star_map import CORE, FRONTIER, HOME, LAST_FRONTIER, LEFT, NEXT_HOME, RIGHT, war_of

ALONE = {f"p{number}": {"rounds_out": 1} for number in (1, 2)}
"""The first faction has only its ship on LEFT to move."""


def destinations(war, level):
    return Counter(staff.moves(war, 0, level, SeededDice("", n))[0] for n in range(20))


def test_the_cadet_wanders_and_the_commander_makes_for_the_richest_world():
    war = war_of(**ALONE)
    assert len(destinations(war, "Cadet")) >= 4
    assert destinations(war, "Commander")[CORE] >= 18


def test_only_the_admiral_keeps_away_from_where_a_stronger_enemy_is_likely_to_go():
    giants = {f"p{number}": {"rating": 1000} for number in (3, 4, 6)}
    war = war_of(**ALONE, **giants, p7={"rounds_out": 1})
    assert destinations(war, "Commander")[CORE] >= 18
    assert destinations(war, "Admiral")[LAST_FRONTIER] >= 18


@pytest.mark.parametrize("name", ["cadet", "commander", "admiral", "random"])
def test_the_computer_never_puts_two_fleets_on_one_world(name):
    war = war_of(most=1, p2={"rounds_out": 1})
    for number in range(12):
        moves = player(name, DUEL).moves(war, 0, SeededDice("", number))
        assert set(moves) == {0, 1}
        turn.check(war, moves)


@pytest.mark.parametrize("level", ["Cadet", "Commander", "Admiral"])
def test_a_simulated_player_moves_and_fights_at_its_level(level):
    war, simulated = war_of(), player(level.lower(), DUEL)
    assert simulated.plan == DUEL.war_caretaker(level)
    for seed in "abc":
        expected = staff.moves(war, 1, level, SeededDice(seed, 0))
        assert simulated.moves(war, 1, SeededDice(seed, 0)) == expected


@pytest.mark.parametrize(
    ("world", "enemies"), [(CORE, [3, 4, 7]), (FRONTIER, [3]), (RIGHT, []), (NEXT_HOME, [3, 4, 5])]
)
def test_a_move_risks_meeting_every_enemy_that_could_get_there(world, enemies):
    assert staff.threats(war_of(p6={"rounds_out": 1}), 0, world) == enemies


def test_no_enemy_threatens_a_home():
    assert staff.threats(war_of(p3={"at": LEFT}), 0, HOME) == []


def test_a_simulation_plays_every_round_and_counts_the_highest_total_as_the_winner():
    players, seeds = [player("commander", DUEL), player("random", DUEL)], "abc"
    wars = [simulate(DUEL, players, seed, 2) for seed in seeds]
    assert all([first.after] == [each.before for each in rest] for first, *rest in wars)
    leads = [last.after.scores[0] - last.after.scores[1] for _, last in wars]
    battles = sum(len(chapter.results) for war in wars for chapter in war)
    found = tally(DUEL, players, seeds, 2)
    assert found.wins == [sum(lead > 0 for lead in leads), sum(lead < 0 for lead in leads)]
    assert found.battles_per_faction_round == pytest.approx(battles / 6)
    assert battles
