"""The ladder of rivals, which Practice leads to after the first lesson."""

from collections.abc import Collection
from functools import partial

import discord
from discord.ext import commands

from starduel_cogs.battles import practice
from starduel_cogs.battles.practice import Practise
from starduel_cogs.battles.rival_lines import MeetRival, Train
from starduel_cogs.kit.answers import replace
from starduel_cogs.kit.card import Card, embed
from starduel_cogs.kit.client import Interaction, asker, study
from starduel_cogs.kit.control import options_of
from starduel_cogs.kit.home import home_button
from starduel_cogs.kit.permissions import check_can_post
from starduel_cogs.kit.router import chosen, handles
from starduel_rules import rivals
from starduel_rules.core.language import tr
from starduel_rules.rivals import RIVALS

_FREE_PRACTICE = Practise(game=rivals.GAME, level="Commander")


class RivalsCog(commands.Cog):
    @handles(Train)
    async def train(self, interaction: Interaction, control: Train) -> None:
        ladder, player = interaction.client.referee.rivals, asker(interaction)
        if await ladder.is_ready_for_them(player):
            await replace(interaction, _ladder_card(await ladder.beaten(player)))
        else:
            await practice.press(interaction, _FREE_PRACTICE)

    @handles(MeetRival)
    async def meet(self, interaction: Interaction, control: MeetRival) -> None:
        await check_can_post(interaction)
        if values := chosen(interaction):
            control = MeetRival.checked(rival=values[0])
        arrange = partial(
            interaction.client.referee.rivals.arrange, asker(interaction), RIVALS[control.rival]
        )
        await practice.begin(interaction, *await study(interaction, arrange))


def _ladder_card(beaten: Collection[str]) -> Card:
    *earlier, rival = rivals.open_to(beaten)
    if rival.key in beaten:
        words = tr(
            "You have beaten all {total}. {rival} is still reading you.",
            total=len(RIVALS),
            rival=rival.name,
        )
    else:
        # Translators: both ships are given by name.
        words = tr(
            "Rival {place} of {total} is **{rival}**, in the {ship}. You are lent the "
            "{lent_ship}, which is just as strong. Beat them to meet the next.",
            place=len(earlier) + 1,
            total=len(RIVALS),
            rival=rival.name,
            ship=rival.ship,
            lent_ship=rival.hull,
        )
    done = (
        tr("Beaten: {rivals}.", rivals=", ".join(each.name for each in earlier)) if earlier else ""
    )
    fight = tr("Fight {rival}", rival=rival.name)
    buttons = [
        MeetRival(rival=rival.key).button(fight, discord.ButtonStyle.success),
        _FREE_PRACTICE.button(tr("Free practice")),
        home_button(),
    ]
    rematches = options_of({each.key: each.name for each in earlier}, None)
    # Its id names the last of them, and so differs from the button's.
    menu = (
        [MeetRival(rival=earlier[-1].key).menu(tr("Fight one again"), rematches)] if earlier else []
    )
    return Card(embed=embed(tr("The rivals"), words, done), rows=[buttons, menu])
