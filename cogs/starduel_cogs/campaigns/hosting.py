"""Hosting a campaign from a preset, which needs only a name."""

from typing import NamedTuple

import discord
from discord.ext import commands

from starduel_cogs.campaigns.manage.controls import manage_button
from starduel_cogs.campaigns.signup import join_buttons
from starduel_cogs.kit.answers import replace
from starduel_cogs.kit.card import Card, embed
from starduel_cogs.kit.client import Interaction, asker
from starduel_cogs.kit.control import Box, Control
from starduel_cogs.kit.home import home_button
from starduel_cogs.kit.permissions import check_can_post
from starduel_cogs.kit.router import filled, handles
from starduel_cogs.kit.text import bold
from starduel_rules.referee.campaigns.charters import Preset


class _Offer(NamedTuple):
    label: str
    pitch: str
    usual_name: str


_OFFERS: dict[Preset, _Offer] = {
    "cup": _Offer(
        "Cup", "A **cup** fits one evening. The loser of each duel is out.", "Evening Cup"
    ),
    "league": _Offer("League", "In a **league**, everybody meets everybody, over days.", "League"),
    "war": _Offer("War", "In a **war**, factions fight for a star map, over weeks.", "Star War"),
}


class ChoosePreset(Control):
    code = "preset"
    opens_form = True
    preset: Preset


class Host(Control):
    """The form that names it."""

    code = "host"
    preset: Preset


class HostingCog(commands.Cog):
    @handles(ChoosePreset)
    async def ask_for_a_name(self, interaction: Interaction, control: ChoosePreset) -> None:
        name = Box("Name", _OFFERS[control.preset].usual_name)
        await interaction.response.send_modal(Host(preset=control.preset).form("Host", name=name))

    @handles(Host)
    async def host(self, interaction: Interaction, control: Host) -> None:
        await check_can_post(interaction)
        referee, master = interaction.client.referee, asker(interaction)
        name = filled(interaction).get("name", "")
        charter = await referee.charters.preset(master, control.preset, name)
        campaign = await referee.game_master.create(master, charter)
        words = (
            f"{bold(charter.name)} is open in this channel. Press **Join** to play too. "
            "**Manage** adds computer captains, and starts it."
        )
        buttons = [*join_buttons(campaign), manage_button(campaign)]
        await replace(interaction, Card(words, rows=[buttons]))


def host_card() -> Card:
    buttons = [
        ChoosePreset(preset=preset).button(offer.label, discord.ButtonStyle.primary)
        for preset, offer in _OFFERS.items()
    ]
    shown = embed(
        "Host a game",
        "\n".join(offer.pitch for offer in _OFFERS.values()),
        "It runs itself in this channel. Players need no ship of their own.",
    )
    return Card(embed=shown, rows=[buttons, [home_button()]])
