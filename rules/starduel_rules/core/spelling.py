"""Names as people type them."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from difflib import SequenceMatcher, get_close_matches
from functools import lru_cache
from typing import Annotated

from pydantic import AfterValidator

from starduel_rules.core.language import tr, translatable
from starduel_rules.core.refusal import quoted

NAME_LENGTH, DESCRIPTION_LENGTH = 48, 300
# These would reverse the text that follows a name on the same line.
_DIRECTION_OVERRIDES = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}
_UNKNOWN = {
    "armor": translatable("{typed} is not a known armor."),
    "box type": translatable("{typed} is not a known box type."),
    "captain rating": translatable("{typed} is not a known captain rating."),
    "defense": translatable("{typed} is not a known defense."),
    "format": translatable("{typed} is not a known format."),
    "game": translatable("{typed} is not a known game."),
    "mission": translatable("{typed} is not a known mission."),
    "optional rule": translatable("{typed} is not a known optional rule."),
    "rival": translatable("{typed} is not a known rival."),
    "size": translatable("{typed} is not a known size."),
    "tech level": translatable("{typed} is not a known tech level."),
    "warp engine": translatable("{typed} is not a known warp engine."),
    "weapon": translatable("{typed} is not a known weapon."),
    "weapon or defense": translatable("{typed} is not a known weapon or defense."),
}
"""By a vocabulary's noun."""
_UNKNOWN_OTHER = translatable("{typed} is not a known {noun}.")


def folded(text: str) -> str:
    """What is left once case, spacing and punctuation are set aside.

    It suits a closed vocabulary, and searching. Players' own names go by `names.name_key`.
    """
    lower = unicodedata.normalize("NFKC", text).casefold()
    return "".join(filter(str.isalnum, lower)) or "".join(lower.split())


def nearest(typed: str, names: Iterable[str]) -> list[str]:
    key = folded(typed[:100])

    def likeness(name: str) -> tuple[bool, float]:
        other = folded(name)
        # quick_ratio ignores order, which puts a name with two letters swapped first.
        match = SequenceMatcher(None, key, other)
        return key in other, match.ratio() + match.quick_ratio()

    return sorted(dict.fromkeys(names), key=likeness, reverse=True)[:3]


@lru_cache(maxsize=256)
def _closest(key: str, keys: tuple[str, ...]) -> str | None:
    """Cached, because every row of a file asks about the same column titles."""
    return next(iter(get_close_matches(key, keys, n=1, cutoff=0.8)), None)


class Vocabulary:
    """A closed list of names, matched whatever their case, spacing or hyphens."""

    def __init__(
        self, noun: str, names: Iterable[str], aliases: Mapping[str, str] | None = None
    ) -> None:
        self.noun = noun
        self.names = tuple(names)
        spellings = {name: name for name in self.names} | dict(aliases or {})
        self._by_key = {folded(spelling): name for spelling, name in spellings.items()}

    def find(self, typed: str) -> str | None:
        return self._by_key.get(folded(typed))

    def resembling(self, typed: str) -> str | None:
        """The name of which this looks like a misspelling, if any."""
        close = _closest(folded(typed[:100]), tuple(self._by_key))
        return self._by_key[close] if close else None

    def spell(self, typed: object) -> str:
        """The standard spelling. Raises ValueError, so that it can serve as a validator."""
        if isinstance(typed, str) and (name := self.find(typed)):
            return name
        close = ", ".join(nearest(str(typed), self.names))
        unknown = tr(_UNKNOWN.get(self.noun, _UNKNOWN_OTHER), typed=quoted(typed), noun=self.noun)
        raise ValueError(unknown + " " + tr("Nearest: {names}.", names=close))


class TooLong(ValueError):
    def __init__(self, length: int, most: int) -> None:
        # Translators: It follows a field's name and a colon.
        words = tr("has {length} characters; the most is {most}.", length=length, most=most)
        super().__init__(words)
        self.length, self.most = length, most


def tidy(typed: str, longest: int) -> str:
    """On one line. Raises ValueError, in words that can follow the name of a field."""
    text = " ".join(typed.split())
    if len(text) > longest:
        raise TooLong(len(text), longest)
    if any(
        unicodedata.category(letter) in {"Cc", "Cs"}
        or unicodedata.bidirectional(letter) in _DIRECTION_OVERRIDES
        for letter in text
    ):
        # Translators: It follows a field's name and a colon.
        raise ValueError(tr("cannot hold control characters."))
    return text


def _tidy_name(typed: str) -> str:
    name = tidy(typed, NAME_LENGTH)
    if not any(unicodedata.category(letter)[0] in "LNPS" for letter in name):
        # Translators: It follows a field's name and a colon.
        raise ValueError(tr("cannot be blank."))
    return name


Name = Annotated[str, AfterValidator(_tidy_name)]
NameOrBlank = Annotated[str, AfterValidator(lambda typed: tidy(typed, NAME_LENGTH))]
Description = Annotated[str, AfterValidator(lambda typed: tidy(typed, DESCRIPTION_LENGTH))]


def listed(typed: str) -> list[str]:
    """The items of a typed list. An empty one is kept: it is where the player is still typing."""
    return [item.strip() for item in re.split("[,;]", typed)]
