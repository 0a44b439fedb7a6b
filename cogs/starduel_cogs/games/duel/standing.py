"""`/orders`, and the panel for a Duel's standing orders."""

from typing import Literal

import discord
from discord import app_commands
from discord.app_commands import Choice, Range
from discord.ext import commands
from pydantic import Field

from starduel_cogs.battles.naming import matchup
from starduel_cogs.battles.options import WHICH_BATTLE, OwnBattle
from starduel_cogs.battles.standing import WithdrawStanding, stand, withdraw
from starduel_cogs.kit.answers import answer, replace
from starduel_cogs.kit.card import Card
from starduel_cogs.kit.client import Interaction, asker, face_of
from starduel_cogs.kit.control import BattleNumber, Control, Item, Labels, options_of
from starduel_cogs.kit.options import given
from starduel_cogs.kit.router import handles, picked
from starduel_rules.core.ids import BattleId
from starduel_rules.core.language import tr, tr_as, translatable
from starduel_rules.core.phrases import percentage
from starduel_rules.core.refusal import Refusal
from starduel_rules.duel.standing import SPENDINGS, Spending, Standing, Then
from starduel_rules.duel.state import DuelState
from starduel_rules.referee.public import Battle

PLANS = {
    "fight": translatable("Always fight"),
    "flee": translatable("Fight until hurt, then flee"),
    "ask": translatable("Fight until hurt, then ask me"),
}


_OFFERED = PLANS | {"none": "None: ask me every turn"}


class EditStanding(Control):
    """The panel's unsaved choices ride in its own custom ids."""

    code = "plan"
    battle: BattleNumber
    part: Literal["then", "below", "unless_enemy_below", "batteries", "save"]
    then: Then
    below: int = Field(ge=1, le=100)
    unless_enemy_below: int = Field(ge=0, le=100)
    batteries: Spending = "keep"

    @property
    def draft(self) -> Standing:
        return Standing(**self.model_dump(exclude={"battle", "part"}))


class DuelStandingCog(commands.Cog):
    @app_commands.command(description="Secret standing orders, so that one battle need not wait")
    @app_commands.describe(
        plan="Leave this out to choose from menus",
        below="You are hurt below this percentage (usually 50)",
        unless_enemy_below="Fight on regardless while the enemy is below this percentage",
        battle=WHICH_BATTLE,
        batteries="With Gambits, how to use them (usually a secret mix)",
    )
    @app_commands.choices(
        plan=[Choice(name=name, value=plan) for plan, name in _OFFERED.items()],
        batteries=[Choice[str](name=name, value=way) for way, name in SPENDINGS.items()],
    )
    async def orders(
        self,
        interaction: Interaction,
        plan: str | None = None,
        below: Range[int, 1, 100] | None = None,
        unless_enemy_below: Range[int, 1, 100] | None = None,
        battle: OwnBattle | None = None,
        batteries: str | None = None,
    ) -> None:
        limits = given(below=below, unless_enemy_below=unless_enemy_below, batteries=batteries)
        if limits or plan not in {None, "none"}:
            found = await interaction.client.referee.orders.commanded(asker(interaction), battle)
            limits = {"batteries": usual_spending(found)} | limits
        if plan is None:
            then = "flee" if below or unless_enemy_below else "fight"
            draft = Standing.checked(then=then, **limits) if limits else None
            await answer(interaction, await _panel(interaction, battle, draft))
        elif plan == "fight" and below:
            raise Refusal(
                tr("Always fight has no limit. To use one, choose flee or ask as the plan.")
            )
        elif plan == "none":
            await answer(interaction, await withdraw(interaction, battle))
        else:
            standing = Standing.checked(then=plan, **limits)
            await answer(interaction, await stand(interaction, battle, standing, _words(standing)))

    @handles(EditStanding)
    async def edit(self, interaction: Interaction, control: EditStanding) -> None:
        if control.part == "save":
            card = await stand(interaction, control.battle, control.draft, _words(control.draft))
            await replace(interaction, card)
            return
        draft = Standing.checked(**control.draft.model_dump() | {control.part: picked(interaction)})
        await replace(interaction, await _panel(interaction, control.battle, draft))


def usual_spending(battle: Battle) -> Spending:
    return "mix" if battle.terms.default_mixes else "keep"


def standing_panel(battle: Battle, in_force: Standing | None, draft: Standing) -> Card:
    if not DuelState.of(battle.view).gambits:
        # It has no menu for batteries, so they could be neither saved nor taken out.
        draft = draft.but(batteries="keep")
    save = EditStanding(battle=battle.id, part="save", **draft.model_dump())

    def row(part: str, labels: Labels) -> list[Item]:
        return [save.but(part=part).menu(tr("Choose"), options_of(labels, getattr(draft, part)))]

    rows = [row("then", {plan: tr(name) for plan, name in PLANS.items()})]
    if draft.then != "fight":
        shares = sorted({*range(10, 100, 10), draft.below})
        hurt = {n: tr("Hurt means below {share}", share=percentage(n / 100)) for n in shares}
        rows.append(row("below", hurt))
        shares = sorted({*range(10, 60, 10), draft.unless_enemy_below} - {0})
        unless = {
            n: tr("…unless the enemy is below {share}", share=percentage(n / 100)) for n in shares
        }
        rows.append(row("unless_enemy_below", {0: tr("…whatever the enemy's state"), **unless}))
    gambits = DuelState.of(battle.view).gambits
    if gambits:
        rows.append(row("batteries", {str(way): tr(name) for way, name in SPENDINGS.items()}))
    rows.append([save.button(tr("Give these orders"), discord.ButtonStyle.success)])
    if in_force:
        rows[-1].append(
            WithdrawStanding(battle=battle.id).button(tr_as("standing orders", "Withdraw"))
        )
    heading = tr(
        "Secret standing orders for battle {battle}, {matchup}.",
        battle=battle.id,
        matchup=matchup(battle),
    )
    status = tr("In force: none.")
    if in_force:
        status = tr("In force: {orders}", orders=in_force.in_words(gambits=gambits))
    return Card(f"{heading}\n{status}", rows=rows)


def _words(standing: Standing) -> str:
    return standing.in_words(gambits=standing.batteries != "keep")


async def _panel(interaction: Interaction, number: BattleId | None, draft: Standing | None) -> Card:
    battle, in_force = await interaction.client.referee.orders.standing(asker(interaction), number)
    if draft and isinstance(draft, battle.rules.standing_kinds):
        return standing_panel(battle, Standing.of(in_force) if in_force else None, draft)
    return face_of(interaction, battle).standing_panel(battle, in_force)
