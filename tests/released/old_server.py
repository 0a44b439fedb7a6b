"""A release's kept database, and the Discord server that it was played in, under today's bot."""

import json
import shutil
import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path

import discord
from simcord.results import ResponseMessage

from starduel_bot import create_bot
from tests.world import components

RELEASES = sorted(each.parent for each in Path(__file__).parent.glob("*/server.json"))


class OldServer:
    def __init__(self, world, release):
        self.world, self.release = world, release
        self.kept = json.loads((release / "server.json").read_text("utf-8"))
        self.battles = self.kept["battles"]

    async def open(self):
        """As a host would upgrade: the bot stops, and a newer one starts on the same file."""
        world, kept = self.world, self.kept
        await world.env.bot.close()
        await world.env.restart_bot(discord.Client(intents=discord.Intents(guilds=True)))
        await world.wait_until(kept["stopped_at"] + 60)
        world.server = world.env.create_guild("Old server", id=kept["server"])
        world.grant(discord.Permissions(kept["permissions"]))
        with self._next_id(kept["channel"]):
            world.channel = world.server.create_text_channel("general")
        manager = discord.Permissions(manage_guild=True)
        admin = world.server.create_role("Admin", permissions=manager)
        self.people = {}
        for name, number in kept["people"].items():
            with self._next_id(number):
                user = world.env.create_user(name)
            self.people[name] = world.member(user, *([admin] if name == "eve" else []))
        self.messages = [self._restore(message) for message in kept["messages"]]
        shutil.copy(self.release / "starduel.db", world.settings.database)
        await world.env.restart_bot(create_bot(world.settings))

    def card(self, custom_id):
        """The last message that the release left with a control whose id starts so."""
        return [
            message
            for message, kept in zip(self.messages, self.kept["messages"], strict=True)
            if any(each.startswith(custom_id) for each in kept["controls"])
        ][-1]

    def controls(self):
        """Each control that the release left: who could see it, its message, and itself."""
        for message, kept in zip(self.messages, self.kept["messages"], strict=True):
            for control in components(message):
                if "custom_id" in control and not control.get("disabled"):
                    yield self.people[kept["for"] or "ann"], message, control

    def again(self, message):
        """A copy of it as the release left it, whatever presses have done to it since."""
        kept = self.kept["messages"][self.messages.index(message)]
        return self._restore(kept | {"id": self.world.env.backend.snowflake()})

    def stored(self, query):
        """From the release's own file."""
        address = f"{(self.release / 'starduel.db').as_uri()}?immutable=1"
        with closing(sqlite3.connect(address, uri=True)) as database:
            return database.execute(query).fetchall()

    async def about(self, name, who, command, **options):
        number = str(self.battles.get(name, name))
        return await self.world.say(self.people[who], command, battle=number, **options)

    async def fight_to_the_end(self, name):
        """Returns the battle's record. An order that is already in is left as it is."""
        world, number = self.world, self.battles[name]
        await self.about(name, "eve", "referee resume")
        due = (
            "SELECT captain_name FROM seats s WHERE battle = ? AND status = 'live'"
            " AND captain NOT NULL"
            " AND seat NOT IN (SELECT seat FROM orders WHERE battle = s.battle)"
        )
        for (captain,) in world.sql(due, number):
            await self.about(name, captain, "declare", choice="fight")
        for captain in ("ann", "ben", "cat"):
            if (name, captain) != ("standing orders", "ann"):
                await self.about(name, captain, "orders", plan="fight")
        return json.loads(world.file(await self.about(name, "eve", "battle export")))

    def _restore(self, kept):
        backend = self.world.env.backend
        if kept["channel"] not in backend.channels:
            backend.create_thread(
                self.kept["channel"], "Old", backend.bot_user.id, message_id=kept["channel"]
            )
        private = {}
        if kept["for"]:
            user = {"id": str(self.people[kept["for"]].id), "username": kept["for"]}
            user |= {"discriminator": "0", "avatar": None}
            metadata = {"id": "1", "type": 2, "user": user, "authorizing_integration_owners": {}}
            private = {"flags": 64, "interaction_metadata": metadata}
        with self._next_id(kept["id"]):
            message = backend.create_message(
                kept["channel"], backend.bot_user.id, "Old", components=kept["rows"], **private
            )
        return ResponseMessage(self.world.env, message)

    @contextmanager
    def _next_id(self, number):
        backend = self.world.env.backend
        backend.snowflake = lambda: number
        try:
            yield
        finally:
            del backend.snowflake
