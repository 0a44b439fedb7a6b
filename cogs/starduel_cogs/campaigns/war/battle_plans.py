"""The page on which a player of a daily war says how their battles are to be fought."""

from discord.ext import commands

from starduel_cogs.campaigns.war.controls import PlanBattles, orders_button
from starduel_cogs.kit.answers import replace
from starduel_cogs.kit.card import Card, embed
from starduel_cogs.kit.client import Interaction, asker
from starduel_cogs.kit.control import options_of
from starduel_cogs.kit.router import handles, picked
from starduel_rules.core.battle_plan import SPENDINGS, Nerve
from starduel_rules.core.language import tr, tr_as, translatable
from starduel_rules.referee.campaigns.war.plans import FactionOrders

_NERVES: dict[Nerve, str] = {
    "careful": translatable("Flee as soon as the enemy is stronger"),
    "steady": translatable("Flee when the enemy is much stronger"),
    "bold": translatable("Never flee"),
}


class BattlePlanCog(commands.Cog):
    @handles(PlanBattles)
    async def press(self, interaction: Interaction, control: PlanBattles) -> None:
        changes = {} if control.part == "open" else {control.part: picked(interaction)}
        orders = await interaction.client.referee.wars.plan_battles(
            asker(interaction), control.campaign, control.round, **changes
        )
        await replace(interaction, _plan_card(orders, control))


def plan_in_words(orders: FactionOrders) -> str:
    return tr("In battle: {plan}.", plan=tr(_NERVES[orders.plan.nerve]))


def _plan_card(orders: FactionOrders, control: PlanBattles) -> Card:
    campaign, plan = orders.campaign, orders.plan
    nerves = options_of({str(nerve): tr(words) for nerve, words in _NERVES.items()}, plan.nerve)
    rows = [[control.but(part="nerve").menu(tr("When to flee"), nerves)]]
    if campaign.rules.has_bluff(campaign.charter.terms.chosen):
        uses = options_of({str(use): tr(words) for use, words in SPENDINGS.items()}, plan.batteries)
        rows.append([control.but(part="batteries").menu(tr("Batteries"), uses)])
    shown = embed(
        tr("Battle plan"),
        tr("Your battles are fought for you, by this plan. It is secret, and holds until changed."),
        tr("Unless you never flee, you also withdraw from a hopeless battle, and keep your ships."),
    )
    return Card(embed=shown, rows=[*rows, [orders_button(campaign, tr_as("button", "Back"))]])
