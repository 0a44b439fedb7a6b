import csv
import io
import json
from collections import Counter

import pytest
from PIL import Image

from starduel_rules.records import read_record, verify
from tests.ships import KILLS_AT_ONCE
from tests.world import DAY, HOUR, labels, text


async def campaign(world, players, form, ship="Harrier", **rules):
    await world.say(world.carol, "campaign create", name="Winter War", format=form, **rules)
    for player in players:
        await world.say(player, "campaign join", ship=ship)
    await world.say(world.carol, "campaign start")


async def table(world):
    answer = await world.say(world.admin, "campaign export", format="json")
    return json.loads(world.file(answer))


def live(world, player):
    sql = "SELECT battle FROM seats WHERE captain = ? AND status = 'live'"
    return [str(number) for (number,) in world.sql(sql, player.id)]


def titled(world, title):
    return [post for post in world.posts() if post.embeds and title in post.embeds[0].title]


@pytest.mark.slow
async def test_an_eight_player_league_runs_itself_for_weeks(world):
    players = [world.member(f"captain{n}") for n in range(8)]
    away, quitter, silent = players[5:]
    await world.say(world.carol, "campaign create", name="Winter War", format="league", budget=900)
    for player, name in zip(
        players, ["Harrier", "Bulwark", "Last Word", "Tin Magpie"] * 2, strict=True
    ):
        await world.say(player, "ship copy", ship=name)
        await world.press(player, world.posts()[0], "Join")
    await world.press(world.carol, world.posts()[0], "Start")
    began, day = world.now(), 0
    while not titled(world, "Chronicle"):
        day += 1
        assert day < 70
        if day == 3:
            await world.say(away, "me leave", days=12)
        if day == 4:
            await world.press(quitter, await world.say(quitter, "campaign leave"), "Leave")
        for player in players[:5] + [away] * (not 3 <= day < 15) + [quitter] * (day < 4):
            for number in live(world, player):
                await world.say(player, "orders", plan="flee", below=25, battle=number)
        if day % 4 == 0:
            await world.restart(down_for=3 * DAY if day == 12 else 0)
        await world.wait(DAY)
    assert world.now() - began > 14 * DAY

    # The table, worked out again from the battles alone.
    expected = Counter()
    fought = world.sql(
        "SELECT battle, captain_name, side, outcome FROM seats JOIN battles ON id = battle"
    )
    for _, name, side, outcome in fought:
        expected[name] += json.loads(outcome)["points"][side]
    met = {(one[1], other[1]) for one in fought for other in fought if one[0] == other[0]}
    for player in players[:6]:
        expected[player.name] += sum(
            4 for gone in (quitter, silent) if (player.name, gone.name) not in met
        )
    found = await table(world)
    assert {row["player"]: row["points"] for row in found["standings"]} == dict(expected)
    stayed = [row["points"] for row in found["standings"][:6]]
    assert stayed == sorted(stayed, reverse=True)
    assert len({frozenset((row["first"], row["second"])) for row in found["results"]}) == 28
    assert len(titled(world, "round-up")) == 7
    assert not any(
        name == away.name and "forfeited" in o and not json.loads(o)["points"][side]
        for _, name, side, o in fought
    )
    assert Image.open(io.BytesIO(world.file(titled(world, "Chronicle")[0]))).width == 800
    assert world.sql("SELECT * FROM timers") == []
    assert {row["player"] for row in found["standings"][-2:]} == {quitter.name, silent.name}


@pytest.mark.slow
@pytest.mark.parametrize(("game", "ship"), [("duel", "Harrier"), ("fleet", "Home Guard")])
async def test_a_series_is_played_through_with_damage_carried_over(world, game, ship):
    players = world.alice, world.bob
    await campaign(world, players, "series", ship, game=game, pace="10m")
    for number in (1, 2, 3):
        for player in (
            players if "Choose ships" in labels(titled(world, f"Round {number} of")[0]) else ()
        ):
            if not live(world, player):
                await world.press(player, await world.say(player, "campaign send"), "Ready")
        while str(number) in live(world, world.alice):
            for player in players:
                await world.say(player, "declare", choice="fight", battle=str(number))
        verify(
            read_record(
                world.file(await world.say(world.carol, "battle export", battle=str(number)))
            )
        )
    assert sum(row["points"] for row in (await table(world))["standings"]) == 12
    assert "🏆" in text(titled(world, "Chronicle")[0])
    if game == "duel":
        assert any(
            json.loads(terms)["damage"] != [0, 0]
            for (terms,) in world.sql("SELECT terms FROM battles")
        )


