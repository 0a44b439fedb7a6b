"""The load benchmark writes its rows in SQL, which a migration can leave behind."""

from benchmarks.load.commands import fill
from tests.world import text


async def test_the_bot_can_read_the_history_that_the_benchmark_makes_up(world):
    await fill(world, size=2, in_one_server=True)
    assert world.sql("SELECT count(*) FROM battles") == [(222,)]
    assert text(await world.say(world.alice, "ladder")).count("captain") >= 5
