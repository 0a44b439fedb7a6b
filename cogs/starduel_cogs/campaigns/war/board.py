"""A war as it stands, for whoever asks: the whole map in words, and one player's ships."""

from collections.abc import Sequence

from starduel_cogs.battles.stakes import battle_name
from starduel_cogs.campaigns.naming import name_of, stage
from starduel_cogs.campaigns.tables import holdup
from starduel_cogs.campaigns.war.naming import (
    faction_name,
    pact_lines,
    score_lines,
    ship_name,
    whereabouts,
    world_label,
    world_name,
)
from starduel_cogs.campaigns.war_map.movements import Voyage, places, voyages_in
from starduel_cogs.kit.card import Card, embed
from starduel_cogs.kit.face import Face
from starduel_cogs.kit.text import moment, plain
from starduel_rules.core.ids import PieceId, WorldId
from starduel_rules.core.language import tr, tr_count, translatable
from starduel_rules.core.phrases import percentage
from starduel_rules.referee.public import Battle, Entrant, WarCampaign
from starduel_rules.war.names import FACTIONS
from starduel_rules.war.state import Chapter, Moves

_WHY_NO_SHIP = {
    "pending": translatable("The game master has yet to approve you."),
    "in": translatable("Your command starts next round, if a ship is free."),
}


def board_lines(
    campaign: WarCampaign, chapters: Sequence[Chapter], live: Sequence[Battle]
) -> list[str]:
    war, lines = campaign.war, score_lines(campaign, campaign.war)
    lines += pact_lines(campaign, war)
    if campaign.choosing():
        lines.append("\n" + _waiting_for_orders(campaign))
    if campaign.state.is_waiting and campaign.status == "running":
        lines.append("\n" + _waiting_for_players(campaign))
    lines += [f"\n{battle_name(battle)}: {holdup(battle)}." for battle in live]
    lines.append("\n" + tr("**The map**"))
    standing = places(war, chapters[-1] if campaign.state.is_fighting else None)
    lines += [_world_lines(campaign, world, standing) for world in war.galaxy.worlds]
    if chapters and (made := voyages_in(chapters[-1])):
        lines.append("\n" + tr("**The moves in round {round}**", round=chapters[-1].before.round))
        lines += [_voyage_line(campaign, voyage) for voyage in made]
    return lines


def _waiting_for_orders(campaign: WarCampaign) -> str:
    late = ", ".join(name_of(campaign, each.number) for each in campaign.choosing())
    if ends := campaign.muster_ends:
        return tr("Waiting on {players} for orders until {time}.", players=late, time=moment(ends))
    return tr("Waiting on {players} for orders.", players=late)


def _waiting_for_players(campaign: WarCampaign) -> str:
    if ends := campaign.round_ends:
        return tr("Waiting for somebody to join until {time}.", time=moment(ends))
    return tr("Waiting for somebody to join.")


def _world_lines(campaign: WarCampaign, world: WorldId, standing: Moves) -> str:
    war, label = campaign.war, world_label(campaign, world)
    near = [b if a == world else a for a, b in war.galaxy.lanes if world in {a, b}]
    lanes = ", ".join(world_name(campaign, each) for each in near)
    if (holder := war.holders[world]) is None:
        emblem = "○"
        words = tr("{world} is held by nobody. Lanes to {worlds}.", world=label, worlds=lanes)
    else:
        faction, emblem = plain(campaign.atlas.faction(holder)), FACTIONS[holder].emblem
        words = tr(
            "{world} is held by {faction}. Lanes to {worlds}.",
            world=label,
            faction=faction,
            worlds=lanes,
        )
    ships = (_ship_line(campaign, each) for each, at in standing.items() if at == world)
    return "\n".join([f"{emblem} {words}", *ships])


def _ship_line(campaign: WarCampaign, number: PieceId) -> str:
    piece, ship = campaign.war.pieces[number], ship_name(campaign, number)
    faction = plain(campaign.atlas.faction(piece.faction))
    if piece.rebuilding:
        words = tr("{ship} of {faction} is being rebuilt here.", ship=ship, faction=faction)
    else:
        words = tr(
            "{ship} of {faction} is here, at {health}.",
            ship=ship,
            faction=faction,
            health=percentage(piece.health),
        )
    return f"-# {FACTIONS[piece.faction].emblem} {words}"


def _voyage_line(campaign: WarCampaign, voyage: Voyage) -> str:
    faction = faction_name(campaign, voyage.faction)
    ships = ", ".join(ship_name(campaign, each) for each in voyage.pieces)
    start, end = world_name(campaign, voyage.start), world_name(campaign, voyage.end)
    names = {"faction": faction, "ships": ships, "start": start, "end": end}
    if voyage.is_stopped:
        return tr(
            "{faction} sent {ships} from {start} to {end}, but an enemy blocked the lane.", **names
        )
    return tr("{faction} moved {ships} from {start} to {end}.", **names)


def roster_card(face: Face, campaign: WarCampaign, entrant: Entrant) -> Card:
    faction = campaign.faction_of(entrant)
    if faction is None or entrant.is_out:
        words = tr("You command no ship in {campaign}.", campaign=stage(campaign))
        why = _WHY_NO_SHIP.get(entrant.status)
        return Card(f"{words} {tr(why)}" if why else words)
    ships = [_service_record(face, campaign, number) for number in campaign.pieces_of(entrant)]
    place = tr_count(
        "You fly for {faction}, on {count} point.",
        "You fly for {faction}, on {count} points.",
        campaign.scores()[faction],
        faction=faction_name(campaign, faction),
    )
    return Card(embed=embed(tr("Your roster"), f"{stage(campaign)}\n{place}", *ships))


def _service_record(face: Face, campaign: WarCampaign, number: PieceId) -> str:
    piece = campaign.war.pieces[number]
    record = [
        tr_count("{count} battle", "{count} battles", piece.battles),
        # Translators: of a ship's battles, as in "3 battles, 2 won, destroyed 1 time".
        tr_count("{count} won", "{count} won", piece.victories),
        tr_count("destroyed {count} time", "destroyed {count} times", piece.times_lost),
    ]
    lines = [
        f"{ship_name(campaign, number)}, {whereabouts(campaign, campaign.war, number)}",
        ", ".join(record),
        face.sheet(campaign.design_of(number)),
    ]
    return "\n".join(lines)
