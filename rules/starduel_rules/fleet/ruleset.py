"""Fleet Captain, as the referee sees it. Each side is one seat."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType

from pydantic import TypeAdapter

from starduel_rules.core.dice import Dice, SeededDice
from starduel_rules.core.language import tr, tr_as, translatable
from starduel_rules.core.logistics import check_damage
from starduel_rules.core.pieces import SIDES, Choice, Side, Step
from starduel_rules.core.refusal import Refusal
from starduel_rules.core.rules import Rules
from starduel_rules.core.ruleset import RuleSet
from starduel_rules.fleet import admiral, maneuvers, turn
from starduel_rules.fleet.design import BEST_CREW, FLAGSHIP_DICE, SIZES, USUAL_BUDGET, Fleet
from starduel_rules.fleet.events import Event
from starduel_rules.fleet.logistics import FleetLogistics
from starduel_rules.fleet.missions import MISSIONS
from starduel_rules.fleet.narration import FleetNarrator
from starduel_rules.fleet.player import FleetComputer
from starduel_rules.fleet.state import (
    FleetOptions,
    FleetOrder,
    FleetState,
    ShipOrder,
    Vessel,
)
from starduel_rules.fleet.stock import stock_fleets
from starduel_rules.fleet.worth import worth

_WHY_NOT = {
    "alpha_strike": translatable("an alpha strike needs an enemy that is still fighting"),
    "board": translatable("only an enemy at 0 hull can be boarded"),
    "damage_control": translatable("damage control needs its optional rule, and some damage"),
}


class FleetRules(Rules[Fleet, FleetOptions, FleetState, FleetOrder, Event]):
    name = "fleet"
    version = 3
    title = translatable("Fleet Captain")
    design_noun = "fleet"
    most_seats_a_side = 1
    design_type = Fleet
    options_type = FleetOptions
    state_type = FleetState
    order_type = FleetOrder
    logistics = FleetLogistics()
    events_type = TypeAdapter(tuple[Event, ...])
    missions = MappingProxyType({str(name): each.hint for name, each in MISSIONS.items()})
    places_last_die = True
    """Whether a captain chooses where a stabilized ship's die goes."""
    missions_count_disabled = False
    """Whether a mission takes a disabled ship for one that is still fighting."""
    minds_reach = True
    """Whether ready-made orders pass over a maneuver that may well fall short of its target."""

    def stock(self) -> Sequence[Fleet]:
        return list(stock_fleets().values())

    def rating(self, design: Fleet, options: FleetOptions) -> int:
        return sum(design.costs(armor=options.armor))

    def usual_cap(self, rating: int) -> int:
        return max(rating, USUAL_BUDGET)

    def parts(self, design: Fleet) -> set[str]:
        return set()

    def conflict_in(self, options: FleetOptions) -> str:
        if options == options.in_force:
            return ""
        return tr(
            "Stabilize and Doom ramming exclude each other, because Stabilize replaces the Doom "
            "chart. Choose one of them."
        )

    def worth(
        self,
        entries: Sequence[tuple[Side, Fleet]],
        options: FleetOptions,
        damage: Sequence[int] = (),
    ) -> float:
        return worth(self.start(entries, options, SeededDice("", 0), damage).state)

    def start(
        self,
        entries: Sequence[tuple[Side, Fleet]],
        options: FleetOptions,
        dice: Dice,
        damage: Sequence[int] = (),
    ) -> Step[FleetState, Event]:
        if [side for side, _ in entries] != list(SIDES):
            raise Refusal(tr("A fleet battle has one fleet a side, with side A first."))
        ships = [ship for side, fleet in entries for ship in _deployed(side, fleet, options)]
        check_damage(damage, [ship.hull for ship in ships])
        for ship, lost in zip(ships, damage, strict=False):
            ship.hull -= lost
        mission = MISSIONS[options.mission]
        ships += mission.lent_ships()
        state = FleetState(
            turn=1,
            last_turn=mission.last_turn,
            options=options,
            ships=tuple(ships),
            theatre=mission.theatre(ships, dice),
        )
        return Step(state, ())

    def waiting_on(self, state: FleetState) -> tuple[int, ...]:
        return SIDES

    def view(self, state: FleetState, seat: int | None) -> FleetState:
        view = state.but()
        for ship in view.ships:
            if ship.side != seat:
                ship.rigged = False
        return view

    def check(self, view: FleetState, seat: int, order: FleetOrder) -> None:
        if set(order.ships) != set(view.fighting(seat)):
            raise Refusal(
                tr("Give one order to each of your ships that is still fighting, and no other.")
            )
        if sorted(order.power) != list(FLAGSHIP_DICE):
            raise Refusal(tr("The flagship shares out a d8, a d10 and a d12: one of each."))
        for number, each in order.ships.items():
            marker = view.ships[number].marker
            if each.last_die and not (self.places_last_die and view.ships[number].stabilized):
                raise Refusal(tr("{ship} has no single die to place.", ship=marker))
            if reason := _objection(view, number, each):
                # Translators: {reason} is a whole clause, such as "it is disabled".
                raise Refusal(tr("{ship} cannot do that: {reason}.", ship=marker, reason=reason))

    def simple_order(
        self, view: FleetState, seat: int, choice: Choice, so_far: FleetOrder | None = None
    ) -> FleetOrder:
        if choice not in {"fight", "flee"}:
            order = tr_as("order", choice.title())
            raise Refusal(
                tr("{order} is for a Duel with Gambits. Choose Fight or Flee.", order=order)
            )
        if choice == "flee":
            return admiral.retreat(view, seat)
        if so_far and not so_far.is_retreat:
            return so_far
        return admiral.orders(view, seat, may_flee=False, minds_reach=self.minds_reach)

    def strength(self, view: FleetState, side: Side) -> tuple[int, int]:
        fleet = [s for s in view.ships if s.first_side == side and not s.is_freighter]
        kept = [s for s in fleet if s.side == side and s.status in {"fighting", "escaped"}]
        return sum(ship.hull for ship in kept), sum(ship.full_hull for ship in fleet)

    def resolve(
        self, state: FleetState, orders: Mapping[int, FleetOrder], dice: Dice
    ) -> Step[FleetState, Event]:
        return turn.play(state, orders, dice, missions_count_disabled=self.missions_count_disabled)


