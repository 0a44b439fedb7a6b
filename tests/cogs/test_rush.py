import asyncio
from types import SimpleNamespace

from starduel_cogs.kit.rush import CROWD, Rush


class Presses:
    """Discord takes a press's acknowledgement only when the test says so."""

    def __init__(self):
        self.rush, self.admitted, self.tasks = Rush(), [], []

    def add(self, name):
        taken = asyncio.Event()
        response = SimpleNamespace(defer=lambda ephemeral: taken.wait())

        async def press():
            await self.rush.acknowledge(SimpleNamespace(response=response))
            self.admitted.append(name)

        self.tasks.append(asyncio.create_task(press()))
        return taken

    async def settle(self):
        for _ in range(10):
            await asyncio.sleep(0)


async def test_a_crowd_is_acknowledged_first_and_nobody_overtakes():
    presses = Presses()
    first, second, *others = [presses.add(number) for number in range(CROWD + 2)]
    await presses.settle()
    first.set()
    await presses.settle()
    assert presses.admitted == []
    second.set()
    await presses.settle()
    assert presses.admitted == [0, 1]
    for taken in others:
        taken.set()
    await asyncio.gather(*presses.tasks)
    assert presses.admitted == list(range(CROWD + 2))


async def test_a_crowd_that_discord_never_answers_holds_nobody_for_long(monkeypatch):
    monkeypatch.setattr("starduel_cogs.kit.rush.LONGEST_WAIT", 0.01)
    presses = Presses()
    first, *_ = [presses.add(number) for number in range(CROWD + 2)]
    await presses.settle()
    first.set()
    await presses.tasks[0]
    assert presses.admitted == [0]
    for task in presses.tasks:
        task.cancel()
