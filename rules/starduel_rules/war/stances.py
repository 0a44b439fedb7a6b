"""The ready-made plans that a player is offered. Thought can beat any of them."""

from starduel_rules.core.dice import Dice
from starduel_rules.core.ids import FactionId, WorldId
from starduel_rules.war import staff, turn
from starduel_rules.war.galaxy import home_of, worth_of
from starduel_rules.war.state import Moves, Stance, War

_NEEDS_THE_YARD = 0.6
"""Below this share of its hull, a piece is better off at home."""
# How much a world counts for each point of its worth.
_DEFENDED, _SAFE, _UNCLAIMED, _OUT_OF_THE_WAY, _TARGETED = 1.0, 0.2, 0.9, 0.55, 1.3


def modest(war: War, faction: FactionId, given: Moves | None = None) -> Moves:
    """Hold what you have, and mend. Like the others, it fits round any moves that are `given`."""

    def merit(plan: Moves) -> float:
        held = (world for world in set(plan.values()) if war.holders[world] == faction)
        total = 0.1 * sum(map(worth_of, held))
        for number, world in plan.items():
            piece = war.pieces[number]
            if piece.health < _NEEDS_THE_YARD and world == home_of(faction):
                total += 3
            elif world == piece.at:
                total += 1
            elif war.holders[world] != faction:
                total -= 9
        return total

    return max(staff.plans_for(war, faction, given or {}), key=merit)


def moves(
    war: War, faction: FactionId, stance: Stance, dice: Dice, given: Moves | None = None
) -> Moves:
    if stance.kind == "expand":
        return staff.moves(war, faction, "Commander", dice, given)
    lure = {w: worth_of(w) * _weight(war, faction, stance, w) for w in war.galaxy.worlds}
    return max(
        staff.plans_for(war, faction, given or {}),
        key=lambda plan: sum(lure[world] for world in set(plan.values())) + staff.whim(dice),
    )


def targets(war: War, faction: FactionId) -> list[FactionId]:
    """Its enemies, the most inviting first: a victim, and then whoever has most within reach."""
    near = {world for number in war.active(faction) for world in staff.choices_of(war, number)}
    victims = [p.partner_of(faction) for p in war.pacts_just_broken if faction in p.traitors]

    def invitation(enemy: FactionId) -> tuple[bool, int, int]:
        in_reach = sum(worth_of(world) for world in war.worlds_of(enemy) if world in near)
        return enemy in victims, in_reach, war.scores[enemy]

    enemies = (each for each in war.factions if war.are_enemies(faction, each))
    return sorted(enemies, key=invitation, reverse=True)


def _weight(war: War, faction: FactionId, stance: Stance, world: WorldId) -> float:
    holder = war.holders[world]
    if holder == faction and not staff.threats(war, faction, world):
        return _SAFE
    if holder == faction:
        return _DEFENDED if stance.kind == "defend" else _OUT_OF_THE_WAY
    if turn.is_friendly(war, world, faction):
        return 0
    if holder is None:
        return _UNCLAIMED
    return _TARGETED if holder == stance.target else _OUT_OF_THE_WAY
