"""The part of a game that tells what happened."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic

from starduel_rules.core.pieces import EventT, StateT


class Narrator(ABC, Generic[StateT, EventT]):
    """Puts a game's events into words."""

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
