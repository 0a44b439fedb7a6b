"""What `/ship` and `/fleet` both do with a player's designs."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import discord
from discord.ext import commands

from starduel_cogs import answers
from starduel_cogs.answers import answer
from starduel_cogs.cards.card import Attachment, Card
from starduel_cogs.cards.faces import FACES
from starduel_cogs.cards.text import bold, counted
from starduel_cogs.client import Interaction, asker
from starduel_cogs.controls.builder import Launch, OpenNaming, Rename
from starduel_cogs.controls.router import filled, handles
from starduel_cogs.courier.faults import DISCORD_FAULTS
from starduel_rules.core.refusal import Refusal
from starduel_rules.core.ruleset import AnyRuleSet, Design
from starduel_rules.core.sheets import Form, check_size
from starduel_rules.core.spelling import NAME_LENGTH
from starduel_rules.games import GAMES
from starduel_rules.referee.hangar import NameTaken

REPLACE_OPTION = "True to overwrite those of yours that have the same names"


class BuildingCog(commands.Cog):
    """The presses that every game's builder has."""

    @handles(OpenNaming)
    async def open_naming(self, interaction: Interaction, control: OpenNaming) -> None:
        draft = await interaction.client.referee.hangar.draft(
            asker(interaction), GAMES[control.game]
        )
        fields = {
            field: (label, str(getattr(draft, field)), NAME_LENGTH)
            for field, label in FACES[control.game].typed_fields.items()
        }
        await interaction.response.send_modal(Rename(game=control.game).form("Name it", **fields))

    @handles(Rename)
    async def rename(self, interaction: Interaction, control: Rename) -> None:
        draft = await interaction.client.referee.hangar.rework(
            asker(interaction), GAMES[control.game], lambda _: filled(interaction)
        )
        await answers.replace(interaction, FACES[control.game].builder_card(draft))

    @handles(Launch)
    async def launch(self, interaction: Interaction, control: Launch) -> None:
        hangar, player, rules = (
            interaction.client.referee.hangar,
            asker(interaction),
            GAMES[control.game],
        )
        draft = await hangar.draft(player, rules)
        try:
            await hangar.register(player, rules, [draft], replace=control.replace)
        except NameTaken:
            buttons = [
                control.but(replace=True).button("Replace it", discord.ButtonStyle.danger),
                OpenNaming(game=rules.name).button("Choose another name"),
            ]
            words = f"You already have a {rules.design_noun} called {bold(draft.name)}."
            card = Card(words, rows=[buttons])
        else:
            card = FACES[rules.name].design_card(draft, "Saved. Try it out with `/practice`.")
        await answers.replace(interaction, card)


async def open_builder(interaction: Interaction, rules: AnyRuleSet, name: str | None) -> None:
    hangar, player = interaction.client.referee.hangar, asker(interaction)
    if name:
        start = await hangar.find(player, rules, name)
        await hangar.rework(player, rules, lambda _: start.model_dump())
    await answer(interaction, FACES[rules.name].builder_card(await hangar.draft(player, rules)))


async def show(interaction: Interaction, rules: AnyRuleSet, name: str) -> None:
    found = await interaction.client.referee.hangar.find(asker(interaction), rules, name)
    await answer(interaction, FACES[rules.name].design_card(found))


async def copy(
    interaction: Interaction, rules: AnyRuleSet, name: str, new_name: str | None
) -> None:
    made = await interaction.client.referee.hangar.copy(asker(interaction), rules, name, new_name)
    lead = f"Copied. Change it with `/{rules.design_noun} edit`."
    await answer(interaction, FACES[rules.name].design_card(made, lead))


async def retire(interaction: Interaction, rules: AnyRuleSet, name: str) -> None:
    gone = await interaction.client.referee.hangar.retire(asker(interaction), rules, name)
    lead = f"{bold(gone.name)} is retired. Here is its sheet, should you want it back."
    await answer(interaction, FACES[rules.name].design_card(gone, lead))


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
