"""Answering the player who acted. Every answer is private, and every error ends up here."""

import dataclasses
import logging
import re
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress

import discord
from discord import app_commands

from starduel_cogs.kit.allowance import ACTIONS_A_MINUTE
from starduel_cogs.kit.card import Attachment, Card
from starduel_cogs.kit.client import Client, Interaction, asker, home_of, member_id
from starduel_cogs.kit.faults import DISCORD_FAULTS, FILE_REFUSED
from starduel_cogs.kit.installation import invitation, lacks_the_bot
from starduel_cogs.kit.languages import note_language, speak_to
from starduel_cogs.kit.links import go_to
from starduel_cogs.kit.plainly import plainly
from starduel_cogs.kit.text import plain, shortened
from starduel_rules.core.durations import write_duration
from starduel_rules.core.language import tr, translatable
from starduel_rules.core.refusal import Refusal
from starduel_rules.referee.battles.lookup import SeeBattle
from starduel_rules.referee.public import StoreUnavailable, Unreadable

log = logging.getLogger(__name__)

_LONGEST_REFUSAL = 1800
_SYMBOL = re.compile(r"[^\x00-\x7f\w]")
"""Anything outside ASCII that is not a letter or a digit."""
_SET_ASIDE = {
    "battle": translatable(
        "That did not count, because I cannot read battle {number}. I have set it aside for the "
        "bot's host to mend. Anything else can be tried again now."
    ),
    "campaign": translatable(
        "That did not count, because I cannot read campaign {number}. I have set it aside for the "
        "bot's host to mend. Anything else can be tried again now."
    ),
}

Addition = Callable[[Card], Awaitable[Card]]
"""Makes a fuller card, with something that its reader could do without."""
_Edit = Callable[..., Awaitable[object]]


class Tree(app_commands.CommandTree[Client]):
    """Acknowledges each command before it runs, so that nothing can miss Discord's 3 seconds."""

    async def interaction_check(self, interaction: Interaction, /) -> bool:
        if interaction.type is discord.InteractionType.autocomplete:
            await speak_to(interaction)
            return await _admit_typing(interaction)
        extras = interaction.command.extras if interaction.command else {}
        try:
            return await admit(interaction, is_free=extras.get("is_free", False))
        except Exception as error:
            await answer_error(interaction, error)
            return False

    async def on_error(
        self, interaction: Interaction, error: app_commands.AppCommandError, /
    ) -> None:
        match error:
            case app_commands.CommandInvokeError():
                await answer_error(interaction, error.original)
            case app_commands.TransformerError() if isinstance(error.__cause__, Refusal):
                await answer_error(interaction, error.__cause__)
            case app_commands.CommandNotFound() | app_commands.CommandSignatureMismatch():
                stale = Refusal(tr("That command has changed. Reload Discord and try again."))
                await answer_error(interaction, stale)
            case _:
                await answer_error(interaction, error)


async def admit(interaction: Interaction, *, is_free: bool, defer: bool = True) -> bool:
    """What every command and press goes through first.

    False if nothing may happen, because the player has been turned away, or because Discord did
    not take the acknowledgement and so shows them a failure.
    """
    has_new_language = await speak_to(interaction)
    if lacks_the_bot(interaction):
        await answer(interaction, invitation(interaction.client))
        return False
    client, user = interaction.client, member_id(interaction.user)
    client.referee.queue.note_press(home_of(interaction))
    if not is_free and (wait := client.allowance.spend(user, client.referee.now())):
        raise Refusal(
            tr(
                "That is more than {most} commands and presses in a minute, which is the limit. "
                "Try again in {time}. Orders for a turn always work.",
                most=ACTIONS_A_MINUTE,
                time=write_duration(wait),
            )
        )
    try:
        if defer:
            await client.rush.acknowledge(interaction)
    except DISCORD_FAULTS as fault:
        log.warning("%s: could not acknowledge: %s", where(interaction), fault)
        return False
    if defer:
        await client.turnstile.enter(user, "order" if is_free else "other")
        if has_new_language:
            await note_language(interaction)
    if interaction.guild_id is None:
        await client.membership.check(user)
    elif defer and not is_free:
        # A declaration sees to this itself, without the extra trip to the database.
        with suppress(StoreUnavailable):
            await client.referee.players.note_name(asker(interaction))
    return True


async def answer(interaction: Interaction, card: Card | str) -> None:
    """A private message of its own."""
    await _deliver(interaction, card, in_place=interaction.message is None)


