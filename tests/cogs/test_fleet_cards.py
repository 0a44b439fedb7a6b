"""What a fleet battle's cards say is what happens."""

import json

import pytest

from starduel_rules.fleet import FleetState, hexes
from starduel_rules.records import read_record, verify
from tests.cogs.test_fleet import fleet_battle, open_panel
from tests.cogs.test_missions import hand_over
from tests.rules.test_missions import arranged
from tests.world import text

A1, A2, B1, B2, F1, F2, F3 = 0, 1, 5, 6, 7, 8, 9


def position(world):
    return FleetState.model_validate_json(world.sql("SELECT state FROM battles")[0][0])


def set_up(world, state, seed="cards"):
    world.sql("UPDATE battles SET state = ?, seed = ?", state.model_dump_json(), seed)


async def declare(world, a="fight", b="fight"):
    await world.say(world.alice, "declare", choice=a)
    await world.say(world.bob, "declare", choice=b)
    return text(world.posts(world.channel.threads[-1])[-1])


@pytest.mark.parametrize(
    ("version", "points", "verdict"), [(2, [1, 3], "won the mission"), (3, [4, 0], "swept")]
)
async def test_raiders_disabled_on_the_last_turn_win_only_under_the_old_rules(
    world, version, points, verdict
):
    await fleet_battle(world, mission="convoy", stabilize=True)
    assert world.sql("SELECT rules_version FROM battles") == [(3,)]
    world.sql("UPDATE battles SET rules_version = ?", version)
    state = position(world)
    ships = {B1: {"hull": 1}, B2: {"status": "destroyed"}}
    rocks = tuple(hexes.within(state.ships[B1].at, 1))
    set_up(world, arranged(state.but(turn=state.last_turn), ships, asteroids=rocks))
    await world.restart()
    card = await declare(world)
    assert "disabled" in card
    assert verdict in card
    assert json.loads(world.sql("SELECT outcome FROM battles")[0][0])["points"] == points


async def test_stabilize_and_doom_ramming_are_refused_together_wherever_they_are_typed(world):
    both = {"game": "fleet", "optional_rules": "doom ramming, stabilize"}
    for command, options in {
        "fleet challenge": {"fleet": "Home Guard", "stabilize": True, "doom_ramming": True},
        "settings rules": both,
        "campaign create": {"name": "Both", "format": "series", **both},
    }.items():
        assert "exclude each other" in text(await world.say(world.admin, command, **options))
    assert world.posts() == []


@pytest.mark.parametrize(
    ("usual", "asked", "shown"),
    [("stabilize", "doom_ramming", "Doom ramming"), ("doom ramming", "stabilize", "Stabilize")],
)
async def test_asking_for_one_of_the_two_overrules_the_servers_other(world, usual, asked, shown):
    await world.say(world.admin, "settings rules", game="fleet", optional_rules=usual)
    await fleet_battle(world, **{asked: True})
    assert f"Fleet Captain · {shown} · budget" in text(world.posts()[0])


async def test_a_server_that_stored_both_is_told_and_its_battles_play_as_stabilize(world):
    await world.say(world.admin, "settings rules", game="fleet", optional_rules="stabilize")
    world.sql(
        "UPDATE servers"
        " SET settings = json_insert(settings, '$.usual_rules.fleet[#]', 'doom_ramming')"
    )
    await world.restart()
    assert "exclude each other" in text(await world.say(world.admin, "settings show"))
    await fleet_battle(world)
    assert "Fleet Captain · Stabilize · budget" in text(world.posts()[0])
    await hand_over(world)
    record = read_record(world.file(await world.say(world.carol, "battle export")))
    assert record.options["stabilize"] and record.options["doom_ramming"]
    verify(record)


@pytest.mark.parametrize("maneuver", ["self_destruct", "surrender"])
@pytest.mark.parametrize(("ship", "chance"), [(A1, "28%"), (A2, "15%")])
async def test_the_panel_gives_a_last_resorts_true_chance(world, maneuver, ship, chance):
    thread = await fleet_battle(world)
    set_up(world, arranged(position(world), {ship: {"hull": 0, "captain": "JQK"}}))
    panel = await open_panel(world, world.alice, thread)
    await world.choose(world.alice, panel, str(ship), menu=":ship")
    await world.choose(world.alice, panel, maneuver)
    assert f"a chance of {chance} at most" in text(panel)
    assert "repairs the ship, the maneuver is cancelled" in text(panel)
    assert "90%" not in text(panel)
    await world.choose(world.alice, panel, "all")
    assert f"({chance} chance)" in text(panel)


@pytest.mark.parametrize(("hexes_off", "is_in_reach"), [(2, True), (9, False)])
async def test_a_strike_is_ready_made_if_it_will_reach_and_warned_of_if_not(
    world, hexes_off, is_in_reach
):
    thread = await fleet_battle(world)
    ships = {n: {"status": "destroyed"} for n in (2, 3, 4, B2)} | {
        A1: {"at": (0, 0), "facing": 3},
        A2: {"at": (10, 8), "size": "Cruiser", "captain": "JQK"},
        B1: {"at": (10 + 2 * hexes_off, 8), "hull": 2},
    }
    set_up(world, arranged(position(world), ships))
    panel = await open_panel(world, world.alice, thread)
    assert ("Alpha strike on B1" in text(panel)) == is_in_reach
    await world.choose(world.alice, panel, str(A2), menu=":ship")
    await world.choose(world.alice, panel, f"alpha_strike {B1}")
    assert ("may be out of reach" not in text(panel)) == is_in_reach


@pytest.mark.parametrize(("through", "fled"), [(F1, F2), (F2, F1)])
async def test_a_freighter_is_through_escaped_or_lost_and_the_whole_card_agrees(
    world, through, fled
):
    await fleet_battle(world, mission="convoy")
    state = position(world)
    ships = {
        through: {"at": state.theatre.gate},
        fled: {"at": (0, 8), "facing": 3},
        F3: {"status": "destroyed"},
    }
    set_up(world, arranged(state, ships))
    card = await declare(world, a="flee")
    through, fled = (state.ships[each].marker for each in (through, fled))
    assert "Convoy: 1 through, 0 running, 1 escaped and 1 lost." in card
    assert f"**{through}** through" in card
    assert f"**{fled}** escaped" in card
    assert "**F3** lost" in card
