"""How a game looks in Discord. Everything else about a battle's cards is the same for all games."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from starduel_cogs.cards.card import Attachment, Card
from starduel_cogs.controls.control import Item
from starduel_rules.store.battle import Battle, LogEntry, Terms


class Face(ABC):
    draws_each_turn = False
    """Whether `turn_picture` gives one. Such a card is made off the event loop."""

    typed_fields: ClassVar[Mapping[str, str]] = {"name": "Name"}
    """The fields of a design that its builder's form asks for, with their labels."""

    @abstractmethod
    def summary(self, design: Any) -> str:
        """A few words, for a menu."""

    @abstractmethod
    def sheet(self, design: Any) -> str: ...

    @abstractmethod
    def design_card(self, design: Any, lead: str = "") -> Card: ...

    @abstractmethod
    def builder_card(self, design: Any) -> Card: ...

    @abstractmethod
    def terms_in_words(self, terms: Terms) -> list[str]: ...

    @abstractmethod
    def condition(self, view: Any, seat: int, *, ongoing: bool) -> str:
        """The state of what one seat commands."""

    @abstractmethod
    def after_each_turn(self, log: Sequence[LogEntry]) -> list[Any]:
        """A view for each turn fought, from turn 1."""

    @abstractmethod
    def order_buttons(self, battle: Battle) -> list[Item]: ...

    @abstractmethod
    def standing_panel(self, battle: Battle, in_force: Any) -> Card: ...

    @abstractmethod
    def lesson(self, battle: Battle) -> str:
        """What a first practice says about this turn, if anything."""

    @abstractmethod
    def closing_picture(self, battle: Battle, log: Sequence[LogEntry]) -> Attachment: ...

    def turn_picture(self, battle: Battle, entry: LogEntry) -> Attachment | None:
        return None

    def accepted_card(self, battle: Battle, lead: str) -> Card:
        """For the captain whose acceptance began the battle. It is made off the event loop."""
        return Card(lead)

    def challenge_buttons(self, challenge: Battle) -> list[Item]:
        return []

    def closing_buttons(self, battle: Battle) -> list[Item]:
        return []
