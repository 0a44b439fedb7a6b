"""The reader's language, and sentences in it.

Each task and thread has its own, and it is English until `speaking` says otherwise. So a program
that only calls the rules reads English, and two presses at once cannot get each other's.
"""

import gettext
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache, lru_cache
from string import Formatter

from babel import Locale
from babel.numbers import format_decimal

import starduel_data

log = logging.getLogger(__name__)


@dataclass(frozen=True, eq=False)
class Language:
    locale: Locale
    """For numbers, lists, dates and lengths of time."""
    catalogue: gettext.NullTranslations


ENGLISH = Language(Locale("en", "GB"), gettext.NullTranslations())
_SPOKEN = ContextVar("language", default=ENGLISH)


def has_catalogue(code: str) -> bool:
    return gettext.find(*_catalogue_of(code)) is not None


@cache
def language_for(code: str | None) -> Language:
    """From one of Discord's locale codes, such as pt-BR. English, if it has no catalogue."""
    if code is None or not has_catalogue(code):
        return ENGLISH
    try:
        return Language(Locale.parse(code, sep="-"), gettext.translation(*_catalogue_of(code)))
    except Exception as error:
        # What gettext raises depends on which bytes are damaged.
        log.warning("The catalogue for %s cannot be read, so English is used: %r", code, error)
        return ENGLISH


def every_language() -> list[Language]:
    """English first."""
    folders = sorted(each.name for each in starduel_data.CATALOGUES.iterdir() if each.is_dir())
    return [ENGLISH, *(language_for(name.replace("_", "-")) for name in folders)]


def spoken() -> Language:
    return _SPOKEN.get()


def speak(language: Language) -> None:
    """For the rest of this task."""
    _SPOKEN.set(language)


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    before = _SPOKEN.set(language)
    try:
        yield
    finally:
        _SPOKEN.reset(before)


def tr(english: str, /, **values: object) -> str:
    """A whole sentence or label in the reader's language, with its {placeholders} filled in."""
    # gettext keeps a catalogue's header under the empty string.
    return english and _filled(english, spoken().catalogue.gettext(english), values)


def tr_as(context: str, english: str, /, **values: object) -> str:
    """The same, for a word or two that could mean several things. The context says which."""
    return _filled(english, spoken().catalogue.pgettext(context, english), values)


def tr_count(one: str, many: str, count: int, /, **values: object) -> str:
    """The same, in the form that suits the number, which fills in {count}."""
    translation = spoken().catalogue.ngettext(one, many, count)
    values |= {"count": number(count)}
    return _filled(one if count == 1 else many, translation, values)


def translatable(english: str) -> str:
    """Marks a constant for the catalogues. It stays English until it is given to `tr`."""
    return english


def translatable_as(context: str, english: str) -> str:
    """The same, for `tr_as`."""
    return english


def number(value: float, places: int = 0) -> str:
    """With the reader's own marks between thousands and before decimals."""
    if places == 0 and isinstance(value, int) and abs(value) < 1000:
        return str(value)
    return _number(round(value, places), places, spoken())


@lru_cache(maxsize=1024)
def _number(value: float, places: int, language: Language) -> str:
    """Babel is slow enough to matter on a turn's card, where the same numbers keep coming."""
    pattern = "#,##0." + "0" * places if places else "#,##0"
    return format_decimal(value, pattern, language.locale)


@lru_cache(maxsize=4096)
def fits(english: str, translation: str) -> bool:
    """Whether it has the same placeholders, but perhaps for {count}, and is not absurdly long."""
    if len(translation) > 3 * len(english) + 60:
        return False
    try:
        return _placeholders(english) == _placeholders(translation)
    except ValueError:
        return False


def _placeholders(text: str) -> set[tuple[str | None, ...]]:
    fields = {tuple(field) for _, *field in Formatter().parse(text) if field[0] is not None}
    return fields - {("count", "", None)}


def _filled(english: str, translation: str, values: dict[str, object]) -> str:
    if translation is not english:
        is_short_of_a_count = "{count}" in translation and "count" not in values
        if is_short_of_a_count or not fits(english, translation):
            translation = english
    return translation.format_map(values) if values else translation


def _catalogue_of(code: str) -> tuple[str, str, list[str]]:
    """gettext goes on from es_419 to es by itself."""
    return starduel_data.DOMAIN, str(starduel_data.CATALOGUES), [code.replace("-", "_")]
