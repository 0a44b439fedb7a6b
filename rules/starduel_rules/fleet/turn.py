"""A turn of Fleet Captain: power, initiative, the cards and the drift."""

from collections.abc import Iterator, Mapping
from itertools import permutations
from typing import Literal

from starduel_rules.core.dice import Dice
from starduel_rules.core.pieces import SIDES, Side, Step
from starduel_rules.fleet import doom, events, hexes, maneuvers
from starduel_rules.fleet.design import CARDS_A_TURN
from starduel_rules.fleet.ending import conclude
from starduel_rules.fleet.helm import course
from starduel_rules.fleet.melee import Melee
from starduel_rules.fleet.missions import mission_of
from starduel_rules.fleet.state import SLOTS, FleetOrder, FleetState, Power, ShipOrder, Vessel

_SUITS: tuple[Literal["♠", "♣", "♥", "♦"], ...] = ("♠", "♣", "♥", "♦")


def arrangements(dice: Power) -> list[Power]:
    """In the order of the d6 that picks one."""
    return [(move, shields, weapons) for move, shields, weapons in permutations(dice)]


def powers_open_to(ship: Vessel, number: int, order: FleetOrder) -> list[Power]:
    """Just one, if its captain chooses."""
    if slot := order.ships[number].last_die:
        every = arrangements(ship.dice)
        return [next(each for each in every if each[SLOTS.index(slot)] == max(each))]
    return [order.power] if ship.flagship else arrangements(ship.dice)


def play(
    state: FleetState,
    orders: Mapping[int, FleetOrder],
    dice: Dice,
    *,
    missions_count_disabled: bool = False,
) -> Step[FleetState, events.Event]:
    melee = Melee(state, dice)
    _Turn(melee, orders).play()
    return conclude(melee, missions_count_disabled=missions_count_disabled)


