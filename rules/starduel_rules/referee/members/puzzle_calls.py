"""The puzzle's two daily posts, inside a transaction. Each is made only for whoever asked."""

from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

from starduel_rules.core.durations import DAY
from starduel_rules.core.ids import MemberId, ServerId
from starduel_rules.referee.desk import Sitting
from starduel_rules.referee.time.availability import reachable_from
from starduel_rules.store import lanes, players, puzzles, servers
from starduel_rules.store.chores import Chore
from starduel_rules.store.notices import PuzzleOfTheDay, PuzzleReminder
from starduel_rules.store.transactions import Transaction

DAYS_OF_REMINDERS = 3
"""After so many days without a try, they stop until they are asked for again."""


async def today_of(tx: Transaction, server: ServerId, member: MemberId, now: int) -> date:
    return datetime.fromtimestamp(
        now, ZoneInfo(await players.time_zone_of(tx, server, member))
    ).date()


async def remind(sitting: Sitting, chore: Chore) -> None:
    """Not one who has played today, is asleep or is on leave."""
    tx, member = sitting.tx, MemberId(chore.subject)
    today = await today_of(tx, chore.server, member, sitting.now)
    if not await puzzles.has_played_since(tx, member, today - timedelta(DAYS_OF_REMINDERS)):
        return
    await sitting.set_chore(_tomorrows(chore, sitting.now))
    wishes = await players.preferences_of(tx, chore.server, member)
    is_reachable = reachable_from(wishes, sitting.now) <= sitting.now
    if is_reachable and not await puzzles.has_played_since(tx, member, today):
        reminder = PuzzleReminder(user=member, streak=await puzzles.streak(tx, member, today))
        await sitting.post(chore.server, lanes.to_member(member), reminder)


async def tell_feed(sitting: Sitting, chore: Chore) -> None:
    settings = await servers.settings(sitting.tx, chore.server)
    if settings.posts_puzzle and settings.feed:
        await sitting.set_chore(_tomorrows(chore, sitting.now))
        today = datetime.fromtimestamp(sitting.now, UTC).date()
        await sitting.tell_feed(chore.server, PuzzleOfTheDay(day=today))


def _tomorrows(chore: Chore, now: int) -> Chore:
    """At the same time of day. After an outage, those that were missed are not made up."""
    return replace(chore, due_at=now + DAY - (now - chore.due_at) % DAY)
