"""Answers that suit a screen reader."""

import re
import unicodedata

import pytest

from tests.cogs.test_front_door import home
from tests.tour import Tour
from tests.world import private, text


def shapes_in(message):
    said = text(message)
    shapes = [letter for letter in said if unicodedata.category(letter) == "So"]
    return shapes + re.findall(r"` *\d+`|·|→|^-#", said, re.MULTILINE)


@pytest.mark.slow
async def test_no_answer_to_any_command_has_a_bar_a_shape_or_a_column(world):
    seen = []

    async def around(name, action):
        result = await action
        if not name.endswith(":"):
            seen.append((name, shapes_in(private(result))))
        return result

    tour = Tour(world, 0, around)
    for who in (tour.a, tour.b, tour.c, world.admin):
        await home(world, who, "Hours", "Plain answers")
    await tour.take()
    assert len(seen) > 70
    assert [each for each in seen if each[1]] == []


async def test_a_battle_is_told_state_first_and_in_words_by_dm_too(world):
    await home(world, world.alice, "Hours", "Plain answers")
    await world.say(world.alice, "me preferences", pings="dm")
    thread = await world.duel(gambits=True)
    status = await world.say(world.alice, "battle status")
    for message in (status, world.dms(world.alice)[-1]):
        first = message.embeds[0].description.splitlines()[:2]
        assert first[0] == "**Aster**, alice"
        assert re.fullmatch(r"9,9\d\d of 10,000, batteries 3, escape \d+%", first[1])
    assert shapes_in(world.card(thread))
    assert shapes_in(await world.say(world.bob, "battle status"))


async def test_the_wish_holds_in_every_server_until_it_is_taken_back_or_erased(world):
    other, there = world.add_server("Other")
    alice = world.member(world.alice.user, server=other)
    await world.env.settle()
    await world.duel()
    await world.press(alice, await world.say(alice, "me preferences", there), "Plain answers")
    await world.restart()
    assert not shapes_in(await world.say(world.alice, "battle status"))
    assert b'"plain": true' in world.file(await world.say(alice, "me export", there))
    await home(world, world.alice, "Hours", "Usual answers")
    assert shapes_in(await world.say(world.alice, "battle status"))
    await home(world, world.alice, "Hours", "Plain answers")
    await world.press(world.alice, await world.say(world.alice, "me erase"), "Erase")
    assert shapes_in(await world.say(world.alice, "battle status"))
