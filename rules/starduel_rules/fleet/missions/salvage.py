"""Race for derelicts, and knock them loose from whoever got there first."""

from collections.abc import Sequence

from starduel_rules.core.dice import Dice
from starduel_rules.core.language import tr, translatable, translatable_as
from starduel_rules.core.pieces import SIDES, Outcome, Side
from starduel_rules.fleet import hexes
from starduel_rules.fleet.events import Moved, Towed
from starduel_rules.fleet.hexes import Hex
from starduel_rules.fleet.melee import Melee
from starduel_rules.fleet.missions.mission import (
    MISSION_TURNS,
    Goal,
    Mission,
    in_formation,
    with_terrain,
    won_by,
)
from starduel_rules.fleet.state import Derelict, FleetState, Theatre, Vessel

TOWING_REACH, DERELICTS, NEEDED = 1, 7, 4

_LEADER = (9, 11)
_BEDS = ((14, 6), (18, 2), (20, 6))
"""One derelict lies near each of these, and one near its mirror."""
_MIDDLE = ((24, 2), (24, 4))


class Salvage(Mission):
    name = "salvage"
    title = translatable_as("mission", "Salvage")
    hint = "tow away more derelicts"
    rules = (
        translatable("A ship that passes within 1 hex of a derelict takes it in tow."),
        translatable("One that ends a turn at 0 hull, or is lost, drops all that it tows."),
        translatable("Hold 4 of the 7 after any turn to win, or the most after turn 9."),
    )
    last_turn = MISSION_TURNS

    def station(self, side: Side, number: int) -> tuple[Hex, int]:
        return in_formation(_LEADER, side, number)

    def theatre(self, ships: Sequence[Vessel], dice: Dice) -> Theatre:
        west = [hexes.neighbour(bed, dice.roll(3)) for bed in _BEDS]
        spots = [*west, _MIDDLE[dice.roll(len(_MIDDLE)) - 1], *map(hexes.mirrored, west)]
        theatre = Theatre(derelicts=tuple(Derelict(at=at) for at in spots))
        return with_terrain(theatre, ships, spots, dice)

    def after_move(self, melee: Melee, move: Moved) -> None:
        derelicts = list(melee.theatre.derelicts)
        for number, each in enumerate(derelicts):
            is_near = any(hexes.distance(at, each.at) <= TOWING_REACH for at in move.path)
            if is_near and each.towed_by is None and melee.ships[move.ship].hull:
                derelicts[number] = each.but(towed_by=move.ship)
                melee.events.append(Towed(ship=move.ship, taken=True))
        melee.theatre = melee.theatre.but(derelicts=tuple(derelicts))

    def after_turn(self, melee: Melee) -> None:
        derelicts, score = [], [0, 0]
        for each in melee.theatre.derelicts:
            if each.towed_by is None:
                derelicts.append(each)
            elif (tug := melee.ships[each.towed_by]).hull and tug.status in {"fighting", "escaped"}:
                derelicts.append(each)
                score[tug.side] += 1
            else:
                derelicts.append(Derelict(at=tug.at))
                melee.events.append(Towed(ship=each.towed_by, taken=False))
        melee.theatre = melee.theatre.but(derelicts=tuple(derelicts), score=tuple(score))

    def outcome(self, state: FleetState) -> Outcome | None:
        for side in SIDES:
            if state.theatre.score[side] >= NEEDED and state.fighting(1 - side):
                return won_by(side)
        return None

    def standing(self, state: FleetState) -> str:
        a, b = state.theatre.score
        return tr(
            "Salvage: A tows {a_score} and B tows {b_score}. The first to tow {needed} wins.",
            a_score=a,
            b_score=b,
            needed=NEEDED,
        )

    def objective(self, side: int) -> str:
        return tr("Go for the derelicts")

    def goal(self, view: FleetState, number: int) -> Goal | None:
        ship, loose = view.ships[number], _loose(view)
        if not (loose and ship.hull):
            return None
        return _fetch(min(loose, key=lambda at: hexes.distance(ship.at, at)), loose)

    def goals(self, view: FleetState, side: int) -> dict[int, Goal | None]:
        """Whichever ship can reach a derelict soonest gets it. The others fight."""
        goals: dict[int, Goal | None] = dict.fromkeys(view.fighting(side))
        tugs, loose = [n for n in goals if view.ships[n].hull], _loose(view)
        while tugs and loose:
            _, number, at = min((_turns(view.ships[n], at), n, at) for n in tugs for at in loose)
            goals[number] = _fetch(at, loose)
            tugs.remove(number)
            loose.remove(at)
        return goals

    def bounty(self, view: FleetState, number: int) -> float:
        return 1 + sum(each.towed_by == number for each in view.theatre.derelicts)


def _loose(state: FleetState) -> list[Hex]:
    return [each.at for each in state.theatre.derelicts if each.towed_by is None]


def _fetch(at: Hex, loose: Sequence[Hex]) -> Goal:
    others = [each for each in loose if each != at]
    then = min(others, key=lambda each: hexes.distance(at, each), default=None)
    return Goal(at, TOWING_REACH, in_passing=True, then=then)


def _turns(ship: Vessel, at: Hex) -> float:
    return hexes.distance(ship.at, at) / ship.speed + hexes.off_course(ship.at, ship.facing, at)
