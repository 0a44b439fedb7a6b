"""Hold a beacon that will not keep still."""

from collections.abc import Callable, Sequence

from starduel_rules.core.dice import Dice
from starduel_rules.core.language import tr, translatable, translatable_as
from starduel_rules.core.pieces import SIDES, Outcome, Side
from starduel_rules.fleet import hexes
from starduel_rules.fleet.events import Scored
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
from starduel_rules.fleet.state import FleetState, Theatre, Vessel

BEACON_REACH, POINTS_TO_WIN = 2, 3

_LEADER, _FIRST_SPOT = (11, 11), (24, 4)
_JUMP = 3
_SPOTS = [at for at in hexes.every_hex() if abs(at[0] - hexes.AXIS) <= 8 and 1 <= at[1] <= 6]


class Beacon(Mission):
    name = "beacon"
    title = translatable_as("mission", "Beacon")
    hint = "hold a beacon that jumps"
    rules = (
        translatable(
            "After each turn, the bigger force within 2 hexes of the beacon scores. "
            "Ships at 0 hull do not count."
        ),
        translatable("After a score, the beacon jumps to the spot that is marked as its next."),
        translatable("The first to 3 wins, or whoever leads after turn 9."),
    )
    last_turn = MISSION_TURNS

    def station(self, side: Side, number: int) -> tuple[Hex, int]:
        return in_formation(_LEADER, side, number)

    def theatre(self, ships: Sequence[Vessel], dice: Dice) -> Theatre:
        theatre = with_terrain(Theatre(beacon=_FIRST_SPOT), ships, [_FIRST_SPOT], dice)
        return theatre.but(next_beacon=_spot_after(_FIRST_SPOT, theatre, dice.roll))

    def after_turn(self, melee: Melee) -> None:
        theatre, weights = melee.theatre, [_weight(melee.state, side) for side in SIDES]
        if weights[0] == weights[1]:
            return
        side: Side = 0 if weights[0] > weights[1] else 1
        melee.events.append(Scored(side=side))
        assert theatre.next_beacon is not None
        melee.theatre = theatre.but(
            score=(theatre.score[0] + (side == 0), theatre.score[1] + (side == 1)),
            beacon=theatre.next_beacon,
            next_beacon=_spot_after(theatre.next_beacon, theatre, melee.roll),
        )

    def outcome(self, state: FleetState) -> Outcome | None:
        for side in SIDES:
            if state.theatre.score[side] >= POINTS_TO_WIN and state.fighting(1 - side):
                return won_by(side)
        return None

    def standing(self, state: FleetState) -> str:
        a, b = state.theatre.score
        return tr(
            "Beacon: A has {a_score} and B has {b_score}. The first to {needed} wins.",
            a_score=a,
            b_score=b,
            needed=POINTS_TO_WIN,
        )

    def objective(self, side: int) -> str:
        return tr("Make for the beacon")

    def goal(self, view: FleetState, number: int) -> Goal:
        assert view.theatre.beacon is not None
        return Goal(view.theatre.beacon, BEACON_REACH, then=view.theatre.next_beacon)

    def bounty(self, view: FleetState, number: int) -> float:
        goal = self.goal(view, number)
        return 1.5 if hexes.distance(view.ships[number].at, goal.at) <= 2 * goal.reach else 1


def _weight(state: FleetState, side: int) -> int:
    beacon = state.theatre.beacon
    assert beacon is not None
    ships = (state.ships[number] for number in state.fighting(side))
    return sum(s.cost for s in ships if s.hull and hexes.distance(s.at, beacon) <= BEACON_REACH)


def _spot_after(spot: Hex, theatre: Theatre, roll: Callable[[int], int]) -> Hex:
    near = [at for at in _SPOTS if hexes.distance(at, spot) == _JUMP]
    clear = [at for at in near if at not in theatre.asteroids] or near
    return clear[roll(len(clear)) - 1]
