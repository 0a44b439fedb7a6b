import io

import pytest
from PIL import Image

from tests.cogs.test_campaigns import campaign, live, table, titled
from tests.cogs.test_predictions import resign
from tests.world import DAY, text

STURDY = {"ship": "Hulk", "carry_over": False}


async def knockout(world, players):
    for who in players:
        await world.register(who, "Hulk")
    await campaign(world, players, "knockout", **STURDY)


async def test_a_knockout_is_seeded_from_the_ladder_and_runs_to_a_champion(world):
    await world.duel({"explosion": 100}, {"explosion": 100}, lift_cap=False)
    await resign(world, world.alice)
    dan, eve = world.member("dan"), world.member("eve")
    await knockout(world, [world.alice, world.carol, dan, eve, world.bob])
    [opening] = titled(world, "Quarter-finals")
    assert "carol, dan, bob have a bye" in text(opening)
    assert "Round 1: bob; " in opening.attachments[0].description

    [(first, second)] = [
        (each["first"], each["second"])
        for each in (await table(world))["results"]
        if each["second"]
    ]
    people = {who.name: who for who in (world.alice, world.carol, dan, eve, world.bob)}
    await resign(world, people[first])
    assert "knocked out in round 1" in text(await world.say(people[first], "campaign roster"))
    assert f"bob vs {second}" in text(titled(world, "Semi-finals")[0])
    refused = await world.say(
        world.carol, "campaign overrule", player=people[first], round=1, points=4
    )
    assert "who went through" in text(refused)

    while not titled(world, "Chronicle"):
        for number in {n for who in people.values() for n in live(world, who)}:
            await world.say(world.admin, "referee end", battle=number, draw=True)
    [chronicle] = titled(world, "Chronicle")
    assert "🏆 **bob**" in text(chronicle)
    assert chronicle.attachments[0].filename == "bracket-1.png"
    assert "(bob goes through as the better seed)" in text(titled(world, "Round 3 round-up")[0])


async def test_whoever_leaves_gives_a_walkover(world):
    await knockout(world, [world.alice, world.bob, world.carol])
    await world.say(world.carol, "campaign drop", player=world.alice)
    await resign(world, world.bob)
    assert "🏆 **carol**" in text(titled(world, "Chronicle")[0])


@pytest.mark.parametrize("size", [2, pytest.param(64, marks=pytest.mark.slow)])
async def test_the_smallest_and_the_largest_run_themselves(world, size):
    players = [world.member(f"Ærø{n}" if n % 2 else f"a_long_name_{n:020}") for n in range(size)]
    await campaign(world, players, "knockout", pace="1h", round_length="2h")
    standings = await world.say(world.carol, "campaign standings")
    assert Image.open(io.BytesIO(world.file(standings))).width <= 1200
    for _ in range(6):
        await world.wait(DAY)
    assert titled(world, "Chronicle")
    assert world.sql("SELECT status FROM campaigns") == [("finished",)]


async def test_a_knockout_takes_no_number_of_rounds(world):
    answer = await world.say(
        world.carol, "campaign create", name="Cup", format="knockout", rounds=2
    )
    assert "leave out the rounds" in text(answer)
