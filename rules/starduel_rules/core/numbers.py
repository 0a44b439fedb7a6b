"""Whole numbers as people and spreadsheets write them."""

import re

from starduel_rules.core.language import tr
from starduel_rules.core.refusal import quoted

_WHOLE = re.compile(
    r"""(?P<digits>[+-]?(?:
        \d{1,15}
        | \d{1,3}(?:[,\s'’]\d{3}){1,4}
        | \d{1,3}(?:\.\d{3}){2,4}
    ))(?:[.,]00?)?""",
    re.VERBOSE,
)
_SCIENTIFIC = re.compile(r"(\d)[.,]?(\d{0,14})[eE]\+?(\d\d?)")


def whole_number(typed: object) -> int:
    """Reads 1200, "1,200", "1 200" and "1200.0". "1.200" could be two things, and is refused."""
    if match := _WHOLE.fullmatch(str(typed).strip()):
        return int(re.sub(r"[^\d-]", "", match["digits"]))
    # A spreadsheet's 3.93E+02 has all its digits, but its 1.23E+08 may have lost some.
    match = _SCIENTIFIC.fullmatch(str(typed).strip())
    if match and len(match[2].rstrip("0")) <= int(match[3]) <= len(match[2]):
        return int(match[1] + match[2][: int(match[3])])
    raise ValueError(
        tr(
            "{typed} is not a plain whole number. Write digits only, as in 1200.",
            typed=quoted(typed),
        )
    )


def divided_up(number: int, by: int) -> int:
    """Rounded up, and exact however large the numbers are."""
    return (number + by - 1) // by
