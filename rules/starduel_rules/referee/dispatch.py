"""The courier's side of the outbox."""

from collections.abc import Mapping

from starduel_rules.referee.desk import Subject
from starduel_rules.store import battles, outbox, steps
from starduel_rules.store.battle import Battle, LogEntry
from starduel_rules.store.outbox import Post


class Dispatch(Subject):
    async def lanes(self) -> list[str]:
        async with self._desk.reading() as tx:
            return await outbox.lanes(tx)

    async def waiting(self, lane: str) -> list[Post]:
        async with self._desk.reading() as tx:
            return await outbox.in_lane(tx, lane)

    async def battle(
        self, server: int, number: int, first: int = 0, last: int = -1
    ) -> tuple[Battle, list[LogEntry]]:
        async with self._desk.reading() as tx:
            battle = await battles.get(tx, server, number)
            if battle is None:
                raise LookupError(f"The outbox names battle {number}, which is not stored.")
            return battle, await steps.log(tx, battle, first, last) if first <= last else []

    async def done(
        self, post: Post, battle: Battle | None = None, place: Mapping[str, object] | None = None
    ) -> None:
        """Strike a post off, and note where it went."""
        async with self._desk.sitting() as sitting:
            await outbox.remove(sitting.tx, post)
            if battle and place:
                await battles.change_place(sitting.tx, battle, **place)
