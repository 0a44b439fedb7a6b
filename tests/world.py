"""The real bot, on a simulated Discord and a real SQLite file."""

import asyncio
import re
import sqlite3
from contextlib import closing, contextmanager
from copy import deepcopy
from datetime import timedelta
from functools import partial

import discord
import simcord
from simcord._runtime import _CallbackRecord
from simcord.results import ResponseMessage

from starduel_bot import Settings, create_bot
from starduel_cogs.kit import permissions
from starduel_rules.store import transactions
from tests.ships import sheet

MINUTE, HOUR, DAY = 60, 3600, 86400
PATIENCE = 600
"""Real seconds after which a test is taken to have hung. No slow machine comes near it."""

# SimCord searches a list for each callback that runs, comparing every field of every record.
_CallbackRecord.__eq__ = object.__eq__


class World:
    """One server, in which the bot holds only the permissions that its invite asks for."""

    def __init__(self, folder):
        self.settings = Settings(database=folder / "starduel.db", _env_file=None)
        self.env = simcord.Env(create_bot(self.settings), settle_timeout=PATIENCE)
        self._make_timers_virtual()
        # SimCord's default polling would spend most of the suite's time asleep.
        self.env._settle_internal = partial(self.env._settle_internal, idle=0.002)

    def _make_timers_virtual(self):
        """SimCord also lets a timer ring by the real clock, so a slow run would see it early."""
        schedule = self.env._schedule_timer

        def schedule_virtually(record, *others):
            schedule(record, *others)
            if record.real_handle and record.when - self.env._virtual_time >= 1:
                record.real_handle.cancel()

        self.env._schedule_timer = schedule_virtually

    async def start(self):
        await self.env.start()
        self.server, self.channel = self.add_server("Test server")
        self.alice, self.bob, self.carol = map(self.member, ("alice", "bob", "carol"))
        manager = discord.Permissions(manage_guild=True)
        self.admin = self.member("admin", self.server.create_role("Admin", permissions=manager))
        await self.env.settle()

    async def stop(self):
        await self.env.bot.close()
        await self.env.shutdown()

    def add_server(self, name):
        server = self.env.create_guild(name)
        self.grant(permissions.NEEDED, server)
        return server, server.create_text_channel("general")

    def grant(self, held, server=None):
        """Leaves the bot with exactly these permissions."""
        server = server or self.server
        backend = self.env.backend
        people = discord.Permissions(permissions.NEEDED.value)
        people.use_application_commands = True
        if "Member" not in server.roles:
            server.create_role("Member", permissions=people)
        backend.edit_role(server.id, server.id, {"permissions": 0})
        own_role = server.roles[backend.bot_user.name]
        backend.edit_role(server.id, own_role.id, {"permissions": held.value})

    def member(self, name, *roles, server=None):
        server = server or self.server
        user = self.env.create_user(name) if isinstance(name, str) else name
        return server.add_member(user, roles=[server.roles["Member"], *roles])

    async def restart(self, down_for=0):
        await self.env.bot.close()
        if down_for:
            await self.env.restart_bot(discord.Client(intents=discord.Intents(guilds=True)))
            await self.env.advance_time(down_for)
        await self.env.restart_bot(create_bot(self.settings))

    async def wait(self, seconds):
        await self.env.advance_time(seconds)

    def jump(self, seconds):
        """The clock on the wall alone, as when the host sleeps. No timer of the loop's rings."""
        self.env.backend.clock._epoch += timedelta(seconds=seconds)

    async def at_once(self, *actions):
        """Really overlapping: all are sent before the bot has answered any."""
        results = await self.overlap(*actions)
        await self.env.settle()
        return results

    async def overlap(self, *actions):
        """Waits for the bot's tasks directly, which is far cheaper than SimCord's settling."""
        settle, idle = self.env._settle_internal, asyncio.all_tasks()

        self.env._settle_internal = carry_on
        try:
            results = [await action for action in actions]
        finally:
            self.env._settle_internal = settle
        await self.finish(idle)
        return results

    async def finish(self, idle):
        while busy := asyncio.all_tasks() - idle:
            await asyncio.wait(busy)

    async def say(self, who, command, where=None, /, **options):
        """Runs a slash command, and returns the private answer."""
        return private(await who.slash(where or self.channel, command, **options))

    async def press(self, who, message, label):
        return private(await who.click(message, label=label))

    async def choose(self, who, message, *values, menu=None):
        """Picks from the menu that has this in its id, or else the one offering the value."""
        custom_id = next(
            each["custom_id"]
            for each in components(message)
            if "options" in each
            and (menu or "") in each["custom_id"]
            and all(value in [option["value"] for option in each["options"]] for value in values)
        )
        return private(await who.select(message, list(values), custom_id=custom_id))

    async def details(self, message, who=None):
        return text(await self.press(who or self.carol, message, "Details"))

    async def pick_member(self, who, message, member):
        custom_id = next(each["custom_id"] for each in components(message) if each["type"] == 5)
        return private(await who.select(message, [member], custom_id=custom_id))

    async def register(self, who, name, where=None, **changes):
        return await self.say(who, "ship register", where, **sheet(name, **changes))

    def copy_of(self, message):
        """The message as it is now, which no later edit reaches: a phone that has been offline."""
        backend = self.env.backend
        channel = getattr(message, "channel_id", None) or message.channel.id
        original = backend.get_message(channel, message.id)
        copy = backend.create_message(
            channel,
            backend.bot_user.id,
            "An older copy",
            components=deepcopy(original.components),
            flags=original.flags,
            interaction_metadata=original.interaction_metadata,
        )
        return ResponseMessage(self.env, copy)

    async def challenge(self, a=None, b=None, where=None, **terms):
        """Alice challenges Bob, each with a new ship. Returns the challenge's message."""
        for who, name, changes in ((self.alice, "Aster", a), (self.bob, "Brig", b)):
            await self.register(who, **{"name": name} | (changes or {}))
        terms = {"lift_cap": bool(a or b) and "cap" not in terms} | terms
        await self.say(self.alice, "challenge", where, opponent=self.bob, **terms)
        return self.posts(where)[-1]

    async def duel(self, a=None, b=None, where=None, **terms):
        """Plays up to the first card. Returns the battle's thread, or else the channel."""
        where = where or self.channel
        threads = len(where.threads)
        await self.press(self.bob, await self.challenge(a, b, where, **terms), "Accept")
        return where.threads[-1] if len(where.threads) > threads else where

    async def turn(self, where, a="Fight", b="Fight"):
        card = self.card(where)
        await self.press(self.alice, card, a)
        await self.press(self.bob, card, b)
        return self.posts(where)[-1]

    def posts(self, where=None):
        """What everybody can see."""
        history = (where or self.channel).history()
        return [m for m in history if not m.flags.ephemeral and not m.is_system()]

    def card(self, where, label="Fight"):
        return [message for message in self.posts(where) if label in labels(message)][-1]

    def sent(self, where):
        """The bodies of the bot's attempts to post there."""
        path = f"/channels/{where.id}/messages"
        return [r.json for r in self.env.http_requests if (r.method, r.path) == ("POST", path)]

    def pinged(self, where):
        """Whom the last post there really notified."""
        body = self.sent(where)[-1]
        allowed = body["allowed_mentions"]
        assert not allowed["parse"]
        assert not allowed.get("roles")
        named = set(re.findall(r"<@(\d+)>", body.get("content") or ""))
        return {int(user) for user in allowed.get("users", []) if str(user) in named}

    def file(self, message, suffix=""):
        attachment = next(a for a in message.attachments if a.filename.endswith(suffix))
        return self.env.backend.cdn.get(attachment.url)

    @contextmanager
    def transaction(self):
        with closing(sqlite3.connect(self.settings.database)) as connection, connection:
            yield connection

    def sql(self, query, *values):
        with self.transaction() as connection:
            return connection.execute(query, values).fetchall()

    def dms(self, who):
        return self.posts(who.user.dm_channel)

    def now(self):
        return int(self.env.now().timestamp())

    def deadline(self, where):
        """As its card shows it."""
        return int(re.search(r"Deadline <t:(\d+):f>", self.card(where).content)[1])

    async def wait_until(self, moment):
        await self.wait(moment - self.now())

    async def until(self, happened):
        for _ in range(200 * PATIENCE):
            if happened():
                return
            await asyncio.sleep(0.005)
        raise AssertionError("It never happened.")


