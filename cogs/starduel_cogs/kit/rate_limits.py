"""Taking Discord's 429s, and Cloudflare's blocks, out of discord.py's hands.

discord.py sleeps through a 429 inside the request. That holds up whoever is queued behind it, and
to cancel a request that is sleeping through a global limit stops every later one for good. It takes
a block for one request's failure, so the others would go on and prolong it.
"""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from types import SimpleNamespace
from typing import Any

import aiohttp
import discord

LONGEST_SLEEP = 30
"""The least that discord.py can be told to sleep through a 429, outside `impatiently`."""

_UNSTATED_WAIT = 60
_BLOCKED_BY_CLOUDFLARE = 40333

_impatient: ContextVar[bool] = ContextVar("impatient", default=False)


class Limited(discord.RateLimited):
    def __init__(self, retry_after: float, *, everywhere: bool) -> None:
        super().__init__(retry_after)
        self.everywhere = everywhere


class Blocked(Limited):
    """Cloudflare's 403. It may be for the host's address, or for something in this one request."""


@contextmanager
def impatiently() -> Iterator[None]:
    """Within this, a request is safe to cancel, and a 429 or a block raises `Limited` at once.

    So does a request that is made while a limit is on the whole bot, and it is not sent.
    """
    token = _impatient.set(True)
    try:
        yield
    finally:
        _impatient.reset(token)


def trace() -> aiohttp.TraceConfig:
    """For the client's `http_trace`, which sees each answer before discord.py does."""
    config, watch = aiohttp.TraceConfig(), _Watch()
    config.on_request_start.append(watch.before)
    config.on_request_end.append(watch.after)
    return config


class _Watch:
    def __init__(self) -> None:
        self._held_until = 0.0
        """By the event loop's clock, the end of a limit that is on the whole bot."""

    async def before(self, *_: object) -> None:
        if _impatient.get() and (wait := self._held_until - _now()) > 0:
            raise Limited(wait, everywhere=True)

    async def after(
        self, _: aiohttp.ClientSession, __: SimpleNamespace, end: aiohttp.TraceRequestEndParams
    ) -> None:
        # The same session downloads members' attachments, whose refusals say nothing of the API.
        if not end.url.path.startswith("/api/") or (limit := await _limit(end.response)) is None:
            return
        if limit.everywhere:
            self._held_until = max(self._held_until, _now() + limit.retry_after)
        if _impatient.get():
            raise limit


async def _limit(response: aiohttp.ClientResponse) -> Limited | None:
    if response.status not in {403, 429}:
        return None
    said = await _body(response)
    wait = float(said.get("retry_after") or _retry_after(response))
    if response.status == 429:
        # Only an answer that came from Discord itself has a Via.
        from_cloudflare = not said or "Via" not in response.headers
        return Limited(wait, everywhere=from_cloudflare or bool(said.get("global")))
    is_a_page = not said and "Via" not in response.headers
    if is_a_page or said.get("code") == _BLOCKED_BY_CLOUDFLARE:
        return Blocked(wait, everywhere=True)
    return None


async def _body(response: aiohttp.ClientResponse) -> dict[str, Any]:
    """Empty unless it is JSON. Reading it to the end frees the connection."""
    with suppress(ValueError):
        if isinstance(said := await response.json(content_type=None), dict):
            return said
    return {}


def _retry_after(response: aiohttp.ClientResponse) -> int:
    stated = response.headers.get("Retry-After", "")
    return (int(stated) if stated.isdecimal() else 0) or _UNSTATED_WAIT


def _now() -> float:
    return asyncio.get_running_loop().time()
