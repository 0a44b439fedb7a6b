"""What every game is made of: sides, designs, positions, steps and outcomes."""

import json
from dataclasses import dataclass
from typing import Generic, Literal, Self, TypeVar

from starduel_rules.core.frozen import Frozen, unless
from starduel_rules.core.language import translatable_as
from starduel_rules.core.spelling import NAME_LENGTH, Description, Name, NameOrBlank

Side = Literal[0, 1]
Choice = Literal["fight", "flee", "overload", "evade"]
"""An order of one word. The last two are for the Duel's Gambits."""
Level = Literal["Cadet", "Commander", "Admiral"]
Result = Literal["won", "drawn", "lost"]
SIDES: tuple[Side, Side] = (0, 1)
LEVELS = (
    # Translators: These three are how well the computer plays, from the weakest.
    translatable_as("level", "Cadet"),
    translatable_as("level", "Commander"),
    translatable_as("level", "Admiral"),
)


def other(side: Side) -> Side:
    return 1 if side == 0 else 0


class Design(Frozen):
    """What a captain brings to a battle."""

    name: Name
    faction: NameOrBlank = unless("")
    description: Description = unless("")

    def figures(self) -> Self:
        """Without any words of its author's. Two with equal figures fight alike."""
        return self.but(name="Nameless", faction="", description="")

    def figures_key(self) -> str:
        """Equal just when the figures are, and fit for a set."""
        return json.dumps(self.figures().model_dump(mode="json"), sort_keys=True)

    def mirrored(self) -> Self:
        """The one opponent that is always a fair match."""
        return self.but(name=f"Mirror {self.name}"[:NAME_LENGTH].strip())


class Outcome(Frozen):
    kind: str
    points: tuple[int, int]
    """By side."""

    @property
    def winner(self) -> Side | None:
        first, second = self.points
        if first == second:
            return None
        return 0 if first > second else 1

    @property
    def is_scored(self) -> bool:
        """Not so if it was voided, or both sides abandoned it."""
        return self.points != (0, 0)

    def result_for(self, side: Side) -> Result:
        if self.winner is None:
            return "drawn"
        return "won" if self.winner == side else "lost"


class Position(Frozen):
    """Everything needed to play on, apart from the seed and pending orders."""

    turn: int
    last_turn: int


DesignT = TypeVar("DesignT", bound=Design)
OptionsT = TypeVar("OptionsT", bound=Frozen)
StateT = TypeVar("StateT", bound=Position)
OrderT = TypeVar("OrderT", bound=Frozen)
EventT = TypeVar("EventT")
StandingT = TypeVar("StandingT", bound=Frozen)


@dataclass(frozen=True)
class Step(Generic[StateT, EventT]):
    """What happened between one decision and the next. Its events are public."""

    state: StateT
    events: tuple[EventT, ...]
    outcome: Outcome | None = None
