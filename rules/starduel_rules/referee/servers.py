"""A server's settings."""

from starduel_rules.core.frozen import Frozen
from starduel_rules.core.ids import ServerId
from starduel_rules.core.language import tr
from starduel_rules.core.refusal import Refusal
from starduel_rules.core.ruleset import Game
from starduel_rules.referee.desk import Asker, Subject
from starduel_rules.referee.members import feed
from starduel_rules.store import servers
from starduel_rules.store.chores import Chore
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
            if new.digest and not new.feed:
                raise Refusal(tr("A digest is posted in the feed, so name a channel too."))
            if new.digest and new.digest != old.digest:
                await feed.plan_digest(sitting, server, new.digest, old.digest)
            if new.posts_puzzle and not new.feed:
                raise Refusal(tr("The puzzle is posted in the feed, so name a channel too."))
            if new.posts_puzzle and not old.posts_puzzle:
                await sitting.set_chore(Chore("puzzle", server, server, sitting.now))
            return new

    async def set_seasons(self, server: ServerId, *, are_on: bool) -> ServerSettings:
        """The champions of seasons that were already over are kept."""
        async with self._desk.sitting() as sitting:
            old = await servers.settings(sitting.tx, server)
            new = old.but(
                seasons_off_since=None if are_on else old.seasons_off_since or sitting.now
            )
            await servers.save(sitting.tx, server, new)
            return new

    async def ban(
        self, server: ServerId, rules: Game, weapons: str | None, defenses: str | None
    ) -> ServerSettings:
        """Each list replaces the bans of its own kind. With neither, nothing is banned."""
        async with self._desk.sitting() as sitting:
            old = await servers.settings(sitting.tx, server)
            banned = [*rules.read_ban(weapons or ""), *rules.read_ban(defenses or "")]
            if weapons and not defenses:
                banned += [part for part in old.banned if part in rules.bannable_defenses]
            if defenses and not weapons:
                banned += [part for part in old.banned if part in rules.bannable]
            new = old.but(banned=tuple(dict.fromkeys(banned)))
            await servers.save(sitting.tx, server, new)
            return new

    async def set_usual_rules(self, server: ServerId, rules: Game, typed: str) -> ServerSettings:
        chosen = tuple(name for name, value in rules.read_options(typed) if value is True)
        async with self._desk.sitting() as sitting:
            old = await servers.settings(sitting.tx, server)
            new = old.but(usual_rules=old.usual_rules | {rules.name: chosen})
            await servers.save(sitting.tx, server, new)
            return new

    async def options(self, server: ServerId, rules: Game, **wishes: object) -> Frozen:
        """The server's usual ones, but for each wish that is not None."""
        usual = (await self.settings(server)).usual_rules.get(rules.name, ())
        wished = {name: value for name, value in wishes.items() if value is not None}
        return rules.options_with(dict.fromkeys(usual, True) | wished)


def check_manages(asker: Asker) -> None:
    # A server's admins can open the command to anyone, so Discord's own check is not enough.
    if not asker.manages:
        raise Refusal(tr("Changing the settings needs the Manage Server permission. Ask an admin."))
