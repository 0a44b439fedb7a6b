"""Asking before something that cannot be undone."""

import discord
from discord.ext import commands

from starduel_cogs.kit.answers import replace
from starduel_cogs.kit.card import Card
from starduel_cogs.kit.client import Interaction
from starduel_cogs.kit.control import Control
from starduel_cogs.kit.router import handles
from starduel_rules.core.language import tr


class Dismiss(Control):
    code = "dismiss"


class ConfirmCog(commands.Cog):
    @handles(Dismiss)
    async def dismiss(self, interaction: Interaction, control: Dismiss) -> None:
        await replace(interaction, tr("Nothing changed."))


def are_you_sure(question: str, act: Control, *, yes: str, no: str) -> Card:
    return Card(
        question, rows=[[act.button(yes, discord.ButtonStyle.danger), Dismiss().button(no)]]
    )
