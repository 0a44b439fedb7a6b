"""What a cog can reach through `interaction.client`."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Protocol, TypeVar

import discord
from discord.ext import commands

from starduel_cogs.kit.allowance import Allowance
from starduel_cogs.kit.easel import Easel
from starduel_cogs.kit.face import Face
from starduel_cogs.kit.faults import DISCORD_FAULTS
from starduel_cogs.kit.membership import Membership
from starduel_cogs.kit.rate_limits import impatiently
from starduel_cogs.kit.rush import Rush
from starduel_rules.core.ids import ChannelId, MemberId, MessageId, RoleId, ServerId
from starduel_rules.core.names import is_legible, undirected
from starduel_rules.core.refusal import Refusal
from starduel_rules.referee import Referee
from starduel_rules.referee.desk import Asker
from starduel_rules.referee.public import Battle

Answer = TypeVar("Answer")


class CourierAccess(Protocol):
    """What a cog may ask of the courier."""

    def borrow(self, press: discord.Interaction) -> None:
        """Keeps a press, through which to edit the card that was pressed."""

    async def catch_up(self, lane: str) -> None:
        """Waits, but not for long, until the lane's posts are out."""


class Client(commands.AutoShardedBot):
    referee: Referee
    courier: CourierAccess
    faces: Mapping[str, Face]
    """By the name of the game."""
    easel: Easel
    allowance: Allowance
    rush: Rush
    membership: Membership
    policies: Mapping[str, str]
    """The addresses of the host's privacy notice and terms, by title."""


Interaction = discord.Interaction[Client]


def asker(interaction: Interaction) -> Asker:
    user = interaction.user
    roles = user.roles if isinstance(user, discord.Member) else []
    return replace(
        _here(interaction, user),
        roles=frozenset(RoleId(role.id) for role in roles),
        manages=interaction.permissions.manage_guild,
        pressed=MessageId(interaction.message.id) if interaction.message else None,
        gone_from=frozenset()
        if interaction.guild_id
        else interaction.client.membership.gone_from(member_id(user)),
    )


def person(interaction: Interaction, user: discord.User | discord.Member) -> Asker:
    """Another player, named in a command."""
    if user.bot:
        raise Refusal("Bots cannot play. Choose a person.")
    return _here(interaction, user)


async def person_by_id(interaction: Interaction, user: MemberId) -> Asker:
    """Under their name in the server, or their own if they have left it."""
    assert interaction.guild is not None
    try:
        with impatiently():
            try:
                return _here(interaction, await interaction.guild.fetch_member(user))
            except discord.NotFound:
                return _here(interaction, await interaction.client.fetch_user(user))
    except DISCORD_FAULTS:
        raise Refusal("Discord would not tell me who that is. Try again in a minute.") from None


def member_id(user: discord.abc.Snowflake) -> MemberId:
    return MemberId(user.id)


def face_of(interaction: Interaction, battle: Battle) -> Face:
    return interaction.client.faces[battle.terms.game]


async def think(interaction: Interaction, question: Callable[[], Answer]) -> Answer:
    """For slow work: it is done off the event loop, and each player has one place in the queue."""
    return await interaction.client.referee.analyst.ask(member_id(interaction.user), question)


async def draw(interaction: Interaction, work: Callable[[], Answer]) -> Answer:
    """For a card with a picture."""
    return await interaction.client.easel.draw(work)


def _here(interaction: Interaction, user: discord.User | discord.Member) -> Asker:
    server = ServerId(interaction.guild_id) if interaction.guild_id else None
    name = undirected(user.display_name if is_legible(user.display_name) else user.name)
    return Asker(member_id(user), name, ChannelId(interaction.channel_id or 0), server)
