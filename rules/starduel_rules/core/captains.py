"""The names of captains who are not members. They are stored in English, and shown translated."""

import re

from starduel_rules.core.ids import MemberId
from starduel_rules.core.language import tr, tr_as, translatable

ERASED_NAME = translatable("A former captain")

_WITH_LEVEL = re.compile(r"Computer \((\w+)\)")
_WITH_CALL_SIGN = re.compile(r"Computer (\w+)")


def shown_name(member: MemberId | None, stored: str) -> str:
    """A member's own name is never touched, and nor is a rival's or a faction's."""
    if member:
        return stored
    if stored == ERASED_NAME:
        return tr(ERASED_NAME)
    if match := _WITH_LEVEL.fullmatch(stored):
        return tr("Computer ({level})", level=tr_as("level", match[1]))
    if match := _WITH_CALL_SIGN.fullmatch(stored):
        # Translators: a computer captain's name. The call sign is a star's, such as Vega.
        return tr("Computer {call_sign}", call_sign=match[1])
    return stored
