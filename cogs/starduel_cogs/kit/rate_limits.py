"""Taking Discord's rate limits out of discord.py's hands.

discord.py sleeps through a 429 inside the request. That holds up whoever is queued behind it, and
to cancel a request that is sleeping through a global limit stops every later one for good.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from types import SimpleNamespace

import aiohttp
import discord

LONGEST_SLEEP = 30
"""The least that discord.py can be told to sleep through a 429, outside `impatiently`."""

_UNSTATED_WAIT = 60

_impatient: ContextVar[bool] = ContextVar("impatient", default=False)


class Limited(discord.RateLimited):
    def __init__(self, retry_after: float, *, everywhere: bool) -> None:
        super().__init__(retry_after)
        self.everywhere = everywhere


@contextmanager
def impatiently() -> Iterator[None]:
    """Within this, a 429 raises `Limited` at once, and a request is safe to cancel."""
    token = _impatient.set(True)
    try:
        yield
    finally:
        _impatient.reset(token)


def trace() -> aiohttp.TraceConfig:
    """For the client's `http_trace`, which sees each answer before discord.py does."""
    config = aiohttp.TraceConfig()
    config.on_request_end.append(_raise_if_limited)
    return config


async def _raise_if_limited(
    session: aiohttp.ClientSession, context: SimpleNamespace, end: aiohttp.TraceRequestEndParams
) -> None:
    response = end.response
    if response.status != 429 or not _impatient.get():
        return
    async with response:
        if response.content_type == "application/json":
            said = await response.json()
        else:
            # This is Cloudflare, which has barred the host's address for a while.
            said = {"global": True}
    wait = said.get("retry_after") or response.headers.get("Retry-After") or _UNSTATED_WAIT
    raise Limited(float(wait), everywhere=bool(said.get("global")))
