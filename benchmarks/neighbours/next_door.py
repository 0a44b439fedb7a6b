"""The four things that the neighbour does, all at once."""

import asyncio
import time

from tests.world import components

ACTS = ("declare", "start", "map", "deadline")


class NextDoor:
    """Each act has a channel and players of its own, so that no rate limit comes between them."""

    def __init__(self, wire, server, explosion):
        """With a new `explosion`, a battle's worth must be worked out afresh."""
        self.wire, self._server, self._explosion = wire, server, explosion

    async def prepare(self):
        self._declaring = await self._duel()
        self._late = await self._duel()
        self._offered = await self._challenge(self._explosion)
        return self

    async def act(self, start):
        """Begins at that whole second, and returns how many each act took."""
        wire = self.wire
        *_, number = self._late
        wire.sql("DELETE FROM timers WHERE subject = ? AND kind = 'reminder'", number)
        wire.sql("UPDATE timers SET due_at = ? WHERE subject = ?", start + wire.ahead, number)
        # The bot looks at its timers again whenever the gateway resumes.
        wire._emit("RESUMED", {})
        await asyncio.sleep(start - time.time())

        async def timed(act):
            await act
            return time.time() - start

        acts = self._declare(), self._accept(*self._offered), self._get_map(), self._miss_turn()
        return dict(zip(ACTS, await asyncio.gather(*map(timed, acts)), strict=True))

    def _place(self):
        members = [self.wire.member("neighbour", server=self._server) for _ in range(2)]
        return self._server.create_text_channel("next-door"), members

    async def _challenge(self, explosion):
        channel, captains = self._place()
        for who in captains:
            await self.wire.register(who, "Own", channel, explosion=explosion)
        await self.wire.say(captains[0], "challenge", channel)
        await self.wire.until(lambda: self.wire.posts(channel))
        return channel, captains

    async def _duel(self):
        channel, captains = await self._challenge(10_000)
        number = components(self.wire.card(channel, "Accept"))[0]["custom_id"].split(":")[1]
        await self._accept(channel, captains)
        return channel, captains, int(number)

    async def _accept(self, channel, captains):
        await self.wire.press(captains[1], self.wire.card(channel, "Accept"), "Accept")
        await self._cards(channel, 1)

    async def _cards(self, channel, count):
        posts = self.wire.posts
        await self.wire.until(lambda: channel.threads and len(posts(channel.threads[0])) >= count)
        return posts(channel.threads[0])[-1]

    async def _declare(self):
        channel, captains, _ = self._declaring
        for who in captains:
            await self.wire.say(who, "declare", channel, choice="fight")
        await self._cards(channel, 2)

    async def _get_map(self):
        channel, (who, _) = self._place()
        await self.wire.say(who, "practice", channel, game="fleet", ship="Home Guard")
        card = await self._cards(channel, 1)
        assert card.attachments

    async def _miss_turn(self):
        await self._cards(self._late[0], 2)
