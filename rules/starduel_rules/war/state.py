"""A war between rounds, and the story of one round. None of it holds a name or a secret."""

from collections.abc import Sequence

from pydantic import Field

from starduel_rules.core.frozen import Frozen, unless
from starduel_rules.core.ids import FactionId, PieceId, WorldId
from starduel_rules.core.pieces import Outcome
from starduel_rules.war.galaxy import Galaxy, galaxy_of

RULES_VERSION = 2
"""Of the war's own rules. A war keeps the one that it began under.

Under version 1, a piece that fell back, or was stopped in a lane, could crowd a world.
"""

DOUBLED_ROUNDS = 2

Moves = dict[PieceId, WorldId]
"""By piece, the world at which it is to end its move."""


class Piece(Frozen):
    """What moves on the map: a ship in the Duel, or a whole fleet in Fleet Captain."""

    faction: FactionId
    at: WorldId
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
    holders: tuple[FactionId | None, ...]
    """By world."""
    scores: tuple[int, ...]
    """By faction."""
    pieces: tuple[Piece, ...]
    most_in_battle: int
    """How many of a faction's pieces can fight together."""
    rules_version: int = unless(1)

    @property
    def factions(self) -> Sequence[FactionId]:
        return self.galaxy.factions

    @property
    def piece_ids(self) -> list[PieceId]:
        return [PieceId(number) for number in range(len(self.pieces))]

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

    def active(self, faction: FactionId | None = None) -> list[PieceId]:
        """The pieces that take orders this round."""
        pieces = self.piece_ids if faction is None else self.pieces_of(faction)
        return [number for number in pieces if not self.pieces[number].rebuilding]

    def pieces_of(self, faction: FactionId) -> list[PieceId]:
        return [number for number in self.piece_ids if self.pieces[number].faction == faction]

    def worlds_of(self, faction: FactionId) -> list[WorldId]:
        return [world for world in self.galaxy.worlds if self.holders[world] == faction]

    def are_enemies(self, one: FactionId, other: FactionId) -> bool:
        """Whether they fight where they meet. Nothing else may decide that."""
        return one != other

    def enemies_of(self, faction: FactionId) -> list[PieceId]:
        """Among the pieces that take orders this round."""
        return [n for n in self.active() if self.are_enemies(self.pieces[n].faction, faction)]


class Clash(Frozen):
    world: WorldId
    factions: tuple[FactionId, FactionId]
    """By side. The world's holder is side A, if it is there."""
    pieces: tuple[tuple[PieceId, ...], tuple[PieceId, ...]]

    @property
    def seats(self) -> list[PieceId]:
        """The pieces, in the order of their seats in the battle."""
        return [*self.pieces[0], *self.pieces[1]]


class Front(Frozen):
    """Where the moves have left everything, before any battle."""

    arrivals: Moves
    stopped: tuple[PieceId, ...]
    """Those that met a stronger enemy in the lane, and so stayed where they were."""
    turned_back: tuple[PieceId, ...]
    clashes: tuple[Clash, ...]

    def clash_at(self, world: WorldId) -> Clash:
        return next(clash for clash in self.clashes if clash.world == world)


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
    results: dict[WorldId, ClashResult] = Field(default_factory=dict)
    """By world, so far."""
    after: War | None = None

    def taken_by(self, faction: FactionId) -> list[WorldId]:
        """The worlds that became that faction's in this round, once it is over."""
        held = self.after.worlds_of(faction) if self.after else []
        return [world for world in held if self.before.holders[world] != faction]


Fate, Result = PieceFate, ClashResult
"""Released names."""
