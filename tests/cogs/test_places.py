"""Joining a campaign, leaving it, being absent from it, and handing a place over."""

import pytest

from tests.cogs.test_campaigns import campaign, hulk_series, live, table, titled
from tests.cogs.test_ladder import captains, ladder, resign
from tests.world import DAY, components, labels, text


async def hulk_league(world, size=4, **rules):
    players = [world.alice, world.bob, *(world.member(f"p{n}") for n in range(size - 2))]
    for player in players:
        await world.register(player, "Hulk")
    await campaign(world, players, rules.pop("format", "league"), "Hulk", **rules)
    return players


async def rows(world, *columns):
    standings = (await table(world))["standings"]
    return {row["player"]: tuple(row[column] for column in columns) for row in standings}


def offered(picker):
    menus = [each for each in components(picker) if each["custom_id"].startswith("enrol")]
    return [option["value"] for menu in menus for option in menu["options"]]


async def test_one_picker_mixes_own_and_built_in_ships_and_offers_only_what_fits(world):
    alice = world.alice
    made = await world.say(world.carol, "campaign create", name="Cup", format="league", budget=2400)
    assert "No one ship may be rated above 800" in text(made)
    await world.say(alice, "ship copy", ship="Harrier", name="Mine")
    await world.register(alice, "Giant", explosion=9000, weapons="134 PPT")
    picker = await world.press(alice, world.posts()[0], "Join")
    assert "Your roster: Mine" in text(picker)
    assert len(offered(picker)) == 13
    assert "Giant" not in offered(picker)
    await world.choose(alice, picker, "Bulwark", "Mine")
    assert "Mine; Mine; Bulwark" in text(picker) or "Mine; Bulwark; Mine" in text(picker)
    assert offered(picker) == []
    for _ in range(3):
        await world.choose(alice, picker, "0", menu="unenrol")
    assert "you keep the roster that you had" in text(picker)
    await world.choose(alice, picker, "Last Word")
    assert "**alice**: Last Word (" in text(await world.say(alice, "campaign board"))


async def test_the_command_takes_a_whole_roster(world):
    await world.say(world.carol, "campaign create", name="Cup", format="league")
    ships = dict.fromkeys(["ship", "second", "third", "fourth", "fifth", "sixth"], "Harrier")
    assert text(await world.say(world.alice, "campaign join", **ships)).count("Harrier") == 6


async def test_an_approval_is_announced_to_its_player(world):
    await world.say(world.carol, "campaign create", name="Cup", format="league", approval=True)
    await world.say(world.alice, "campaign join", ship="Harrier")
    assert "awaits" in text(await world.say(world.alice, "campaign roster"))
    await world.say(world.carol, "campaign approve")
    assert "approved the roster of **alice**" in text(world.posts()[-1])
    assert world.pinged(world.channel) == {world.alice.id}


async def test_a_player_sees_their_ships_their_credits_and_what_was_mended_and_why(world):
    await hulk_series(world)
    await world.turn(world.channel.threads[0])
    await resign(world, world.bob)
    winner = text(await world.press(world.alice, titled(world, "round-up")[0], "My roster"))
    assert "Income of" in winner
    assert "rate for 4 points" in winner
    assert "Hulk was mended to 100%" in winner
    assert "**sent to battle**" in winner
    assert "Hulk was replaced at" in text(await world.say(world.bob, "campaign roster"))
    assert "not playing" in text(await world.say(world.carol, "campaign roster"))


async def test_the_muster_marks_the_flagship_and_shows_what_a_rival_could_rebuild(world):
    await campaign(world, [world.alice, world.bob], "series", "Home Guard", game="fleet")
    await resign(world, world.bob)
    muster = text(await world.say(world.bob, "campaign send"))
    assert "**goes** as flagship" in muster
    assert "would send" in muster


@pytest.mark.slow
async def test_an_absent_player_is_warned_then_dropped_and_a_latecomer_takes_the_place(world):
    absent, *present = await hulk_league(world, 6, round_length="2d")

    async def play_round():
        for player in present:
            await world.say(player, "orders", plan="fight")
        await world.wait(2 * DAY)

    await play_round()
    assert "alice gave no order" in text(titled(world, "Round 2 of")[0])
    assert "you are dropped" in text(await world.say(absent, "campaign roster"))
    await play_round()
    [decree] = [post for post in world.posts() if "is dropped" in post.content]
    assert list(await rows(world))[-1] == "alice"
    picker = await world.press(world.admin, decree, "Join")
    assert "from the next round" in text(await world.choose(world.admin, picker, "Bulwark"))
    assert "no free place" in text(await world.press(world.carol, decree, "Join"))
    await play_round()
    assert "admin" in text(titled(world, "Round 4 of")[0])


async def test_a_player_on_leave_is_not_counted_absent(world):
    await hulk_series(world, round_length="2d")
    await world.say(world.alice, "me leave", days=10)
    for _ in range(3):
        await world.say(world.bob, "orders", plan="fight")
        await world.wait(2 * DAY)
    assert await rows(world, "status") == {"alice": ("in",), "bob": ("in",)}


