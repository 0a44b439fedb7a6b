"""The one account of a deadline, and the calling of captains to it.

A deadline's timer keeps two times. `bare_at` is what has been granted: the turn's time, and any
extension. `due_at` is that, moved on past the quiet hours and leave of the captains who are due.
In a campaign the round's end comes first if it is sooner, and `Battle.due_by` says which it is.

Nothing here brings a deadline forward, but for one case that every card warns of: the time that
leave added goes when that captain comes back or is replaced, and a whole turn starts then.
"""

from collections.abc import Mapping
from dataclasses import replace

from starduel_rules.core.durations import DAY, HOUR
from starduel_rules.core.ids import MemberId
from starduel_rules.referee.desk import Sitting
from starduel_rules.referee.time.availability import fair_deadline, in_batches, sort_calls
from starduel_rules.store import battles, lanes, players, timers
from starduel_rules.store.battle import Battle
from starduel_rules.store.notices import Call, DirectCall
from starduel_rules.store.players import Preferences


async def start(sitting: Sitting, battle: Battle, seconds: int) -> tuple[Battle, list[MemberId]]:
    """For a turn with no clock. Also returns the captains for its card to mention."""
    due = await _due(sitting, battle)
    battle = await _set(sitting, battle, sitting.now + seconds, due)
    return battle, await _reach(sitting, battle, due, reminder=False)


async def restart(sitting: Sitting, battle: Battle, seconds: int) -> tuple[Battle, list[MemberId]]:
    """Calls the captains again, with at least so long to answer."""
    seconds = max(seconds, await _promised(sitting, battle) - sitting.now)
    await timers.clear(sitting.tx, battle.id)
    return await start(sitting, battle, seconds)


async def at_least(sitting: Sitting, battle: Battle, seconds: int) -> Battle:
    """Leaves at least so long until the deadline. Nobody is called."""
    bare = max(sitting.now + seconds, await _promised(sitting, battle))
    return await _set(sitting, battle, bare, await _due(sitting, battle))


async def refit(sitting: Sitting, battle: Battle) -> Battle:
    """After a change in who is due, or in their hours. It moves only later."""
    timer = await timers.find(sitting.tx, battle.id, _kind(battle))
    due = await _due(sitting, battle)
    if timer is None or _fair(battle, timer.bare_at, due) <= timer.due_at:
        return battle
    battle = await _set(sitting, battle, timer.bare_at, due)
    sitting.changed.append(battle)
    return battle


async def waits_out_leave(sitting: Sitting, battle: Battle, until: int) -> bool:
    """Whether a leave that was to last until then, and is over, is all that holds the deadline."""
    timer = await timers.find(sitting.tx, battle.id, _kind(battle))
    if timer is None or timer.due_at < until + min(_usual(battle), DAY):
        return False
    return _fair(battle, timer.bare_at, await _due(sitting, battle)) < timer.due_at


async def extend(sitting: Sitting, battle: Battle, by: int) -> Battle:
    """Adds to the deadline that the captains were shown. The caller sees to the round's end."""
    if battle.paused_with is not None:
        return await battles.set_paused(sitting.tx, battle, battle.paused_with + by)
    if battle.deadline is None:
        return battle
    battle = await _set(sitting, battle, battle.deadline + by, await _due(sitting, battle))
    sitting.changed.append(battle)
    return battle


async def hold_round(sitting: Sitting, battle: Battle, until: int) -> Battle:
    """Keeps the battle's round, if it has one, from ending before time that it is being given."""
    campaign = battle.origin.scored_in
    if campaign is None or battle.round_ends is None or battle.round_ends >= until:
        return battle
    await timers.hold_round(sitting.tx, campaign, until)
    return replace(battle, round_ends=until)


async def stop(sitting: Sitting, battle: Battle) -> Battle:
    """Keeps the time that was left, and at least a moment in which to come back to it."""
    left, pace = (battle.deadline or 0) - sitting.now, battle.terms.pace
    if any(user in battle.on_leave for user in battle.due):
        # Leave may end during the pause. If it does not, it is waited out again afterwards.
        left = min(left, max(await _promised(sitting, battle) - sitting.now, pace))
    left = max(left, min(pace, HOUR))
    await timers.clear(sitting.tx, battle.id)
    return replace(await battles.set_paused(sitting.tx, battle, left), deadline=None)


async def set_expiry(sitting: Sitting, challenge: Battle) -> Battle:
    return await _set(
        sitting, challenge, sitting.now + _lifetime(challenge), await _due(sitting, challenge)
    )


async def invite(sitting: Sitting, challenge: Battle) -> list[MemberId]:
    """Returns whom the challenge's card is to mention."""
    return await _reach(sitting, challenge, await _due(sitting, challenge), reminder=False)


async def call(sitting: Sitting, battle: Battle, users: list[MemberId], *, reminder: bool) -> None:
    called = await players.preferences(sitting.tx, battle.server, users)
    for batch in in_batches(await _reach(sitting, battle, called, reminder=reminder)):
        notice = Call(battle=battle.id, step=battle.step, users=batch, reminder=reminder)
        await sitting.announce(battle, notice)


async def _due(sitting: Sitting, battle: Battle) -> dict[MemberId, Preferences]:
    return await players.preferences(sitting.tx, battle.server, battle.due)


async def _promised(sitting: Sitting, battle: Battle) -> int:
    if (timer := await timers.find(sitting.tx, battle.id, "deadline")) is None:
        return 0
    return timer.bare_at if battle.on_leave else timer.due_at


def _kind(battle: Battle) -> timers.BattleKind:
    return "deadline" if battle.status == "live" else "expiry"


def _lifetime(challenge: Battle) -> int:
    """A draft has an hour. An open challenge has three turns' time, from an hour to a week."""
    if challenge.status == "draft":
        return HOUR
    return min(max(3 * challenge.terms.pace, HOUR), 7 * DAY)


def _usual(battle: Battle) -> int:
    return battle.terms.pace if battle.status == "live" else _lifetime(battle)


def _fair(battle: Battle, bare: int, due: Mapping[MemberId, Preferences]) -> int:
    return fair_deadline(bare, due.values(), _usual(battle))


async def _set(
    sitting: Sitting, battle: Battle, bare: int, due: Mapping[MemberId, Preferences]
) -> Battle:
    deadline = _fair(battle, bare, due)
    on_leave = {user: p.leave_until for user, p in due.items() if p.leave_until > sitting.now}
    battle = replace(battle, deadline=deadline, on_leave=on_leave)
    new = [replace(timers.for_battle(battle, _kind(battle), deadline), bare_at=bare)]
    is_reminded = battle.status == "live" and battle.origin.has_reminders
    if is_reminded and (due_by := battle.due_by) and due_by > sitting.now:
        warning = min(battle.terms.pace // 4, 6 * HOUR, (due_by - sitting.now) // 2)
        new.append(timers.for_battle(battle, "reminder", due_by - warning))
    await sitting.set_timers(*new)
    return battle


async def _reach(
    sitting: Sitting, battle: Battle, called: Mapping[MemberId, Preferences], *, reminder: bool
) -> list[MemberId]:
    """Sends DMs and holds back pings for later. Returns those who are to be mentioned now."""
    mentioned, direct, later = sort_calls(called, sitting.now)
    if battle.place.log is None:
        mentioned, direct = [], mentioned + direct
    for user in direct:
        notice = DirectCall(battle=battle.id, step=battle.step, user=user, reminder=reminder)
        await sitting.announce(battle, notice, lane=lanes.to_member(user))
    for user, moment in later.items():
        await sitting.set_timers(timers.for_battle(battle, "call", moment, user))
    return mentioned