@pytest.mark.slow
async def test_what_to_send_is_secret_has_a_default_and_can_be_a_squadron(world):
    await world.say(
        world.carol, "campaign create", name="Trio", format="series", ships=2, carry_over=False
    )
    picker = await world.press(world.alice, world.posts()[0], "Join")
    await world.choose(world.alice, picker, "Harrier", "Bulwark", "Last Word")
    await world.say(world.bob, "campaign join", ship="Harrier", second="Bulwark", third="Last Word")
    await world.say(world.carol, "campaign start")
    assert world.pinged(world.channel) == {world.alice.id, world.bob.id}
    assert "To choose your ships" in text(await world.say(world.alice, "me waiting"))

    async def seen_by_others():
        asked = [await world.say(world.bob, f"campaign {name}") for name in ("send", "board")]
        return [*map(text, asked), await table(world)]

    before = await seen_by_others()
    panel = await world.press(world.alice, world.posts()[-1], "Choose ships")
    await world.choose(world.alice, panel, "2")
    assert await seen_by_others() == before
    await world.press(world.alice, panel, "Ready")
    assert "Waiting on bob to pick ships until" in text(
        await world.say(world.carol, "campaign board")
    )
    await world.wait(DAY)
    sent = world.sql("SELECT side, json_extract(design, '$.name') FROM seats")
    assert sent == [(0, "Last Word"), (1, "Harrier"), (1, "Bulwark")]
    assert "nothing to choose" in text(await world.say(world.bob, "campaign send"))


async def test_a_slow_battle_is_finished_when_its_round_ends(world):
    for player in (world.alice, world.bob):
        await world.register(player, "Hulk")
    await campaign(world, [world.alice, world.bob], "series", "Hulk", round_length="2d", pace="20h")
    board = text(await world.say(world.admin, "campaign board"))
    assert f"waiting on alice, bob until <t:{world.now() + 20 * HOUR}:f>" in board
    await world.wait(2 * DAY)
    assert "computer finishes" in text(world.posts(world.channel.threads[0])[-2])
    assert "alice **2–2** bob" in text(titled(world, "round-up")[0])
    assert live(world, world.alice) == ["2"]


@pytest.mark.slow
async def test_a_swiss_of_64_long_names_fits_and_finishes(world):
    players = [world.member(f"{n:02}" + "_" * 30) for n in range(64)]
    await world.say(
        world.carol,
        "campaign create",
        name="*" * 48,
        format="swiss",
        rounds=2,
        pace="1m",
        round_length="2m",
    )
    await world.at_once(
        *(each.slash(world.channel, "campaign join", ship="Harrier") for each in players)
    )
    assert "is full" in text(await world.say(world.alice, "campaign join", ship="Harrier"))
    await world.say(world.carol, "campaign start")
    assert "Next" in labels(await world.say(world.carol, "campaign board"))
    for _ in range(4):
        await world.wait(60)
    assert len(titled(world, "round-up")) == 2
    assert sum(row["points"] for row in (await table(world))["standings"]) == 4 * 64
    assert titled(world, "Chronicle")


async def test_the_game_masters_acts_are_public_and_the_standings_follow(world):
    carol, extra = world.carol, world.member("=extra")
    for player in (world.alice, world.bob, world.admin):
        await world.register(player, "Hulk")
    await campaign(world, [world.alice, world.bob, world.admin], "swiss", "Hulk", carry_over=False)
    assert "game master" in text(await world.say(world.alice, "campaign pause"))
    [thread] = world.channel.threads
    await world.say(carol, "campaign pause")
    await world.wait(30 * DAY)
    await world.say(carol, "campaign resume")
    await world.say(carol, "campaign extend", by="1d")
    assert world.deadline(thread) == world.now() + 2 * DAY
    assert f"ends <t:{world.now() + 8 * DAY}:f>" in text(await world.say(carol, "campaign board"))
    await world.say(carol, "campaign substitute", player=world.bob, substitute=extra)
    overrule = {"player": extra, "round": 1, "points": 3}
    assert "no result yet" in text(await world.say(carol, "campaign overrule", **overrule))
    for player in (world.alice, extra):
        await world.say(player, "declare", choice="flee")
    await world.say(carol, "campaign overrule", **overrule)
    await world.say(carol, "campaign drop", player=world.admin)
    decrees = [text(post) for post in world.posts() if post.content.startswith("⚖️")]
    acts = ("paused", "resumed", "added 1 day", "in place of", "scores 3–1", "dropped")
    assert all(act in decree for act, decree in zip(acts, decrees, strict=True))
    data = world.file(await world.say(carol, "campaign export"), "standings.csv").decode(
        "utf-8-sig"
    )
    points = {row["player"]: row["points"] for row in csv.DictReader(io.StringIO(data))}
    assert points == {"'=extra": "7", "alice": "5", "admin": "4", "bob": "0"}


