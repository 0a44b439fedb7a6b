"""The courier's requests to Discord."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, Literal, TypeVar

import discord

from starduel_cogs.courier.pace import Pace
from starduel_cogs.kit import faults, permissions, private_http
from starduel_cogs.kit.card import Card
from starduel_cogs.kit.faults import Code
from starduel_cogs.kit.rate_limits import Limited, impatiently
from starduel_cogs.kit.text import mentions
from starduel_rules.core.ids import ChannelId, MemberId, MessageId
from starduel_rules.core.language import tr

log = logging.getLogger(__name__)

Answer = TypeVar("Answer")
Parts = Callable[[], dict[str, Any]]
"""Such as `Card.to_edit`. Each try calls it afresh, because a try uses up its files."""

SHORT_WAIT_SECONDS = 2
"""A rate limit up to this is waited out on the spot. For a longer one the lane steps aside."""
THREAD_PATIENCE_SECONDS = 5
"""For Discord's answer. The wait for our own pace, which a rush makes long, is not part of it."""

_PRESSES_KEPT = 1024
_WEEK_IN_MINUTES: Literal[10080] = 10080


class Wire:
    """Works by id alone, because archived threads leave discord.py's cache."""

    def __init__(self, client: discord.Client, requests_per_second: int | None) -> None:
        self._client = client
        self._pace = Pace(requests_per_second) if requests_per_second else None
        self._presses: dict[int, discord.Interaction] = {}

    def borrow(self, press: discord.Interaction) -> None:
        """Edit the pressed card through this press.

        Such an edit is outside the bot's rate limit and the cap on editing old messages.
        """
        if press.message and not press.message.flags.ephemeral:
            self._presses[press.message.id] = press
            if len(self._presses) > _PRESSES_KEPT:
                del self._presses[next(iter(self._presses))]

    def is_locked(self, channel: ChannelId) -> bool:
        thread = self._client.get_channel(channel)
        return isinstance(thread, discord.Thread) and thread.locked

    async def send(self, channel: ChannelId, card: Card, nonce: str) -> MessageId:
        """A card whose picture or wording is refused goes without, so that play can go on."""
        try:
            return await self._send(channel, card, nonce)
        except discord.HTTPException as fault:
            if card.files and fault.code in faults.FILE_REFUSED:
                lighter = card.without_files()
            elif card.embed and fault.code in faults.WORDS_REFUSED:
                words = tr("Discord refused the wording of “{title}”.", title=card.embed.title)
                lighter = Card(f"{words} {mentions(card.pings)}", rows=card.rows, pings=card.pings)
            else:
                raise
        return await self.send(channel, lighter, nonce)

    async def _send(self, channel: ChannelId, card: Card, nonce: str) -> MessageId:
        target = self._client.get_partial_messageable(channel)
        try:
            message = await self._ask(lambda: target.send(**card.to_send(), nonce=nonce))
        except discord.HTTPException as fault:
            if fault.code != Code.THREAD_ARCHIVED:
                raise
            # If this is not allowed, the send itself may still reopen it.
            with suppress(discord.Forbidden):
                await self._ask(lambda: private_http.set_archived(self._client, channel, False))
            message = await self._ask(lambda: target.send(**card.to_send(), nonce=nonce))
        return MessageId(message.id)

    async def edit(self, channel: ChannelId, message: MessageId, parts: Parts) -> None:
        press = self._presses.get(message)
        if press and not press.is_expired():
            with suppress(discord.HTTPException, Limited), impatiently():
                await press.edit_original_response(**parts())
                return
        await self._ask(lambda: self._message(channel, message).edit(**parts()))

    async def replace(self, channel: ChannelId, message: MessageId, card: Card) -> None:
        """Without its picture, if that is refused."""
        try:
            await self.edit(channel, message, card.to_edit)
        except discord.HTTPException as fault:
            if not (card.files and fault.code in faults.FILE_REFUSED):
                raise
            await self.edit(channel, message, card.without_files().to_edit)

    async def retire(self, channel: ChannelId, message: MessageId) -> None:
        """Stops a card from asking for orders."""
        await self.touch_up(channel, message, Card().to_reword)
        self._presses.pop(message, None)

    async def touch_up(self, channel: ChannelId, message: MessageId, parts: Parts) -> None:
        """An edit that may fail, since a stale card only earns a late press."""
        try:
            await self.edit(channel, message, parts)
        except faults.DISCORD_FAULTS as fault:
            log.info("channel %d: left a card as it was: %r", channel, fault)

    async def open_thread(
        self, channel: ChannelId, message: MessageId, name: str
    ) -> ChannelId | None:
        """None where there can be no thread, or none soon. Discord may ask for minutes."""
        parent = self._client.get_channel(channel)
        if not isinstance(parent, discord.TextChannel):
            return None
        allowed = parent.permissions_for(parent.guild.me)
        if not (allowed.create_public_threads and allowed.send_messages_in_threads):
            return None
        start = parent.get_partial_message(message)

        async def create() -> None:
            async with asyncio.timeout(THREAD_PATIENCE_SECONDS):
                await start.create_thread(name=name, auto_archive_duration=_WEEK_IN_MINUTES)

        try:
            await self._ask(create)
        except faults.DISCORD_FAULTS as fault:
            if isinstance(fault, Limited) and fault.everywhere:
                raise
            existed = isinstance(fault, discord.HTTPException) and fault.code == Code.THREAD_EXISTS
            # The thread may have been made, and only the answer lost.
            if not existed and self._client.get_channel(message) is None:
                log.info("channel %d: no thread: %r", channel, fault)
                return None
        # A thread has the id of the message that it starts from.
        return ChannelId(message)

    async def open_private_thread(self, channel: ChannelId, name: str) -> ChannelId | None:
        """None where there can be none. Its members cannot add others."""
        parent = self._client.get_channel(channel)
        if not isinstance(parent, discord.TextChannel):
            return None
        if permissions.missing(permissions.FOR_TALKS, parent.permissions_for(parent.guild.me)):
            return None
        thread = await self._ask(
            lambda: parent.create_thread(
                name=name,
                type=discord.ChannelType.private_thread,
                invitable=False,
                auto_archive_duration=_WEEK_IN_MINUTES,
            )
        )
        return ChannelId(thread.id)

    async def reopen(self, thread: ChannelId) -> None:
        """An archived thread is one that discord.py no longer knows."""
        if self._client.get_channel(thread) is None:
            await self._ask(lambda: private_http.set_archived(self._client, thread, False))

    async def archive(self, thread: ChannelId) -> None:
        await self._ask(lambda: private_http.set_archived(self._client, thread, True))

    async def add_to_thread(self, thread: ChannelId, user: MemberId) -> None:
        await self._ask(lambda: private_http.add_to_thread(self._client, thread, user))

    async def remove_from_thread(self, thread: ChannelId, user: MemberId) -> None:
        await self._ask(lambda: private_http.remove_from_thread(self._client, thread, user))

    async def dm_channel(self, user: MemberId) -> ChannelId:
        inbox = await self._ask(lambda: self._client.create_dm(discord.Object(user)))
        return ChannelId(inbox.id)

    async def _ask(self, request: Callable[[], Awaitable[Answer]]) -> Answer:
        try:
            return await self._ask_once(request)
        except discord.RateLimited as limit:
            if limit.retry_after > SHORT_WAIT_SECONDS:
                raise
            await asyncio.sleep(limit.retry_after)
        return await self._ask_once(request)

    async def _ask_once(self, request: Callable[[], Awaitable[Answer]]) -> Answer:
        if self._pace:
            await self._pace.wait()
        with impatiently():
            return await request()

    def _message(self, channel: ChannelId, message: MessageId) -> discord.PartialMessage:
        return self._client.get_partial_messageable(channel).get_partial_message(message)
