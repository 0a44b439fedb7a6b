"""Private threads, for a team or for two factions: asking for one, and making it."""

import discord
from discord.ext import commands

from starduel_cogs.campaigns.war.controls import NOBODY, AskToTalk, orders_button
from starduel_cogs.campaigns.war.naming import commanders, faction_label, faction_name
from starduel_cogs.courier.wire import Wire
from starduel_cogs.kit import faults
from starduel_cogs.kit.answers import replace
from starduel_cogs.kit.card import Card, embed
from starduel_cogs.kit.client import Interaction, asker
from starduel_cogs.kit.links import channel_link
from starduel_cogs.kit.router import handles
from starduel_cogs.kit.text import bold, shortened
from starduel_rules.core.ids import ChannelId, FactionId
from starduel_rules.core.language import tr, tr_as, translatable
from starduel_rules.core.phrases import in_series
from starduel_rules.core.refusal import Refusal
from starduel_rules.referee.campaigns.war.talks import lane_of
from starduel_rules.referee.public import Entrant, Post, WarCampaign, notices
from starduel_rules.referee.upkeep.dispatch import Dispatch

_IMPOSSIBLE = translatable(
    "I could not make a private thread, so talk by DM instead. It needs a text channel in which I "
    "have the Create Private Threads permission."
)
_GIVEN_UP = translatable(
    "I could not remove somebody who has left the war, so this thread is no longer private. "
    "For a new one, press **Talk** in your orders."
)


class TalksCog(commands.Cog):
    @handles(AskToTalk)
    async def press(self, interaction: Interaction, control: AskToTalk) -> None:
        client, player = interaction.client, asker(interaction)
        campaign, entrant = await client.referee.campaigns.roster(player, control.campaign)
        if not (isinstance(campaign, WarCampaign) and campaign.started):
            raise Refusal(tr("Only a war that has started has talks."))
        if control.other == NOBODY:
            await replace(interaction, _choice_card(campaign, entrant))
            return
        between = await client.referee.voices.talk(player, campaign.id, FactionId(control.other))
        await client.courier.catch_up(lane_of(campaign))
        buttons = [orders_button(campaign, tr_as("button", "Back"))]
        if (talk := await client.referee.voices.talk_between(campaign.id, between)) is None:
            words = tr(_IMPOSSIBLE)
        elif talk.thread is None:
            words = tr(
                "Discord is slow to make the thread. You will be added as soon as it is there."
            )
        else:
            words = tr("Your thread is open. The server's moderators can read it too.")
            buttons.insert(0, channel_link(tr("Go to the thread"), campaign.server, talk.thread))
        await replace(interaction, Card(words, rows=[buttons]))


async def open_door(
    wire: Wire, dispatch: Dispatch, post: Post, campaign: WarCampaign, door: notices.TalkDoor
) -> None:
    if (talk := await dispatch.talk(door)) is None:
        return
    try:
        if thread := talk.thread or await _make_thread(wire, dispatch, post, campaign, door):
            await wire.reopen(thread)
            for change, users in (
                (wire.remove_from_thread, door.leaving),
                (wire.add_to_thread, door.entering),
            ):
                for user in users:
                    with faults.unless_nothing_to_do():
                        await change(thread, user)
    except discord.HTTPException as fault:
        if faults.is_passing(fault):
            raise
        await dispatch.note_thread(door, None)
        if talk.thread and door.leaving:
            await wire.send(talk.thread, Card("⚠️ " + tr(_GIVEN_UP)), post.nonce)


async def _make_thread(
    wire: Wire, dispatch: Dispatch, post: Post, campaign: WarCampaign, door: notices.TalkDoor
) -> ChannelId | None:
    factions = dict.fromkeys(door.between)
    name = shortened(in_series(campaign.atlas.faction(each) for each in factions), 100)
    thread = await wire.open_private_thread(campaign.progress.channel, name)
    await dispatch.note_thread(door, thread)
    if thread:
        names = in_series(faction_name(campaign, each) for each in factions)
        words = tr(
            "This thread is for {factions}, in {war}. The server's moderators can read it too. "
            "So can anybody who later takes over one of its factions.",
            factions=names,
            war=bold(campaign.charter.name),
        )
        await wire.send(thread, Card(words), post.nonce)
    return thread


def _choice_card(campaign: WarCampaign, entrant: Entrant) -> Card:
    own, others = campaign.faction_of(entrant), campaign.talks_open_to(entrant)
    talk = AskToTalk(campaign=campaign.id)
    buttons = [
        talk.but(other=each).button(
            f"{faction_label(campaign, each)} ({commanders(campaign, each, str)})"
        )
        for each in others
        if each != own
    ]
    team = [talk.but(other=own).button(tr("My team"))] if own in others else []
    words = tr(
        "Choose whom to talk to, in a private thread. The server's moderators can read it too."
    )
    shown = embed(tr_as("button", "Talk"), words)
    return Card(
        embed=shown, rows=[buttons, [*team, orders_button(campaign, tr_as("button", "Back"))]]
    )
