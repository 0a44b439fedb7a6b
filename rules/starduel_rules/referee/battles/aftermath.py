"""Everyone who cares that a battle has ended. Each is told inside the transaction that ends it."""

from collections.abc import Awaitable, Callable

from starduel_rules.core.durations import DAY
from starduel_rules.referee.desk import Sitting
from starduel_rules.referee.members import feed, ladder, predictions
from starduel_rules.referee.time import deadlines
from starduel_rules.store import players, timers
from starduel_rules.store.battle import Battle
from starduel_rules.store.chores import Chore

TIME_TO_TALK = DAY
"""How long a finished battle's thread stays open."""


async def _wake_campaign(sitting: Sitting, battle: Battle) -> None:
    """It scores the battle in a transaction of its own, so that the last press does not wait."""
    if campaign := battle.origin.scored_in:
        await sitting.set_timers(timers.for_campaign(battle.server, campaign, "tally", sitting.now))


async def _tell_feed(sitting: Sitting, battle: Battle) -> None:
    await feed.tell(sitting, battle, "ended")


async def _call_those_away(sitting: Sitting, battle: Battle) -> None:
    """Captains who take their turns by mention are in the thread, and see the last card there."""
    captains = await players.preferences(sitting.tx, battle.server, battle.captains)
    away = [user for user, each in captains.items() if each.pings == "dm" or not battle.place.log]
    followers = await players.followers(sitting.tx, battle.id)
    await deadlines.call(sitting, battle, away + followers, reminder=False)


async def _plan_to_archive(sitting: Sitting, battle: Battle) -> None:
    await sitting.set_chore(Chore("archive", battle.id, battle.server, sitting.now + TIME_TO_TALK))


LISTENERS: list[Callable[[Sitting, Battle], Awaitable[None]]] = [
    ladder.rate,
    ladder.note_play,
    predictions.settle,
    _wake_campaign,
    _tell_feed,
    _call_those_away,
    _plan_to_archive,
]
