"""The ladder of rivals, through the bot."""

import json

import pytest

from starduel_rules.duel.gambits import BEATS
from starduel_rules.duel.habits import ByHabit
from starduel_rules.duel.state import DuelState
from starduel_rules.records import read_record, verify
from starduel_rules.rivals import RIVALS
from tests.cogs.test_front_door import home
from tests.cogs.test_peoples_data import everything
from tests.world import MINUTE, labels, text

BEATEN_BY = {loser: winner for winner, loser in BEATS.items()}


def position(world):
    [(state, status)] = world.sql("SELECT state, status FROM battles ORDER BY id DESC LIMIT 1")
    return DuelState.model_validate_json(state) if status == "live" else None


async def fight(world, choose):
    """Returns its first card and its last."""
    while view := position(world):
        await world.wait(1)
        await world.say(
            world.alice, "declare", choice=choose(view) if view.ships[0].batteries else "fight"
        )
    posts = world.posts(world.channel.threads[-1])
    return posts[0], posts[-1]


def knowing(rival):
    return lambda view: BEATEN_BY[ByHabit(habit=rival.habit).order(view, 1, None)]


async def past_the_lesson(world):
    assert "You command" in text(await home(world, world.alice, "Practice"))
    return (await fight(world, lambda view: "fight"))[1]


async def beat(world, card, label, rival):
    """Returns the last card of the battle that is won."""
    while True:
        await world.press(world.alice, card, label)
        _, card = await fight(world, knowing(rival))
        if (label := labels(card)[0]) != "Play again":
            return card


async def test_practice_leads_to_the_first_rival_after_the_lesson(world):
    lesson = await past_the_lesson(world)
    assert "Rival 1 of 8" in text(await world.press(world.alice, lesson, "Meet the rivals"))
    page = await home(world, world.alice, "Practice")
    for copy in (page, page):
        await world.press(world.alice, copy, "Fight Ensign Rush")
    assert world.sql("SELECT count(*) FROM battles") == [(2,)]
    await world.restart()
    first, last = await fight(world, lambda view: "fight")
    assert RIVALS["rush"].greeting in text(first)
    assert "Advice" not in labels(first)
    assert RIVALS["rush"].hint in text(last)
    assert RIVALS["rush"].secret not in text(last)
    assert "Rivals beaten" not in text(await world.say(world.alice, "me record"))


async def test_beating_one_opens_the_next_and_earns_a_line_on_the_record(world):
    await past_the_lesson(world)
    card = await beat(
        world, await home(world, world.alice, "Practice"), "Fight Ensign Rush", RIVALS["rush"]
    )
    assert RIVALS["rush"].secret in text(card)
    assert "first beat the rivals" in text(
        await world.press(world.bob, card, "Next: Lieutenant Tock")
    )
    assert "Rival 2 of 8" in text(await home(world, world.alice, "Practice"))
    assert "Rivals beaten, 1 of 8: Ensign Rush" in text(await world.say(world.alice, "me record"))
    verify(read_record(world.file(await world.say(world.alice, "battle export", battle="2"))))
    assert json.loads(world.file(await world.say(world.alice, "me export")))["rivals_beaten"] == [
        "rush"
    ]
    await world.press(world.alice, await world.say(world.alice, "me erase"), "Erase")
    assert str(world.alice.id) not in everything(world)
    assert "Rivals beaten" not in text(await world.say(world.alice, "me record"))


async def test_a_referees_ruling_beats_nobody(world):
    await past_the_lesson(world)
    await home(world, world.alice, "Practice", "Fight Ensign Rush")
    await world.say(world.admin, "referee end", battle="2", winner=world.alice)
    assert "Rival 1 of 8" in text(await home(world, world.alice, "Practice"))


@pytest.mark.slow
async def test_the_last_rival_has_read_the_players_recent_duels(world):
    await past_the_lesson(world)
    card, label = await home(world, world.alice, "Practice"), "Fight Ensign Rush"
    for rival in list(RIVALS.values())[:-1]:
        card = await beat(world, card, label, rival)
        label = labels(card)[0]
    assert label == "Next: The Oracle"
    answers = []
    for _ in range(14):
        await world.wait(MINUTE)
        await world.press(world.alice, card, label)
        await world.say(world.alice, "declare", choice="overload")
        answers.append(position(world) and position(world).ships[1].last_order)
        _, card = await fight(world, lambda view: "overload")
        label = labels(card)[0]
    assert answers[-4:] == ["evade"] * 4
    assert answers[:4] != ["evade"] * 4
