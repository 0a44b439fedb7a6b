import pytest

from starduel_rules.duel import Options
from starduel_rules.duel.standing import Standing
from starduel_rules.duel.turn import line_up
from tests.ships import ALWAYS_ESCAPES, ship
from tests.world import labels, text


@pytest.mark.parametrize(
    ("then", "own", "enemy", "choice"),
    [
        ("flee", 4000, 10_000, "fight"),
        ("flee", 3999, 10_000, "flee"),
        ("flee", 3999, 2000, "flee"),
        ("flee", 3999, 1999, "fight"),
        ("ask", 3999, 10_000, None),
        ("ask", 3999, 1999, "fight"),
        ("fight", 1, 10_000, "fight"),
    ],
)
def test_both_limits_are_strictly_below(then, own, enemy, choice):
    state = line_up([(0, ship()), (1, ship())], Options())
    state = state.but(ships=(state.ships[0].but(defense=own), state.ships[1].but(defense=enemy)))
    assert Standing(then=then, below=40, unless_enemy_below=20).choice(state, 0) == choice


async def test_two_hundred_covered_turns_are_one_post(world):
    thread = await world.duel({"name": "*" * 48}, {"name": "_" * 48}, turns=200)
    for captain in (world.alice, world.bob):
        await world.say(captain, "orders", plan="fight")
    _, digest = world.posts(thread)
    assert "200 turns were played at once" in text(digest)
    assert world.file(digest, ".txt").decode().count("rolls") == 400


async def test_play_stops_to_ask_only_the_captain_who_wanted_it(world):
    thread = await world.duel(turns=200)
    await world.say(world.alice, "orders", plan="ask", below=99)
    await world.say(world.bob, "orders", plan="fight")
    assert len(world.posts(thread)) == 2
    assert world.pinged(thread) == {world.alice.id}
    assert world.bob.mention not in world.card(thread).content
    before, now = world.sql(
        "SELECT json_extract(state, '$.ships[0].defense') FROM steps ORDER BY number"
    )[-2:]
    assert now[0] < 9900 <= before[0]


async def test_the_panel_saves_only_when_told_survives_a_restart_and_stays_secret(world):
    thread = await world.duel(ALWAYS_ESCAPES | {"explosion": 500})
    panel = await world.press(world.alice, world.card(thread), "Standing orders")
    await world.choose(world.alice, panel, "flee")
    await world.restart()
    await world.choose(world.alice, panel, "70", menu=":below:")
    await world.choose(world.alice, panel, "20", menu=":unless")
    assert world.sql("SELECT * FROM standing_orders") == []
    saved = await world.press(world.alice, panel, "Give these orders")
    assert "below 70%, then flee, unless the enemy is below 20%" in text(saved)
    for who in (world.bob, world.admin):
        for command in ("orders", "battle status", "battle log", "me waiting"):
            assert "70%" not in text(await world.say(who, command))
    await world.say(world.bob, "orders", plan="fight")
    assert "**Aster** fled" in text(world.posts(thread)[-1])

    for captain in (world.alice, world.bob):
        await world.press(captain, world.posts(thread)[-1], "Rematch")
    assert world.pinged(world.channel.threads[-1]) == {world.alice.id, world.bob.id}


async def test_an_order_for_this_turn_comes_first_and_standing_orders_can_be_withdrawn(world):
    thread = await world.duel()
    await world.press(world.alice, world.card(thread), "Flee")
    assert "still stands" in text(await world.say(world.alice, "orders", plan="fight"))
    await world.press(world.bob, world.card(thread), "Flee")
    assert "both fled" in text(world.posts(thread)[-1])

    thread = await world.duel()
    await world.say(world.alice, "orders", plan="fight")
    panel = await world.say(world.alice, "orders")
    assert "Withdraw" in labels(panel)
    await world.press(world.alice, panel, "Withdraw")
    assert world.alice.mention in world.card(thread).content


async def test_batteries_are_refused_in_a_battle_without_gambits(world):
    await world.duel()
    answer = await world.say(world.alice, "orders", plan="fight", batteries="overload")
    assert "without Gambits" in text(answer)
    assert world.sql("SELECT * FROM standing_orders") == []
    panel = await world.say(world.alice, "orders", batteries="overload")
    assert "**Always fight.**" in text(await world.press(world.alice, panel, "Give these orders"))
