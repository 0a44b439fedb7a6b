"""Gambits, our optional rule: what Overload and Evade do."""

from fractions import Fraction

from starduel_rules.core.pieces import Choice

BEATS: dict[Choice, Choice] = {"overload": "fight", "fight": "evade", "evade": "overload"}


def multiplier(own: Choice, targets: Choice) -> Fraction:
    """Of a ship's next volley, from its order and its target's."""
    if own == "overload":
        return Fraction(0 if targets == "evade" else 2)
    return Fraction(1, 2) if own == "evade" else Fraction(1)


def pursues(choice: Choice) -> bool:
    return choice in {"fight", "overload"}
