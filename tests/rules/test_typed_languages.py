"""Lengths of time, hours and cities, as people type them in each language."""

import pytest

from starduel_rules.core.durations import DAY, HOUR, MINUTE, read_duration, write_duration
from starduel_rules.core.language import language_for, speaking
from starduel_rules.core.refusal import Refusal
from starduel_rules.referee.time.availability import read_hour, read_quiet_hours
from starduel_rules.referee.time.time_zones import read_time_zone, suggestions, write_time_zone
from tests.languages import SHIPPED

DURATIONS = {
    2 * DAY: ["2 dias", "2 días", "2 Tage", "zwei Tage", "dois dias", "dos días"],
    30 * MINUTE: ["eine halbe Stunde", "meia hora", "media hora", "30 Minuten", "30 minutos"],
    90 * MINUTE: [
        "1,5 Std.",
        "1 hora e 30 minutos",
        "una hora y 30 minutos",
        "1 Stunde und 30 Min.",
    ],
    150 * MINUTE: ["2 horas e meia", "dos horas y media"],
    7 * DAY: ["eine Woche", "uma semana", "1 semana"],
}


@pytest.mark.parametrize("seconds", DURATIONS)
def test_a_length_of_time_is_read_in_any_language(seconds):
    for typed in DURATIONS[seconds]:
        assert read_duration(typed, 1, 14 * DAY) == seconds, typed


@pytest.mark.parametrize("code", [*SHIPPED, "es-419"])
def test_what_the_bot_writes_can_be_typed_back(code):
    with speaking(language_for(code)):
        for seconds in (1, MINUTE, HOUR, DAY, DAY + HOUR + MINUTE, 2 * (DAY + HOUR + MINUTE + 1)):
            assert read_duration(write_duration(seconds), 1, 14 * DAY) == seconds
        assert read_time_zone(write_time_zone("Etc/GMT-2")) == "Etc/GMT-2"


@pytest.mark.parametrize(
    "typed",
    [
        "23 bis 7 Uhr",
        "von 23 Uhr bis 7 Uhr",
        "das 23h às 7h",
        "de 23 a 7",
        "de las 23:00 a las 7:00",
    ],
)
def test_quiet_hours(typed):
    assert read_quiet_hours(typed) == (23 * 60, 7 * 60)


def test_quiet_hours_are_turned_off_or_begin_at_midnight():
    assert [read_quiet_hours(each) for each in ("Aus", "não", "ninguna")] == [None] * 3
    for typed in ("Mitternacht bis 7", "meia-noite às 7", "de medianoche a 7"):
        assert read_quiet_hours(typed) == (0, 7 * 60)


@pytest.mark.parametrize("typed", ["20 Uhr", "um 20.00 Uhr", "às 20h", "a las 20:00", "20 horas"])
def test_an_hour(typed):
    assert read_hour(typed) == 20 * 60


@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        ("München", "Europe/Berlin"),
        ("Deutschland", "Europe/Berlin"),
        ("Moskau", "Europe/Moscow"),
        ("Londres", "Europe/London"),
        ("Nova York", "America/New_York"),
        ("Nueva York", "America/New_York"),
        ("Ciudad de México", "America/Mexico_City"),
        ("Tóquio", "Asia/Tokyo"),
    ],
)
def test_a_city_or_a_country(typed, zone):
    assert read_time_zone(typed) == zone
    assert zone in [each for _, each in suggestions(typed)]


def test_a_program_still_reads_english_after_somebody_was_refused_in_german():
    with speaking(language_for("de")), pytest.raises(Refusal, match="6 Stunden"):
        read_duration("bald", 1, DAY)
    with pytest.raises(Refusal, match="is not a length of time"):
        read_duration("bald", 1, DAY)
