"""What a game gives the referee: its rules, its computer player and its narrator."""

from typing import Any

from starduel_rules.core.computer import Computer
from starduel_rules.core.frozen import Frozen
from starduel_rules.core.narrator import Narrator
from starduel_rules.core.pieces import (
    SIDES,
    Choice,
    Design,
    DesignT,
    EventT,
    Level,
    OptionsT,
    OrderT,
    Outcome,
    Position,
    Side,
    StateT,
    Step,
)
from starduel_rules.core.rules import Rules

# Programs import the pieces from here.
__all__ = [
    "SIDES",
    "AnyRuleSet",
    "Choice",
    "Design",
    "DesignT",
    "EventT",
    "Game",
    "Level",
    "OptionsT",
    "OrderT",
    "Outcome",
    "Position",
    "RuleSet",
    "Side",
    "StateT",
    "Step",
]


class RuleSet(
    Rules[DesignT, OptionsT, StateT, OrderT, EventT],
    Computer[DesignT, StateT, OrderT, Any],
    Narrator[StateT, EventT],
):
    """One version of one game, with all three of its parts."""


AnyRuleSet = RuleSet[Any, Any, Any, Any, Any]
"""Any game's rule set can be given as this."""
Game = RuleSet[Design, Frozen, Position, Frozen, Frozen]
"""A rule set as the referee uses it, knowing no more of its types than all games share."""
