"""A real process on a large database: its start, its memory, and 10,000 deadlines together."""

import asyncio
import json
import time
from statistics import median, quantiles

from simcord.results import ResponseMessage

from benchmarks.load.history import PLAYERS_A_SERVER, multiply
from starduel_cogs.battles.orders import Declare
from tests.wire.stand_in import stand_in

SERVERS, RUSH, WAVES = 1000, 3000, 2
# With Discord's rate limit in force, the wait for it would be all that was measured.
UNTHROTTLED = {"STARDUEL_REQUESTS_PER_SECOND": "100000", "STARDUEL_BACKUPS": "0"}


async def latency(wire, choice):
    start = time.perf_counter()
    await wire.say(wire.alice, "declare", choice=choice, battle="2")
    return (time.perf_counter() - start) * 1000


async def process(folder):
    async with stand_in(folder) as wire:
        wire.buckets.on = False
        await wire.boot(**UNTHROTTLED)
        for who in (wire.alice, wire.bob):
            await wire.register(who, "Hulk")
        for _ in range(2):
            await wire.say(wire.alice, "challenge", turns=7)
            await wire.posted()
            await wire.press(wire.bob, wire.card(wire.channel, "Accept"), "Accept")
        for who in (wire.alice, wire.bob):
            await wire.say(who, "orders", plan="fight", battle="1")
        await wire.posted()
        await wire.kill()
        places = [wire.add_server(f"Server {n}") for n in range(SERVERS)]
        homes = [(s.id, c.id, range(1, 1 + PLAYERS_A_SERVER)) for s, c in places]
        multiply(wire.settings.database, homes, finished=1, live=2)
        print(f"database: {wire.settings.database.stat().st_size // 2**20} MiB")

        start = time.perf_counter()
        await wire.boot(**UNTHROTTLED)
        await wire.until(
            lambda: not wire.sql("SELECT 1 FROM timers WHERE parked_at NOT NULL LIMIT 1")
        )
        await latency(wire, "fight")
        print(
            f"launch to first answer: {time.perf_counter() - start:.1f} s; {wire.memory()[0]} MiB"
        )
        idle = [await latency(wire, ("flee", "fight")[n % 2]) for n in range(100)]
        print(f"a declaration when idle: median {median(idle):.0f} ms")
        await rush(wire)
        for _ in range(WAVES):
            await wave(wire)
        assert "Traceback" not in wire.output


async def rush(wire):
    """Both captains of many battles press at once, while odds and maps are being worked out."""
    thinkers = [wire.member(f"thinker{n}") for n in range(10)]
    for who in thinkers:
        await wire.say(who, "practice", game="fleet")
    pairs = [(wire.member("a"), wire.member("b")) for _ in range(RUSH // 2)]
    live = "SELECT id FROM battles WHERE status = 'live' AND id > 2 ORDER BY id LIMIT ?"
    numbers = [number for (number,) in wire.sql(live, len(pairs))]
    # Some of the copied battles are handed to these players, each with a card to press.
    backend, actions = wire.env.backend, []
    for number, pair in zip(numbers, pairs, strict=True):
        fight = Declare(battle=number, step=0, choice="fight")
        button = {"type": 2, "style": 4, "label": "Fight", "custom_id": fight.custom_id}
        card = backend.create_message(
            wire.channel.id,
            backend.bot_user.id,
            "A card",
            components=[{"type": 1, "components": [button]}],
        )
        place = {"channel": wire.channel.id, "log": wire.channel.id}
        place["card"] = {"channel": wire.channel.id, "message": card.id, "step": 0}
        wire.sql(
            "UPDATE battles SET server = ?, place = ? WHERE id = ?",
            wire.server.id,
            json.dumps(place),
            number,
        )
        for seat, who in enumerate(pair):
            wire.sql(
                "UPDATE seats SET server = ?, captain = ? WHERE battle = ? AND seat = ?",
                wire.server.id,
                who.id,
                number,
                seat,
            )
            actions.append(who.click(ResponseMessage(wire.env, card), label="Fight"))
    await wire.posted()
    question = {"ship": "Heat Death", "enemy": "Sunken Crown", "attrition": True, "turns": 200}
    heavy = [who.slash(wire.channel, "odds", **question) for who in thinkers]
    heavy += [who.slash(wire.channel, "declare", choice="fight") for who in thinkers]
    # Nothing is sent until all are queued, because nothing here waits.
    results = await wire.overlap(*heavy, *actions)
    start = time.perf_counter()
    await wire.until(lambda: all(each.acknowledged for each in reversed(results)))
    acknowledged = time.perf_counter() - start
    await wire.until(lambda: all(each.followups for each in reversed(results[len(heavy) :])))
    answered = time.perf_counter() - start
    await wire.posted()
    steps = [wire.sql("SELECT step FROM battles WHERE id = ?", number) for number in numbers]
    assert steps == [[(1,)]] * len(numbers)
    print(
        f"{RUSH:,} presses at once, behind 10 odds and 10 maps: all acknowledged in"
        f" {acknowledged:.2f} s, and each recorded once and confirmed in {answered:.1f} s"
    )


async def wave(wire):
    wire.sql("DELETE FROM timers WHERE kind = 'reminder'")
    wire.sql("UPDATE timers SET due_at = ? WHERE subject > 2", int(time.time()))
    # The bot looks at its timers again whenever the gateway resumes.
    wire._emit("RESUMED", {})
    start, busy, peak = time.perf_counter(), [], 0
    while wire.sql(
        "SELECT 1 FROM timers WHERE parked_at IS NULL AND due_at <= ?"
        " UNION ALL SELECT 1 FROM outbox LIMIT 1",
        int(time.time()),
    ):
        busy.append(await latency(wire, ("flee", "fight")[len(busy) % 2]))
        peak = max(peak, wire.memory()[0])
        wire.forget_requests()
        await asyncio.sleep(0.1)
    print(
        f"10,000 deadlines: played and posted in {time.perf_counter() - start:.0f} s; meanwhile a"
        f" declaration took {median(busy):.0f} ms, p99 {quantiles(busy, n=100)[98]:.0f} ms;"
        f" at most {peak} MiB when sampled"
    )
