"""A war as it stands, for whoever asks: the whole map in words, and one player's ships."""

from collections.abc import Sequence

from starduel_cogs.battles.stakes import battle_name
from starduel_cogs.campaigns.naming import name_of, stage
from starduel_cogs.campaigns.tables import holdup, until
from starduel_cogs.campaigns.war.naming import (
    faction_name,
    score_lines,
    ship_name,
    whereabouts,
    world_label,
    world_name,
)
from starduel_cogs.campaigns.war_map.pictures import war_map
from starduel_cogs.kit.card import Attachment, Card, embed
from starduel_cogs.kit.face import Face
from starduel_cogs.kit.text import counted
from starduel_rules.core.ids import PieceId
from starduel_rules.referee.public import Battle, Entrant, WarCampaign
from starduel_rules.war.names import FACTIONS
from starduel_rules.war.state import Chapter, War

_WHY_NO_SHIP = {
    "pending": "The game master has yet to approve you.",
    "in": "Your command starts next round, if a ship is free.",
}


def board_lines(
    campaign: WarCampaign, chapters: Sequence[Chapter], live: Sequence[Battle]
) -> list[str]:
    war, lines = campaign.war, score_lines(campaign, campaign.war)
    if late := [name_of(campaign, each.number) for each in campaign.choosing()]:
        lines.append(f"\nWaiting on {', '.join(late)} for orders{until(campaign.muster_ends)}.")
    if campaign.state.is_waiting and campaign.status == "running":
        lines.append(f"\nWaiting for somebody to join{until(campaign.round_ends)}.")
    lines += [f"\n{battle_name(battle)}: {holdup(battle)}." for battle in live]
    lines.append("\n**The map**")
    arrivals = chapters[-1].front.arrivals if campaign.state.is_fighting else {}
    for world in war.galaxy.worlds:
        holder = war.holders[world]
        line = (
            f"{'○' if holder is None else FACTIONS[holder].emblem} {world_label(campaign, world)}"
        )
        lanes = [b if a == world else a for a, b in war.galaxy.lanes if world in {a, b}]
        line += f" → {', '.join(world_name(campaign, each) for each in lanes)}"
        for number in war.piece_ids:
            piece = war.pieces[number]
            if arrivals.get(number, piece.at) == world:
                state = "being rebuilt" if piece.rebuilding else f"{piece.health:.0%}"
                line += (
                    f"\n-# {FACTIONS[piece.faction].emblem} {ship_name(campaign, number)}, {state}"
                )
        lines.append(line)
    return lines


def map_picture(campaign: WarCampaign, war: War, chapter: Chapter | None) -> Attachment:
    holdings = (
        f"{faction_name(faction)} holds "
        + ", ".join(world_name(campaign, w) for w in war.worlds_of(faction))
        for faction in war.factions
    )
    drawn = war_map(war, campaign.state.seal, chapter=chapter, scores=campaign.scores(war))
    return Attachment(f"war-{campaign.id}.png", drawn, f"The star map. {'. '.join(holdings)}.")


def roster_card(face: Face, campaign: WarCampaign, entrant: Entrant) -> Card:
    faction = campaign.faction_of(entrant)
    if faction is None or entrant.is_out:
        why = _WHY_NO_SHIP.get(entrant.status, "")
        return Card(f"You command no ship in {stage(campaign)}. {why}".strip())
    ships = [_service_record(face, campaign, number) for number in campaign.pieces_of(entrant)]
    points = counted(campaign.scores()[faction], "point")
    place = f"You fly for the {faction_name(faction)}, on {points}."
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
