"""Members who keep playing against a real bot process, and note what it confirms.

They hold no plan: each move follows from the database, so they carry on after any kill.
"""

import asyncio
import json
import random
import re
from dataclasses import dataclass, field

from simcord.results import ResponseMessage

from tests.world import components, labels, text

CHALLENGES = {
    "duel": ("challenge", {}),
    "gambits": ("challenge", {"gambits": True}),
    "fleet": ("fleet challenge", {"mission": "beacon"}),
}
CAMPAIGNS = {"league": {}, "knockout": {}, "war": {"rounds": 3}}


@dataclass
class Confirmed:
    orders: dict = field(default_factory=dict)
    """By battle, turn and captain. A fleet's order is None, as it is no one word."""
    predictions: dict = field(default_factory=dict)
    """By battle and member."""
    musters: set = field(default_factory=set)
    """Each is a campaign, a round and a player."""
    moves: dict = field(default_factory=dict)
    """By war, round and piece."""
    votes: dict = field(default_factory=dict)
    """By war and round."""
    pacts: set = field(default_factory=set)
    """Each is a war, a round and the two factions."""
    betrayals: set = field(default_factory=set)
    """Each is a war, a round, the traitor's player and their faction."""
    puzzles: set = field(default_factory=set)
    """Each is a member, a day and how many orders they had then given."""

    def move_into(self, other):
        for name, noted in vars(self).items():
            getattr(other, name).update(noted)
            noted.clear()


class Table:
    """Two captains and an onlooker, who play one kind of game again and again in their channel."""

    def __init__(self, wire, number, kind, confirmed):
        self.wire, self.confirmed, self.random = wire, confirmed, random.Random(number)
        self.kind, self.name = kind, f"table{number}"
        self.channel = wire.server.create_text_channel(self.name)
        *self.captains, self.onlooker = (wire.member(f"{self.name}{each}") for each in "abc")
        self.host = self.captains[0]

    async def sit_down(self):
        for captain in self.captains:
            await self.say(captain, "ship copy", ship="Harrier")
            await self.say(captain, "fleet copy", fleet="Home Guard")
        await self.say(self.onlooker, "battle follow", captain=self.host)

    async def play(self, longest_pause):
        # A look at a killed bot's database would recover it, which is for the bot to do.
        while not self.wire.is_killed:
            await self.move()
            await asyncio.sleep(self.random.uniform(0, longest_pause))

    async def move(self):
        captain = self.random.choice(self.captains)
        live = self.wire.sql(
            "SELECT id, step, place FROM battles WHERE id IN"
            " (SELECT battle FROM seats WHERE captain = ? AND status = 'live')",
            captain.id,
        )
        if live:
            await self.take_turn(captain, *self.random.choice(live))
        elif self.kind in CHALLENGES:
            await self.find_a_battle()
        else:
            await self.tend_campaign(captain)

    async def say(self, who, command, **options):
        return await self.wire.say(who, command, self.channel, **options)

    def message(self, channel, number):
        return ResponseMessage(self.wire.env, self.wire.env.backend.get_message(channel, number))

    async def predict(self, battle):
        if self.wire.sql("SELECT 1 FROM predictions WHERE battle = ?", battle):
            return
        side = battle % 2
        slip = await self.say(self.onlooker, "predict", side="ab"[side], battle=str(battle))
        if "You back " in text(slip):
            self.confirmed.predictions[battle, self.onlooker.id] = side

    async def take_turn(self, captain, battle, step, place):
        # A prediction waits for the solver, which for these takes longer than a life between kills.
        if step == 0 and self.kind not in {"war", "fleet"}:
            await self.predict(battle)
        posted = json.loads(place).get("card")
        if posted is None or posted["step"] != step:
            return
        card = self.message(posted["channel"], posted["message"])
        if "Orders" in labels(card):
            choice, receipt = None, await self.say(captain, "declare", choice="fight")
        elif "Fight" in labels(card):
            # The same every time, or a change that was never confirmed could replace one that was.
            dice = random.Random(f"{battle} {step} {captain.id}")
            choice = dice.choice(["Fight"] * 6 + ["Flee"] + ["Overload", "Evade"] * (step < 3))
            choice = choice if choice in labels(card) else "Fight"
            receipt = await self.wire.press(captain, card, choice)
        else:
            return
        if found := re.search(r"\*\* for turn (\d+) of battle (\d+)", text(receipt)):
            self.confirmed.orders[int(found[2]), int(found[1]), captain.id] = choice

    async def find_a_battle(self):
        sql = "SELECT place ->> 'banner' FROM battles WHERE challenger = ? AND status = 'open'"
        match self.wire.sql(sql, self.host.id):
            case []:
                command, terms = CHALLENGES[self.kind]
                await self.say(self.host, command, **terms)
            case [(int(banner),), *_]:
                challenge = self.message(self.channel.id, banner)
                await self.wire.press(self.captains[1], challenge, "Accept")

    def latest_campaign(self):
        """Its number and status."""
        sql = "SELECT id, status FROM campaigns WHERE master = ? ORDER BY id DESC LIMIT 1"
        return next(iter(self.wire.sql(sql, self.host.id)), (0, "finished"))

    def owes_a_choice(self, captain, campaign):
        sql = "SELECT 1 FROM entrants WHERE campaign = ? AND player = ? AND NOT ready"
        return bool(self.wire.sql(sql, campaign, captain.id))

    async def tend_campaign(self, captain):
        number, status = self.latest_campaign()
        which = {"campaign": f"#{number}"}
        if status == "finished":
            name, rules = f"{self.name} after {number}", CAMPAIGNS[self.kind]
            await self.say(self.host, "campaign create", name=name, format=self.kind, **rules)
        elif status == "signup":
            for each in self.captains:
                await self.say(each, "campaign join", ship="Harrier", second="Bulwark", **which)
            await self.say(self.host, "campaign fill", computers=2, **which)
            await self.say(self.host, "campaign start", **which)
        elif self.owes_a_choice(captain, number):
            await self.send(captain, await self.say(captain, "campaign send", **which))

    async def send(self, captain, panel):
        for button in components(panel):
            if (label := button.get("label")) not in {"Ready", "Send orders"}:
                continue
            _, number, round_, shown, *_ = button["custom_id"].split(":")
            result = await captain.click(panel, label=label)
            # A panel is answered by an edit to itself, and a refusal by a new message.
            await self.wire.until(
                lambda result=result, label=label: result.followups or label not in labels(panel)
            )
            if label == "Ready" and not result.followups:
                self.confirmed.musters.add((int(number), int(round_), captain.id))
            elif not result.followups:
                for piece, world in re.findall(r"(\d+)>(\d+)", shown):
                    self.confirmed.moves[int(number), int(round_), piece] = int(world)
