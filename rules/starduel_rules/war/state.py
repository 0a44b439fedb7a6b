"""A war between rounds, and the story of one round. None of it holds a name or a secret."""

from collections.abc import Iterable, Sequence
from typing import Literal

from pydantic import Field

from starduel_rules.core.frozen import Frozen, unless
from starduel_rules.core.ids import FactionId, PieceId, WorldId
from starduel_rules.core.pieces import Outcome
from starduel_rules.war.galaxy import Galaxy, galaxy_of

RULES_VERSION = 2
"""Of the war's own rules. A war keeps the one that it began under.

Version 1 has no pacts and no withdrawing. Under it, a piece that fell back, or was stopped in a
lane, could crowd a world.
"""

DOUBLED_ROUNDS = 2

Moves = dict[PieceId, WorldId]
"""By piece, the world at which it is to end its move."""


class Stance(Frozen):
    """An aim, from which a faction's moves follow."""

    kind: Literal["defend", "expand", "attack"]
    target: FactionId | None = None
    """Of an attack."""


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


class Pact(Frozen):
    factions: tuple[FactionId, FactionId]
    """The one that offered it, and the one that accepted."""
    first_round: int
    last_round: int
    traitors: tuple[FactionId, ...] = unless(())
    """One of them, or both. It was then broken in `last_round`, before the moves."""

    def partner_of(self, faction: FactionId) -> FactionId:
        return self.factions[1 - self.factions.index(faction)]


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
    most_allied_in_battle: int = unless(0)
    """How many pieces of two allies can fight together. It is 0 in a war without pacts."""
    pacts: tuple[Pact, ...] = unless(())
    """All that have been signed, oldest first."""

    @property
    def has_pacts(self) -> bool:
        return self.most_allied_in_battle > 0

    @property
    def pacts_in_force(self) -> list[Pact]:
        return [each for each in self.pacts if each.last_round >= self.round and not each.traitors]

    @property
    def pacts_just_broken(self) -> list[Pact]:
        """In this round."""
        return [each for each in self.pacts if each.traitors and each.last_round == self.round]

    @property
    def sole_leader(self) -> FactionId | None:
        leaders = [each for each in self.factions if self.scores[each] == max(self.scores)]
        return leaders[0] if len(leaders) == 1 else None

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

    def pact_of(self, faction: FactionId) -> Pact | None:
        return next((each for each in self.pacts_in_force if faction in each.factions), None)

    def ally_of(self, faction: FactionId) -> FactionId | None:
        return pact.partner_of(faction) if (pact := self.pact_of(faction)) else None

    def are_enemies(self, one: FactionId, other: FactionId) -> bool:
        """Whether they fight where they meet. Nothing else may decide that."""
        return other not in (one, self.ally_of(one))

    def enemies_of(self, faction: FactionId) -> list[PieceId]:
        """Among the pieces that take orders this round."""
        hostile = {other for other in self.factions if self.are_enemies(faction, other)}
        return [number for number in self.active() if self.pieces[number].faction in hostile]

    def strength_of(self, pieces: Iterable[PieceId]) -> float:
        return sum(self.pieces[number].strength for number in pieces)

    def factions_in(self, pieces: Iterable[PieceId]) -> list[FactionId]:
        return list(dict.fromkeys(self.pieces[number].faction for number in pieces))


class Clash(Frozen):
    world: WorldId
    factions: tuple[FactionId, FactionId]
    """By side. Of two allies it has the stronger, which gets whatever they win.

    The world's holder, or else its ally, is on side A if it is there.
    """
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
    shared: dict[WorldId, FactionId] = unless({})
    """The worlds that two allies have to themselves, and the stronger of them at each."""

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


class Poll(Frozen):
    """How the onlookers voted, for the faction that they steer."""

    faction: FactionId
    stances: tuple[tuple[Stance, int], ...]
    """Each with its votes. The first is the one that was played."""
    pact: tuple[int, int] | None = None
    """The votes for the best liked offer, and all the others. Whose it was may still be secret."""


class Chapter(Frozen):
    """One round, from the moment when its moves are all in."""

    before: War
    """With the pacts that were signed and broken in this round."""
    moves: Moves
    front: Front
    results: dict[WorldId, ClashResult] = Field(default_factory=dict)
    """By world, so far."""
    after: War | None = None
    poll: Poll | None = unless(None)

    def taken_by(self, faction: FactionId) -> list[WorldId]:
        """The worlds that became that faction's in this round, once it is over."""
        held = self.after.worlds_of(faction) if self.after else []
        return [world for world in held if self.before.holders[world] != faction]


Fate, Result = PieceFate, ClashResult
"""Released names."""
