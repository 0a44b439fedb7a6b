"""`/rules`."""

from discord import app_commands
from discord.ext import commands

from starduel_cogs.campaigns.manual import PAGES as CAMPAIGN_PAGES
from starduel_cogs.games.registry import FACES
from starduel_cogs.kit.answers import answer, replace
from starduel_cogs.kit.card import Card, embed
from starduel_cogs.kit.client import Interaction
from starduel_cogs.kit.control import Control, options_of
from starduel_cogs.kit.home import home_button
from starduel_cogs.kit.options import choices
from starduel_cogs.kit.router import handles, picked
from starduel_rules.core.language import tr

_GAME_PAGES = {topic: page for face in FACES.values() for topic, page in face.manual.items()}
RULES = _GAME_PAGES | CAMPAIGN_PAGES


class RulesTopic(Control):
    code = "rules"


class RulesCog(commands.Cog):
    @app_commands.command(description="The rules, a topic at a time")
    @app_commands.describe(topic="Where to start reading")
    @app_commands.choices(topic=choices(RULES))
    async def rules(self, interaction: Interaction, topic: str | None = None) -> None:
        await answer(interaction, rules_card(topic or next(iter(RULES))))

    @handles(RulesTopic)
    async def turn_to(self, interaction: Interaction, control: RulesTopic) -> None:
        await replace(interaction, rules_card(picked(interaction)))


def rules_card(topic: str) -> Card:
    shown = embed(tr("Rules") + " · " + tr(topic), *map(tr, RULES[topic]))
    shown.set_footer(
        text=tr(
            "The Duel is by SmileyLich, and Fleet Captain by Jeff Rients. "
            "† marks a ruling of ours, and ‡ a proposal by one of Rients' readers."
        )
    )
    options = options_of({name: tr(name) for name in RULES}, topic)
    return Card(embed=shown, rows=[[RulesTopic().menu(tr("Topic"), options)], [home_button()]])
