"""Standing orders: what a captain does without being asked."""

from typing import Literal

from pydantic import Field

from starduel_rules.core.frozen import Frozen
from starduel_rules.core.pieces import Choice
from starduel_rules.duel.state import DuelState

Then = Literal["fight", "flee", "ask"]


class Standing(Frozen):
    """Fight until below a share of the maximum, then do this, unless the enemy is low."""

    then: Then
    below: int = Field(50, ge=1, le=100)
    unless_enemy_below: int = Field(0, ge=0, le=100)

    def choice(self, view: DuelState, seat: int) -> Choice | None:
        """None when the captain wants to be asked."""
        ship, enemies = view.ships[seat], [view.ships[each] for each in view.enemies(seat)]
        hurt = ship.defense * 100 < self.below * ship.max_defense
        nearly_done = all(
            enemy.defense * 100 < self.unless_enemy_below * enemy.max_defense for enemy in enemies
        )
        if not hurt or nearly_done:
            return "fight"
        return None if self.then == "ask" else self.then

    def in_words(self) -> str:
        if self.then == "fight":
            return "Always fight."
        then = "flee" if self.then == "flee" else "ask me"
        words = f"Fight until below {self.below}%, then {then}"
        if self.unless_enemy_below:
            words += f", unless the enemy is below {self.unless_enemy_below}%"
        return f"{words}."
