"""What a press costs beside a bare bot, 50 at once."""

import asyncio
import gc
import time
from statistics import median

import aiosqlite
import discord

from starduel_rules.duel import DUEL
from starduel_rules.referee.desk import Asker
from starduel_rules.store.battle import Terms
from tests.ships import ship
from tests.world import World

BATCH, ROUNDS = 50, 21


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


def clicks(battles, seat, label="Fight"):
    return [pair[seat].click(thread.last_message, label=label) for pair, thread in battles]


async def cost(world, actions):
    """Milliseconds a press, until all that it set off is done."""
    # SimCord keeps every request and event, and the collector would be timed walking them.
    world.env.backend.http_requests.clear()
    world.env.backend.transcript.clear()
    gc.collect()
    gc.freeze()
    start = time.perf_counter()
    await world.overlap(*actions)
    seconds = time.perf_counter() - start
    await world.env.settle()
    return seconds * 1000 / len(actions)


def channel_requests(world):
    return sum(request.path.startswith("/channels") for request in world.env.http_requests)


async def presses(folder):
    for name, gambits in (("plain", False), ("Gambits", True)):
        (folder / name).mkdir()
        print(f"{name}:")
        await beside_the_floor(folder / name, gambits)


async def beside_the_floor(folder, gambits):
    world = World(folder)
    await world.start()
    battles = await open_battles(world, BATCH, gambits)
    floor, declaring, resolving, requests = [], [], [], 0
    for number in range(ROUNDS):
        await world.env.bot.close()
        await world.env.restart_bot(Floor(folder / "floor.db"))
        floor.append(await cost(world, clicks(battles, 0)))
        await world.restart()
        # Batteries last for three turns.
        labels = ("Overload", "Evade") if gambits and number < 3 else ("Fight", "Fight")
        for seat, costs in enumerate((declaring, resolving)):
            costs.append(await cost(world, clicks(battles, seat, labels[seat])))
            requests += channel_requests(world)
    least = median(floor)
    print(f"  floor: {least:.2f} ms a press")
    for name, costs in (("a declaration", declaring), ("one that resolves the turn", resolving)):
        print(f"  {name}: {median(costs):.2f} ms, {median(costs) / least:.2f} times the floor")
    print(f"  channel requests a turn: {requests / BATCH / ROUNDS:g}")
    await cost(world, [*clicks(battles, 0), *clicks(battles, 1)])
    print(f"  when both press at once: {channel_requests(world) / BATCH:g}")
    await world.stop()
