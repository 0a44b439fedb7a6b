"""Clocks stand still in a server while its players cannot reach the bot."""

from collections.abc import Sequence

from starduel_rules.core.ids import ServerId
from starduel_rules.referee import deadlines
from starduel_rules.referee.desk import Subject
from starduel_rules.store import battles, timers


class Outages(Subject):
    async def stop_since_last_seen(self) -> None:
        async with self._desk.sitting() as sitting:
            await timers.park_all_since_last_seen(sitting.tx, sitting.now)

    async def stop(self, servers: Sequence[ServerId]) -> None:
        async with self._desk.sitting() as sitting:
            await timers.park(sitting.tx, servers, sitting.now)

    async def restart(self, servers: Sequence[ServerId]) -> None:
        async with self._desk.sitting() as sitting:
            for server, number in await timers.unpark(sitting.tx, servers, sitting.now):
                if battle := await battles.get(sitting.tx, server, number):
                    sitting.changed.append(await deadlines.push_back(sitting, battle))
            sitting.soonest = sitting.now

    async def beat(self, started_at: int, *, connected: bool) -> None:
        async with self._desk.sitting() as sitting:
            await timers.beat(sitting.tx, started_at, sitting.now, connected)
