"""Importing and exporting a player's designs."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import discord

from starduel_cogs.answers import answer
from starduel_cogs.cards.card import Attachment, Card
from starduel_cogs.cards.text import counted
from starduel_cogs.client import Interaction, asker
from starduel_cogs.courier.faults import DISCORD_FAULTS
from starduel_rules.core.refusal import Refusal
from starduel_rules.core.ruleset import AnyRuleSet, Design
from starduel_rules.core.sheets import Form, check_size

REPLACE_OPTION = "True to overwrite those of yours that have the same names"


async def import_designs(
    interaction: Interaction,
    rules: AnyRuleSet,
    read: Callable[[bytes], Sequence[Design]],
    file: discord.Attachment,
    *,
    replace: bool,
) -> None:
    referee, player, noun = interaction.client.referee, asker(interaction), rules.design_noun
    try:
        check_size(file.size)
        designs = await referee.analyst.ask(player.user, partial(read, await file.read()))
        added = await referee.hangar.take_in(player, rules, designs, replace=replace)
    except DISCORD_FAULTS:
        raise Refusal("Discord would not give me that file. Please send it again.") from None
    except Refusal as refusal:
        raise Refusal(f"Nothing was imported.\n{refusal}") from None
    same = f" You already had {len(designs) - added}, unchanged." if added < len(designs) else ""
    await answer(interaction, f"Imported {counted(added, noun)}.{same} See `/{noun} list`.")


async def export_designs(
    interaction: Interaction,
    rules: AnyRuleSet,
    write: Callable[[Sequence[Any], Form], bytes],
    form: Form,
    name: str | None,
) -> None:
    hangar, player, noun = interaction.client.referee.hangar, asker(interaction), rules.design_noun
    designs = (
        [await hangar.find(player, rules, name)] if name else await hangar.owned(player, rules)
    )
    if not designs:
        raise Refusal(f"You have no {noun}s yet. For a file to start from, name a built-in {noun}.")
    words = f"{counted(len(designs), noun)}. `/{noun} import` reads this file back."
    await answer(
        interaction, Card(words, files=[Attachment(f"{noun}s.{form}", write(designs, form))])
    )
