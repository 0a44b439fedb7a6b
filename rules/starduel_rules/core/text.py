"""A file's bytes as text."""

import json

from bs4.dammit import UnicodeDammit

from starduel_rules.core.language import tr
from starduel_rules.core.refusal import Refusal


def text_of(data: bytes) -> str:
    """In the encodings that editors and spreadsheets write.

    A detector that guesses would misread a short file in silence, and its tables take 23 MB.
    """
    found = UnicodeDammit(data, user_encodings=[json.detect_encoding(data), "windows-1252"])
    text = found.unicode_markup or ""
    if "\0" in text or (text and found.contains_replacement_characters):
        raise Refusal(tr("That is not a text file. Save it as CSV (UTF-8) or JSON."))
    return text
