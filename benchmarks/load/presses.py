"""What a press costs beside a bare bot, 50 at once, in each language."""

import asyncio
import gc
import time
from itertools import product
from statistics import median
from typing import NamedTuple

import aiosqlite
import discord

from starduel_bot.demo.mends import set_locale
from starduel_rules.duel import DUEL
from starduel_rules.referee.desk import Asker
from starduel_rules.store.battle import Terms
from tests.languages import SHIPPED
from tests.ships import ship
from tests.world import World, components

BATCH, ROUNDS = 50, 11


class Cost(NamedTuple):
    """In milliseconds."""

    processor: float
    clock: float


class Floor(discord.Client):
    """One durable transaction of five statements, and one reply."""

    def __init__(self, path):
        super().__init__(intents=discord.Intents(guilds=True))
        self.path, self.turn = path, asyncio.Lock()

    async def setup_hook(self):
        self.db = await aiosqlite.connect(self.path, isolation_level=None)
        await self.db.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
            " CREATE TABLE IF NOT EXISTS presses (id INTEGER PRIMARY KEY, count INTEGER)"
        )

    async def on_interaction(self, interaction):
        async with self.turn:
            for sql in (
                "BEGIN IMMEDIATE",
                f"SELECT count FROM presses WHERE id = {interaction.user.id}",
                f"INSERT OR IGNORE INTO presses VALUES ({interaction.user.id}, 0)",
                f"UPDATE presses SET count = count + 1 WHERE id = {interaction.user.id}",
                "COMMIT",
            ):
                await self.db.execute_fetchall(sql)
        await interaction.response.send_message("Recorded.", ephemeral=True)

    async def close(self):
        await self.db.close()


class RequestsAlone(discord.Client):
    """The three requests that a declaration makes, with no database and no game."""

    def __init__(self):
        super().__init__(intents=discord.Intents(guilds=True))

    async def on_interaction(self, interaction):
        await interaction.response.defer()
        await interaction.followup.send("Recorded.", ephemeral=True)
        await interaction.edit_original_response(content="Waiting for the other captain.")


async def open_battles(world, count, gambits):
    """Returns each one's captains and thread."""
    referee, battles = world.env.bot.referee, []
    terms = Terms(game=DUEL.name, options={"turns": 200, "gambits": gambits})
    for _ in range(count):
        pair = [world.member("captain") for _ in "ab"]
        a, b = (Asker(each.id, each.name, world.channel.id, world.server.id) for each in pair)
        with world.env._bot_scope():
            for asker in (a, b):
                await referee.hangar.register(asker, DUEL, [ship()])
            challenge = await referee.challenges.issue(a, terms, None, None)
            await referee.challenges.join(b, challenge.id, 1, None)
        await world.env.settle()
        [(log,)] = world.sql("SELECT place ->> 'log' FROM battles WHERE id = ?", challenge.id)
        battles.append((pair, log))
    threads = {thread.id: thread for thread in world.channel.threads}
    return [(pair, threads[log]) for pair, log in battles]


def clicks(battles, seat, order="fight"):
    return [click(pair[seat], thread.last_message, order) for pair, thread in battles]


def click(who, card, order):
    ids = (each.get("custom_id", "") for each in components(card))
    return who.click(card, custom_id=next(each for each in ids if each.endswith(f":{order}")))


async def cost(world, actions):
    """Of a press, until all that it set off is done."""
    # SimCord keeps every request and event, and the collector would be timed walking them.
    world.env.backend.http_requests.clear()
    world.env.backend.transcript.clear()
    gc.collect()
    gc.freeze()
    start = time.process_time(), time.perf_counter()
    await world.overlap(*actions)
    seconds = time.process_time() - start[0], time.perf_counter() - start[1]
    await world.env.settle()
    return Cost(*(each * 1000 / len(actions) for each in seconds))


def middle(costs):
    return Cost(*map(median, zip(*costs, strict=True)))


def channel_requests(world):
    return sum(request.path.startswith("/channels") for request in world.env.http_requests)


async def presses(folder):
    for language, gambits in (("en-GB", False), *product(("en-GB", *SHIPPED), [True])):
        name = f"{'Gambits' if gambits else 'plain'}, {language}"
        (folder / name).mkdir()
        print(f"{name}:")
        await beside_the_floor(folder / name, gambits, language)


async def beside_the_floor(folder, gambits, language):
    world = World(folder)
    await world.start()
    await world.say(world.admin, "settings language", language=language)
    set_locale(world.env, language)
    battles = await open_battles(world, BATCH, gambits)
    floor, bare, declaring, resolving, requests = [], [], [], [], 0
    for number in range(ROUNDS):
        await world.env.bot.close()
        await world.env.restart_bot(Floor(folder / "floor.db"))
        floor.append(await cost(world, clicks(battles, 0)))
        await world.env.bot.close()
        await world.env.restart_bot(RequestsAlone())
        bare.append(await cost(world, clicks(battles, 0)))
        await world.restart()
        # Batteries last for three turns.
        orders = ("overload", "evade") if gambits and number < 3 else ("fight", "fight")
        for seat, costs in enumerate((declaring, resolving)):
            costs.append(await cost(world, clicks(battles, seat, orders[seat])))
            requests += channel_requests(world)
    least = middle(floor)
    print(f"  floor: {least.processor:.2f} ms of processor time, {least.clock:.2f} ms by the clock")
    for name, costs in {
        "a declaration's requests alone": bare,
        "a declaration": declaring,
        "one that resolves the turn": resolving,
    }.items():
        processor, clock = (a / b for a, b in zip(middle(costs), least, strict=True))
        print(f"  {name}: {processor:.2f} times that in processor time, {clock:.2f} by the clock")
    print(f"  channel requests a turn: {requests / BATCH / ROUNDS:g}")
    await cost(world, [*clicks(battles, 0), *clicks(battles, 1)])
    print(f"  when both press at once: {channel_requests(world) / BATCH:g}")
    await world.stop()
