"""The permissions that the bot asks for."""

import discord

from starduel_rules.core.refusal import Refusal

TO_POST = discord.Permissions(
    view_channel=True, send_messages=True, embed_links=True, attach_files=True
)
FOR_THREADS = discord.Permissions(
    read_message_history=True, create_public_threads=True, send_messages_in_threads=True
)
NEEDED = TO_POST | FOR_THREADS


def missing(needed: discord.Permissions, held: discord.Permissions) -> list[str]:
    """By the names that Discord's settings use."""
    return [
        name.replace("read_messages", "view_channel").replace("_", " ").title().replace("In", "in")
        for name, wanted in needed & ~held
        if wanted
    ]


def missing_to_post(held: discord.Permissions, *, in_thread: bool) -> list[str]:
    needed = discord.Permissions(TO_POST.value)
    needed.update(send_messages=not in_thread, send_messages_in_threads=in_thread)
    return missing(needed, held)


def check_can_post(interaction: discord.Interaction) -> None:
    in_thread = isinstance(interaction.channel, discord.Thread)
    if lacking := missing_to_post(interaction.app_permissions, in_thread=in_thread):
        raise Refusal(
            f"I cannot post here without these permissions: {', '.join(lacking)}. "
            "Try another channel, or ask an admin to grant them."
        )