async def carry_on(**_):
    """In place of SimCord's wait for the bot to settle."""


def trace_queries(world, monkeypatch, note):
    """On the bot's connections, and on each that it opens from now on."""
    database, connect = world.env.bot.database, transactions.connect

    def connect_traced(path):
        (connection := connect(path)).set_trace_callback(note)
        return connection

    monkeypatch.setattr(transactions, "connect", connect_traced)
    for connection in (database._reader.direct, database._writer.direct, database._glancer):
        connection.set_trace_callback(note)


def private(result):
    assert result.acknowledged
    answer = (result.followups or [result.response])[-1]
    assert answer.ephemeral
    assert answer.content or answer.embeds
    return answer


def components(message):
    rows = [row if isinstance(row, dict) else row.to_dict() for row in message.components]
    return [each for row in rows for each in row["components"]]


def labels(message):
    return [each["label"] for each in components(message) if "label" in each]


def text(message):
    parts = [message.content]
    for embed in message.embeds:
        parts += [embed.title, embed.description, embed.footer.text]
        parts += [field.value for field in embed.fields]
    return "\n".join(filter(None, parts))


def words(message):
    """All that is set apart by spaces and can be seen, but for the buttons."""
    names = [field.name for embed in message.embeds for field in embed.fields]
    return len(" ".join([text(message), *names]).replace("\u200b", "").replace("-# ", "").split())
