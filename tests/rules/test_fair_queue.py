"""Who gets the processor. Each job here works until it is told to stop, so nothing is timed."""

import asyncio
import io
import threading
import time
from contextvars import copy_context
from functools import partial

import pytest
from PIL import Image

from starduel_cogs.kit.palette import png
from starduel_rules.core.dice import SeededDice
from starduel_rules.core.pauses import PAUSE, allow_pause
from starduel_rules.duel.tactics.odds import odds
from starduel_rules.games import DUEL, FLEET
from starduel_rules.referee.upkeep.fair_queue import (
    CROWD,
    MOST_BEGUN,
    Claim,
    FairQueue,
    StillWorking,
)
from starduel_rules.store.database import Database
from tests.ships import ship


class Endless:
    """Work that goes on until it is told to finish, or is abandoned."""

    def __init__(self):
        self.should_finish = False
        self.has_begun, self.has_ended = threading.Event(), threading.Event()

    def __call__(self):
        self.has_begun.set()
        try:
            while not self.should_finish:
                allow_pause()
        finally:
            self.has_ended.set()
        return "done"


@pytest.fixture
async def queue():
    yield (queue := FairQueue())
    await queue.stop()


async def begin(queue, claim):
    task = asyncio.create_task(queue.run(claim, work := Endless()))
    await asyncio.to_thread(work.has_begun.wait)
    return work, task


@pytest.mark.parametrize("whose", [Claim(2, 9), Claim(1, 9), Claim(1), Claim(1, 1)])
async def test_a_short_job_passes_a_long_one_whoever_asks(queue, whose):
    work, task = await begin(queue, Claim(1, 1, is_question=True))
    assert await queue.run(whose, lambda: "short") == "short"
    work.should_finish = True
    assert await task == "done"


async def test_no_number_of_long_jobs_shuts_out_a_short_one(queue):
    for server in range(MOST_BEGUN + 1):
        await begin(queue, Claim(server, server))
    assert await queue.run(Claim(99), lambda: "short") == "short"


def work_hard():
    began = time.thread_time()
    while time.thread_time() - began < 0.04:
        pass


def be_held_up():
    """As by a flood of presses, which takes none of the job's own processor time."""
    time.sleep(0.04)


@pytest.mark.parametrize("work", [work_hard, be_held_up])
async def test_a_server_that_has_used_less_goes_before_another_servers_backlog(queue, work):
    done = []

    def job(name):
        work()
        done.append(name)

    crowd = [queue.run(Claim(1, member), partial(job, "crowd")) for member in range(30)]
    await asyncio.gather(*crowd, queue.run(Claim(2, 99), partial(job, "neighbour")))
    assert done[-1] == "crowd"


async def test_what_a_turn_needs_goes_before_a_question_that_came_first(queue):
    done = []
    claims = {"first": Claim(1, 1), "question": Claim(1, 2, is_question=True), "turn": Claim(1, 3)}
    await asyncio.gather(*(queue.run(claims[name], partial(done.append, name)) for name in claims))
    assert done == ["first", "turn", "question"]


async def test_a_member_has_one_question_waiting_in_all_servers_together(queue):
    work, task = await begin(queue, Claim(1, 1, is_question=True))
    with pytest.raises(StillWorking):
        await queue.run(Claim(2, 1, is_question=True), int)
    work.should_finish = True
    await task
    assert await queue.run(Claim(2, 1, is_question=True), int) == 0


async def test_work_that_nobody_wants_is_dropped_in_mid_course(queue):
    work, task = await begin(queue, Claim(1, 1))
    task.cancel()
    assert await asyncio.to_thread(work.has_ended.wait)
    assert not work.should_finish


async def test_a_job_that_fails_tells_its_asker_and_frees_its_place(queue):
    for _ in range(MOST_BEGUN + 1):
        with pytest.raises(ZeroDivisionError):
            await queue.run(Claim(1, 1, is_question=True), lambda: 1 / 0)


async def test_a_job_that_allows_no_pause_does_not_stop_the_others(queue):
    released = threading.Event()
    stuck = asyncio.create_task(queue.run(Claim(1, 1), released.wait))
    await asyncio.sleep(0)
    await queue.run(Claim(2, 2), released.set)
    assert await stuck


async def test_a_solver_that_is_paused_holds_nothing_that_another_needs(queue):
    is_paused, may_go_on = threading.Event(), threading.Event()

    def worth():
        return odds(ship(explosion=50), ship(explosion=60)).a_points

    def paused():
        found = odds(ship(), ship())
        PAUSE.set(lambda: (is_paused.set(), may_go_on.wait(60)))
        return found.a_points

    other = asyncio.create_task(asyncio.to_thread(paused))
    await asyncio.to_thread(is_paused.wait)
    try:
        assert 0 < await asyncio.wait_for(queue.run(Claim(1), worth), 30) < 4
    finally:
        may_go_on.set()
        await other


@pytest.mark.parametrize(("rules", "options"), [(DUEL, {"gambits": True}), (FLEET, {})])
def test_a_predictions_chance_can_be_paused_and_dropped(rules, options):
    class Dropped(Exception):
        pass

    def drop():
        raise Dropped

    entries, dice = list(enumerate(rules.stock()[:2])), SeededDice("chance", 0)
    opening = rules.start(entries, rules.options_type(**options), dice).state
    context = copy_context()
    context.run(PAUSE.set, drop)
    with pytest.raises(Dropped):
        context.run(rules.chance, opening, dice)


async def test_pictures_have_fewer_colours_only_while_a_crowd_is_waiting():
    queue, glow = FairQueue(), Image.radial_gradient("L").convert("RGB")
    jobs = (queue.run(Claim(server), partial(png, glow)) for server in range(2 * CROWD))
    modes = [Image.open(io.BytesIO(each)).mode for each in await asyncio.gather(*jobs)]
    assert "P" in modes
    assert modes[-CROWD:] == ["RGB"] * CROWD


@pytest.mark.parametrize(("patience", "place"), [(3600, 6), (0, 1)])
async def test_a_question_lets_its_servers_other_work_pass_only_for_so_long(
    monkeypatch, patience, place
):
    monkeypatch.setattr("starduel_rules.referee.upkeep.fair_queue.PATIENCE_SECONDS", patience)
    queue, done = FairQueue(), []
    claims = [Claim(1), Claim(1, 2, is_question=True), *[Claim(1)] * 5]
    await asyncio.gather(*(queue.run(each, partial(done.append, each)) for each in claims))
    assert done.index(claims[1]) == place


@pytest.mark.parametrize(("patience", "place"), [(3600, 2), (0, 1)])
async def test_a_flood_of_presses_puts_its_server_last_but_only_for_so_long(
    monkeypatch, patience, place
):
    monkeypatch.setattr("starduel_rules.referee.upkeep.fair_queue.PATIENCE_SECONDS", patience)
    queue, done = FairQueue(), []
    for _ in range(1000):
        queue.note_press(2)
    claims = [Claim(1), Claim(2), Claim(3)]
    await asyncio.gather(*(queue.run(each, partial(done.append, each)) for each in claims))
    assert done.index(Claim(2)) == place


def test_a_study_can_be_paused_before_each_of_its_queries(tmp_path):
    database, pauses = Database(tmp_path / "starduel.db"), []

    async def read():
        PAUSE.set(lambda: pauses.append("pause"))
        async with database.reading() as tx:
            return [await tx.number("SELECT ?", number) for number in range(3)]

    assert copy_context().run(database.study, read) == [0, 1, 2]
    assert len(pauses) == 3
