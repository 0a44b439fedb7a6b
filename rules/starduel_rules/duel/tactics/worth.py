"""What a battle is worth to side A before its first shot."""

from starduel_rules.core.dice import SeededDice
from starduel_rules.duel.computer import RULES_OF_THUMB
from starduel_rules.duel.state import DuelState, Order
from starduel_rules.duel.tactics.odds import odds_from
from starduel_rules.duel.turn import is_endless, open_fire, play_on

_MOST_BATTLES, _MOST_SHIP_TURNS = 400, 12_000


def worth(lined_up: DuelState) -> float:
    """Solved for one ship a side. Squadrons are played out, as often as about a second allows."""
    if is_endless(lined_up):
        return 2.0
    if len(lined_up.ships) == 2:
        return odds_from(lined_up).a_points
    admiral, dice = RULES_OF_THUMB["Admiral"], SeededDice("worth", 0)
    points: list[int] = []
    ship_turns = 0
    while len(points) < _MOST_BATTLES and ship_turns < _MOST_SHIP_TURNS:
        step = open_fire(lined_up, dice)
        while step.outcome is None:
            state = step.state
            orders = {
                s: Order(choice=admiral.choice(state, s) or "fight") for s in state.on_field()
            }
            step = play_on(state, orders, dice)
            ship_turns += len(orders)
        points.append(step.outcome.points[0])
    return sum(points) / len(points)
