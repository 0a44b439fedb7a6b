"""Standing orders: what a captain does without being asked."""

from typing import Literal

from pydantic import Field

from starduel_rules.core.battle_plan import SPENDINGS as SPENDINGS
from starduel_rules.core.battle_plan import Spending as Spending
from starduel_rules.core.dice import Dice
from starduel_rules.core.frozen import Frozen, unless
from starduel_rules.core.language import tr, translatable
from starduel_rules.core.phrases import percentage
from starduel_rules.core.pieces import Choice
from starduel_rules.duel.gambits import BEATS
from starduel_rules.duel.state import DuelState

Then = Literal["fight", "flee", "ask"]

_PLANS = {
    "flee": translatable("Fight until below {share}, then flee."),
    "ask": translatable("Fight until below {share}, then ask me."),
}
_PLANS_UNLESS = {
    "flee": translatable(
        "Fight until below {share}, then flee, unless the enemy is below {enemy_share}."
    ),
    "ask": translatable(
        "Fight until below {share}, then ask me, unless the enemy is below {enemy_share}."
    ),
}


class Standing(Frozen):
    """Fight until below a share of the maximum, then do this, unless the enemy is low."""

    then: Then
    below: int = Field(50, ge=1, le=100)
    unless_enemy_below: int = Field(0, ge=0, le=100)
    batteries: Spending = unless("keep")
    """Under Gambits, how the ship fights."""
    outgunned_below: int = unless(0)
    """The computer's own, in a war: it flees when its side has under this percentage of the
    enemy's might, however sound it is."""

    def choice(self, view: DuelState, seat: int) -> Choice | None:
        """None when the captain wants to be asked."""
        ship, enemies = view.ships[seat], [view.ships[each] for each in view.enemies(seat)]
        if self.outgunned_below and _might(view, seat) * 100 < self.outgunned_below * _might(
            view, view.enemies(seat)[0]
        ):
            return "flee"
        hurt = ship.defense * 100 < self.below * ship.max_defense
        nearly_done = all(
            enemy.defense * 100 < self.unless_enemy_below * enemy.max_defense for enemy in enemies
        )
        if not hurt or nearly_done:
            return "fight"
        return None if self.then == "ask" else self.then

    def order(self, view: DuelState, seat: int, dice: Dice | None) -> Choice:
        """On a turn that these orders cover. With no dice, there is no mixing."""
        choice, ship = self.choice(view, seat) or "fight", view.ships[seat]
        if choice != "fight" or not ship.batteries or self.batteries == "keep":
            return choice
        enemies = [view.ships[each] for each in view.enemies(seat)]
        # An enemy with no battery can neither dodge nor need dodging.
        if self.batteries == "overload" or not any(enemy.batteries for enemy in enemies):
            return "overload"
        if self.batteries == "react":
            is_ahead = all(ship.share_left >= enemy.share_left for enemy in enemies)
            return "overload" if is_ahead else "evade"
        return tuple(BEATS)[dice.roll(len(BEATS)) - 1] if dice else "fight"

    def in_words(self, *, gambits: bool = False) -> str:
        return f"{self._plan()} {tr(SPENDINGS[self.batteries])}." if gambits else self._plan()

    def _plan(self) -> str:
        if self.then == "fight":
            return tr("Always fight.")
        own, enemy = percentage(self.below / 100), percentage(self.unless_enemy_below / 100)
        if self.unless_enemy_below:
            return tr(_PLANS_UNLESS[self.then], share=own, enemy_share=enemy)
        return tr(_PLANS[self.then], share=own)


def _might(view: DuelState, seat: int) -> float:
    """Of that ship's whole side: what it has left, times what it deals."""
    enemies = view.enemies(seat)
    side = [view.ships[each] for each in view.enemies(enemies[0])]
    deals = sum(ship.offense[enemy] for ship in side for enemy in enemies) / len(enemies)
    return deals * sum(ship.defense for ship in side)
