import json
import os
import random
from contextlib import suppress

import pytest

from starduel_rules.core.refusal import Refusal
from starduel_rules.war.galaxy import CORE
from starduel_rules.war.record import read_war_record, verify
from tests.cogs.test_campaigns import live, titled
from tests.cogs.test_following import feed_with_digest
from tests.cogs.test_peoples_data import everything
from tests.world import DAY, HOUR, components, labels, text


async def war(world, players, **rules):
    await world.say(world.carol, "campaign create", name="Long War", format="war", **rules)
    for player in players:
        await world.press(player, world.posts()[0], "Join")
    await world.press(world.carol, world.posts()[0], "Start")


async def panel_of(world, player):
    return await world.press(player, titled(world, "Round ")[0], "Orders")


async def send(world, player, to=None):
    """With `to`, every ship that can go there does."""
    panel = await panel_of(world, player)
    for menu in components(panel) if to is not None else ():
        if str(to) in [option["value"] for option in menu.get("options", ())]:
            piece = menu["custom_id"].rpartition(":")[2]
            [now] = [
                c
                for c in components(panel)
                if "options" in c and c["custom_id"].endswith(f":{piece}")
            ]
            await player.select(panel, [str(to)], custom_id=now["custom_id"])
    return await world.press(player, panel, "Send orders") if labels(panel) else panel


async def fight(world, player):
    for number in live(world, player):
        panel = await world.say(player, "orders", battle=number)
        if "Hand over" in labels(panel):
            await world.press(player, panel, "Hand over")
        else:
            await world.say(player, "orders", plan="flee", below=30, battle=number)


async def play_to_the_end(world, players):
    for _ in range(20):
        for player in players:
            await send(world, player)
        for player in players:
            await fight(world, player)
        if titled(world, "Chronicle"):
            return
        await world.wait(60)
    raise AssertionError("It never ended.")


def state(world):
    return json.loads(world.sql("SELECT state FROM wars")[0][0])


async def record_of(world, path):
    path.write_bytes(world.file(await world.say(world.bob, "campaign export"), "war-1.json"))
    return path


def with_a_value_replaced(data, dice):
    node = document = json.loads(data)
    while node and isinstance(node, dict | list):
        parent, key = node, dice.choice(list(node if isinstance(node, dict) else range(len(node))))
        node = parent[key] if dice.random() < 0.85 else None
    parent[key] = dice.choice([None, -1, 0, 1, 7, 10**9, "", "x", [], {}, [0], {"99": 99}])
    return json.dumps(document).encode()


@pytest.mark.slow
async def test_one_button_gives_a_lone_player_a_war_that_waits_on_no_clock(
    world, starduel, tmp_path
):
    guide, began = await world.say(world.alice, "help"), world.now()
    for _ in range(2):
        await world.press(world.alice, guide, "Play a short war")
    assert world.sql("SELECT count(*) FROM campaigns") == [(1,)]
    [line], [world.channel] = world.posts(), world.channel.threads
    assert (text(line), line.components) == (
        "**alice's war** is being fought against the computer.",
        [],
    )
    assert "Join" not in labels(world.posts()[0])
    assert "for one player" in text(await world.say(world.bob, "campaign join"))
    assert "holds" in titled(world, "Round 1 of 4")[0].attachments[0].description
    while not titled(world, "Chronicle"):
        await send(world, world.alice, to=0)
        await fight(world, world.alice)
    assert world.now() == began
    assert world.sent(line.channel)[1:] == []
    assert "Gambits" in text(titled(world, "Battle of")[0])
    assert "Battle of" in text(titled(world, "Round 2 of 4")[0])
    assert world.file(titled(world, "Chronicle")[0]).startswith(b"GIF")
    assert world.sql("SELECT * FROM timers") == []

    path = await record_of(world, tmp_path / "war.json")
    assert "all 4 rounds replay" in starduel("verify", path).out
    for forge in (
        lambda record: record["scores"].append(record["scores"].pop() + 1),
        lambda record: record["rounds"][0]["chapter"]["moves"].update({"0": 2}),
        lambda record: record["rounds"][0]["battles"].clear(),
        lambda record: record.update(seed="0"),
    ):
        forge(record := json.loads(path.read_bytes()))
        (tmp_path / "forged.json").write_text(json.dumps(record))
        assert starduel("verify", "forged.json").status == 1
    dice = random.Random(0)
    for _ in range(int(os.environ.get("FUZZ_RUNS", 60))):
        with suppress(Refusal):
            if spoilt := read_war_record(with_a_value_replaced(path.read_bytes(), dice)):
                verify(spoilt)


