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
    ship_name,
    whereabouts,
    world_label,
)
from starduel_cogs.campaigns.war.pictures import plan_picture
from starduel_cogs.kit.card import Card, embed
from starduel_cogs.kit.control import Item
from starduel_cogs.kit.text import moment, plain, shortened
from starduel_rules.core.ids import FactionId, PieceId, WorldId
from starduel_rules.core.language import tr, tr_as, tr_count, translatable
from starduel_rules.core.phrases import in_series
from starduel_rules.referee.campaigns.war.plans import FactionOrders
from starduel_rules.war import staff, stances
from starduel_rules.war.galaxy import kind_of

_MENU_PROMPTS = {"ship": translatable("Ship {number}"), "fleet": translatable("Fleet {number}")}
_HOLDERS = {
    # Translators: whose a world is.
    "nobody": translatable("Nobody's."),
    # Translators: whose a world is.
    "own": translatable("Yours."),
    # Translators: whose a world is.
    "ally": translatable("Stays your ally's."),
    # Translators: the world belongs to that faction.
    "enemy": translatable("{faction}'s."),
}
_HOLDERS_OUT_OF_REACH = {
    "nobody": translatable("Nobody's, and out of any enemy's reach."),
    "own": translatable("Yours, and out of any enemy's reach."),
    "ally": translatable("Stays your ally's, and out of any enemy's reach."),
    "enemy": translatable("{faction}'s, and out of any enemy's reach."),
}


def panel(orders: FactionOrders, news: str = "", *, is_attacking: bool = False) -> Card:
    campaign, war = orders.campaign, orders.war
    own, pieces = campaign.to_order(orders.entrant), war.pieces_of(orders.faction)
    send = SendMoves(
        campaign=campaign.id, round=war.round, shown=",".join(f"{n}>{orders.moves[n]}" for n in own)
    )
    rows = [[_menu(orders, send, pieces.index(piece) + 1, piece)] for piece in own]
    rows.append([*(_stances(orders, is_attacking) if own else ()), *_pacts_button(orders)])
    rows.append([send.button(tr("Send orders"), discord.ButtonStyle.success), *_extras(orders)])
    doubled = tr("Worlds score double this round.") if war.multiplier > 1 else ""
    shown = embed(
        tr("Orders for {faction}", faction=faction_name(campaign, orders.faction)),
        "\n".join(filter(None, [stage(campaign), doubled, _pact_line(orders)])),
        *(_line(orders, place, piece) for place, piece in enumerate(pieces, 1)),
        plan_in_words(orders) if campaign.charter.is_daily else "",
        tr("The dispatch will quote you: “{line}”", line=plain(orders.line)) if orders.line else "",
    )
    return Card(f"{news} {_lead(orders)}".strip(), shown, rows).showing(plan_picture(orders))


def move_in_words(
    orders: FactionOrders, piece: PieceId, world: WorldId, style: Style = plain
) -> str:
    place = world_label(orders.campaign, world, style)
    if world == orders.war.pieces[piece].at:
        # Translators: an order to stay at that world.
        return tr("Hold {world}", world=place)
    return tr("Go to {world}", world=place)


def _lead(orders: FactionOrders) -> str:
    ends = orders.campaign.muster_ends
    if not orders.entrant.ready:
        lead = tr("These are secret, and stand if you do nothing more.")
    elif orders.campaign.charter.is_daily:
        lead = "✅ " + tr("Your orders for round {round} are in.", round=orders.war.round)
    else:
        return tr("These orders are in. If you change one, send them again.")
    if ends is None:
        return lead
    if orders.campaign.charter.is_daily:
        return lead + " " + tr("They are played {time}.", time=moment(ends))
    return lead + " " + tr("Send them by {time} to get on sooner.", time=moment(ends))


def _pact_line(orders: FactionOrders) -> str:
    campaign, pact = orders.campaign, orders.campaign.war.pact_of(orders.faction)
    if pact:
        ally = faction_name(campaign, pact.partner_of(orders.faction))
        if orders.is_betraying:
            return "🗡️ " + tr("**You betray {ally} this round.** They do not know.", ally=ally)
        words = tr("{ally} is your ally through round {round}.", ally=ally, round=pact.last_round)
        return f"🤝 {words}"
    if suitors := [faction_name(campaign, each) for each in _suitors(orders)]:
        return "✉️ " + tr("**A pact is offered** by {factions}.", factions=in_series(suitors))
    return ""


