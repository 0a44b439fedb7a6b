"""How long a neighbour's card takes while another server is in trouble."""

import asyncio
import time

from tests.cogs.test_limits import long_squadron_battle
from tests.wire.neighbours import Neighbour, crowd
from tests.wire.stand_in import stand_in
from tests.world import World, components, text


async def bring_a_hulk(wire, who, picker):
    menus = picker.components
    await who.select(picker, ["Hulk"], custom_id=components(picker)[0]["custom_id"])
    await wire.until(lambda: picker.components != menus)


async def long_battle(wire):
    """Six ships a side for 200 turns, lacking only Bob's standing orders."""
    picker = await wire.say(wire.alice, "challenge", ships=6, turns=200)
    for _ in range(6):
        await bring_a_hulk(wire, wire.alice, picker)
    await wire.posted()
    picker = await wire.press(wire.bob, wire.card(wire.channel, "Accept"), "Accept")
    for _ in range(6):
        await bring_a_hulk(wire, wire.bob, picker)
    await wire.say(wire.alice, "orders", plan="fight")
    await wire.posted()


async def worst_card(neighbour, turns=5):
    took = []
    for _ in range(turns):
        # Any faster, and its own thread's rate limit would be all that was measured.
        await asyncio.sleep(1.2)
        took.append(await neighbour.play_a_turn())
    return max(took)


async def troubles(folder):
    async with stand_in(folder) as wire:
        neighbour = await Neighbour().move_in(wire)

        async def report(trouble):
            print(
                f"{trouble}: the neighbour's slowest card took {await worst_card(neighbour):.2f} s"
            )

        await report("no trouble")
        for who in (wire.alice, wire.bob):
            await wire.register(who, "Hulk")
        await long_battle(wire)
        await wire.bob.slash(wire.channel, "orders", plan="fight")
        await report("200 turns of twelve ships played at once")
        await wire.until(
            lambda: not wire.sql("SELECT 1 FROM battles WHERE id = 2 AND outcome IS NULL")
        )
        await wire.posted()

        path = f"/channels/{wire.channel.id}/messages"
        wire.hanging.add(path)
        await crowd(wire, 70)
        await report("70 lanes whose requests hang")
        wire.faults += [("POST", path, 429, {"retry_after": 100})] * 70
        wire.hanging.clear()
        await report("70 lanes rate limited for 100 s")
        await wire.posted()

        wire.faults.append(
            ("POST", "/channels/*/messages", 429, {"retry_after": 120, "global": True})
        )
        print(f"a global limit of 120 s: the card took {await neighbour.play_a_turn():.1f} s")
        assert "Traceback" not in wire.output


async def lock_holds(folder):
    """By the statements that the writer runs."""
    world = World(folder)
    await world.start()
    holds, began = [], 0

    def note(statement):
        nonlocal began
        if statement.startswith("BEGIN"):
            began = time.perf_counter()
        elif statement.startswith("COMMIT"):
            holds.append(time.perf_counter() - began)

    world.env.bot.database._writer.direct.set_trace_callback(note)
    await long_squadron_battle(world, turns=200)
    holds.clear()
    await world.say(world.bob, "orders", plan="fight")
    print(
        f"200 turns of twelve ships: the write lock is held for at most {max(holds) * 1000:.0f} ms"
    )
    await world.say(world.carol, "practice", game="fleet", ship="Wasp Nest", level="Admiral")
    holds.clear()
    await world.press(world.carol, await world.say(world.carol, "orders"), "Hand over")
    print(f"a fleet battle handed to the computer: at most {max(holds) * 1000:.0f} ms")
    await world.stop()


async def honest_crowd(folder, count=150):
    """Each pair has ships of its own, so no solution serves twice."""
    async with stand_in(folder) as wire:
        wire.buckets.on = False
        await wire.boot(STARDUEL_REQUESTS_PER_SECOND="100000")
        presses = []
        for number in range(count):
            challenger, who = wire.member("challenger"), wire.member("taker")
            for each in (challenger, who):
                await wire.register(each, "Own", explosion=300 + number, weapons="1 QPT")
            await wire.say(challenger, "challenge", opponent=who)
            await wire.posted()
            presses.append(who.click(wire.card(wire.channel, "Accept"), label="Accept"))
        results = await wire.overlap(*presses)
        start = time.perf_counter()
        for word in ("is on!", "Forecast"):
            await wire.until(
                lambda word=word: all(r.followups and word in text(r.followups[0]) for r in results)
            )
            print(
                f"{count} accept at once: all read “{word}” in {time.perf_counter() - start:.1f} s"
            )