async def test_a_bystander_who_is_put_in_and_dropped_has_nothing_against_them(world):
    await hulk_series(world)
    await world.say(world.carol, "campaign substitute", player=world.bob, substitute=world.admin)
    await world.say(world.carol, "campaign drop", player=world.admin)
    assert list(await rows(world)) == ["alice", "bob"]
    assert captains(await ladder(world)) == []
    assert world.sql("SELECT * FROM seats WHERE captain = ?", world.admin.id) == []


async def test_a_substitute_can_refuse_until_they_play_and_nobody_else_can(world):
    await hulk_series(world)
    swap = {"player": world.bob, "substitute": world.admin}
    await world.say(world.carol, "campaign substitute", **swap)
    decree = world.card(world.channel, "Refuse")
    assert "Only a substitute" in text(await world.press(world.alice, decree, "Refuse"))
    await world.press(world.admin, decree, "Refuse")
    assert (live(world, world.bob), list(await rows(world))) == (["1"], ["alice", "bob"])
    await world.say(world.carol, "campaign substitute", **swap)
    await world.say(world.admin, "declare", choice="fight")
    assert "Only a substitute" in text(await world.press(world.admin, decree, "Refuse"))


async def test_each_person_keeps_their_own_results(world):
    await hulk_series(world)
    await resign(world, world.alice)
    await world.say(world.carol, "campaign substitute", player=world.bob, substitute=world.admin)
    await resign(world, world.admin)
    assert await rows(world, "points", "won", "lost", "status") == {
        "alice": (4, 1, 1, "in"),
        "admin": (0, 0, 1, "in"),
        "bob": (4, 1, 0, "replaced"),
    }


async def test_the_table_follows_a_drop_at_once_even_while_paused(world):
    await hulk_league(world)
    await world.say(world.carol, "campaign pause")
    await world.say(world.carol, "campaign drop", player=world.alice)
    assert sorted((await rows(world, "points")).values()) == [(0,), (0,), (0,), (4,)]
    assert titled(world, "round-up") == []


async def test_a_leader_who_is_dropped_is_not_shown_first(world):
    await hulk_series(world, rounds=5)
    for _ in range(3):
        await resign(world, world.bob)
    await world.say(world.carol, "campaign drop", player=world.alice)
    assert await rows(world, "place", "points") == {"bob": (1, 8), "alice": (2, 12)}
    assert "🏆 **bob**" in text(titled(world, "Chronicle")[0])


async def test_a_round_up_comes_after_the_rounds_last_result(world):
    await hulk_series(world, rounds=6)
    for _ in range(6):
        await resign(world, world.bob)
    kinds = [
        "round-up" if "round-up" in text(post) else "result"
        for post in world.posts()
        if "round-up" in text(post) or "resigned" in text(post)
    ]
    assert kinds == ["result", "round-up"] * 6


async def test_a_weapon_that_is_banned_after_sign_up_does_not_fire(world):
    await hulk_series(world)
    await world.say(world.admin, "settings ban", weapons="PPT")
    await resign(world, world.bob)
    assert "flown without PPT" in text(
        await world.press(
            world.bob,
            await world.press(world.bob, titled(world, "Battle 2")[0], "Details"),
            "Ships and terms",
        )
    )
    assert world.sql("SELECT count(*) FROM seats WHERE battle = 2 AND design LIKE '%PPT%'") == [
        (0,)
    ]


async def test_a_bye_cannot_be_overruled_and_a_voided_battle_is_not_in_the_chronicle(world):
    players = await hulk_league(world, 3)
    [resting] = [player for player in players if not live(world, player)]
    refusal = await world.say(world.carol, "campaign overrule", player=resting, round=1, points=4)
    assert "had a bye" in text(refusal)
    question = await world.say(world.carol, "campaign end")
    assert "End it" in labels(question)
    await world.press(world.carol, question, "End it")
    assert "battle" not in text(titled(world, "Chronicle")[0])


async def test_a_paused_campaign_can_be_given_more_time(world):
    await hulk_series(world)
    await world.say(world.carol, "campaign pause")
    await world.say(world.carol, "campaign extend", by="2d")
    await world.say(world.carol, "campaign resume")
    assert world.deadline(world.channel.threads[0]) == world.now() + 3 * DAY
    assert f"ends <t:{world.now() + 9 * DAY}:f>" in text(
        await world.say(world.bob, "campaign board")
    )


async def test_an_older_picker_does_not_undo_what_a_newer_one_did(world):
    await world.say(world.carol, "campaign create", name="Cup", format="league")
    older = await world.say(world.alice, "campaign join", ship="Harrier")
    await world.choose(world.alice, await world.say(world.alice, "campaign join"), "Bulwark")
    assert "now Harrier; Bulwark" in text(await world.choose(world.alice, older, "Tin Magpie"))
    assert "Tin Magpie" not in text(await world.say(world.alice, "campaign roster"))


async def test_the_income_of_a_bye_is_not_said_to_be_for_points(world):
    players = [world.alice, world.bob, world.admin]
    await campaign(world, players, "league")
    [idle] = [each for each in players if not live(world, each)]
    await resign(world, next(each for each in players if each is not idle))
    assert "rate for a round with no battle" in text(await world.say(idle, "campaign roster"))
