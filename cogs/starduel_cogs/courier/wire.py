"""The courier's requests to Discord."""

import logging
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager, nullcontext, suppress
from dataclasses import replace
from typing import Any, Literal, TypeVar

import discord
from aiolimiter import AsyncLimiter

from starduel_cogs.kit import faults
from starduel_cogs.kit.card import Card
from starduel_rules.core.ids import ChannelId, MemberId, MessageId

log = logging.getLogger(__name__)

Answer = TypeVar("Answer")

_PRESSES_KEPT = 1024
_WEEK_IN_MINUTES: Literal[10080] = 10080


class Wire:
    """Works by id alone, because archived threads leave discord.py's cache."""

    def __init__(self, client: discord.Client, requests_per_second: int | None) -> None:
        self._client = client
        # discord.py only reacts to a 429, and too many of those get the host's address banned.
        self._allowance: AbstractAsyncContextManager[None] = nullcontext()
        if requests_per_second:
            self._allowance = AsyncLimiter(requests_per_second / 10, 0.1)
        self._edited: deque[int] = deque(maxlen=_PRESSES_KEPT)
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
                embed = card.embed and card.embed.copy().set_image(url=None)
                lighter = replace(card, embed=embed, files=())
            elif card.embed and fault.code in faults.WORDS_REFUSED:
                lighter = Card(
                    f"Discord refused the wording of “{card.embed.title}”.", rows=card.rows
                )
            else:
                raise
        return await self._send(channel, lighter, nonce)

    async def _send(self, channel: ChannelId, card: Card, nonce: str) -> MessageId:
        target = self._client.get_partial_messageable(channel)
        try:
            message = await self._ask(lambda: target.send(**card.to_send(), nonce=nonce))
        except discord.HTTPException as fault:
            if fault.code != faults.THREAD_ARCHIVED:
                raise
            # If this is not allowed, the send itself may still reopen it.
            with suppress(discord.Forbidden):
                await self._ask(lambda: self._client.http.edit_channel(channel, archived=False))
            message = await self._ask(lambda: target.send(**card.to_send(), nonce=nonce))
        return MessageId(message.id)

    async def edit(self, channel: ChannelId, message: MessageId, **parts: Any) -> None:
        press = self._presses.pop(message, None)
        if press and not press.is_expired():
            with suppress(discord.HTTPException):
                await press.edit_original_response(**parts)
                return
        await self._ask(lambda: self._message(channel, message).edit(**parts))
        self._edited.append(message)

    async def retire(self, channel: ChannelId, message: MessageId) -> None:
        """Take a card's buttons away, unless that would be its turn's third channel request."""
        if message in self._presses or message not in self._edited:
            await self.reword(channel, message, Card())

    async def reword(self, channel: ChannelId, message: MessageId, card: Card) -> None:
        """Change a card's text and buttons if possible. A stale card only earns a late press."""
        try:
            await self.edit(channel, message, content=card.content or None, view=card.view())
        except faults.DISCORD_FAULTS as fault:
            log.info("channel %d: left a card as it was: %r", channel, fault)

    async def open_thread(
        self, channel: ChannelId, message: MessageId, name: str
    ) -> ChannelId | None:
        """None where there can be no thread."""
        parent = self._client.get_channel(channel)
        if not isinstance(parent, discord.TextChannel):
            return None
        allowed = parent.permissions_for(parent.guild.me)
        if not (allowed.create_public_threads and allowed.send_messages_in_threads):
            return None
        try:
            thread = await self._ask(
                lambda: parent.get_partial_message(message).create_thread(
                    name=name, auto_archive_duration=_WEEK_IN_MINUTES
                )
            )
        except discord.HTTPException as fault:
            if faults.is_passing(fault):
                raise
            # A thread has the id of the message that it starts from.
            return ChannelId(message) if fault.code == faults.THREAD_EXISTS else None
        return ChannelId(thread.id)

    async def add_to_thread(self, thread: ChannelId, user: MemberId) -> None:
        await self._ask(lambda: self._client.http.add_user_to_thread(thread, user))

    async def dm_channel(self, user: MemberId) -> ChannelId:
        inbox = await self._ask(lambda: self._client.create_dm(discord.Object(user)))
        return ChannelId(inbox.id)

    async def _ask(self, request: Callable[[], Awaitable[Answer]]) -> Answer:
        async with self._allowance:
            return await request()

    def _message(self, channel: ChannelId, message: MessageId) -> discord.PartialMessage:
        return self._client.get_partial_messageable(channel).get_partial_message(message)
