"""Two servers in which anything can happen, and what must hold whatever does."""

import json
import re

import discord

from starduel_rules.records import read_record, verify
from starduel_rules.referee.time.gaps import LONGEST_GAP
from starduel_rules.store import upkeep
from tests.world import DAY, components, labels, private, text

SHIPS = ["Harrier", "Bulwark", "Tin Magpie"]


def commands(ship, one, other):
    """Given a ship and two members to name."""
    return [
        ("challenge", {"ship": ship, "pace": "6h", "turns": 6}),
        ("challenge", {"ship": ship, "ships": 2}),
        ("challenge", {"ship": ship, "ships": 2, "teams": True}),
        ("fleet challenge", {"fleet": "Iron Procession", "pace": "6h"}),
        ("practice", {}),
        *(("declare", {"choice": choice}) for choice in ("fight", "flee")),
        ("orders", {}),
        ("ship copy", {"ship": ship}),
        *((name, {}) for name in ("battle status", "battle resign", "battle follow", "me waiting")),
        *(("me preferences", {"pings": way, "quiet_hours": "1-6"}) for way in ("dm", "mention")),
        ("me leave", {"days": 1}),
        *((f"referee {act}", {}) for act in ("pause", "resume", "move")),
        ("referee substitute", {"captain": one, "substitute": other}),
        ("campaign create", {"name": "Cup", "format": "swiss", "pace": "2h"}),
        ("campaign join", {"ship": ship, "second": "Last Word"}),
        *((f"campaign {act}", {}) for act in ("start", "send", "leave", "pause", "resume")),
    ]


def nth(among, number):
    return among[number % len(among)]


