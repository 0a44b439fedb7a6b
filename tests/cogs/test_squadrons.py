import json

import pytest

from starduel_bot.cli.duel import TypedRolls
from starduel_rules.duel import DUEL, Options, Order
from starduel_rules.records import read_record, verify
from tests.ships import ship
from tests.world import DAY, labels, text


def squadrons(first, second, rolls):
    entries = [(side, ship(**each)) for side, some in enumerate((first, second)) for each in some]
    return DUEL.start(entries, Options(), TypedRolls(rolls))


def go(step, rolls, **orders):
    given = {seat: orders.get(f"s{seat}", Order(choice="fight")) for seat in step.state.on_field()}
    return DUEL.resolve(step.state, given, TypedRolls(rolls))


def test_a_ship_fires_at_its_named_target_or_else_where_it_takes_the_largest_share():
    first = squadrons([{}], [{}, {"explosion": 500, "warp": "LoopWarp"}, {}], "7,7,7,7")
    assert first.events[0].target == 2
    aimed = go(first, "7,7,7,7", s0=Order(choice="fight", target=3))
    assert next(e.target for e in aimed.events if e.kind == "volley") == 3
    gone = go(first, "9,7,7,7", s0=Order(choice="fight", target=2), s2=Order(choice="flee"))
    assert next(e.target for e in gone.events if e.kind == "volley") == 1


def test_flight_is_against_the_best_warp_that_fights_and_one_escape_makes_a_side_fled():
    flee = Order(choice="flee")
    first = squadrons([{}, {}], [{"warp": "LoopWarp"}, {"warp": "HWARP"}], "7,7,7,7")
    step = go(first, "7,12,7,7", s0=flee, s2=flee)
    assert [(e.ship, e.pursuer_bonus) for e in step.events if e.kind == "flee_roll"] == [
        (0, 0),
        (2, 1),
    ]
    assert step.state.on_field() == (1, 3)
    wreck = step.state.but(
        ships=(step.state.ships[0], step.state.ships[1].but(defense=1), *step.state.ships[2:])
    )
    last = DUEL.resolve(wreck, dict.fromkeys((1, 3), Order(choice="fight")), TypedRolls("7,7"))
    assert (last.outcome.kind, last.outcome.points) == ("a_fled", (1, 3))


@pytest.mark.slow
async def test_two_players_with_three_ships_each(world):
    alice, bob = world.alice, world.bob
    picker = await world.say(alice, "challenge", ships=3, ship="Harrier")
    for name in ("Bulwark", "Harrier"):
        assert world.posts() == []
        await world.choose(alice, picker, name)
    picker = await world.press(bob, world.posts()[0], "Accept")
    await world.choose(bob, picker, "Last Word")
    assert "Pick 3 more" in text(await world.press(world.carol, world.posts()[0], "Accept"))
    for name in ("Tin Magpie", "Night Heron"):
        await world.choose(bob, picker, name)
    [thread] = world.channel.threads
    assert world.pinged(thread) == {alice.id, bob.id}

    panel = await world.press(alice, world.card(thread), "Targets")
    assert "An average volley from" in text(panel)
    state = json.loads(world.sql("SELECT state FROM battles")[0][0])
    living = [seat for seat, each in enumerate(state["ships"]) if each["defense"]]
    own, enemy = [seat for seat in living if seat < 3][-1], living[-1]
    await world.choose(alice, panel, str(own), menu=":seat")
    await world.restart()
    await world.choose(alice, panel, str(enemy), menu=f"{own}:target")
    await world.press(alice, panel, "Send orders")
    assert "Already" in text(await world.press(alice, world.card(thread), "Fight"))
    await world.press(bob, world.card(thread), "Fight")
    [(events,)] = world.sql("SELECT events FROM steps WHERE number = 1")
    assert (own, enemy) in [
        (e["ship"], e["target"]) for e in json.loads(events) if e["kind"] == "volley"
    ]

    for captain in (alice, bob):
        await world.say(captain, "orders", plan="flee", below=30)
    last = world.posts(thread)[-1]
    verify(read_record(world.file(await world.say(bob, "battle export"))))
    for captain in (bob, alice):
        await world.press(captain, last, "Rematch")
    assert world.sql("SELECT count(*) FROM seats WHERE battle = 2") == [(6,)]


