"""A time zone from what a player types: a city, a country, an abbreviation or an offset.

The cities are from GeoNames. See `data/renew_cities.py`.
"""

import csv
import re
import unicodedata
from functools import cache
from typing import NamedTuple
from zoneinfo import available_timezones

import starduel_data
from starduel_rules.core.language import every_language, tr
from starduel_rules.core.refusal import Refusal, quoted
from starduel_rules.core.spelling import folded

# Names that the list of cities lacks. Whoever says EST means New York's clocks, in summer too.
_OTHER_NAMES = {
    "UTC": "UTC GMT Z",
    "America/New_York": "ET EST EDT Eastern NYC",
    "America/Chicago": "CT CST CDT Central",
    "America/Denver": "MT MST MDT Mountain",
    "America/Los_Angeles": "PT PST PDT Pacific LA",
    "America/Anchorage": "AKST AKDT Alaska",
    "America/Halifax": "AST ADT Atlantic",
    "America/Sao_Paulo": "BRT",
    "Pacific/Honolulu": "HST Hawaii",
    "Europe/London": "BST UK",
    "Europe/Lisbon": "WET WEST",
    "Europe/Berlin": "CET CEST MEZ MESZ Cologne",
    "Europe/Athens": "EET EEST",
    "Europe/Moscow": "MSK",
    "Africa/Johannesburg": "SAST",
    "Africa/Lagos": "WAT",
    "Africa/Nairobi": "EAT",
    "Asia/Kolkata": "IST Bangalore Bombay",
    "Asia/Shanghai": "China Peking",
    "Asia/Singapore": "SGT",
    "Asia/Tokyo": "JST",
    "Asia/Seoul": "KST",
    "Australia/Perth": "AWST",
    "Australia/Adelaide": "ACST ACDT",
    "Australia/Sydney": "AEST AEDT",
    "Pacific/Auckland": "NZST NZDT",
}
_OFFSET = re.compile(r"(?:utc|gmt)? ?([+−–-]) ?(\d{1,2})(?:[:.]?([03]0|45))?")
_PART_HOURS = {
    "+3:30": "Asia/Tehran",
    "+4:30": "Asia/Kabul",
    "+5:30": "Asia/Kolkata",
    "+5:45": "Asia/Kathmandu",
    "+6:30": "Asia/Yangon",
    "+9:30": "Australia/Darwin",
    "-3:30": "America/St_Johns",
}
_MOST_SUGGESTED = 25
_PLAIN_LETTERS = str.maketrans("łøđðı", "loddi", "ʻʼ") | str.maketrans({"æ": "ae", "þ": "th"})


class _Place(NamedTuple):
    name: str
    country: str
    """Both are search keys. A name that is not from the list of cities has no country."""
    zone: str
    label: str
    own_names: str = ""
    """What its people may call it. Each is a search key, with a space on either side."""


def read_time_zone(typed: str) -> str:
    """The name that `zoneinfo` knows it by. Takes every label that `suggestions` gives."""
    text = " ".join(typed[:200].split()).rpartition(" · ")[2]
    if text in _zones():
        return text
    if zone := _at_offset(text.partition(" (")[0]):
        return zone
    key = search_key(text)
    places = [p for p in _places() if key and key in {p.name, p.name + p.country}]
    places = places or [place for place in _places() if key and place.country == key]
    places = places or _in_other_languages().get(key, [])
    places = places or [place for place in _places() if key and f" {key} " in place.own_names]
    places = places or [place for place in _places() if len(key) > 5 and place.name.startswith(key)]
    # Of two Londons, the one that a zone is named for is meant.
    famous = [place for place in places if not place.country]
    by_zone = {place.zone: place for place in reversed(famous or places)}
    if len(by_zone) == 1:
        return next(iter(by_zone))
    if by_zone:
        labels = [place.label for place in places if by_zone.get(place.zone) is place]
        raise Refusal(
            tr(
                "{typed} could be in more than one time zone. Type one of these: {places}.",
                typed=quoted(typed),
                places="; ".join(labels[:4]),
            )
        )
    raise Refusal(
        tr(
            "{typed} is not a time zone that I know. Type the nearest big city, such as "
            "Munich or New York. An offset such as UTC+2 works too.",
            typed=quoted(typed),
        )
    )


