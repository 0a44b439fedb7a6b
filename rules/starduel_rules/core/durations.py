"""Lengths of time as people type them, in seconds."""

import re
from functools import lru_cache

from babel.units import format_unit

from starduel_rules.core.language import Language, spoken, tr, translatable_as
from starduel_rules.core.phrases import any_spelling, as_typed, spellings
from starduel_rules.core.refusal import Refusal, quoted

MINUTE, HOUR, DAY = 60, 3600, 86400

_UNITS = {
    1: translatable_as("typed", "s, sec, secs, second, seconds"),
    MINUTE: translatable_as("typed", "m, min, mins, minute, minutes"),
    HOUR: translatable_as("typed", "h, hr, hrs, hour, hours"),
    DAY: translatable_as("typed", "d, day, days"),
    7 * DAY: translatable_as("typed", "w, wk, wks, week, weeks"),
}
_WORDS = {
    "0.5": translatable_as("typed", "half an, half a"),
    "1": translatable_as("typed", "an, a, one"),
    "2": translatable_as("typed", "two"),
    ",": translatable_as("typed", "and"),
}
_PART = re.compile(r"(\d{1,6}(?:[.,]\d{1,2})?) ?([^\W\d]+)[ ,.]*")


def read_duration(typed: str, shortest: int, longest: int) -> int:
    """Reads "90m", "1h30", "1.5 hours", "2 days, 4 hours", "half an hour" and "2 dias"."""
    text = as_typed(typed[:101])
    for figure, words in _WORDS.items():
        text = re.sub(any_spelling(words), figure, text)
    text = re.sub(r"(?<=h) ?(\d\d)$", r" \1m", text)
    # As in "1 hora e meia".
    text = re.sub(r"([^\W\d]+) , 0\.5$", r"\1 0.5 \1", text)
    parts = _PART.findall(text)
    units = {word: seconds for seconds, words in _UNITS.items() for word in spellings(words)}
    unread = len(typed) > 100 or _PART.sub("", text)
    if unread or not parts or any(unit not in units for _, unit in parts):
        raise Refusal(
            tr("{typed} is not a length of time. Try 10m, 6 hours or 2 days.", typed=quoted(typed))
        )
    seconds = round(sum(float(count.replace(",", ".")) * units[unit] for count, unit in parts))
    if not shortest <= seconds <= longest:
        least, most = write_duration(shortest), write_duration(longest)
        raise Refusal(tr("Give a time from {least} to {most}.", least=least, most=most))
    return seconds


def write_duration(seconds: int) -> str:
    return _written(seconds, spoken())


@lru_cache(maxsize=256)
def _written(seconds: int, language: Language) -> str:
    parts = []
    for unit, size in (("day", DAY), ("hour", HOUR), ("minute", MINUTE), ("second", 1)):
        count, seconds = divmod(seconds, size)
        if count:
            parts.append(format_unit(count, f"duration-{unit}", locale=language.locale))
    return " ".join(parts)
