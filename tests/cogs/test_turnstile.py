"""What one member's actions wait for."""

import asyncio
import time

import pytest

from starduel_cogs.kit.turnstile import HEAP, Turnstile

WORK_SECONDS = 0.2


@pytest.mark.parametrize(
    ("kind", "count", "is_rested"),
    [("other", HEAP, True), ("typing", HEAP, True), ("other", 2, False), ("order", 10, False)],
)
async def test_only_a_heap_that_holds_no_orders_gives_the_event_loop_a_rest(kind, count, is_rested):
    turnstile, happened = Turnstile(has_rests=True), []

    async def act(number):
        await turnstile.enter(1, kind)
        happened.append(number)
        if number == 0:
            await asyncio.sleep(0)
            time.sleep(WORK_SECONDS)  # noqa: ASYNC251
            asyncio.get_running_loop().call_later(0.9 * WORK_SECONDS, happened.append, "neighbour")

    await asyncio.gather(*map(act, range(count)))
    assert happened == ([0, "neighbour", *range(1, count)] if is_rested else [*range(count)])
