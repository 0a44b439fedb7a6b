"""The real referee on a real SQLite file, with no Discord, for trials that need many battles."""

from contextlib import asynccontextmanager
from datetime import UTC, datetime
from types import SimpleNamespace

from starduel_rules.referee import Referee
from starduel_rules.referee.desk import Asker, Desk
from starduel_rules.store.database import Database


class Club:
    def __init__(self, database):
        self.now = 1_800_000_000
        nobody = SimpleNamespace(posted=lambda lane: None, changed=lambda battle: None)
        desk = Desk(database, lambda: datetime.fromtimestamp(self.now, UTC), nobody)
        self.referee = Referee(desk)
        self.server = 1

    def member(self, number):
        return Asker(number, f"captain{number}", 1, self.server)

    async def wait(self, seconds=0):
        """Rings each timer as its time comes."""
        until = self.now + seconds
        while (due := await self.referee.timers.soonest()) and due <= until:
            self.now = max(self.now, due)
            await self.referee.timers.ring_one()
        self.now = until


@asynccontextmanager
async def club_at(path):
    database = Database(path)
    await database.open()
    try:
        yield Club(database)
    finally:
        await database.close()
