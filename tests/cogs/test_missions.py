import json

import pytest

from starduel_rules.records import read_record, verify
from tests.cogs.test_campaigns import campaign, titled
from tests.cogs.test_fleet import fleet_battle, given, open_panel
from tests.cogs.test_peoples_data import everything
from tests.world import components, labels, text


async def hand_over(world):
    for captain in (world.alice, world.bob):
        await world.press(captain, await world.say(captain, "orders"), "Hand over")


@pytest.mark.slow
async def test_a_mission_explains_itself_and_a_turn_by_intention_takes_three_presses(world):
    thread = await fleet_battle(world, mission="beacon")
    assert "Mission: Beacon" in text(world.posts()[0])
    first = world.card(thread, "Orders")
    assert "🚩 Beacon: A has 0 and B has 0" in text(first)
    assert "the bigger force" in text(first)
    assert "Beacon at 1305" in first.attachments[0].description
    panel = await open_panel(world, world.alice, thread)
    for_the_beacon = text(panel)
    await world.choose(world.alice, panel, "close 6")
    assert text(panel) != for_the_beacon
    await world.choose(world.alice, panel, "objective")
    assert text(panel).endswith(for_the_beacon.partition("\n")[2])
    assert "Helms are set" in text(panel)
    await world.press(world.alice, panel, "Send orders")

    panel = await open_panel(world, world.bob, thread)
    await world.choose(world.bob, panel, "6", menu=":ship")
    await world.choose(world.bob, panel, "close 0")
    await world.choose(world.bob, panel, "slip_left")
    await world.press(world.bob, panel, "Send orders")
    assert given(world, 1)["1"]["ships"]["6"]["helm"] == "slip_left"
    await hand_over(world)
    verify(read_record(world.file(await world.say(world.carol, "battle export"))))


@pytest.mark.slow
async def test_a_campaign_changes_mission_each_round_and_freighters_do_not_come_home(world):
    players, missions = [world.alice, world.bob], "Convoy, beacon, salvage"
    await campaign(world, players, "series", "Iron Procession", game="fleet", missions=missions)
    for number, mission in enumerate(("Convoy", "Beacon", "Salvage"), 1):
        assert mission in text(titled(world, f"Round {number} of")[0])
        for player in players:
            if "Ready" in labels(muster := await world.say(player, "campaign send")):
                await world.press(player, muster, "Ready")
        assert f"Mission: {mission}" in text(titled(world, f"Battle {number}")[0])
        await hand_over(world)
    assert titled(world, "Chronicle")
    refusal = await world.say(
        world.carol, "campaign create", name="B", format="series", missions="beacon"
    )
    assert "Duel has no missions" in text(refusal)


@pytest.mark.slow
async def test_naming_a_mission_is_enough_to_practise_it_and_play_again_keeps_it(world):
    await world.say(world.alice, "practice", mission="convoy")
    [thread] = world.channel.threads
    panel = await open_panel(world, world.alice, thread)
    [freighter, *_] = [o["value"] for o in components(panel)[0]["options"] if "F1" in o["label"]]
    await world.choose(world.alice, panel, freighter, menu=":ship")
    assert not any(":maneuver:" in each["custom_id"] for each in components(panel))
    await world.press(world.alice, await world.say(world.alice, "orders"), "Hand over")
    await world.press(world.alice, world.posts(thread)[-1], "Play again")
    assert "🚩 Convoy: 0 through, 3 running" in text(world.posts(thread)[-1])


@pytest.mark.slow
async def test_a_forecast_and_a_review_say_how_far_out_they_may_be(world):
    await world.say(world.alice, "fleet challenge", fleet="Iron Procession", mission="salvage")
    forecast = text(await world.press(world.bob, world.posts()[0], "Forecast"))
    assert "Chances are good to" in forecast
    picker = await world.press(world.bob, world.posts()[0], "Accept")
    await world.choose(world.bob, picker, "Press Gang")
    assert "not over yet" in text(await world.say(world.carol, "battle review"))
    await hand_over(world)
    review = await world.press(world.carol, world.posts(world.channel.threads[0])[-1], "Review")
    assert "swung it most" in text(review)
    assert "Points are good to" in text(review)


@pytest.mark.slow
async def test_ships_are_named_in_the_yard_told_of_by_name_and_erased(world):
    alice = world.alice
    panel = await world.say(alice, "fleet edit", fleet="Iron Procession")
    for names in ("A\nB\nC", "*Typed* One\n@everyone Typed"):
        form = await alice.click(panel, label="Name")
        result = await alice.submit_modal(form, {"name": "Iron Procession", "ships": names})
        assert ("only 2 to name" in text((result.followups or [panel])[-1])) == ("C" in names)
    await world.press(alice, panel, "Save")
    await world.say(alice, "practice", ship="Iron Procession")
    [thread] = world.channel.threads
    while "Orders" in labels(world.posts(thread)[-1]):
        await world.say(alice, "declare", choice="fight")
    assert any("**\\*Typed\\* One** (A1)" in text(post) for post in world.posts(thread))
    await world.press(alice, await world.say(alice, "me erase"), "Erase")
    assert "Typed" not in everything(world)
    verify(read_record(world.file(await world.say(world.bob, "battle export", battle="1"))))


async def test_the_panel_offers_a_stabilized_ships_die(world):
    thread = await fleet_battle(world, stabilize=True)
    world.sql(
        "UPDATE battles SET state = json_set(state, '$.ships[0].hull', 0,"
        " '$.ships[0].stabilized', json('true'))"
    )
    panel = await open_panel(world, world.alice, thread)
    await world.choose(world.alice, panel, "shields")
    await world.press(world.alice, panel, "Send orders")
    await world.say(world.bob, "declare", choice="fight")
    [(events,)] = world.sql("SELECT events FROM steps WHERE number = 1")
    assert json.loads(events)[0]["power"][1] == 12
