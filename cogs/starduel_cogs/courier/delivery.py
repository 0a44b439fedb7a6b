"""What the courier asks of the features whose posts it carries."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Protocol, TypedDict, TypeVar

from starduel_rules.core.ids import ChannelId, MessageId
from starduel_rules.referee.public import Battle, Post, PostedCard, Restored

Made = TypeVar("Made")


class PlaceChanges(TypedDict, total=False):
    """The parts of a battle's `Place` that a delivery can change. Any left out stays as it is."""

    banner: MessageId
    banner_pinged: bool
    log: ChannelId | None
    card: PostedCard | None
    owed: None
    told: dict[int, int]
    restored: Restored


@dataclass(frozen=True)
class Delivered:
    battle: Battle | None = None
    place: PlaceChanges = field(default_factory=lambda: PlaceChanges())


class Study(Protocol):
    async def __call__(self, make: Callable[[], Awaitable[Made]], /) -> Made:
        """Does the slow part of a post in the fair queue. Other posts pass it meanwhile."""


class Deliveries(Protocol):
    async def deliver(self, post: Post, study: Study) -> Delivered: ...

    async def refresh(self, battle: Battle) -> None:
        """Brings the battle's live card up to date."""
