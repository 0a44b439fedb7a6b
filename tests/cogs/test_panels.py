"""A press does what its own message shows, whatever other panels have done since."""

import json

from tests.cogs.test_fleet import fleet_battle, given, open_panel
from tests.world import components, labels, text


def designs(world):
    return {name: json.loads(sheet) for name, sheet in world.sql("SELECT name, sheet FROM designs")}


async def rename(world, panel, name):
    form = await world.alice.click(panel, label="Name")
    await world.alice.submit_modal(form, {"name": name})


async def test_replace_it_overwrites_the_fleet_that_its_own_panel_named(world):
    alice = world.alice
    for name, stock in (("One", "Home Guard"), ("Two", "Wasp Nest")):
        await world.say(alice, "fleet copy", fleet=stock, name=name)
    before = designs(world)
    first = await world.say(alice, "fleet edit", fleet="Home Guard")
    await world.press(alice, first, "Remove")
    await rename(world, first, "One")
    question = await world.press(alice, first, "Save")
    await world.press(alice, await world.say(alice, "fleet edit", fleet="Two"), "Remove")
    await world.press(alice, question, "Replace it")
    assert designs(world)["Two"] == before["Two"]
    assert len(designs(world)["One"]["ships"]) == len(before["One"]["ships"]) - 1


async def test_an_edited_fleet_is_saved_at_once_unless_it_has_changed_meanwhile(world):
    alice = world.alice
    await world.say(alice, "fleet copy", fleet="Wasp Nest", name="Mine")
    ships = len(designs(world)["Mine"]["ships"])
    first, second = [await world.say(alice, "fleet edit", fleet="Mine") for _ in range(2)]
    await world.press(alice, first, "Remove")
    assert "Saved" in text(await world.press(alice, first, "Save"))
    assert "already have" in text(await world.press(alice, second, "Save"))
    assert len(designs(world)["Mine"]["ships"]) == ships - 1


async def test_replace_it_asks_again_if_the_ship_has_changed_since(world):
    await world.register(world.alice, "Hulk", explosion=100)
    panel = await world.say(world.alice, "ship build", ship="Hulk")
    await world.press(world.alice, panel, "Hull +")
    await world.press(world.alice, panel, "Save")
    await world.say(world.alice, "ship edit", ship="Hulk", explosion=7)
    assert "changed since" in text(await world.press(world.alice, panel, "Replace it"))
    assert designs(world)["Hulk"]["explosion"] == 7


async def test_unsaved_work_outlives_another_panel_and_a_save_clears_the_board(world):
    alice = world.alice
    fresh = text(await world.say(alice, "fleet build"))
    panel = await world.say(alice, "fleet build")
    await rename(world, panel, "Unsaved")
    await world.press(alice, await world.say(alice, "fleet edit", fleet="Wasp Nest"), "Remove")
    assert "Unsaved" in text(await world.say(alice, "fleet build"))
    await world.press(alice, panel, "Save")
    assert text(await world.say(alice, "fleet build")) == fresh


async def test_a_draft_outlives_the_changing_and_saving_of_another_ship(world):
    alice = world.alice
    panel = await world.say(alice, "ship build", ship="Bulwark")
    for _ in range(2):
        await world.press(alice, panel, "Hull +")
    other = await world.say(alice, "ship build", ship="Harrier")
    await world.press(alice, other, "Hull +")
    assert "Saved" in text(await world.press(alice, other, "Save"))
    assert text(await world.say(alice, "ship build")) == text(panel)


async def test_a_rename_leaves_one_fleet(world):
    await world.say(world.alice, "fleet copy", fleet="Home Guard", name="Old")
    panel = await world.say(world.alice, "fleet edit", fleet="Old")
    await rename(world, panel, "New")
    assert "It was called **Old**" in text(await world.press(world.alice, panel, "Save"))
    assert list(designs(world)) == ["New"]


async def test_send_sends_what_its_own_panel_shows_and_declare_sends_no_draft(world):
    thread = await fleet_battle(world)
    first = await open_panel(world, world.alice, thread)
    for who in (world.alice, world.bob):
        await world.choose(who, await open_panel(world, who, thread), "flee")
    await world.press(world.alice, first, "Send orders")
    assert "were not sent" in text(await world.say(world.bob, "declare", choice="fight"))
    helms = [ship["helm"] for side in given(world, 1).values() for ship in side["ships"].values()]
    assert "flee" not in helms


async def test_stand_and_fight_brings_back_the_orders_set_by_hand(world):
    panel = await open_panel(world, world.alice, await fleet_battle(world))
    await world.choose(world.alice, panel, "slip_left")
    by_hand = text(panel)
    await world.press(world.alice, panel, "Flee with all")
    await world.press(world.alice, panel, "Stand and fight")
    assert text(panel) == by_hand


