"""How a game looks in Discord. Everything else about a battle's cards is the same for all games."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import ClassVar

from starduel_cogs.kit.card import Attachment, Card
from starduel_cogs.kit.control import Box, Item
from starduel_rules.core.frozen import Frozen
from starduel_rules.core.language import tr, translatable
from starduel_rules.core.pieces import Design, Position, Side
from starduel_rules.core.sheets import Reading
from starduel_rules.referee.public import Battle, LogEntry, Terms

NO_TACTICS = translatable(
    "The tactical computer handles duels of one ship a side. Try /battle log."
)


Past = Sequence[tuple[int, Sequence[LogEntry]]]
"""The viewer's own recent battles: their seat in each, and its log."""


class Face(ABC):
    draws_each_turn = False
    """Whether `turn_picture` gives one. Such a card is made off the event loop."""

    forecasts_on_accepting = False
    """Whether `forecast_card` is added to the answer to Accept."""

    manual: ClassVar[Mapping[str, Sequence[str]]]
    """Its pages of `/rules`: the paragraphs of each topic. All are `translatable`."""

    practice_label: ClassVar[str]
    challenge_label: ClassVar[str]
    hangar_label: ClassVar[str]
    """These three are `translatable`."""
    practice_mission: ClassVar[str | None] = None
    """For that button. A mission gives a newcomer something to steer for."""

    @abstractmethod
    def read_file(self, data: bytes, *, shared: bool = False) -> Reading[Design]:
        """An uploaded file of designs. It is read off the event loop.

        A `shared` one may have rows for other games too, which are passed over.
        """

    @abstractmethod
    def summary(self, design: Design) -> str:
        """A few words, for a menu."""

    @abstractmethod
    def sheet(self, design: Design) -> str: ...

    @abstractmethod
    def design_card(self, design: Design, lead: str = "") -> Card:
        """It may draw a picture, so it is made off the event loop."""

    @abstractmethod
    def builder_card(self, design: Design, stamp: str) -> Card: ...

    @abstractmethod
    def terms_in_words(self, terms: Terms) -> list[str]: ...

    @abstractmethod
    def condition(self, view: Position, seat: int, *, ongoing: bool) -> str:
        """The state of what one seat commands."""

    @abstractmethod
    def after_each_turn(self, log: Sequence[LogEntry]) -> list[Position]:
        """A view for each turn fought, from turn 1."""

    @abstractmethod
    def order_buttons(self, battle: Battle) -> list[list[Item]]:
        """In rows."""

    @abstractmethod
    def standing_panel(self, battle: Battle, in_force: Frozen | None) -> Card: ...

    @abstractmethod
    def lesson(self, battle: Battle) -> str:
        """What a first practice says about this turn, if anything."""

    @abstractmethod
    def closing_picture(self, battle: Battle, log: Sequence[LogEntry]) -> Attachment: ...

    @abstractmethod
    def account(
        self, battle: Battle, entry: LogEntry, names: Sequence[str], room: int
    ) -> list[str]:
        """What happened in one step, for its card. It keeps to `room` words if it can."""

    @abstractmethod
    def full_account(self, battle: Battle, entry: LogEntry, names: Sequence[str]) -> list[str]:
        """The same at length, for whoever asks."""

    @abstractmethod
    def what_to_do(self, battle: Battle) -> str:
        """The end of a turn's card: what to press, and what is played otherwise."""

    @abstractmethod
    def most_words(self, battle: Battle) -> int:
        """On an ordinary turn's card."""

    def primer(self, battle: Battle) -> str:
        """What the first card says of a rule or mission that captains may not know."""
        return ""

    def rule_to_try(self, battle: Battle) -> str:
        """An optional rule that the last card offers for a rematch, if any."""
        return ""

    def opening_picture(self, battle: Battle) -> Attachment | None:
        """It is made off the event loop."""
        return None

    def turn_picture(self, battle: Battle, entry: LogEntry) -> Attachment | None:
        return None

    def form_fields(self, design: Design) -> dict[str, Box]:
        """What its builder's form asks for."""
        return {"name": Box(tr("Name"), design.name)}

    def from_form(self, design: Design, typed: Mapping[str, str]) -> Mapping[str, object]:
        """The changes to the design that the filled form means."""
        return typed

    @abstractmethod
    def forecast_card(self, battle: Battle, lead: str, side: Side) -> Card:
        """For that side's captain, before the first turn. It is made off the event loop."""

    @abstractmethod
    def review_card(self, battle: Battle, log: Sequence[LogEntry], past: Past) -> Card:
        """What decided a finished battle. It is made off the event loop."""

    def closing_buttons(self, battle: Battle) -> list[Item]:
        return []
