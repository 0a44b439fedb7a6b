"""The Duel, as the referee sees it."""

from collections.abc import Mapping, Sequence

from pydantic import TypeAdapter

from starduel_rules.core.dice import Dice
from starduel_rules.core.logistics import check_damage
from starduel_rules.core.refusal import Refusal
from starduel_rules.core.ruleset import Choice, Level, RuleSet, Side, Step
from starduel_rules.duel import narration, turn
from starduel_rules.duel.computer import RULES_OF_THUMB, Doctrine
from starduel_rules.duel.events import Event
from starduel_rules.duel.logistics import DuelLogistics
from starduel_rules.duel.practice import arrange
from starduel_rules.duel.rating import rating
from starduel_rules.duel.ship import Ship
from starduel_rules.duel.standing import Standing
from starduel_rules.duel.state import DuelState, Options, Order
from starduel_rules.duel.stock import built_in_ships

USUAL_CAP_PERCENT = 125


class Duel(RuleSet[Ship, Options, DuelState, Order, Event]):
    name = "duel"
    version = 1
    title = "Duel"
    design_noun = "ship"
    most_seats_a_side = 6
    default_in_words = "Fight"
    design_type = Ship
    options_type = Options
    state_type = DuelState
    order_type = Order
    standing_type = TypeAdapter(Standing | Doctrine)
    standing_kinds = (Standing,)
    logistics = DuelLogistics()
    events_type = TypeAdapter(tuple[Event, ...])

    def stock(self) -> Sequence[Ship]:
        return built_in_ships()

    def rating(self, design: Ship, options: Options) -> int:
        return rating(design, systems=options.systems)

    def usual_cap(self, rating: int) -> int:
        return -(-rating * USUAL_CAP_PERCENT // 100)

    def parts(self, design: Ship) -> set[str]:
        return set(design.weapons)

    def practice(
        self, own: Ship | None, level: Level, dice: Dice
    ) -> tuple[Ship, Ship, Standing | Doctrine]:
        return arrange(own, level, dice)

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
            raise Refusal("That ship has left the battle, so it takes no more orders.")
        if order.target not in {None, *view.enemies(seat)}:
            raise Refusal("The target must be an enemy that is still in the battle.")

    def simple_order(
        self, view: DuelState, seat: int, choice: Choice, so_far: Order | None = None
    ) -> Order:
        return Order(choice=choice, target=so_far.target if so_far else None)

    def default_order(self, view: DuelState, seat: int) -> Order:
        return Order(choice="fight")

    def caretaker(self, level: Level) -> Standing:
        return RULES_OF_THUMB[level]

    def covers(self, view: DuelState, seat: int, standing: Standing | Doctrine) -> bool:
        return standing.choice(view, seat) is not None

    def standing_order(self, view: DuelState, seat: int, standing: Standing | Doctrine) -> Order:
        return Order(choice=standing.choice(view, seat) or "fight")

    def strength(self, view: DuelState, side: Side) -> tuple[int, int]:
        ships = [ship for ship in view.ships if ship.side == side]
        return sum(ship.defense for ship in ships), sum(ship.max_defense for ship in ships)

    def resolve(
        self, state: DuelState, orders: Mapping[int, Order], dice: Dice
    ) -> Step[DuelState, Event]:
        return turn.play_on(state, orders, dice)

    def account(self, events: Sequence[Event], view: DuelState, names: Sequence[str]) -> list[str]:
        return list(narration.narrate(events, names))

    def chronicle(
        self, steps: Sequence[tuple[Sequence[Event], DuelState]], names: Sequence[str]
    ) -> dict[int, list[str]]:
        return narration.by_turn(steps, names)

    def verdict(self, kind: str, a: str, b: str) -> str:
        return narration.VERDICTS[kind].format(a=a, b=b)


DUEL = Duel()
