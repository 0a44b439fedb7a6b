"""What a cog can reach through `interaction.client`."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import replace
from typing import Protocol, TypeVar

import discord
from discord.ext import commands

from starduel_cogs.kit.allowance import Allowance
from starduel_cogs.kit.face import Face
from starduel_cogs.kit.faults import DISCORD_FAULTS
from starduel_cogs.kit.membership import Membership
from starduel_cogs.kit.rate_limits import impatiently
from starduel_cogs.kit.rush import Rush
from starduel_cogs.kit.turnstile import Turnstile
from starduel_rules.core.ids import (
    DIRECT_MESSAGES,
    ChannelId,
    MemberId,
    MessageId,
    RoleId,
    ServerId,
)
from starduel_rules.core.language import tr
from starduel_rules.core.names import is_legible, undirected
from starduel_rules.core.refusal import Refusal
from starduel_rules.referee import Referee
from starduel_rules.referee.desk import Asker
from starduel_rules.referee.public import Battle
from starduel_rules.referee.upkeep.fair_queue import Claim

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
    allowance: Allowance
    rush: Rush
    turnstile: Turnstile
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
        raise Refusal(tr("Bots cannot play. Choose a person."))
    return _here(interaction, user)


async def person_by_id(interaction: Interaction, user: MemberId) -> Asker:
    """Under their name in the server, or their own if they have left it."""
    if interaction.guild is None:
        raise Refusal(tr("Use this in a server."))
    try:
        with impatiently():
            try:
                return person(interaction, await interaction.guild.fetch_member(user))
            except discord.NotFound:
                return person(interaction, await interaction.client.fetch_user(user))
    except DISCORD_FAULTS:
        raise Refusal(tr("Discord would not tell me who that is. Try again in a minute.")) from None


def member_id(user: discord.abc.Snowflake) -> MemberId:
    return MemberId(user.id)


def home_of(interaction: Interaction) -> ServerId:
    return ServerId(interaction.guild_id or DIRECT_MESSAGES)


def face_of(interaction: Interaction, battle: Battle) -> Face:
    return interaction.client.faces[battle.terms.game]


async def think(interaction: Interaction, question: Callable[[], Answer]) -> Answer:
    """For slow work that play can go on without. It is refused while their last is unanswered."""
    return await interaction.client.referee.queue.run(_claim(interaction, True), question)


async def study(interaction: Interaction, question: Callable[[], Awaitable[Answer]]) -> Answer:
    """The same, for a question that also reads. It can call the referee's use cases that do."""
    return await interaction.client.referee.studying(_claim(interaction, True), question)


async def prepare(interaction: Interaction, work: Callable[[], Answer]) -> Answer:
    """For slow work that must not be refused: a turn needs it, or it tells of what is done."""
    return await interaction.client.referee.queue.run(_claim(interaction, False), work)


def _claim(interaction: Interaction, is_question: bool) -> Claim:
    return Claim(home_of(interaction), member_id(interaction.user), is_question)


def _here(interaction: Interaction, user: discord.User | discord.Member) -> Asker:
    server = ServerId(interaction.guild_id) if interaction.guild_id else None
    name = undirected(user.display_name if is_legible(user.display_name) else user.name)
    return Asker(member_id(user), name, ChannelId(interaction.channel_id or 0), server)
