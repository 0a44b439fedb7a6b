"""What a cog can reach through `interaction.client`."""

import discord
from discord.ext import commands

from starduel_cogs.courier import Courier
from starduel_rules.referee import Referee
from starduel_rules.referee.desk import Asker


class Client(commands.AutoShardedBot):
    referee: Referee
    courier: Courier


Interaction = discord.Interaction[Client]


def asker(interaction: Interaction) -> Asker:
    user = interaction.user
    return Asker(user.id, user.display_name, interaction.channel_id or 0, interaction.guild_id)
