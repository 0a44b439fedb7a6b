"""A server whose data is the worst that the limits allow, and a member who may do anything."""

import json
import sqlite3
from contextlib import closing
from dataclasses import dataclass

import discord

from starduel_rules.referee.designs.hangar import MOST_DESIGNS
from tests.ships import sheet
from tests.world import MINUTE, labels

ARMADA = [{"size": "Battleship", "hull": 20, "crew": 9, "captain": "JQK", "armor": "Ablative"}] * 6


@dataclass(frozen=True)
class Size:
    turns: int
    """Of a long battle of twelve ships."""
    explosion: int
    """Of a ship whose battles are slow to solve."""
    solved_turns: int
    war_rounds: int
    war_players: int
    entrants: int
    past_battles: int


LARGEST = Size(200, 3000, 200, 32, 6, 64, 10_000)
SAMPLE = Size(40, 60, 8, 2, 1, 8, 1000)
"""Quick to make."""


class WorstServer:
    def __init__(self, world, size):
        self.world, self.size = world, size
        self.subjects = {"battle": {}, "campaign": {}}
        """The worst of each: its number, and what a command calls it."""

    async def build(self):
        world = self.world
        manager = discord.Permissions(manage_guild=True)
        self.pest = world.member("pest", world.server.create_role("Boss", permissions=manager))
        self.rival = world.member("rival")
        self.crowd = [world.member(f"player{n}") for n in range(self.size.entrants - 1)]
        for part in (self._hangars, self._past, self._long_war, self._long_battles):
            await part()
        # These are left unfinished, so they come after all that is played out.
        for part in (self._open_battles, self._war, self._tournaments, self._war_of_slow_ships):
            await part()
        await world.wait(MINUTE)
        return self

    def file_of(self, noun, count=MOST_DESIGNS - 2):
        """Its ships are nearly alike, so that no solution serves for two."""
        slow = {"damcon": 2, "weapons": "1 QPT", "warp": "HWARP"}
        designs = [
            sheet(f"Slow {n}", explosion=self.size.explosion + n, **slow)
            if noun == "ship"
            else {"name": f"Slow {n}", "ships": ARMADA}
            for n in range(count)
        ]
        return f"{noun}s.json", json.dumps(designs).encode()

    async def _say(self, who, command, **options):
        """No faster than a member's allowance."""
        await self.world.wait(1)
        return await self.world.say(who, command, **options)

    def _note(self, kind, status, name=None):
        [(number, found)] = self.world.sql(f"SELECT max(id), status FROM {kind}s")
        assert found == status, f"{kind} {number} is {found}"
        self.subjects[kind][number] = name or str(number)

    async def _hangars(self):
        for who in (self.pest, self.rival):
            await self.world.register(who, "Hulk")
            for noun in ("ship", "fleet"):
                await self._say(who, f"{noun} import", file=self.file_of(noun))

    async def _past(self):
        await self._begin("challenge", "Hulk", turns=5)
        await self._play_out()
        _copy_last_battle(self.world.settings.database, self.size.past_battles)

    def _kinds_of_battle(self):
        slow = {"attrition": True, "turns": self.size.solved_turns, "lift_cap": True}
        return [
            ("challenge", "Hulk", {"ships": 6, "turns": self.size.turns, "lift_cap": True}),
            ("challenge", "Slow 0", slow),
            ("challenge", "Slow 0", slow | {"gambits": True, "advice": True}),
            ("challenge", "Slow 0", slow | {"gambits": True, "advice": True, "attrition": False}),
            ("fleet challenge", "Slow 0", {"budget": 1000, "mission": "salvage"}),
        ]

    async def _long_battles(self):
        for command, design, terms in self._kinds_of_battle():
            await self._begin(command, design, **terms)
            await self._play_out()
            self._note("battle", "ended")

    async def _open_battles(self):
        """Of each kind, one under way and a challenge to accept."""
        for command, design, terms in self._kinds_of_battle():
            await self._begin(command, design, **terms)
            self._note("battle", "live")
            await self._challenge(command, design.replace("0", "1"), **terms)
            self._note("battle", "open")

    async def _challenge(self, command, design, **terms):
        picker = await self._say(self.rival, command, opponent=self.pest, **terms)
        await self._pick(self.rival, picker, design)

    async def _begin(self, command, design, **terms):
        await self._challenge(command, design, **terms)
        picker = await self.world.press(self.pest, self.world.posts()[-1], "Accept")
        await self._pick(self.pest, picker, design)

    async def _pick(self, who, picker, design):
        while picker.components and not labels(picker):
            picker = await self.world.choose(who, picker, design)

    async def _play_out(self):
        """Every battle that is under way."""
        people = {who.id: who for who in (self.pest, self.rival, *self.crowd)}
        for battle, captain in self.world.sql(
            "SELECT DISTINCT battle, captain FROM seats WHERE status = 'live' AND captain"
        ):
            who, which = people[captain], {"battle": str(battle)}
            if "Hand over" in labels(panel := await self._say(who, "orders", **which)):
                await self.world.press(who, panel, "Hand over")
            else:
                await self._say(who, "orders", plan="fight", **which)

    async def _open(self, name, players, entry, **rules):
        await self._say(self.pest, "campaign create", name=name, **rules)
        for who in players:
            await self._say(who, "campaign join", campaign=name, **entry)
        return {"campaign": name}

    async def _start_war(self, name, **more):
        players = [self.pest, *self.crowd][: self.size.war_players]
        rules = {"format": "war", "game": "fleet", "factions": 6, "rounds": self.size.war_rounds}
        war = await self._open(name, players, {}, pacts=True, **rules, **more)
        await self._say(self.pest, "campaign start", **war)
        return players

    async def _long_war(self):
        players = await self._start_war("Long war")
        while self.world.sql("SELECT 1 FROM campaigns WHERE status = 'running'"):
            for who in players:
                panel = await self._say(who, "campaign send")
                if "Send orders" in labels(panel):
                    await self.world.press(who, panel, "Send orders")
            await self._play_out()
        self._note("campaign", "finished", "Long war")

    async def _war(self):
        await self._start_war("War", daily_at="20:00")
        self._note("campaign", "running", "War")

    async def _tournaments(self):
        """A full one that is ready to start, one under way, and one of slow ships."""
        players, usual = [self.pest, *self.crowd], {"ship": "Harrier"}
        await self._open("Knockout", players, usual, format="knockout")
        self._note("campaign", "signup", "Knockout")
        league = await self._open("League", players, usual, format="league")
        await self._say(self.pest, "campaign start", **league)
        self._note("campaign", "running", "League")
        rules = {"optional_rules": "gambits, attrition", "cap": 10**9, "budget": 10**9}
        slow = await self._open("Slow", [self.pest], {"ship": "Slow 2"}, format="league", **rules)
        await self._say(self.pest, "campaign fill", computers=16, **slow)
        self._note("campaign", "signup", "Slow")
        assert self.world.sql("SELECT count(*) FROM entrants WHERE campaign = 5") == [(17,)]

    async def _war_of_slow_ships(self):
        """What it lends goes by the odds against each of them."""
        rules = {"format": "war", "optional_rules": "attrition", "cap": 10**9}
        await self._open("Slow war", [self.pest, self.rival], {}, **rules)
        self._note("campaign", "signup", "Slow war")


def _copy_last_battle(database, count):
    with closing(sqlite3.connect(database)) as db, db:
        [(last,)] = db.execute("SELECT max(id) FROM battles")
        numbers = json.dumps(list(range(last + 1, last + count)))
        for table, key in (("battles", "id"), ("seats", "battle"), ("steps", "battle")):
            columns = [row[1] for row in db.execute(f"PRAGMA table_info({table})")]
            values = ", ".join("n.value" if name == key else f"t.{name}" for name in columns)
            db.execute(
                f"INSERT INTO {table} SELECT {values} FROM json_each(?) n, {table} t"
                f" WHERE t.{key} = ?",
                [numbers, last],
            )
