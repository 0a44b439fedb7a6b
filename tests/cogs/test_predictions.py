import asyncio
import json
import random
import re
from functools import partial
from statistics import mean, stdev

import pytest

from starduel_rules.duel.standing import Standing
from starduel_rules.store.battle import Terms
from tests.club import club_at
from tests.cogs.test_campaigns import campaign
from tests.cogs.test_peoples_data import everything
from tests.ships import ALWAYS_ESCAPES
from tests.world import labels, text


async def stock_duel(world, **terms):
    """Harrier against Bulwark. Returns its opening post and its thread."""
    await world.say(world.bob, "ship copy", ship="Bulwark")
    await world.say(world.alice, "challenge", opponent=world.bob, ship="Harrier", **terms)
    await world.press(world.bob, world.posts()[-1], "Accept")
    return world.card(world.channel, "Predict"), world.channel.threads[-1]


async def resign(world, who):
    await world.press(who, await world.say(who, "battle resign"), "Resign")


def scores(world):
    return dict(world.sql("SELECT name, score FROM forecasters WHERE hits + misses > 0"))


async def test_a_call_scores_by_the_odds_and_the_result_says_who_made_it(world):
    post, thread = await stock_duel(world)
    slip = await world.press(world.carol, post, "Predict")
    for_a, for_b = map(int, re.findall(r"Chance (\d+)%", text(slip)))
    assert for_a + for_b == 100
    assert "**Harrier** (alice)" in text(slip)
    await world.press(world.carol, slip, "Back B: Bulwark")
    assert "You back **Harrier**" in text(await world.press(world.carol, slip, "Back A: Harrier"))
    await world.say(world.admin, "predict", side="b")

    await resign(world, world.bob)
    crowd = (
        f"The crowd was 1 for **Harrier** and 1 for **Bulwark**. carol called it, for **+{for_b}"
    )
    assert crowd in text(world.posts(thread)[-1])
    assert crowd in text(world.posts()[-1])
    assert scores(world) == {"carol": for_b, "admin": -for_b}
    table = text(await world.say(world.admin, "predictions"))
    assert f"` 1` carol **+{for_b}** (1 of 1 right)" in table
    assert f"You: **−{for_b}** (0 of 1 right)" in table


async def test_forecasters_with_equal_scores_share_a_place_even_across_pages(world):
    await stock_duel(world)
    for number, side in enumerate("a" * 16 + "bb"):
        await world.say(world.member(f"fan{number}"), "predict", side=side)
    await resign(world, world.bob)
    first = await world.say(world.carol, "predictions")
    assert re.findall(r"`\s*(\d+)`", text(first)) == ["1"] * 15
    second = await world.press(world.carol, first, "Next")
    assert re.findall(r"`\s*(\d+)`", text(second)) == ["1", "17", "17"]


async def test_captains_cannot_predict_and_nobody_can_once_orders_are_played(world):
    thread = await world.duel()
    post = world.card(world.channel, "Predict")
    assert "Predictions are for onlookers" in text(await world.press(world.alice, post, "Predict"))
    await world.press(world.alice, world.card(thread), "Fight")
    slip = await world.say(world.carol, "predict", side="a")
    await world.press(world.bob, world.card(thread), "Fight")
    late = text(await world.press(world.carol, slip, "Back B: Brig"))
    assert "have closed" in late
    assert "You backed **Aster**" in late
    assert "No battle is open" in text(await world.say(world.admin, "predict", side="b"))
    assert world.sql("SELECT member, side FROM predictions") == [(world.carol.id, 0)]


@pytest.mark.slow
async def test_the_one_open_battle_is_found_behind_any_number_of_newer_ones(world):
    await world.duel()
    for number in range(26):
        await world.say(world.member(f"learner{number}"), "practice")
    assert world.sql("SELECT count(*) FROM battles WHERE status = 'live'")[0][0] > 25
    assert "Battle 1 · Predict" in text(await world.say(world.carol, "predict"))


async def test_practice_takes_no_predictions(world):
    await world.say(world.alice, "practice")
    assert "Predict" not in labels(world.posts()[0])
    assert "only practice" in text(await world.say(world.carol, "predict", side="a", battle="1"))


@pytest.mark.parametrize(
    ("ending", "why"),
    [
        ("void", "it had no result"),
        ("draw", "it was a draw"),
        ("both flee", "it was a draw"),
        ("ruled", "a referee or a game master decided it"),
    ],
)
async def test_a_battle_that_nobody_wins_by_play_scores_nothing(world, ending, why):
    thread = await world.duel(ALWAYS_ESCAPES, ALWAYS_ESCAPES)
    await world.say(world.carol, "predict", side="a")
    if ending == "both flee":
        await world.turn(thread, "Flee", "Flee")
    elif ending == "ruled":
        await world.say(world.admin, "referee end", battle="1", winner=world.alice)
    else:
        await world.say(world.admin, "referee end", battle="1", draw=ending == "draw")
    assert f"No prediction scores, as {why}." in text(world.posts(thread)[-1])
    assert scores(world) == {}


