"""The private panel that shows a player's orders. It draws a map, so make it off the event loop."""

import discord

from starduel_cogs.battles.naming import Style
from starduel_cogs.campaigns.naming import stage
from starduel_cogs.campaigns.war.battle_plans import plan_in_words
from starduel_cogs.campaigns.war.controls import (
    AskForLine,
    AskToTalk,
    Deal,
    PlanBattles,
    SendMoves,
    SteerPiece,
    TakeStance,
)
from starduel_cogs.campaigns.war.naming import (
    faction_name,
    ship_and_commander,
    whereabouts,
    world_label,
)
from starduel_cogs.campaigns.war.pictures import plan_picture
from starduel_cogs.kit.card import Card, embed
from starduel_cogs.kit.control import Item
from starduel_cogs.kit.text import counted, moment, plain, shortened
from starduel_rules.core.ids import FactionId, PieceId, WorldId
from starduel_rules.core.phrases import in_series
from starduel_rules.referee.campaigns.war.plans import FactionOrders
from starduel_rules.war import staff, stances
from starduel_rules.war.galaxy import kind_of


def panel(orders: FactionOrders, news: str = "", *, is_attacking: bool = False) -> Card:
    campaign, war = orders.campaign, orders.war
    own, pieces = campaign.to_order(orders.entrant), war.pieces_of(orders.faction)
    send = SendMoves(
        campaign=campaign.id, round=war.round, shown=",".join(f"{n}>{orders.moves[n]}" for n in own)
    )
    rows = [[_menu(orders, send, pieces.index(piece) + 1, piece)] for piece in own]
    rows.append([*(_stances(orders, is_attacking) if own else ()), *_pacts_button(orders)])
    rows.append([send.button("Send orders", discord.ButtonStyle.success), *_extras(orders)])
    doubled = "Worlds score double this round." if war.multiplier > 1 else ""
    shown = embed(
        f"Orders for {faction_name(campaign, orders.faction)}",
        "\n".join(filter(None, [stage(campaign), doubled, _pact_line(orders)])),
        *(_line(orders, place, piece) for place, piece in enumerate(pieces, 1)),
        plan_in_words(orders) if campaign.charter.is_daily else "",
        f"The dispatch will quote you: “{plain(orders.line)}”" if orders.line else "",
    )
    return Card(f"{news} {_lead(orders)}".strip(), shown, rows).showing(plan_picture(orders))


def move_in_words(
    orders: FactionOrders, piece: PieceId, world: WorldId, style: Style = plain
) -> str:
    place = world_label(orders.campaign, world, style)
    return f"Hold {place}" if world == orders.war.pieces[piece].at else f"Go to {place}"


def _lead(orders: FactionOrders) -> str:
    ends = orders.campaign.muster_ends
    if orders.entrant.ready:
        return "These orders are in. If you change one, send them again."
    lead = "These are secret, and stand if you do nothing more."
    if ends is None:
        return lead
    if orders.campaign.charter.is_daily:
        return f"{lead} They are played {moment(ends)}."
    return f"{lead} Send them by {moment(ends)} to get on sooner."


def _pact_line(orders: FactionOrders) -> str:
    campaign, pact = orders.campaign, orders.campaign.war.pact_of(orders.faction)
    if pact:
        ally = faction_name(campaign, pact.partner_of(orders.faction))
        if orders.is_betraying:
            return f"🗡️ **You betray {ally} this round.** They do not know."
        return f"🤝 {ally} is your ally through round {pact.last_round}."
    suitors = [faction_name(campaign, each) for each in _suitors(orders)]
    return f"✉️ **A pact is offered** by {in_series(suitors)}." if suitors else ""


def _suitors(orders: FactionOrders) -> list[FactionId]:
    return [o.by for o in orders.offers if o.to == orders.faction and not o.is_declined]


def _stances(orders: FactionOrders, is_attacking: bool) -> list[Item]:
    stance = TakeStance(campaign=orders.campaign.id, round=orders.war.round, kind="defend")
    buttons = [
        stance.button("Defend"),
        stance.but(kind="expand").button("Expand"),
        stance.but(kind="attack").button("Attack"),
    ]
    if is_attacking and len(stances.targets(orders.war, orders.faction)) > 1:
        buttons.append(stance.but(kind="choose").button("Other target"))
    return buttons


def _pacts_button(orders: FactionOrders) -> list[Item]:
    if not orders.war.has_pacts:
        return []
    style = discord.ButtonStyle.primary if _suitors(orders) else discord.ButtonStyle.secondary
    return [Deal(campaign=orders.campaign.id, round=orders.war.round).button("Pacts", style)]


def _extras(orders: FactionOrders) -> list[Item]:
    campaign, number = orders.campaign, orders.war.round
    buttons = []
    if campaign.charter.is_daily:
        buttons.append(PlanBattles(campaign=campaign.id, round=number).button("Battle plan"))
    if not campaign.charter.solo:
        buttons.append(AskForLine(campaign=campaign.id, round=number).button("Say a line"))
    if campaign.talks_open_to(orders.entrant):
        buttons.append(AskToTalk(campaign=campaign.id).button("Talk"))
    return buttons


def _line(orders: FactionOrders, place: int, piece: PieceId) -> str:
    campaign = orders.campaign
    where = whereabouts(campaign, orders.war, piece)
    ship = f"`{place}` {ship_and_commander(campaign, piece)}, {where}"
    if (world := orders.moves.get(piece)) is None:
        return ship
    return (
        f"{ship}\n→ **{move_in_words(orders, piece, world)}**. {_risk(orders, piece, world, plain)}"
    )


def _menu(orders: FactionOrders, send: SendMoves, place: int, piece: PieceId) -> Item:
    own, name = orders.war.pieces[piece], shortened(orders.campaign.design_of(piece).name, 24)
    options = [
        discord.SelectOption(
            label=f"{place}. {name}: {move_in_words(orders, piece, world, str)}",
            value=str(world),
            description=shortened(_risk(orders, piece, world, str), 100),
            default=world == orders.moves[piece],
        )
        for world in orders.war.galaxy.open_to(own.faction, own.at)
    ]
    return SteerPiece(**dict(send), piece=piece).menu(f"{_noun(orders).title()} {place}", options)


def _risk(orders: FactionOrders, piece: PieceId, world: WorldId, style: Style) -> str:
    war, own, atlas = orders.war, orders.war.pieces[piece], orders.campaign.atlas
    if kind_of(world) == "home":
        return "It is safe there, and is wholly mended."
    holder, threats = war.holders[world], staff.threats(war, own.faction, world)
    if holder is None or holder == own.faction:
        words = "Nobody's" if holder is None else "Yours"
    elif holder == war.ally_of(own.faction):
        words = "Stays your ally's"
    else:
        words = f"{style(atlas.faction(holder))}'s"
    if not threats:
        return f"{words}, and out of any enemy's reach."
    there = sum(war.pieces[enemy].at == world for enemy in threats)
    words += f". {counted(len(threats), f'enemy {_noun(orders)}')} can reach it"
    words += f" ({there} there now)." if there else "."
    left = war.holders[own.at] == own.faction and world != own.at
    if left and staff.threats(war, own.faction, own.at):
        words += f" {style(atlas.world(own.at))} may be attacked."
    return words


def _noun(orders: FactionOrders) -> str:
    return orders.campaign.rules.design_noun
