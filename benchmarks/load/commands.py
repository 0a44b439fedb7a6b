"""Whether any command slows down as the database grows tenfold.

It counts processor time, in all threads: by the clock, a p99 shows only the disk's hiccups.
"""

import gc
import time
from collections import defaultdict
from statistics import quantiles

from benchmarks.load.history import PLAYERS_A_SERVER, multiply
from tests.tour import Tour
from tests.world import World

LAPS = 100


async def timings(folder, servers):
    folder.mkdir()
    world = World(folder)
    await world.start()
    thread = await world.duel()
    for _ in range(5):
        await world.turn(thread)
    await world.turn(thread, "Flee", "Flee")
    await world.duel()
    homes = [(n, n, range(100 * n, 100 * n + PLAYERS_A_SERVER)) for n in range(1, servers)]
    homes.append((world.server.id, world.channel.id, range(1, 1 + PLAYERS_A_SERVER)))
    multiply(world.settings.database, homes, finished=1, live=2)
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
    return {name: quantiles(each, n=100, method="inclusive") for name, each in times.items()}


async def commands(folder):
    small, large = await timings(folder / "small", 100), await timings(folder / "large", 1000)
    print(f"{len(large)} commands and autocompletes, {LAPS} times each, on ten times the data:")
    # Two slow laps decide a p99, so the p50 is what shows whether an outlier is real growth.
    for percentile in (50, 99):
        pairs = {name: (small[name][percentile - 1], large[name][percentile - 1]) for name in large}
        ratios = sorted((after / before, name) for name, (before, after) in pairs.items())
        print(f"  median ratio of p{percentile}s {ratios[len(ratios) // 2][0]:.2f}; the highest:")
        for ratio, name in ratios[-4:]:
            before, after = pairs[name]
            print(f"  {ratio:.2f}  {name}: {before:.1f} ms, then {after:.1f} ms")
