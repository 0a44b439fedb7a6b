"""The Duel, as the referee sees it."""

from collections.abc import Collection, Mapping, Sequence

from pydantic import TypeAdapter

from starduel_rules.core.dice import Dice
from starduel_rules.core.language import tr, translatable
from starduel_rules.core.logistics import check_damage
from starduel_rules.core.numbers import divided_up
from starduel_rules.core.pieces import Choice, Side, Step
from starduel_rules.core.refusal import Refusal
from starduel_rules.core.rules import Rules
from starduel_rules.core.ruleset import RuleSet
from starduel_rules.duel import turn
from starduel_rules.duel.events import Event
from starduel_rules.duel.fittings import read_codes
from starduel_rules.duel.logistics import DuelLogistics
from starduel_rules.duel.narration import DuelNarrator
from starduel_rules.duel.player import DuelComputer
from starduel_rules.duel.rating import rating
from starduel_rules.duel.ship import Ship
from starduel_rules.duel.state import GAMBITS, DuelState, Options, Order
from starduel_rules.duel.stock import built_in_ships
from starduel_rules.duel.tables import DEFENSES, WEAPONS
from starduel_rules.duel.tactics.forecast import forecast
from starduel_rules.duel.tactics.odds import odds_from
from starduel_rules.duel.tactics.worth import worth

USUAL_CAP_PERCENT = 125
_BARE_HULL = "Skin"


class DuelRules(Rules[Ship, Options, DuelState, Order, Event]):
    name = "duel"
    version = 1
    title = translatable("Duel")
    design_noun = "ship"
    most_seats_a_side = 6
    design_type = Ship
    options_type = Options
    state_type = DuelState
    order_type = Order
    logistics = DuelLogistics()
    declares_from_draft = True
    bannable = WEAPONS.names
    bannable_defenses = DEFENSES.names
    events_type = TypeAdapter(tuple[Event, ...])

    def stock(self) -> Sequence[Ship]:
        return built_in_ships()

    def rating(self, design: Ship, options: Options) -> int:
        return rating(design, systems=options.systems)

    def usual_cap(self, rating: int) -> int:
        return divided_up(rating * USUAL_CAP_PERCENT, 100)

    def has_bluff(self, options: Options) -> bool:
        return options.gambits

    def parts(self, design: Ship) -> set[str]:
        return {*design.weapons, *design.defenses}

    def read_ban(self, typed: str) -> tuple[str, ...]:
        return read_codes(typed)

    def without(self, design: Ship, parts: Collection[str]) -> Ship:
        allowed = {name: count for name, count in design.weapons.items() if name not in parts}
        defenses = tuple(name for name in design.defenses if name not in parts)
        return design.but(weapons=allowed, defenses=defenses or (_BARE_HULL,))

    def worth(
        self, entries: Sequence[tuple[Side, Ship]], options: Options, damage: Sequence[int] = ()
    ) -> float:
        return worth(turn.line_up(entries, options, damage))

    def match_odds(self, own: Ship, enemy: Ship, options: Options) -> float:
        """Exactly, for captains who always Fight."""
        found = odds_from(turn.line_up([(0, own), (1, enemy)], options))
        return (1 + found.a_wins - found.b_wins) / 2

    def start(
        self,
        entries: Sequence[tuple[Side, Ship]],
        options: Options,
        dice: Dice,
        damage: Sequence[int] = (),
    ) -> Step[DuelState, Event]:
        check_damage(damage, [ship.max_defense for _, ship in entries])
        return turn.open_fire(turn.line_up(entries, options, damage), dice)

    def waiting_on(self, state: DuelState) -> tuple[int, ...]:
        return state.on_field()

    def view(self, state: DuelState, seat: int | None) -> DuelState:
        # The Duel's only secrets are the orders, which are never part of the state.
        return state

    def check(self, view: DuelState, seat: int, order: Order) -> None:
        if seat not in view.on_field():
            raise Refusal(tr("That ship has left the battle, so it takes no more orders."))
        if order.choice in GAMBITS and not view.gambits:
            raise Refusal(tr("This battle is played without Gambits, so choose Fight or Flee."))
        if order.choice not in view.ships[seat].choices:
            if len(view.ships) == 2:
                raise Refusal(tr("Your ship has no battery left, so choose Fight or Flee."))
            raise Refusal(tr("One of your ships has no battery left. Order each one in Targets."))
        if order.target not in {None, *view.enemies(seat)}:
            raise Refusal(tr("The target must be an enemy that is still in the battle."))

    def simple_order(
        self, view: DuelState, seat: int, choice: Choice, so_far: Order | None = None
    ) -> Order:
        return Order(choice=choice, target=so_far.target if so_far else None)

    def strength(self, view: DuelState, side: Side) -> tuple[int, int]:
        ships = [ship for ship in view.ships if ship.side == side]
        return sum(ship.defense for ship in ships), sum(ship.max_defense for ship in ships)

    def resolve(
        self, state: DuelState, orders: Mapping[int, Order], dice: Dice
    ) -> Step[DuelState, Event]:
        return turn.play_on(state, orders, dice)


class Duel(DuelRules, DuelComputer, DuelNarrator, RuleSet[Ship, Options, DuelState, Order, Event]):
    def chance(self, view: DuelState, dice: Dice) -> float:
        if view.gambits or len(view.ships) > 2:
            return super().chance(view, dice)
        found = forecast(view)
        decided = found.a_wins + found.b_wins
        return found.a_wins / decided if decided else 0.5


DUEL = Duel()
