"""A duel's account says what really happened, in whatever words."""

import pytest

from starduel_cogs.games.duel.account import account
from starduel_cogs.kit.text import count_words
from starduel_rules.duel import DUEL
from tests.rules.test_duel_turn import events, play, position

NAMES = ["Ann", "Bob"]


def lines_with(word, step):
    return [line for line in DUEL.account(step.events, step.state, NAMES) if word in line]


def test_each_declaration_is_told_of_the_captain_who_made_it():
    step = play(position([{}], [{}]), "fight flee")
    told = [[name in line for name in NAMES] for line in lines_with("declared", step)]
    assert told == [[True, False], [False, True]]
    assert "Bob" in lines_with("Flee", step)[0]


@pytest.mark.parametrize(("faces", "caught"), [((3, 4), True), ((4, 4), False)])
def test_a_ship_is_said_to_be_caught_only_if_its_total_is_under_one(faces, caught):
    step = play(position([{}], [{}]), "flee fight", *faces)
    assert (bool(lines_with("caught", step)), bool(lines_with("escapes", step))) == (
        caught,
        not caught,
    )


@pytest.mark.parametrize(
    ("choices", "winner"),
    [("overload fight", "Ann"), ("evade fight", "Bob"), ("evade overload", "Ann")],
)
def test_overload_beats_fight_fight_beats_evade_and_evade_beats_overload(choices, winner):
    [line] = lines_with("outguessed", play(position([{}], [{}], gambits=True), choices))
    assert f"{winner} outguessed" in line


@pytest.mark.parametrize(
    ("choices", "options", "sum_shown"),
    [
        ("overload fight", {"gambits": True}, "60 × 2 ÷ 3 = 40"),
        ("overload evade", {"gambits": True}, "60 × 0 ÷ 3 = 0"),
        ("evade fight", {"gambits": True}, "60 × ½ ÷ 3 = 10"),
        ("fight fight", {"attrition": True}, "60 × 5,000/10,000 ÷ 3 = 10"),
    ],
)
def test_a_volleys_arithmetic_shows_every_multiplier(choices, options, sum_shown):
    step = play(position([{}], [{}], [5000, 0], **options), choices, 1, 2)
    assert "Ann" in lines_with(sum_shown, step)[0]


def test_the_last_turn_keeps_its_declarations_and_says_why_the_battle_ended():
    step = play(position([{}], [{}], turns=5).but(turn=5), "fight fight")
    assert [event.cause for event in events(step, "stalemate")] == ["turn_limit"]
    assert list(DUEL.chronicle([(step.events, step.state)], NAMES)) == [5]


def test_the_log_puts_a_declaration_in_the_turn_before_the_next_volley():
    step = play(position([{}], [{}]), "fight fight")
    log = DUEL.chronicle([(step.events, step.state)], NAMES)
    assert {turn: "declared" in lines[0] for turn, lines in log.items()} == {1: True, 2: False}


def test_a_card_with_little_room_still_shows_the_repairs():
    step = play(position([{"damcon": 3}], [{"damcon": 4}], gambits=True), "fight fight")
    step = play(step.state, "overload evade")
    names = ["Old Contrary", "Pale Leviathan"]
    roomy = account(step.events, step.state, names, 60)
    assert roomy[0] == "🔧 Old Contrary +3, Pale Leviathan +4"
    tight = account(step.events, step.state, names, count_words(*roomy) - 1)
    assert [line.rpartition(" ")[2] for line in tight[:2]] == ["🔧+3", "🔧+4"]
