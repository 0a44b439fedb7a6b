"""What one ship's order is likely to lead to, in words."""

from starduel_cogs.kit.text import percent
from starduel_rules.fleet import FleetOrder, FleetState, hexes, maneuvers, prospects
from starduel_rules.fleet.state import Maneuver, Vessel


def outlook_of(view: FleetState, number: int, order: FleetOrder) -> str:
    ship, maneuver = view.ships[number], order.ships[number].maneuver
    sentences = [_movement(view, number, order)]
    if escapes := prospects.escape_chance(view, number, order):
        sentences.append(f"Its chance to get away is {percent(escapes)}.")
    if not ship.is_freighter and maneuver in {None, "alpha_strike"}:
        damage = prospects.expected_damage(view, number, order)
        sentences.append(f"It can expect to deal {damage:.1f} if the enemy holds still.")
    if view.faces_doom(ship):
        sentences.append("At 0 hull it first rolls for Doom, and may be lost before it acts.")
    if maneuver:
        sentences += _maneuvers_chance(view, ship, maneuver)
    return " ".join(sentences)


def _movement(view: FleetState, number: int, order: FleetOrder) -> str:
    ship = view.ships[number]
    reach = [hexes.distance(ship.at, at) for at, _ in prospects.destinations(view, number, order)]
    if min(reach) < max(reach):
        return f"{ship.marker} will move {min(reach)} to {max(reach)} hexes."
    # A ship with just one place to go is drifting, or else has its nose to the edge.
    return f"{ship.marker} will move 1 hex." if min(reach) else f"{ship.marker} will not move."


def _maneuvers_chance(view: FleetState, ship: Vessel, maneuver: Maneuver) -> list[str]:
    chance = percent(prospects.maneuver_chance(view, ship, maneuver))
    if not view.faces_doom(ship):
        needs_a_card = f"A maneuver needs a face card, which comes {chance} of the time."
        return [] if ship.flagship else [needs_a_card]
    sentences = [f"That leaves this maneuver a chance of {chance} at most."]
    if maneuver in maneuvers.AT_0_HULL:
        sentences.append("If the roll repairs the ship, the maneuver is cancelled.")
    return sentences
