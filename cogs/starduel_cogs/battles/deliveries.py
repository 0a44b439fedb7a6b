"""What each of a battle's notices becomes in Discord."""

import logging
from collections.abc import Mapping
from functools import partial
from typing import assert_never

import discord

from starduel_cogs.battles import calls, challenge, feed, turn
from starduel_cogs.courier.delivery import Delivered, PlaceChanges, Study
from starduel_cogs.courier.direct import send_dm
from starduel_cogs.courier.wire import Wire
from starduel_cogs.kit import faults
from starduel_cogs.kit.card import Card
from starduel_cogs.kit.face import Face
from starduel_cogs.kit.faults import Code
from starduel_rules.core.ids import ChannelId
from starduel_rules.referee.public import Battle, Post, PostedCard, notices
from starduel_rules.referee.upkeep.dispatch import Dispatch

log = logging.getLogger(__name__)


class BattleDeliveries:
    def __init__(self, wire: Wire, dispatch: Dispatch, faces: Mapping[str, Face]) -> None:
        self._faces = faces
        self._wire = wire
        self._dispatch = dispatch

    async def deliver(
        self, post: Post, notice: notices.BattleNotice | notices.Digest, study: Study
    ) -> Delivered:
        if isinstance(notice, notices.Report):
            return await self._report(post, notice, study)
        if isinstance(notice, notices.Digest):
            await self._digest(post, notice, study)
            return Delivered()
        if isinstance(notice, notices.Shelved):
            await self._wire.send(notice.channel, calls.shelved_card(notice), post.nonce)
            return Delivered()
        battle, _ = await self._dispatch.battle(post.server, notice.battle)
        place = battle.place
        match notice:
            case notices.Banner():
                return await self._banner(post, battle, notice, study)
            case notices.Unanswered():
                await self._unanswered(post, battle, notice)
            case notices.OpenThread():
                return await self._open_thread(battle)
            case notices.Call():
                if card := calls.call_card(battle, notice):
                    return (await self._send_to_log(post, battle, card))[0]
            case notices.Ruling():
                return (await self._send_to_log(post, battle, calls.ruling_card(notice)))[0]
            case notices.BattleEnded():
                if place.log not in {None, place.channel}:
                    crowd = await self._dispatch.crowd(battle)
                    await self._show_in_channel(
                        post, battle, turn.result_card(battle, crowd, at_home=True)
                    )
            case notices.Summons():
                return await self._summons(post, battle, notice)
            case notices.Follow():
                if place.log and place.log != place.channel:
                    await self._wire.add_to_thread(place.log, notice.user)
            case notices.DirectCall():
                return await self._direct_call(post, battle, notice)
            case notices.Archive():
                if place.thread:
                    await self._wire.archive(place.thread)
            case notices.Headline():
                await self._headline(post, battle, notice)
            case _:
                assert_never(notice)
        return Delivered()

    async def refresh(self, battle: Battle) -> None:
        face, place, card = self._face(battle), battle.place, battle.place.card
        if battle.status == "open" and place.banner:
            banner = challenge.banner(face, battle, battle.due if place.banner_pinged else [])
            await self._wire.touch_up(place.channel, place.banner, banner.to_reword)
        elif battle.status == "live" and card and card.step == battle.step:
            pinged = [seat.captain for seat in battle.undeclared if seat.number in card.pinged]
            prompt = Card(turn.prompt(battle), pings=list(filter(None, set(pinged))))
            await self._wire.touch_up(card.channel, card.message, prompt.words)

    def _face(self, battle: Battle) -> Face:
        return self._faces[battle.terms.game]

    async def _banner(
        self, post: Post, battle: Battle, notice: notices.Banner, study: Study
    ) -> Delivered:
        place = battle.place
        pings = battle.due if place.banner_pinged else notice.pings

        async def draw() -> Card:
            return challenge.banner(self._face(battle), battle, pings)

        # Only a battle that has begun has a picture.
        card = await (study(draw) if battle.seal else draw())
        return await self._show_in_channel(post, battle, card)

    async def _show_in_channel(self, post: Post, battle: Battle, card: Card) -> Delivered:
        """A battle has one post there, which is replaced as it goes on."""
        place = battle.place
        if place.banner:
            try:
                await self._wire.replace(place.channel, place.banner, card)
                return Delivered()
            except discord.NotFound as gone:
                if gone.code != Code.UNKNOWN_MESSAGE or battle.seal is None:
                    raise
        message = await self._wire.send(place.channel, card, post.nonce)
        return Delivered(battle, {"banner": message, "banner_pinged": bool(card.pings)})

    async def _unanswered(self, post: Post, challenge: Battle, notice: notices.Unanswered) -> None:
        if (maker := challenge.challenger) is None or challenge.status not in {"open", "expired"}:
            return
        draw = partial(calls.unanswered_card, challenge, notice)
        if notice.direct:
            await send_dm(self._wire, self._dispatch, post, maker, draw)
        else:
            await self._wire.send(challenge.place.channel, draw(), post.nonce)

    async def _open_thread(self, battle: Battle) -> Delivered:
        place, name = battle.place, challenge.thread_name(battle)
        if place.banner and (
            thread := await self._wire.open_thread(place.channel, place.banner, name)
        ):
            return Delivered(battle, {"log": thread})
        return Delivered()

    async def _report(self, post: Post, report: notices.Report, study: Study) -> Delivered:
        battle, _ = await self._dispatch.battle(post.server, report.battle)
        if battle.place.log is None:
            return Delivered()
        battle = await self._dispatch.start_clock(post, battle, report.last)
        draw = partial(self._report_card, battle, report)
        is_slow = report.final or report.first < report.last or self._face(battle).draws_each_turn
        card = await (study(draw) if is_slow else draw())
        delivered, posted = await self._send_to_log(post, battle, card)
        if posted is None:
            return delivered
        # Only now, because the new card is what reopens an archived thread.
        old = battle.place.card
        if old and old.message != posted.message and old.step <= report.last:
            await self._wire.retire(old.channel, old.message)
        pinged = tuple(seat.number for seat in battle.seats if seat.captain in card.pings)
        posted = posted.but(step=report.last, pinged=pinged)
        return Delivered(battle, delivered.place | _with_card_out(battle, report, posted))

    async def _report_card(self, battle: Battle, report: notices.Report) -> Card:
        face, first = self._face(battle), 0 if report.final else report.first
        entries = await self._dispatch.log(battle, first, report.last)
        if not report.final:
            return turn.turn_card(face, battle, entries, report.pings)
        fingerprint = await self._dispatch.fingerprint(battle)
        crowd = await self._dispatch.crowd(battle)
        return turn.closing_card(face, battle, entries, report.first, fingerprint, crowd)

    async def _send_to_log(
        self, post: Post, battle: Battle, card: Card
    ) -> tuple[Delivered, PostedCard | None]:
        """To the thread, or to its channel once the thread is shut."""
        place = battle.place
        for channel in dict.fromkeys([place.log, place.channel]) if place.log else ():
            if self._wire.is_locked(channel):
                continue
            try:
                message = await self._wire.send(channel, card, post.nonce)
            except discord.HTTPException as fault:
                if not faults.is_closed_door(fault):
                    raise
                log.warning("server %d, %s: cannot post: %s", post.server, post.lane, fault)
            else:
                moved = Delivered(battle, {"log": channel} if channel != place.log else {})
                return moved, PostedCard(channel=channel, message=message, step=battle.step)
        return Delivered(battle, {"log": None, "card": None}), None

    async def _direct_call(self, post: Post, battle: Battle, call: notices.DirectCall) -> Delivered:
        is_the_only_card = battle.place.log is None
        if is_the_only_card:
            battle = await self._dispatch.start_clock(post, battle, call.step)
        draw = partial(calls.direct_card, self._face(battle), battle, call)
        try:
            is_sent = await send_dm(self._wire, self._dispatch, post, call.user, draw)
        except discord.HTTPException as fault:
            if not faults.is_closed_door(fault):
                raise
            await self._dispatch.dm_refused(battle, call)
            return Delivered()
        if not (is_sent and is_the_only_card):
            return Delivered()
        return Delivered(
            battle, {"told": {s.number: call.step for s in battle.seats_of(call.user)}}
        )

    async def _summons(self, post: Post, battle: Battle, summons: notices.Summons) -> Delivered:
        draw = partial(calls.summons_card, battle, summons)
        if not summons.direct:
            return (await self._send_to_log(post, battle, draw()))[0]
        await send_dm(self._wire, self._dispatch, post, summons.users[0], draw)
        return Delivered()

    async def _headline(self, post: Post, battle: Battle, headline: notices.Headline) -> None:
        channel = await self._dispatch.feed(post.server)
        if channel and channel != battle.place.channel:
            crowd = await self._dispatch.crowd(battle) if headline.news == "ended" else []
            await self._send_to_feed(post, channel, feed.headline_card(battle, headline, crowd))

    async def _digest(self, post: Post, digest: notices.Digest, study: Study) -> None:
        async def draw() -> Card:
            return feed.digest_card(digest, await self._dispatch.highlights(post.server, digest))

        if channel := await self._dispatch.feed(post.server):
            await self._send_to_feed(post, channel, await study(draw))

    async def _send_to_feed(self, post: Post, channel: ChannelId, card: Card) -> None:
        try:
            await self._wire.send(channel, card, post.nonce)
        except discord.HTTPException as fault:
            if faults.is_closed_door(fault):
                await self._dispatch.feed_refused(post.server)
            raise


def _with_card_out(battle: Battle, report: notices.Report, posted: PostedCard) -> PlaceChanges:
    place, changes = battle.place, PlaceChanges()
    # A host may retry a card that later ones have since overtaken.
    if place.card is None or place.card.step <= report.last:
        changes["card"] = None if report.final else posted
    if report.last == place.owed:
        changes["owed"] = None
    if place.restored and place.restored.first_card is None:
        changes["restored"] = place.restored.but(first_card=posted.message)
    return changes
