"""What the courier asks of the features whose posts it carries."""

from collections.abc import Mapping
from typing import NamedTuple, Protocol

from starduel_rules.referee.public import Battle, Post


class Delivered(NamedTuple):
    battle: Battle | None = None
    place: Mapping[str, object] | None = None
    """The parts of the battle's place that the delivery changed."""


class Deliveries(Protocol):
    async def deliver(self, post: Post) -> Delivered: ...

    async def refresh(self, battle: Battle) -> None:
        """Brings the battle's live card up to date."""
