"""A captain's record."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TypeVar

from starduel_rules.core.ids import MemberId, ServerId
from starduel_rules.core.names import told_apart
from starduel_rules.core.pieces import Level
from starduel_rules.referee.desk import Asker, Subject
from starduel_rules.store import careers, ladder
from starduel_rules.store.careers import Bout, Tally
from starduel_rules.store.database import Transaction

Key = TypeVar("Key")
Record = Counter[str]
"""Counts won, drawn, lost, unscored and points."""

BOUTS_IN_FORM = 20


@dataclass(frozen=True)
class Career:
    games: dict[str, Record] = field(default_factory=dict)
    ratings: dict[str, int] = field(default_factory=dict)
    rivals: dict[MemberId, Record] = field(default_factory=dict)
    rivals_names: dict[MemberId, str] = field(default_factory=dict)
    form: list[Bout] = field(default_factory=list)
    """The last few battles in the game that they played last, oldest first."""


class Careers(Subject):
    async def of(self, asker: Asker, captain: MemberId) -> Career:
        """What anybody in the server may see."""
        server = asker.server
        async with self._desk.reading() as tx:
            games = await record(tx, server, captain)
            rungs = {game: await ladder.of_player(tx, server, game, captain) for game in games}
            met = await careers.rivals(tx, server, captain)
            latest = await careers.latest(tx, server, captain, 3 * BOUTS_IN_FORM)
        scored = [bout for bout in latest if bout.outcome.is_scored]
        return Career(
            games,
            {game: own[ladder.OWN].rating for game, own in rungs.items() if ladder.OWN in own},
            _added_up((rival, tally) for rival, _, tally in met),
            told_apart({rival: (rival, name) for rival, name, _ in met}),
            [bout for bout in scored if bout.game == scored[0].game][:BOUTS_IN_FORM][::-1],
        )

    async def practice(self, asker: Asker) -> dict[tuple[str, Level], Record]:
        """By game and level. Only its owner sees it."""
        async with self._desk.reading() as tx:
            return _added_up(await careers.practice(tx, asker.user))


async def record(tx: Transaction, server: ServerId, captain: MemberId) -> dict[str, Record]:
    """By game."""
    return _added_up(await careers.results(tx, server, captain))


def _added_up(tallies: Iterable[tuple[Key, Tally]]) -> dict[Key, Record]:
    records: dict[Key, Record] = defaultdict(Counter)
    for key, (outcome, battles) in tallies:
        records[key][outcome.result_for(0) if outcome.is_scored else "unscored"] += battles
        records[key]["points"] += outcome.points[0] * battles
    return records
