"""A server's settings."""

from starduel_rules.referee.desk import Subject
from starduel_rules.store import servers
from starduel_rules.store.servers import ServerSettings


class Servers(Subject):
    async def settings(self, server: int) -> ServerSettings:
        async with self._desk.reading() as tx:
            return await servers.settings(tx, server)

    async def change(self, server: int, **changes: object) -> ServerSettings:
        async with self._desk.sitting() as sitting:
            old = await servers.settings(sitting.tx, server)
            new = ServerSettings.checked(**old.model_dump() | changes)
            await servers.save(sitting.tx, server, new)
            return new
