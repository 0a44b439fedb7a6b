from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from starduel_rules.core.durations import DAY, HOUR, MINUTE, read_duration, write_duration
from starduel_rules.core.refusal import Refusal
from starduel_rules.referee.time import availability
from starduel_rules.store.players import Preferences


@pytest.mark.parametrize(
    "typed", ["90m", "1h30", "1.5 hours", "1,5h", "1 Hour and 30 min", "1h 30m"]
)
def test_durations_read_as_people_type_them(typed):
    assert read_duration(typed, MINUTE, DAY) == 90 * MINUTE


def test_durations_in_words():
    lengths = [read_duration(typed, MINUTE, 14 * DAY) for typed in ("half an hour", "a day", "2w")]
    assert lengths == [30 * MINUTE, DAY, 14 * DAY]


@pytest.mark.parametrize("typed", ["", "12", "1:30", "-1h", "3 months", "30s", "2 days", "1,000m"])
def test_an_unclear_or_out_of_range_duration_is_refused(typed):
    with pytest.raises(Refusal):
        read_duration(typed, MINUTE, DAY)


@given(st.integers(MINUTE, 14 * DAY))
def test_a_written_duration_reads_back(seconds):
    assert read_duration(write_duration(seconds), MINUTE, 14 * DAY) == seconds


@pytest.mark.parametrize("typed", ["22:30-7", "10:30pm to 7am", "2230–0700", "from 22.30 until 07"])
def test_quiet_hours_read_as_people_type_them(typed):
    assert availability.read_quiet_hours(typed) == (22 * 60 + 30, 7 * 60)


def test_quiet_hours_follow_the_wall_clock_into_summer_time():
    berlin = ZoneInfo("Europe/Berlin")
    player = Preferences(time_zone="Europe/Berlin", quiet_hours=(23 * 60, 7 * 60))
    late = int(datetime(2026, 3, 28, 23, tzinfo=berlin).timestamp())
    assert availability.quiet_until(player, late) == late + 7 * HOUR
    assert availability.quiet_until(player, late - 1) is None


sleepers = st.builds(
    lambda zone, start, length: Preferences(
        time_zone=zone, quiet_hours=(start, (start + length) % 1440)
    ),
    st.sampled_from(["UTC", "America/New_York", "Asia/Kolkata", "Australia/Lord_Howe"]),
    st.integers(0, 1439),
    st.integers(1, 600),
)


@given(sleepers, sleepers, st.integers(1_767_225_600, 1_798_761_600), st.integers(MINUTE, DAY))
def test_no_deadline_falls_in_either_captains_quiet_hours(a, b, bare, pace):
    deadline = availability.fair_deadline(bare, [a, b], pace)
    assert bare <= deadline <= bare + DAY
    for player in (a, b):
        local = datetime.fromtimestamp(deadline, ZoneInfo(player.time_zone))
        start, end = player.quiet_hours
        assert (local.hour * 60 + local.minute - start) % 1440 >= (end - start) % 1440


@pytest.mark.parametrize(("pace", "added"), [(4 * HOUR, 20 * HOUR), (DAY, 0), (2 * DAY, 0)])
def test_players_who_share_no_waking_hour_get_a_whole_day(pace, added):
    players = [Preferences(quiet_hours=(n * 480, (n * 480 + 540) % 1440)) for n in range(3)]
    assert availability.fair_deadline(100 * DAY, players, pace) == 100 * DAY + added


def test_leave_comes_back_after_ninety_days():
    away = availability.on_leave(Preferences(), 21, now=0)
    assert [availability.leave_left(away, days * DAY) for days in (89, 90)] == [0, 21]
