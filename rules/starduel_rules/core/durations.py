"""Lengths of time as people type them, in seconds."""

import re

from starduel_rules.core.refusal import Refusal, quoted

MINUTE, HOUR, DAY = 60, 3600, 86400

_UNITS = {
    spelling: seconds
    for seconds, spellings in {
        1: "s sec secs second seconds",
        MINUTE: "m min mins minute minutes",
        HOUR: "h hr hrs hour hours",
        DAY: "d day days",
        7 * DAY: "w wk wks week weeks",
    }.items()
    for spelling in spellings.split()
}
_WORDS = {"half an": "0.5", "half a": "0.5", "an": "1", "a": "1", "one": "1", "two": "2"}
_PART = re.compile(r"(\d{1,6}(?:[.,]\d{1,2})?) ?([a-z]+)[ ,.]*(?:and )?")


def read_duration(typed: str, shortest: int, longest: int) -> int:
    """Reads "90m", "1h30", "1.5 hours", "2 days, 4 hours" and "half an hour"."""
    text = " ".join(typed[:101].casefold().split())
    text = re.sub(rf"\b({'|'.join(_WORDS)})\b", lambda word: _WORDS[word[0]], text)
    text = re.sub(r"(?<=h) ?(\d\d)$", r" \1m", text)
    parts = _PART.findall(text)
    unread = len(typed) > 100 or _PART.sub("", text)
    if unread or not parts or any(unit not in _UNITS for _, unit in parts):
        raise Refusal(f"{quoted(typed)} is not a length of time. Try 10m, 6 hours or 2 days.")
    seconds = round(sum(float(count.replace(",", ".")) * _UNITS[unit] for count, unit in parts))
    if not shortest <= seconds <= longest:
        raise Refusal(f"Give a time from {write_duration(shortest)} to {write_duration(longest)}.")
    return seconds


def write_duration(seconds: int) -> str:
    parts = []
    for noun, size in (("day", DAY), ("hour", HOUR), ("minute", MINUTE), ("second", 1)):
        count, seconds = divmod(seconds, size)
        if count:
            parts.append(f"{count} {noun}" if count == 1 else f"{count} {noun}s")
    return " ".join(parts)
