"""What each of a campaign's notices becomes in Discord."""

import asyncio
from collections.abc import Mapping

import discord

from starduel_cogs.campaigns.posts import post_card
from starduel_cogs.courier.wire import Wire
from starduel_cogs.kit import faults
from starduel_cogs.kit.card import Card
from starduel_cogs.kit.face import Face
from starduel_cogs.kit.faults import Code
from starduel_cogs.kit.text import bold
from starduel_rules.referee.dispatch import Dispatch
from starduel_rules.referee.public import Campaign, Post, notices


async def deliver(
    wire: Wire,
    dispatch: Dispatch,
    faces: Mapping[str, Face],
    post: Post,
    notice: notices.CampaignNotice,
) -> None:
    campaign = await dispatch.campaign(post.server, notice.campaign)
    progress = campaign.progress
    if progress.channel_lost:
        return
    if isinstance(notice, notices.Tidings) and _is_old_news(campaign, notice):
        return
    if isinstance(notice, notices.RoundOpens) and notice.round == progress.round:
        campaign = await dispatch.start_round(post, campaign)
    tells_history = isinstance(notice, notices.RoundOpens | notices.Fighting | notices.Chronicle)
    chapters = await dispatch.chapters(campaign.id) if tells_history else []
    face = faces[campaign.charter.terms.game]
    card = await asyncio.to_thread(post_card, face, campaign, notice, chapters)
    if isinstance(notice, notices.MusterCall | notices.Tidings) and notice.direct:
        [user] = card.pings
        await wire.send(await wire.dm_channel(user), card, post.nonce)
        return
    try:
        if isinstance(notice, notices.SignUp) and progress.signup_message:
            try:
                await wire.replace(progress.channel, progress.signup_message, card)
                return
            except discord.NotFound as gone:
                if gone.code != Code.UNKNOWN_MESSAGE:
                    raise
        message = await wire.send(progress.channel, card, post.nonce)
    except discord.HTTPException as fault:
        if not faults.is_closed_door(fault):
            raise
        await dispatch.note_progress(campaign, channel_lost=True)
        if campaign.master:
            words = (
                f"I can no longer post in the channel of {bold(campaign.charter.name)}. "
                "Nothing is lost. Use `/campaign move` in another channel."
            )
            await wire.send(await wire.dm_channel(campaign.master), Card(words), post.nonce)
    else:
        if isinstance(notice, notices.SignUp):
            await dispatch.note_progress(campaign, signup_message=message)


def _is_old_news(campaign: Campaign, tidings: notices.Tidings) -> bool:
    """A round between computers can be over before anybody is told of it."""
    if tidings.round is None:
        return False
    return campaign.status == "finished" or tidings.round != campaign.progress.round
