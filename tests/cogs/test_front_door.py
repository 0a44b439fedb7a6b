"""`/play`, and all that its buttons lead to."""

import re

import discord
import pytest

from tests.wars import daily_war
from tests.world import DAY, HOUR, MINUTE, components, labels, private, text, words


async def home(world, who, *presses):
    panel = await world.say(who, "play")
    for label in presses:
        panel = await world.press(who, panel, label)
    return panel


async def quick_duel(world):
    await home(world, world.alice, "Quick duel")
    await world.press(world.bob, world.posts()[-1], "Accept")
    return world.channel.threads[-1]


def ships(world):
    return world.sql("SELECT json_extract(design, '$.name') FROM seats ORDER BY battle, seat")


@pytest.mark.slow
async def test_two_members_with_no_ship_go_from_play_to_a_finished_duel(world):
    thread = await quick_duel(world)
    assert "Overload" in labels(world.card(thread))
    while world.sql("SELECT status FROM battles") == [("live",)]:
        for who in (world.alice, world.bob):
            panel = await home(world, who)
            assert words(panel) <= 80
            await world.press(who, panel, "Fight")
    [(worth, rated)] = world.sql("SELECT json_extract(terms, '$.worth'), rated FROM battles")
    assert 1.5 < worth < 2.5
    assert '"why_not":null' in rated
    assert world.sql("SELECT * FROM designs") == []
    assert "Nothing is waiting" in text(await home(world, world.alice))


async def test_a_whole_practice_can_be_played_and_followed_on_one_plain_panel(world):
    await home(world, world.alice, "Hours", "Plain answers")
    await home(world, world.alice, "Practice")
    panel = await home(world, world.alice)
    while "Fight" in labels(panel):
        panel = await world.press(world.alice, panel, "Fight")
        assert " hit for " in text(panel)
        assert "█" not in text(panel)
    assert "Ended on turn" in text(panel)
    assert "Nothing is waiting" in text(await world.press(world.alice, panel, "Home"))


async def test_home_leads_to_a_challenge_or_battle_that_waits_on_somebody_else(world):
    assert "My battles" not in labels(await home(world, world.alice))
    await home(world, world.alice, "Quick duel")
    assert "Challenge 1" in text(await home(world, world.alice, "My battles"))


async def test_a_waiting_quick_duel_is_offered_and_one_press_makes_only_one(world):
    panel = await home(world, world.alice)
    await world.at_once(*(world.alice.click(panel, label="Quick duel") for _ in range(3)))
    assert len(world.posts()) == 1
    offer = await home(world, world.bob, "Quick duel")
    assert "alice is waiting" in text(offer)
    await world.press(world.carol, await home(world, world.carol, "Quick duel"), "Post my own")
    assert "is on" in text(await world.press(world.bob, offer, "Accept"))
    assert world.sql("SELECT status FROM battles ORDER BY id") == [("live",), ("open",)]


async def test_a_quick_duel_in_a_channel_that_the_member_cannot_see_is_not_offered(world):
    barred = {world.bob: discord.PermissionOverwrite(view_channel=False)}
    elsewhere = world.server.create_text_channel("elsewhere", overwrites=barred)
    await world.env.settle()
    await world.press(world.alice, await world.say(world.alice, "play", elsewhere), "Quick duel")
    assert "alice is waiting" in text(await home(world, world.carol, "Quick duel"))
    assert "Challenge 2 is up" in text(await home(world, world.bob, "Quick duel"))