@pytest.mark.slow
async def test_a_war_of_fleets_plays_a_mission_for_each_world(world, starduel, tmp_path):
    await war(world, [world.alice, world.bob], game="fleet", rounds=2, factions=2)
    for player in (world.alice, world.bob):
        await send(world, player, to=0)
    [banner] = [post for post in titled(world, "The Battle of") if "Mission: Beacon" in text(post)]
    assert "worth 6 this round" in text(banner)
    await play_to_the_end(world, [world.alice, world.bob])
    assert starduel("verify", await record_of(world, tmp_path / "war.json")).status == 0


@pytest.mark.slow
async def test_moves_are_secret_from_all_but_teammates_until_they_are_in(world):
    mate = world.member("mate")
    await war(world, [world.alice, world.bob, mate], factions=2)

    async def seen_by_others():
        asked = [
            await world.say(world.admin, f"campaign {name}") for name in ("board", "standings")
        ]
        asked += [await panel_of(world, world.bob), await world.say(world.alice, "me export")]
        asked.append(await world.say(world.admin, "campaign export", format="json"))
        return [(text(each), each.attachments and world.file(each)) for each in asked]

    panel, seen = await panel_of(world, world.alice), []
    for destination in ("0", "1"):
        await world.choose(world.alice, panel, destination, menu=":1:")
        seen.append((await seen_by_others(), text(await panel_of(world, mate))))
    assert seen[0][0] == seen[1][0]
    assert seen[0][1] != seen[1][1]
    assert (
        "seed"
        not in world.file(await world.say(world.admin, "campaign export", format="json")).decode()
    )


@pytest.mark.slow
async def test_a_stale_or_illegal_order_is_refused_and_loses_nothing(world):
    await war(world, [world.alice, world.bob])
    panel = await panel_of(world, world.alice)
    await world.choose(world.alice, panel, "0")
    stale, kept = world.copy_of(panel), world.sql("SELECT orders FROM wars")
    stored = world.env.backend.get_message(panel.channel_id, panel.id)
    stored.components[0]["components"][0]["options"][0]["value"] = "5"
    assert "one lane" in text(await world.choose(world.alice, panel, "5"))
    assert "not playing" in text(await panel_of(world, world.admin))
    assert world.sql("SELECT orders FROM wars") == kept
    for step in (send, fight):
        for player in (world.alice, world.bob):
            await step(world, player)
    assert "was for round 1" in text(await world.press(world.alice, stale, "Send orders"))


@pytest.mark.slow
async def test_it_runs_itself_through_absences_and_restarts_in_a_few_posts_a_round(world):
    players = [world.member(f"p{number}") for number in range(6)]
    await war(world, players, rounds=3, pace="4h", round_length="2d")
    for player in players[1:]:
        await send(world, player, to=CORE)
    await world.restart(down_for=HOUR)
    await world.wait(2 * DAY)
    assert "p0 gave no orders" in text(titled(world, "Round 2 of")[0])
    first_round = world.posts()[1 : world.posts().index(titled(world, "Round 2 of")[0])]
    assert len([post for post in first_round if post not in titled(world, "Battle of")]) == 2
    await world.wait(4 * DAY)
    assert "**p0** is dropped" in "".join(post.content for post in world.posts())
    assert titled(world, "Chronicle")


