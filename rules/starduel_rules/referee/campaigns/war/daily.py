"""The clock of a war that has a round a day, inside a use case's transaction.

Outages, pauses and late posts give time back to its `muster` timer, as they do to any. This module
then compares that timer with the hour that the players were told, and goes back to the hour.
"""

from datetime import datetime, time, timedelta
from itertools import count
from zoneinfo import ZoneInfo

from starduel_rules.core.durations import HOUR
from starduel_rules.referee.campaigns import schedule
from starduel_rules.referee.desk import Sitting
from starduel_rules.store import wars
from starduel_rules.store.war import WarCampaign

LEAST_NOTICE = 4 * HOUR
"""No round is shorter, so an hour that the clocks repeat cannot close two."""
REMINDER_BEFORE = 3 * HOUR
_BRIEF = HOUR


async def open_orders(sitting: Sitting, campaign: WarCampaign) -> None:
    await wars.update(sitting.tx, campaign, is_reminded=False)
    await _close_at(sitting, campaign, _first_hour(campaign, sitting.now + LEAST_NOTICE))
    await schedule.set_clock(sitting, campaign, "tally", sitting.now)


async def keep_the_hour(sitting: Sitting, campaign: WarCampaign) -> bool:
    """After time has been lost. Returns whether orders now close later than was said."""
    promised, given_back = campaign.state.closes_at, campaign.muster_ends
    if not promised or given_back is None or given_back == promised:
        return False
    if (lost := given_back - promised) <= _BRIEF:
        # A moment's absence just before the hour should not cost everybody a day.
        closes_at = promised if promised - sitting.now >= lost else given_back
    else:
        earliest = min(given_back, sitting.now + LEAST_NOTICE)
        closes_at = promised if promised >= earliest else _first_hour(campaign, earliest)
    await _close_at(sitting, campaign, closes_at)
    return closes_at != promised


async def remind(sitting: Sitting, campaign: WarCampaign) -> None:
    """Once in a round, when it is time. Until then, it asks for another look."""
    if campaign.state.is_reminded or campaign.muster_ends is None:
        return
    if (due_at := campaign.muster_ends - REMINDER_BEFORE) > sitting.now:
        await schedule.set_clock(sitting, campaign, "tally", due_at)
    else:
        await wars.update(sitting.tx, campaign, is_reminded=True)
        await schedule.remind(sitting, campaign)


async def _close_at(sitting: Sitting, campaign: WarCampaign, moment: int) -> None:
    await wars.update(sitting.tx, campaign, closes_at=moment)
    await schedule.set_clock(sitting, campaign, "muster", moment)


def _first_hour(campaign: WarCampaign, earliest: int) -> int:
    """An hour that the clocks skip comes an hour later on that day."""
    assert campaign.charter.daily_at is not None
    zone, hour = ZoneInfo(campaign.progress.time_zone), time(*divmod(campaign.charter.daily_at, 60))
    today = datetime.fromtimestamp(earliest, zone).date()
    hours = (datetime.combine(today + timedelta(days), hour, zone).timestamp() for days in count())
    return int(next(each for each in hours if each >= earliest))
