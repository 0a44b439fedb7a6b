"""`/orders`."""

from discord import app_commands
from discord.app_commands import Choice, Range
from discord.ext import commands

from starduel_cogs.answers import answer, replace
from starduel_cogs.cards.battle import go_to
from starduel_cogs.cards.card import Card
from starduel_cogs.cards.duel.standing import PLANS, standing_panel
from starduel_cogs.cards.faces import face_of
from starduel_cogs.client import Interaction, asker
from starduel_cogs.commands.options import WHICH_BATTLE, OwnBattle, given
from starduel_cogs.controls.router import handles, picked
from starduel_cogs.controls.standing import EditStanding, OpenStanding, WithdrawStanding
from starduel_rules.core.refusal import Refusal
from starduel_rules.duel.standing import Standing
from starduel_rules.fleet.state import Command

_OFFERED = PLANS | {"none": "None: ask me every turn"}


class StandingCog(commands.Cog):
    @app_commands.command(description="Secret standing orders, so that one battle need not wait")
    @app_commands.describe(
        plan="Leave this out to choose from menus",
        below="You are hurt below this percentage (usually 50)",
        unless_enemy_below="Fight on regardless while the enemy is below this percentage",
        battle=WHICH_BATTLE,
    )
    @app_commands.choices(plan=[Choice(name=name, value=plan) for plan, name in _OFFERED.items()])
    async def orders(
        self,
        interaction: Interaction,
        plan: str | None = None,
        below: Range[int, 1, 100] | None = None,
        unless_enemy_below: Range[int, 1, 100] | None = None,
        battle: OwnBattle | None = None,
    ) -> None:
        limits = given(below=below, unless_enemy_below=unless_enemy_below)
        if plan is None:
            draft = Standing(then="flee", **limits) if limits else None
            await answer(interaction, await _panel(interaction, battle, draft))
        elif plan == "fight" and below:
            raise Refusal("Always fight has no limit. To use one, choose flee or ask as the plan.")
        else:
            standing = None if plan == "none" else Standing.checked(then=plan, **limits)
            await answer(interaction, await stand(interaction, battle, standing))

    @handles(OpenStanding)
    async def open_panel(self, interaction: Interaction, control: OpenStanding) -> None:
        await answer(interaction, await _panel(interaction, control.battle, None))

    @handles(EditStanding)
    async def edit(self, interaction: Interaction, control: EditStanding) -> None:
        if control.part == "save":
            await replace(interaction, await stand(interaction, control.battle, control.draft))
            return
        draft = Standing.checked(**control.draft.model_dump() | {control.part: picked(interaction)})
        await replace(interaction, await _panel(interaction, control.battle, draft))

    @handles(WithdrawStanding)
    async def withdraw(self, interaction: Interaction, control: WithdrawStanding) -> None:
        await replace(interaction, await stand(interaction, control.battle, None))


async def _panel(interaction: Interaction, number: int | None, draft: Standing | None) -> Card:
    battle, in_force = await interaction.client.referee.orders.standing(asker(interaction), number)
    if draft and isinstance(draft, battle.rules.standing_kinds):
        return standing_panel(battle, in_force, draft)
    return face_of(battle).standing_panel(battle, in_force)


async def stand(
    interaction: Interaction, number: int | None, standing: Standing | Command | None
) -> Card:
    receipt = await interaction.client.referee.orders.stand(asker(interaction), number, standing)
    battle = receipt.battle
    if standing is None:
        return Card(f"Withdrawn. You will be asked each turn of battle {battle.id}.")
    lines = [f"Standing orders for battle {battle.id} only: **{standing.in_words()}**"]
    if receipt.had_order:
        lines.append(f"The order that you gave for turn {receipt.turn} still stands.")
    if receipt.resolved:
        lines.append("They took effect at once.")
    return Card("\n".join(lines), rows=[go_to(battle)])
