"""The presses that every game's builder has. The design on the board is kept in the store."""

import discord
from discord.ext import commands

from starduel_cogs.kit.answers import answer, replace
from starduel_cogs.kit.card import Card
from starduel_cogs.kit.client import Interaction, asker
from starduel_cogs.kit.control import Control, GameName
from starduel_cogs.kit.router import filled, handles
from starduel_cogs.kit.text import bold
from starduel_rules.core.ruleset import AnyRuleSet
from starduel_rules.core.spelling import NAME_LENGTH
from starduel_rules.games import GAMES
from starduel_rules.referee.hangar import NameTaken


class OpenNaming(Control):
    code = "naming"
    opens_form = True
    game: GameName


class Rename(Control):
    code = "rename"
    game: GameName


class Launch(Control):
    code = "launch"
    game: GameName
    replace: bool


class YardCog(commands.Cog):
    @handles(OpenNaming)
    async def open_naming(self, interaction: Interaction, control: OpenNaming) -> None:
        draft = await interaction.client.referee.hangar.draft(
            asker(interaction), GAMES[control.game]
        )
        fields = {
            field: (label, str(getattr(draft, field)), NAME_LENGTH)
            for field, label in interaction.client.faces[control.game].typed_fields.items()
        }
        await interaction.response.send_modal(Rename(game=control.game).form("Name it", **fields))

    @handles(Rename)
    async def rename(self, interaction: Interaction, control: Rename) -> None:
        draft = await interaction.client.referee.hangar.rework(
            asker(interaction), GAMES[control.game], lambda _: filled(interaction)
        )
        await replace(interaction, interaction.client.faces[control.game].builder_card(draft))

    @handles(Launch)
    async def launch(self, interaction: Interaction, control: Launch) -> None:
        hangar, player = interaction.client.referee.hangar, asker(interaction)
        rules = GAMES[control.game]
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
            face = interaction.client.faces[rules.name]
            card = face.design_card(draft, "Saved. Try it out with `/practice`.")
        await replace(interaction, card)


async def open_builder(interaction: Interaction, rules: AnyRuleSet, name: str | None) -> None:
    hangar, player = interaction.client.referee.hangar, asker(interaction)
    if name:
        start = await hangar.find(player, rules, name)
        await hangar.rework(player, rules, lambda _: start.model_dump())
    draft = await hangar.draft(player, rules)
    await answer(interaction, interaction.client.faces[rules.name].builder_card(draft))