@pytest.mark.parametrize(
    ("makers", "takers", "flown"),
    [
        ({"explosion": 9000}, None, "Aster"),
        ({"explosion": 3}, {"explosion": 9000}, "Aster"),
        ("Harrier", "Bulwark", "Brig"),
        ("Harrier", {"explosion": 2}, None),
    ],
)
async def test_whoever_accepts_a_quick_duel_gets_a_fair_ship(world, makers, takers, flown):
    for who, name, ship in ((world.alice, "Aster", makers), (world.bob, "Brig", takers)):
        if isinstance(ship, str):
            await world.say(who, "ship copy", ship=ship, name=name)
        elif ship:
            await world.register(who, name, **ship)
    await quick_duel(world)
    [(first,), (second,)] = ships(world)
    assert first == "Aster"
    assert second == flown if flown else second not in {"Aster", "Brig"}
    assert 1.5 < world.sql("SELECT json_extract(terms, '$.worth') FROM battles")[0][0] < 2.5


async def test_erasure_takes_the_makers_words_from_the_twin_that_was_lent(world):
    await world.register(world.alice, "Zorblax")
    await quick_duel(world)
    assert ships(world) == [("Zorblax",)] * 2
    await world.press(world.alice, await world.say(world.alice, "me erase"), "Erase")
    assert ("Zorblax",) not in ships(world)


async def test_the_maker_of_an_unanswered_quick_duel_is_told_once_and_it_stays_open(world):
    await home(world, world.alice, "Quick duel")
    await world.restart()
    await world.wait(10 * MINUTE)
    challenge, news = world.posts()
    assert world.pinged(world.channel) == {world.alice.id}
    assert "Accept" in labels(challenge)
    await world.press(world.alice, news, "Play the computer")
    assert ships(world)[0] == ships(world)[1]
    assert "Overload" in labels(world.card(world.channel.threads[0]))
    await world.wait(3 * DAY)
    assert sum("Nobody" in text(post) for post in world.posts()) == 1


@pytest.mark.parametrize("pings", ["mention", "dm", "none"])
async def test_the_maker_of_any_open_challenge_is_told_when_it_expires(world, pings):
    await world.say(world.alice, "me preferences", pings=pings)
    await world.say(world.alice, "challenge", ship="Harrier", pace="10m")
    await world.wait(HOUR)
    news = (world.dms(world.alice) if pings == "dm" else world.posts())[-1]
    assert "Nobody answered" in text(news)
    assert bool(world.pinged(world.channel)) == (pings == "mention")
    assert "You command **Harrier**" in text(
        await world.press(
            world.alice.user if pings == "dm" else world.alice, news, "Play the computer"
        )
    )


async def test_a_quick_duel_that_is_answered_brings_no_such_news(world):
    await quick_duel(world)
    await world.wait(HOUR)
    assert not any("Nobody" in text(post) for post in world.posts())


@pytest.mark.slow
async def test_it_leads_with_the_most_urgent_and_each_other_is_one_press_away(world):
    await world.duel(pace="5d")
    await world.say(world.carol, "challenge", opponent=world.alice, ship="Harrier", pace="1h")
    await world.say(world.alice, "practice", game="fleet")
    await world.press(world.alice, await world.say(world.alice, "help"), "Play a short war")
    await world.say(world.admin, "settings pace", time="3d")
    for _ in range(4):
        await world.say(world.alice, "practice")
    panel = await home(world, world.alice)
    assert "carol challenges you" in text(panel)
    assert {"Accept", "Battle 3", "alice's war", "All"} <= set(labels(panel))
    assert words(panel) <= 80
    for label in ("Battle 3", "alice's war"):
        chosen = await home(world, world.alice, label)
        assert "Send orders" in labels(await world.press(world.alice, chosen, "Orders"))


async def test_in_a_dm_it_has_practice_and_the_turns_of_every_server(world):
    await world.duel()
    user = world.alice.user
    panel = private(await user.slash("play"))
    assert {"Quick duel", "Host"}.isdisjoint(labels(panel))
    assert "Battle 1" in text(private(await user.slash("me waiting")))
    assert "Recorded" in text(private(await user.click(panel, label="Fight")))
    for label in ("More games", "Record", "Preferences", "Rules", "Practice"):
        panel = private(await user.slash("play"))
        assert "Use this in a server" not in text(private(await user.click(panel, label=label)))


