"""Calling a role, practice in a DM, and computer captains."""

import json

import pytest

from tests.cogs.test_campaigns import live, table, titled
from tests.cogs.test_peoples_data import everything, in_a_dm
from tests.world import DAY, HOUR, components, labels, private, text

PLANS = {"duel": {"plan": "fight"}, "fleet": {}}


@pytest.fixture
async def role(world):
    made = world.server.create_role("Duellists", mentionable=True)
    await world.env.settle()
    await world.say(world.admin, "settings call", role=made)
    return made


async def calls(world, who, **terms):
    """The roles that a new challenge really mentions."""
    await world.say(who, "challenge", ship="Harrier", **terms)
    body = world.sent(world.channel)[-1]
    allowed = body["allowed_mentions"].get("roles", [])
    return [int(role) for role in allowed if f"<@&{role}>" in body["content"]]


async def test_an_open_challenge_calls_the_role_once_an_hour(world, role):
    assert await calls(world, world.alice, opponent=world.bob) == []
    assert await calls(world, world.alice) == [role.id]
    await world.wait(HOUR - 60)
    assert await calls(world, world.bob) == []
    await world.wait(60)
    assert await calls(world, world.bob) == [role.id]


async def test_one_member_calls_the_role_three_times_a_day(world, role):
    made = []
    for _ in range(4):
        made.append(await calls(world, world.alice))
        await world.wait(HOUR)
    assert made == [[role.id]] * 3 + [[]]
    assert await calls(world, world.bob) == [role.id]


async def test_a_role_that_cannot_be_mentioned_is_refused(world):
    quiet = world.server.create_role("Quiet")
    await world.env.settle()
    assert "cannot mention" in text(await world.say(world.admin, "settings call", role=quiet))


@pytest.mark.slow
@pytest.mark.parametrize("game", ["duel", "fleet"])
async def test_practice_in_a_dm_is_played_to_its_end_and_recorded(world, game):
    alice = world.alice
    await in_a_dm(alice, "practice", game=game, level="Cadet")
    await world.restart()
    while "Play again" not in labels(card := world.dms(alice)[-1]):
        if game == "duel":
            await world.press(alice.user, card, "Fight")
        else:
            await world.press(
                alice.user, await world.press(alice.user, card, "Orders"), "Send orders"
            )
    assert "Cadet: " in text(await in_a_dm(alice, "me record"))
    assert "Cadet: " in text(await world.say(alice, "me record"))
    assert "Log" in text(await in_a_dm(alice, "battle log"))
    assert "Review" in text(await world.press(alice.user, card, "Review"))
    await world.press(alice.user, card, "Play again")
    status = await in_a_dm(alice, "battle status")
    assert "/channels/@me/" in components(status)[-1]["url"]
    assert not world.posts()
    assert "no battle 2" in text(await world.say(world.bob, "battle status", battle="2"))
    assert "no battle 2" in text(await in_a_dm(world.bob, "battle status", battle="2"))


async def test_a_dm_practice_flies_a_ship_from_a_server_and_its_clock_runs_after_a_restart(world):
    await world.register(world.alice, "Aster")
    assert "You command **Aster**" in text(await in_a_dm(world.alice, "practice", ship="Aster"))
    await world.restart(down_for=5 * DAY)
    assert world.sql("SELECT step FROM battles") == [(0,)]
    await world.wait(40 * DAY)
    assert world.sql("SELECT status FROM battles") == [("ended",)]


async def test_help_in_a_dm_offers_practice_which_export_and_erase_cover(world):
    alice = world.alice
    help_ = await in_a_dm(alice, "help")
    assert labels(help_) == ["Play", "Practice", "Practice with a fleet"]
    await world.press(alice.user, help_, "Practice")
    [export] = json.loads(world.file(await in_a_dm(alice, "me export")))
    assert len(export["battles"]) == 1
    question = await in_a_dm(alice, "me erase")
    assert "Direct messages" in text(question)
    private(await alice.user.click(question, label="Erase"))
    for trace in ("alice", str(alice.id), str(alice.user.dm_channel.id)):
        assert trace not in everything(world)


