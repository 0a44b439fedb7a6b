"""How a captain wants a battle fought, where nobody will be there to fly it."""

from typing import Literal

from starduel_rules.core.frozen import Frozen
from starduel_rules.core.language import translatable

Nerve = Literal["careful", "steady", "bold"]
Spending = Literal["keep", "overload", "react", "mix"]
SPENDINGS: dict[Spending, str] = {
    "keep": translatable("Use no batteries"),
    "overload": translatable("Overload while batteries last"),
    "react": translatable("Overload when ahead, and Evade when behind"),
    "mix": translatable("Mix Fight, Overload and Evade by secret dice"),
}


class BattlePlan(Frozen):
    nerve: Nerve = "steady"
    """A careful captain flees once the enemy is the stronger, a steady one when it is far the
    stronger, and a bold one never."""
    batteries: Spending = "mix"

    @property
    def withdraws(self) -> bool:
        """From a battle that is foregone."""
        return self.nerve != "bold"
