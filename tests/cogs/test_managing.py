"""Hosting from a preset, and the panels of a game master and a referee."""

import pytest

from tests.cogs.test_front_door import home
from tests.world import DAY, HOUR, MINUTE, components, labels, private, text


async def host(world, preset, name="Ours"):
    form = await world.carol.click(await home(world, world.carol, "Host"), label=preset)
    return private(await world.carol.submit_modal(form, {"name": name}))


async def join(world, who):
    await world.choose(
        who, await world.press(who, world.card(world.channel, "Join"), "Join"), "Harrier"
    )


async def manage(world, *presses, who=None):
    who = who or world.carol
    panel = await world.choose(who, await home(world, who, "Manage"), "1", menu="campaign")
    for label in presses:
        panel = await world.press(who, panel, label)
    return panel


async def player(world, name):
    players = await manage(world, "Players")
    [value] = [o["value"] for o in components(players)[0]["options"] if o["label"] == name]
    return await world.choose(world.carol, players, value)


async def cup(world, computers="2"):
    await host(world, "Cup")
    for who in (world.alice, world.bob):
        await join(world, who)
    await world.choose(world.carol, await manage(world), computers)
    await manage(world, "Start")


def standing(world):
    return dict(world.sql("SELECT name, status FROM entrants"))


@pytest.mark.slow
async def test_a_cup_goes_from_play_to_its_champion_with_no_other_command(world):
    opened = await host(world, "Cup")
    await world.choose(world.carol, await world.press(world.carol, opened, "Join"), "Bulwark")
    for who in (world.alice, world.bob):
        await join(world, who)
    panel = await world.choose(world.carol, await world.press(world.carol, opened, "Manage"), "17")
    assert "Computer captains: 1" in text(panel)
    await world.press(world.carol, panel, "Start")
    began = world.now()
    while world.sql("SELECT status FROM campaigns") == [("running",)]:
        for who in (world.alice, world.bob, world.carol):
            if "Fight" in labels(panel := await home(world, who)):
                await world.press(who, panel, "Fight")
        await world.wait(10)
    assert "last one standing" in text(world.posts()[-1])
    assert world.now() - began < HOUR


@pytest.mark.parametrize("preset", ["Cup", "League", "War"])
async def test_a_preset_admits_built_in_and_library_ships_and_no_others(world, preset):
    await world.register(world.alice, "Own", explosion=100)
    await world.register(world.admin, "Shelved", explosion=90)
    await world.say(world.admin, "ship copy", ship="Shelved", library=True)
    await host(world, preset)
    refusal = await world.say(world.alice, "campaign join", ship="Own")
    assert "not built in or from the library" in text(refusal)
    for who, ship in ((world.alice, "Shelved"), (world.bob, "Harrier")):
        assert "You have joined" in text(await world.say(who, "campaign join", ship=ship))
    assert "round 1" in text(await manage(world, "Start"))


async def test_a_preset_with_a_bad_or_a_taken_name_makes_nothing(world):
    await host(world, "Cup")
    assert "already under way" in text(await host(world, "League"))
    await host(world, "War", name="\u200b")
    assert world.sql("SELECT count(*) FROM campaigns") == [(1,)]


async def test_only_its_game_master_or_a_referee_can_manage_a_campaign(world):
    await host(world, "Cup")
    card = world.card(world.channel, "Manage")
    assert "game master, or a referee" in text(await world.press(world.alice, card, "Manage"))
    for who in (world.carol, world.admin):
        assert "Start" in labels(await world.press(who, card, "Manage"))


@pytest.mark.slow
async def test_a_campaign_is_paused_extended_once_moved_and_ended(world):
    await cup(world)
    ends = "SELECT due_at FROM timers WHERE kind = 'round'"
    [(before,)] = world.sql(ends)
    panel = await manage(world, "Pause", "Resume")
    older = world.copy_of(panel)
    await world.choose(world.carol, panel, str(DAY))
    assert "nothing was added" in text(await world.choose(world.carol, older, str(DAY)))
    assert world.sql(ends) == [(before + DAY,)]
    assert "already posts here" in text(await manage(world, "Move it here"))
    assert "finished" in text(await manage(world, "End it", "End it"))