async def test_bad_input_gets_a_clear_answer_and_changes_nothing(world):
    alice, carol = world.alice, world.carol
    assert "no such campaign" in text(await world.say(alice, "campaign join"))
    doomed = world.server.create_text_channel("doomed")
    rules = {"name": "Cup", "format": "league", "budget": 1000, "ban": "TPT", "approval": True}
    await world.say(carol, "campaign create", doomed, **rules, optional_rules="Attrition")
    await world.register(alice, "Hulk")
    await world.say(alice, "campaign join")
    before = world.sql("SELECT * FROM entrants"), world.sql("SELECT * FROM campaigns")
    for who, command, options, told in (
        (alice, "join", {"ship": "Hulk"}, "already joined"),
        (world.bob, "join", {"ship": "Tin Magpie", "second": "Night Heron"}, "over the budget"),
        (world.bob, "join", {"ship": "Harrier"}, "banned"),
        (world.bob, "join", {"campaign": "cpu"}, "Nearest: Cup"),
        (carol, "start", {}, "wait for you"),
        (carol, "pause", {}, "has not started"),
        (carol, "create", rules, "already under way"),
        (carol, "create", rules | {"name": "B", "optional_rules": "armor"}, "optional rule"),
    ):
        assert told in text(await world.say(who, f"campaign {command}", **options))
    assert (world.sql("SELECT * FROM entrants"), world.sql("SELECT * FROM campaigns")) == before
    await world.say(carol, "campaign approve")
    assert "at least 2 players" in text(await world.say(carol, "campaign start"))

    world.env.backend.delete_channel(doomed.id)
    await world.say(carol, "campaign join", ship="Tin Magpie")
    world.env.inject_error("GET", f"/channels/{doomed.id}", status=429)
    assert "Try again in a minute" in text(await world.say(carol, "campaign start"))
    assert "channel is gone" in text(await world.say(carol, "campaign start"))
    assert len(world.dms(carol)) == 1
    await world.say(carol, "campaign move")
    await world.press(carol, world.card(world.channel, "Start"), "Start")
    assert "× " in await world.details(world.posts(world.channel.threads[0])[0])
    await world.press(alice, await world.say(alice, "me erase"), "Erase")
    assert "A former captain" in text(titled(world, "Chronicle")[0])


async def test_a_campaign_can_be_ended_early(world):
    await campaign(world, [world.alice, world.bob], "series")
    await world.press(world.carol, await world.say(world.carol, "campaign end"), "End it")
    assert (live(world, world.alice), world.sql("SELECT * FROM timers")) == ([], [])
    assert "finished" in text(await world.say(world.alice, "campaign list"))


async def hulk_series(world, **rules):
    for player in (world.alice, world.bob):
        await world.register(player, "Hulk")
    await campaign(world, [world.alice, world.bob], "series", "Hulk", **rules)


@pytest.mark.slow
async def test_a_leader_who_quits_forfeits_the_rest_and_takes_no_title(world):
    await hulk_series(world, rounds=5)
    for _ in range(2):
        await world.press(world.bob, await world.say(world.bob, "battle resign"), "Resign")
    assert "lost 2," not in text(await world.say(world.bob, "battle status"))
    await world.press(world.alice, await world.say(world.alice, "campaign leave"), "Leave")
    assert "🏆 **bob** on 12 points" in text(titled(world, "Chronicle")[0])


async def test_a_battle_with_no_result_is_nobodys_loss_and_a_lost_chronicle_comes_back(world):
    await hulk_series(world)
    world.env.inject_error(
        "POST", f"/channels/{world.channel.id}/*", status=403, code=50001, times=None
    )
    await world.press(world.carol, await world.say(world.carol, "campaign end"), "End it")
    world.env.backend.faults.clear()
    await world.say(world.carol, "campaign move")
    assert "Nobody takes the title" in text(titled(world, "Chronicle")[0])
    assert "alice **0** (0–0–0)" in text(titled(world, "Chronicle")[0])


async def test_referees_and_game_masters_do_not_undo_each_other(world):
    await hulk_series(world)
    [thread] = world.channel.threads
    swap = {"captain": world.bob, "substitute": world.admin}
    assert "/campaign substitute" in text(
        await world.say(world.admin, "referee substitute", **swap)
    )
    await world.say(world.alice, "me leave", days=14)
    assert "The round ends" in world.card(thread).content
    assert "until its round ends" in text(await world.say(world.admin, "referee pause"))
    for command in ("pause", "resume"):
        await world.say(world.carol, f"campaign {command}")
    assert "Paused" in world.card(thread).content
    await world.say(world.alice, "campaign create", name="Other", format="league")
    assert "Which campaign" in text(await world.say(world.alice, "campaign drop", player=world.bob))


