"""The permissions that the bot asks for."""

import discord

from starduel_cogs.kit.faults import DISCORD_FAULTS
from starduel_cogs.kit.rate_limits import impatiently
from starduel_rules.core.language import tr, tr_as, translatable_as
from starduel_rules.core.phrases import in_series
from starduel_rules.core.refusal import Refusal

TO_POST = discord.Permissions(
    view_channel=True, send_messages=True, embed_links=True, attach_files=True
)
FOR_THREADS = discord.Permissions(
    read_message_history=True, create_public_threads=True, send_messages_in_threads=True
)
NEEDED = TO_POST | FOR_THREADS
FOR_TALKS = discord.Permissions(create_private_threads=True, send_messages_in_threads=True)
INVITED = NEEDED | FOR_TALKS
"""A war does without its private threads where the bot may not make them."""

_NAMES = {
    # Translators: give each permission the name that it has in Discord's own settings.
    "read_messages": translatable_as("permission", "View Channel"),
    "send_messages": translatable_as("permission", "Send Messages"),
    "embed_links": translatable_as("permission", "Embed Links"),
    "attach_files": translatable_as("permission", "Attach Files"),
    "read_message_history": translatable_as("permission", "Read Message History"),
    "create_public_threads": translatable_as("permission", "Create Public Threads"),
    "create_private_threads": translatable_as("permission", "Create Private Threads"),
    "send_messages_in_threads": translatable_as("permission", "Send Messages in Threads"),
}


def missing(needed: discord.Permissions, held: discord.Permissions) -> list[str]:
    """By the names that Discord's settings use."""
    return [tr_as("permission", _NAMES[name]) for name, wanted in needed & ~held if wanted]


def missing_to_post(held: discord.Permissions, *, in_thread: bool) -> list[str]:
    needed = discord.Permissions(TO_POST.value)
    needed.update(send_messages=not in_thread, send_messages_in_threads=in_thread)
    return missing(needed, held)


def can_see(interaction: discord.Interaction, channel: int) -> bool:
    """Whether the member could follow a game there. A channel that is not cached is doubted."""
    if channel == interaction.channel_id:
        return True
    found = interaction.guild and interaction.guild.get_channel_or_thread(channel)
    if not found or (isinstance(found, discord.Thread) and found.is_private()):
        return False
    member = interaction.user
    return isinstance(member, discord.Member) and found.permissions_for(member).view_channel


async def check_can_post(interaction: discord.Interaction) -> None:
    if interaction.guild_id is None:
        return
    in_thread = isinstance(interaction.channel, discord.Thread)
    if lacking := missing_to_post(interaction.app_permissions, in_thread=in_thread):
        raise Refusal(
            tr(
                "I cannot post here without these permissions: {permissions}. "
                "Try another channel, or ask an admin to grant them.",
                permissions=in_series(lacking),
            )
        )
    if isinstance(interaction.channel, discord.Thread):
        await _check_thread(interaction.channel)


async def _check_thread(thread: discord.Thread) -> None:
    """A command reaches the bot, with all its permissions, even from a thread closed to it."""
    if thread.locked and not thread.guild.me.guild_permissions.manage_threads:
        raise Refusal(tr("This thread is locked, so I cannot post in it. Try another channel."))
    if not thread.is_private():
        return
    try:
        with impatiently():
            await thread.fetch_member(thread.guild.me.id)
    except (discord.Forbidden, discord.NotFound):
        raise Refusal(
            tr(
                "This thread is private and I am not in it, so I cannot post here. "
                "Mention me in it to add me, or try another channel."
            )
        ) from None
    except DISCORD_FAULTS:
        raise Refusal(
            tr("Discord would not say if I can post here. Try again in a minute.")
        ) from None