def _suitors(orders: FactionOrders) -> list[FactionId]:
    return [o.by for o in orders.offers if o.to == orders.faction and not o.is_declined]


def _stances(orders: FactionOrders, is_attacking: bool) -> list[Item]:
    stance = TakeStance(campaign=orders.campaign.id, round=orders.war.round, kind="defend")
    buttons = [
        stance.button(tr_as("button", "Defend")),
        stance.but(kind="expand").button(tr_as("button", "Expand")),
        stance.but(kind="attack").button(tr_as("button", "Attack")),
    ]
    if is_attacking and len(stances.targets(orders.war, orders.faction)) > 1:
        buttons.append(stance.but(kind="choose").button(tr("Other target")))
    return buttons


def _pacts_button(orders: FactionOrders) -> list[Item]:
    if not orders.war.has_pacts:
        return []
    style = discord.ButtonStyle.primary if _suitors(orders) else discord.ButtonStyle.secondary
    return [Deal(campaign=orders.campaign.id, round=orders.war.round).button(tr("Pacts"), style)]


def _extras(orders: FactionOrders) -> list[Item]:
    campaign, number = orders.campaign, orders.war.round
    buttons = []
    if campaign.charter.is_daily:
        buttons.append(PlanBattles(campaign=campaign.id, round=number).button(tr("Battle plan")))
    if not campaign.charter.solo:
        buttons.append(AskForLine(campaign=campaign.id, round=number).button(tr("Say a line")))
    if campaign.talks_open_to(orders.entrant):
        buttons.append(AskToTalk(campaign=campaign.id).button(tr_as("button", "Talk")))
    return buttons


def _line(orders: FactionOrders, place: int, piece: PieceId) -> str:
    campaign = orders.campaign
    where = whereabouts(campaign, orders.war, piece)
    is_own = campaign.commander_of(piece) == orders.entrant
    name = ship_name(campaign, piece) if is_own else ship_and_commander(campaign, piece)
    ship = f"`{place}` {name}, {where}"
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
            description=_risk(orders, piece, world, str),
            default=world == orders.moves[piece],
        )
        for world in orders.war.galaxy.open_to(own.faction, own.at)
    ]
    prompt = tr(_MENU_PROMPTS[orders.campaign.rules.design_noun], number=place)
    return SteerPiece(**dict(send), piece=piece).menu(prompt, options)


def _risk(orders: FactionOrders, piece: PieceId, world: WorldId, style: Style) -> str:
    war, own, atlas = orders.war, orders.war.pieces[piece], orders.campaign.atlas
    if kind_of(world) == "home":
        return tr("It is safe there, and is wholly mended.")
    threats = staff.threats(war, own.faction, world)
    holder, whose = war.holders[world], _whose(orders, world)
    faction = "" if holder is None else style(atlas.faction(holder))
    if not threats:
        return tr(_HOLDERS_OUT_OF_REACH[whose], faction=faction)
    there = sum(war.pieces[enemy].at == world for enemy in threats)
    sentences = [
        tr(_HOLDERS[whose], faction=faction),
        _reach(orders.campaign.rules.design_noun, len(threats), there),
    ]
    left = war.holders[own.at] == own.faction and world != own.at
    if left and staff.threats(war, own.faction, own.at):
        sentences.append(tr("{world} may be attacked.", world=style(atlas.world(own.at))))
    return " ".join(sentences)


def _whose(orders: FactionOrders, world: WorldId) -> str:
    holder = orders.war.holders[world]
    if holder is None:
        return "nobody"
    if holder == orders.faction:
        return "own"
    return "ally" if holder == orders.war.ally_of(orders.faction) else "enemy"


def _reach(noun: str, enemies: int, there: int) -> str:
    if noun == "fleet" and there:
        return tr_count(
            "{count} enemy fleet can reach it ({present} there now).",
            "{count} enemy fleets can reach it ({present} there now).",
            enemies,
            present=there,
        )
    if noun == "fleet":
        return tr_count(
            "{count} enemy fleet can reach it.", "{count} enemy fleets can reach it.", enemies
        )
    if there:
        return tr_count(
            "{count} enemy ship can reach it ({present} there now).",
            "{count} enemy ships can reach it ({present} there now).",
            enemies,
            present=there,
        )
    return tr_count(
        "{count} enemy ship can reach it.", "{count} enemy ships can reach it.", enemies
    )
