"""A war between rounds, and the story of one round. None of it holds a name or a secret."""

from pydantic import Field

from starduel_rules.core.frozen import Frozen
from starduel_rules.core.pieces import Outcome
from starduel_rules.war.galaxy import Galaxy, galaxy_of

DOUBLED_ROUNDS = 2

Moves = dict[int, int]
"""By piece, the world at which it is to end its move."""


class Piece(Frozen):
    """What moves on the map: a ship in the Duel, or a whole fleet in Fleet Captain."""

    faction: int
    at: int
    rating: int
    hulls: tuple[int, ...]
    damage: tuple[int, ...]
    """These two have an entry for each of its ships."""
    rounds_out: int = 0
    """After it is destroyed, the rounds that it has yet to sit out at home."""
    battles: int = 0
    victories: int = 0
    times_lost: int = 0

    @property
    def rebuilding(self) -> bool:
        return self.rounds_out > 0

    @property
    def health(self) -> float:
        return 1 - sum(self.damage) / sum(self.hulls)

    @property
    def strength(self) -> float:
        return self.rating * self.health


class War(Frozen):
    round: int
    """The one to be ordered. It is past `last_round` once the war is over."""
    last_round: int
    holders: tuple[int | None, ...]
    """By world."""
    scores: tuple[int, ...]
    """By faction."""
    pieces: tuple[Piece, ...]
    most_in_battle: int
    """How many of a faction's pieces can fight together."""

    @property
    def factions(self) -> range:
        return range(len(self.scores))

    @property
    def galaxy(self) -> Galaxy:
        return galaxy_of(len(self.scores))

    @property
    def is_over(self) -> bool:
        return self.round > self.last_round

    @property
    def multiplier(self) -> int:
        """Of the worlds' worth, this round."""
        return 2 if self.round > self.last_round - DOUBLED_ROUNDS else 1

    def active(self, faction: int | None = None) -> list[int]:
        """The pieces that take orders this round."""
        return [
            number
            for number, piece in enumerate(self.pieces)
            if not piece.rebuilding and faction in {None, piece.faction}
        ]


class Clash(Frozen):
    world: int
    factions: tuple[int, int]
    """By side. The world's holder is side A, if it is there."""
    pieces: tuple[tuple[int, ...], tuple[int, ...]]

    @property
    def seats(self) -> list[int]:
        """The pieces, in the order of their seats in the battle."""
        return [*self.pieces[0], *self.pieces[1]]


class Front(Frozen):
    """Where the moves have left everything, before any battle."""

    arrivals: Moves
    stopped: tuple[int, ...]
    """Those that met a stronger enemy in the lane, and so stayed where they were."""
    turned_back: tuple[int, ...]
    clashes: tuple[Clash, ...]


class PieceFate(Frozen):
    damage: tuple[int, ...]
    destroyed: bool = False
    fled: bool = False


class ClashResult(Frozen):
    outcome: Outcome
    fates: tuple[PieceFate, ...]
    """By seat."""
    orders: tuple[dict[int, dict[str, object]], ...] | None = None
    """Each step's, if computers fought it. Any other battle keeps its own record."""


class Chapter(Frozen):
    """One round, from the moment when its moves are all in."""

    before: War
    moves: Moves
    front: Front
    results: dict[int, ClashResult] = Field(default_factory=dict)
    """By world, so far."""
    after: War | None = None


Fate, Result = PieceFate, ClashResult
"""Released names."""
