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
from starduel_rules.core.language import number, tr, tr_count
from starduel_rules.core.phrases import percentage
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
        design = bold(battle.seats[-1].design.name)
        lead = tr("If you bring {design}. Nothing is accepted yet.", design=design)
        if battle.rematch_of:
            lead = tr("With the same ships as before. Nothing is accepted yet.")
            side = 0 if battle.challenger == member_id(interaction.user) else 1
        elif battle.terms.seats_a_side > 1:
            lead = tr("If you bring {ship} in every seat. Nothing is accepted yet.", ship=design)
        draw = partial(face_of(interaction, battle).forecast_card, battle, lead, side)
        await answer(interaction, await think(interaction, draw))


def sampled_card(found: Sampled, sides: Sequence[str], title: str, lead: str = "") -> Card:
    lines = [
        tr("{side} wins: {chance}", side=sides[0], chance=percent(found.a_wins)),
        tr("{side} wins: {chance}", side=sides[1], chance=percent(found.b_wins)),
        tr("A draw: {chance}", chance=percent(max(0, round(1 - found.a_wins - found.b_wins, 6)))),
    ]
    points = tr(
        "{points} points to {other_points} are expected.",
        points=number(max(0, found.a_points), 2),
        other_points=number(max(0, 4 - found.a_points), 2),
    )
    sample = tr_count(
        "From {count} battle simulated between computer captains.",
        "From {count} battles simulated between computer captains.",
        found.battles,
    )
    margins = tr(
        "Chances are good to {percent} either way, and points to {points}.",
        percent=percentage(found.share_error),
        points=number(found.points_error, 2),
    )
    accuracy = f"{sample} {margins}"
    return Card(lead, embed(title, "\n".join(lines), points).set_footer(text=accuracy))
