"""Gambits, our optional rule: what Overload and Evade do."""

from fractions import Fraction

from starduel_rules.core.language import tr_as, translatable_as
from starduel_rules.core.pieces import Choice

BEATS: dict[Choice, Choice] = {"overload": "fight", "fight": "evade", "evade": "overload"}

_ORDER_NAMES: dict[Choice, str] = {
    # Translators: the Duel's four orders. Each is a button, and also a name within sentences.
    "fight": translatable_as("order", "Fight"),
    "flee": translatable_as("order", "Flee"),
    "overload": translatable_as("order", "Overload"),
    "evade": translatable_as("order", "Evade"),
}


def order_name(choice: Choice) -> str:
    return tr_as("order", _ORDER_NAMES[choice])


def multiplier(own: Choice, targets: Choice) -> Fraction:
    """Of a ship's next volley, from its order and its target's."""
    if own == "overload":
        return Fraction(0 if targets == "evade" else 2)
    return Fraction(1, 2) if own == "evade" else Fraction(1)


def pursues(choice: Choice) -> bool:
    return choice in {"fight", "overload"}
