"""`/challenge`, and the answers to one."""

from contextlib import suppress
from functools import partial

import discord
from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from starduel_cogs.answers import answer, replace
from starduel_cogs.cards.card import Card
from starduel_cogs.cards.challenge import pick_card
from starduel_cogs.cards.faces import face_of
from starduel_cogs.client import Interaction, asker, person
from starduel_cogs.commands.options import (
    CHALLENGE_OPTIONS,
    RULE_OPTIONS,
    AnyShip,
    Duration,
    SquadronSize,
    TurnLimit,
    given,
)
from starduel_cogs.controls.battle import Accept, Bring, Cancel, Decline, Rematch, TakeSeat
from starduel_cogs.controls.router import handles, picked
from starduel_cogs.permissions import check_can_post
from starduel_rules.core.refusal import Refusal
from starduel_rules.duel import DUEL, Options
from starduel_rules.duel.state import USUAL_TURNS
from starduel_rules.referee.eligibility import Pick
from starduel_rules.store.battle import Battle, Terms


class ChallengeCog(commands.Cog):
    @app_commands.command(description="Challenge a player, or anyone, to a duel")
    @app_commands.guild_only()
    @app_commands.describe(
        ship="The ship you will fly",
        cap="The highest rating that may accept (usually a quarter above your ship's)",
        lift_cap="Let any ship accept",
        advice="False to play without the tactical computer",
        ships="How many ships a side",
        teams="Let several captains take seats on each side",
        **CHALLENGE_OPTIONS,
        **RULE_OPTIONS,
    )
    async def challenge(
        self,
        interaction: Interaction,
        opponent: discord.User | None = None,
        ship: AnyShip | None = None,
        pace: Duration | None = None,
        attrition: bool = False,
        systems: bool = False,
        turns: TurnLimit = USUAL_TURNS,
        cap: Range[int, 1, 2**53 - 1] | None = None,
        lift_cap: bool = False,
        blind: bool = False,
        advice: bool = True,
        ships: SquadronSize = 1,
        teams: bool = False,
    ) -> None:
        if cap and lift_cap:
            raise Refusal("Set a cap or lift it, but not both.")
        options = Options.checked(attrition=attrition, systems=systems, turns=turns)
        terms = Terms(
            game=DUEL.name,
            options=options.model_dump(),
            cap=cap,
            cap_lifted=lift_cap,
            blind=blind,
            advice=advice,
            seats_a_side=ships,
            teams=teams,
            **given(pace=pace),
        )
        await issue(interaction, terms, opponent, ship)

    @handles(Accept)
    async def accept(self, interaction: Interaction, control: Accept) -> None:
        challenges = interaction.client.referee.challenges
        result = await challenges.join(asker(interaction), control.battle, 1, None)
        await answer(interaction, await _next(interaction, result))

    @handles(TakeSeat)
    async def take_seat(self, interaction: Interaction, control: TakeSeat) -> None:
        challenges = interaction.client.referee.challenges
        result = await challenges.join(asker(interaction), control.battle, control.side, None)
        await answer(interaction, await _next(interaction, result))

    @handles(Bring)
    async def bring(self, interaction: Interaction, control: Bring) -> None:
        challenges = interaction.client.referee.challenges
        result = await challenges.join(
            asker(interaction), control.battle, control.side, picked(interaction)
        )
        await replace(interaction, await _next(interaction, result))

    @handles(Decline)
    async def decline(self, interaction: Interaction, control: Decline) -> None:
        await interaction.client.referee.challenges.decline(asker(interaction), control.battle)
        await answer(interaction, "You are out of that challenge.")

    @handles(Cancel)
    async def cancel(self, interaction: Interaction, control: Cancel) -> None:
        await interaction.client.referee.challenges.cancel(asker(interaction), control.battle)
        await answer(interaction, "Cancelled.")

    @handles(Rematch)
    async def rematch(self, interaction: Interaction, control: Rematch) -> None:
        challenges = interaction.client.referee.challenges
        await answer(
            interaction,
            await _next(interaction, await challenges.rematch(asker(interaction), control.battle)),
        )


async def issue(
    interaction: Interaction, terms: Terms, opponent: discord.User | None, design: str | None
) -> None:
    invited = person(interaction, opponent).user if opponent else None
    check_can_post(interaction)
    challenges = interaction.client.referee.challenges
    result = await challenges.issue(asker(interaction), terms, invited, design)
    await answer(interaction, await _next(interaction, result))


async def _next(interaction: Interaction, result: Battle | Pick) -> Card:
    if isinstance(result, Pick):
        return pick_card(result)
    if result.status == "open" and result.challenger != interaction.user.id:
        return Card("You have your seat. You will be mentioned when the battle starts.")
    if result.status == "open":
        return Card(
            f"Challenge {result.id} is up in <#{result.place.channel}>. "
            "You will be mentioned when the battle starts."
        )
    lead = f"Battle {result.id} is on! Its first card is on its way."
    draw = partial(face_of(result).accepted_card, result, lead)
    # The battle has begun, so a busy tactical computer is no reason to refuse.
    with suppress(Refusal):
        return await interaction.client.referee.analyst.ask(interaction.user.id, draw)
    return Card(lead)
