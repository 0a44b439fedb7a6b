"""Giving a war's orders: opening the panel, steering, taking a stance and sending."""

from functools import partial

from discord.ext import commands

from starduel_cogs.campaigns.war.controls import (
    NOBODY,
    OpenWarOrders,
    SendMoves,
    SteerPiece,
    TakeStance,
    orders_button,
)
from starduel_cogs.campaigns.war.naming import faction_label, faction_name, ship_name
from starduel_cogs.campaigns.war.order_panel import move_in_words, panel
from starduel_cogs.kit.answers import replace
from starduel_cogs.kit.card import Card
from starduel_cogs.kit.client import Interaction, asker, prepare
from starduel_cogs.kit.home import home_button
from starduel_cogs.kit.router import handles, picked_number
from starduel_cogs.kit.text import moment
from starduel_rules.core.ids import FactionId, PieceId, WorldId
from starduel_rules.core.language import tr, tr_as, tr_count
from starduel_rules.referee.campaigns.lookup import Which
from starduel_rules.referee.campaigns.war.plans import FactionOrders
from starduel_rules.war import stances
from starduel_rules.war.state import Moves, Stance


class WarOrdersCog(commands.Cog):
    @handles(OpenWarOrders)
    async def open_panel(self, interaction: Interaction, control: OpenWarOrders) -> None:
        await replace(interaction, await orders_card(interaction, control.campaign))

    @handles(SteerPiece)
    async def steer(self, interaction: Interaction, control: SteerPiece) -> None:
        moves = _read(control.shown) | {PieceId(control.piece): WorldId(picked_number(interaction))}
        orders = await interaction.client.referee.wars.draft(
            asker(interaction), control.campaign, control.round, moves
        )
        await replace(interaction, await prepare(interaction, partial(panel, orders)))

    @handles(TakeStance)
    async def take_stance(self, interaction: Interaction, control: TakeStance) -> None:
        wars, player = interaction.client.referee.wars, asker(interaction)
        if control.kind == "choose":
            await replace(interaction, _targets_card(await wars.orders(player, control.campaign)))
            return
        target = None if control.target == NOBODY else FactionId(control.target)
        stance = Stance(kind=control.kind, target=target)
        orders = await wars.take_stance(player, control.campaign, control.round, stance)
        card = partial(panel, orders, _aim(orders, stance), is_attacking=stance.kind == "attack")
        await replace(interaction, await prepare(interaction, card))

    @handles(SendMoves)
    async def send(self, interaction: Interaction, control: SendMoves) -> None:
        orders = await interaction.client.referee.wars.send(
            asker(interaction), control.campaign, control.round, _read(control.shown)
        )
        await replace(interaction, _receipt(orders))


async def orders_card(interaction: Interaction, which: Which) -> Card:
    orders = await interaction.client.referee.wars.orders(asker(interaction), which)
    return await prepare(interaction, partial(panel, orders))


def _aim(orders: FactionOrders, stance: Stance) -> str:
    if stance.kind == "defend":
        return tr("This plan guards your worlds, and takes what is cheap.")
    if stance.kind == "expand":
        return tr("This plan makes for the richest worlds.")
    likeliest = stances.targets(orders.war, orders.faction)[0]
    target = likeliest if stance.target is None else stance.target
    return tr("This plan attacks {faction}.", faction=faction_name(orders.campaign, target))


def _targets_card(orders: FactionOrders) -> Card:
    campaign = orders.campaign
    attack = TakeStance(campaign=campaign.id, round=orders.war.round, kind="attack")
    buttons = [
        attack.but(target=each).button(faction_label(campaign, each))
        for each in stances.targets(orders.war, orders.faction)
    ]
    words = tr("Whom will you attack? The first has most within your reach.")
    return Card(words, rows=[buttons, [orders_button(campaign, tr_as("button", "Back"))]])


def _receipt(orders: FactionOrders) -> Card:
    campaign, waiting = orders.campaign, orders.campaign.choosing()
    words = tr("Your orders for round {round} are in.", round=orders.war.round)
    if campaign.charter.is_daily and campaign.muster_ends:
        words += " " + tr("They are secret until {time}.", time=moment(campaign.muster_ends))
    elif waiting:
        words += " " + tr_count(
            "They are secret. Still to order: {count} player.",
            "They are secret. Still to order: {count} players.",
            len(waiting),
        )
    lines = [
        f"{ship_name(campaign, piece)}: {move_in_words(orders, piece, orders.moves[piece])}"
        for piece in campaign.to_order(orders.entrant)
    ]
    if orders.is_betraying:
        lines.append("🗡️ " + tr("You betray your ally."))
    may_change = campaign.charter.is_daily or waiting
    buttons = [orders_button(campaign, tr_as("button", "Change"))] if may_change else []
    return Card("\n".join([words, *lines]), rows=[[*buttons, home_button()]])


def _read(shown: str) -> Moves:
    pairs = (each.split(">") for each in shown.split(",") if each)
    return {PieceId(int(piece)): WorldId(int(world)) for piece, world in pairs}