@pytest.mark.slow
async def test_a_newcomer_takes_a_computers_faction_and_a_leavers_ships_go_to_the_computer(world):
    await war(world, [world.alice, world.bob], factions=3, rounds=3)
    for player in (world.alice, world.bob):
        await send(world, player, to=0)
    assert "Jade Compact" in text(await world.say(world.admin, "campaign join"))
    assert "Every ship" in text(await world.say(world.carol, "campaign join"))
    assert live(world, world.bob)
    await world.press(world.bob, await world.say(world.bob, "campaign leave"), "Leave")
    assert live(world, world.bob) == []
    assert "Amber Host · computer" in text(await world.say(world.bob, "campaign standings"))
    await play_to_the_end(world, [world.alice, world.admin])


@pytest.mark.slow
async def test_every_act_of_a_game_master_works(world, starduel, tmp_path):
    carol, extra = world.carol, world.member("extra")
    await war(world, [world.alice, world.bob], factions=2)
    await world.say(carol, "campaign pause")
    for player in (world.alice, world.bob):
        await send(world, player, to=0)
    await world.wait(30 * DAY)
    assert not state(world)["is_fighting"]
    for act, options in (("resume", {}), ("extend", {"by": "1d"}), ("move", {})):
        assert "Done" in text(await world.say(carol, f"campaign {act}", **options))
    await world.say(carol, "campaign substitute", player=world.bob, substitute=extra)
    assert live(world, extra)
    await world.press(extra, world.card(world.channel, "Refuse"), "Refuse")
    for player in (world.alice, world.bob):
        await fight(world, player)
    [(first,)] = world.sql("SELECT first_points FROM clashes WHERE world = 0")
    for points in (0, 4):
        await world.say(carol, "campaign overrule", player=world.alice, round=1, points=points)
    assert state(world)["corrections"] in ([4 - first, first - 4], [first, -first])
    await world.say(carol, "campaign drop", player=world.bob)
    await world.press(carol, await world.say(carol, "campaign end"), "End it")
    assert starduel("verify", await record_of(world, tmp_path / "war.json")).status == 0


@pytest.mark.parametrize("when", ["in battle", "afterwards"])
@pytest.mark.slow
async def test_a_players_own_ship_goes_to_war_and_is_erased_with_them(
    world, when, starduel, tmp_path
):
    await world.say(world.alice, "ship copy", ship="Bulwark", name="Typed One")
    await war(world, [world.alice, world.bob], rounds=2, factions=2)
    assert "Typed One" in text(await world.say(world.alice, "campaign roster"))
    for player in (world.alice, world.bob):
        await send(world, player, to=0)
    if when == "afterwards":
        await play_to_the_end(world, [world.alice, world.bob])
    await world.press(world.alice, await world.say(world.alice, "me erase"), "Erase")
    await play_to_the_end(world, [world.bob])
    assert "Typed" not in everything(world)
    assert starduel("verify", await record_of(world, tmp_path / "war.json")).status == 0


@pytest.mark.slow
async def test_a_player_who_only_looks_at_the_orders_is_not_absent(world):
    await war(world, [world.alice, world.bob], pace="1h", round_length="8h")
    for number in (1, 2):
        post = titled(world, f"Round {number} of")[0]
        assert "stand if you do nothing" in text(await world.press(world.alice, post, "Orders"))
        while not titled(world, f"Round {number + 1} of"):
            await world.wait(HOUR)
    assert world.sql("SELECT name, status FROM entrants") == [("alice", "in"), ("bob", "dropped")]


@pytest.mark.slow
async def test_sending_lists_the_moves_and_the_channel_hears_who_was_turned_back(world):
    players = [world.alice, world.bob, world.admin]
    await war(world, players, factions=3)
    answers = [text(await send(world, player, to=CORE)) for player in players]
    assert [each.count("(worth 3)") for each in answers] == [2, 2, 2]
    assert text(titled(world, "the moves are in")[0]).count("was turned back from") == 1


