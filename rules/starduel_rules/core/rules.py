"""The part of a game that decides what happens."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from types import MappingProxyType
from typing import Any, Generic

from pydantic import TypeAdapter

from starduel_rules.core.dice import Dice
from starduel_rules.core.language import tr, translatable
from starduel_rules.core.logistics import Logistics
from starduel_rules.core.nouns import ByNoun
from starduel_rules.core.pieces import Choice, DesignT, EventT, OptionsT, OrderT, Side, StateT, Step
from starduel_rules.core.refusal import Refusal
from starduel_rules.core.spelling import Vocabulary, listed

_ONE_A_SIDE = ByNoun(
    ship=translatable("{game} has one ship a side. Leave out ships."),
    fleet=translatable("{game} has one fleet a side. Leave out ships."),
    other=translatable("{game} has one design a side. Leave out ships."),
)


class Rules(ABC, Generic[DesignT, OptionsT, StateT, OrderT, EventT]):
    """A game as pure functions: the same inputs and dice always give the same step.

    A seat is an index into the entries that the battle started with. Each seat has one design
    and gives one order a step.
    """

    name: str
    version: int
    """A change that would play a stored battle differently is a new version. See `games`."""
    title: str
    design_noun: str
    most_seats_a_side: int
    design_type: type[DesignT]
    options_type: type[OptionsT]
    state_type: type[StateT]
    order_type: type[OrderT]
    events_type: TypeAdapter[tuple[EventT, ...]]

    logistics: Logistics[Any]
    bannable: Sequence[str] = ()
    bannable_defenses: Sequence[str] = ()
    """These two are the parts that a server, a campaign or a challenge may ban."""

    declares_from_draft = False
    """Whether a plain Fight or Flee goes on from an unsent draft, as from a sent order."""

    missions: Mapping[str, str] = MappingProxyType({})
    """A few words on each value of its `mission` option, if it has one. The first is the usual."""

    def read_missions(self, typed: str) -> tuple[str, ...]:
        """From a list of them, in order."""
        names = [name for name in listed(typed) if name]
        if names and not self.missions:
            raise Refusal(tr("{game} has no missions. Leave that out.", game=tr(self.title)))
        try:
            return tuple(map(Vocabulary("mission", self.missions).spell, names))
        except ValueError as error:
            raise Refusal(str(error)) from None

    def check_seats(self, seats: int) -> None:
        if seats > self.most_seats_a_side:
            raise Refusal(_ONE_A_SIDE.about(self.design_noun, game=tr(self.title)))

    def read_options(self, typed: str) -> OptionsT:
        """From a list of the optional rules to turn on."""
        fields = self.options_type.model_fields
        switches = Vocabulary("optional rule", (n for n in fields if fields[n].annotation is bool))
        try:
            chosen = [switches.spell(n) for n in listed(typed) if n.lower() not in {"", "none"}]
        except ValueError as error:
            raise Refusal(str(error)) from None
        options = self.options_type.checked(**dict.fromkeys(chosen, True))
        if conflict := self.conflict_in(options):
            raise Refusal(conflict)
        return options

    def conflict_in(self, options: OptionsT) -> str:
        """Why these optional rules cannot all apply, if so. Stored ones are played all the same."""
        return ""

    def options_with(self, wishes: Mapping[str, object]) -> OptionsT:
        if unknown := [name for name in wishes if name not in self.options_type.model_fields]:
            raise Refusal(
                tr(
                    "{game} has no {option} option. Leave that out.",
                    game=tr(self.title),
                    option=unknown[0],
                )
            )
        return self.options_type.checked(**wishes)

    def read_ban(self, typed: str) -> tuple[str, ...]:
        """From a list of parts, in their standard spellings."""
        raise Refusal(tr("{game} has nothing that can be banned.", game=tr(self.title)))

    def has_bluff(self, options: OptionsT) -> bool:
        """Whether guessing an order is the game's skill, so that advice would take it away."""
        return False

    def without(self, design: DesignT, parts: Collection[str]) -> DesignT:
        """With these banned parts taken off."""
        return design

    def worth(
        self, entries: Sequence[tuple[Side, DesignT]], options: OptionsT, damage: Sequence[int] = ()
    ) -> float:
        """The points, of 4, that side A can expect if both sides play well.

        It may be slow, and is asked off the event loop. A game that cannot tell calls it even.
        """
        return 2.0

    def match_odds(self, own: DesignT, enemy: DesignT, options: OptionsT) -> float:
        """How often one design beats another, with a draw as half. It is asked of many pairs."""
        return self.worth([(0, own), (1, enemy)], options) / 4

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
    def strength(self, view: StateT, side: Side) -> tuple[int, int]:
        """How much of a side is left, and how much there was at full strength."""

    @abstractmethod
    def resolve(
        self, state: StateT, orders: Mapping[int, OrderT], dice: Dice
    ) -> Step[StateT, EventT]:
        """Play on to the next decision, given a legal order from every seat waited on."""
