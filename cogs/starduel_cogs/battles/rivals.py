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
        words = f"You have beaten all {len(RIVALS)}. {rival.name} is still reading you."
    else:
        words = (
            f"Rival {len(earlier) + 1} of {len(RIVALS)} is **{rival.name}**, in the {rival.ship}. "
            f"You are lent the {rival.hull}, which is just as strong. Beat them to meet the next."
        )
    done = f"Beaten: {', '.join(each.name for each in earlier)}." if earlier else ""
    buttons = [
        MeetRival(rival=rival.key).button(f"Fight {rival.name}", discord.ButtonStyle.success),
        _FREE_PRACTICE.button("Free practice"),
        home_button(),
    ]
    rematches = options_of({each.key: each.name for each in earlier}, None)
    # Its id names the last of them, and so differs from the button's.
    menu = [MeetRival(rival=earlier[-1].key).menu("Fight one again", rematches)] if earlier else []
    return Card(embed=embed("The rivals", words, done), rows=[buttons, menu])
