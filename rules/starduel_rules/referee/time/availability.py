"""When a player can be reached: quiet hours and leave."""

import re
from collections.abc import Collection, Mapping
from datetime import datetime, time, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from starduel_rules.core.durations import DAY, HOUR
from starduel_rules.core.ids import MemberId
from starduel_rules.core.language import tr, translatable_as
from starduel_rules.core.phrases import any_spelling, as_typed, spellings
from starduel_rules.core.refusal import Refusal, quoted
from starduel_rules.store.players import Preferences

_MOST_MENTIONS = 60
MOST_QUIET_HOURS = 10
LEAVE_DAYS, LEAVE_WINDOW_DAYS = 21, 90

_CLOCK = r"(\d{1,2})(?:[:.h]?(\d\d))? ?(?:(am|pm)|h)?"
_SPAN = re.compile(rf"{_CLOCK} ?[-–—] ?{_CLOCK}")
_OFF = translatable_as("typed", "off, none, no")
_IN_FIGURES = {
    translatable_as("typed", "midnight"): "0",
    translatable_as("typed", "noon"): "12",
    # Translators: Words that come before or after a time of day, and add nothing to it.
    translatable_as("typed", "from, at, o'clock"): "",
    # Translators: Words between two times of day. The same word may also come before one.
    translatable_as("typed", "to, until"): "-",
}


def read_quiet_hours(typed: str) -> tuple[int, int] | None:
    if as_typed(typed[:100]) in spellings(_OFF):
        return None
    match = _SPAN.fullmatch(_in_figures(typed))
    start, end = (_minutes(*match.groups()[n : n + 3]) if match else None for n in (0, 3))
    if start is None or end is None:
        raise Refusal(
            tr(
                "{typed} is not a span of hours. Try 23-7, 10pm to 6:30am, or off.",
                typed=quoted(typed),
            )
        )
    if not 0 < (end - start) % 1440 <= MOST_QUIET_HOURS * 60:
        raise Refusal(
            tr(
                "Quiet hours last at most {most} hours, and I read that as {span}. "
                "Try 23-7, or 11pm to 7am.",
                most=MOST_QUIET_HOURS,
                span=write_quiet_hours((start, end)),
            )
        )
    return start, end


def write_quiet_hours(span: tuple[int, int]) -> str:
    return "–".join(map(write_hour, span))


def read_hour(typed: str) -> int:
    """In minutes after midnight."""
    match = re.fullmatch(_CLOCK, _in_figures(typed))
    if (minutes := _minutes(*match.groups()) if match else None) is None:
        raise Refusal(tr("{typed} is not a time of day. Try 20:00, or 8pm.", typed=quoted(typed)))
    return minutes


def write_hour(minutes: int) -> str:
    return f"{minutes // 60:02}:{minutes % 60:02}"


def leave_left(player: Preferences, now: int) -> int:
    return LEAVE_DAYS - sum(days for _, days in _recent_leave(player, now))


def on_leave(player: Preferences, days: int, now: int) -> Preferences:
    """0 days ends the leave. Days are not refunded, since deadlines have already moved for them."""
    if days == 0:
        return player.but(leave_until=min(player.leave_until, now))
    if days > (left := leave_left(player, now)):
        raise Refusal(
            tr(
                "Leave is capped at {most} days in any {window}, and you have {left} left. "
                "For longer, set /orders or ask a referee to pause your battles.",
                most=LEAVE_DAYS,
                window=LEAVE_WINDOW_DAYS,
                left=left,
            )
        )
    return player.but(
        leave_until=max(player.leave_until, now) + days * DAY,
        leave_taken=(*_recent_leave(player, now), (now, days)),
    )


class Calls(NamedTuple):
    by_mention: list[MemberId]
    by_dm: list[MemberId]
    later: dict[MemberId, int]
    """Those who are asleep or away, and when they will be back."""


def sort_calls(called: Mapping[MemberId, Preferences], now: int) -> Calls:
    calls = Calls([], [], {})
    for user, wishes in called.items():
        if wishes.pings == "none":
            continue
        if (back := reachable_from(wishes, now)) > now:
            calls.later[user] = back
        elif wishes.pings == "dm":
            calls.by_dm.append(user)
        else:
            calls.by_mention.append(user)
    return calls


def reachable_from(player: Preferences, moment: int) -> int:
    moment = max(moment, player.leave_until)
    return quiet_until(player, moment) or moment


def fair_deadline(bare: int, players: Collection[Preferences], pace: int) -> int:
    """The first moment from `bare` on at which each player has been back and awake for a while."""
    grace = min(pace, HOUR)
    earliest = max([bare, *(player.leave_until + min(pace, DAY) for player in players)])
    deadline = earliest
    while deadline < earliest + 2 * DAY:
        ends = [quiet_until(p, at) for p in players for at in (deadline, deadline - grace)]
        if (later := max(filter(None, ends), default=0) + grace) <= deadline:
            return deadline
        deadline = later
    # A group spread round the globe may share no waking hour, but a whole day has one for each.
    return earliest + max(0, DAY - pace)


def quiet_until(player: Preferences, moment: int) -> int | None:
    if player.quiet_hours is None:
        return None
    zone = ZoneInfo(player.time_zone)
    start, end = player.quiet_hours
    midnight = datetime.combine(datetime.fromtimestamp(moment, zone).date(), time(), zone)
    for days_ago in (1, 0):
        # Arithmetic on an aware datetime follows the wall clock, across a change of summer time.
        begins = midnight + timedelta(days=-days_ago, minutes=start)
        ends = begins + timedelta(minutes=(end - start) % 1440)
        if begins.timestamp() <= moment < ends.timestamp():
            return int(ends.timestamp())
    return None


def _in_figures(typed: str) -> str:
    text = as_typed(typed[:100])
    for words, figure in _IN_FIGURES.items():
        text = re.sub(any_spelling(words), figure, text)
    # Portuguese has one word for both "at" and "to", which leaves a dash before a lone time.
    return re.sub(r"-[ -]*", "-", " ".join(text.split())).removeprefix("-").strip()


def _minutes(hour: str, minute: str | None, half: str | None) -> int | None:
    hours, minutes = int(hour), int(minute or 0)
    if minutes > 59 or hours > (12 if half else 24):
        return None
    if half:
        hours = hours % 12 + (12 if half == "pm" else 0)
    return hours % 24 * 60 + minutes


def _recent_leave(player: Preferences, now: int) -> list[tuple[int, int]]:
    return [taken for taken in player.leave_taken if taken[0] > now - LEAVE_WINDOW_DAYS * DAY]


def in_batches(users: list[MemberId]) -> list[list[MemberId]]:
    """Each has as many mentions as one message has room for."""
    return [users[n : n + _MOST_MENTIONS] for n in range(0, len(users), _MOST_MENTIONS)]
