import io

import pytest
from PIL import Image, ImageChops

from tests.cogs.test_campaigns import campaign, live, table, titled
from tests.cogs.test_predictions import resign
from tests.world import DAY, text

STURDY = {"ship": "Hulk", "carry_over": False}


async def knockout(world, players, **rules):
    for who in players:
        await world.register(who, "Hulk")
    await campaign(world, players, "knockout", **STURDY, **rules)


async def test_a_knockout_is_seeded_from_the_ladder_and_runs_to_a_champion(world):
    await world.duel({"explosion": 100}, {"explosion": 100}, lift_cap=False)
    await resign(world, world.alice)
    dan, eve = world.member("dan"), world.member("eve")
    await knockout(world, [world.alice, world.carol, dan, eve, world.bob])
    [opening] = titled(world, "Quarter-finals")
    assert "carol, dan and bob have a bye" in text(opening)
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


async def standings(world):
    rows = (await table(world))["standings"]
    return {row["player"]: (row["place"], row["status"]) for row in rows}


def four(world):
    """The semi-finals are alice against dan, and bob against carol."""
    world.dan = world.member("dan")
    return [world.alice, world.bob, world.carol, world.dan]


@pytest.mark.parametrize("round_length", ["2h", "8h"], ids=["the round ends", "they time out"])
async def test_a_final_that_both_stay_away_from_has_no_champion(world, round_length):
    await knockout(world, [world.alice, world.bob], pace="1h", round_length=round_length)
    await world.wait(DAY)
    assert "alice and bob both stayed away" in text(titled(world, "round-up")[0])
    assert "Nobody was left to take the title" in text(titled(world, "Chronicle")[0])
    assert await standings(world) == {"alice": (2, "out"), "bob": (2, "out")}
    assert "both abandoned the battle" in text(world.posts(world.channel.threads[0])[-1])


@pytest.mark.parametrize(("loser", "champion"), [("dan", "alice"), ("bob", "carol")])
async def test_a_semi_final_that_both_stay_away_from_gives_a_walkover(world, loser, champion):
    await knockout(world, four(world), pace="1h", round_length="2h")
    await resign(world, getattr(world, loser))
    await world.wait(DAY)
    assert f"🏆 **{champion}** is the last one standing" in text(titled(world, "Chronicle")[0])
    assert sorted((await standings(world)).values()) == [(1, "in"), *[(2, "out")] * 3]


async def test_a_pair_who_are_on_leave_do_not_forfeit(world):
    await knockout(world, [world.alice, world.bob], pace="1h", round_length="2h")
    await world.say(world.bob, "me leave", days=1)
    await world.wait(DAY)
    assert "is the last one standing" in text(titled(world, "Chronicle")[0])


async def test_ending_it_during_a_tie_knocks_nobody_out(world):
    await knockout(world, four(world))
    await resign(world, world.dan)
    await world.press(world.carol, await world.say(world.carol, "campaign end"), "End it")
    still_in = dict.fromkeys(["alice", "bob", "carol"], (1, "in"))
    assert await standings(world) == still_in | {"dan": (4, "out")}
    assert "alice, bob, carol share first place" in text(titled(world, "Chronicle")[0])
    last_card = text(world.posts(world.channel.threads[-1])[-1])
    assert ("The campaign was ended" in last_card, "referee" in last_card) == (True, False)


async def test_a_player_who_is_out_has_no_place_for_a_substitute(world):
    await knockout(world, four(world))
    await resign(world, world.dan)
    swap = {"player": world.dan, "substitute": world.admin}
    assert "knocked out in round 1" in text(
        await world.say(world.carol, "campaign substitute", **swap)
    )
    assert "admin" not in await standings(world)


async def test_past_rounds_keep_the_names_of_those_who_played_them(world):
    await knockout(world, four(world))
    await resign(world, world.dan)
    before = Image.open(io.BytesIO(world.file(await world.say(world.bob, "campaign standings"))))
    await world.say(world.carol, "campaign substitute", player=world.alice, substitute=world.admin)
    card = await world.say(world.bob, "campaign standings")
    after = Image.open(io.BytesIO(world.file(card)))
    assert "alice vs dan, and alice is through" in card.attachments[0].description
    left, *_ = ImageChops.difference(before.convert("RGB"), after.convert("RGB")).getbbox()
    assert left > before.width / 2
    await resign(world, world.carol)
    places = await standings(world)
    assert (places["carol"], places["dan"], places["alice"]) == (
        (3, "out"),
        (3, "out"),
        (5, "replaced"),
    )


async def test_places_go_by_the_round_reached_even_for_one_who_leaves(world):
    await knockout(world, four(world))
    await resign(world, world.dan)
    [number] = live(world, world.bob)
    await world.say(world.admin, "referee end", battle=number, draw=True)
    await world.say(world.carol, "campaign drop", player=world.alice)
    assert await standings(world) == {
        "bob": (1, "in"),
        "alice": (2, "dropped"),
        "carol": (3, "out"),
        "dan": (3, "out"),
    }


async def test_a_drawn_tie_goes_to_the_better_seed_and_not_the_upper_line(world):
    await knockout(world, four(world))
    for loser in (world.alice, world.carol):
        await resign(world, loser)
    assert "dan vs bob" in text(titled(world, "Final")[0])
    await world.say(world.admin, "referee end", battle=live(world, world.bob)[0], draw=True)
    assert "🏆 **bob**" in text(titled(world, "Chronicle")[0])


async def test_round_one_shows_the_bracket_even_if_every_person_has_a_bye(world):
    await world.say(world.carol, "campaign create", name="Cup", format="knockout")
    await world.say(world.alice, "campaign join", ship="Harrier")
    await world.say(world.carol, "campaign fill", computers=2)
    await world.say(world.carol, "campaign start")
    [opening] = titled(world, "Semi-finals")
    assert "alice has a bye" in text(opening)
    assert opening.attachments[0].filename == "bracket-1.png"
