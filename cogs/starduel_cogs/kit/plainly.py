"""Any card, rewritten for a screen reader: no bars, shapes or columns."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import replace

from starduel_cogs.kit.card import Card, embed
from starduel_rules.core.language import tr, tr_as

_NUMBER = r"\d+(?:[.,\u00a0\u202f]\d+)*"
"""With any language's marks, as in 1,200 and 1.200."""
_SAID_INSTEAD: dict[str, str | Callable[[re.Match[str]], str]] = {
    r"`[█░]+` ?": "",
    r" ?🔋(\d+)": lambda found: ", " + tr("batteries {number}", number=found[1]) + ",",
    r"★": lambda _: " (" + tr("flagship") + ")",
    rf"(?<![\w/])({_NUMBER}) ?/ ?({_NUMBER})(?![\w/])": lambda found: (
        # Translators: read aloud in place of a stroke, as in 30/40.
        tr("{part} of {whole}", part=found[1], whole=found[2])
    ),
    r"^→ ": "",
    # Translators: read aloud in place of an arrow, as in 40 → 30.
    r" → ": lambda _: " " + tr_as("arrow", "to") + " ",
    r"` *(\d+)` ": r"\1: ",
    r"^(-# |• )": "",
    r" · ": ", ",
    r"\n\u200b\n": "\n\n",
}


def plainly(card: Card) -> Card:
    """Pictures stay, since each has a description."""
    if (old := card.embed) is None:
        return replace(card, content=_in_words(card.content))
    fields = (f"{field.name}\n{field.value}" for field in old.fields)
    paragraphs = [old.description or "", *fields]
    new = embed(
        _in_words(old.title or ""), "\n".join(map(_in_words, paragraphs)).replace("\n\n", "\n")
    )
    new.set_footer(text=old.footer.text and _in_words(old.footer.text))
    new.set_image(url=old.image.url)
    return replace(card, content=_in_words(card.content), embed=new)


def _in_words(text: str) -> str:
    for pattern, words in _SAID_INSTEAD.items():
        text = re.sub(pattern, words, text, flags=re.MULTILINE)
    text = "".join(letter for letter in text if not _is_shape(letter))
    return "\n".join(" ".join(line.split()).removesuffix(",") for line in text.splitlines())


def _is_shape(letter: str) -> bool:
    return unicodedata.category(letter) == "So" or letter == "\ufe0f"
