"""Whose request goes to Discord next."""

import asyncio

from starduel_cogs.courier.pace import Pace
from starduel_cogs.courier.vans import Vans
from starduel_cogs.courier.wire import Wire
from starduel_cogs.kit.card import Card


async def test_a_server_with_one_post_takes_turns_with_a_server_that_has_many():
    pace, vans, sent = Pace(requests_per_second=40), Vans(), []

    async def post(server, requests):
        async with vans.take(server):
            for _ in range(requests):
                await pace.wait()
                sent.append(server)

    busy, quiet = 1, 2
    await asyncio.gather(*(post(busy, requests=3) for _ in range(8)), post(quiet, requests=3))
    assert sent[-8:] == [busy] * 8


async def test_a_battle_gets_its_thread_however_long_its_request_waits_its_turn(world, monkeypatch):
    monkeypatch.setattr("starduel_cogs.courier.wire.THREAD_PATIENCE_SECONDS", 1)
    wire, channel = Wire(world.env.bot, requests_per_second=10), world.channel.id
    banner = await wire.send(channel, Card("A challenge"), "banner")
    ahead = [wire.send(channel, Card("Another"), f"post {number}") for number in range(12)]
    *_, thread = await asyncio.gather(*ahead, wire.open_thread(channel, banner, "The battle"))
    assert thread == banner
