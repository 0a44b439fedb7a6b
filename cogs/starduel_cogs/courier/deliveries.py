"""What each notice becomes in Discord."""

import logging
from collections.abc import Mapping
from typing import NamedTuple, assert_never

import discord

from starduel_cogs.cards import challenge, turn
from starduel_cogs.cards.card import Card
from starduel_cogs.courier import faults
from starduel_cogs.courier.wire import Wire
from starduel_rules.referee.dispatch import Dispatch
from starduel_rules.store.battle import Battle, PostedCard
from starduel_rules.store.notices import Banner, OpenThread, Report, Result
from starduel_rules.store.outbox import Post

log = logging.getLogger(__name__)


class Delivered(NamedTuple):
    battle: Battle | None = None
    place: Mapping[str, object] | None = None
    """The parts of the battle's place that the delivery changed."""


class Deliveries:
    def __init__(self, wire: Wire, dispatch: Dispatch) -> None:
        self._wire = wire
        self._dispatch = dispatch

    async def deliver(self, post: Post) -> Delivered:
        notice = post.notice
        if isinstance(notice, Report):
            return await self._report(post, notice)
        battle, _ = await self._dispatch.battle(post.server, notice.battle)
        match notice:
            case Banner():
                return await self._banner(post, battle)
            case OpenThread():
                return await self._open_thread(battle)
            case Result():
                if battle.place.log not in {None, battle.place.channel}:
                    card = turn.result_card(battle)
                    await self._wire.send(battle.place.channel, card, post.nonce)
                return Delivered()
            case _:
                assert_never(notice)

    async def refresh(self, stale: Battle) -> None:
        battle, _ = await self._dispatch.battle(stale.server, stale.id)
        card = battle.place.card
        if card and card.step == battle.step and battle.status == "live":
            await self._wire.reword(card.channel, card.message, turn.prompt(battle))

    async def _banner(self, post: Post, battle: Battle) -> Delivered:
        place, card = battle.place, challenge.banner(battle)
        if place.banner:
            try:
                await self._wire.edit(place.channel, place.banner, **card.to_edit())
                return Delivered()
            except discord.NotFound as gone:
                if gone.code != faults.UNKNOWN_MESSAGE or battle.seal is None:
                    raise
        return Delivered(battle, {"banner": await self._wire.send(place.channel, card, post.nonce)})

    async def _open_thread(self, battle: Battle) -> Delivered:
        place, name = battle.place, challenge.thread_name(battle)
        thread = place.banner and await self._wire.open_thread(place.channel, place.banner, name)
        return Delivered(battle, {"log": thread}) if thread else Delivered()

    async def _report(self, post: Post, report: Report) -> Delivered:
        battle, entries = await self._dispatch.battle(
            post.server, report.battle, report.first, report.last
        )
        card = (turn.closing_card if report.final else turn.turn_card)(battle, entries)
        sent = await self._send_to_log(post, battle, card)
        if sent is None:
            return Delivered(battle, {"log": None, "card": None})
        channel, message = sent
        # Only now, because the new card is what reopens an archived thread.
        if old := battle.place.card:
            await self._wire.reword(old.channel, old.message, Card())
        posted = PostedCard(channel=channel, message=message, step=report.last)
        moved = {"log": channel} if channel != battle.place.log else {}
        return Delivered(battle, {"card": posted, **moved})

    async def _send_to_log(self, post: Post, battle: Battle, card: Card) -> tuple[int, int] | None:
        """To the thread, or to its channel once the thread is shut. None if both are."""
        place = battle.place
        for channel in dict.fromkeys([place.log, place.channel]) if place.log else ():
            if self._wire.is_locked(channel):
                continue
            try:
                return channel, await self._wire.send(channel, card, post.nonce)
            except discord.HTTPException as fault:
                if not faults.is_closed_door(fault):
                    raise
                log.warning("server %d, %s: cannot post: %s", post.server, post.lane, fault)
        return None
