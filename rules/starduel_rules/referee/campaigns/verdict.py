"""A game master's change to a result's points."""

from dataclasses import dataclass

from starduel_rules.core.ids import BattleId
from starduel_rules.core.pieces import Side
from starduel_rules.store.campaign import Entrant


@dataclass(frozen=True)
class Verdict:
    entrant: Entrant
    round: int
    points: int
    battle: BattleId | None
    """In a war, where a player can have several in a round."""

    def shares(self, side: Side) -> tuple[int, int]:
        """Both sides' points, if the entrant was on that one."""
        return (4 - self.points, self.points) if side else (self.points, 4 - self.points)
