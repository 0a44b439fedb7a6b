import io
import json

import pytest
from PIL import Image

from starduel_rules.fleet.fleetfile import read_fleets
from starduel_rules.records import read_record, verify
from tests.world import DAY, components, labels, text


async def fleet_battle(world, **terms):
    await world.say(world.alice, "fleet challenge", opponent=world.bob, fleet="home guard", **terms)
    picker = await world.press(world.bob, world.posts()[-1], "Accept")
    await world.choose(world.bob, picker, "Iron Procession")
    return world.channel.threads[-1]


async def open_panel(world, who, thread):
    return await world.press(who, world.card(thread, "Orders"), "Orders")


def given(world, number):
    return json.loads(world.sql("SELECT orders FROM steps WHERE number = ?", number)[0][0])


@pytest.mark.slow
async def test_a_whole_battle_with_a_half_edited_panel_across_a_restart(world):
    alice = world.alice
    thread = await fleet_battle(world, ramming=True, damage_control=True)
    assert "Damage control · Ramming · budget 100" in text(world.posts()[0])
    first = world.card(thread, "Orders")
    assert Image.open(io.BytesIO(world.file(first))).width == 800
    assert "A1 cruiser at 0508 facing east" in first.attachments[0].description

    panel = await open_panel(world, alice, thread)
    await world.choose(alice, panel, "12 8 10")
    await world.press(alice, panel, "Moves, then fires")
    await world.choose(alice, panel, "1", menu=":ship")
    await world.choose(alice, panel, "slip_right")
    await world.restart()
    await world.choose(alice, panel, "alpha_strike 5")
    assert "**A2** Ahead, slipping right · Alpha strike on B1" in text(panel)
    assert "A2 will move" in text(panel)
    assert world.sql("SELECT * FROM orders") == []
    await world.press(alice, panel, "Send orders")
    assert "These orders are in" in text(stale := await open_panel(world, alice, thread))
    await world.press(world.bob, await open_panel(world, world.bob, thread), "Send orders")
    sent = given(world, 1)["0"]
    assert (sent["power"], sent["fires_first"]) == ([12, 8, 10], True)
    assert sent["ships"]["1"] == {"helm": "slip_right", "maneuver": "alpha_strike", "target": 5}
    assert "did not count" in text(await world.press(alice, stale, "Send orders"))

    while "Orders" in labels(world.posts(thread)[-1]):
        for captain in (alice, world.bob):
            await world.say(captain, "declare", choice="fight")
    replay = Image.open(io.BytesIO(world.file(world.posts(thread)[-1])))
    assert replay.n_frames > 4
    log = world.file(await world.say(world.carol, "battle log")).decode()
    assert log.count("Card ") == 8 * world.sql("SELECT step FROM battles")[0][0]
    verify(read_record(world.file(await world.say(world.carol, "battle export"))))
    assert "Fleet Captain" in text(await world.say(alice, "me record"))
    assert world.sql("SELECT * FROM draft_orders") == []


async def test_the_computer_plays_for_the_absent_and_those_who_hand_over(world):
    thread = await fleet_battle(world)
    panel = await open_panel(world, world.alice, thread)
    await world.press(world.alice, panel, "Flee with all")
    await world.press(world.alice, panel, "Send orders")
    await world.wait(DAY)
    assert "missed the deadline" in text(world.posts(thread)[-1])
    assert {order["helm"] for order in given(world, 1)["0"]["ships"].values()} == {"flee"}
    assert "do not suit" in text(await world.say(world.bob, "orders", plan="flee"))
    posts = len(world.posts(thread))
    for captain in (world.alice, world.bob):
        await world.press(captain, await world.say(captain, "orders"), "Hand over")
    assert "Rematch" in labels(world.posts(thread)[-1])
    assert len(world.posts(thread)) == posts + 1


