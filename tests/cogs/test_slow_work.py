"""Slow work runs in the fair queue, and nothing that matters waits for it."""

import asyncio
import sys
import threading
from contextlib import asynccontextmanager
from functools import partial

import pytest

from starduel_cogs.kit.control import Control
from starduel_cogs.kit.turnstile import MOST_WAITING
from starduel_rules.core.pauses import allow_pause, pausing
from starduel_rules.referee.upkeep.fair_queue import MOST_BEGUN, Claim
from tests.flood.acts import answers_to
from tests.flood.scout import Scout
from tests.flood.worst import SAMPLE, WorstServer
from tests.tour import every_command
from tests.world import DAY, carry_on, private, text

MOST_CALLS = 150_000
"""Some tens of milliseconds' worth."""


class Stretches:
    """Counts the calls that our own code makes between two turns of the event loop."""

    def __init__(self):
        self.longest = self._calls = 0
        self.was_slow = False

    def __enter__(self):
        sys.setprofile(self._note)
        return self

    def __exit__(self, *_):
        sys.setprofile(None)

    def _note(self, frame, event, _):
        if event in ("call", "c_call"):
            module = frame.f_globals.get("__name__", "")
            if module.startswith("PIL.") or _is_lap_of_a_long_loop(frame):
                self.was_slow = True
            elif module.startswith("starduel_"):
                self._calls += 1
                self.longest = max(self.longest, self._calls)
            elif module == "asyncio.events":
                self._calls = 0


def _is_lap_of_a_long_loop(frame):
    """A solver's laps make few calls. Those of `pausing` are rows, of which there may be few."""
    return frame.f_code is allow_pause.__code__ and frame.f_back.f_code is not pausing.__code__


@pytest.mark.slow
async def test_no_command_or_control_does_slow_work_outside_the_queue(world):
    async def around(act, doing):
        with Stretches() as stretches:
            result = await doing
        assert not stretches.was_slow, act
        return result, stretches.longest

    trials = await Scout(await WorstServer(world, SAMPLE).build(), around, tries=1).explore()
    commands = {f"/{name}" for name in every_command(world.env.bot)}
    assert trials.keys() >= commands | {kind.code for kind in Control.__subclasses__()}
    assert {name: each.cost for name, each in trials.items() if each.cost > MOST_CALLS} == {}


@asynccontextmanager
async def queue_stuck(world):
    """No slow work can begin. Nothing settles meanwhile, so wait with `world.until`."""
    released, settle = threading.Event(), world.env._settle_internal
    queue, world.env._settle_internal = world.env.bot.referee.queue, carry_on
    begun = []

    def stick():
        begun.append(True)
        released.wait()

    jobs = asyncio.gather(*(queue.run(Claim(n), stick) for n in range(MOST_BEGUN)))
    try:
        await world.until(lambda: len(begun) == MOST_BEGUN)
        yield
    finally:
        released.set()
        await jobs
        world.env._settle_internal = settle
        await world.env.settle()


def said(result):
    return "".join(text(each) for each in answers_to(result) if each.ephemeral)


ODDS = {"ship": "Harrier", "enemy": "Bulwark", "attrition": True}


async def test_a_second_question_is_refused_while_an_order_and_its_card_go_through(world):
    thread = await world.duel()
    async with queue_stuck(world):
        hers = Claim(world.server.id, world.alice.id, is_question=True)
        first = asyncio.create_task(world.env.bot.referee.queue.run(hers, int))
        second, others = [
            await who.slash(world.channel, "odds", **ODDS) for who in (world.alice, world.bob)
        ]
        await world.until(lambda: "still working on your last question" in said(second))
        for who in (world.alice, world.bob):
            await who.slash(world.channel, "declare", choice="fight")
        await world.until(lambda: len(world.posts(thread)) == 2)
        assert said(others) == ""
    await first
    assert "Forecast" in said(others)


async def test_a_heap_of_commands_is_cut_off_at_once_but_a_heap_of_orders_is_not(world):
    await world.duel()
    asked = [world.alice.slash(world.channel, "battle log") for _ in range(50)]
    asked += [world.alice.slash(world.channel, "declare", choice="flee") for _ in range(50)]
    answers = [text(private(each)) for each in await world.at_once(*asked)]
    assert "Log" in answers[0]
    assert sum("did not count" in each for each in answers[:50]) == 50 - 1 - MOST_WAITING
    assert all("Flee" in each for each in answers[50:])


async def test_a_battle_is_on_before_its_forecast_is_ready(world):
    # The first of these leaves the worth of the second known.
    await world.duel()
    await world.say(world.alice, "challenge", opponent=world.bob, ship="Aster")
    challenge = world.posts()[-1]
    async with queue_stuck(world):
        accepted = await world.bob.click(challenge, label="Accept")
        await world.until(lambda: said(accepted))
        assert said(accepted).startswith("Battle 2 is on!")
        assert "Forecast" not in said(accepted)
    assert "Forecast" in said(accepted)


@pytest.mark.parametrize(("most_servers", "put_by"), [(1, 1), (2, 2)])
async def test_a_deadline_is_met_while_campaigns_wait_for_the_solver(
    world, monkeypatch, most_servers, put_by
):
    monkeypatch.setattr("starduel_rules.referee.time.timers.MOST_SERVERS_PUT_BY", most_servers)
    thread = await world.duel()
    for name in ("Cup", "Vase"):
        await world.say(world.carol, "campaign create", name=name, format="league")
        await world.say(world.carol, "campaign join", ship="Harrier", campaign=name)
        await world.say(world.carol, "campaign fill", computers=3, campaign=name)
    await world.say(world.alice, "declare", choice="fight")
    await world.wait(DAY - 10)
    posts = len(world.posts(thread))
    async with queue_stuck(world):
        for name in ("Cup", "Vase"):
            started = await world.carol.slash(world.channel, "campaign start", campaign=name)
            await world.until(partial(said, started))
        world.jump(11)
        world.env.bot.referee.alarm.look_at(0)
        await world.until(lambda: len(world.posts(thread)) > posts)
        assert world.sql("SELECT count(*) FROM battles") == [(1,)]
        assert len(world.env.bot.referee.timers._put_by) == put_by
    assert world.sql("SELECT DISTINCT campaign FROM fixtures WHERE battle NOT NULL") == [(1,), (2,)]


async def test_a_change_of_mind_is_not_overtaken_by_the_order_that_came_after_it(world):
    card = world.card(await world.duel())
    presses = ((world.alice, "Flee"), (world.alice, "Fight"), (world.bob, "Fight"))
    await world.at_once(*(who.click(card, label=label) for who, label in presses))
    [(played,)] = world.sql("SELECT orders FROM steps WHERE number = 1")
    assert "flee" not in played


async def test_past_the_limit_a_fleets_orders_can_still_be_opened_and_sent(world):
    await world.say(world.alice, "practice", game="fleet")
    for _ in range(120):
        refusal = await world.say(world.alice, "predictions")
    assert "in a minute" in text(refusal)
    panel = await world.press(world.alice, world.card(world.channel.threads[0], "Orders"), "Orders")
    assert "are sent" in text(await world.press(world.alice, panel, "Send orders"))
