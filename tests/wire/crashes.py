"""Kills a real bot process at random moments under play, and audits what is left."""

import asyncio
import json
import random
import re
import shutil
from collections import Counter

from starduel_rules.records import read_record, verify
from starduel_rules.store import backups, upkeep
from tests.ships import ALWAYS_ESCAPES, NEVER_ESCAPES
from tests.wire.stand_in import stand_in
from tests.world import labels, text

BATTLES = 4


class Harness:
    def __init__(self, wire, seed):
        self.wire, self.random = wire, random.Random(seed)
        self.choices = {}
        self.presses = []
        self.confirmed = {}

    async def open_battles(self):
        wire = self.wire
        while wire.sql("SELECT count(*) FROM battles WHERE status = 'live'")[0][0] < BATTLES:
            await wire.say(wire.alice, "challenge", turns=20)
            await wire.posted()
            await wire.press(wire.bob, wire.card(wire.channel, "Accept"), "Accept")
            await wire.posted()

    async def press_for(self, seconds):
        """Presses without waiting for answers, so that the kill lands in the midst of work.

        However slow the machine, it goes on until there is a confirmed order to lose.
        """
        wire, loop = self.wire, asyncio.get_running_loop()
        until = loop.time() + seconds
        live = {
            log
            for (log,) in wire.sql(
                "SELECT json_extract(place, '$.log') FROM battles WHERE status = 'live'"
            )
        }
        threads = [thread for thread in wire.channel.threads if thread.id in live]
        while loop.time() < until or not any(press.followups for _, press in self.presses):
            card = wire.posts(self.random.choice(threads))[-1]
            if "Fight" in labels(card):
                seat = self.random.randrange(2)
                # Only Alice flees, and she can never get away.
                choice = self.random.choice(["Fight", "Flee"][: 2 - seat])
                choice = self.choices.setdefault((card.embeds[0].title, seat), choice)
                press = await (wire.alice, wire.bob)[seat].click(card, label=choice)
                self.presses.append((seat, press))
            await asyncio.sleep(self.random.uniform(0, 0.008))

    def audit(self):
        """On a copy, so that it is the bot itself that recovers the real file."""
        wire = self.wire
        for seat, press in self.presses:
            for answer in press.followups:
                if found := re.search(
                    r"\*\*(\w+)\*\* for turn (\d+) of battle (\d+)", text(answer)
                ):
                    self.confirmed[int(found[3]), int(found[2]), seat] = found[1].lower()
        self.presses = []
        copy = wire.folder / "audit" / "copy.db"
        shutil.rmtree(copy.parent, ignore_errors=True)
        copy.parent.mkdir()
        for suffix in ("", "-wal"):
            shutil.copy(f"{wire.settings.database}{suffix}", f"{copy}{suffix}")
        upkeep.check(copy)
        with backups.opened(copy) as db:
            stored = {
                (battle, turn, int(seat)): order["choice"]
                for battle, turn, orders in db.execute("SELECT battle, number, orders FROM steps")
                for seat, order in json.loads(orders).items()
            }
            pending = "SELECT id, step + 1, seat, given FROM orders JOIN battles ON id = battle"
            stored |= {(*key,): json.loads(given)["choice"] for *key, given in db.execute(pending)}
        lost = {key for key, choice in self.confirmed.items() if stored.get(key) != choice}
        assert not lost, f"Confirmed orders were lost: {lost}"

    async def check_the_logs(self):
        """Every turn was posted once, and every battle replays from its seed."""
        wire = self.wire
        for (number,) in wire.sql("SELECT id FROM battles WHERE status = 'live'"):
            await wire.say(wire.admin, "referee end", battle=str(number))
        await wire.posted()
        titles = Counter(
            post.embeds[0].title
            for thread in wire.channel.threads
            for post in wire.posts(thread)
            if post.embeds
        )
        assert set(titles.values()) == {1}
        [(asked,)] = wire.sql("SELECT sum(json_extract(state, '$.turn')) FROM battles")
        assert sum(" · Turn " in title for title in titles) == asked
        for (number,) in wire.sql("SELECT id FROM battles"):
            answer = await wire.say(wire.carol, "battle export", battle=str(number))
            verify(read_record(wire.file(answer)))


async def crash_repeatedly(folder, kills, seed=0):
    async with stand_in(folder) as wire:
        harness = Harness(wire, seed)
        await wire.boot()
        await wire.register(wire.alice, "Aster", **NEVER_ESCAPES)
        await wire.register(wire.bob, "Brig", **ALWAYS_ESCAPES)
        unposted = 0
        for _ in range(kills):
            await harness.open_battles()
            await harness.press_for(harness.random.uniform(0.05, 0.6))
            await wire.kill()
            harness.audit()
            with backups.opened(folder / "audit" / "copy.db") as db:
                unposted += bool(db.execute("SELECT 1 FROM outbox").fetchone())
            await wire.boot()
        await harness.check_the_logs()
        assert "Traceback" not in wire.output
        return {
            "kills": kills,
            "kills with posts still to send": unposted,
            "confirmed orders, all kept": len(harness.confirmed),
            "turns, each resolved and posted once": wire.sql("SELECT sum(step) FROM battles")[0][0],
        }
