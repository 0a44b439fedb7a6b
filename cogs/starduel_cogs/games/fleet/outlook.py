"""What one ship's order is likely to lead to, in words."""

from starduel_cogs.kit.text import percent
from starduel_rules.core import language
from starduel_rules.core.language import tr
from starduel_rules.fleet import FleetOrder, FleetState, hexes, maneuvers, prospects
from starduel_rules.fleet.state import Maneuver, Vessel


def outlook_of(view: FleetState, number: int, order: FleetOrder) -> str:
    ship, maneuver = view.ships[number], order.ships[number].maneuver
    sentences = [_movement(view, number, order)]
    if escapes := prospects.escape_chance(view, number, order):
        sentences.append(tr("Its chance to get away is {chance}.", chance=percent(escapes)))
    if not ship.is_freighter and maneuver in {None, "alpha_strike"}:
        damage = language.number(prospects.expected_damage(view, number, order), 1)
        sentences.append(
            tr("It can expect to deal {damage} if the enemy holds still.", damage=damage)
        )
    if view.faces_doom(ship):
        sentences.append(tr("At 0 hull it first rolls for Doom, and may be lost before it acts."))
    if maneuver:
        sentences += _maneuvers_chance(view, ship, maneuver)
    return " ".join(sentences)


def _movement(view: FleetState, number: int, order: FleetOrder) -> str:
    ship = view.ships[number]
    reach = [hexes.distance(ship.at, at) for at, _ in prospects.destinations(view, number, order)]
    if min(reach) < max(reach):
        return tr(
            "{ship} will move {least} to {most} hexes.",
            ship=ship.marker,
            least=min(reach),
            most=max(reach),
        )
    # A ship with just one place to go is drifting, or else has its nose to the edge.
    if min(reach):
        return tr("{ship} will move 1 hex.", ship=ship.marker)
    return tr("{ship} will not move.", ship=ship.marker)


def _maneuvers_chance(view: FleetState, ship: Vessel, maneuver: Maneuver) -> list[str]:
    chance = percent(prospects.maneuver_chance(view, ship, maneuver))
    if not view.faces_doom(ship):
        needs_a_card = tr(
            "A maneuver needs a face card, which comes {chance} of the time.", chance=chance
        )
        return [] if ship.flagship else [needs_a_card]
    sentences = [tr("That leaves this maneuver a chance of {chance} at most.", chance=chance)]
    if maneuver in maneuvers.AT_0_HULL:
        sentences.append(tr("If the roll repairs the ship, the maneuver is cancelled."))
    return sentences
