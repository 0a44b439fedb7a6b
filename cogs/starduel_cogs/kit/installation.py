"""How the bot gets into a server.

An application's own "Add App" link can add its commands alone. They then reach the bot from a
server in which it can post nothing.
"""

import discord

from starduel_cogs.kit.card import Card
from starduel_cogs.kit.control import link
from starduel_cogs.kit.permissions import INVITED
from starduel_rules.core.language import tr


def invite(client: discord.Client) -> str:
    return discord.utils.oauth_url(client.application_id or 0, permissions=INVITED)


def lacks_the_bot(interaction: discord.Interaction) -> bool:
    """Discord lists the bot's servers, even unavailable ones, before it sends any interaction."""
    server = interaction.guild_id
    return server is not None and interaction.client.get_guild(server) is None


def invitation(client: discord.Client) -> Card:
    return Card(
        tr(
            "This server has my commands, but I am not a member of it, so I cannot play here yet. "
            "Someone with Manage Server can add me with this link: <{link}>",
            link=invite(client),
        ),
        rows=[[link(tr("Add the bot"), invite(client))]],
    )
