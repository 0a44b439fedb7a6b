"""`/help` and `/rules`."""

from collections.abc import Mapping

import discord
from discord import app_commands
from discord.ext import commands

from starduel_cogs.battles.practice import Practise
from starduel_cogs.campaigns.war.solo import solo_war_button
from starduel_cogs.games.registry import FACES
from starduel_cogs.kit.answers import answer, replace
from starduel_cogs.kit.card import Card, embed
from starduel_cogs.kit.client import Interaction
from starduel_cogs.kit.control import Control, Item, link
from starduel_cogs.kit.options import choices
from starduel_cogs.kit.router import handles, picked
from starduel_rules.games import MAIN_GAME

RULES = {topic: page for face in FACES.values() for topic, page in face.manual.items()}


class RulesTopic(Control):
    code = "rules"


class HelpCog(commands.Cog):
    @app_commands.command(description="How to get into your first battle")
    async def help(self, interaction: Interaction) -> None:
        in_server = interaction.guild_id is not None
        await answer(interaction, help_card(interaction.client.policies, in_server=in_server))

    @app_commands.command(description="The rules, a topic at a time")
    @app_commands.describe(topic="Where to start reading")
    @app_commands.choices(topic=choices(RULES))
    async def rules(self, interaction: Interaction, topic: str | None = None) -> None:
        await answer(interaction, rules_card(topic or next(iter(RULES))))

    @handles(RulesTopic)
    async def turn_to(self, interaction: Interaction, control: RulesTopic) -> None:
        await replace(interaction, rules_card(picked(interaction)))


def practice_buttons() -> list[Item]:
    """One for each game. The main game's stands out."""
    return [
        Practise(game=game, level="Commander").button(
            face.practice_label,
            discord.ButtonStyle.success
            if game == MAIN_GAME.name
            else discord.ButtonStyle.secondary,
        )
        for game, face in FACES.items()
    ]


def help_card(policies: Mapping[str, str], *, in_server: bool) -> Card:
    war = [solo_war_button()] if in_server else []
    return Card(
        embed=embed(
            "Starduel",
            "**Your first battle**\n"
            "Press **Practice**, or type `/practice`. You need no ship, and it explains itself. "
            "Each turn the ships fire, and you secretly press **Fight** or **Flee**.",
            "A kill is worth 4 points, and driving the enemy off 3. Escaping earns 1, "
            "and being destroyed 0.",
            f"**{'Then' if in_server else 'Then, in a server'}**\n"
            "`/challenge` a person\n"
            "`/practice gambits:True` adds a bluff\n"
            "`/ship build` a ship of your own\n"
            "`/fleet challenge` on a hex map\n"
            "`/campaign create` a league, a cup or a war",
            "**Along the way**\n"
            "`/me waiting` lists your turns\n"
            "`/orders` plays while you are away\n"
            "`/battle list` finds one to watch and predict\n"
            "`/rules` has the arithmetic",
        ),
        rows=[
            practice_buttons() + war,
            [link(title, url) for title, url in policies.items()],
        ],
    )


def rules_card(topic: str) -> Card:
    shown = embed(f"Rules · {topic}", *RULES[topic])
    shown.set_footer(
        text="The Duel is by SmileyLich, and Fleet Captain by Jeff Rients. "
        "† marks a ruling of ours, and ‡ a proposal by one of Rients' readers."
    )
    options = [discord.SelectOption(label=name, default=name == topic) for name in RULES]
    return Card(embed=shown, rows=[[RulesTopic().menu("Topic", options)]])
