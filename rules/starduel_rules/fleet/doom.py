"""The Countdown to Doom: what becomes of a ship at 0 hull."""

from collections.abc import Collection
from itertools import product

from starduel_rules.fleet.events import Doom, DoomRoll, Left
from starduel_rules.fleet.melee import Melee
from starduel_rules.fleet.state import Vessel

LAST_CHARGE_RANGE = 6
_LOWEST_CARD = 2
CHART: dict[int, Doom] = {
    1: "strikes",
    2: "explodes",
    3: "abandoned",
    4: "sitting_duck",
    5: "venting",
    6: "repairs",
    7: "repairs",
    8: "repairs",
    9: "stall",
    10: "spite",
    11: "breach",
    12: "miracle",
}


def roll_for(melee: Melee, number: int) -> Doom:
    """Rolls, and does all that happens at once. The turn sees to stalls and core breaches."""
    if melee.state.options.stabilize:
        return _try_to_stabilize(melee, number)
    ship = melee.ships[number]
    dice = tuple(melee.roll(6) for _ in range(_dice_for(ship)))
    result = CHART[sum(dice)]
    victim = melee.nearest(ship.at, melee.state.fighting(1 - ship.side), LAST_CHARGE_RANGE)
    if result == "sitting_duck" and melee.state.options.doom_ramming and victim:
        result = "rams"
    melee.events.append(DoomRoll(ship=number, dice=dice, result=result))
    match result:
        case "strikes":
            ship.status = "struck"
        case "explodes":
            blow_up(melee, number)
        case "abandoned":
            ship.status = "abandoned"
            if melee.risks(number, 1):
                blow_up(melee, number)
        case "rams" if victim:
            melee.lurch(number, victim)
            melee.explode(number)
        case "sitting_duck":
            melee.sitting_ducks.add(number)
        case "venting":
            ship.crew -= 1
            if ship.crew < _LOWEST_CARD:
                ship.status = "abandoned"
                melee.events.append(Left(ship=number, how="abandoned"))
        case "repairs":
            roll = melee.roll(6) if sum(dice) == 7 else None
            melee.mend(number, roll or 1, roll)
        case "spite":
            fired = melee.fire(number, melee.bearing_on(number))
            if fired and melee.is_fighting(number) and melee.risks(number, fired):
                blow_up(melee, number)
        case "miracle":
            melee.mend(number, ship.full_hull)
    return result


def chance_of(results: Collection[Doom], ship: Vessel) -> float:
    """That the chart gives one of these. To vent the last of its crew is to be abandoned."""
    rolled = [CHART[sum(dice)] for dice in product(range(1, 7), repeat=_dice_for(ship))]
    if ship.crew == _LOWEST_CARD:
        rolled = ["abandoned" if each == "venting" else each for each in rolled]
    return sum(each in results for each in rolled) / len(rolled)


def blow_up(melee: Melee, number: int) -> None:
    if melee.state.options.ramming:
        melee.ram(number)
    melee.explode(number)


def _dice_for(ship: Vessel) -> int:
    return 2 if ship.flagship else 1


def _try_to_stabilize(melee: Melee, number: int) -> Doom:
    ship, roll = melee.ships[number], melee.roll(6)
    ship.stabilized = roll >= (5 if ship.flagship else 6)
    result: Doom = "stabilized" if ship.stabilized else "disabled"
    if roll == 1:
        result = "explodes"
    melee.events.append(DoomRoll(ship=number, dice=(roll,), result=result))
    if result == "explodes":
        blow_up(melee, number)
    return result