async def test_a_disabled_ship_takes_no_orders_and_an_owner_sees_a_rigged_surrender(world):
    thread = await fleet_battle(world, stabilize=True)
    world.sql(
        "UPDATE battles SET state = json_set(state, '$.ships[1].status', 'surrendered',"
        " '$.ships[1].hull', 0, '$.ships[1].rigged', json('true'), '$.ships[2].hull', 0)"
    )
    panel = await open_panel(world, world.alice, thread)
    assert "**A2** has surrendered with its charges rigged" in text(panel)
    assert "**A3** is disabled" in text(panel)
    assert not {"1", "2"} & {option["value"] for option in components(panel)[0]["options"]}


async def test_a_forecast_is_of_the_right_ship_when_names_agree_or_in_a_rematch(world):
    thread = await world.duel({"name": "Twin", "explosion": 9000}, {"name": "Twin"})
    last = await world.turn(thread, "Flee", "Flee")
    await world.say(world.bob, "ship edit", ship="Twin", explosion=5)
    await world.press(world.alice, last, "Rematch")
    forecast = text(await world.press(world.bob, world.posts()[-1], "Forecast"))
    assert "same ships as before" in forecast
    assert "**Twin** (yours)" in forecast
    assert "Stalemate: 100%" in forecast


async def test_a_double_tap_on_join_takes_one_seat(world):
    await world.say(world.alice, "challenge", ship="Harrier", ships=3, teams=True)
    await world.say(world.bob, "ship copy", ship="Bulwark")
    lobby = world.posts()[0]
    await world.at_once(*(world.bob.click(lobby, label="Join B") for _ in range(2)))
    assert world.sql("SELECT count(*) FROM seats WHERE captain = ?", world.bob.id) == [(1,)]


async def test_a_bare_referee_end_asks_first_and_ends_only_the_battle_that_it_named(world):
    await world.duel()
    questions = [await world.say(world.admin, "referee end") for _ in range(2)]
    await world.duel()
    assert world.sql("SELECT DISTINCT status FROM battles") == [("live",)]
    for question in questions:
        await world.press(world.admin, question, "End it")
    assert world.sql("SELECT status FROM battles ORDER BY id") == [("ended",), ("live",)]


async def test_leave_asks_again_if_the_campaign_has_started_and_resigning_warns_of_the_ship(world):
    await world.say(world.carol, "campaign create", name="Cup", format="series")
    for player in (world.alice, world.bob):
        await world.say(player, "campaign join", ship="Bulwark")
    question = await world.say(world.bob, "campaign leave")
    await world.say(world.carol, "campaign start")
    assert "has started since" in text(await world.press(world.bob, question, "Leave"))
    assert world.sql("SELECT status FROM battles") == [("live",)]
    assert "lose every ship" in text(await world.say(world.bob, "battle resign"))
    assert "You have left" in text(await world.press(world.bob, question, "Leave"))


async def test_ready_sends_the_ships_that_its_own_muster_shows(world):
    await world.say(world.carol, "campaign create", name="Cup", format="series")
    for player in (world.alice, world.bob):
        await world.say(player, "campaign join", ship="Harrier", second="Bulwark")
    await world.say(world.carol, "campaign start")
    first, second = [await world.say(world.alice, "campaign send") for _ in range(2)]
    await world.choose(world.alice, first, "1")
    await world.choose(world.alice, second, "0")
    await world.press(world.alice, first, "Ready")
    await world.press(world.bob, await world.say(world.bob, "campaign send"), "Ready")
    sql = "SELECT json_extract(design, '$.name') FROM seats WHERE captain = ?"
    assert world.sql(sql, world.alice.id) == [("Bulwark",)]


async def test_play_again_keeps_the_players_own_design_and_a_fleets_name_is_enough(world):
    await world.say(world.alice, "fleet copy", fleet="Wasp Nest", name="Mine")
    await world.say(world.alice, "practice", ship="Mine")
    await world.press(world.alice, await world.say(world.alice, "orders"), "Hand over")
    last = world.posts(world.channel.threads[0])[-1]
    assert "Play again" in labels(last)
    assert "You command **Mine**" in text(await world.press(world.alice, last, "Play again"))


async def test_a_double_tap_on_practice_starts_one_battle(world):
    guide = await world.say(world.alice, "help")
    for _ in range(2):
        await world.press(world.alice, guide, "Practice with a fleet")
    assert len(world.channel.threads) == 1
