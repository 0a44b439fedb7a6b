"""What each of a campaign's notices becomes in Discord."""

import asyncio

import discord

from starduel_cogs.cards.campaign.posts import post_card
from starduel_cogs.cards.card import Card
from starduel_cogs.cards.text import bold
from starduel_cogs.courier import faults
from starduel_cogs.courier.wire import Wire
from starduel_rules.referee.dispatch import Dispatch
from starduel_rules.store.notices import CampaignNotice, MusterCall, SignUp
from starduel_rules.store.outbox import Post


async def deliver(wire: Wire, dispatch: Dispatch, post: Post, notice: CampaignNotice) -> None:
    campaign = await dispatch.campaign(post.server, notice.campaign)
    progress = campaign.progress
    if progress.channel_lost:
        return
    card = await asyncio.to_thread(post_card, campaign, notice)
    if isinstance(notice, MusterCall) and notice.direct:
        await wire.send(await wire.dm_channel(notice.user), card, post.nonce)
        return
    try:
        if isinstance(notice, SignUp) and progress.signup_message:
            try:
                await wire.edit(progress.channel, progress.signup_message, **card.to_edit())
                return
            except discord.NotFound as gone:
                if gone.code != faults.UNKNOWN_MESSAGE:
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
        if isinstance(notice, SignUp):
            await dispatch.note_progress(campaign, signup_message=message)
