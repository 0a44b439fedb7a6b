"""Telling names apart as a reader would: those of designs, of campaigns and of people."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import TypeVar

from starduel_rules.core.ids import MemberId
from starduel_rules.core.language import tr
from starduel_rules.core.refusal import Refusal
from starduel_rules.core.spelling import NAME_LENGTH

Key = TypeVar("Key")

# Unicode classes these as letters, marks or symbols, but they show nothing.
_BLANKS = re.compile("[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0]")
_DIRECTION_CONTROLS = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")
# What people leave out when they type a name from memory. Between digits it changes a number.
_SEPARATORS = re.compile(r"(?<!\d)[ ._'’-]+(?=\w)|[ ._'’-]+(?=[^\W\d])")


@lru_cache(maxsize=1024)
def name_key(name: str) -> str:
    """Equal for names that differ only in case, in spacing or in what cannot be seen."""
    visible = "".join(each for each in _BLANKS.sub("", name) if unicodedata.category(each) != "Cf")
    return " ".join(unicodedata.normalize("NFKC", visible).lower().split())


def meant(typed: str, names: Iterable[str]) -> str | None:
    """The first name that is the same, or else the only one that differs just in punctuation."""
    names = list(dict.fromkeys(names))
    if typed in names:
        return typed
    if same := [name for name in names if name_key(name) == name_key(typed)]:
        return same[0]
    alike = [name for name in names if _loosely(name) == _loosely(typed)]
    return alike[0] if len({name_key(name) for name in alike}) == 1 else None


def is_legible(name: str) -> bool:
    return any(unicodedata.category(each)[0] in "LNPS" for each in name_key(name))


def check_legible(name: str) -> None:
    """For a new name. The models cannot refuse these, because stored ones must still open."""
    if not is_legible(name):
        raise Refusal(tr("A name needs something that can be seen. That one is all blanks."))


def undirected(text: str) -> str:
    """Without the controls that would turn round the words that follow it."""
    return _DIRECTION_CONTROLS.sub("", text)


def told_apart(people: Mapping[Key, tuple[MemberId | None, str]]) -> dict[Key, str]:
    """Members who share a name each get the end of their id, which is the same on every card."""
    sharing = Counter(name_key(name) for member, name in set(people.values()) if member)
    members = {str(member) for member, _ in people.values() if member}
    digits = 4
    while len({member[-digits:] for member in members}) < len(members):
        digits += 1
    return {
        key: f"{name} #{str(member)[-digits:]}" if member and sharing[name_key(name)] > 1 else name
        for key, (member, name) in people.items()
    }


def numbered(name: str, number: int) -> str:
    """The first of a name has no number, as with kings and sequels."""
    suffix = f" {number}" if number > 1 else ""
    return name[: NAME_LENGTH - len(suffix)].rstrip() + suffix


def _loosely(name: str) -> str:
    return _SEPARATORS.sub("", name_key(name))
