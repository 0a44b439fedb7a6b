"""What a cog can reach through `interaction.client`."""

import discord
from discord.ext import commands

from starduel_cogs.courier import Courier
from starduel_rules.core.refusal import Refusal
from starduel_rules.referee import Referee
from starduel_rules.referee.desk import Asker


class Client(commands.AutoShardedBot):
    referee: Referee
    courier: Courier


Interaction = discord.Interaction[Client]


def asker(interaction: Interaction) -> Asker:
    user = interaction.user
    return Asker(
        user.id,
        user.display_name,
        interaction.channel_id or 0,
        interaction.guild_id,
        frozenset(role.id for role in getattr(user, "roles", ())),
        interaction.permissions.manage_guild,
    )


def person(interaction: Interaction, user: discord.User | discord.Member) -> Asker:
    """Another player, named in a command."""
    if user.bot:
        raise Refusal("Bots cannot play. Choose a person.")
    return Asker(user.id, user.display_name, interaction.channel_id or 0, interaction.guild_id)
