"""Acknowledging comes first. Discord allows 3 seconds for that, but 15 minutes for the answer."""

import asyncio
from contextlib import suppress

import discord

CROWD = 20
LONGEST_WAIT = 3


class Rush:
    """While a crowd waits to be acknowledged, it holds back those who already are."""

    def __init__(self) -> None:
        self._unacknowledged = self._held = 0
        self._calm = asyncio.Event()
        self._calm.set()
        # A lock is first come, first served, so a change of mind cannot overtake the first press.
        self._queue = asyncio.Lock()

    async def acknowledge(self, interaction: discord.Interaction) -> None:
        self._count(1)
        try:
            await interaction.response.defer(ephemeral=True)
        finally:
            self._count(-1)
        if self._calm.is_set() and not self._held:
            return
        self._held += 1
        try:
            await self._await_calm()
        finally:
            self._held -= 1

    async def _await_calm(self) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(LONGEST_WAIT), self._queue:
                await self._calm.wait()

    def _count(self, change: int) -> None:
        self._unacknowledged += change
        if self._unacknowledged > CROWD:
            self._calm.clear()
        else:
            self._calm.set()
