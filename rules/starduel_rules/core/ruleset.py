"""The interface between the referee and a game."""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Literal, Self, TypeVar

from pydantic import TypeAdapter

from starduel_rules.core.dice import Dice
from starduel_rules.core.frozen import Frozen
from starduel_rules.core.logistics import Logistics
from starduel_rules.core.refusal import Refusal
from starduel_rules.core.spelling import NAME_LENGTH, Name, Vocabulary

Side = Literal[0, 1]
Choice = Literal["fight", "flee"]
Level = Literal["Cadet", "Commander", "Admiral"]
SIDES: tuple[Side, Side] = (0, 1)


class Design(Frozen):
    """What a captain brings to a battle."""

    name: Name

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
        return None if first == second else 0 if first > second else 1


class Position(Frozen):
    """Everything needed to play on, apart from the seed and pending orders."""

    turn: int
    last_turn: int


DesignT = TypeVar("DesignT", bound=Design)
OptionsT = TypeVar("OptionsT", bound=Frozen)
StateT = TypeVar("StateT", bound=Position)
OrderT = TypeVar("OrderT", bound=Frozen)
EventT = TypeVar("EventT")


@dataclass(frozen=True)
class Step(Generic[StateT, EventT]):
    """What happened between one decision and the next. Its events are public."""

    state: StateT
    events: tuple[EventT, ...]
    outcome: Outcome | None = None


class RuleSet(ABC, Generic[DesignT, OptionsT, StateT, OrderT, EventT]):
    """A game as pure functions: the same inputs and dice always give the same step.

    A seat is an index into the entries that the battle started with. Each seat has one design
    and gives one order a step.
    """

    name: str
    version: int
    """Raised by any change that would replay a stored battle differently."""
    title: str
    design_noun: str
    most_seats_a_side: int
    default_in_words: str
    design_type: type[DesignT]
    options_type: type[OptionsT]
    state_type: type[StateT]
    order_type: type[OrderT]
    standing_type: TypeAdapter[Any]
    standing_kinds: tuple[type[Frozen], ...]
    """The standing orders that a player may give."""
    events_type: TypeAdapter[tuple[EventT, ...]]

    logistics: Logistics[Any]

    def check_seats(self, seats: int) -> None:
        if seats > self.most_seats_a_side:
            raise Refusal(f"{self.title} has one {self.design_noun} a side. Leave out ships.")

    def read_options(self, typed: str) -> OptionsT:
        """From a list of the optional rules to turn on."""
        fields = self.options_type.model_fields
        switches = Vocabulary("optional rule", (n for n in fields if fields[n].annotation is bool))
        try:
            chosen = [switches.spell(name) for name in re.split("[,;]", typed) if name.strip()]
        except ValueError as error:
            raise Refusal(str(error)) from None
        return self.options_type.checked(**dict.fromkeys(chosen, True))

    @abstractmethod
    def stock(self) -> Sequence[DesignT]:
        """The built-in designs, which anybody may fly or copy."""

    @abstractmethod
    def rating(self, design: DesignT, options: OptionsT) -> int:
        """How strong a design is, for caps and budgets."""

    @abstractmethod
    def usual_cap(self, rating: int) -> int:
        """The highest rating that may answer a challenge from a design of this one."""

    @abstractmethod
    def parts(self, design: DesignT) -> set[str]:
        """What it carries that a server could ban."""

    @abstractmethod
    def practice(
        self, own: DesignT | None, level: Level, dice: Dice
    ) -> tuple[DesignT, DesignT, Frozen]:
        """A fair match: the player's design, the computer's, and the computer's standing orders."""

    @abstractmethod
    def start(
        self,
        entries: Sequence[tuple[Side, DesignT]],
        options: OptionsT,
        dice: Dice,
        damage: Sequence[int] = (),
    ) -> Step[StateT, EventT]:
        """Play up to the first decision. `damage` is what each ship brings from earlier battles."""

    @abstractmethod
    def waiting_on(self, state: StateT) -> tuple[int, ...]:
        """The seats that must give an order before the next step."""

    @abstractmethod
    def view(self, state: StateT, seat: int | None) -> StateT:
        """The state without what this seat may not know. None is a spectator."""

    @abstractmethod
    def check(self, view: StateT, seat: int, order: OrderT) -> None:
        """Raise a Refusal if the order is illegal."""

    @abstractmethod
    def simple_order(
        self, view: StateT, seat: int, choice: Choice, so_far: OrderT | None = None
    ) -> OrderT:
        """The order that a plain Fight or Flee means, keeping what it can of an earlier one."""

    @abstractmethod
    def default_order(self, view: StateT, seat: int) -> OrderT:
        """What is played for a captain who gives no order."""

    @abstractmethod
    def caretaker(self, level: Level) -> Frozen:
        """Standing orders with which the computer can take over any seat, at any point."""

    @abstractmethod
    def covers(self, view: StateT, seat: int, standing: Any) -> bool:
        """Whether these standing orders decide this turn. It is asked often, and must be quick."""

    @abstractmethod
    def standing_order(self, view: StateT, seat: int, standing: Any) -> OrderT:
        """The order that they give, on a turn that they cover."""

    @abstractmethod
    def strength(self, view: StateT, side: Side) -> tuple[int, int]:
        """How much of a side is left, and how much there was at full strength."""

    @abstractmethod
    def resolve(
        self, state: StateT, orders: Mapping[int, OrderT], dice: Dice
    ) -> Step[StateT, EventT]:
        """Play on to the next decision, given a legal order from every seat waited on."""

    @abstractmethod
    def account(self, events: Sequence[EventT], view: StateT, names: Sequence[str]) -> list[str]:
        """A step in a few lines. `names` are the seats', fit for wherever the lines will go."""

    @abstractmethod
    def chronicle(
        self, steps: Sequence[tuple[Sequence[EventT], StateT]], names: Sequence[str]
    ) -> dict[int, list[str]]:
        """By turn, every die of some consecutive steps."""

    @abstractmethod
    def verdict(self, kind: str, a: str, b: str) -> str:
        """One of this game's outcomes, as a sentence about the two sides."""


AnyRuleSet = RuleSet[Any, Any, Any, Any, Any]