async def replace(interaction: Interaction, card: Card | str) -> None:
    """Redraw the private panel whose control was used. A public message is left alone."""
    message = interaction.message
    await _deliver(interaction, card, in_place=message is None or message.flags.ephemeral)


async def answer_and_add(
    interaction: Interaction, card: Card, additions: Sequence[Addition], *, redraw: bool = False
) -> None:
    """Answers at once, and then makes each addition when it is ready, unless it is refused.

    With `redraw` it answers as `replace` does.
    """
    message = interaction.message
    in_place = message is None or (redraw and message.flags.ephemeral)
    if edit := await _deliver(interaction, card, in_place=in_place):
        for add_to in additions:
            with suppress(Refusal, *DISCORD_FAULTS):
                if (fuller := await add_to(card)) is not card:
                    await edit(**(await _as_preferred(interaction, fuller)).to_edit())
                    card = fuller


async def answer_error(interaction: Interaction, error: Exception) -> None:
    match error:
        case SeeBattle():
            card = Card(plain(str(error)), rows=[go_to(error.battle)])
        case Refusal():
            card = _refusal_card(str(error))
        case Unreadable():
            log.error("%s: set aside: %s", where(interaction), error)
            with suppress(StoreUnavailable):
                await interaction.client.referee.troubles.set_aside(error)
            card = Card(tr(_SET_ASIDE[error.kind], number=error.subject))
        case StoreUnavailable():
            log.warning("%s: not recorded: %s", where(interaction), error)
            card = Card(
                # Translators: {trouble} is a clause, such as "the disk is full".
                tr(
                    "That was **not recorded**, because {trouble}. Nothing changed. "
                    "Try again in a minute, and tell the bot's host if it goes on.",
                    trouble=tr(str(error)),
                )
            )
        case _:
            log.error("%s: unexpected error", where(interaction), exc_info=error)
            card = Card(
                tr(
                    "Something went wrong on my side, and it is in the host's log. "
                    "Check `/battle status` before you try again."
                )
            )
    if interaction.type is not discord.InteractionType.autocomplete:
        await answer(interaction, card)


def where(interaction: Interaction) -> str:
    """For the log. A command's options and a button's full id can hold a secret order."""
    command = interaction.command
    what = " ".join((interaction.custom_id or "").split(":")[:2])
    return f"server {interaction.guild_id}, {f'/{command.qualified_name}' if command else what}"


async def _admit_typing(interaction: Interaction) -> bool:
    """A suggestion that comes late is of no use, so one that is refused gets no answer."""
    try:
        await interaction.client.turnstile.enter(interaction.user.id, "typing")
    except Refusal:
        return False
    return True


def _refusal_card(text: str) -> Card:
    if len(plain(text)) <= _LONGEST_REFUSAL:
        return Card(plain(text))
    return Card(
        f"{shortened(plain(text), _LONGEST_REFUSAL)}\n" + tr("The file has the whole list."),
        files=[Attachment("problems.txt", text.encode())],
    )


async def _as_preferred(interaction: Interaction, card: Card) -> Card:
    """The answer to an order is plain already, in any language, and so costs no search."""
    if card.embed is None and not _SYMBOL.search(card.content):
        return card
    with suppress(StoreUnavailable):
        if await interaction.client.referee.players.wants_plain(member_id(interaction.user)):
            return plainly(card)
    return card


async def _deliver(interaction: Interaction, card: Card | str, *, in_place: bool) -> _Edit | None:
    """Returns what can edit the answer, if it went out whole."""
    card = await _as_preferred(interaction, Card(card) if isinstance(card, str) else card)
    try:
        if not interaction.response.is_done():
            await interaction.response.send_message(**card.to_send(), ephemeral=True)
        elif in_place:
            await interaction.edit_original_response(**card.to_edit())
        else:
            return (
                await interaction.followup.send(**card.to_send(), ephemeral=True, wait=True)
            ).edit
    except DISCORD_FAULTS as fault:
        if isinstance(fault, discord.HTTPException):
            if card.files and fault.code in FILE_REFUSED:
                note = tr("Discord would not take the file that goes with this.")
                words = f"{card.content}\n-# {note}"
                lighter = dataclasses.replace(card.without_files(), content=words.strip())
                await _deliver(interaction, lighter, in_place=in_place)
                return None
            if fault.status == 400:
                raise
        # What the player asked for is committed; only the confirmation is lost.
        log.warning("%s: could not answer: %s", where(interaction), fault)
        return None
    return interaction.edit_original_response
