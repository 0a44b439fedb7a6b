"""python -m benchmarks.soak [MINUTES]

A real process under mixed play, with its memory sampled every five seconds.
"""

import asyncio
import sys
import tempfile
from pathlib import Path
from statistics import median

from tests.wire.crowd import playing, take_seats
from tests.wire.stand_in import stand_in

TABLES_OF_EACH_KIND, SAMPLES_A_MINUTE = 3, 12
MOST_MIB = 200


async def soak(folder, minutes):
    async with stand_in(folder) as wire:
        wire.buckets.on = False
        tables, confirmed = await take_seats(wire, TABLES_OF_EACH_KIND)
        async with playing(tables, longest_pause=2):
            for minute in range(1, minutes + 1):
                samples = []
                for _ in range(SAMPLES_A_MINUTE):
                    await asyncio.sleep(60 / SAMPLES_A_MINUTE)
                    samples.append(wire.memory()[0])
                    wire.forget_requests()
                print(f"minute {minute}: median {median(samples):.0f} MiB", flush=True)
        [(battles,)] = wire.sql("SELECT count(*) FROM battles WHERE status = 'ended'")
        [(wars,)] = wire.sql("SELECT count(*) FROM wars")
        print(
            f"{len(confirmed.orders):,} orders, {battles:,} battles, {wars} wars, "
            f"{len(confirmed.predictions):,} predictions, {len(confirmed.pacts)} pacts, "
            f"{len(confirmed.votes)} votes and {len(confirmed.puzzles):,} orders in puzzles"
        )
        print(f"the kernel's high-water mark: {wire.memory()[1]} MiB")
        assert "Traceback" not in wire.output
        assert wire.memory()[1] < MOST_MIB


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(soak(Path(scratch), int(sys.argv[1]) if sys.argv[1:] else 30))
