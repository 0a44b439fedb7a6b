"""python -m benchmarks.evening [WARS [EVENINGS]]

Daily wars in as many servers all close at once, in a real process, while members play the puzzle.
"""

import asyncio
import gc
import json
import random
import sys
import tempfile
import time
from itertools import count, cycle, islice
from pathlib import Path
from statistics import median, quantiles

from benchmarks.load.history import copy_rows
from benchmarks.load.process import UNTHROTTLED, latency
from starduel_rules.core.dice import SeededDice, seal
from starduel_rules.war import staff
from starduel_rules.war.state import War
from tests.wire.daily_regulars import ring_the_hour, shown_on
from tests.wire.stand_in import stand_in
from tests.world import text

PLAYERS, FACTIONS, PUZZLERS = 3, 6, 200
LONGEST_THOUGHT = 10
"""The most seconds between a puzzler's presses. The mean is half that."""
MOST_SECONDS, MOST_MS = 300, 250


async def begin_war(wire):
    server, channel = wire.add_server("The first server")
    players = [wire.member(f"admiral{each}", server=server) for each in range(PLAYERS)]
    rules = {"format": "war", "daily_at": "20:00", "pacts": True, "factions": FACTIONS}
    await wire.say(players[0], "campaign create", channel, name="War 1", **rules)
    for player in players:
        await wire.say(player, "campaign join", channel)
    await wire.say(players[0], "campaign start", channel)
    return server, channel


def copy_war(wire, wars):
    """Each copy has a server, a name and dice of its own, so no two share a battle or a map."""
    homes = [wire.add_server(f"Server {number}") for number in range(wars)]
    with wire.transaction() as db:
        db.create_function("seal", 1, seal)
        db.execute("CREATE TEMP TABLE copies (id INTEGER PRIMARY KEY, original, server, channel)")
        db.executemany(
            "INSERT INTO copies VALUES (?, 1, ?, ?)",
            [(n, server.id, channel.id) for n, (server, channel) in enumerate(homes, 2)],
        )
        campaign = {
            "server": "c.server",
            "charter": "json_set(charter, '$.name', 'War ' || c.id)",
            "progress": "json_set(progress, '$.channel', c.channel, '$.posts', json('{}'))",
        }
        war = {"seed": "seed || c.id", "state": "json_set(state, '$.seal', seal(seed || c.id))"}
        copy_rows(db, "campaigns", "id", campaign)
        copy_rows(db, "entrants", "campaign", {})
        copy_rows(db, "wars", "campaign", war)
        copy_rows(db, "timers", "subject", {"server": "c.server"}, "kind IN ('muster', 'tally')")
    return homes


async def begin_duel(wire):
    """Battle 2, in which `latency` declares. Only one captain ever does."""
    for who in (wire.alice, wire.bob):
        await wire.register(who, "Hulk")
    for _ in range(2):
        await wire.say(wire.alice, "challenge")
        await wire.posted()
        await wire.press(wire.bob, wire.card(wire.channel, "Accept"), "Accept")


async def puzzle_for_ever(wire, home, dice, presses):
    """When a member has finished the day's puzzle, another takes their place."""
    server, channel = home
    while True:
        await asyncio.sleep(dice.uniform(0, LONGEST_THOUGHT))
        who = wire.member("puzzler", server=server)
        board = await wire.say(who, "puzzle", channel)
        while before := shown_on(board):
            await asyncio.sleep(dice.uniform(0, LONGEST_THOUGHT))
            start = time.perf_counter()
            await who.click(board, label="Fight")
            # With so many waiting, a closer watch would starve the stand-in itself.
            while shown_on(board) == before:  # noqa: ASYNC110
                await asyncio.sleep(0.05)
            presses.append((time.perf_counter() - start) * 1000)


