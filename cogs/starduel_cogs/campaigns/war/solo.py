"""A short war against the computer, from one button."""

from dataclasses import replace
from functools import partial

import discord
from discord.ext import commands

from starduel_cogs.campaigns.naming import stage
from starduel_cogs.kit.answers import answer, answer_and_add
from starduel_cogs.kit.card import Card
from starduel_cogs.kit.client import Interaction, asker
from starduel_cogs.kit.control import Control, Item
from starduel_cogs.kit.links import channel_link
from starduel_cogs.kit.permissions import check_can_post
from starduel_cogs.kit.router import handles
from starduel_cogs.kit.text import bold
from starduel_rules.campaign.formats.war import WarFormat
from starduel_rules.core.language import language_for, speaking, tr
from starduel_rules.core.refusal import Refusal, quoted
from starduel_rules.games import MAIN_GAME
from starduel_rules.referee.campaigns.game_master import UnderWay
from starduel_rules.referee.public import Campaign, Terms, WarCampaign

_ROUNDS = 4


class SoloWar(Control):
    code = "solo-war"


class SoloWarCog(commands.Cog):
    @handles(SoloWar)
    async def begin(self, interaction: Interaction, control: SoloWar) -> None:
        await check_can_post(interaction)
        referee, player = interaction.client.referee, asker(interaction)
        options = dict.fromkeys(MAIN_GAME.logistics.usual_in_war, True)
        terms = Terms.checked(game=MAIN_GAME.name, options=options, advice=True)
        # Everybody sees its name, and that is how a second press finds the same war.
        with speaking(language_for((await referee.servers.settings(player.server)).language)):
            name = tr("{captain}'s war", captain=player.name)
        charter = await referee.charters.draw_up(
            player,
            terms,
            name=name,
            format=WarFormat.name,
            rounds=_ROUNDS,
            solo=True,
            pacts=True,
        )
        try:
            number = (await referee.game_master.create(player, charter)).id
        except UnderWay as clash:
            if clash.campaign.master != player.user:
                raise Refusal(
                    tr(
                        "Somebody else runs a campaign called {name}. "
                        "Start yours under another name, with /campaign create.",
                        name=quoted(charter.name),
                    )
                ) from None
            own = clash.campaign.entrant_of(player.user)
            if own and own.is_out and isinstance(clash.campaign, WarCampaign):
                await referee.campaigns.join(player, clash.campaign.id, [])
            where = f"<#{clash.campaign.progress.channel}>"
            words = tr(
                "{campaign} is already on, in {channel}.",
                campaign=stage(clash.campaign),
                channel=where,
            )
            await answer(interaction, words)
            return
        await referee.campaigns.join(player, number, [])
        campaign = await referee.game_master.start(player, number)
        begun = Card(tr("{war} has begun. Press **Orders** under its map.", war=bold(charter.name)))
        await answer_and_add(interaction, begun, [partial(_with_way_there, interaction, campaign)])


async def _with_way_there(interaction: Interaction, campaign: Campaign, card: Card) -> Card:
    """Waits for the courier to make its thread."""
    await interaction.client.courier.catch_up(campaign.lane)
    player = asker(interaction)
    channel = (
        await interaction.client.referee.campaigns.look(player, campaign.id)
    ).progress.channel
    if channel == player.channel:
        return card
    return replace(card, rows=[[channel_link(tr("Go to the war"), campaign.server, channel)]])


def solo_war_button() -> Item:
    return SoloWar().button(tr("Play a short war"), discord.ButtonStyle.primary)