def _deployed(side: Side, fleet: Fleet, options: FleetOptions) -> list[Vessel]:
    vessels = []
    costs = fleet.costs(armor=options.armor)
    for number, ship in enumerate(fleet.ships):
        flagship = number == 0
        at, facing = MISSIONS[options.mission].station(side, number)
        armor = ship.armor if options.armor else "None"
        vessels.append(
            Vessel(
                marker=f"{'AB'[side]}{number + 1}",
                side=side,
                size=ship.size,
                flagship=flagship,
                hull=ship.hull,
                full_hull=ship.hull,
                crew=BEST_CREW if flagship else ship.crew,
                captain="JQK" if flagship else ship.captain,
                armor=armor,
                ablative=SIZES[ship.size].rank if armor == "Ablative" else 0,
                cost=costs[number],
                at=at,
                facing=facing,
            )
        )
    return vessels


def _objection(view: FleetState, number: int, order: ShipOrder) -> str | None:
    if order.maneuver is None:
        return None if order.target is None else tr("a target needs a maneuver")
    if order.helm == "flee":
        return tr("a fleeing ship tries no maneuver")
    if (order.maneuver, order.target) in maneuvers.available(view, number):
        return None
    if view.is_disabled(view.ships[number]):
        return tr("it is disabled")
    if order.maneuver in _WHY_NOT:
        return tr(_WHY_NOT[order.maneuver])
    return tr("that is only for a ship at 0 hull, and takes no target")


class FleetCaptain(
    FleetRules,
    FleetComputer,
    FleetNarrator,
    RuleSet[Fleet, FleetOptions, FleetState, FleetOrder, Event],
):
    pass


class SecondFleetCaptain(FleetCaptain):
    version = 2
    missions_count_disabled = True
    minds_reach = False


class FirstFleetCaptain(SecondFleetCaptain):
    version = 1
    places_last_die = False
    surrenders = False


FLEET = FleetCaptain()
SECOND_FLEET = SecondFleetCaptain()
FIRST_FLEET = FirstFleetCaptain()
