"""Hosting a campaign from a preset, which needs only a name, or from one that is over."""

from typing import NamedTuple

import discord
from discord.ext import commands

from starduel_cogs.campaigns.manage.controls import manage_button
from starduel_cogs.campaigns.naming import daily_line, stage
from starduel_cogs.campaigns.signup import join_buttons
from starduel_cogs.campaigns.war.solo import SoloWar
from starduel_cogs.kit.answers import answer, replace
from starduel_cogs.kit.card import Card, embed
from starduel_cogs.kit.client import Interaction, asker
from starduel_cogs.kit.control import Box, CampaignNumber, Control, Item
from starduel_cogs.kit.home import home_button
from starduel_cogs.kit.links import channel_link
from starduel_cogs.kit.permissions import check_can_post
from starduel_cogs.kit.router import filled, handles
from starduel_cogs.kit.text import bold
from starduel_rules.core.language import tr, tr_as, translatable
from starduel_rules.referee.campaigns.charters import USUAL_HOUR, Preset
from starduel_rules.referee.campaigns.opening import UnderWay
from starduel_rules.referee.public import Campaign, WarCampaign
from starduel_rules.referee.time.availability import read_hour, write_hour


class _Offer(NamedTuple):
    label: str
    pitch: str
    usual_name: str


_OFFERS: dict[Preset, _Offer] = {
    "daily": _Offer(
        translatable("Daily war"),
        translatable(
            "A **daily war** has pacts and betrayal. It needs one visit a day, for eight days."
        ),
        translatable("Star War"),
    ),
    "cup": _Offer(
        translatable("Cup"),
        translatable("A **cup** fits one evening. The loser of each duel is out."),
        translatable("Evening Cup"),
    ),
    "league": _Offer(
        translatable("League"),
        translatable("In a **league**, everybody meets everybody, over days."),
        translatable("League"),
    ),
    "war": _Offer(
        translatable("War"),
        translatable("In a plain **war** you fly every battle yourself, over weeks."),
        translatable("Long War"),
    ),
}


class ChoosePreset(Control):
    code = "preset"
    opens_form = True
    preset: Preset


class Host(Control):
    """The form that names it."""

    code = "host"
    preset: Preset


class PlayAgain(Control):
    code = "again"
    campaign: CampaignNumber


class HostingCog(commands.Cog):
    @handles(PlayAgain)
    async def play_again(self, interaction: Interaction, control: PlayAgain) -> None:
        await check_can_post(interaction)
        master = interaction.client.referee.game_master
        try:
            card = _opened_card(await master.create_sequel(asker(interaction), control.campaign))
        except UnderWay as clash:
            sequel = clash.campaign
            way_there = channel_link(
                tr("Go to the campaign"), sequel.server, sequel.progress.channel
            )
            card = Card(
                tr("It is already on: {campaign}", campaign=stage(sequel)),
                rows=[[*join_buttons(sequel), way_there]],
            )
        await answer(interaction, card)

    @handles(ChoosePreset)
    async def ask_for_a_name(self, interaction: Interaction, control: ChoosePreset) -> None:
        boxes = {"name": Box(tr("Name"), tr(_OFFERS[control.preset].usual_name))}
        if control.preset == "daily":
            boxes["hour"] = Box(
                tr("When orders close each day"), write_hour(USUAL_HOUR), is_required=False
            )
        await interaction.response.send_modal(
            Host(preset=control.preset).form(tr_as("button", "Host"), **boxes)
        )

    @handles(Host)
    async def host(self, interaction: Interaction, control: Host) -> None:
        await check_can_post(interaction)
        referee, master = interaction.client.referee, asker(interaction)
        typed = filled(interaction)
        hour = read_hour(typed["hour"]) if typed.get("hour") else USUAL_HOUR
        charter = await referee.charters.preset(master, control.preset, typed.get("name", ""), hour)
        await replace(interaction, _opened_card(await referee.game_master.create(master, charter)))


def again_button(campaign: Campaign) -> Item:
    control = SoloWar() if campaign.charter.solo else PlayAgain(campaign=campaign.id)
    return control.button(tr("Play again"), discord.ButtonStyle.success)


def time_zone_note(campaign: Campaign) -> str:
    return f"{daily_line(campaign)}. " + tr(
        "For another time zone, set yours before the start: it is in `/play`, under **Hours**."
    )


def _opened_card(campaign: Campaign) -> Card:
    words = tr(
        "{campaign} is open in this channel. Press **Join** to play too.",
        campaign=bold(campaign.charter.name),
    )
    if campaign.progress.has_gallery:
        words += " " + tr("**Manage** starts it.")
    elif isinstance(campaign, WarCampaign):
        words += " " + tr("**Manage** starts it, and can give the onlookers a faction.")
    else:
        words += " " + tr("**Manage** adds computer captains, and starts it.")
    if campaign.charter.is_daily:
        words += f"\n{time_zone_note(campaign)}"
    return Card(words, rows=[[*join_buttons(campaign), manage_button(campaign)]])


def host_card() -> Card:
    buttons = [
        ChoosePreset(preset=preset).button(tr(offer.label), discord.ButtonStyle.primary)
        for preset, offer in _OFFERS.items()
    ]
    shown = embed(
        tr("Host a game"),
        "\n".join(tr(offer.pitch) for offer in _OFFERS.values()),
        tr("It runs itself in this channel. Players need no ship of their own."),
    )
    return Card(embed=shown, rows=[buttons, [home_button()]])
