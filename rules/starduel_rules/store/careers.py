"""A captain's finished battles, added up."""

from typing import NamedTuple

from starduel_rules.core.ids import MemberId, ServerId
from starduel_rules.core.pieces import Level, Outcome
from starduel_rules.store.battle import Rated
from starduel_rules.store.database import Transaction

_OWN = "json_extract(outcome, '$.points[' || s.side || ']')"
_THEIRS = "json_extract(outcome, '$.points[' || (1 - s.side) || ']')"
_GAME, _LEVEL = "json_extract(terms, '$.game')", "json_extract(terms, '$.practice')"
_RIVAL = "json_extract(terms, '$.options.rival')"
_FINISHED = "seats s CROSS JOIN battles b ON b.id = s.battle"
# The seats that are `Seat.is_captains_own`.
_THEIR_OWN = (
    "s.captain = ?1 AND s.status = 'ended'"
    " AND (s.substitute IS NULL OR s.substitute = 'before' AND NOT s.silent)"
)
_IN_EARNEST = f"{_THEIR_OWN} AND s.server = ?2 AND {_LEVEL} IS NULL"


class Tally(NamedTuple):
    """So many battles ended alike. In each outcome here, the captain is side A."""

    outcome: Outcome
    battles: int


class Bout(NamedTuple):
    game: str
    outcome: Outcome
    change: int | None
    """To the captain's rating, if it counted."""


async def results(tx: Transaction, server: ServerId, user: MemberId) -> list[tuple[str, Tally]]:
    """By game."""
    rows = await tx.run(
        f"SELECT {_GAME}, {_OWN}, {_THEIRS}, count(DISTINCT battle) FROM {_FINISHED}"
        f" WHERE {_IN_EARNEST} GROUP BY 1, 2, 3",
        *(user, server),
    )
    return [(game, _tally(*rest)) for game, *rest in rows]


async def practice(tx: Transaction, user: MemberId) -> list[tuple[tuple[str, Level], Tally]]:
    """By game and level, in every server and in DMs."""
    rows = await tx.run(
        f"SELECT {_GAME}, {_LEVEL}, {_OWN}, {_THEIRS}, count(DISTINCT battle) FROM {_FINISHED}"
        f" WHERE {_THEIR_OWN} AND {_LEVEL} NOT NULL AND {_RIVAL} IS NULL GROUP BY 1, 2, 3, 4",
        user,
    )
    return [((game, level), _tally(*rest)) for game, level, *rest in rows]


async def rivals_beaten(tx: Transaction, user: MemberId) -> list[str]:
    """The keys of the named computer captains, in every server and in DMs. No ruling counts."""
    rows = await tx.run(
        f"SELECT DISTINCT {_RIVAL} FROM {_FINISHED} WHERE {_THEIR_OWN} AND {_RIVAL} NOT NULL"
        f" AND {_OWN} > {_THEIRS} AND json_extract(outcome, '$.kind') != 'ruled'",
        user,
    )
    return [row[0] for row in rows]


async def rivals(
    tx: Transaction, server: ServerId, user: MemberId
) -> list[tuple[MemberId, str, Tally]]:
    """By opponent, with a name under which they fought. The most recent come last."""
    rows = await tx.run(
        f"SELECT r.captain, r.captain_name, {_OWN}, {_THEIRS}, count(DISTINCT b.id), max(b.id)"
        f" FROM {_FINISHED} CROSS JOIN seats r ON r.battle = b.id AND r.side != s.side"
        f" WHERE {_IN_EARNEST} AND +r.captain NOT NULL GROUP BY 1, 3, 4 ORDER BY 6",
        *(user, server),
    )
    return [(rival, name, _tally(*rest)) for rival, name, *rest, _ in rows]


async def latest(tx: Transaction, server: ServerId, user: MemberId, limit: int) -> list[Bout]:
    """Newest first."""
    rows = await tx.run(
        f"SELECT {_GAME}, {_OWN}, {_THEIRS}, rated, min(seat) FROM {_FINISHED}"
        f" WHERE {_IN_EARNEST} GROUP BY b.id ORDER BY ended_at DESC, b.id DESC LIMIT ?3",
        *(user, server, limit),
    )
    return [
        Bout(game, _outcome(own, theirs), rated and Rated.model_validate_json(rated).changes.get(n))
        for game, own, theirs, rated, n in rows
    ]


def _tally(own: int, theirs: int, battles: int) -> Tally:
    return Tally(_outcome(own, theirs), battles)


def _outcome(own: int, theirs: int) -> Outcome:
    return Outcome(kind="", points=(own, theirs))
