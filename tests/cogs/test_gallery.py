"""Onlookers steer a faction by vote, and predict a campaign's winner."""

import json

import pytest

from tests.cogs.test_campaigns import titled
from tests.cogs.test_peoples_data import everything
from tests.wars import (
    begin,
    daily_war,
    label_of,
    offer,
    play_round,
    round_post,
    sign_up,
    state,
    steer,
    to_the_hour,
)
from tests.world import DAY, labels, text

GALLERY = 2


@pytest.fixture
async def crowd(world):
    """Alice and Bob play, and these three look on."""
    rules = {"format": "war", "daily_at": "20:00", "pacts": True, "factions": 3}
    await world.say(world.carol, "campaign create", name="Long War", **rules)
    manage = await world.press(world.carol, sign_up(world), "Manage")
    await world.press(world.carol, manage, "Add the Gallery")
    await begin(world, [world.alice, world.bob])
    return [world.member(f"fan{number}") for number in range(3)]


async def vote(world, who, *presses):
    ballot = await world.press(who, round_post(world), "Vote")
    for label in presses:
        ballot = await world.press(who, ballot, label)
    return ballot


def last_moves(world):
    return list(json.loads(world.sql("SELECT chapter FROM chapters")[-1][0])["moves"].values())[6:]


async def test_the_most_votes_steer_it_and_are_secret_until_the_dispatch_counts_them(world, crowd):
    unvoted = await vote(world, crowd[2])
    before = text(unvoted), labels(unvoted), list(map(text, world.posts()))
    assert "✓ Defend" in labels(await vote(world, crowd[0], "Expand", "Defend"))
    attack = f"Attack {label_of(0)}"
    await vote(world, crowd[1], attack)
    unvoted = await vote(world, crowd[2])
    assert (text(unvoted), labels(unvoted), list(map(text, world.posts()))) == before
    await vote(world, crowd[2], attack, f"✓ {attack}")
    await world.restart()
    await to_the_hour(world)
    assert "chose to attack Azure League. The votes were 2 to attack" in text(round_post(world))
    assert "1 to defend" in text(round_post(world))
    assert world.sql("SELECT * FROM votes") == []
    assert "was for round 1" in text(await world.press(crowd[2], unvoted, "Defend"))


async def test_with_no_vote_the_computer_moves_for_it(world, crowd):
    await to_the_hour(world)
    assert "🗳️" not in text(round_post(world))
    assert 0 in last_moves(world)


async def test_players_have_no_vote_and_nobody_can_join_the_gallery(world, crowd):
    assert "no vote" in text(await vote(world, world.alice))
    assert "Every ship" in text(await world.say(crowd[0], "campaign join"))
    for fan in crowd[:2]:
        await vote(world, fan, "Defend")
    await world.say(world.carol, "campaign substitute", player=world.bob, substitute=crowd[0])
    await world.press(crowd[1], await world.say(crowd[1], "me erase"), "Erase")
    assert "no vote" in text(await vote(world, world.bob))
    await to_the_hour(world)
    assert "🗳️" not in text(round_post(world))


@pytest.mark.parametrize(("in_favour", "told"), [(2, "by 2 to 1"), (1, "turned down")])
async def test_it_signs_a_pact_by_a_majority(world, crowd, in_favour, told):
    for player, colonies in ((world.alice, (0, 4)), (world.bob, (6, 8))):
        await steer(world, player, *colonies)
    await steer(world, world.alice, 0, 0)
    await to_the_hour(world)
    scores = state(world)["war"]["scores"]
    assert scores[GALLERY] < max(scores) or scores.count(max(scores)) > 1
    suitor = 0 if scores[0] < scores[1] else 1
    await offer(world, (world.alice, world.bob)[suitor], GALLERY)
    for number, fan in enumerate(crowd):
        await vote(world, fan, f"Ally with {label_of(suitor)}" if number < in_favour else "No pact")
    await to_the_hour(world)
    assert told in text(round_post(world))
    assert ("are allies" in text(round_post(world))) == (in_favour == 2)


async def test_only_its_game_master_adds_a_gallery_and_only_before_the_start(world):
    await world.say(world.carol, "campaign create", name="W", format="war")
    manage = await world.press(world.carol, sign_up(world), "Manage")
    await begin(world, [world.alice])
    assert "yet to start" in text(await world.press(world.carol, manage, "Add the Gallery"))
    assert "Vote" not in labels(round_post(world))


async def back(world, who, post, runner):
    return await world.choose(who, await world.press(who, post, "Predict the winner"), str(runner))


@pytest.mark.slow
async def test_onlookers_predict_a_wars_winner_early_and_score_at_its_end(world):
    fans = [world.member(f"fan{number}") for number in range(4)]
    await daily_war(world, [world.alice], rounds=4)
    first = round_post(world)
    for who in (world.alice, world.carol):
        assert "for onlookers" in text(await world.press(who, first, "Predict the winner"))
    for runner, fan in enumerate(fans):
        assert "**+67**" in text(await back(world, fan, first, runner % 3))
    await play_round(world, [world.alice])
    assert "have closed" in text(await world.press(fans[0], first, "Predict the winner"))
    await world.say(fans[3], "campaign join")
    while not titled(world, "Chronicle"):
        await play_round(world, [world.alice, fans[3]])
    scores = state(world)["war"]["scores"]
    winner = scores.index(max(scores))
    assert f"1 of 3 called it: fan{winner}." in text(titled(world, "Chronicle")[0])
    table = dict(world.sql("SELECT name, score FROM forecasters"))
    assert table == {"fan0": -33, "fan1": -33, "fan2": -33, "fan3": 0} | {f"fan{winner}": 67}
    [kept] = json.loads(world.file(await world.say(fans[0], "me export")))["campaign_predictions"]
    assert kept["backed"] == 0
    await world.press(fans[0], await world.say(fans[0], "me erase"), "Erase")
    assert str(fans[0].id) not in everything(world)


@pytest.mark.slow
async def test_a_war_that_is_ended_early_scores_no_prediction(world):
    await daily_war(world, [world.alice])
    await back(world, world.bob, round_post(world), 1)
    await to_the_hour(world)
    await world.press(world.carol, await world.say(world.carol, "campaign end"), "End it")
    assert world.sql("SELECT score, hits + misses FROM forecasters") == [(0, 0)]


async def test_a_knockouts_predictions_follow_an_overruled_final(world):
    players, fan = [world.member(f"p{number}") for number in range(4)], world.admin
    await world.say(world.carol, "campaign create", name="Cup", format="knockout")
    for player in players:
        await world.say(player, "campaign join", ship="Harrier")
    await world.say(world.carol, "campaign start")
    await back(world, fan, world.card(world.channel, "Predict the winner"), 1)
    while not titled(world, "Chronicle"):
        for player in reversed(players[1:]):
            if "Resign" in labels(question := await world.say(player, "battle resign")):
                await world.press(player, question, "Resign")
        await world.wait(DAY // 2)
    table = "SELECT score, hits, misses FROM forecasters"
    assert world.sql(table) == [(75, 1, 0)]
    await world.say(world.carol, "campaign overrule", player=players[0], round=2, points=0)
    assert world.sql(table) == [(-25, 0, 1)]
