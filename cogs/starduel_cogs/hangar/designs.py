"""What `/ship` and `/fleet` both do with a player's designs."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from functools import partial

import discord

from starduel_cogs.kit.answers import answer
from starduel_cogs.kit.card import Attachment, Card
from starduel_cogs.kit.client import Interaction, asker, think
from starduel_cogs.kit.face import Face
from starduel_cogs.kit.faults import DISCORD_FAULTS
from starduel_cogs.kit.text import bold, counted, plain
from starduel_rules.core.pieces import Design, DesignT
from starduel_rules.core.refusal import Refusal
from starduel_rules.core.ruleset import AnyRuleSet
from starduel_rules.core.sheets import Form, Reading, check_size
from starduel_rules.games import GAMES
from starduel_rules.referee.hangar import RulesFor

REPLACE_OPTION = "True to overwrite those of yours that have the same names"


async def show(interaction: Interaction, rules: AnyRuleSet, name: str) -> None:
    found = await interaction.client.referee.hangar.find(asker(interaction), rules, name)
    await answer(interaction, await design_card(interaction, rules, found))


async def copy(
    interaction: Interaction, rules: AnyRuleSet, name: str, new_name: str | None
) -> None:
    made = await interaction.client.referee.hangar.copy(asker(interaction), rules, name, new_name)
    lead = f"Copied. Change it with `/{rules.design_noun} edit`."
    await answer(interaction, await design_card(interaction, rules, made, lead))


async def retire(interaction: Interaction, rules: AnyRuleSet, name: str) -> None:
    gone = await interaction.client.referee.hangar.retire(asker(interaction), rules, name)
    lead = f"{bold(gone.name)} is retired. Here is its sheet, should you want it back."
    await answer(interaction, await design_card(interaction, rules, gone, lead))


async def design_card(
    interaction: Interaction, rules: AnyRuleSet, design: Design, lead: str = ""
) -> Card:
    return await asyncio.to_thread(interaction.client.faces[rules.name].design_card, design, lead)


async def import_designs(
    interaction: Interaction, rules: AnyRuleSet, file: discord.Attachment, *, replace: bool
) -> None:
    client, player, noun = interaction.client, asker(interaction), rules.design_noun
    try:
        check_size(file.size)
        found = await think(interaction, partial(_read, client.faces, rules, await file.read()))
        added = await client.referee.hangar.take_in(player, rules, found.designs, replace=replace)
    except DISCORD_FAULTS:
        raise Refusal("Discord would not give me that file. Please send it again.") from None
    except Refusal as refusal:
        raise Refusal(f"Nothing was imported.\n{refusal}") from None
    had = len(found.designs) - added
    same = f" You already had {had}, unchanged." if had else ""
    words = f"Imported {counted(added, noun)}.{same} See `/{noun} list`."
    await answer(interaction, "\n".join([words, *map(plain, found.remarks)]))


def _read(faces: Mapping[str, Face], rules: AnyRuleSet, data: bytes) -> Reading[Design]:
    try:
        return faces[rules.name].read_file(data)
    except Refusal:
        for other in GAMES.values():
            if other.name != rules.name and _can_read(faces[other.name], data):
                noun = other.design_noun
                raise Refusal(
                    f"That file holds {noun}s for {other.title}. Use /{noun} import."
                ) from None
        raise


def _can_read(face: Face, data: bytes) -> bool:
    try:
        face.read_file(data)
    except Refusal:
        return False
    return True


async def export_designs(
    interaction: Interaction,
    rules: RulesFor[DesignT],
    write: Callable[[Sequence[DesignT], Form], bytes],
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
