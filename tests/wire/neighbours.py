"""Two servers on one bot: a troubled one, and a neighbour that must not notice."""

import time


class Neighbour:
    async def move_in(self, wire):
        self.wire = wire
        server, self.channel = wire.add_server("Next door")
        self.captains = [wire.member(name, server=server) for name in ("dora", "emil")]
        await wire.boot()
        for captain in self.captains:
            await wire.register(captain, "Hulk", where=self.channel)
        await wire.say(self.captains[0], "challenge", self.channel, turns=200)
        await wire.posted()
        await wire.press(self.captains[1], wire.card(self.channel, "Accept"), "Accept")
        await wire.posted()
        [self.thread] = self.channel.threads
        return self

    async def play_a_turn(self):
        """Returns the seconds from its last order to its next card."""
        wire, cards = self.wire, len(self.wire.posts(self.thread))
        await wire.say(self.captains[0], "declare", self.channel, choice="fight")
        start = time.perf_counter()
        await wire.say(self.captains[1], "declare", self.channel, choice="fight")
        await wire.until(lambda: len(wire.posts(self.thread)) > cards)
        return time.perf_counter() - start


async def crowd(wire, count):
    """So many members each post a challenge, which is a lane of its own."""
    for number in range(count):
        await wire.say(wire.member(f"eager{number}"), "challenge", ship="Harrier")
