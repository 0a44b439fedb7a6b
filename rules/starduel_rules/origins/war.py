"""A battle that the moves in a war brought about."""

from dataclasses import dataclass

from starduel_rules.core.frozen import Frozen
from starduel_rules.core.ids import FactionId, WorldId
from starduel_rules.origins.origin import FromCampaign, Unrated


class Stakes(Frozen):
    """What hangs on the battle, as things stood when it began."""

    seal: str
    """The war's, from which its worlds have their names."""
    world: WorldId
    factions: tuple[FactionId, FactionId]
    """By side."""
    is_defended: bool
    """Whether side A holds the world."""
    worth: int
    """The world's, in that round."""
    earlier_battles: int
    """At that world."""


@dataclass(frozen=True)
class FromWar(FromCampaign):
    stakes: Stakes

    # The round's dispatch tells them all at once.
    posts_its_result = False

    @property
    def unrated(self) -> Unrated:
        return "war"
