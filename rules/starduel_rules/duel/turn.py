"""A turn of the Duel: fire, declare, flee, repair."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction

from starduel_rules.core.dice import Dice
from starduel_rules.core.pieces import SIDES, Outcome, Side, Step
from starduel_rules.duel import gambits
from starduel_rules.duel.events import (
    Declared,
    Destroyed,
    Escaped,
    Event,
    FleeRoll,
    Repaired,
    Stalemate,
    Volley,
)
from starduel_rules.duel.ship import Ship
from starduel_rules.duel.state import BATTERIES, GAMBITS, Combatant, DuelState, Options, Order
from starduel_rules.duel.tables import MEAN_SHARE, TWO_DICE

STALEMATE = Outcome(kind="stalemate", points=(2, 2))
_OUTCOMES = {
    ("destroyed", None): Outcome(kind="a_destroyed", points=(0, 4)),
    (None, "destroyed"): Outcome(kind="b_destroyed", points=(4, 0)),
    ("fled", None): Outcome(kind="a_fled", points=(1, 3)),
    (None, "fled"): Outcome(kind="b_fled", points=(3, 1)),
    ("destroyed", "destroyed"): Outcome(kind="both_destroyed", points=(2, 2)),
    ("fled", "fled"): Outcome(kind="both_fled", points=(2, 2)),
    # Squadrons can leave the field empty in this way too, and then nobody holds it.
    ("destroyed", "fled"): Outcome(kind="both_destroyed", points=(2, 2)),
    ("fled", "destroyed"): Outcome(kind="both_destroyed", points=(2, 2)),
}


def line_up(
    entries: Sequence[tuple[Side, Ship]], options: Options, damage: Sequence[int] = ()
) -> DuelState:
    """The position before the first volley, which counts as turn 0."""
    ships = tuple(
        Combatant(
            side=side,
            max_defense=ship.max_defense,
            defense=ship.max_defense - (damage[seat] if damage else 0),
            offense=tuple(
                ship.offense(other.defenses, systems=options.systems) for _, other in entries
            ),
            repairs=ship.repairs(systems=options.systems),
            warp_bonus=ship.warp_bonus,
            batteries=BATTERIES if options.gambits else 0,
        )
        for seat, (side, ship) in enumerate(entries)
    )
    return DuelState(
        turn=0,
        last_turn=options.turns,
        attrition=options.attrition,
        ships=ships,
        gambits=options.gambits,
        keeps_last_orders=bool(options.rival),
    )


def open_fire(lined_up: DuelState, dice: Dice) -> Step[DuelState, Event]:
    state, events = _fire(lined_up.but(turn=1), {}, dice)
    if _outcome(state) is None and is_endless(lined_up):
        return Step(state, (*events, Stalemate(cause="endless")), STALEMATE)
    return Step(state, tuple(events), _outcome(state))


def play_on(state: DuelState, orders: Mapping[int, Order], dice: Dice) -> Step[DuelState, Event]:
    """From this turn's declarations through the next turn's fire."""
    declared = [Declared(ship=seat, choice=orders[seat].choice) for seat in state.on_field()]
    state, flights = _flee(_spend_batteries(state, orders), orders, dice)
    if outcome := _outcome(state):
        return Step(state, (*declared, *flights), outcome)
    if state.turn == state.last_turn:
        return Step(state, (*declared, *flights, Stalemate(cause="turn_limit")), STALEMATE)
    state, repairs = _repair(state)
    state, volleys = _fire(state.but(turn=state.turn + 1), orders, dice)
    return Step(state, (*declared, *flights, *repairs, *volleys), _outcome(state))


def is_endless(state: DuelState) -> bool:
    """Whether every ship survives, and fully repairs, the heaviest fire it could ever take."""
    for seat in state.on_field():
        ship = state.ships[seat]
        heaviest = sum(heaviest_volley(state, enemy, seat) for enemy in state.enemies(seat))
        if heaviest >= ship.max_defense or heaviest > ship.repairs:
            return False
    return True


def heaviest_volley(state: DuelState, seat: int, target: int) -> int:
    """On a roll of 2, and under Gambits overloaded."""
    return state.ships[seat].offense[target] * (2 if state.gambits else 1) // 2


def escape_chance(state: DuelState, seat: int) -> Fraction:
    """The chance to get away this turn if every enemy fights on."""
    edge = (
        state.ships[seat].warp_bonus
        - _best_warp(state, state.enemies(seat))
        - _flee_penalty(state, seat)
    )
    return Fraction(sum(ways for roll, ways in TWO_DICE.items() if roll - 7 + edge > 0), 36)


def average_volley(state: DuelState, seat: int, target: int) -> float:
    ship = state.ships[seat]
    worn = ship.defense / ship.max_defense if state.attrition else 1
    return ship.offense[target] * worn * MEAN_SHARE


def after_repairs(state: DuelState) -> DuelState:
    """The position that the next volleys meet, if nobody leaves."""
    return _repair(state)[0]


def _spend_batteries(state: DuelState, orders: Mapping[int, Order]) -> DuelState:
    if not state.gambits:
        return state
    ships = list(state.ships)
    for seat in state.on_field():
        if orders[seat].choice in GAMBITS:
            ships[seat] = ships[seat].but(batteries=ships[seat].batteries - 1)
        if state.keeps_last_orders:
            ships[seat] = ships[seat].but(last_order=orders[seat].choice)
    return state.but(ships=tuple(ships))


def _fire(
    state: DuelState, orders: Mapping[int, Order], dice: Dice
) -> tuple[DuelState, list[Event]]:
    # Every volley is worked out from the same position, which makes fire simultaneous.
    volleys = [_volley(state, seat, orders, dice) for seat in state.on_field()]
    ships = list(state.ships)
    for volley in volleys:
        target = ships[volley.target]
        ships[volley.target] = target.but(defense=max(0, target.defense - volley.damage))
    wrecks = [Destroyed(ship=seat) for seat in state.on_field() if ships[seat].defense == 0]
    return state.but(ships=tuple(ships)), [*volleys, *wrecks]


def _volley(state: DuelState, seat: int, orders: Mapping[int, Order], dice: Dice) -> Volley:
    ship, order = state.ships[seat], orders.get(seat)
    target = _target(state, seat, order)
    roll = dice.roll(6), dice.roll(6)
    strength = (ship.defense, ship.max_defense) if state.attrition else None
    current, maximum = strength or (1, 1)
    gambit = order.choice if order and order.choice in GAMBITS else None
    times = gambits.multiplier(gambit, orders[target].choice) if gambit else 1
    return Volley(
        ship=seat,
        target=target,
        offense=ship.offense[target],
        strength=strength,
        dice=roll,
        damage=ship.offense[target] * current * times // (maximum * sum(roll)),
        gambit=gambit,
        dodged=times == 0,
    )


def _target(state: DuelState, seat: int, order: Order | None) -> int:
    """The one ordered if it is still there, or else the one that would lose the largest share."""
    enemies = state.enemies(seat)
    if order and order.target is not None and order.target in enemies:
        return order.target
    offense = state.ships[seat].offense
    return max(enemies, key=lambda enemy: Fraction(offense[enemy], state.ships[enemy].defense))


def _flee(
    state: DuelState, orders: Mapping[int, Order], dice: Dice
) -> tuple[DuelState, list[Event]]:
    ships = list(state.ships)
    events: list[Event] = []
    for seat in state.on_field():
        if orders[seat].choice != "flee":
            continue
        if pursuers := [e for e in state.enemies(seat) if gambits.pursues(orders[e].choice)]:
            roll = _flee_roll(state, seat, pursuers, dice)
            events.append(roll)
            if roll.total <= 0:
                continue
        events.append(Escaped(ship=seat))
        ships[seat] = ships[seat].but(escaped=True)
    return state.but(ships=tuple(ships)), events


def _flee_roll(state: DuelState, seat: int, pursuers: Iterable[int], dice: Dice) -> FleeRoll:
    roll = dice.roll(6), dice.roll(6)
    own, theirs = state.ships[seat].warp_bonus, _best_warp(state, pursuers)
    penalty = _flee_penalty(state, seat)
    return FleeRoll(
        ship=seat,
        dice=roll,
        warp_bonus=own,
        pursuer_bonus=theirs,
        penalty=penalty,
        total=sum(roll) - 7 + own - theirs - penalty,
    )


def _best_warp(state: DuelState, seats: Iterable[int]) -> int:
    return max(state.ships[seat].warp_bonus for seat in seats)


def _flee_penalty(state: DuelState, seat: int) -> int:
    """Under attrition, 1 below half strength and 2 below a quarter."""
    ship = state.ships[seat]
    if not state.attrition or ship.defense * 2 >= ship.max_defense:
        return 0
    return 1 if ship.defense * 4 >= ship.max_defense else 2


def _repair(state: DuelState) -> tuple[DuelState, list[Event]]:
    ships = list(state.ships)
    events: list[Event] = []
    for seat in state.on_field():
        ship = ships[seat]
        if amount := min(ship.repairs, ship.max_defense - ship.defense):
            ships[seat] = ship.but(defense=ship.defense + amount)
            events.append(Repaired(ship=seat, amount=amount))
    return state.but(ships=tuple(ships)), events


def _outcome(state: DuelState) -> Outcome | None:
    first, second = (_fate(state, side) for side in SIDES)
    return None if first is None and second is None else _OUTCOMES[first, second]


def _fate(state: DuelState, side: Side) -> str | None:
    ships = [ship for ship in state.ships if ship.side == side]
    if any(ship.on_field for ship in ships):
        return None
    return "fled" if any(ship.escaped for ship in ships) else "destroyed"
