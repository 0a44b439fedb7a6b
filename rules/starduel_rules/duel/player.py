"""The Duel's computer player."""

from pydantic import TypeAdapter

from starduel_rules.core.battle_plan import BattlePlan, Nerve
from starduel_rules.core.computer import Computer
from starduel_rules.core.dice import Dice
from starduel_rules.core.frozen import Frozen
from starduel_rules.core.language import tr
from starduel_rules.core.pieces import Level
from starduel_rules.duel.computer import RULES_OF_THUMB, Plan
from starduel_rules.duel.practice import arrange, is_fair
from starduel_rules.duel.ship import Ship
from starduel_rules.duel.standing import Standing
from starduel_rules.duel.state import DuelState, Options, Order

_OUTGUNNED_BELOW: dict[Nerve, int] = {"careful": 85, "steady": 55, "bold": 0}


class DuelComputer(Computer[Ship, DuelState, Order, Plan]):
    default_in_words = "Fight"
    standing_type: TypeAdapter[Plan] = TypeAdapter(Plan)
    standing_kinds = (Standing,)

    def practice(self, own: Ship | None, level: Level, dice: Dice) -> tuple[Ship, Ship, Plan]:
        return arrange(own, level, dice)

    def practice_under(
        self, options: Frozen, own: Ship | None, level: Level, dice: Dice
    ) -> tuple[Ship, Ship, Plan]:
        return arrange(own, level, dice, Options.of(options))

    def is_fair_match(self, own: Ship, enemy: Ship, options: Frozen) -> bool:
        return is_fair(own, enemy, Options.of(options))

    def default_order(self, view: DuelState, seat: int) -> Order:
        return Order(choice="fight")

    def default_mix(self, view: DuelState, seat: int, dice: Dice) -> Order:
        return self.mixed_order(view, seat, Standing(then="fight", batteries="mix"), dice)

    def caretaker(self, level: Level) -> Standing:
        return RULES_OF_THUMB[level]

    def war_caretaker(self, level: Level) -> Standing:
        return RULES_OF_THUMB[level].but(then="fight", outgunned_below=_OUTGUNNED_BELOW["steady"])

    def war_plan(self, plan: BattlePlan) -> Standing:
        outgunned_below = _OUTGUNNED_BELOW[plan.nerve]
        return Standing(then="fight", batteries=plan.batteries, outgunned_below=outgunned_below)

    def objection_to_standing(self, view: DuelState, standing: Plan) -> str | None:
        if isinstance(standing, Standing) and standing.batteries != "keep" and not view.gambits:
            return tr(
                "This battle is played without Gambits, so it has no batteries. Leave that out."
            )
        return None

    def covers(self, view: DuelState, seat: int, standing: Plan) -> bool:
        return not isinstance(standing, Standing) or standing.choice(view, seat) is not None

    def standing_order(self, view: DuelState, seat: int, standing: Plan) -> Order:
        return Order(choice=standing.order(view, seat, None))

    def mixed_order(self, view: DuelState, seat: int, standing: Plan, dice: Dice) -> Order:
        return Order(choice=standing.order(view, seat, dice))
