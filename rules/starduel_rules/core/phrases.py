"""Lists, shares and typed words, as the reader's language has them."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache

from babel.lists import format_list
from babel.numbers import format_percent

from starduel_rules.core.language import Language, every_language, spoken


def in_series(items: Iterable[str]) -> str:
    """As in "one, two and three"."""
    return format_list(list(items), locale=spoken().locale)


def one_of(items: Iterable[str]) -> str:
    """As in "one, two or three"."""
    return format_list(list(items), "or", spoken().locale)


def percentage(share: float) -> str:
    return _percentage(round(100 * share), spoken())


@cache
def _percentage(percent: int, language: Language) -> str:
    return format_percent(percent / 100, locale=language.locale)


def as_typed(text: str) -> str:
    """In lower case, on one line and with no accents, which people often leave out."""
    letters = unicodedata.normalize("NFD", " ".join(text.casefold().split()))
    return "".join(each for each in letters if not unicodedata.combining(each))


@cache
def spellings(english: str) -> tuple[str, ...]:
    """All the ways to type something. Takes a `translatable_as("typed", ...)` list of them.

    Those of every language are understood, since many members keep Discord in English.
    """
    lists = (each.catalogue.pgettext("typed", english) for each in every_language())
    found = (as_typed(word) for words in lists for word in words.split(","))
    return tuple(dict.fromkeys(filter(None, found)))


def any_spelling(english: str) -> str:
    """The same, as a pattern that matches only whole words, and the longest first."""
    words = "|".join(map(re.escape, sorted(spellings(english), key=len, reverse=True)))
    return f"(?<![a-z])(?:{words})(?![a-z])"
