"""What a battle is worth to side A before its first shot."""

from starduel_rules.duel.state import DuelState
from starduel_rules.duel.tactics.odds import odds_from
from starduel_rules.duel.tactics.squadrons import simulated
from starduel_rules.duel.turn import is_endless


def worth(lined_up: DuelState) -> float:
    if is_endless(lined_up):
        return 2.0
    return (
        odds_from(lined_up).a_points if len(lined_up.ships) == 2 else simulated(lined_up).a_points
    )
