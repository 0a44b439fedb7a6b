"""A turn's deadline and reminder, and the calling of captains to it."""

from collections.abc import Mapping
from dataclasses import replace

from starduel_rules.core.durations import DAY, HOUR
from starduel_rules.core.ids import MemberId
from starduel_rules.referee.availability import fair_deadline, sort_calls
from starduel_rules.referee.desk import Sitting
from starduel_rules.store import players, timers
from starduel_rules.store.battle import Battle
from starduel_rules.store.notices import Call, DirectCall
from starduel_rules.store.players import Preferences


async def restart(sitting: Sitting, battle: Battle, seconds: int) -> tuple[Battle, list[MemberId]]:
    await timers.clear(sitting.tx, battle.id)
    return await start(sitting, battle, seconds)


async def start(sitting: Sitting, battle: Battle, seconds: int) -> tuple[Battle, list[MemberId]]:
    """Also returns the captains for the turn's card to mention."""
    due = await players.preferences(sitting.tx, battle.server, battle.due)
    battle = await _set(sitting, battle, sitting.now + seconds, due)
    return battle, await _reach(sitting, battle, due, reminder=False)


async def invite(sitting: Sitting, challenge: Battle) -> list[MemberId]:
    """Returns whom the challenge's card is to mention."""
    invited = await players.preferences(sitting.tx, challenge.server, challenge.due)
    return await _reach(sitting, challenge, invited, reminder=False)


async def set_expiry(sitting: Sitting, challenge: Battle) -> None:
    """A draft has an hour. An open challenge has three turns' time, from an hour to a week."""
    lifetime = HOUR
    if challenge.status == "open":
        lifetime = min(max(3 * challenge.terms.pace, HOUR), 7 * DAY)
    await sitting.set_timers(timers.for_battle(challenge, "expiry", sitting.now + lifetime))


async def push_back(sitting: Sitting, battle: Battle, by: int = 0) -> Battle:
    """Fit the deadline to the captains' hours again. One that was shown never comes sooner."""
    deadline = await timers.find(sitting.tx, battle.id, "deadline")
    if deadline is None:
        return battle
    due = await players.preferences(sitting.tx, battle.server, battle.due)
    bare = deadline.due_at + by if by else deadline.bare_at
    if fair_deadline(bare, due.values(), battle.terms.pace) <= deadline.due_at:
        return battle
    battle = await _set(sitting, battle, bare, due)
    sitting.changed.append(battle)
    return battle


async def at_least(sitting: Sitting, battle: Battle, seconds: int) -> Battle:
    """Leaves at least so long until the deadline. Nobody is called."""
    due = await players.preferences(sitting.tx, battle.server, battle.due)
    old = await timers.find(sitting.tx, battle.id, "deadline")
    return await _set(sitting, battle, max(sitting.now + seconds, old.bare_at if old else 0), due)


async def call(sitting: Sitting, battle: Battle, users: list[MemberId], *, reminder: bool) -> None:
    called = await players.preferences(sitting.tx, battle.server, users)
    if mentioned := await _reach(sitting, battle, called, reminder=reminder):
        notice = Call(battle=battle.id, step=battle.step, users=mentioned, reminder=reminder)
        await sitting.announce(battle, notice)


async def _set(
    sitting: Sitting, battle: Battle, bare: int, due: Mapping[MemberId, Preferences]
) -> Battle:
    deadline = fair_deadline(bare, due.values(), battle.terms.pace)
    warning = min(battle.terms.pace // 4, 6 * HOUR, (deadline - sitting.now) // 2)
    await sitting.set_timers(
        replace(timers.for_battle(battle, "deadline", deadline), bare_at=bare),
        timers.for_battle(battle, "reminder", deadline - warning),
    )
    return replace(battle, deadline=deadline)


async def _reach(
    sitting: Sitting, battle: Battle, called: Mapping[MemberId, Preferences], *, reminder: bool
) -> list[MemberId]:
    """Sends DMs and holds back pings for later. Returns those who are to be mentioned now."""
    mentioned, direct, later = sort_calls(called, sitting.now)
    if battle.place.log is None:
        mentioned, direct = [], mentioned + direct
    for user in direct:
        notice = DirectCall(battle=battle.id, step=battle.step, user=user, reminder=reminder)
        await sitting.announce(battle, notice, lane=f"dm {user}")
    for user, moment in later.items():
        await sitting.set_timers(timers.for_battle(battle, "call", moment, user))
    return mentioned