async def test_only_legal_orders_are_offered_and_a_forged_one_is_refused(world):
    thread = await fleet_battle(world)
    panel = await open_panel(world, world.alice, thread)
    [menu] = [each for each in components(panel) if ":maneuver:" in each["custom_id"]]
    assert {option["value"].split()[0] for option in menu["options"]} == {"fire", "alpha_strike"}
    stored = world.env.backend.get_message(panel.channel_id, panel.id)
    stored.components[2]["components"][0]["options"][0]["value"] = "self_destruct"
    assert "only for a ship at 0 hull" in text(
        await world.choose(world.alice, panel, "self_destruct")
    )
    assert "watching" in text(await open_panel(world, world.carol, thread))


async def test_nothing_that_the_enemy_or_a_spectator_gets_shows_a_rigged_surrender(world):
    thread = await fleet_battle(world)

    async def everything_seen(rigged):
        for table in ("battles", "steps"):
            world.sql(
                f"UPDATE {table} SET state = json_set(state, '$.ships[1].status', 'surrendered',"
                " '$.ships[1].hull', 0, '$.ships[1].rigged', json(?))",
                json.dumps(rigged),
            )
        await world.say(world.admin, "referee move", thread)
        seen = [world.posts(thread)[-1], await open_panel(world, world.bob, thread)]
        for who in (world.bob, world.carol):
            seen += [
                await world.say(who, name) for name in ("battle status", "battle log", "me export")
            ]
        return [(text(m), components(m), m.attachments and world.file(m)) for m in seen]

    await everything_seen(False)
    honest, rigged = await everything_seen(False), await everything_seen(True)
    assert "**A2** surrendered" in honest[0][0]
    # A link to the newest card is the one thing that must differ.
    for one, other in zip(honest, rigged, strict=True):
        assert (one[0], one[2]) == (other[0], other[2])
        assert [c for c in one[1] if "url" not in c] == [c for c in other[1] if "url" not in c]


async def test_practice_with_a_fleet_teaches_and_has_no_duel_advice(world):
    await world.press(world.carol, await world.say(world.carol, "help"), "Practice with a fleet")
    [thread] = world.channel.threads
    assert "marks your flagship" in text(world.posts(thread)[-1])
    await world.press(world.carol, await open_panel(world, world.carol, thread), "Send orders")
    assert "Turn 2 of 9" in text(world.posts(thread)[-1])
    assert "duels of one ship" in text(await world.say(world.carol, "odds"))


async def test_a_fleet_is_built_within_a_budget_and_goes_through_a_file(world):
    alice = world.alice
    panel = await world.say(alice, "fleet edit", fleet="Iron Procession")
    await world.choose(alice, panel, "new")
    await world.choose(alice, panel, "Cruiser 12")
    await world.choose(alice, panel, "9 JQK")
    await world.choose(alice, panel, "Plating")
    assert "over the usual budget" in text(panel)
    await alice.submit_modal(await alice.click(panel, label="Name"), {"name": "Too much"})
    await world.press(alice, panel, "Save")
    assert "above the cap of 100" in text(
        await world.say(alice, "fleet challenge", fleet="Too much")
    )
    assert "is up" in text(await world.say(alice, "fleet challenge", budget=150))

    panel = await world.say(alice, "fleet edit", fleet="Too much")
    await world.choose(alice, panel, "2", menu=":ship")
    await world.press(alice, panel, "Make flagship")
    await world.choose(alice, panel, "1", menu=":ship")
    await world.press(alice, panel, "Remove")
    assert "Saved" in text(await world.press(alice, panel, "Save"))
    await world.say(alice, "fleet copy", fleet="Wasp Nest", name="Wasps")
    await world.say(alice, "fleet retire", fleet="wasps")
    data = world.file(await world.say(alice, "fleet export", format="csv"))
    assert [(s.size, s.armor) for s in read_fleets(data)[0].ships] == [
        ("Cruiser", "Plating"),
        ("Battleship", "None"),
    ]
    assert "Imported 1 fleet" in text(
        await world.say(world.bob, "fleet import", file=("f.csv", data))
    )
    assert "Too much" in text(await world.say(world.bob, "fleet list"))
    assert "hull 12, flagship" in text(await world.say(world.bob, "fleet show", fleet="too much"))
