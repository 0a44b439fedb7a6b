"""Names that players typed, as a picture can show them."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterable
from functools import cache, lru_cache

from anyascii import anyascii
from PIL import ImageFont

import starduel_data

_IN_NO_FONT = "\uffff"
_NUMBER_AT_THE_END = re.compile(r" ?[#(]?\d{1,6}\)?$")


@cache
def name_font(size: int) -> ImageFont.FreeTypeFont:
    """From its path, so that all the sizes share one copy of the file."""
    # The other engine needs a library that only some hosts have.
    return ImageFont.truetype(starduel_data.FONT, size, layout_engine=ImageFont.Layout.BASIC)


def drawable(name: str, size: int, width: float, among: Iterable[str] = ()) -> str:
    """The name in letters that `name_font` has, and no wider than `width` at that size.

    Other scripts are spelt in Latin letters, and emoji are left out unless they are all it has.
    Different names `among` those in one picture come out different, if need be by a number.
    """
    drawn = _cut(_spelt(name), size, width)
    alike = sorted({name, *(each for each in among if _cut(_spelt(each), size, width) == drawn)})
    if len(alike) == 1:
        return drawn
    in_full = [_cut(_spelt(each, with_symbols=True), size, width) for each in alike]
    if len(set(in_full)) == len(alike):
        return in_full[alike.index(name)]
    return _cut(f"{_spelt(name)} ({alike.index(name) + 1})", size, width)


@lru_cache(maxsize=1024)
def _spelt(name: str, *, with_symbols: bool = False) -> str:
    letters = (_letter(each, with_symbols) for each in unicodedata.normalize("NFKC", name))
    spelt = " ".join("".join(letters).split()).replace(" 's ", "'s ")
    # A lone player's war is called after them, and their name may be all that has gone.
    if not with_symbols and (spelt.startswith("'s ") or not any(map(str.isalnum, spelt))):
        return _spelt(name, with_symbols=True)
    return spelt or "?"


def _letter(letter: str, with_symbols: bool) -> str:
    kind = unicodedata.category(letter)[0]
    if letter.isspace():
        return " "
    # An accent that has not joined its letter by now may be one of a pile, which would spill over.
    if kind == "C" or (kind == "M" and _is_in_font(letter)):
        return ""
    if _is_in_font(letter):
        return letter
    if kind in "LMN":
        return anyascii(letter)
    # An emoji comes back as its name, such as ":red_car:".
    return re.sub("[:_]", " ", anyascii(letter)) if with_symbols else " "


@lru_cache(maxsize=4096)
def _is_in_font(letter: str) -> bool:
    return letter.isascii() or _shape(letter) != _shape(_IN_NO_FONT)


def _shape(letter: str) -> bytes:
    return bytes(name_font(28).getmask(letter))


@lru_cache(maxsize=1024)
def _cut(words: str, size: int, width: float) -> str:
    """A number at the end is kept, as it is often all that tells two names apart."""
    if _length(words, size) <= width:
        return words
    head = _NUMBER_AT_THE_END.sub("", words)

    def keeping(letters: int) -> str:
        return f"{head[:letters].rstrip()}…{words[len(head) :]}"

    fitting = bisect_right(range(len(head)), width, key=lambda n: _length(keeping(n), size))
    return keeping(fitting - 1) if fitting else "…"


def _length(words: str, size: int) -> float:
    """Letter by letter, which is far quicker, and the same as this font is set without kerning."""
    return sum(_advance(letter, size) for letter in words)


@lru_cache(maxsize=4096)
def _advance(letter: str, size: int) -> float:
    return name_font(size).getlength(letter)
