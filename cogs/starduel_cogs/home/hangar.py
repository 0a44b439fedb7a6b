"""A member's ships and fleets, by menus."""

import dataclasses
from typing import Literal

import discord
from discord.ext import commands

from starduel_cogs.hangar.designs import design_card
from starduel_cogs.hangar.picker import design_menus
from starduel_cogs.kit.answers import replace
from starduel_cogs.kit.card import Card, embed
from starduel_cogs.kit.client import Interaction, asker
from starduel_cogs.kit.confirm import are_you_sure
from starduel_cogs.kit.control import Control, GameName, Number, Stamp
from starduel_cogs.kit.home import home_button
from starduel_cogs.kit.router import handles, picked
from starduel_cogs.kit.text import bold
from starduel_rules.core.language import tr, tr_as
from starduel_rules.core.pieces import Design
from starduel_rules.core.refusal import Refusal
from starduel_rules.games import GAMES
from starduel_rules.referee.designs.yard import mark_of

_MOST_MENUS = 4


class Hangar(Control):
    code = "designs"
    game: GameName
    act: Literal["list", "show", "build", "edit", "ask-retire", "retire"] = "list"
    mark: Stamp = ""
    """Of the design that the panel shows. A name would not fit in an id."""
    row: Number = 0


class HangarCog(commands.Cog):
    @handles(Hangar)
    async def press(self, interaction: Interaction, control: Hangar) -> None:
        referee, member, rules = interaction.client.referee, asker(interaction), GAMES[control.game]
        face = interaction.client.faces[control.game]
        own = await referee.hangar.owned(member, rules)
        shared = [*await referee.library.shelved(member, rules), *rules.stock()]
        match control.act:
            case "list":
                card = _list_card(interaction, control.game, own, shared)
            case "show":
                design = await referee.hangar.find(member, rules, picked(interaction))
                card = await _one_design(interaction, control.game, design, is_own=design in own)
            case "build":
                draft = await referee.yard.open(member, rules, None)
                card = face.builder_card(draft.design, draft.stamp)
            case "edit":
                design = _marked([*own, *shared], control.mark)
                draft = await referee.yard.open(member, rules, design.name, editing=design in own)
                card = face.builder_card(draft.design, draft.stamp)
            case "ask-retire":
                name = bold(_marked(own, control.mark).name)
                question = tr("Retire {design}? Its battles are kept.", design=name)
                card = are_you_sure(
                    question,
                    control.but(act="retire"),
                    yes=tr_as("button", "Retire"),
                    no=tr_as("button", "Keep"),
                )
            case "retire":
                gone = await referee.hangar.retire(member, rules, _marked(own, control.mark).name)
                own.remove(gone)
                card = _list_card(interaction, control.game, own, shared)
                lead = tr("{design} is retired.", design=bold(gone.name))
                card = dataclasses.replace(card, content=lead)
        await replace(interaction, card)


def _list_card(
    interaction: Interaction, game: str, own: list[Design], shared: list[Design]
) -> Card:
    faces, hangar = interaction.client.faces, Hangar(game=game)
    menus = design_menus(
        faces[game], GAMES[game], own, shared, lambda row: hangar.but(act="show", row=row)
    )
    buttons = [
        hangar.but(act="build").button(tr_as("button", "Build"), discord.ButtonStyle.success),
        *(Hangar(game=each).button(tr(faces[each].hangar_label)) for each in faces if each != game),
        home_button(),
    ]
    words = tr("Choose one to see it, or build your own.")
    if not own:
        words = tr("You have none of your own yet, and need none to play. Copy one, or build one.")
    return Card(
        embed=embed(tr(faces[game].hangar_label), words), rows=[*menus[:_MOST_MENUS], buttons]
    )


async def _one_design(interaction: Interaction, game: str, design: Design, *, is_own: bool) -> Card:
    act = Hangar(game=game, act="edit", mark=mark_of(design))
    label = tr_as("button", "Edit") if is_own else tr_as("button", "Copy")
    buttons = [act.button(label, discord.ButtonStyle.primary)]
    if is_own:
        buttons.append(act.but(act="ask-retire").button(tr_as("button", "Retire")))
    card = await design_card(interaction, GAMES[game], design)
    return dataclasses.replace(
        card, rows=[[*buttons, Hangar(game=game).button(tr_as("button", "Back"))]]
    )


def _marked(designs: list[Design], mark: str) -> Design:
    for design in designs:
        if mark_of(design) == mark:
            return design
    raise Refusal(
        tr("That design has changed or gone since this panel opened, so nothing was done.")
    )
