"""One member floods each command and control in turn, while another server plays.

The worst data is made, and the costliest use of each found, with the bot in this process. Each
flood then has a new process of its own, on a fresh copy of that data.
"""

import asyncio
import gc
import math
import shutil
import time
from contextlib import suppress
from statistics import median

import discord

from benchmarks.neighbours.next_door import ACTS, NextDoor
from starduel_bot import create_bot
from starduel_cogs.kit.allowance import ACTIONS_A_MINUTE
from starduel_rules.store.upkeep import own_files
from tests.flood.acts import is_answered
from tests.flood.scout import Scout
from tests.flood.worst import LARGEST, WorstServer
from tests.wire.buckets import Buckets
from tests.wire.stand_in import StandIn
from tests.world import World

MOST_DELAY, MOST_MIB = 1, 256
BURST = 50
LONGEST_DRAIN = 15
"""Seconds for which a flood's work may go on afterwards, while its memory is watched."""


async def floods(folder, only=(), size=LARGEST):
    flooder = await Flooder(folder).prepare(size)
    try:
        await flooder.report([name for name in flooder.trials if name in only or not only])
    finally:
        await flooder.wire.stop()


async def _processor_time(act, doing):
    start = time.process_time()
    return await doing, time.process_time() - start


class Flooder:
    def __init__(self, folder):
        self.wire = StandIn(folder)

    async def prepare(self, size):
        wire, idle = self.wire, self.wire.env.bot
        wire.env.bot = create_bot(wire.settings)
        await World.start(wire)
        self._next_door, _ = wire.add_server("Next door")
        worst = await WorstServer(wire, size).build()
        self._pest, self._made_at = worst.pest, wire.now()
        scout = Scout(worst, _processor_time, tries=2)
        self.trials, self._snapshot = await scout.explore(), scout.snapshot
        await wire.env.bot.close()
        await wire.env.restart_bot(discord.Client(intents=idle.intents))
        await wire.serve()
        return self

    async def report(self, names):
        calm = [await self.flood(None) for _ in range(5)]
        idle = {act: median(took[act] for took, _ in calm) for act in ACTS}
        print(f"idle: {_seconds(idle)}; {max(peak for _, peak in calm)} MiB", flush=True)
        delays, peaks = {}, {}
        for name in names:
            took, peaks[name] = await self.flood(self.trials[name])
            longer = {act: took[act] - idle[act] for act in ACTS}
            delays |= {(name, act): seconds for act, seconds in longer.items()}
            print(f"{name}, longer by: {_seconds(longer)}; {peaks[name]} MiB", flush=True)
        peaks["the costliest, in one process"] = await self.one_after_another(names)
        print(f"{len(names)} floods; the costliest in one process: {[*peaks.values()][-1]} MiB")
        for act in ACTS:
            seconds, name = max((delays[name, act], name) for name in names)
            print(f"{act}: at most {seconds:.2f} s longer, under {name}")
        print(f"at most {max(peaks.values())} MiB, under {max(peaks, key=peaks.get)}")
        assert max(delays.values()) <= MOST_DELAY
        assert max(peaks.values()) < MOST_MIB
        assert "Traceback" not in self.wire.output

    async def flood(self, trial):
        """The slower of the neighbour's two tries at each act, and the process's peak in MiB."""
        wire = await self._new_process()
        first, second = [await NextDoor(wire, self._next_door, n).prepare() for n in (300, 301)]
        if trial:
            await self._lead_up_to(trial)
        # The stand-in's own collections take up to a second, which would be timed as the bot's.
        gc.disable()
        start = math.ceil(time.time() + 0.3)
        flooding = asyncio.create_task(self._pester(trial, start - 0.1))
        took = [await first.act(start), await second.act(math.ceil(time.time() + 0.3))]
        gc.enable()
        flooding.cancel()
        with suppress(asyncio.CancelledError):
            await flooding
        await self._drain()
        return {act: max(each[act] for each in took) for act in ACTS}, wire.memory()[1]

    async def one_after_another(self, names, count=25):
        """What one job leaves in memory adds to the next one's peak."""
        wire = await self._new_process()
        for trial in sorted(map(self.trials.get, names), key=lambda each: -each.cost)[:count]:
            await self._do(trial.act)
            await self._drain()
        return wire.memory()[1]

    async def _new_process(self):
        wire = self.wire
        await wire.kill()
        for file in own_files(wire.settings.database):
            file.unlink(missing_ok=True)
        shutil.copy(self._snapshot, wire.settings.database)
        wire.put_clock_ahead(self._made_at - int(time.time()))
        wire.forget_requests()
        wire.nonces.clear()
        wire.buckets = Buckets()
        await wire.boot(STARDUEL_BACKUPS="0")
        return wire

    async def _lead_up_to(self, trial):
        for act in trial.lead_up:
            await self._do(act)

    async def _do(self, act, lap=0):
        result = await act.send(self.wire, self._pest, lap)
        # A suggestion that is refused gets no answer.
        with suppress(TimeoutError):
            async with asyncio.timeout(LONGEST_DRAIN):
                await self.wire.until(lambda: is_answered(result))

    async def _pester(self, trial, start):
        """Many at once, and then the rest of the allowance, each as the last is answered."""
        if trial is None:
            return
        await asyncio.sleep(start - time.time())
        for lap in range(BURST):
            await trial.act.send(self.wire, self._pest, lap)
        for lap in range(BURST, ACTIONS_A_MINUTE):
            await asyncio.gather(self._do(trial.act, lap), asyncio.sleep(0.03))

    async def _drain(self):
        """Until the bot is all but idle."""
        for _ in range(LONGEST_DRAIN * 4):
            before = self.wire.processor_seconds()
            await asyncio.sleep(0.25)
            if self.wire.processor_seconds() - before < 0.05:
                return


def _seconds(by_act):
    return ", ".join(f"{act} {seconds:.2f} s" for act, seconds in by_act.items())
