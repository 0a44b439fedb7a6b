"""`/help`."""

from collections.abc import Mapping

import discord
from discord import app_commands
from discord.ext import commands

from starduel_cogs.battles.practice import Practise
from starduel_cogs.campaigns.war.solo import solo_war_button
from starduel_cogs.games.registry import FACES
from starduel_cogs.kit.answers import answer
from starduel_cogs.kit.card import Card, embed
from starduel_cogs.kit.client import Interaction
from starduel_cogs.kit.control import Item, link
from starduel_cogs.kit.home import BOT_NAME, Home
from starduel_rules.core.language import tr, tr_as


class HelpCog(commands.Cog):
    @app_commands.command(description="How to get into your first battle")
    async def help(self, interaction: Interaction) -> None:
        in_server = interaction.guild_id is not None
        await answer(interaction, help_card(interaction.client.policies, in_server=in_server))


def first_buttons(*, in_server: bool) -> list[Item]:
    """For a newcomer: the home panel, and the games that can be played alone."""
    practices = [
        Practise(game=game, level="Commander").button(tr(face.practice_label))
        for game, face in FACES.items()
    ]
    war = [solo_war_button()] if in_server else []
    return [Home().button(tr_as("button", "Play"), discord.ButtonStyle.success), *practices, *war]


def help_card(policies: Mapping[str, str], *, in_server: bool) -> Card:
    shown = embed(
        BOT_NAME,
        tr(
            "Press **Play**, or type `/play`. It shows what waits for you, and its buttons lead to "
            "everything else."
        ),
        tr(
            "For your first battle, press **Practice**. You need no ship. Each turn the ships "
            "fire, and you secretly press **Fight** or **Flee**."
        ),
    )
    labels = {"Privacy": tr_as("link", "Privacy"), "Terms": tr_as("link", "Terms")}
    links = [link(labels[title], url) for title, url in policies.items()]
    return Card(embed=shown, rows=[first_buttons(in_server=in_server), links])
