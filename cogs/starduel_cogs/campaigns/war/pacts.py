"""The page on which a player offers, accepts and breaks pacts."""

from functools import partial

import discord
from discord.ext import commands

from starduel_cogs.campaigns.war.controls import Deal, orders_button
from starduel_cogs.campaigns.war.naming import commanders, faction_label, faction_name
from starduel_cogs.campaigns.war.order_panel import panel
from starduel_cogs.kit.answers import replace
from starduel_cogs.kit.card import Card, embed
from starduel_cogs.kit.client import Interaction, asker, prepare
from starduel_cogs.kit.control import Item, options_of
from starduel_cogs.kit.router import handles, picked_number
from starduel_rules.core.ids import FactionId
from starduel_rules.core.language import tr, tr_as, translatable
from starduel_rules.referee.campaigns.war.plans import FactionOrders
from starduel_rules.war import pacts
from starduel_rules.war.pacts import Offer

_WHAT_IT_IS = translatable(
    "Allies fight side by side, and cannot take each other's worlds. Only one can win."
)


class PactsCog(commands.Cog):
    @handles(Deal)
    async def press(self, interaction: Interaction, control: Deal) -> None:
        orders = await _carry_out(interaction, control)
        is_signed = control.act in {"offer", "accept"} and orders.war.pact_of(orders.faction)
        if is_signed or control.act in {"betray", "relent"}:
            # Who is an enemy has changed, and so should the moves.
            news = tr("Look over your moves, as your enemies have changed.")
            await replace(interaction, await prepare(interaction, partial(panel, orders, news)))
        else:
            card = _pacts_card(orders)
            lead = tr("That offer is off.") if control.act == "call-off" else ""
            await replace(interaction, Card(lead, card.embed, card.rows))


async def _carry_out(interaction: Interaction, control: Deal) -> FactionOrders:
    referee, player = interaction.client.referee, asker(interaction)
    war, number, other = control.campaign, control.round, FactionId(control.other)
    match control.act:
        case "open":
            return await referee.wars.orders(player, war)
        case "offer":
            return await referee.pacts.offer(
                player, war, number, FactionId(picked_number(interaction))
            )
        case "accept":
            return await referee.pacts.accept(player, war, number, other)
        case "call-off":
            return await referee.pacts.call_off(player, war, number, other)
        case "betray" | "relent":
            return await referee.pacts.betray(player, war, number, is_meant=control.act == "betray")


def _pacts_card(orders: FactionOrders) -> Card:
    campaign, war = orders.campaign, orders.campaign.war
    deal = Deal(campaign=campaign.id, round=war.round)
    back = orders_button(campaign, tr_as("button", "Back"))
    if pact := war.pact_of(orders.faction):
        ally = faction_name(campaign, pact.partner_of(orders.faction))
        words = (
            tr("{ally} is your ally through round {round}.", ally=ally, round=pact.last_round),
            tr(
                "**Betray** ends the pact just before this round's moves. It is secret until then, "
                "and afterwards everybody knows. The computer never forgives it."
            ),
        )
        act = deal.but(act="betray").button(tr_as("button", "Betray"), discord.ButtonStyle.danger)
        if orders.is_betraying:
            words = (
                "🗡️ " + tr("You betray {ally} this round.", ally=ally),
                tr("They do not know, so you can still keep the pact."),
            )
            act = deal.but(act="relent").button(tr("Keep the pact"))
        return Card(embed=embed(tr("Pacts"), *words), rows=[[act, back]])
    if objection := pacts.objection_to_signing(war, orders.faction):
        return Card(embed=embed(tr("Pacts"), objection, tr(_WHAT_IT_IS)), rows=[[back]])
    last = pacts.last_round_of_a_new_pact(war)
    term = tr("A pact is public, and would last through round {round}.", round=last)
    lines = [_offer_line(orders, each) for each in orders.offers]
    if not pacts.partners_for(war, orders.faction):
        lines.append(tr("Nobody is free to sign. The rest have a pact, or are in the lead alone."))
    shown = embed(tr("Pacts"), "\n".join(filter(None, lines)), f"{term} {tr(_WHAT_IT_IS)}")
    return Card(embed=shown, rows=[*_answers(orders, deal), _offer_menu(orders, deal), [back]])


def _offer_line(orders: FactionOrders, offer: Offer) -> str:
    campaign, is_ours = orders.campaign, offer.by == orders.faction
    other = offer.to if is_ours else offer.by
    name = f"{faction_name(campaign, other)} ({commanders(campaign, other)})"
    if offer.is_declined:
        return tr("Nothing came of your offer to {faction}.", faction=name) if is_ours else ""
    if is_ours:
        return tr("You have offered a pact to {faction}. Only they know.", faction=name)
    return "✉️ " + tr("{faction} offers you a pact.", faction=name)


def _answers(orders: FactionOrders, deal: Deal) -> list[list[Item]]:
    accepts, others = [], []
    for offer in (each for each in orders.offers if not each.is_declined):
        is_ours = offer.by == orders.faction
        other = offer.to if is_ours else offer.by
        name, about = faction_label(orders.campaign, other), deal.but(other=other)
        if is_ours:
            # Translators: a button that withdraws the offer of a pact.
            label = tr("Take back from {faction}", faction=name)
        else:
            # Translators: a button that answers that faction's offer of a pact.
            accept = tr("Accept {faction}", faction=name)
            accepts.append(about.but(act="accept").button(accept, discord.ButtonStyle.success))
            # Translators: a button that answers that faction's offer of a pact.
            label = tr("Decline {faction}", faction=name)
        others.append(about.but(act="call-off").button(label))
    return [accepts, others]


def _offer_menu(orders: FactionOrders, deal: Deal) -> list[Item]:
    campaign, war = orders.campaign, orders.campaign.war
    busy = {each for o in orders.offers if not o.is_declined for each in (o.by, o.to)}
    asked = {o.to for o in orders.offers if o.by == orders.faction and o.round == war.round}
    labels = {
        int(each): f"{faction_label(campaign, each)} ({commanders(campaign, each, str)})"
        for each in pacts.partners_for(war, orders.faction)
        if each not in busy | asked
    }
    if not labels:
        return []
    return [deal.but(act="offer").menu(tr("Offer a pact to…"), options_of(labels, None))]
