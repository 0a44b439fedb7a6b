"""What a campaign needs to know about a game: its ships one by one, and what becomes of them."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Generic, NamedTuple, TypeVar

from starduel_rules.core.frozen import Frozen
from starduel_rules.core.language import tr
from starduel_rules.core.pieces import Design, Position
from starduel_rules.core.refusal import Refusal

ShipT = TypeVar("ShipT", bound=Frozen)


class Fate(NamedTuple):
    """What became of one ship."""

    holder: int | None
    """The side that has it now. None if it is gone."""
    damage: int
    escaped: bool


class Logistics(ABC, Generic[ShipT]):
    ship_type: type[ShipT]
    most_designs: int
    """How many a player brings to sign-up."""
    usual_budget: int | None
    has_flagship = False
    """Whether the first ship that is sent leads the others."""
    pieces_in_a_faction = 3
    usual_in_war: tuple[str, ...] = ()
    """The optional rules that a war has, unless its game master says otherwise."""
    missions_by_worth: Mapping[int, str] = MappingProxyType({})
    """In a war, what is played for a world of each worth."""

    def usual_cap(self, budget: int, seats: int, options: Frozen) -> int | None:
        """The most of a budget that one design may take, if its game master does not say."""
        return None

    def as_prize(self, ship: ShipT) -> ShipT:
        """Without anything that its owner typed, which erasing them could not reach again."""
        return ship

    @abstractmethod
    def most_sent(self, seats: int) -> int:
        """How many ships go to a battle of so many seats a side."""

    @abstractmethod
    def ships(self, design: Design) -> Sequence[ShipT]: ...

    @abstractmethod
    def designs(self, name: str, ships: Sequence[ShipT]) -> Sequence[Design]:
        """The ships put together again, a design for each seat."""

    @abstractmethod
    def label(self, ship: ShipT) -> str: ...

    @abstractmethod
    def price(self, ship: ShipT, options: Frozen) -> int: ...

    @abstractmethod
    def toughness(self, ship: ShipT) -> int:
        """The damage that would destroy it."""

    @abstractmethod
    def fates(self, state: Position) -> Sequence[Fate]:
        """One for each ship, in the order in which they entered the battle."""


def check_damage(damage: Sequence[int], toughness: Sequence[int]) -> None:
    """No damage at all fits any ships."""
    fits = len(damage) == len(toughness) and all(
        0 <= lost < most for lost, most in zip(damage, toughness, strict=True)
    )
    if damage and not fits:
        raise Refusal(tr("The damage brought to the battle does not fit its ships."))