def give_orders(wire):
    """In each war one player gives none, and has the Admiral's, but is not dropped for it."""
    with wire.transaction() as db:
        db.execute("UPDATE entrants SET absences = 0, ready = 1")
        for number, state in db.execute("SELECT campaign, state -> 'war' FROM wars").fetchall():
            war, dice, moves = War.model_validate_json(state), SeededDice(str(number), 0), {}
            for faction in range(PLAYERS - 1):
                moves |= staff.moves(war, faction, "Commander", dice)
            db.execute("UPDATE wars SET orders = ? WHERE campaign = ?", (json.dumps(moves), number))


def is_all_told(wire, wars, number):
    told = "SELECT count(*) FROM campaigns WHERE progress -> 'posts' ->> ? NOT NULL"
    return wire.sql(told, f'$."{number + 1}"') == [(wars,)]


def check_each_round_was_played_once(wire, homes, number):
    chapters = wire.sql("SELECT count(*), max(round) FROM chapters GROUP BY campaign")
    assert chapters == [(number, number)] * len(homes)
    for _, channel in homes:
        posts = [each for each in wire.posts(channel) if each.attachments]
        titles = [each.embeds[0].title for each in posts if "Dispatch" in text(each)]
        assert titles == [f"Round {each + 2} of 8" for each in range(number)], titles


def spread(times):
    return f"median {median(times):.0f} ms, p99 {quantiles(times, n=100)[98]:.0f} ms"


async def evening(wire, homes, number):
    """Returns whether it met its targets."""
    presses, declarations = [], []
    give_orders(wire)
    # The stand-in's own collections take up to a second, which would be timed as the bot's.
    gc.disable()
    async with asyncio.TaskGroup() as group:
        puzzlers = [
            group.create_task(puzzle_for_ever(wire, home, random.Random(each), presses))
            for each, home in enumerate(islice(cycle(homes), PUZZLERS))
        ]
        await asyncio.sleep(LONGEST_THOUGHT)
        ring_the_hour(wire)
        start, used = time.perf_counter(), wire.processor_seconds()
        for lap in count():
            declarations.append(await latency(wire, ("flee", "fight")[lap % 2]))
            await asyncio.sleep(0.2)
            if lap % 5 == 0 and is_all_told(wire, len(homes), number):
                break
        seconds, used = time.perf_counter() - start, wire.processor_seconds() - used
        for each in puzzlers:
            each.cancel()
    gc.enable()
    check_each_round_was_played_once(wire, homes, number)
    [(battles,)] = wire.sql(
        "SELECT sum(json_array_length(chapter, '$.front.clashes')) FROM chapters WHERE round = ?",
        number,
    )
    print(
        f"round {number}, with {battles:,} battles: every dispatch out in {seconds:.0f} s"
        f" ({used:.0f} s of processor time), at most {wire.memory()[1]} MiB so far\n"
        f"  {len(declarations):,} declarations: {spread(declarations)}\n"
        f"  {len(presses):,} presses in the puzzle: {spread(presses)}\n"
        f"  requests refused by a rate limit: {len(wire.buckets.overdrawn)}",
        flush=True,
    )
    wire.forget_requests()
    return seconds <= MOST_SECONDS and quantiles(declarations, n=100)[98] < MOST_MS


async def evenings(folder, wars=1000, rounds=3):
    async with stand_in(folder) as wire:
        wire.buckets.on = False
        await wire.boot(**UNTHROTTLED)
        await begin_duel(wire)
        first = await begin_war(wire)
        await wire.posted()
        await wire.kill()
        homes = [first, *copy_war(wire, wars - 1)]
        wire.forget_requests()
        wire.buckets.on = True
        await wire.boot()
        await wire.until(lambda: not wire.sql("SELECT 1 FROM timers WHERE parked_at NOT NULL"))
        await wire.until(lambda: not wire.sql("SELECT 1 FROM timers WHERE due_at < unixepoch()"))
        met = [await evening(wire, homes, number) for number in range(1, rounds + 1)]
        assert "Traceback" not in wire.output
    return all(met)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        if not asyncio.run(evenings(Path(scratch), *map(int, sys.argv[1:]))):
            sys.exit(f"A dispatch took over {MOST_SECONDS} s, or the p99 was over {MOST_MS} ms.")
