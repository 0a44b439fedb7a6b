"""Whether any command slows down as the data grows tenfold, in one server or in many.

It counts processor time, in all threads: by the clock, a p99 shows only the disk's hiccups. Two
slow laps decide a p99, so the same laps are run more than once, and each counts with its best time.
"""

import gc
import random
import secrets
import time
from collections import defaultdict
from statistics import quantiles

from benchmarks.load.history import PLAYERS_A_SERVER, add_onlookers_and_campaigns, multiply
from tests.tour import Tour
from tests.world import World

LAPS, RUNS = 100, 2


async def fill(world, size, in_one_server):
    """With 110 battles and ten members for each unit of size."""
    thread = await world.duel()
    for _ in range(5):
        await world.turn(thread)
    await world.turn(thread, "Flee", "Flee")
    await world.duel()
    await world.say(world.carol, "campaign create", name="Old Cup", format="series")
    await world.press(world.carol, await world.say(world.carol, "campaign end"), "End it")
    here = world.server.id, world.channel.id
    homes = [
        (*(here if in_one_server or n == 1 else (n, n)), range(100 * n, 100 * n + PLAYERS_A_SERVER))
        for n in range(1, size + 1)
    ]
    multiply(world.settings.database, homes, finished=1, live=2)
    add_onlookers_and_campaigns(world.settings.database, world.server.id)


async def timings(folder, size, in_one_server):
    """By command, the milliseconds of each lap."""
    folder.mkdir(parents=True)
    secrets.token_bytes = random.Random(0).randbytes
    world = World(folder)
    await world.start()
    await fill(world, size, in_one_server)
    times = defaultdict(list)

    async def timed(name, action):
        start = time.process_time()
        result = await action
        times[name].append((time.process_time() - start) * 1000)
        return result

    gc.disable()
    for lap in range(LAPS):
        await Tour(world, lap, timed).take()
        # The admin acts in every lap, and each minute brings a new allowance.
        await world.wait(61)
        world.env.backend.http_requests.clear()
        world.env.backend.transcript.clear()
        gc.collect()
        gc.freeze()
    gc.enable()
    await world.stop()
    world.settings.database.unlink()
    return times


def percentiles(runs):
    best = {name: map(min, zip(*(run[name] for run in runs), strict=True)) for name in runs[0]}
    return {name: quantiles(laps, n=100, method="inclusive") for name, laps in best.items()}


async def growth(folder, in_one_server):
    runs = {100: [], 1000: []}
    for number in range(RUNS):
        for size, done in runs.items():
            done.append(await timings(folder / f"{size}-{number}", size, in_one_server))
    small, large = map(percentiles, runs.values())
    where = "one server" if in_one_server else "ten times the servers"
    print(f"{len(large)} commands and autocompletes, with ten times the data in {where}:")
    for percentile in (50, 99):
        pairs = {name: (small[name][percentile - 1], large[name][percentile - 1]) for name in large}
        ratios = sorted((after / before, name) for name, (before, after) in pairs.items())
        print(f"  median ratio of p{percentile}s {ratios[len(ratios) // 2][0]:.2f}; the highest:")
        for ratio, name in ratios[-6:]:
            before, after = pairs[name]
            print(f"  {ratio:.2f}  {name}: {before:.1f} ms, then {after:.1f} ms")


async def one_server(folder):
    await growth(folder, in_one_server=True)


async def many_servers(folder):
    await growth(folder, in_one_server=False)
