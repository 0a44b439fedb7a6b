"""Clocks stand still in a server while its players cannot reach the bot."""

import logging
from collections.abc import Sequence

from starduel_rules.core.ids import ServerId
from starduel_rules.referee.desk import Sitting, Subject
from starduel_rules.store import chores, timers

log = logging.getLogger(__name__)


class Outages(Subject):
    async def stop_since_last_seen(self) -> None:
        async with self._desk.sitting() as sitting:
            await timers.park_all_since_last_seen(sitting.tx, sitting.now)

    async def stop(self, servers: Sequence[ServerId]) -> None:
        async with self._desk.sitting() as sitting:
            await timers.park(sitting.tx, servers, sitting.now)

    async def restart(self, servers: Sequence[ServerId]) -> None:
        async with self._desk.sitting() as sitting:
            await timers.unpark(sitting.tx, servers, sitting.now)
            await chores.cancel_purges(sitting.tx, servers)
            sitting.soonest = sitting.now

    async def beat(self, started_at: int, *, connected: bool) -> None:
        async with self._desk.sitting() as sitting:
            await timers.beat(sitting.tx, started_at, sitting.now, connected)

    async def pulse(self, started_at: int, *, connected: bool) -> None:
        """A beat that is one of a steady series, so that a gap before it is an outage.

        It also looks for timers that a host's command has set from outside.
        """
        async with self._desk.sitting() as sitting:
            if self._desk.gaps.was_away(sitting.now):
                await give_time_back(sitting)
            await timers.beat(sitting.tx, started_at, sitting.now, connected)
            if timer := await timers.soonest(sitting.tx):
                sitting.soonest = min(sitting.soonest, timer.due_at)
        self._desk.gaps.note_pulse(sitting.now)


async def give_time_back(sitting: Sitting) -> None:
    """To every running clock, from the last sign of life until now."""
    servers = await timers.running_in(sitting.tx)
    await timers.park_all_since_last_seen(sitting.tx, sitting.now)
    await timers.unpark(sitting.tx, servers, sitting.now)
    sitting.soonest = sitting.now
    log.warning("The bot was not running or could not write. The time has been given back.")
