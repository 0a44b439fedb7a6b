"""The ways in which a request to Discord fails, and what each calls for.

The codes are from "JSON Error Codes" in Discord's documentation. The status alone says too
little: a 403 may be a closed channel, one refused file, or a pause that will be over in a minute.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import IntEnum

import aiohttp
import discord

DISCORD_FAULTS = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)
"""OSError covers time-outs and reset connections."""


class Code(IntEnum):
    UNKNOWN_CHANNEL = 10003
    UNKNOWN_SERVER = 10004
    UNKNOWN_MEMBER = 10007
    UNKNOWN_MESSAGE = 10008
    UNKNOWN_USER = 10013
    EXPLICIT_CONTENT = 20009
    SLOWMODE = 20016
    CHANNEL_WRITE_LIMIT = 20028
    SERVER_WRITE_LIMIT = 20029
    THREAD_FULL = 30033
    OLD_MESSAGE_EDIT_LIMIT = 30046
    OPENING_DMS_TOO_FAST = 40003
    SENDING_PAUSED = 40004
    REQUEST_TOO_LARGE = 40005
    FEATURE_PAUSED = 40006
    RESOURCE_RATE_LIMITED = 40062
    MISSING_ACCESS = 50001
    USER_TAKES_NO_DMS = 50007
    NOT_A_TEXT_CHANNEL = 50008
    MISSING_PERMISSIONS = 50013
    FILE_TOO_LARGE = 50045
    INVALID_FILE = 50046
    THREAD_ARCHIVED = 50083
    NO_SHARED_SERVER = 50278
    OVERLOADED = 130000
    THREAD_EXISTS = 160004
    THREAD_LOCKED = 160005
    AUTOMOD_MESSAGE = 200000
    AUTOMOD_TITLE = 200001
    HARMFUL_LINK = 240000
    UPLOADS_LIMITED = 400001


TRY_LATER = {
    Code.SLOWMODE,
    Code.CHANNEL_WRITE_LIMIT,
    Code.SERVER_WRITE_LIMIT,
    Code.OLD_MESSAGE_EDIT_LIMIT,
    Code.OPENING_DMS_TOO_FAST,
    Code.SENDING_PAUSED,
    Code.FEATURE_PAUSED,
    Code.RESOURCE_RATE_LIMITED,
    Code.OVERLOADED,
}
# A missing permission may be only Attach Files.
FILE_REFUSED = {
    Code.EXPLICIT_CONTENT,
    Code.REQUEST_TOO_LARGE,
    Code.MISSING_PERMISSIONS,
    Code.FILE_TOO_LARGE,
    Code.INVALID_FILE,
    Code.UPLOADS_LIMITED,
}
WORDS_REFUSED = {Code.AUTOMOD_MESSAGE, Code.AUTOMOD_TITLE, Code.HARMFUL_LINK}
CLOSED_DOOR = {
    Code.UNKNOWN_CHANNEL,
    Code.UNKNOWN_SERVER,
    Code.UNKNOWN_USER,
    Code.MISSING_ACCESS,
    Code.USER_TAKES_NO_DMS,
    Code.NOT_A_TEXT_CHANNEL,
    Code.MISSING_PERMISSIONS,
    Code.THREAD_ARCHIVED,
    Code.NO_SHARED_SERVER,
    Code.THREAD_LOCKED,
}
NOTHING_TO_DO = {Code.UNKNOWN_MEMBER, Code.UNKNOWN_MESSAGE, Code.THREAD_FULL}


def is_passing(fault: Exception) -> bool:
    if not isinstance(fault, discord.HTTPException):
        return isinstance(fault, DISCORD_FAULTS)
    # 401 is a token that was reset. The posts must wait for the host to give the new one.
    return fault.status >= 500 or fault.status in {401, 429} or fault.code in TRY_LATER


def is_closed_door(fault: discord.HTTPException) -> bool:
    """Whether the channel itself is gone or shut, as opposed to this one message being refused."""
    return fault.code in CLOSED_DOOR


def is_puzzling(fault: discord.HTTPException) -> bool:
    """A refusal for a reason that we do not know, which may or may not last."""
    return fault.status in {403, 404} and fault.code not in set(Code)


@contextmanager
def unless_nothing_to_do() -> Iterator[None]:
    """For one of several requests, whose subject may be gone without that stopping the rest."""
    try:
        yield
    except discord.HTTPException as fault:
        if fault.code not in NOTHING_TO_DO:
            raise