class Chaos:
    """Each act takes numbers, and picks with them from whatever there is at that moment."""

    def __init__(self, world):
        self.world = world
        other, channel = world.add_server("Other")
        people = [world.alice, world.bob, world.carol, world.admin]
        elsewhere = [world.member(each.user, server=other) for each in people[:2]]
        self.homes = [(world.channel, people), (channel, elsewhere)]
        self.confirmed = {}
        self.spoilt = {}
        """By battle, the column that was spoilt and what it held."""

    def somebody(self, number):
        """A member, and the channel or recent thread that they are in."""
        channel, people = self.homes[number % 4 == 3]
        return nth(people, number // 4), nth([channel, *channel.threads[-2:]], number // 16), people

    async def command(self, who, which, details):
        member, where, people = self.somebody(who)
        named = nth(SHIPS, details), nth(people, details), nth(people, details // 4)
        command, options = nth(commands(*named), which)
        self.note(member, await self.world.say(member, command, where, **options))

    async def press(self, who, which, value):
        member, where, _ = self.somebody(who)
        usable = [
            (message, each)
            for message in where.history(viewer=member)[-6:]
            for each in components(message)
            if "custom_id" in each and not each.get("disabled")
            if not each["custom_id"].startswith(("cancel", "review", "advice"))
        ]
        if not usable:
            return
        message, control = nth(usable[::-1], which)
        if "options" in control:
            picked = nth(control["options"], value)["value"]
            result = await member.select(message, [picked], custom_id=control["custom_id"])
        else:
            result = await member.click(message, custom_id=control["custom_id"])
        self.note(member, private(result))

    async def duel(self, who):
        """A short cut to a battle, which random presses are slow to reach."""
        channel, (a, b, *_) = self.homes[who % 2]
        await self.world.say(a, "challenge", channel, ship="Bulwark", pace="6h", turns=8)
        posted = [each for each in self.world.posts(channel)[-1:] if "Accept" in labels(each)]
        if posted and "Which" in text(picker := await self.world.press(b, posted[0], "Accept")):
            await self.world.choose(b, picker, components(picker)[0]["options"][0]["value"])

    async def campaign(self):
        world = self.world
        await world.say(world.admin, "campaign create", name="Cup", format="league", pace="2h")
        for player in (world.alice, world.bob, world.carol):
            await world.say(player, "campaign join", ship="Harrier", second="Bulwark")
        await world.say(world.admin, "campaign start")

    async def declare(self, which, choice):
        seats = "SELECT battle, server, captain FROM seats WHERE status = 'live' AND captain"
        if live := self.world.sql(seats):
            battle, server, captain = nth(live, which)
            channel, people = self.homes[server != self.world.server.id]
            [member] = [each for each in people if each.id == captain]
            options = {"choice": choice, "battle": str(battle)}
            self.note(member, await self.world.say(member, "declare", channel, **options))

    async def jump(self, seconds):
        """A jump that passes a deadline must cost nobody the turn."""
        before = self.world.sql("SELECT count(*) FROM steps")
        due = self.world.sql("SELECT min(due_at) FROM timers WHERE parked_at IS NULL")[0][0]
        if due is None or self.world.now() + seconds - due > LONGEST_GAP:
            self.world.jump(seconds)
            await self.world.say(self.world.carol, "me preferences")
            assert self.world.sql("SELECT count(*) FROM steps") == before

    def rate_limit(self, seconds):
        """SimCord's own 429 names no wait, so this raises what discord.py would."""
        http = self.world.env.bot.http
        request, until = http.request, self.world.now() + seconds

        async def limited(route, **options):
            if route.path.startswith("/channels") and self.world.now() < until:
                raise discord.RateLimited(max(10, until - self.world.now()))
            return await request(route, **options)

        http.request = limited

    def spoil(self, which, column):
        live = self.world.sql(f"SELECT id, {column} FROM battles WHERE status = 'live'")
        if sound := [row for row in live if row[0] not in self.spoilt]:
            battle, was = nth(sound, which)
            self.spoilt[battle] = column, was
            self.world.sql(f"UPDATE battles SET {column} = 'spoilt' WHERE id = ?", battle)

    async def mend(self):
        """As a host would who had the rows from a backup."""
        for battle, (column, was) in self.spoilt.items():
            self.world.sql(f"UPDATE battles SET {column} = ? WHERE id = ?", was, battle)
        with self.world.env._bot_scope():
            troubles = upkeep.troubles(self.world.settings.database)
            # A post would only be dropped again while its battle is set aside.
            for trouble in sorted(troubles, key=lambda each: each.kind == "post"):
                await self.world.env.bot.referee.troubles.retry(trouble.id)
        await self.world.env.settle()

    def check_no_turn_is_missed_unseen(self):
        """Step n settles turn n, so a card of that turn must have been posted somewhere."""
        backend = self.world.env.backend
        posts = [each for channel in backend.messages.values() for each in channel.values()]
        seen = str([(post.content, post.embeds) for post in posts if not post.is_ephemeral])
        for battle, turn in self.world.sql("SELECT battle, number FROM steps WHERE misses != '{}'"):
            told = f"Battle {battle}, "  # In a DM, that its log has nowhere to go.
            assert f"Battle {battle} · Turn {turn} of" in seen or told in seen

    def note(self, who, answer):
        if found := re.search(
            r"\*\*(Fight|Flee|Orders)\*\* for turn (\d+) of battle (\d+)", text(answer)
        ):
            battle, turn = int(found[3]), int(found[2])
            for (seat,) in self.world.sql(
                "SELECT seat FROM seats WHERE battle = ? AND captain = ?", battle, who.id
            ):
                self.confirmed[battle, turn, seat] = found[1].lower()
        elif found := re.search(r"Battle (\d+) has its new captain", text(answer)):
            # A substitution withdraws the old captain's orders, on purpose.
            self.confirmed = {
                key: order for key, order in self.confirmed.items() if key[0] != int(found[1])
            }

    def check_nothing_is_leaked(self):
        shown = str(self.world.env.http_requests)
        assert not [
            s
            for (s,) in self.world.sql("SELECT seed FROM battles WHERE status = 'live'")
            if s in shown
        ]
        public = [
            r.json.get("content") or ""
            for r in self.world.env.http_requests
            if r.path.startswith("/channels") and r.json
        ]
        assert not [words for words in public if re.search(r"Flee|below \d+%", words)]

    def check_nothing_is_lost(self):
        played = self.world.sql("SELECT battle, number, orders FROM steps")
        orders = {
            (b, n, int(seat)): order
            for b, n, given in played
            for seat, order in json.loads(given).items()
        }
        compared = [
            (orders[key]["choice"], choice)
            for key, choice in self.confirmed.items()
            if choice != "orders" and "choice" in orders.get(key, {})
        ]
        assert all(stored == told for stored, told in compared)
        return len(compared)

    async def check_nothing_is_stuck(self):
        world = self.world
        world.env.backend.faults.clear()
        await world.restart()
        await self.mend()
        for (name,) in world.sql("SELECT folded_name FROM campaigns WHERE status = 'paused'"):
            for channel, people in self.homes:
                for who in people:
                    await world.say(who, "campaign resume", channel, campaign=name)
        for (number,) in world.sql("SELECT id FROM battles WHERE paused_with NOT NULL"):
            await world.say(world.admin, "referee resume", battle=str(number))
        await world.wait(45 * DAY)
        assert world.sql("SELECT id FROM battles WHERE status IN ('draft', 'open', 'live')") == []
        assert world.sql("SELECT id FROM campaigns WHERE status IN ('running', 'paused')") == []
        for table in ("outbox", "timers", "orders", "standing_orders", "draft_orders", "troubles"):
            assert world.sql(f"SELECT * FROM {table}") == []
        for (number,) in world.sql(
            "SELECT id FROM battles WHERE status = 'ended' AND server = ?", world.server.id
        ):
            verify(
                read_record(
                    world.file(await world.say(world.carol, "battle export", battle=str(number)))
                )
            )
