"""Commands, presses, time, restarts and faults, in any order. A failure shrinks to a few steps."""

import asyncio
import os
import random
import tempfile
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test
from simcord.results import ResponseMessage

from starduel_cogs.kit.control import Control
from tests.chaos import Chaos
from tests.world import DAY, HOUR, MINUTE, World, private

numbers = st.integers(0, 255)
REFUSALS = [
    *((status, 0) for status in (503, 429, 403)),
    *((403, code) for code in (50013, 50001, 40004, 400001, 50045, 240000, 40003, 99999)),
    (404, 10003),
    (400, 50035),
]


class Day(RuleBasedStateMachine):
    def __init__(self, errors, monkeypatch, tally):
        super().__init__()
        self.errors, self.tally = errors, tally
        monkeypatch.setattr("secrets.token_bytes", random.Random(0).randbytes)
        self.folder, self.runner = tempfile.TemporaryDirectory(), asyncio.Runner()
        self.run = self.runner.run
        self.run(self.start())

    async def start(self):
        self.world = World(Path(self.folder.name))
        await self.world.start()
        self.chaos = Chaos(self.world)
        await self.world.env.settle()

    @initialize()
    def under_way(self):
        self.run(self.chaos.duel(0))

    @rule(who=numbers)
    def duel(self, who):
        self.run(self.chaos.duel(who))

    @rule()
    def campaign(self):
        self.run(self.chaos.campaign())

    @rule(commands=st.lists(st.tuples(numbers, numbers, numbers), min_size=1, max_size=4))
    def commands(self, commands):
        for each in commands:
            self.run(self.chaos.command(*each))

    @rule(presses=st.lists(st.tuples(numbers, numbers, numbers), min_size=1, max_size=8))
    def presses(self, presses):
        for each in presses:
            self.run(self.chaos.press(*each))

    @rule(orders=st.lists(st.tuples(numbers, st.sampled_from(["fight", "flee"])), max_size=4))
    def declarations(self, orders):
        for each in orders:
            self.run(self.chaos.declare(*each))

    @rule(seconds=st.sampled_from([MINUTE, HOUR, 7 * HOUR, DAY]))
    def wait(self, seconds):
        self.run(self.world.wait(seconds))

    @rule(down_for=st.sampled_from([0, DAY]))
    def restart(self, down_for):
        self.run(self.world.restart(down_for))

    @rule(seconds=st.sampled_from([2 * MINUTE, 7 * HOUR, 3 * DAY]))
    def clock_jumps(self, seconds):
        self.run(self.chaos.jump(seconds))

    @rule(refusal=st.sampled_from(REFUSALS), times=st.sampled_from([1, 2, 30]))
    def discord_refuses(self, refusal, times):
        status, code = refusal
        self.world.env.inject_error("*", "/channels/*", status=status, code=code, times=times)

    @rule(seconds=st.sampled_from([100, 280, HOUR, DAY]))
    def long_rate_limit(self, seconds):
        self.chaos.rate_limit(seconds)

    @rule(which=numbers, column=st.sampled_from(["terms", "state", "misses"]))
    def row_is_spoilt(self, which, column):
        self.chaos.spoil(which, column)

    def teardown(self):
        try:
            self.chaos.check_nothing_is_leaked()
            self.run(self.chaos.check_nothing_is_stuck())
            self.chaos.check_no_turn_is_missed_unseen()
            self.tally["orders kept"] += self.chaos.check_nothing_is_lost()
            self.tally["rows spoilt"] += len(self.chaos.spoilt)
            expected = [f"battle {number} cannot be read" for number in self.chaos.spoilt]
            assert [each for each in self.errors if not any(e in each for e in expected)] == []
        finally:
            self.errors.clear()
            self.run(self.world.stop())
            self.runner.close()
            self.folder.cleanup()


@pytest.mark.slow
def test_nothing_is_lost_leaked_or_stuck(errors, monkeypatch):
    tally = Counter()
    runs = settings(
        max_examples=int(os.environ.get("CHAOS_RUNS", 6)),
        stateful_step_count=40,
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(lambda: Day(errors, monkeypatch, tally), settings=runs)
    # Otherwise the runs reached too little for the checks to mean anything.
    assert tally["orders kept"] > 0
    assert tally["rows spoilt"] > 0


@pytest.mark.slow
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
        # Each minute brings a new allowance.
        await world.wait(MINUTE + 1)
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