class _Turn:
    def __init__(self, melee: Melee, orders: Mapping[int, FleetOrder]) -> None:
        self._melee = melee
        self._mission = mission_of(melee.state)
        self._fleet_orders = orders
        self._orders = {(side, n): each for side in SIDES for n, each in orders[side].ships.items()}
        self._doom: dict[int, events.Doom] = {}
        self._moved: set[int] = set()
        self._struck: set[int] = set()
        """Those that have fired or maneuvered."""

    def play(self) -> None:
        self._assign_power()
        sides = self._initiative()
        self._flagships(sides, last=False)
        for card in self._deal():
            for number, order in self._crewed(sides):
                self._act_on(card, number, order)
        self._flagships(sides, last=True)
        for side in sides:
            for number in self._melee.state.fighting(side):
                self._drift(number)
        self._mission.after_turn(self._melee)

    def _assign_power(self) -> None:
        melee = self._melee
        for number in sorted(number for _, number in self._orders):
            ship = melee.ships[number]
            choices = powers_open_to(ship, number, self._fleet_orders[ship.side])
            roll = melee.roll(6) if len(choices) > 1 else None
            power = choices[roll - 1 if roll else 0]
            melee.power[number] = power
            melee.events.append(events.Powered(ship=number, roll=roll, power=power))

    def _initiative(self) -> tuple[Side, Side]:
        rolls: list[tuple[int, int]] = []
        while not rolls or rolls[-1][0] == rolls[-1][1]:
            rolls.append((self._melee.roll(6), self._melee.roll(6)))
        sides: tuple[Side, Side] = (0, 1) if rolls[-1][0] > rolls[-1][1] else (1, 0)
        self._melee.events.append(events.Initiative(rolls=tuple(rolls), first=sides[0]))
        return sides

    def _deal(self) -> Iterator[events.Dealt]:
        deck = list(range(52))
        for _ in range(CARDS_A_TURN):
            suit, rank = divmod(deck.pop(self._melee.roll(len(deck)) - 1), 13)
            self._melee.events.append(card := events.Dealt(rank=rank + 1, suit=_SUITS[suit]))
            yield card

    def _crewed(self, sides: tuple[Side, Side]) -> Iterator[tuple[int, ShipOrder]]:
        """Checked as each ship's moment comes. A prize taken this turn has no orders yet."""
        for side in sides:
            for number, order in sorted(self._fleet_orders[side].ships.items()):
                ship = self._melee.ships[number]
                if ship.status == "fighting" and ship.side == side and not ship.flagship:
                    yield number, order

    def _act_on(self, card: events.Dealt, number: int, order: ShipOrder) -> None:
        ship = self._melee.ships[number]
        if card.rank > 10:
            if order.maneuver and card.rank - 10 <= len(ship.captain):
                self._strike(number, order)
        elif 2 <= card.rank <= ship.crew:
            if card.suit in "♠♣":
                self._move(number, order)
            elif not order.maneuver:
                self._strike(number, order)

    def _flagships(self, sides: tuple[Side, Side], *, last: bool) -> None:
        melee = self._melee
        for side in sides:
            fleet_order = self._fleet_orders[side]
            for number in melee.state.fighting(side) if fleet_order.acts_last == last else ():
                if not melee.ships[number].flagship:
                    continue
                acts = (self._move, self._strike)
                for act in reversed(acts) if fleet_order.fires_first else acts:
                    act(number, fleet_order.ships[number])
                self._breach(number)

    def _survives_doom(self, number: int) -> bool:
        """Rolls once a turn, before the first thing that the ship does while at 0 hull."""
        melee, ship = self._melee, self._melee.ships[number]
        doomed = ship.status == "fighting" and ship.hull == 0 and not ship.stabilized
        if doomed and number not in self._doom:
            self._doom[number] = doom.roll_for(melee, number)
        return ship.status == "fighting"

    def _move(self, number: int, order: ShipOrder) -> None:
        if number in self._moved or order.helm == "drift" or not self._survives_doom(number):
            return
        melee, ship = self._melee, self._melee.ships[number]
        die = melee.powered(number)[0]
        if not die or self._doom.get(number) in {"sitting_duck", "stall"}:
            return
        self._moved.add(number)
        roll = melee.roll(die)
        path, facing = course(ship.at, ship.facing, order.helm, roll // ship.rank)
        how: Literal["flight", "helm"] = "flight" if order.helm == "flee" else "helm"
        self._travel(events.Moved(ship=number, how=how, roll=roll, path=path, facing=facing))

    def _strike(self, number: int, order: ShipOrder) -> None:
        if number in self._struck or order.helm == "flee" or not self._survives_doom(number):
            return
        self._struck.add(number)
        if self._doom.get(number) in {"sitting_duck", "spite"}:
            return
        if order.maneuver:
            maneuvers.attempt(self._melee, number, order)
        else:
            self._melee.fire(number, self._melee.bearing_on(number))

    def _drift(self, number: int) -> None:
        if number not in self._moved and self._survives_doom(number):
            ship = self._melee.ships[number]
            order = self._orders.get((ship.side, number))
            fleeing = order is not None and order.helm == "flee"
            path, facing = course(ship.at, ship.facing, "ahead", 1, may_leave=fleeing)
            self._travel(
                events.Moved(ship=number, how="drift", roll=None, path=path, facing=facing)
            )
        self._breach(number)

    def _travel(self, move: events.Moved) -> None:
        ship = self._melee.ships[move.ship]
        self._melee.events.append(move)
        ship.at, ship.facing = next(filter(hexes.on_map, reversed(move.path))), move.facing
        if damage := self._melee.state.terrain.damage_along(move.path):
            self._melee.collide(move.ship, damage)
        if ship.status == "fighting":
            self._mission.after_move(self._melee, move)
        if ship.status != "fighting":
            return
        if not hexes.on_map(move.path[-1]) and self._doom.get(move.ship) != "breach":
            ship.status = "escaped"
            self._melee.events.append(events.Left(ship=move.ship, how="escaped"))

    def _breach(self, number: int) -> None:
        if self._doom.get(number) == "breach" and self._melee.ships[number].on_map:
            doom.blow_up(self._melee, number)
