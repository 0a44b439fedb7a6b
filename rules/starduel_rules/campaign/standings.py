"""The table, which is always worked out afresh from the results."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

TIE_BREAKS = "Ties go by points between those tied, then opponents' points, then wins."


class Result(NamedTuple):
    round: int
    first: int
    second: int | None
    points: tuple[int, int]


@dataclass(frozen=True)
class Standing:
    place: int
    """Shared by entrants whom no tie-break separates."""
    entrant: int
    points: int
    won: int
    drawn: int
    lost: int
    opponents_points: int
    by_round: dict[int, int]


def standings(entrants: Sequence[int], results: Iterable[Result]) -> list[Standing]:
    games: dict[int, list[tuple[int, int | None, int, int]]] = {each: [] for each in entrants}
    for number, first, second, (own, theirs) in results:
        games[first].append((number, second, own, theirs))
        if second is not None:
            games[second].append((number, first, theirs, own))
    total = {each: sum(own for _, _, own, _ in played) for each, played in games.items()}
    rows = []
    for entrant, played in games.items():
        met = [
            (rival, own, theirs)
            for _, rival, own, theirs in played
            if rival is not None and own + theirs
        ]
        won = sum(own > theirs for _, own, theirs in met)
        drawn = sum(own == theirs for _, own, theirs in met)
        among_tied = sum(own for rival, own, _ in met if total[rival] == total[entrant])
        opposition = sum(total[rival] for rival, _, _ in met)
        figures = total[entrant], won, drawn, len(met) - won - drawn, opposition
        by_round = {number: own for number, _, own, _ in played}
        rows.append(((total[entrant], among_tied, opposition, won), entrant, figures, by_round))
    rows.sort(key=lambda row: row[0], reverse=True)
    keys = [row[0] for row in rows]
    return [Standing(keys.index(key) + 1, entrant, *f, rounds) for key, entrant, f, rounds in rows]