@pytest.mark.slow
async def test_fight_on_the_card_uses_targets_that_were_picked_but_not_sent(world):
    (a1, *others), thread = await team_battle(world)
    panel = await world.press(a1, world.card(thread), "Targets")
    await world.choose(a1, panel, "3", menu=":target")
    assert "not sent" not in text(await world.press(a1, world.card(thread), "Fight"))
    for captain in others:
        await world.say(captain, "declare", choice="fight")
    [(orders,)] = world.sql("SELECT orders FROM steps WHERE number = 1")
    assert json.loads(orders)["0"] == {"choice": "fight", "target": 3}


@pytest.mark.slow
async def test_the_targets_panel_counts_the_repairs_that_come_before_the_volley(world):
    (a1, *_), thread = await team_battle(world, damcon=1)
    world.sql(
        "UPDATE battles SET state = json_set(state, '$.ships[2].defense', 5,"
        " '$.ships[2].repairs', 95)"
    )
    assert "10 of its 100 (10%)" in text(await world.press(a1, world.card(thread), "Targets"))


async def team_battle(world, size=2, **changes):
    players = [world.member(f"player {n} " + "_" * 22) for n in range(2 * size)]
    for player in players:
        await world.register(player, "*" * 48, **changes)
    await world.say(players[0], "challenge", ships=size, teams=True)
    for number, player in enumerate(players[1:], 1):
        await world.press(player, world.posts()[0], f"Join {'AB'[number % 2]}")
    return players, world.channel.threads[-1]


async def test_a_lobby_keeps_players_to_one_side_and_lets_them_leave(world):
    for who in (world.alice, world.bob):
        await world.register(who, "Hulk")
    await world.say(world.alice, "challenge", ships=2, teams=True)
    lobby = world.posts()[0]
    assert "other side" in text(await world.press(world.alice, lobby, "Join B"))
    await world.press(world.bob, lobby, "Join A")
    assert "0 on A and 2 on B" in text(world.posts()[0])
    await world.press(world.bob, lobby, "Leave")
    assert "1 on A and 2 on B" in text(world.posts()[0])


async def test_a_team_fights_on_when_one_captain_resigns_and_another_vanishes(world):
    (a1, b1, a2, b2), thread = await team_battle(world)
    await world.press(a1, await world.say(a1, "battle resign"), "Resign")
    assert a1.mention not in world.card(thread).content
    assert "computer stands in" in text(world.posts(thread)[-1])
    await world.say(b1, "orders", plan="fight")
    for _ in range(3):
        await world.press(a2, world.card(thread), "Fight")
        await world.wait(DAY)
    assert world.pinged(thread) == {a2.id}
    await world.press(a2, await world.say(a2, "battle resign"), "Resign")
    assert "resigned" in text(world.posts(thread)[-1])
    assert "1 won" in text(await world.say(b2, "me record"))
    for loser in (a1, a2):
        assert "1 lost" in text(await world.say(loser, "me record"))


@pytest.mark.slow
async def test_twelve_captains_with_the_longest_names_and_numbers_fit_every_card(world):
    huge = {"tech": "9X", "box": "Planet", "damcon": 9999, "weapons": "99 PPT", "warp": "HWARP"}
    players, thread = await team_battle(world, 6, **huge)
    await world.wait(DAY)
    for player in players:
        await world.say(player, "orders", plan="fight")
    assert "Points:" in text(world.posts(thread)[-1])
    assert "Rematch" not in labels(world.posts(thread)[-1])
    for command in ("battle status", "battle log"):
        assert "Battle 1" in text(await world.say(world.carol, command))


async def test_practice_with_a_squadron(world):
    await world.say(world.carol, "practice", ships=3, level="Admiral")
    await world.say(world.carol, "orders", plan="fight")
    assert "Play again" in labels(world.posts(world.channel.threads[0])[-1])
    assert world.sql("SELECT count(*), count(captain) FROM seats") == [(6, 3)]
    assert "one fleet" in text(await world.say(world.carol, "practice", game="fleet", ships=2))
