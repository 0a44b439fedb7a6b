"""All that a war's map shows can be had without seeing it."""

import re

import pytest

from starduel_cogs.campaigns.war.pictures import in_words
from starduel_rules.war.names import FACTIONS, Atlas, world_names
from tests import star_map
from tests.cogs.test_campaigns import titled
from tests.cogs.test_war import fight, panel_of, send, state, war
from tests.cogs.test_war_map import fought
from tests.star_map import CORE, FRONTIER, HOME, LEFT, NEXT_LEFT, RIGHT
from tests.world import text


def alt_text(message):
    return message.attachments[0].description


def of_faction(words, faction):
    after = words.partition(f"{FACTIONS[faction].name} holds")[2]
    return re.split(r"\w+ \w+ holds", after)[0]


def test_the_words_give_each_factions_worlds_ships_and_moves():
    names = world_names("seal")
    before = star_map.war_of({FRONTIER: 0}, p1={"at": FRONTIER, "rating": 1}, p2={"rounds_out": 1})
    moves = {"p0": CORE, "p1": NEXT_LEFT, "p3": FRONTIER}
    chapter = star_map.fought(before, **moves).but(after=None)
    chapter = chapter.but(moves=chapter.moves | {1: NEXT_LEFT})
    words = in_words("Map.", before, Atlas(seal="seal"), chapter)
    assert of_faction(words, 0).strip() == (
        f"{names[HOME]}, {names[LEFT]}, {names[RIGHT]}, {names[FRONTIER]}. "
        f"Ships at {names[CORE]}, {names[FRONTIER]}. Rebuilding at {names[HOME]}. "
        f"Moved {names[LEFT]} to {names[CORE]}. Blocked {names[FRONTIER]} to {names[NEXT_LEFT]}."
    )
    assert words.endswith(f"Fighting at {names[FRONTIER]}.")


@pytest.mark.slow
def test_the_largest_war_loses_no_world_ship_or_move_to_discords_limit():
    seals = map(str, range(500))
    seal = max(seals, key=lambda each: len("".join(world_names(each)[:25])))
    for chapter in fought(6, rounds=32):
        words = in_words(
            "Animated star map, ending with round 32.", chapter.after, Atlas(seal=seal), chapter
        )
        assert len(words) <= 1024
        for number, end in chapter.moves.items():
            piece, names = chapter.before.pieces[number], world_names(seal)
            told = of_faction(words, piece.faction)
            assert names[chapter.after.pieces[number].at] in told
            assert end == piece.at or f"{names[piece.at]} to {names[end]}" in told


@pytest.mark.slow
async def test_moves_are_told_to_their_owner_alone_and_then_to_everybody(world):
    await war(world, [world.alice, world.bob], factions=2, rounds=2)
    names = world_names(state(world)["seal"])
    move = f"{names[LEFT]} to {names[CORE]}"
    await world.choose(world.alice, await panel_of(world, world.alice), str(CORE), menu=":1:")
    assert f"Ordered from {move}" in of_faction(alt_text(await panel_of(world, world.alice)), 0)
    await send(world, world.alice, to=CORE)
    board = await world.say(world.alice, "campaign board")
    for card in (board, await panel_of(world, world.bob), titled(world, "Round 1")[0]):
        assert move not in text(card) + alt_text(card)

    await send(world, world.bob, to=CORE)
    board = await world.say(world.admin, "campaign board")
    assert f"Ships at {names[CORE]} (2)" in of_faction(alt_text(board), 0)
    assert f"Moved {move}" in of_faction(alt_text(board), 0)
    assert re.search(rf"Azure League moved \*\*.+\*\* from {move}\.", text(board))

    for player in (world.alice, world.bob):
        await fight(world, player)
    assert f"Moved {move}" in alt_text(titled(world, "Round 2")[0])
    await world.press(world.carol, await world.say(world.carol, "campaign end"), "End it")
    animation = titled(world, "Chronicle")[0]
    assert f"Moved {move}" in alt_text(animation)
    assert "Ships at" in of_faction(alt_text(animation), 1)


async def test_the_board_names_every_holder_and_every_ships_faction_without_symbols(world):
    await war(world, [world.alice, world.bob], factions=2)
    names, now = world_names(state(world)["seal"]), state(world)["war"]
    board = text(await world.say(world.admin, "campaign board")).encode("ascii", "ignore").decode()
    for number, holder in enumerate(now["holders"]):
        whose = "nobody" if holder is None else f"{FACTIONS[holder].name}"
        entry = re.search(rf"{names[number]} \(.+\) is held by {whose}\..*(\n-#.*)*", board)[0]
        there = [FACTIONS[each["faction"]].name for each in now["pieces"] if each["at"] == number]
        assert re.findall(r"of (\w+ \w+) is here", entry) == there
