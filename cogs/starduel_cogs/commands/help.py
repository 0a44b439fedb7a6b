"""`/help` and `/rules`."""

from discord import app_commands
from discord.ext import commands

from starduel_cogs.answers import answer, replace
from starduel_cogs.cards.manual import RULES, help_card, rules_card
from starduel_cogs.client import Interaction
from starduel_cogs.commands.options import choices
from starduel_cogs.controls.pages import RulesTopic
from starduel_cogs.controls.router import handles, picked


class HelpCog(commands.Cog):
    @app_commands.command(description="How to get into your first battle")
    async def help(self, interaction: Interaction) -> None:
        await answer(interaction, help_card())

    @app_commands.command(description="The rules, a topic at a time")
    @app_commands.describe(topic="Where to start reading")
    @app_commands.choices(topic=choices(RULES))
    async def rules(self, interaction: Interaction, topic: str | None = None) -> None:
        await answer(interaction, rules_card(topic or next(iter(RULES))))

    @handles(RulesTopic)
    async def turn_to(self, interaction: Interaction, control: RulesTopic) -> None:
        await replace(interaction, rules_card(picked(interaction)))
