"""What a running bot does by the clock on the wall: its pulse and its backups."""

import asyncio
import logging
import math
import time
from contextlib import suppress

from starduel_bot.bot import Starduel
from starduel_bot.settings import Settings
from starduel_rules.core.durations import DAY, HOUR, MINUTE
from starduel_rules.core.refusal import Refusal
from starduel_rules.store import backups
from starduel_rules.store.database import Database, StoreUnavailable
from starduel_rules.store.upkeep import Vitals

log = logging.getLogger(__name__)

PULSE_SECONDS = 10
"""Well within the referee's `LONGEST_GAP`, past which it takes the bot to have been away."""
SILENT_SECONDS = 90
STUCK_SECONDS = 15 * MINUTE


async def keep_pulse(bot: Starduel) -> None:
    await bot.wait_until_ready()
    while True:
        shards = bot.shards.values()
        connected = all(not s.is_closed() and math.isfinite(s.latency) for s in shards)
        # A pulse that cannot be written is one that the health check misses, as it should.
        with suppress(StoreUnavailable):
            await bot.referee.outages.pulse(bot.started_at, connected=connected)
            await bot.courier.look_for_posts()
        await asyncio.sleep(PULSE_SECONDS)


def check_health(vitals: Vitals | None, now: float) -> None:
    if vitals is None or now - vitals.seen_at > SILENT_SECONDS:
        raise Refusal("Unhealthy: the bot is not running, or cannot write to its database.")
    if not vitals.connected:
        raise Refusal("Unhealthy: the bot has stopped, or is not connected to Discord's gateway.")
    for part, since in (("courier", vitals.oldest_post), ("timekeeper", vitals.soonest_timer)):
        if since is not None and now - max(since, vitals.started_at) > STUCK_SECONDS:
            raise Refusal(f"Unhealthy: the {part} is stuck. The bot's log says why.")


async def keep_backups(database: Database, settings: Settings) -> None:
    """Goes by the newest file's age, so that a bot which restarts often rotates none away."""
    while True:
        try:
            await asyncio.to_thread(_look_after_files, settings)
        except (Refusal, OSError) as trouble:
            log.warning("No backup was made: %s", trouble)
        # The pulse and the health check tell of a store that is in trouble.
        with suppress(StoreUnavailable):
            await database.empty_log()
        await asyncio.sleep(HOUR)


def _look_after_files(settings: Settings) -> None:
    backups.tidy(settings.database, time.time())
    made = backups.automatic(settings.database)
    if settings.backups and (not made or time.time() - made[-1].stat().st_mtime >= DAY):
        backups.rotate(settings.database, settings.backups)