async def test_every_page_has_a_way_home(world):
    await world.duel()
    pages = ("More games", "Join", "Host", "Ships", "Campaigns", "Record", "Watch", "Hours")
    for label in (*pages, "Rules", "Manage"):
        assert "Quick duel" in labels(await home(world, world.admin, label, "Home"))
    assert "Manage" not in labels(await home(world, world.alice))


async def test_a_member_can_be_challenged_from_a_menu_but_a_bot_cannot(world):
    panel = await home(world, world.alice, "More games")
    assert "is up" in text(await world.pick_member(world.alice, panel, world.bob))
    assert "yourself" in text(await world.pick_member(world.alice, panel, world.alice))
    robot = world.member(world.env.create_user("robot", bot=True))
    assert "Bots cannot play" in text(await world.pick_member(world.alice, panel, robot))
    assert "is on" in text(await home(world, world.bob, "Accept"))


async def test_a_challenge_can_be_found_and_its_battle_watched(world):
    await home(world, world.alice, "More games", "Ask for a fleet battle")
    picker = await home(world, world.alice, "More games", "Ask for a fleet battle")
    await world.choose(world.alice, picker, "Home Guard")
    offer = await world.choose(world.bob, await home(world, world.bob, "Join"), "2")
    await world.choose(world.bob, await world.press(world.bob, offer, "Accept"), "Old Hands")
    status = await world.choose(world.carol, await home(world, world.carol, "Watch"), "2")
    assert {"Predict", "Go to the battle"} <= set(labels(status))


async def test_a_ship_can_be_copied_edited_and_retired_by_buttons(world):
    alice = world.alice
    stock = await world.choose(alice, await home(world, alice, "Ships"), "Harrier")
    await world.press(alice, await world.press(alice, stock, "Copy"), "Save")
    own = await world.choose(alice, await home(world, alice, "Ships"), "Harrier")
    older = world.copy_of(own)
    question = await world.press(alice, own, "Retire")
    assert "is retired" in text(await world.press(alice, question, "Retire"))
    assert "changed or gone" in text(await world.press(alice, older, "Retire"))
    assert "Fleet yard" in text(await home(world, alice, "Ships", "Fleets", "Build"))


async def test_hours_and_leave_are_set_by_buttons(world):
    alice = world.alice
    panel = await home(world, alice, "Hours")
    form = await alice.click(panel, label="Set my hours")
    panel = private(await alice.submit_modal(form, {"city": "Tokyo", "hours": "23-7"}))
    assert re.search("Asia/Tokyo.*23:00–07:00", text(panel), re.DOTALL)
    form = await alice.click(panel, label="Set my hours")
    kept = {
        each["component"]["custom_id"]: each["component"]["value"]
        for each in form.modal["components"]
    }
    assert text(private(await alice.submit_modal(form, kept))) == text(panel)
    assert "by DM" in text(await world.choose(alice, panel, "dm"))
    older = world.copy_of(panel)
    away = await world.choose(alice, panel, "3")
    assert "already on leave" in text(await world.choose(alice, older, "3"))
    assert "18 days" in text(await world.press(alice, away, "I am back"))


async def test_the_rules_cover_campaigns_and_wars(world):
    panel = await home(world, world.alice, "Rules")
    assert "knockout" in text(await world.choose(world.alice, panel, "Campaigns"))
    assert "faction" in text(await world.choose(world.alice, panel, "Wars"))
    assert len(components(panel)[0]["options"]) <= 25


async def test_a_paused_campaign_waits_on_nobody_in_either_list(world):
    await daily_war(world, [world.alice, world.bob])
    assert "Long War" in text(await world.say(world.alice, "me waiting"))
    await world.say(world.carol, "campaign pause")
    for command in ("me waiting", "play"):
        assert "Long War" not in text(await world.say(world.alice, command))
