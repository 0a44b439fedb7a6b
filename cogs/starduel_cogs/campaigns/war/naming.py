"""How a war's factions, worlds and ships are named on any card."""

from collections.abc import Mapping

from starduel_cogs.battles.naming import Style
from starduel_cogs.campaigns.naming import name_of, shown_names
from starduel_cogs.kit.text import bold, percent, plain, signed
from starduel_rules.core.ids import EntrantId, FactionId, PieceId, WorldId
from starduel_rules.core.language import tr
from starduel_rules.core.phrases import in_series
from starduel_rules.referee.public import WarCampaign
from starduel_rules.war.galaxy import kind_of, worth_of
from starduel_rules.war.names import FACTIONS
from starduel_rules.war.state import War


def faction_name(campaign: WarCampaign, faction: FactionId) -> str:
    return f"{FACTIONS[faction].emblem} {plain(campaign.atlas.faction(faction))}"


def faction_label(campaign: WarCampaign, faction: FactionId) -> str:
    """For a button or a menu, which shows text just as it is."""
    return f"{FACTIONS[faction].emblem} {campaign.atlas.faction(faction)}"


def player_name(campaign: WarCampaign, entrant: EntrantId) -> str:
    """It is not escaped."""
    return shown_names(campaign)[entrant]


def commanders(campaign: WarCampaign, faction: FactionId, style: Style = plain) -> str:
    names = [style(player_name(campaign, each.number)) for each in campaign.players_of(faction)]
    if names:
        return ", ".join(names)
    # Translators: in place of the names of a faction's players.
    return tr("the Gallery") if faction == campaign.state.gallery else tr("computer")


def world_name(campaign: WarCampaign, world: WorldId) -> str:
    return plain(campaign.atlas.world(world))


def world_label(campaign: WarCampaign, world: WorldId, style: Style = plain) -> str:
    name = style(campaign.atlas.world(world))
    if kind_of(world) == "home":
        return tr("{world} (home)", world=name)
    doubled = "×2" if campaign.war.multiplier > 1 else ""
    points = f"{worth_of(world)}{doubled}"
    return tr("{world} (worth {points})", world=name, points=points)


def ship_name(campaign: WarCampaign, piece: PieceId) -> str:
    return bold(campaign.design_of(piece).name)


def ships_and_captains(campaign: WarCampaign, flown: Mapping[PieceId, EntrantId | None]) -> str:
    return in_series(
        tr(
            "{captain}'s {ship}",
            captain=name_of(campaign, captain),
            ship=ship_name(campaign, piece),
        )
        if captain
        else ship_name(campaign, piece)
        for piece, captain in flown.items()
    )


def ship_and_commander(campaign: WarCampaign, piece: PieceId) -> str:
    """Whoever commands it now."""
    commander = campaign.commander_of(piece)
    return ships_and_captains(campaign, {piece: commander.number if commander else None})


def whereabouts(campaign: WarCampaign, war: War, piece: PieceId) -> str:
    own = war.pieces[piece]
    if own.rebuilding:
        # Translators: this follows the name of a ship or fleet, and a comma.
        return tr("being rebuilt")
    # Translators: this follows the name of a ship or fleet, as in "Valor, at Vesper, 80%".
    return tr(
        "at {world}, {health}", world=world_name(campaign, own.at), health=percent(own.health)
    )


def score_lines(campaign: WarCampaign, war: War, before: War | None = None) -> list[str]:
    """Given the war as it was a round before, each line says what that round brought."""
    lines = []
    for faction, points in campaign.ranking(war).items():
        line = f"`{points:>3}` {faction_name(campaign, faction)} · {commanders(campaign, faction)}"
        if before:
            line += f" ({signed(war.scores[faction] - before.scores[faction])})"
        lines.append(line)
    return lines


def pact_lines(campaign: WarCampaign, war: War) -> list[str]:
    lines = []
    for pact in war.pacts_in_force:
        first, second = (faction_name(campaign, each) for each in pact.factions)
        words = tr(
            "{first} and {second} are allies through round {round}.",
            first=first,
            second=second,
            round=pact.last_round,
        )
        lines.append(f"🤝 {words}")
    return lines
