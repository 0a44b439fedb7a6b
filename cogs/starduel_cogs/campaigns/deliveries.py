"""What each of a campaign's notices becomes in Discord."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

import discord

from starduel_cogs.campaigns import posts
from starduel_cogs.campaigns.backing import crowd_line
from starduel_cogs.campaigns.decrees import decree_card
from starduel_cogs.campaigns.hosting import again_button
from starduel_cogs.campaigns.looks import look_of
from starduel_cogs.campaigns.signup import sign_up_card
from starduel_cogs.campaigns.war.talks import open_door
from starduel_cogs.courier.delivery import Study
from starduel_cogs.courier.direct import send_dm
from starduel_cogs.courier.wire import Wire
from starduel_cogs.kit import faults
from starduel_cogs.kit.card import Card
from starduel_cogs.kit.face import Face
from starduel_cogs.kit.faults import Code
from starduel_cogs.kit.text import bold, mentions
from starduel_rules.core.ids import MemberId, MessageId
from starduel_rules.core.language import tr
from starduel_rules.referee.public import Campaign, Post, WarCampaign, notices
from starduel_rules.referee.upkeep.dispatch import Dispatch


class CampaignDeliveries:
    def __init__(self, wire: Wire, dispatch: Dispatch, faces: Mapping[str, Face]) -> None:
        self._wire, self._dispatch, self._faces = wire, dispatch, faces

    async def deliver(self, post: Post, notice: notices.CampaignNotice, study: Study) -> None:
        campaign = await self._dispatch.campaign(post.server, notice.campaign)
        if isinstance(notice, notices.TalkDoor):
            await open_door(self._wire, self._dispatch, post, WarCampaign.of(campaign), notice)
            return
        if campaign.progress.channel_lost:
            return
        if isinstance(notice, notices.SignUp) and campaign.charter.solo:
            await self._keep_to_a_thread(post, campaign)
            return
        if isinstance(notice, notices.RoundOpens) and notice.round == campaign.progress.round:
            campaign = await self._dispatch.start_round(post, campaign)
        if isinstance(notice, notices.Retell):
            await self._retell(campaign, notice, study)
            return
        if isinstance(notice, notices.PactOffered):
            await self._send_dm(post, notice.user, partial(posts.offer_card, campaign))
            return
        if (card := await self._card(campaign, notice, study)) is None:
            return
        if isinstance(notice, notices.MusterCall | notices.CampaignNews) and notice.direct:
            await self._send_dm(post, card.pings[0], partial(_call_card, campaign, notice))
            return
        try:
            if isinstance(notice, notices.SignUp):
                await self._show_sign_up(post, campaign, card)
            else:
                message = await self._wire.send(campaign.progress.channel, card, post.nonce)
                await self._remember(campaign, notice, message)
        except discord.HTTPException as fault:
            if not faults.is_closed_door(fault):
                raise
            await self._lose_channel(post, campaign)

    async def _card(
        self, campaign: Campaign, notice: notices.CampaignPost, study: Study
    ) -> Card | None:
        """None for what is no longer news."""
        look = look_of(campaign)
        match notice:
            case notices.SignUp():
                face = self._faces[campaign.charter.terms.game]
                warnings = (
                    await study(partial(look.warnings, self._dispatch)) if look.may_warn else []
                )
                return sign_up_card(face, campaign, look, warnings)
            case notices.MusterCall() | notices.CampaignNews():
                return _call_card(campaign, notice)
            case notices.Decree():
                return decree_card(campaign, notice)
            case notices.Chronicle():
                return await study(partial(self._chronicle, campaign, notice))
            case _:
                return await study(partial(look.story, notice, self._dispatch))

    async def _chronicle(self, campaign: Campaign, notice: notices.Chronicle) -> Card | None:
        if (card := await look_of(campaign).story(notice, self._dispatch)) is None:
            return None
        if card.embed and (crowd := crowd_line(await self._dispatch.backings(campaign))):
            card.embed.add_field(name=tr("Predictions"), value=crowd)
        first, *others = card.rows or [[]]
        rows = [[again_button(campaign), *first], *others]
        words = f"{card.content} {mentions(notice.pings)}".strip()
        return replace(card, content=words, rows=rows, pings=notice.pings)

    async def _remember(
        self, campaign: Campaign, notice: notices.CampaignPost, message: MessageId
    ) -> None:
        if isinstance(notice, notices.RoundOpens | notices.Chronicle) and look_of(campaign).retells:
            number = notice.round if isinstance(notice, notices.RoundOpens) else 0
            await self._dispatch.note_progress(
                campaign, posts=campaign.progress.posts | {number: message}
            )

    async def _retell(self, campaign: Campaign, notice: notices.Retell, study: Study) -> None:
        if (message := campaign.progress.posts.get(notice.round)) is None:
            return
        told: notices.Story = notices.Chronicle(campaign=campaign.id)
        if notice.round:
            told = notices.RoundOpens(campaign=campaign.id, round=notice.round, pings=[])
        if card := await self._card(campaign, told, study):
            await self._wire.edit(campaign.progress.channel, message, card.to_redraw)

    async def _show_sign_up(self, post: Post, campaign: Campaign, card: Card) -> None:
        progress = campaign.progress
        if progress.signup_message:
            try:
                await self._wire.replace(progress.channel, progress.signup_message, card)
                return
            except discord.NotFound as gone:
                if gone.code != Code.UNKNOWN_MESSAGE:
                    raise
        message = await self._wire.send(progress.channel, card, post.nonce)
        await self._dispatch.note_progress(campaign, signup_message=message)

    async def _keep_to_a_thread(self, post: Post, campaign: Campaign) -> None:
        """In place of a sign-up card, a solo war has one line for its thread to hang from."""
        channel, message = campaign.progress.channel, campaign.progress.signup_message
        if message or not await self._dispatch.uses_threads(post.server):
            return
        card = Card(
            tr("{war} is being fought against the computer.", war=bold(campaign.charter.name))
        )
        try:
            message = await self._wire.send(channel, card, post.nonce)
        except discord.HTTPException as fault:
            if not faults.is_closed_door(fault):
                raise
            await self._lose_channel(post, campaign)
            return
        thread = await self._wire.open_thread(channel, message, campaign.charter.name)
        await self._dispatch.note_progress(
            campaign, signup_message=message, channel=thread or channel
        )

    async def _lose_channel(self, post: Post, campaign: Campaign) -> None:
        await self._dispatch.note_progress(campaign, channel_lost=True)
        if campaign.master:
            await self._send_dm(post, campaign.master, partial(_lost_channel_card, campaign))

    async def _send_dm(self, post: Post, user: MemberId, draw: Callable[[], Card | None]) -> None:
        await send_dm(self._wire, self._dispatch, post, user, draw)


def _call_card(
    campaign: Campaign, notice: notices.MusterCall | notices.CampaignNews
) -> Card | None:
    if isinstance(notice, notices.MusterCall):
        return posts.muster_call_card(campaign, notice, look_of(campaign).task_button())
    return None if _is_old_news(campaign, notice) else posts.news_card(campaign, notice)


def _lost_channel_card(campaign: Campaign) -> Card:
    return Card(
        tr(
            "I can no longer post in the channel of {campaign}. "
            "Nothing is lost. Use `/campaign move` in another channel.",
            campaign=bold(campaign.charter.name),
        )
    )


def _is_old_news(campaign: Campaign, news: notices.CampaignNews) -> bool:
    """Whether the round whose opening it tells of is already over."""
    is_open = campaign.status != "finished" and news.round == campaign.progress.round
    return news.round is not None and not is_open
