"""`/challenge`."""

import discord
from discord import app_commands
from discord.ext import commands

from starduel_cogs.battles.challenge import issue
from starduel_cogs.battles.options import BAN, CHALLENGE_OPTIONS, SquadronSize, usual_options
from starduel_cogs.games.duel.options import RULE_OPTIONS, AnyShip, TurnLimit
from starduel_cogs.kit.client import Interaction
from starduel_cogs.kit.options import Ban, Duration, Rating, given
from starduel_rules.core.language import tr
from starduel_rules.core.refusal import Refusal
from starduel_rules.duel import DUEL
from starduel_rules.duel.state import USUAL_TURNS
from starduel_rules.referee.public import Limit, Terms


class DuelChallengeCog(commands.Cog):
    @app_commands.command(description="Challenge a player, or anyone, to a duel")
    @app_commands.guild_only()
    @app_commands.describe(
        ship="The ship you will fly",
        cap="The highest rating that may accept (usually a quarter above your ship's)",
        lift_cap="Let any ship accept",
        advice="Whether captains may ask the tactical computer (usually yes, but no with Gambits)",
        ships="How many ships a side",
        teams="Let several captains take seats on each side",
        ban=BAN,
        **CHALLENGE_OPTIONS,
        **RULE_OPTIONS,
    )
    async def challenge(
        self,
        interaction: Interaction,
        opponent: discord.User | None = None,
        ship: AnyShip | None = None,
        pace: Duration | None = None,
        attrition: bool | None = None,
        systems: bool | None = None,
        turns: TurnLimit = USUAL_TURNS,
        cap: Rating | None = None,
        lift_cap: bool = False,
        blind: bool = False,
        advice: bool | None = None,
        ships: SquadronSize = 1,
        teams: bool = False,
        gambits: bool | None = None,
        limit: Limit = "any",
        ban: Ban | None = None,
    ) -> None:
        if cap and lift_cap:
            raise Refusal(tr("Set a cap or lift it, but not both."))
        options = await usual_options(
            interaction, DUEL, attrition=attrition, systems=systems, turns=turns, gambits=gambits
        )
        terms = Terms.checked(
            game=DUEL.name,
            options=options.model_dump(),
            cap=cap,
            cap_lifted=lift_cap,
            blind=blind,
            seats_a_side=ships,
            teams=teams,
            limit=limit,
            banned=DUEL.read_ban(ban or ""),
            **given(pace=pace, advice=advice),
        )
        await issue(interaction, terms, opponent, ship)
