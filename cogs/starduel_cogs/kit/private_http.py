"""Every use of discord.py's `http`, which its version guarantees do not cover.

This is why pyproject.toml names one version. To move to another, check each function here against
its `http.py`, and run the tests in `tests/wire/`.
"""

from typing import Any

import aiohttp
import discord

from starduel_cogs.kit.bucket import Bucket
from starduel_rules.core.ids import ChannelId, MemberId


def limit_connections(client: discord.Client, most: int) -> None:
    """The public option needs a running loop, and a client may be made before there is one."""
    client.http.connector = aiohttp.TCPConnector(limit=most)


def use_our_buckets(client: discord.Client) -> None:
    http: Any = client.http

    def bucket(key: str) -> Any:
        if key not in http._buckets:
            http._try_clear_expired_ratelimits()
            http._buckets[key] = Bucket()
        return http._buckets[key]

    http.get_ratelimit = bucket


# The public forms of these three need a `Thread`, and an archived one would have to be fetched.


async def set_archived(client: discord.Client, thread: ChannelId, archived: bool) -> None:
    await client.http.edit_channel(thread, archived=archived)


async def add_to_thread(client: discord.Client, thread: ChannelId, user: MemberId) -> None:
    await client.http.add_user_to_thread(thread, user)


async def remove_from_thread(client: discord.Client, thread: ChannelId, user: MemberId) -> None:
    await client.http.remove_user_from_thread(thread, user)