@pytest.mark.slow
async def test_a_person_takes_a_computers_place_in_mid_battle(world):
    await cup(world)
    [(battle,)] = world.sql("SELECT battle FROM seats WHERE captain_name = 'Computer Altair'")
    await world.pick_member(world.carol, await player(world, "Computer Altair"), world.admin)
    assert standing(world)["Computer Altair"] == "replaced"
    assert world.sql("SELECT count(captain) FROM seats WHERE battle = ?", battle) == [(2,)]
    assert "Recorded" in text(await home(world, world.admin, "Fight"))
    await world.wait(3 * HOUR)
    assert world.sql("SELECT status FROM campaigns") == [("finished",)]


async def test_a_person_takes_a_computers_place_at_sign_up(world):
    await host(world, "Cup")
    await world.choose(world.carol, await manage(world), "2")
    await world.pick_member(world.carol, await player(world, "Computer Altair"), world.alice)
    assert "People: 1\nComputer captains: 1" in text(await manage(world, "Start"))
    assert "Fight" in labels(await home(world, world.alice))


async def test_a_computer_is_dropped_and_its_result_overruled(world):
    await host(world, "League")
    await join(world, world.alice)
    await world.choose(world.carol, await manage(world), "3")
    await manage(world, "Start")
    await world.wait(MINUTE)
    [(name,)] = world.sql(
        "SELECT name FROM fixtures f JOIN entrants ON number = first WHERE f.first_points NOT NULL"
    )
    scores = await world.choose(world.carol, await player(world, name), "0")
    await world.choose(world.carol, scores, "1")
    assert f"**{name}** now scores 1–3" in text(world.posts()[-1])
    question = await world.press(world.carol, await player(world, name), "Drop")
    older = world.copy_of(question)
    await world.press(world.carol, question, "Drop")
    assert standing(world)[name] == "dropped"
    assert "already out" in text(await world.press(world.carol, older, "Drop"))


async def test_rosters_are_approved_one_by_one_or_together(world):
    await world.say(world.carol, "campaign create", name="Ours", format="league", approval=True)
    for who in (world.alice, world.bob):
        await join(world, who)
    await world.press(world.carol, await player(world, "alice"), "Approve")
    assert standing(world) == {"alice": "in", "bob": "pending"}
    await manage(world, "Approve all")
    assert standing(world) == {"alice": "in", "bob": "in"}


async def test_a_player_finds_their_campaign_and_leaves_it(world):
    await cup(world)
    panel = await world.choose(world.alice, await home(world, world.alice, "Campaigns"), "1")
    assert "Manage" not in labels(panel)
    await world.press(world.alice, await world.press(world.alice, panel, "Leave"), "Leave")
    assert standing(world)["alice"] == "dropped"


async def battle_panel(world):
    return await world.choose(world.admin, await home(world, world.admin, "Manage"), "1")


async def test_a_referee_pauses_extends_and_replaces_a_captain(world):
    thread, admin = await world.duel(), world.admin
    before = world.deadline(thread)
    panel = await world.press(admin, await battle_panel(world), "Pause")
    panel = await world.press(admin, panel, "Resume")
    older = world.copy_of(panel)
    await world.choose(admin, panel, str(HOUR))
    assert "nothing was added" in text(await world.choose(admin, older, str(HOUR)))
    assert world.deadline(thread) == before + HOUR
    question = await world.choose(admin, await battle_panel(world), str(world.bob.id))
    await world.pick_member(admin, question, world.carol)
    assert "Fight" in labels(await home(world, world.carol))


@pytest.mark.parametrize(
    ("ending", "points"), [("0", "[4,0]"), ("1", "[0,4]"), ("2", "[2,2]"), ("3", "[0,0]")]
)
async def test_a_referee_ends_a_battle_for_either_side_even_the_computers(world, ending, points):
    await world.say(world.alice, "practice")
    question = await world.choose(world.admin, await battle_panel(world), ending, menu="ending")
    await world.press(world.admin, question, "End it")
    assert world.sql("SELECT json_extract(outcome, '$.points') FROM battles") == [(points,)]
