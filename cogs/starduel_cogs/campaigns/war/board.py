"""A war as it stands, for whoever asks: the whole map in words, and one player's ships."""

from collections.abc import Sequence

from starduel_cogs.battles.stakes import battle_name
from starduel_cogs.campaigns.naming import name_of, stage
from starduel_cogs.campaigns.tables import holdup, until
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
from starduel_cogs.kit.text import counted, plain
from starduel_rules.core.ids import PieceId, WorldId
from starduel_rules.referee.public import Battle, Entrant, WarCampaign
from starduel_rules.war.names import FACTIONS
from starduel_rules.war.state import Chapter, Moves

_WHY_NO_SHIP = {
    "pending": "The game master has yet to approve you.",
    "in": "Your command starts next round, if a ship is free.",
}


def board_lines(
    campaign: WarCampaign, chapters: Sequence[Chapter], live: Sequence[Battle]
) -> list[str]:
    war, lines = campaign.war, score_lines(campaign, campaign.war)
    lines += pact_lines(campaign, war)
    if late := [name_of(campaign, each.number) for each in campaign.choosing()]:
        lines.append(f"\nWaiting on {', '.join(late)} for orders{until(campaign.muster_ends)}.")
    if campaign.state.is_waiting and campaign.status == "running":
        lines.append(f"\nWaiting for somebody to join{until(campaign.round_ends)}.")
    lines += [f"\n{battle_name(battle)}: {holdup(battle)}." for battle in live]
    lines.append("\n**The map**")
    standing = places(war, chapters[-1] if campaign.state.is_fighting else None)
    lines += [_world_lines(campaign, world, standing) for world in war.galaxy.worlds]
    if chapters and (made := voyages_in(chapters[-1])):
        lines.append(f"\n**The moves in round {chapters[-1].before.round}**")
        lines += [_voyage_line(campaign, voyage) for voyage in made]
    return lines


def _world_lines(campaign: WarCampaign, world: WorldId, standing: Moves) -> str:
    war, label = campaign.war, world_label(campaign, world)
    near = [b if a == world else a for a, b in war.galaxy.lanes if world in {a, b}]
    lanes = ", ".join(world_name(campaign, each) for each in near)
    if (holder := war.holders[world]) is None:
        lines = [f"○ {label} is held by nobody. Lanes to {lanes}."]
    else:
        faction, emblem = plain(campaign.atlas.faction(holder)), FACTIONS[holder].emblem
        lines = [f"{emblem} {label} is held by {faction}. Lanes to {lanes}."]
    for number in (each for each, at in standing.items() if at == world):
        piece, ship = war.pieces[number], ship_name(campaign, number)
        faction, emblem = (
            plain(campaign.atlas.faction(piece.faction)),
            FACTIONS[piece.faction].emblem,
        )
        if piece.rebuilding:
            lines.append(f"-# {emblem} {ship} of {faction} is being rebuilt here.")
        else:
            lines.append(f"-# {emblem} {ship} of {faction} is here, at {piece.health:.0%}.")
    return "\n".join(lines)


def _voyage_line(campaign: WarCampaign, voyage: Voyage) -> str:
    faction = faction_name(campaign, voyage.faction)
    ships = ", ".join(ship_name(campaign, each) for each in voyage.pieces)
    start, end = world_name(campaign, voyage.start), world_name(campaign, voyage.end)
    if voyage.is_stopped:
        return f"{faction} sent {ships} from {start} to {end}, but an enemy blocked the lane."
    return f"{faction} moved {ships} from {start} to {end}."


def roster_card(face: Face, campaign: WarCampaign, entrant: Entrant) -> Card:
    faction = campaign.faction_of(entrant)
    if faction is None or entrant.is_out:
        why = _WHY_NO_SHIP.get(entrant.status, "")
        return Card(f"You command no ship in {stage(campaign)}. {why}".strip())
    ships = [_service_record(face, campaign, number) for number in campaign.pieces_of(entrant)]
    points = counted(campaign.scores()[faction], "point")
    place = f"You fly for {faction_name(campaign, faction)}, on {points}."
    return Card(embed=embed("Your roster", f"{stage(campaign)}\n{place}", *ships))


def _service_record(face: Face, campaign: WarCampaign, number: PieceId) -> str:
    piece = campaign.war.pieces[number]
    lines = [
        f"{ship_name(campaign, number)}, {whereabouts(campaign, campaign.war, number)}",
        f"{counted(piece.battles, 'battle')}, {piece.victories} won, "
        f"destroyed {counted(piece.times_lost, 'time')}",
        face.sheet(campaign.design_of(number)),
    ]
    return "\n".join(lines)
