import discord

from tests.world import labels, text


async def test_a_newcomer_follows_help_into_a_battle_with_no_ship(world):
    assert "/play" in text(await world.say(world.alice, "help"))
    picker = await world.say(world.alice, "challenge")
    assert world.posts() == []
    await world.restart()
    await world.choose(world.alice, picker, "USS Enterprise-J")
    picker = await world.press(world.carol, world.posts()[-1], "Accept")
    await world.choose(world.carol, picker, "USS Enterprise-J")
    card = text(world.posts(world.channel.threads[0])[0])
    assert "USS Enterprise-J (1)" in card
    assert "USS Enterprise-J (2)" in card


async def test_only_the_right_player_can_answer_a_challenge(world):
    challenge = await world.challenge()
    assert "someone else" in text(await world.press(world.carol, challenge, "Accept"))
    assert "someone else" in text(await world.press(world.carol, challenge, "Decline"))
    assert "your own" in text(await world.press(world.alice, challenge, "Accept"))
    assert "Only the challenger" in text(await world.press(world.bob, challenge, "Cancel"))
    await world.press(world.bob, challenge, "Decline")
    assert "Declined" in text(world.posts()[-1])
    assert labels(world.posts()[-1]) == []


async def test_a_ship_picked_after_the_challenge_was_cancelled_starts_nothing(world):
    await world.register(world.bob, "Spare")
    challenge = await world.challenge()
    picker = await world.press(world.bob, challenge, "Accept")
    await world.press(world.alice, challenge, "Cancel")
    assert "cancelled" in text(await world.choose(world.bob, picker, "Spare"))
    assert world.channel.threads == []


async def test_an_open_challenge_cannot_be_declined_for_everybody(world):
    await world.say(world.alice, "challenge", ship="species 8472 carrier")
    assert "let it pass" in text(await world.press(world.bob, world.posts()[-1], "Decline"))
    listing = await world.press(
        world.carol, await world.say(world.carol, "battle list"), "Open challenges"
    )
    assert "challenges anyone" in text(listing)


async def test_mistakes_are_explained_and_post_nothing(world):
    robot = world.member(world.env.create_user("robot", bot=True))
    for options, told in (
        ({"opponent": world.alice}, "yourself"),
        ({"opponent": robot}, "Bots"),
        ({"ship": "enterprize"}, "USS Enterprise-J"),
    ):
        assert told in text(await world.say(world.alice, "challenge", **options))
    world.grant(discord.Permissions(view_channel=True, send_messages=True))
    assert "Embed Links" in text(await world.say(world.alice, "challenge"))
    assert world.sql("SELECT * FROM battles") == []


async def test_twenty_open_challenges_are_the_most(world):
    await world.register(world.alice, "Aster")
    for _ in range(20):
        await world.say(world.alice, "challenge")
    assert "the most" in text(await world.say(world.alice, "challenge"))
    await world.press(world.alice, world.posts()[0], "Cancel")
    assert "is up" in text(await world.say(world.alice, "challenge"))


async def test_the_terms_reach_the_battle(world):
    thread = await world.duel({"double_weapons": True}, attrition=True, systems=True, turns=7)
    assert "up to 7 turns · Attrition · Systems" in text(world.posts()[0])
    assert "Turn 1 of 7" in text(world.card(thread))
    assert "120 × 10,000/10,000 ÷" in await world.details(world.card(thread))
