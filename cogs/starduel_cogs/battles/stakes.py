"""What hangs on a battle, and what came of it: its own points, or in a war a world."""

from starduel_cogs.battles.naming import captain
from starduel_rules.origins.war import Stakes
from starduel_rules.referee.public import Battle
from starduel_rules.war import annals
from starduel_rules.war.names import FACTIONS, world_names
from starduel_rules.war.turn import COST_OF_A_LOSS


def battle_name(battle: Battle) -> str:
    """Only a war's has one."""
    return annals.title_of(battle.terms.war) if battle.terms.war else ""


def stakes_line(battle: Battle) -> str:
    stakes = battle.terms.war
    return annals.stakes_in_words(stakes, battle.rules.design_noun) if stakes else ""


def spoils(battle: Battle) -> str:
    """For a card, once it is over."""
    assert battle.outcome is not None
    if battle.terms.war:
        return _world_won(battle, battle.terms.war)
    if not battle.outcome.is_scored:
        return "No points."
    if battle.terms.teams:
        return "Points: Team A **{}** · Team B **{}**".format(*battle.outcome.points)
    shares = {
        (captain(battle, seat), battle.outcome.points[seat.side]): None for seat in battle.seats
    }
    return "Points: " + " · ".join(f"{who} **{share}**" for who, share in shares)


def plain_spoils(battle: Battle) -> str:
    """The same for its log, which has already named the sides in order."""
    assert battle.outcome is not None
    if battle.terms.war:
        return _world_won(battle, battle.terms.war)
    return "Points: {}–{}.".format(*battle.outcome.points)


def cost_of_resigning(battle: Battle) -> str:
    if stakes := battle.terms.war:
        return (
            f"You would give up {world_names(stakes.seal)[stakes.world]}, and each "
            f"{battle.rules.design_noun} of yours that is still on the field would count as "
            f"destroyed, and cost you {COST_OF_A_LOSS} points. One that flees costs nothing."
        )
    cost = "You would get 0 points, where fleeing and getting away earns 1."
    if battle.origin.scored_in:
        cost += (
            " If damage carries over in its campaign, you also lose every ship that you still "
            "have on the field. Fleeing is the way to keep them."
        )
    return cost


def _world_won(battle: Battle, stakes: Stakes) -> str:
    assert battle.outcome is not None
    world, winner = world_names(stakes.seal)[stakes.world], battle.outcome.winner
    if winner is None:
        return f"{world} does not change hands."
    faction = FACTIONS[stakes.factions[winner]].name
    if stakes.is_defended and winner == 0:
        return f"The {faction} holds {world}, which is worth {stakes.worth} this round."
    return f"The {faction} takes {world}, which is worth {stakes.worth} this round."
