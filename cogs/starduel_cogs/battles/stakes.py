"""What hangs on a battle, and what came of it: its own points, or in a war a world."""

from starduel_cogs.battles.naming import Style, captain
from starduel_cogs.kit.text import plain
from starduel_rules.core.language import tr
from starduel_rules.origins.war import Stakes
from starduel_rules.referee.public import Battle
from starduel_rules.war import annals
from starduel_rules.war.turn import COST_OF_A_LOSS


def battle_name(battle: Battle, style: Style = plain) -> str:
    """Only a war's has one."""
    return annals.title_of(battle.terms.war, style) if battle.terms.war else ""


def stakes_line(battle: Battle) -> str:
    stakes = battle.terms.war
    return annals.stakes_in_words(stakes, battle.rules.design_noun, plain) if stakes else ""


def spoils(battle: Battle) -> str:
    """For a card, once it is over."""
    assert battle.outcome is not None
    if battle.terms.war:
        return _world_won(battle, battle.terms.war, plain)
    if not battle.outcome.is_scored:
        return tr("No points.")
    if battle.terms.teams:
        first, second = battle.outcome.points
        return tr(
            "Points: Team A **{points}** · Team B **{other_points}**",
            points=first,
            other_points=second,
        )
    shares = {
        (captain(battle, seat), battle.outcome.points[seat.side]): None for seat in battle.seats
    }
    scores = " · ".join(f"{who} **{share}**" for who, share in shares)
    return tr("Points: {scores}", scores=scores)


def plain_spoils(battle: Battle, style: Style) -> str:
    """The same for its log, which has already named the sides in order."""
    assert battle.outcome is not None
    if battle.terms.war:
        return _world_won(battle, battle.terms.war, style)
    first, second = battle.outcome.points
    return tr("Points: {points}–{other_points}.", points=first, other_points=second)


def cost_of_resigning(battle: Battle) -> str:
    if stakes := battle.terms.war:
        world = plain(annals.atlas_of(stakes).world(stakes.world))
        if battle.rules.design_noun == "fleet":
            return tr(
                "You would give up {world}, and each fleet of yours that is still on the field "
                "would count as destroyed, and cost you {points} points. One that flees costs "
                "nothing.",
                world=world,
                points=COST_OF_A_LOSS,
            )
        return tr(
            "You would give up {world}, and each ship of yours that is still on the field would "
            "count as destroyed, and cost you {points} points. One that flees costs nothing.",
            world=world,
            points=COST_OF_A_LOSS,
        )
    cost = tr("You would get 0 points, where fleeing and getting away earns 1.")
    if battle.origin.scored_in:
        cost += " " + tr(
            "If damage carries over in its campaign, you also lose every ship that you still "
            "have on the field. Fleeing is the way to keep them."
        )
    return cost


def _world_won(battle: Battle, stakes: Stakes, style: Style) -> str:
    assert battle.outcome is not None
    atlas, winner = annals.atlas_of(stakes), battle.outcome.winner
    world = style(atlas.world(stakes.world))
    if winner is None:
        return tr("{world} does not change hands.", world=world)
    if stakes.is_defended and winner == 0:
        holder = stakes.factions[0] if stakes.held_for is None else stakes.held_for
        name = style(atlas.faction(holder))
        return tr(
            "{faction} holds {world}, which is worth {points} this round.",
            faction=name,
            world=world,
            points=stakes.worth,
        )
    victor = style(atlas.faction(stakes.factions[winner]))
    return tr(
        "{faction} takes {world}, which is worth {points} this round.",
        faction=victor,
        world=world,
        points=stakes.worth,
    )
