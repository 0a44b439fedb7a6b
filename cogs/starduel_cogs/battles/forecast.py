"""The odds of a challenge, before it is accepted. Each game works out its own."""

from collections.abc import Sequence
from functools import partial

from discord.ext import commands

from starduel_cogs.kit.answers import answer
from starduel_cogs.kit.card import Card, embed
from starduel_cogs.kit.client import Interaction, asker, face_of, member_id, think
from starduel_cogs.kit.control import BattleNumber, Control
from starduel_cogs.kit.router import handles
from starduel_cogs.kit.text import bold, percent
from starduel_rules.core.pieces import Side
from starduel_rules.core.sampled import Sampled


class ForecastChallenge(Control):
    code = "forecast"
    battle: BattleNumber


class ForecastCog(commands.Cog):
    @handles(ForecastChallenge)
    async def forecast(self, interaction: Interaction, control: ForecastChallenge) -> None:
        challenges = interaction.client.referee.challenges
        battle = await challenges.as_answered(asker(interaction), control.battle)
        side: Side = 1
        lead = f"If you bring {bold(battle.seats[-1].design.name)}"
        if battle.rematch_of:
            lead = "With the same ships as before"
            side = 0 if battle.challenger == member_id(interaction.user) else 1
        elif battle.terms.seats_a_side > 1:
            lead += " in every seat"
        face = face_of(interaction, battle)
        draw = partial(face.forecast_card, battle, f"{lead}. Nothing is accepted yet.", side)
        await answer(interaction, await think(interaction, draw))


def sampled_card(found: Sampled, sides: Sequence[str], title: str, lead: str = "") -> Card:
    lines = [
        f"{sides[0]} wins: {percent(found.a_wins)}",
        f"{sides[1]} wins: {percent(found.b_wins)}",
        f"A draw: {percent(max(0, round(1 - found.a_wins - found.b_wins, 6)))}",
    ]
    points = f"{found.a_points:z.2f} points to {4 - found.a_points:z.2f} are expected."
    accuracy = (
        f"From {found.battles} battles simulated between computer captains. Chances are good to "
        f"{found.share_error:.0%} either way, and points to {found.points_error:.2f}."
    )
    return Card(lead, embed(title, "\n".join(lines), points).set_footer(text=accuracy))
