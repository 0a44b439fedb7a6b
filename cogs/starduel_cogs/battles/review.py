"""A look back at a finished battle. Each game draws its own."""

from functools import partial

from discord.ext import commands

from starduel_cogs.kit.answers import answer
from starduel_cogs.kit.card import Card
from starduel_cogs.kit.client import Interaction, asker, face_of, study
from starduel_cogs.kit.control import BattleNumber, Control
from starduel_cogs.kit.router import handles
from starduel_rules.core.ids import BattleId
from starduel_rules.core.language import tr
from starduel_rules.core.refusal import Refusal


class OpenReview(Control):
    code = "review"
    battle: BattleNumber


class ReviewCog(commands.Cog):
    @handles(OpenReview)
    async def press(self, interaction: Interaction, control: OpenReview) -> None:
        await show_review(interaction, control.battle)


async def show_review(interaction: Interaction, number: BattleId | None) -> None:
    await answer(interaction, await study(interaction, partial(_review_card, interaction, number)))


async def _review_card(interaction: Interaction, number: BattleId | None) -> Card:
    spectating = interaction.client.referee.spectating
    battle, log = await spectating.log(asker(interaction), number, prefer_ended=True)
    if battle.outcome is None:
        raise Refusal(
            tr(
                "Battle {battle} is not over yet. For how it stands, use /battle status.",
                battle=battle.id,
            )
        )
    past = await spectating.own_bluffs(asker(interaction), battle)
    return face_of(interaction, battle).review_card(battle, log, past)
