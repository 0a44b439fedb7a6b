from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from starduel_rules.core.refusal import Refusal
from starduel_rules.referee.time.time_zones import read_time_zone, suggestions

TYPED = {
    "Mumbai": "Asia/Kolkata",
    "seattle": "America/Los_Angeles",
    "Beijing": "Asia/Shanghai",
    "EST": "America/New_York",
    "pst": "America/Los_Angeles",
    "CET": "Europe/Berlin",
    "UTC+2": "Etc/GMT-2",
    "gmt -5": "Etc/GMT+5",
    "UTC+05:30": "Asia/Kolkata",
    "UTC": "UTC",
    "San Francisco": "America/Los_Angeles",
    "Houston": "America/Chicago",
    "Boston": "America/New_York",
    "Sao Paulo": "America/Sao_Paulo",
    "São Paulo": "America/Sao_Paulo",
    "Munich": "Europe/Berlin",
    "München": "Europe/Berlin",
    "Muenchen": "Europe/Berlin",
    "Wien": "Europe/Vienna",
    "Roma": "Europe/Rome",
    "København": "Europe/Copenhagen",
    "Warszawa": "Europe/Warsaw",
    "Lodz": "Europe/Warsaw",
    "Москва": "Europe/Moscow",
    "東京": "Asia/Tokyo",
    "서울": "Asia/Seoul",
    "Frankfurt": "Europe/Berlin",
    "Bangalore": "Asia/Kolkata",
    "Delhi": "Asia/Kolkata",
    "Osaka": "Asia/Tokyo",
    "Cape Town": "Africa/Johannesburg",
    "Wellington": "Pacific/Auckland",
    "new york": "America/New_York",
    "London": "Europe/London",
    "London, Canada": "America/Toronto",
    "India": "Asia/Kolkata",
    "europe/oslo": "Europe/Oslo",
}


@pytest.mark.parametrize(("typed", "zone"), TYPED.items())
def test_what_people_type_is_suggested_first_and_accepted_as_it_is(typed, zone):
    assert read_time_zone(typed) == zone
    assert suggestions(typed)[0][1] == zone


def test_a_name_in_two_zones_is_not_guessed_at():
    with pytest.raises(Refusal, match=r"United Kingdom.*United States"):
        read_time_zone("Birmingham")


@pytest.mark.parametrize("typed", ["Atlantis", "UTC+15", "", "東"])
def test_an_unknown_place_is_refused(typed):
    with pytest.raises(Refusal, match="not a time zone"):
        read_time_zone(typed)


@given(st.text("abcdeilmnorstu +-12", max_size=3))
def test_every_suggestion_is_accepted_by_its_label_and_by_its_value(typed):
    for label, zone in suggestions(typed)[:5]:
        assert read_time_zone(label) == read_time_zone(zone) == ZoneInfo(zone).key
