"""The presses that every game's builder has."""

import discord
from discord.ext import commands

from starduel_cogs.hangar.designs import design_card
from starduel_cogs.hangar.lore import lore_boxes
from starduel_cogs.hangar.wording import name_is_taken
from starduel_cogs.kit.answers import answer, replace
from starduel_cogs.kit.card import Card
from starduel_cogs.kit.client import Interaction, asker
from starduel_cogs.kit.control import Control, GameName, Item, Stamp
from starduel_cogs.kit.router import filled, handles
from starduel_cogs.kit.text import bold
from starduel_rules.core.language import tr, tr_as
from starduel_rules.core.ruleset import AnyRuleSet
from starduel_rules.games import GAMES
from starduel_rules.referee.designs.yard import Saved


class OpenNaming(Control):
    code = "naming"
    opens_form = True
    game: GameName
    stamp: Stamp = ""


class Rename(Control):
    code = "rename"
    game: GameName
    stamp: Stamp = ""


class Launch(Control):
    code = "launch"
    game: GameName
    replace: bool
    stamp: Stamp = ""
    mark: Stamp = ""
    """Of the design that the player agreed to replace."""


class YardCog(commands.Cog):
    @handles(OpenNaming)
    async def open_naming(self, interaction: Interaction, control: OpenNaming) -> None:
        yard, rules = interaction.client.referee.yard, GAMES[control.game]
        draft = await yard.shown(asker(interaction), rules, control.stamp)
        face = interaction.client.faces[control.game]
        fields = face.form_fields(draft.design) | lore_boxes(draft.design)
        rename = Rename(game=control.game, stamp=control.stamp)
        await interaction.response.send_modal(rename.form(tr("Name it"), **fields))

    @handles(Rename)
    async def rename(self, interaction: Interaction, control: Rename) -> None:
        face, typed = interaction.client.faces[control.game], filled(interaction)
        draft = await interaction.client.referee.yard.change(
            asker(interaction),
            GAMES[control.game],
            control.stamp,
            lambda old: face.from_form(old, typed),
        )
        await replace(interaction, face.builder_card(draft.design, draft.stamp))

    @handles(Launch)
    async def launch(self, interaction: Interaction, control: Launch) -> None:
        rules, face = GAMES[control.game], interaction.client.faces[control.game]
        result = await interaction.client.referee.yard.save(
            asker(interaction), rules, control.stamp, replace=control.replace, mark=control.mark
        )
        if isinstance(result, Saved):
            lead = tr("Saved. Try it out with `/practice`.")
            if result.renamed_from:
                lead = tr(
                    "Saved. It was called {name}. Try it out with `/practice`.",
                    name=bold(result.renamed_from),
                )
            await replace(interaction, await design_card(interaction, rules, result.design, lead))
            return
        words = name_is_taken(rules, bold(result.design.name), has_changed=control.replace)
        overwrite = control.but(replace=True, mark=result.mark)
        buttons = [
            overwrite.button(tr("Replace it"), discord.ButtonStyle.danger),
            OpenNaming(game=rules.name, stamp=control.stamp).button(tr("Choose another name")),
        ]
        await replace(interaction, Card(f"{words}\n{face.sheet(result.design)}", rows=[buttons]))


async def open_builder(
    interaction: Interaction, rules: AnyRuleSet, name: str | None, *, editing: bool = False
) -> None:
    yard, face = interaction.client.referee.yard, interaction.client.faces[rules.name]
    draft = await yard.open(asker(interaction), rules, name, editing=editing)
    await answer(interaction, face.builder_card(draft.design, draft.stamp))


def name_and_save(game: str, stamp: str) -> list[Item]:
    return [
        OpenNaming(game=game, stamp=stamp).button(tr_as("button", "Name")),
        Launch(game=game, replace=False, stamp=stamp).button(
            tr_as("button", "Save"), discord.ButtonStyle.success
        ),
    ]
