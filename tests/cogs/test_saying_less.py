"""How much a card says, and how many posts a channel gets."""

import pytest

from tests.ships import ALWAYS_ESCAPES, NEVER_ESCAPES
from tests.world import HOUR, components, labels, text, words

PLAIN_TURNS = [("Fight", "Fight"), ("Flee", "Fight")]
BLUFFS = [("Overload", "Evade"), ("Flee", "Overload"), ("Evade", "Fight"), ("Overload", "Fight")]


async def play(world, thread, turns):
    """Returns the card that each turn brings."""
    return [await world.turn(thread, *orders) for orders in turns]


@pytest.mark.parametrize("gambits", [False, True])
@pytest.mark.parametrize("names", [("Harrier", "Bulwark"), ("Old Contrary", "The Sunken Crown")])
async def test_a_duels_turn_has_60_words_at_most_with_the_ships_first(world, names, gambits):
    ships = NEVER_ESCAPES | {"name": names[0]}, ALWAYS_ESCAPES | {"name": names[1]}
    thread = await world.duel(*ships, gambits=gambits)
    for card in await play(world, thread, BLUFFS if gambits else PLAIN_TURNS):
        assert words(card) <= 60
        state, story, task = card.embeds[0].description.split("\u200b")
        assert state.count("/10,000") == 2
        assert "hit for" in story or "missed" in story
        assert "Choose your order" in task


@pytest.mark.parametrize("name", ["Hulk", "Pride of the Outer Reach"])
@pytest.mark.slow
async def test_a_full_squadrons_turn_has_120_at_most(world, name):
    for who in (world.alice, world.bob):
        await world.register(who, name, warp="HWARP")
    picker = await world.say(world.alice, "challenge", ships=6, gambits=True)
    for who in (world.alice, world.bob):
        for _ in range(6):
            picker = await world.choose(who, picker, name)
        if who is world.alice:
            picker = await world.press(world.bob, world.posts()[0], "Accept")
    cards = await play(world, world.channel.threads[0], BLUFFS[:1] + BLUFFS[2:])
    assert 60 < max(map(words, cards)) <= 120
    assert (name in text(cards[0])) == (name == "Hulk")


@pytest.mark.parametrize("mission", ["melee", "convoy"])
@pytest.mark.slow
async def test_a_fleets_turn_has_120_at_most(world, mission):
    await world.say(world.alice, "fleet challenge", fleet="Wasp Nest", mission=mission)
    await world.choose(
        world.bob, await world.press(world.bob, world.posts()[0], "Accept"), "Wasp Nest"
    )
    [thread], counts = world.channel.threads, []
    for _ in range(6):
        for who in (world.alice, world.bob):
            await world.say(who, "declare", choice="fight")
        if "Orders" in labels(card := world.posts(thread)[-1]):
            counts.append(words(card))
    assert 90 < max(counts) <= 120


async def test_the_dice_the_sheets_and_the_proofs_are_one_press_away(world):
    thread = await world.duel()
    [(seed,)] = world.sql("SELECT seed FROM battles")
    assert "Weapons: 1 PPT" in await world.details(world.posts()[0])
    details = await world.press(world.carol, world.card(thread), "Details")
    assert "60 ÷" in text(details)
    assert labels(details) == ["Ships and terms", "Whole log"]
    assert seed not in text(details) + text(
        await world.press(world.carol, details, "Ships and terms")
    )
    assert "Manage" in labels(await world.press(world.admin, world.card(thread), "Details"))
    assert seed in await world.details(await world.turn(thread, "Flee", "Flee"))


async def test_the_details_of_a_blind_challenge_show_no_ship(world):
    challenge = await world.challenge(blind=True)
    assert "Aster" not in text(challenge) + await world.details(challenge, world.bob)


@pytest.mark.parametrize("is_deleted", [False, True])
async def test_a_channel_has_one_post_for_a_battle_from_challenge_to_result(world, is_deleted):
    thread = await world.duel()
    if is_deleted:
        world.env.backend.delete_message(world.channel.id, world.posts()[0].id)
    await world.turn(thread, "Flee", "Flee")
    [post] = world.posts()
    assert "both fled" in text(post)
    assert words(post) < 50
    assert "Rematch" in labels(post)


async def sleepers(world):
    for who in (world.alice, world.bob):
        await world.say(who, "me preferences", quiet_hours="23-7")


async def test_captains_who_wake_together_are_called_in_one_post(world):
    await sleepers(world)
    thread = await world.duel()
    await world.wait(8 * HOUR)
    assert len(world.posts(thread)) == 2
    assert world.pinged(thread) == {world.alice.id, world.bob.id}


async def test_so_are_the_players_of_a_campaign(world):
    await sleepers(world)
    await world.say(world.carol, "campaign create", name="War", format="war")
    for who in (world.alice, world.bob):
        await world.say(who, "campaign join")
    await world.say(world.carol, "campaign start")
    before = len(world.posts())
    await world.wait(8 * HOUR)
    [call] = world.posts()[before:]
    assert world.pinged(world.channel) == {world.alice.id, world.bob.id}
    assert labels(call) == ["Orders"]


async def test_a_solo_war_is_in_no_list_of_things_to_join_or_watch(world):
    await world.press(world.alice, await world.say(world.alice, "help"), "Play a short war")
    for page in ("Join", "Watch"):
        shown = await world.press(world.bob, await world.say(world.bob, "play"), page)
        assert not any("options" in each for each in components(shown))