def suggestions(typed: str) -> list[tuple[str, str]]:
    """Labels and their zones. Whole names come first, and then the largest cities."""
    if zone := _at_offset(typed):
        return [(write_time_zone(zone), zone)]
    key = search_key(typed[:100])
    found = [p for p in _places() if (p.name + p.country).startswith(key) or p.country == key]
    found += [p for p in _places() if key and f" {key}" in p.own_names]
    found += [
        place
        for name, places in _in_other_languages().items()
        if len(key) > 2 and name.startswith(key)
        for place in places
    ]
    found = found or [p for p in _places() if key in p.name or p.country.startswith(key)]
    found.sort(key=lambda p: (p.name != key, p.country != key and f" {key} " not in p.own_names))
    return list(dict.fromkeys((place.label, place.zone) for place in found))[:_MOST_SUGGESTED]


def write_time_zone(zone: str) -> str:
    # The zone database gives these the opposite sign from everybody else.
    if fixed := re.fullmatch(r"Etc/GMT([+-]\d+)", zone):
        offset = f"{-int(fixed[1]):+}"
        return tr("UTC{offset} (all year, with no summer time)", offset=offset)
    return zone


def _at_offset(typed: str) -> str | None:
    if (match := _OFFSET.fullmatch(typed.strip().lower())) is None:
        return None
    hours = int(match[2]) if match[1] == "+" else -int(match[2])
    if match[3] not in {None, "00"}:
        return _PART_HOURS.get(f"{hours:+}:{match[3]}")
    if not -12 <= hours <= 14:
        return None
    return f"Etc/GMT{-hours:+}" if hours else "UTC"


def search_key(name: str) -> str:
    """São Paulo is found as Sao Paulo, and Łódź as Lodz."""
    letters = unicodedata.normalize("NFKD", name.casefold().translate(_PLAIN_LETTERS))
    return folded("".join(filter(str.isalnum, letters)))


@cache
def _zones() -> set[str]:
    """Not the likes of "EST", which the zone database keeps free of summer time."""
    return {"UTC", *(zone for zone in available_timezones() if "/" in zone)}


@cache
def _places() -> list[_Place]:
    known = _zones()
    rows = csv.DictReader(starduel_data.read("cities.csv").decode().splitlines())
    places = [
        _Place(
            search_key(row["city"]),
            search_key(row["country"]),
            row["zone"],
            f"{row['city']}, {row['country']} · {row['zone']}",
            f" {row['own_names']} ",
        )
        for row in rows
        if row["zone"] in known
    ]
    for zone, names in _OTHER_NAMES.items():
        places += [_Place(search_key(name), "", zone, f"{name} · {zone}") for name in names.split()]
    regional = sorted(zone for zone in known if re.match(r"(?!Etc)\w+/\w", zone))
    by_city = {search_key(zone.rpartition("/")[2]): zone for zone in regional}
    places += [_Place(search_key(zone), "", zone, zone) for zone in regional]
    return places + [_Place(city, "", zone, zone) for city, zone in by_city.items()]


@cache
def _in_other_languages() -> dict[str, list[_Place]]:
    """By search key: the countries, and the cities that zones are named for, as Babel has them."""
    by_country: dict[str, list[_Place]] = {}
    for place in _places():
        by_country.setdefault(place.country, []).append(place)
    known: dict[str, list[_Place]] = {}
    english, *others = (each.locale for each in every_language())
    for locale in others:
        for code, name in locale.territories.items():
            if places := by_country.get(search_key(english.territories.get(code, code))):
                known[search_key(name)] = places
        for zone, names in locale.time_zones.items():
            if (city := names.get("city")) and zone in _zones():
                known[search_key(city)] = [_Place(search_key(city), "", zone, f"{city} · {zone}")]
    return known
