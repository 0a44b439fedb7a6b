"""Commands, presses, time, restarts and Discord's faults, mixed at random across two servers."""

import json
import os
import random
import re

import pytest
from simcord.results import ResponseMessage

from starduel_cogs.kit.control import Control
from starduel_rules.records import read_record, verify
from tests.world import DAY, HOUR, components, private, text


class Chaos:
    def __init__(self, world, seed):
        self.world, self.random = world, random.Random(seed)
        other, channel = world.add_server("Other")
        people = [world.alice, world.bob, world.carol, world.admin]
        elsewhere = [world.member(each.user, server=other) for each in people[:2]]
        self.homes = [(world.channel, people)] * 3 + [(channel, elsewhere)]
        self.confirmed = {}
        self.count = 0

    def command(self, people):
        pick, self.count = self.random.choice, self.count + 1
        ship, rival = pick(["Harrier", "Bulwark", "Tin Magpie"]), pick(people)
        return pick(
            [
                *[("challenge", {"ship": ship, "pace": "6h", "turns": 6})] * 3,
                ("challenge", {"ship": ship, "ships": 2, "teams": pick([True, False])}),
                ("fleet challenge", {"fleet": "Iron Procession", "pace": "6h"}),
                ("practice", {}),
                *[("declare", {"choice": pick(["fight", "flee"])})] * 3,
                ("orders", {}),
                ("ship copy", {"ship": ship}),
                (pick(["battle status", "battle resign", "battle follow", "me waiting"]), {}),
                ("me preferences", {"pings": pick(["dm", "mention"]), "quiet_hours": "1-6"}),
                ("me leave", {"days": 1}),
                (f"referee {pick(['pause', 'resume', 'move'])}", {}),
                ("referee substitute", {"captain": rival, "substitute": pick(people)}),
                (
                    "campaign create",
                    {"name": "Cup", "format": pick(["league", "swiss"]), "pace": "2h"},
                ),
                *[("campaign join", {"ship": ship, "second": "Last Word"})] * 2,
                (f"campaign {pick(['start', 'start', 'send', 'leave', 'pause', 'resume'])}", {}),
            ]
        )

    async def step(self):
        world, roll = self.world, self.random.random()
        channel, people = self.random.choice(self.homes)
        who, where = (
            self.random.choice(people),
            self.random.choice([channel, *channel.threads[-2:]]),
        )
        if roll < 0.3:
            command, options = self.command(people)
            self.note(who, await world.say(who, command, where, **options))
        elif roll < 0.88:
            await self.press(who, where)
        elif roll < 0.93:
            await world.wait(self.random.choice([60, HOUR, 7 * HOUR]))
        elif roll < 0.96:
            await world.restart(down_for=self.random.choice([0, DAY]))
        else:
            status, code = self.random.choice([(503, 0), (429, 0), (403, 50013), (404, 10003)])
            world.env.inject_error("*", "/channels/*", status=status, code=code, times=2)

    async def press(self, who, where):
        usable = [
            (message, each)
            for message in where.history(viewer=who)[-6:]
            for each in components(message)
            if "custom_id" in each and not each.get("disabled")
            if not each["custom_id"].startswith(("cancel", "review", "advice"))
        ]
        if not usable:
            return
        message, control = self.random.choice(usable)
        if "options" in control:
            value = self.random.choice(control["options"])["value"]
            result = await who.select(message, [value], custom_id=control["custom_id"])
        else:
            result = await who.click(message, custom_id=control["custom_id"])
        self.note(who, private(result))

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
        assert compared
        assert all(stored == told for stored, told in compared)

    async def check_nothing_is_stuck(self):
        world = self.world
        world.env.backend.faults.clear()
        for (name,) in world.sql("SELECT folded_name FROM campaigns WHERE status = 'paused'"):
            for channel, people in self.homes[2:]:
                for who in people:
                    await world.say(who, "campaign resume", channel, campaign=name)
        for (number,) in world.sql("SELECT id FROM battles WHERE paused_with NOT NULL"):
            await world.say(world.admin, "referee resume", battle=str(number))
        for _ in range(12):
            await world.wait(2 * DAY)
        assert world.sql("SELECT id FROM battles WHERE status IN ('draft', 'open', 'live')") == []
        assert world.sql("SELECT id FROM campaigns WHERE status IN ('running', 'paused')") == []
        for table in ("outbox", "timers", "orders", "standing_orders", "draft_orders"):
            assert world.sql(f"SELECT * FROM {table}") == []
        for (number,) in world.sql(
            "SELECT id FROM battles WHERE status = 'ended' AND server = ?", world.server.id
        ):
            verify(
                read_record(
                    world.file(await world.say(world.carol, "battle export", battle=str(number)))
                )
            )


@pytest.mark.parametrize("seed", range(int(os.environ.get("CHAOS_RUNS", 3))))
async def test_nothing_is_lost_leaked_or_stuck(world, seed):
    chaos = Chaos(world, seed)
    await world.env.settle()
    for number in range(400):
        await chaos.step()
        if number % 100 == 99:
            chaos.check_nothing_is_leaked()
    await chaos.check_nothing_is_stuck()
    chaos.check_nothing_is_lost()


async def test_any_custom_id_gets_a_private_answer_and_no_error(world):
    await world.duel()
    await world.say(world.alice, "campaign create", name="Cup", format="league")
    generator, backend = random.Random(0), world.env.backend
    parts = [
        "",
        "0",
        "1",
        "2",
        "-1",
        "9" * 18,
        "9" * 19,
        "x",
        "fight",
        "duel",
        "True",
        "live",
        "open",
        "ship",
        "٣",
    ]
    for kind in Control.__subclasses__():
        for _ in range(8):
            count = len(kind.model_fields) + generator.choice([0, 0, 0, 0, 1])
            custom_id = ":".join(
                [kind.code, *generator.choices(parts, [1, 3, 9, *[1] * 12], k=count)]
            )
            button = {"type": 2, "style": 2, "label": "Old", "custom_id": custom_id[:100]}
            rows = [{"type": 1, "components": [button]}]
            message = backend.create_message(
                world.channel.id, backend.bot_user.id, "Old", components=rows
            )
            result = await world.bob.click(ResponseMessage(world.env, message), label="Old")
            assert result.modal or private(result)
