"""The table, which is always worked out afresh from the results."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from math import inf
from typing import NamedTuple

from starduel_rules.core.ids import EntrantId
from starduel_rules.core.language import translatable

TIE_BREAKS = translatable(
    "Ties go by points between those tied, then opponents' points, then wins."
)


class FixtureResult(NamedTuple):
    round: int
    first: EntrantId
    second: EntrantId | None
    points: tuple[int, int]


class DoubleForfeit(FixtureResult):
    """Neither side turned up, in a format where that puts both out."""


@dataclass(frozen=True)
class Standing:
    place: int
    """Shared by entrants whom no tie-break separates."""
    entrant: EntrantId
    points: int
    won: int
    drawn: int
    lost: int
    opponents_points: int
    by_round: dict[int, int]
    has_left: bool = False
    last_round: int | None = None
    """In a knockout, the round that they reached and did not get past."""

    @property
    def is_out(self) -> bool:
        return self.has_left or self.last_round is not None


class _Game(NamedTuple):
    """A result as one of its entrants saw it."""

    round: int
    rival: EntrantId | None
    own: int
    theirs: int

    @property
    def was_contested(self) -> bool:
        """Not so a bye, or a battle that ended with no points for anybody."""
        return self.rival is not None and self.own + self.theirs > 0


class _Claim(NamedTuple):
    """To a place in the table. Claims are compared field by field, in this order."""

    is_in: bool
    points: int
    points_among_tied: int
    opponents_points: int
    won: int


def standings(
    entrants: Sequence[EntrantId],
    results: Iterable[FixtureResult],
    out: Collection[EntrantId] = (),
    knocked_out: Mapping[EntrantId, int] | None = None,
) -> list[Standing]:
    """Best first, and then those who are out. Those who share a place keep the given order.

    Once anybody is knocked out, places go by the round reached, and by nothing else. Nobody
    who is knocked out comes first, even if all the others are too.
    """
    games = _games_by_entrant(entrants, results)
    points: dict[EntrantId | None, int] = {
        entrant: sum(game.own for game in games[entrant]) for entrant in entrants
    }
    fell = knocked_out or {}
    claims = {n: _claim(n not in out, points[n], games[n], points) for n in entrants}
    ranks: Mapping[EntrantId, tuple[float, ...]] = claims
    if fell:
        ranks = {n: (fell.get(n, 0 if n in out else inf),) for n in entrants}
    table = []
    for entrant in sorted(entrants, key=lambda each: (ranks[each], claims[each]), reverse=True):
        claim = claims[entrant]
        contested = [game for game in games[entrant] if game.was_contested]
        ahead = sum(other > ranks[entrant] for other in ranks.values())
        table.append(
            Standing(
                place=1 + max(ahead, entrant in fell),
                entrant=entrant,
                points=claim.points,
                won=claim.won,
                drawn=sum(game.own == game.theirs for game in contested),
                lost=sum(game.own < game.theirs for game in contested),
                opponents_points=claim.opponents_points,
                by_round={game.round: game.own for game in games[entrant]},
                has_left=entrant in out,
                last_round=fell.get(entrant),
            )
        )
    return table


def _games_by_entrant(
    entrants: Sequence[EntrantId], results: Iterable[FixtureResult]
) -> dict[EntrantId, list[_Game]]:
    games: dict[EntrantId, list[_Game]] = {entrant: [] for entrant in entrants}
    for number, first, second, (own, theirs) in results:
        games[first].append(_Game(number, second, own, theirs))
        if second is not None:
            games[second].append(_Game(number, first, theirs, own))
    return games


def _claim(
    is_in: bool,
    own: int,
    games: Sequence[_Game],
    points: Mapping[EntrantId | None, int],
) -> _Claim:
    contested = [game for game in games if game.was_contested]
    # As in chess, a bye that scores counts as a game against somebody with the same total.
    byes = sum(game.rival is None and game.own > 0 for game in games)
    return _Claim(
        is_in=is_in,
        points=own,
        points_among_tied=sum(game.own for game in contested if points[game.rival] == own),
        opponents_points=sum(points[game.rival] for game in contested) + byes * own,
        won=sum(game.own > game.theirs for game in contested),
    )


Result = FixtureResult
"""A released name."""
