"""The Duel's computer player."""

from pydantic import TypeAdapter

from starduel_rules.core.computer import Computer
from starduel_rules.core.dice import Dice
from starduel_rules.core.pieces import Level
from starduel_rules.duel.computer import RULES_OF_THUMB, Doctrine
from starduel_rules.duel.practice import arrange
from starduel_rules.duel.ship import Ship
from starduel_rules.duel.standing import Standing
from starduel_rules.duel.state import DuelState, Order


class DuelComputer(Computer[Ship, DuelState, Order, Standing | Doctrine]):
    default_in_words = "Fight"
    standing_type = TypeAdapter(Standing | Doctrine)
    standing_kinds = (Standing,)

    def practice(
        self, own: Ship | None, level: Level, dice: Dice
    ) -> tuple[Ship, Ship, Standing | Doctrine]:
        return arrange(own, level, dice)

    def default_order(self, view: DuelState, seat: int) -> Order:
        return Order(choice="fight")

    def caretaker(self, level: Level) -> Standing:
        return RULES_OF_THUMB[level]

    def covers(self, view: DuelState, seat: int, standing: Standing | Doctrine) -> bool:
        return standing.choice(view, seat) is not None

    def standing_order(self, view: DuelState, seat: int, standing: Standing | Doctrine) -> Order:
        return Order(choice=standing.choice(view, seat) or "fight")