async def test_choosing_ships_respects_quiet_hours_and_dms_and_asks_a_substitute(world):
    await world.say(world.alice, "me preferences", quiet_hours="0-8")
    await world.say(world.bob, "me preferences", pings="dm")
    await world.say(world.carol, "campaign create", name="Cup", format="league", pace="4h")
    leaver, newcomer = world.member("leaver"), world.member("newcomer")
    for player in (world.alice, world.bob, world.admin, leaver):
        await world.say(player, "campaign join", ship="Harrier", second="Bulwark")
    await world.say(world.carol, "campaign start")
    assert world.pinged(world.channel) == {world.admin.id, leaver.id}
    assert "choose your ships" in text(world.dms(world.bob)[0])
    await world.say(world.carol, "campaign substitute", player=leaver, substitute=newcomer)
    assert f"{newcomer.mention} **Cup**" in text(world.posts()[-1])
    await world.wait(8 * HOUR)
    assert (world.pinged(world.channel), live(world, world.alice)) == ({world.alice.id}, [])
    await world.say(world.carol, "campaign drop", player=world.bob)
    await world.say(
        world.carol, "campaign substitute", player=world.bob, substitute=world.member("extra")
    )
    playing = {r["player"] for r in (await table(world))["standings"] if r["status"] == "in"}
    assert playing == {"alice", "admin", "newcomer", "extra"}


async def test_a_lopsided_fixture_is_unrated_and_an_over_budget_ship_gets_a_menu(world):
    await world.register(world.alice, "Doom", **KILLS_AT_ONCE)
    await world.say(world.carol, "campaign create", name="Small", format="series", budget=900)
    await world.choose(world.alice, await world.say(world.alice, "campaign join"), "Harrier")
    await world.say(world.carol, "campaign create", name="Big", format="series", budget=10**15)
    for player, name in ((world.alice, "Doom"), (world.bob, "Harrier")):
        await world.say(player, "campaign join", campaign="Big", ship=name)
    await world.say(world.carol, "campaign start", campaign="Big")
    assert titled(world, "Chronicle")
    assert "No rated battle" in text(await world.say(world.alice, "ladder"))


async def test_a_rematch_is_rated_whoever_asks_for_it(world):
    last = await world.turn(await world.duel(b={"explosion": 9000}, lift_cap=False), "Flee", "Flee")
    for player in (world.bob, world.alice):
        await world.press(player, last, "Rematch")
    await world.press(world.bob, await world.say(world.bob, "battle resign"), "Resign")
    assert "(1–0–0)" in text(await world.say(world.alice, "ladder"))


@pytest.mark.parametrize("way", ["resigns", "forfeits"])
async def test_a_captain_who_gives_up_loses_the_ship_that_was_on_the_field(world, way):
    for player in (world.alice, world.bob):
        await world.register(player, "Hulk")
    await world.say(world.carol, "campaign create", name="Cup", format="series", pace="1h")
    for player in (world.alice, world.bob):
        await world.say(player, "campaign join", ship="Hulk", second="Hulk")
    await world.say(world.carol, "campaign start")
    for player in (world.alice, world.bob):
        await world.press(player, await world.say(player, "campaign send"), "Ready")
    if way == "resigns":
        await world.press(world.bob, await world.say(world.bob, "battle resign"), "Resign")
    else:
        await world.say(world.alice, "orders", plan="fight")
        await world.wait(3 * HOUR)
    rosters = world.sql("SELECT name, holdings FROM entrants")
    lost = {name: [b["lost"] for b in json.loads(owned)["berths"]] for name, owned in rosters}
    assert lost == {"alice": [False, False], "bob": [True, False]}


async def test_a_battle_that_the_computer_fought_for_an_absent_captain_is_not_rated(world):
    await campaign(world, [world.alice, world.bob], "series", rounds=1)
    await world.say(world.bob, "me leave", days=20)
    await world.say(world.alice, "declare", choice="fight")
    await world.wait(8 * DAY)
    assert "for a captain who gave no order" in text(await world.say(world.bob, "battle status"))
    assert not world.sql("SELECT * FROM ladder")


async def test_an_onlooker_means_the_campaign_of_the_channel_that_they_are_in(world):
    elsewhere = world.server.create_text_channel("cup")
    await world.say(world.carol, "campaign create", name="Winter War", format="league")
    await world.say(world.carol, "campaign create", elsewhere, name="Spring Cup", format="swiss")
    assert "Spring Cup" in text(await world.say(world.bob, "campaign standings", elsewhere))
    assert "Winter War" in text(await world.say(world.bob, "campaign standings"))
