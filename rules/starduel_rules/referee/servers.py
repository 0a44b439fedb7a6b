"""A server's settings."""

from starduel_rules.core.ids import ServerId
from starduel_rules.core.refusal import Refusal
from starduel_rules.referee.desk import Asker, Subject
from starduel_rules.store import servers
from starduel_rules.store.servers import ServerSettings


class Servers(Subject):
    async def settings(self, server: ServerId) -> ServerSettings:
        async with self._desk.reading() as tx:
            return await servers.settings(tx, server)

    async def change(self, server: ServerId, **changes: object) -> ServerSettings:
        async with self._desk.sitting() as sitting:
            old = await servers.settings(sitting.tx, server)
            new = ServerSettings.checked(**old.model_dump() | changes)
            await servers.save(sitting.tx, server, new)
            return new


def check_manages(asker: Asker) -> None:
    # A server's admins can open the command to anyone, so Discord's own check is not enough.
    if not asker.manages:
        raise Refusal("Changing the settings needs the Manage Server permission. Ask an admin.")
