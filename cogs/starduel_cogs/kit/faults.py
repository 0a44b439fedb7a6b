"""The ways in which a request to Discord fails, and which are worth another try."""

import aiohttp
import discord

DISCORD_FAULTS = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)
"""OSError covers time-outs and reset connections."""

UNKNOWN_MESSAGE = 10008
THREAD_ARCHIVED = 50083
THREAD_EXISTS = 160004
THREAD_LOCKED = 160005
FILE_REFUSED = {40005, 50013}
WORDS_REFUSED = {200000, 200001}
_SLOW_DOWN = {20028, 20029, 30046}


def is_passing(fault: Exception) -> bool:
    if not isinstance(fault, discord.HTTPException):
        return isinstance(fault, DISCORD_FAULTS)
    # 401 is a token that was reset. The posts must wait for the host to give the new one.
    return fault.status >= 500 or fault.status in {401, 429} or fault.code in _SLOW_DOWN


def is_closed_door(fault: discord.HTTPException) -> bool:
    """Whether the channel itself is gone or shut, as opposed to this one message being refused."""
    return fault.status in {403, 404} or fault.code in {THREAD_ARCHIVED, THREAD_LOCKED}
