"""Where a map's ships stand and its arrows run, for the picture and its words alike."""

from collections import defaultdict
from collections.abc import Collection
from typing import NamedTuple

from starduel_rules.core.ids import FactionId, PieceId, WorldId
from starduel_rules.war.state import Chapter, Moves, War


class Voyage(NamedTuple):
    """Of pieces that travel together."""

    faction: FactionId
    start: WorldId
    end: WorldId
    pieces: list[PieceId]
    is_stopped: bool


def voyages(war: War, moves: Moves, stopped: Collection[PieceId] = ()) -> list[Voyage]:
    """`war` is as it was before the moves."""
    groups: dict[tuple[FactionId, WorldId, WorldId], list[PieceId]] = defaultdict(list)
    for number, end in sorted(moves.items()):
        piece = war.pieces[number]
        if end != piece.at:
            groups[piece.faction, piece.at, end].append(number)
    return [Voyage(*route, group, group[0] in stopped) for route, group in groups.items()]


def voyages_in(chapter: Chapter | None) -> list[Voyage]:
    return voyages(chapter.before, chapter.moves, chapter.front.stopped) if chapter else []


def places(war: War, chapter: Chapter | None) -> Moves:
    """Of every piece. While a round is being fought, each stands where it arrived."""
    arrivals = chapter.front.arrivals if chapter and chapter.after is None else {}
    return {number: arrivals.get(number, war.pieces[number].at) for number in war.piece_ids}
