"""A file's bytes as text."""

from contextlib import suppress

import chardet

from starduel_rules.core.language import tr
from starduel_rules.core.refusal import Refusal

# What editors and spreadsheets write. Guessing among more would misread a short file in silence.
_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]


def text_of(data: bytes) -> str:
    found = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=len(data) + 1)
    # It names none for a file that begins as some binary format does, as the title "BMW" would.
    with suppress(UnicodeDecodeError):
        if "\0" not in (text := data.decode(found["encoding"] or "utf-8")):
            return text
    raise Refusal(tr("That is not a text file. Save it as CSV (UTF-8) or JSON."))
