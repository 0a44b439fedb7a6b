"""What a game gives the referee: its rules, its computer player and its narrator."""

from typing import Any

from starduel_rules.core.computer import Computer
from starduel_rules.core.dice import Dice
from starduel_rules.core.frozen import Frozen
from starduel_rules.core.narrator import Narrator
from starduel_rules.core.pauses import allow_pause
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


_SHIP_TURNS_TO_SAMPLE = 8_000


class RuleSet(
    Rules[DesignT, OptionsT, StateT, OrderT, EventT],
    Computer[DesignT, StateT, OrderT, Any],
    Narrator[StateT, EventT],
):
    """One version of one game, with all three of its parts."""

    def chance(self, view: StateT, dice: Dice) -> float:
        """That side A wins from here, given that somebody does. It is slow.

        The computer plays both sides many times. A game that can work it out overrides this.
        """
        wins, work, ships = [0, 0], 0, len(self.logistics.fates(view))
        plan = self.caretaker("Commander")
        while work < _SHIP_TURNS_TO_SAMPLE:
            step: Step[StateT, EventT] = Step(view, ())
            while step.outcome is None:
                allow_pause()
                orders = {
                    seat: self.mixed_order(self.view(step.state, seat), seat, plan, dice)
                    for seat in self.waiting_on(step.state)
                }
                step, work = self.resolve(step.state, orders, dice), work + ships
            if step.outcome.winner is not None:
                wins[step.outcome.winner] += 1
        return wins[0] / sum(wins) if any(wins) else 0.5


AnyRuleSet = RuleSet[Any, Any, Any, Any, Any]
"""Any game's rule set can be given as this."""
Game = RuleSet[Design, Frozen, Position, Frozen, Frozen]
"""A rule set as the referee uses it, knowing no more of its types than all games share."""
