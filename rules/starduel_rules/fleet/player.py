"""Fleet Captain's computer player."""

from pydantic import TypeAdapter

from starduel_rules.core.battle_plan import BattlePlan
from starduel_rules.core.computer import Computer
from starduel_rules.core.dice import Dice
from starduel_rules.core.pieces import Level
from starduel_rules.fleet import admiral
from starduel_rules.fleet.design import Fleet
from starduel_rules.fleet.state import Command, FleetOrder, FleetState
from starduel_rules.fleet.stock import stock_fleets

_FAIR_GAP = 8
"""The most by which the costs of two fleets differ in a practice."""


class FleetComputer(Computer[Fleet, FleetState, FleetOrder, Command]):
    default_in_words = "the computer's orders"
    standing_type = TypeAdapter(Command)
    standing_kinds = (Command,)
    surrenders = True
    minds_reach: bool

    def practice(self, own: Fleet | None, level: Level, dice: Dice) -> tuple[Fleet, Fleet, Command]:
        stock = list(stock_fleets().values())
        own = own or stock[dice.roll(len(stock)) - 1]
        cost = sum(own.costs())
        fair = [f for f in stock if f.name != own.name and abs(sum(f.costs()) - cost) <= _FAIR_GAP]
        enemy = fair[dice.roll(len(fair)) - 1] if fair else own.mirrored()
        return own, enemy, Command(level=level)

    def default_order(self, view: FleetState, seat: int) -> FleetOrder:
        return admiral.orders(view, seat, minds_reach=self.minds_reach)

    def caretaker(self, level: Level) -> Command:
        return Command(level=level)

    def war_plan(self, plan: BattlePlan) -> Command:
        return Command(nerve=plan.nerve)

    def covers(self, view: FleetState, seat: int, standing: Command) -> bool:
        return True

    def standing_order(self, view: FleetState, seat: int, standing: Command) -> FleetOrder:
        return admiral.orders(
            view, seat, standing.level, minds_reach=self.minds_reach, nerve=standing.nerve
        )

    def mixed_order(self, view: FleetState, seat: int, standing: Command, dice: Dice) -> FleetOrder:
        order = self.standing_order(view, seat, standing)
        if self.surrenders and standing.level != "Cadet":
            return admiral.with_surrenders(view, order, dice)
        return order