async def test_a_battle_that_a_game_master_decides_by_a_drop_scores_nothing(world):
    await campaign(world, [world.alice, world.bob], "series", "Harrier")
    await world.say(world.carol, "predict", side="a")
    assert world.sql("SELECT member FROM predictions") == [(world.carol.id,)]
    await world.say(world.carol, "campaign drop", player=world.bob)
    assert world.sql("SELECT status FROM battles") == [("ended",)]
    assert scores(world) == {}


async def test_an_onlooker_who_is_put_into_the_battle_cannot_win_their_own_call(world):
    thread = await world.duel()
    await world.say(world.carol, "predict", side="a")
    await world.say(
        world.admin, "referee substitute", thread, captain=world.bob, substitute=world.carol
    )
    await resign(world, world.carol)
    assert "crowd" not in text(world.posts()[-1])
    assert scores(world) == {}


async def test_one_who_was_put_in_and_taken_out_again_has_lost_their_call(world):
    thread = await world.duel()
    await world.say(world.carol, "predict", side="a")
    swap = partial(world.say, world.admin, "referee substitute", thread)
    await swap(captain=world.bob, substitute=world.carol)
    assert "had a hand" in text(await world.say(world.bob, "predict", thread, side="a"))
    await world.press(world.carol, world.card(thread), "Fight")
    await world.press(world.alice, world.card(thread), "Fight")
    await swap(captain=world.carol, substitute=world.bob)
    await resign(world, world.bob)
    assert scores(world) == {}


@pytest.mark.parametrize("terms", [{"gambits": True}, {"game": "fleet"}], ids=str)
@pytest.mark.slow
async def test_other_kinds_of_battle_have_odds_too(world, terms):
    if "game" in terms:
        await world.say(world.bob, "fleet copy", fleet="Home Guard")
        await world.say(world.alice, "fleet challenge", opponent=world.bob, fleet="Home Guard")
        await world.press(world.bob, world.posts()[-1], "Accept")
    else:
        await stock_duel(world, **terms)
    slip = await world.say(world.carol, "predict", side="a")
    assert all(0 < int(each) < 100 for each in re.findall(r"Chance (\d+)%", text(slip)))
    assert "1 backer so far" in text(slip)


async def test_predictions_make_no_channel_request(world):
    thread = await world.duel()
    before = len(world.env.http_requests)
    for onlooker in (world.carol, world.admin):
        await world.say(onlooker, "predict", side="a")
    await world.turn(thread)
    made = [r.method for r in world.env.http_requests[before:] if r.path.startswith("/channels")]
    assert made == ["POST"]


async def test_predictions_are_exported_and_erased(world):
    await stock_duel(world)
    await world.say(world.carol, "predict", side="a")
    await resign(world, world.bob)
    export = json.loads(world.file(await world.say(world.carol, "me export")))
    assert [(each["battle"], each["side"]) for each in export["predictions"]] == [(1, 0)]
    await world.press(world.carol, await world.say(world.carol, "me erase"), "Erase")
    assert "carol" not in everything(world)
    assert str(world.carol.id) not in everything(world)


async def begin(club, first, second):
    a, b = club.member(1), club.member(2)
    terms = Terms(game="duel", options={}, cap_lifted=True)
    challenge = await club.referee.challenges.issue(a, terms, b.user, first)
    return await club.referee.challenges.join(b, challenge.id, 1, second)


@pytest.mark.slow
async def test_always_backing_the_favourite_gains_nothing_on_average(tmp_path, monkeypatch):
    monkeypatch.setattr("secrets.token_bytes", random.Random(0).randbytes)
    gains = []
    async with club_at(tmp_path / "club.db") as club:
        referee, fan = club.referee, club.member(3)
        for _ in range(200):
            battle = await begin(club, "Truant Auger", "Bulwark")
            if battle.status != "live":
                continue
            chances = (await referee.predictions.look(fan, battle.id)).chances
            await referee.predictions.call(fan, battle.id, chances.index(max(chances)))
            for captain in (1, 2):
                await referee.orders.stand(club.member(captain), battle.id, Standing(then="fight"))
            _, own = await referee.predictions.table(fan, 0)
            gains.append(own.score - sum(gains))
    assert own.hits > 2 * own.misses
    assert abs(mean(gains)) < 2.5 * stdev(gains) / len(gains) ** 0.5 < 8


async def test_a_declaration_does_not_queue_behind_500_predictions(tmp_path):
    async with club_at(tmp_path / "club.db") as club:
        referee = club.referee
        battle = await begin(club, "Bulwark", "Bulwark")
        await referee.predictions.look(club.member(3), battle.id)
        crowd = [
            asyncio.create_task(referee.predictions.call(club.member(n), battle.id, n % 2))
            for n in range(3, 503)
        ]
        await asyncio.sleep(0)
        await referee.orders.declare(club.member(1), battle.id, "fight")
        assert sum(each.done() for each in crowd) <= 2
        assert (await asyncio.gather(*crowd))[-1].backers == (250, 250)
