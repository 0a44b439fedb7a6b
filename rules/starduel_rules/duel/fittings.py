"""Lists of weapons and defenses, read as people type them."""

import re
from collections import Counter
from collections.abc import Mapping

from starduel_rules.core.language import number, tr
from starduel_rules.core.numbers import whole_number
from starduel_rules.core.refusal import Refusal, quoted
from starduel_rules.core.spelling import Vocabulary
from starduel_rules.duel.tables import DAMAGE, DEFENSES, WEAPONS

MOST_OF_A_WEAPON = 1000
LONGEST_LIST = 1000

_SEPARATOR = re.compile(r"[,;|/+&\n]|\band\b", re.IGNORECASE)
_THOUSAND = re.compile(r"(?<![\d-])1,000(?!\d)")
_COUNT_FIRST = re.compile(r"(?P<count>-?\d[\d.]*) ?[x×*]?(?P<weapon>.+)", re.IGNORECASE)
_COUNT_LAST = re.compile(r"(?P<weapon>.+?)[ x×*:=(]+(?P<count>-?\d[\d.]*)[x×)]?", re.IGNORECASE)
_PARTS = Vocabulary("weapon or defense", (*WEAPONS.names, *DEFENSES.names))


def read_defenses(typed: object) -> tuple[str, ...]:
    """In the table's order, each once, so that equal ships compare equal."""
    defenses = {DEFENSES.spell(item) for item in _items(typed)}
    if not defenses:
        # Translators: this follows "defenses: ".
        raise ValueError(tr("a ship needs at least one, such as Shields."))
    return tuple(name for name in DEFENSES.names if name in defenses)


def read_weapons(typed: object) -> dict[str, int]:
    """From a mapping, or from text such as "8 PH-11, 3 QPT". Repeats add up."""
    if isinstance(typed, Mapping):
        counted = list(typed.items())
    else:
        counted = [_counted(str(item)) for item in _items(typed)]
    weapons: Counter[str] = Counter()
    for spelling, written_count in counted:
        weapon, count = WEAPONS.spell(spelling), whole_number(written_count)
        weapons[weapon] += count
        if count < 1 or weapons[weapon] > MOST_OF_A_WEAPON:
            most = number(MOST_OF_A_WEAPON)
            raise ValueError(
                tr("a ship carries 1 to {most} of {weapon}.", most=most, weapon=weapon)
            )
    return dict(weapons)


def read_codes(typed: str) -> tuple[str, ...]:
    """Weapons without counts, and defenses, as in a ban."""
    try:
        parts = (_part(str(item)) for item in _items(typed))
        return tuple(dict.fromkeys(parts))
    except ValueError as error:
        raise Refusal(str(error)) from None


def write_weapons(weapons: Mapping[str, int]) -> str:
    """As a file has them, and so in no reader's language."""
    return ", ".join(f"{count} {weapon}" for weapon, count in weapons.items()) or "none"


def _part(item: str) -> str:
    spelling = item if DEFENSES.find(item) else _counted(item)[0]
    return DEFENSES.find(spelling) or WEAPONS.find(spelling) or _PARTS.spell(spelling)


def _items(typed: object) -> list[object]:
    if isinstance(typed, list | tuple) and len(typed) <= LONGEST_LIST:
        return list(typed)
    if not isinstance(typed, str):
        # Translators: this follows the name of a field, such as "weapons: ".
        raise ValueError(tr("should be a list, with commas between its items."))
    if len(typed) > LONGEST_LIST:
        raise ValueError(tr("is longer than {most} characters.", most=number(LONGEST_LIST)))
    items = (" ".join(item.split()) for item in _SEPARATOR.split(_THOUSAND.sub("1000", typed)))
    return [item for item in items if item.casefold() not in {"", "-", "none"}]


def _counted(item: str) -> tuple[str, object]:
    # Codes end in digits, so "PH 11" is one PH-11 and not eleven of some "PH".
    if WEAPONS.find(item):
        return item, 1
    # Longer than any weapon and its count, and the patterns would be slow to say so.
    item = item[:60]
    match = _COUNT_FIRST.fullmatch(item) or _COUNT_LAST.fullmatch(item)
    if match is None:
        return item, 1
    weapon = match["weapon"].strip()
    if len(weapon.split()) > 2 and not WEAPONS.find(weapon):
        raise ValueError(
            tr("put commas between the weapons in {typed}: 8 PH-11, 3 QPT.", typed=quoted(item))
        )
    return weapon, match["count"]


def best_and_worst_targets(weapon: str) -> tuple[list[str], list[str]]:
    """The defenses that let most of a weapon through, and least. None, if all are alike."""
    dealt = {defense: row[weapon] for defense, row in DAMAGE.items()}
    most, least = max(dealt.values()), min(dealt.values())
    if most == least:
        return [], []
    return [d for d in dealt if dealt[d] == most], [d for d in dealt if dealt[d] == least]
