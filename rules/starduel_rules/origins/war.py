"""A battle that the moves in a war brought about."""

from dataclasses import dataclass

from starduel_rules.core.frozen import Frozen, unless
from starduel_rules.core.ids import FactionId, WorldId
from starduel_rules.core.pieces import Side
from starduel_rules.origins.origin import FromCampaign, Unrated


class OwnNames(Frozen):
    """Of a war that has any. `store/erasure.py` takes them out again."""

    world: str
    factions: dict[FactionId, str]


class Stakes(Frozen):
    """What hangs on the battle, as things stood when it began."""

    seal: str
    """The war's, from which its worlds have their names."""
    world: WorldId
    factions: tuple[FactionId, FactionId]
    """By side."""
    is_defended: bool
    """Whether one of side A holds the world, or is allied with its holder."""
    worth: int
    """The world's, in that round."""
    earlier_battles: int
    """At that world."""
    allies: tuple[FactionId | None, FactionId | None] = unless((None, None))
    """By side, any faction that fights beside the one in `factions`."""
    held_for: FactionId | None = unless(None)
    """The world's holder, if side A is led by its ally."""
    outmatched: Side | None = unless(None)
    """The side that may withdraw."""
    own_names: OwnNames | None = unless(None)


@dataclass(frozen=True)
class FromWar(FromCampaign):
    stakes: Stakes

    # The round's dispatch tells them all at once.
    posts_its_result = False

    @property
    def unrated(self) -> Unrated:
        return "war"
