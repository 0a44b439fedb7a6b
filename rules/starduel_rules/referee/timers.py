"""What happens when a timer comes due."""

import logging
from dataclasses import replace

from starduel_rules.core.durations import DAY, HOUR, MINUTE
from starduel_rules.core.ids import BattleId, CampaignId
from starduel_rules.referee import challenges, deadlines, play, rounds
from starduel_rules.referee.desk import Sitting, Subject
from starduel_rules.store import battles, campaigns, timers
from starduel_rules.store.database import StoreUnavailable
from starduel_rules.store.timers import Timer

log = logging.getLogger(__name__)

SUSPICIOUSLY_LATE = 5 * MINUTE


class Timers(Subject):
    async def ring_one(self) -> int | None:
        """Handles the soonest timer if it is due. Returns when to look again."""
        timer = None
        try:
            async with self._desk.sitting() as sitting:
                timer = await timers.soonest(sitting.tx)
                if timer is None or timer.due_at > sitting.now:
                    return timer.due_at if timer else None
                await timers.remove(sitting.tx, timer)
                ring = _ring_campaign if timer.kind in timers.CAMPAIGN_KINDS else _ring_battle
                await ring(sitting, timer)
        except Exception as error:
            if timer is None or isinstance(error, StoreUnavailable):
                raise
            # One broken battle must not stop every other clock.
            log.exception("server %d, %s: %s failed", timer.server, timer.about, timer.kind)
            async with self._desk.sitting() as sitting:
                await sitting.set_timers(replace(timer, due_at=sitting.now + HOUR))
        return sitting.now

    async def soonest(self) -> int | None:
        async with self._desk.reading() as tx:
            return timer.due_at if (timer := await timers.soonest(tx)) else None


async def _ring_campaign(sitting: Sitting, timer: Timer) -> None:
    late = sitting.now - timer.due_at
    if timer.kind in {"muster", "round"} and late > SUSPICIOUSLY_LATE:
        await sitting.set_timers(replace(timer, due_at=sitting.now + min(late, DAY)))
    elif campaign := await campaigns.get(sitting.tx, timer.server, CampaignId(timer.subject)):
        if timer.kind == "muster_call":
            await rounds.call(sitting, campaign, timer.captain)
        else:
            await rounds.move_on(sitting, campaign)


async def _ring_battle(sitting: Sitting, timer: Timer) -> None:
    found = await battles.get_with_secrets(sitting.tx, timer.server, BattleId(timer.subject))
    if found is None:
        return
    battle, secrets = found
    late = sitting.now - timer.due_at
    match timer.kind:
        case "expiry" if battle.status == "draft":
            await battles.remove(sitting.tx, battle)
        case "expiry":
            await challenges.close(sitting, battle, "expired")
        case "deadline" if late > SUSPICIOUSLY_LATE:
            # The host slept or its disk was full, so nobody could have given an order.
            battle, pings = await deadlines.restart(sitting, battle, min(late, battle.terms.pace))
            await play.show_again(sitting, battle, pings)
        case "deadline":
            await play.time_out(sitting, battle, secrets)
        case "reminder" if late <= SUSPICIOUSLY_LATE:
            await deadlines.call(sitting, battle, battle.due, reminder=True)
        case "call" if battle.status == "ended" or timer.captain in battle.due:
            await deadlines.call(sitting, battle, [timer.captain], reminder=False)