@pytest.mark.parametrize(
    ("form", "game", "computers"),
    [("series", "duel", 1), ("league", "duel", 3), ("swiss", "fleet", 3), ("knockout", "duel", 3)],
)
@pytest.mark.slow
async def test_a_lone_player_finishes_a_campaign_filled_with_computers(
    world, form, game, computers
):
    alice = world.alice
    await world.say(alice, "campaign create", name="Cup", format=form, game=game)
    await world.say(alice, "campaign join", ship="Harrier" if game == "duel" else "Home Guard")
    assert "in Manage" in text(await world.say(alice, "campaign start"))
    assert f"{computers} computer captain" in text(await world.say(alice, "campaign fill"))
    await world.say(alice, "campaign start")
    for _ in range(8):
        if "Ready" in labels(muster := await world.say(alice, "campaign send")):
            await world.press(alice, muster, "Ready")
        for number in live(world, alice):
            panel = await world.say(alice, "orders", battle=number, **PLANS[game])
            if game == "fleet":
                await world.press(alice, panel, "Hand over")
        await world.wait(120)
    assert titled(world, "Chronicle")
    found = await table(world)
    assert len(found["standings"]) == computers + 1
    still_in = sum(each["status"] == "in" for each in found["standings"])
    assert still_in == (1 if form == "knockout" else computers + 1)
    assert len(world.channel.threads) == sum("alice" in each.values() for each in found["results"])
    assert world.sql("SELECT * FROM ladder") == []


async def test_only_a_game_master_fills_and_a_person_takes_a_computers_place(world):
    await world.say(world.carol, "campaign create", name="Cup", format="series")
    assert "game master" in text(await world.say(world.bob, "campaign fill"))
    assert "no more than 2" in text(await world.say(world.carol, "campaign fill", computers=3))
    await world.say(world.carol, "campaign fill", computers=2)
    assert "not a computer" in text(await world.say(world.carol, "campaign start"))
    await world.say(world.bob, "campaign join", ship="Harrier")
    assert world.sql("SELECT name FROM entrants") == [("Computer Altair",), ("bob",)]


@pytest.mark.slow
async def test_a_computer_takes_the_place_of_one_who_left(world):
    players = [world.alice, world.bob, world.carol, world.admin]
    await world.say(world.carol, "campaign create", name="Cup", format="league")
    for who in players:
        await world.say(who, "campaign join", ship="Harrier")
    await world.say(world.carol, "campaign start")
    await world.say(world.carol, "campaign drop", player=world.bob)
    await world.say(world.carol, "campaign fill")
    await world.wait(8 * DAY)
    played = [
        each for each in (await table(world))["results"] if "Computer Altair" in each.values()
    ]
    assert played[0]["round"] == 2
    assert played[0]["battle"]


@pytest.mark.parametrize(("people", "computers"), [(1, 3), (2, 0), (3, 1), (5, 3)])
async def test_filling_a_knockout_again_leaves_just_enough_computers(world, people, computers):
    await world.say(world.carol, "campaign create", name="Cup", format="knockout")
    await world.say(world.carol, "campaign fill")
    for number in range(people):
        await world.say(world.member(f"m{number}"), "campaign join", ship="Harrier")
    assert f"has {computers} computer" in text(await world.say(world.carol, "campaign fill"))


async def test_a_newcomers_forecast_lends_the_closest_match(world):
    await world.say(world.alice, "challenge", ship="Harrier")
    assert "If you bring **Harrier**" in text(
        await world.press(world.bob, world.posts()[0], "Forecast")
    )


async def test_the_button_for_a_fleet_practice_starts_a_mission(world):
    await world.press(world.alice, await world.say(world.alice, "help"), "Practice with a fleet")
    assert world.sql("SELECT json_extract(terms, '$.options.mission') FROM battles") == [
        ("beacon",)
    ]
