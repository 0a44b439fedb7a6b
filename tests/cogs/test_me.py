import json
import re

from tests.ships import KILLS_AT_ONCE
from tests.world import text


async def test_what_waits_on_me_is_listed_most_urgent_first_with_links(world):
    await world.duel(pace="2d")
    urgent = await world.duel(pace="1h")
    await world.challenge(pace="8h")
    await world.press(world.bob, world.card(await world.duel()), "Fight")
    mine, others = text(await world.say(world.bob, "me waiting")).split("Waiting on others")
    assert re.findall(r"\[(\w+ \d)\]", mine) == ["Battle 2", "Challenge 3", "Battle 1"]
    assert world.card(urgent).jump_url in mine
    assert "Battle 4" in others


async def test_export_holds_my_data_and_no_secret(world):
    thread = await world.duel()
    await world.say(world.alice, "me preferences", time_zone="new york")
    await world.press(world.alice, world.card(thread), "Flee")
    raw = world.file(await world.say(world.alice, "me export")).decode()
    data = json.loads(raw)
    assert data["preferences"]["time_zone"] == "America/New_York"
    assert [ship["name"] for ship in data["ships"]] == ["Aster"]
    assert [battle["status"] for battle in data["battles"]] == ["live"]
    assert '"flee"' not in raw
    assert world.sql("SELECT seed FROM battles")[0][0] not in raw


async def test_erasure_leaves_no_trace_of_me_and_my_opponents_record_whole(world):
    await world.duel(KILLS_AT_ONCE)
    await world.say(world.alice, "ship edit", ship="Aster", weapons="1 PPT")
    await world.duel()
    await world.challenge()
    await world.say(world.bob, "challenge", opponent=world.alice)
    await world.say(world.alice, "me preferences", pings="dm")
    await world.say(world.alice, "battle follow")
    await world.press(world.alice, await world.say(world.alice, "me erase"), "Erase")

    for (table,) in world.sql("SELECT name FROM sqlite_schema WHERE type = 'table'"):
        dump = str(world.sql(f"SELECT * FROM {table}"))
        assert str(world.alice.id) not in dump
        assert "alice" not in dump
    assert "1 won · 0 drawn · 1 lost · 4 points" in text(await world.say(world.bob, "me record"))
    assert "A former captain" in text(await world.say(world.bob, "battle status", battle="1"))
    last = world.posts(world.channel.threads[0])[-1]
    assert "has gone" in text(await world.press(world.bob, last, "Rematch"))


async def test_a_city_is_known_by_its_own_name(world):
    found = await world.alice.autocomplete(world.channel, "me preferences", "time_zone", "Münch")
    assert found[0]["name"].startswith("Munich, Germany")
    answer = await world.say(world.alice, "me preferences", time_zone="München")
    assert "Europe/Berlin" in text(answer)
