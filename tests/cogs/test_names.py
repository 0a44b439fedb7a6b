"""Different things are not taken for the same."""

import pytest

from tests.cogs.test_campaigns import table
from tests.ships import sheet
from tests.world import text

HEADER = "name,tech,box,explosion,damcon,warp,defenses,weapons"


@pytest.mark.parametrize("pair", [("Fed CA", "Fed CA+"), ("Schön", "Schon"), ("Mk 1.1", "Mk 11")])
async def test_names_that_a_reader_tells_apart_are_different_ships(world, pair):
    for explosion, name in enumerate(pair, 1):
        await world.register(world.alice, name, explosion=explosion)
    for name in pair:
        assert f"{name}" in text(await world.say(world.alice, "ship show", ship=name.upper()))
    assert len(world.sql("SELECT * FROM designs")) == 2


async def test_a_name_in_another_case_is_the_same_ship(world):
    await world.register(world.alice, "Fed CA")
    assert "already" in text(await world.register(world.alice, "fed  ca", explosion=1))


@pytest.mark.parametrize("name", ["\u200b\u200b", "\u3164", "\u202e", "\u2800 \u2060"])
async def test_a_name_that_cannot_be_seen_is_refused(world, name):
    await world.register(world.alice, name)
    await world.say(world.alice, "campaign create", name=name, format="league")
    assert world.sql("SELECT 1 FROM designs UNION SELECT 1 FROM campaigns") == []


async def test_a_name_cannot_turn_round_the_words_after_it(world):
    assert "\u202e" not in text(await world.register(world.alice, "Evil\u202eship"))


async def test_two_members_of_one_name_are_told_apart_and_a_new_name_is_followed(world):
    kirks = [world.member("Kirk") for _ in range(2)]
    await world.say(world.carol, "campaign create", name="Cup", format="league")
    for kirk in kirks:
        await world.say(kirk, "campaign join", ship="Harrier")
    assert len({row["player"] for row in (await table(world))["standings"]}) == 2
    world.env.backend.edit_member(world.server.id, kirks[1].id, {"nick": "Jim"})
    await world.say(kirks[1], "campaign roster")
    assert {row["player"] for row in (await table(world))["standings"]} == {"Kirk", "Jim"}


async def test_a_finished_campaign_is_still_reached_when_its_name_is_used_again(world):
    await world.say(world.carol, "campaign create", name="Cup", format="series")
    for player in (world.alice, world.bob):
        await world.say(player, "campaign join", ship="Harrier")
    await world.say(world.carol, "campaign start")
    await world.press(world.carol, await world.say(world.carol, "campaign end"), "End it")
    await world.say(world.carol, "campaign create", name="Cup", format="league")
    assert "Cup #1" in text(await world.say(world.bob, "campaign list")).replace("\\", "")
    assert "finished" in text(await world.say(world.bob, "campaign standings", campaign="Cup #1"))
    assert "sign-up" in text(await world.say(world.bob, "campaign standings", campaign="Cup"))


async def test_an_import_says_what_it_left_out(world):
    row = ",".join(map(str, sheet("Hulk").values()))
    data = f"{HEADER},owner\n{row},me\nTotal,,,10000,0,,,,\n".encode()
    answer = text(await world.say(world.alice, "ship import", file=("ships.csv", data)))
    assert all(each in answer for each in ("Imported 1 ship", "owner", "as totals"))


async def test_a_list_from_another_game_is_called_that_at_the_first_try(world):
    foreign = b"name,class,points,hull\nFed CA,Cruiser,125,16\n"
    assert "another game" in text(
        await world.say(world.bob, "ship import", file=("a.csv", foreign))
    )
    await world.say(world.bob, "fleet copy", fleet="Home Guard")
    fleets = world.file(await world.say(world.bob, "fleet export"))
    assert "/fleet import" in text(
        await world.say(world.bob, "ship import", file=("f.json", fleets))
    )
