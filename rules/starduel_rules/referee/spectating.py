"""What anybody in the server may see of a battle."""

from starduel_rules.referee import lookup
from starduel_rules.referee.desk import Asker, Subject
from starduel_rules.store import battles, steps
from starduel_rules.store.battle import Battle, LogEntry, Status

CHOICES = 25


class Spectating(Subject):
    async def log(
        self, asker: Asker, number: int | None, latest: int | None = None
    ) -> tuple[Battle, list[LogEntry]]:
        """The battle with all its steps, or only the latest few."""
        async with self._desk.reading() as tx:
            battle, _ = await lookup.watched(tx, asker, number)
            first = 0 if latest is None else battle.step + 1 - latest
            return battle, await steps.log(tx, battle, first, battle.step)

    async def listing(self, asker: Asker, status: Status, limit: int, skip: int) -> list[Battle]:
        async with self._desk.reading() as tx:
            return await battles.of_server(tx, asker.server, status, limit, skip)

    async def likely(self, asker: Asker, *, own_only: bool) -> list[Battle]:
        """The battles that a player may be about to name, likeliest first."""
        server = asker.server_or_none
        async with self._desk.reading() as tx:
            found = await battles.of_captain(tx, server, asker.user, "live", CHOICES)
            if not own_only:
                found += await battles.of_captain(tx, server, asker.user, "ended", 5)
            if server and not own_only:
                found += await battles.of_server(tx, server, "live", 10)
                found += await battles.of_server(tx, server, "ended", 5)
        return list({battle.id: battle for battle in found}.values())
