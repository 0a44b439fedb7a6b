"""Ways in which other game bots have failed their players."""

import re

import pytest

from starduel_rules.duel import tables
from tests.ships import ALWAYS_ESCAPES
from tests.world import DAY, components, labels, private, text


async def test_an_order_survives_a_restart_and_two_days(world):
    thread = await world.duel(ALWAYS_ESCAPES)
    card = world.card(thread)
    await world.press(world.alice, card, "Flee")
    await world.restart(down_for=2 * DAY)
    await world.press(world.bob, card, "Fight")
    assert "**Aster** fled" in text(world.posts(thread)[-1])


async def test_double_presses_make_one_battle_one_roll_and_one_post(world):
    challenge = await world.challenge()
    accepts = await world.at_once(*(world.bob.click(challenge, label="Accept") for _ in range(2)))
    assert sum("already accepted" in text(private(each)) for each in accepts) == 1
    [thread] = world.channel.threads
    card = world.card(thread)
    captains = (world.alice, world.alice, world.bob, world.bob)
    presses = await world.at_once(*(who.click(card, label="Fight") for who in captains))
    assert sum("All orders are in" in text(private(each)) for each in presses) == 1
    assert world.sql("SELECT number FROM steps") == [(0,), (1,)]
    assert world.sql("SELECT * FROM orders") == []
    assert len(world.posts(thread)) == 2


async def test_last_turns_button_does_not_count_and_points_to_the_current_card(world):
    thread = await world.duel()
    old = world.card(thread)
    await world.say(world.alice, "declare", choice="fight")
    world.env.inject_error("PATCH", "/channels/*/messages/*", status=400, code=30046)
    await world.say(world.bob, "declare", choice="fight")
    answer = await world.press(world.alice, old, "Flee")
    assert "did not count" in text(answer)
    assert components(answer)[0]["url"] == world.card(thread).jump_url
    assert world.sql("SELECT * FROM orders") == []


async def test_the_biggest_ships_fit_on_every_card(world):
    biggest = {
        "tech": "9X",
        "box": "Planet",
        "damcon": 100_000_000,
        "repair": 100_000_000,
        "double_weapons": True,
        "defenses": ", ".join(tables.DEFENSES.names),
        "weapons": ", ".join(f"1000 {weapon}" for weapon in tables.WEAPONS.names),
    }
    a, b = biggest | {"name": "*" * 48}, biggest | {"name": "_" * 48}
    thread = await world.duel(a, b, attrition=True, systems=True)
    shown = text(await world.say(world.alice, "ship show", ship="*" * 48))
    assert all(name in shown for name in tables.WEAPONS.names + tables.DEFENSES.names)
    assert text(world.posts()[0]).count("1000 TPT") == 2
    assert "destroyed each other" in text(world.posts(thread)[-1])


async def test_a_log_of_200_turns_is_paged_and_attached(world):
    thread = await world.duel({"name": "*" * 48}, {"name": "_" * 48}, turns=200)
    for _ in range(200):
        await world.at_once(
            *(
                who.slash(world.channel, "declare", choice="fight")
                for who in (world.alice, world.bob)
            )
        )
    assert "stalemate" in text(world.posts(thread)[-1])
    page = await world.say(world.carol, "battle log")
    assert len(re.findall(r"^Turn \d+$", world.file(page).decode(), re.MULTILINE)) == 200
    seen = text(page)
    while "Next" in labels(page):
        page = await world.press(world.carol, page, "Next")
        seen += text(page)
    assert re.findall(r"Turn (\d+)\n", seen) == [str(turn) for turn in range(1, 201)]


@pytest.mark.parametrize(
    "name",
    [
        "```",
        "[free nitro](https://evil.example)",
        "@everyone @here",
        "<@&123456789012345678> <#1> </ship:1>",
        "discord.gg/evil **||\\",
        "'); DROP TABLE battles; --",
    ],
)
async def test_a_hostile_name_stays_text(world, name):
    thread = await world.duel({"name": name})
    assert world.pinged(thread) == {world.alice.id, world.bob.id}
    answers = [
        await world.say(world.alice, command)
        for command in ("battle status", "battle log", "battle list", "battle resign", "ship list")
    ]
    answers.append(await world.say(world.alice, "ship show", ship=name))
    answers.append(await world.register(world.alice, name))
    answers.append(await world.register(world.alice, "Other", weapons=name))
    await world.turn(thread, "Flee", "Flee")
    for message in answers + world.posts() + world.posts(thread):
        live = re.sub(r"\\.", "", text(message))
        for markup in ("```", "://evil", "[free", "@everyone", "@here", "<@&", "<#1", ".gg/", "||"):
            assert markup not in live
        assert live.count("**") % 2 == 0
    assert name in re.sub(r"\\(.)", r"\1", text(world.posts(thread)[0])).replace("\u200b", "")