@pytest.mark.parametrize("option", [{"ships": 2}, {"carry_over": False}])
async def test_an_option_that_a_war_would_ignore_is_refused(world, option):
    answer = await world.say(world.carol, "campaign create", name="W", format="war", **option)
    assert "Leave out" in text(answer)
    assert world.sql("SELECT * FROM campaigns") == []


async def in_battle(world):
    await war(world, [world.alice, world.bob], factions=2)
    for player in (world.alice, world.bob):
        await send(world, player, to=0)


@pytest.mark.slow
async def test_a_substitute_who_has_fought_can_no_longer_refuse(world):
    await in_battle(world)
    extra = world.member("extra")
    await world.say(world.carol, "campaign substitute", player=world.bob, substitute=extra)
    await world.say(extra, "declare", choice="fight", battle=live(world, extra)[0])
    answer = await world.press(extra, world.card(world.channel, "Refuse"), "Refuse")
    assert "Only a substitute who has yet to play" in text(answer)


async def test_a_substitute_who_leaves_untried_gives_the_ships_back(world):
    await in_battle(world)
    extra = world.member("extra")
    await world.say(world.carol, "campaign substitute", player=world.bob, substitute=extra)
    await world.press(extra, await world.say(extra, "campaign leave"), "Leave")
    assert live(world, world.bob)


async def test_a_round_that_was_never_scored_cannot_be_overruled(world):
    await in_battle(world)
    await world.press(world.carol, await world.say(world.carol, "campaign end"), "End it")
    answer = await world.say(world.carol, "campaign overrule", player=world.bob, round=1, points=0)
    assert "Round 1 has not been scored" in text(answer)
    assert state(world)["corrections"] == [0, 0]


@pytest.mark.slow
async def test_overruling_asks_which_of_a_players_battles_is_meant(world):
    await war(world, [world.alice, world.bob], factions=2)
    # Out to the colonies, and then to meet both at the core and on a frontier.
    for routes in (([2, 3, 3], [7, 6, 6]), ([0, 4, 4], [0, 4, 4])):
        for player, worlds in zip((world.alice, world.bob), routes, strict=True):
            panel = await panel_of(world, player)
            for number, to in enumerate(worlds):
                menu = [each for each in components(panel) if "options" in each][number]
                await player.select(panel, [str(to)], custom_id=menu["custom_id"])
            await world.press(player, panel, "Send orders")
    numbers = sorted(set(live(world, world.alice)))
    for player in (world.alice, world.bob):
        await fight(world, player)
    result = {"player": world.alice, "round": 2, "points": 1}
    assert "Which battle?" in text(await world.say(world.carol, "campaign overrule", **result))
    await world.say(world.carol, "campaign overrule", battle=numbers[-1], **result)
    sql = "SELECT first_points, second_points FROM clashes WHERE battle = ?"
    assert sorted(world.sql(sql, numbers[-1])[0]) == [1, 3]


async def test_a_latecomer_gets_a_button_for_their_orders_and_is_told_of_them(world):
    await war(world, [world.alice])
    joined = await world.say(world.bob, "campaign join")
    assert "Send orders" in labels(await world.press(world.bob, joined, "Orders"))
    assert labels(world.posts()[-1]) == ["Orders"]
    assert "To give your orders" in text(await world.say(world.bob, "me waiting"))


@pytest.mark.slow
async def test_battles_against_the_computer_stay_out_of_the_feed(world):
    feed = await feed_with_digest(world, "daily")
    await war(world, [world.alice], factions=2, rounds=2)
    await send(world, world.alice, to=0)
    await play_to_the_end(world, [world.alice])
    await world.wait(2 * DAY)
    assert world.sql("SELECT id FROM battles")
    assert not world.posts(feed)
