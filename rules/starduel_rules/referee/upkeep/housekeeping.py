"""Chores: what keeps a bot that runs for months from piling things up."""

import asyncio
import logging
from collections.abc import Sequence
from contextlib import suppress

from pydantic import ValidationError

from starduel_rules.core.durations import DAY
from starduel_rules.core.ids import DIRECT_MESSAGES, BattleId, CampaignId, ServerId
from starduel_rules.referee.desk import Sitting, Subject
from starduel_rules.referee.members import feed, puzzle_calls
from starduel_rules.referee.upkeep import troubles
from starduel_rules.store import battle_search, battles, campaigns, chores, purges, timers
from starduel_rules.store import troubles as stored_troubles
from starduel_rules.store.campaign import Campaign
from starduel_rules.store.chores import Chore
from starduel_rules.store.notices import Archive, Decree, SignUp
from starduel_rules.store.troubles import SetAside, Unreadable

log = logging.getLogger(__name__)

SIGN_UP_DAYS = 14
"""How long a campaign waits for its next player, or its start."""
PURGE_DAYS = 30
"""How long a server's data is kept after the bot is removed from it."""


class Housekeeping(Subject):
    async def roll_call(self, present: Sequence[ServerId]) -> None:
        """Given every server that the bot is in. It may have left others while it was down."""
        async with self._desk.reading() as tx:
            absent = set(await purges.known_servers(tx)) - {*present, DIRECT_MESSAGES}
        async with self._desk.sitting() as sitting:
            await chores.cancel_purges(sitting.tx, present)
            await timers.park(sitting.tx, list(absent), sitting.now)
            await chores.plan_purges(sitting.tx, list(absent), sitting.now + PURGE_DAYS * DAY)
        self._desk.knows_servers = True
        self._desk.on_timer(sitting.now)

    async def removed_from(self, server: ServerId) -> None:
        async with self._desk.sitting() as sitting:
            await sitting.set_chore(Chore("purge", server, server, sitting.now + PURGE_DAYS * DAY))

    async def purge(self, server: ServerId) -> bool:
        """At once, and in many transactions. False if nothing was kept of it."""
        async with self._desk.reading() as tx:
            if server not in await purges.known_servers(tx):
                return False
        while True:
            async with self._desk.sitting() as sitting:
                if await purges.purge_some(sitting.tx, server):
                    return True
            # Leaves the file free for a bot that is running beside this.
            await asyncio.sleep(0.05)


async def put_off_lapse(sitting: Sitting, campaign: Campaign) -> None:
    due_at = sitting.now + SIGN_UP_DAYS * DAY
    await sitting.set_chore(Chore("lapse", campaign.id, campaign.server, due_at))


async def do(sitting: Sitting, chore: Chore) -> None:
    """Unless it has been put off or cancelled since it was read."""
    if not await chores.remove(sitting.tx, chore):
        return
    match chore.kind:
        case "archive":
            await _archive(sitting, chore.server, BattleId(chore.subject))
        case "digest":
            await feed.post_digest(sitting, chore)
        case "lapse":
            await _lapse(sitting, chore.server, CampaignId(chore.subject))
        case "nudge":
            await puzzle_calls.remind(sitting, chore)
        case "puzzle":
            await puzzle_calls.tell_feed(sitting, chore)
        case "forget":
            await stored_troubles.remove(sitting.tx, chore.subject)
        case "purge":
            if await purges.purge_some(sitting.tx, chore.server):
                log.info("server %d: purged", chore.server)
            else:
                await sitting.set_chore(chore)


async def _archive(sitting: Sitting, server: ServerId, number: BattleId) -> None:
    """Only a thread that the bot made, and in which no later battle is being fought."""
    # Discord archives a thread after a quiet week anyway, so one that cannot be read is left.
    with suppress(SetAside, Unreadable):
        battle = await battles.get(sitting.tx, server, number)
        thread = battle.place.thread if battle else None
        if (
            battle
            and thread
            and not await battle_search.logged_in(sitting.tx, server, thread, "live", 1)
        ):
            await sitting.announce(battle, Archive(battle=number))


async def _lapse(sitting: Sitting, server: ServerId, number: CampaignId) -> None:
    try:
        campaign = await campaigns.get(sitting.tx, server, number)
    except (SetAside, ValidationError) as error:
        await troubles.set_aside(sitting, server, "campaign", number, error)
        return
    if campaign and campaign.status == "signup":
        await campaigns.update(sitting.tx, campaign, "cancelled")
        await sitting.announce(campaign, SignUp(campaign=number))
        await sitting.announce(campaign, Decree(campaign=number, by=None, act="lapsed"))
