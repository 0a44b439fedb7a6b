"""The private panel in which a player moves their ships."""

from functools import partial
from typing import Annotated

import discord
from discord.ext import commands
from pydantic import Field

from starduel_cogs.campaigns.naming import stage
from starduel_cogs.campaigns.war.naming import (
    faction_name,
    ship_and_commander,
    ship_name,
    whereabouts,
    world_label,
    world_name,
)
from starduel_cogs.campaigns.war.pictures import plan_picture
from starduel_cogs.kit.allowance import FREE
from starduel_cogs.kit.answers import replace
from starduel_cogs.kit.card import Card, embed
from starduel_cogs.kit.client import Interaction, asker, prepare
from starduel_cogs.kit.control import CampaignNumber, Control, Item, Number
from starduel_cogs.kit.router import handles, picked
from starduel_cogs.kit.text import counted, moment, shortened
from starduel_rules.core.ids import PieceId, WorldId
from starduel_rules.referee.campaigns.taking_part import Which
from starduel_rules.referee.campaigns.war.wars import FactionOrders
from starduel_rules.referee.public import WarCampaign
from starduel_rules.war import staff
from starduel_rules.war.galaxy import kind_of
from starduel_rules.war.names import FACTIONS
from starduel_rules.war.state import Moves

Shown = Annotated[str, Field(pattern=r"^(\d{1,2}>\d{1,2}(,\d{1,2}>\d{1,2})*)?$")]
"""The moves that a panel shows, as in 0>2,1>0."""


class OpenWarOrders(Control):
    code = "war-orders"
    cost = FREE
    campaign: CampaignNumber


class SteerPiece(Control):
    code = "war-move"
    campaign: CampaignNumber
    round: Number
    shown: Shown
    piece: Number


class SendMoves(Control):
    code = "war-send"
    cost = FREE
    campaign: CampaignNumber
    round: Number
    shown: Shown


class WarOrdersCog(commands.Cog):
    @handles(OpenWarOrders)
    async def open_panel(self, interaction: Interaction, control: OpenWarOrders) -> None:
        await replace(interaction, await orders_card(interaction, control.campaign))

    @handles(SteerPiece)
    async def steer(self, interaction: Interaction, control: SteerPiece) -> None:
        moves = _read(control.shown) | {PieceId(control.piece): WorldId(int(picked(interaction)))}
        orders = await interaction.client.referee.wars.draft(
            asker(interaction), control.campaign, control.round, moves
        )
        await replace(interaction, await prepare(interaction, partial(_panel, orders)))

    @handles(SendMoves)
    async def send(self, interaction: Interaction, control: SendMoves) -> None:
        orders = await interaction.client.referee.wars.send(
            asker(interaction), control.campaign, control.round, _read(control.shown)
        )
        words = f"Your orders for round {control.round} are in."
        if waiting := orders.campaign.choosing():
            words += f" They are secret. Still to order: {counted(len(waiting), 'player')}."
        campaign = orders.campaign
        sent = [
            f"{ship_name(campaign, piece)}: {_move(campaign, piece, orders.moves[piece])}"
            for piece in campaign.to_order(orders.entrant)
        ]
        await replace(interaction, "\n".join([words, *sent]))


def orders_button(campaign: WarCampaign) -> Item:
    return OpenWarOrders(campaign=campaign.id).button("Orders", discord.ButtonStyle.success)


async def orders_card(interaction: Interaction, which: Which) -> Card:
    orders = await interaction.client.referee.wars.orders(asker(interaction), which)
    return await prepare(interaction, partial(_panel, orders))


def _panel(orders: FactionOrders) -> Card:
    campaign, moves, war = orders.campaign, orders.moves, orders.campaign.war
    own, faction = campaign.to_order(orders.entrant), campaign.faction_of(orders.entrant)
    assert faction is not None
    pieces = war.pieces_of(faction)
    lines = [_line(campaign, place, piece, moves) for place, piece in enumerate(pieces, 1)]
    send = SendMoves(
        campaign=campaign.id, round=war.round, shown=",".join(f"{n}>{moves[n]}" for n in own)
    )
    rows = [[_menu(campaign, send, pieces.index(piece) + 1, piece, moves)] for piece in own]
    until = f" by {moment(campaign.muster_ends)}" if campaign.muster_ends else ""
    lead = f"These are secret, and stand if you do nothing more. Send them{until} to get on sooner."
    if orders.entrant.ready:
        lead = "These orders are in. If you change one, send them again."
    doubled = "Worlds score double this round." if war.multiplier > 1 else ""
    shown = embed(f"Orders for the {faction_name(faction)}", stage(campaign), doubled, *lines)
    buttons = [send.button("Send orders", discord.ButtonStyle.success)]
    return Card(lead, shown, [*rows, buttons]).showing(plan_picture(campaign, moves))


def _line(campaign: WarCampaign, place: int, piece: PieceId, moves: Moves) -> str:
    war = campaign.war
    ship = f"`{place}` {ship_and_commander(campaign, piece)}, {whereabouts(campaign, war, piece)}"
    if piece not in moves:
        return ship
    world = moves[piece]
    return f"{ship}\n→ **{_move(campaign, piece, world)}**. {_risk(campaign, piece, world)}"


def _menu(campaign: WarCampaign, send: SendMoves, place: int, piece: PieceId, moves: Moves) -> Item:
    own, name = campaign.war.pieces[piece], shortened(campaign.design_of(piece).name, 24)
    options = [
        discord.SelectOption(
            label=f"{place}. {name}: {_move(campaign, piece, world)}",
            value=str(world),
            description=shortened(_risk(campaign, piece, world), 100),
            default=world == moves[piece],
        )
        for world in campaign.war.galaxy.open_to(own.faction, own.at)
    ]
    return SteerPiece(**dict(send), piece=piece).menu(f"{_noun(campaign).title()} {place}", options)


def _move(campaign: WarCampaign, piece: PieceId, world: WorldId) -> str:
    verb = "Hold" if world == campaign.war.pieces[piece].at else "Go to"
    return f"{verb} {world_label(campaign, world)}"


def _risk(campaign: WarCampaign, piece: PieceId, world: WorldId) -> str:
    war, own = campaign.war, campaign.war.pieces[piece]
    if kind_of(world) == "home":
        return "It is safe there, and is wholly mended."
    holder, threats = war.holders[world], staff.threats(war, own.faction, world)
    whose = "Nobody's" if holder is None else f"{FACTIONS[holder].name}'s"
    words = "Yours" if holder == own.faction else whose
    if not threats:
        return f"{words}, and out of any enemy's reach."
    there = sum(war.pieces[enemy].at == world for enemy in threats)
    words += f". {counted(len(threats), f'enemy {_noun(campaign)}')} can reach it"
    words += f" ({there} there now)." if there else "."
    left = war.holders[own.at] == own.faction and world != own.at
    if left and staff.threats(war, own.faction, own.at):
        words += f" {world_name(campaign, own.at)} may be attacked."
    return words


def _noun(campaign: WarCampaign) -> str:
    return campaign.charter.terms.rules.design_noun


def _read(shown: str) -> Moves:
    pairs = (each.split(">") for each in shown.split(",") if each)
    return {PieceId(int(piece)): WorldId(int(world)) for piece, world in pairs}
