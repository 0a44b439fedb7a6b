"""What a mission decides. With nothing overridden it is the melee, which has no objective."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from starduel_rules.core.dice import Dice
from starduel_rules.core.language import tr, translatable_as
from starduel_rules.core.pieces import Outcome, Side
from starduel_rules.fleet import hexes, terrain
from starduel_rules.fleet.events import Moved
from starduel_rules.fleet.helm import course
from starduel_rules.fleet.hexes import Hex
from starduel_rules.fleet.melee import Melee
from starduel_rules.fleet.state import LAST_TURN, FleetState, MissionName, Theatre, Vessel

MISSION_TURNS = 9

_MELEE_ROWS = (7, 8, 5, 10, 3, 12)
_MELEE_GAP, _CLEAR_RUN = 14, 4
_FORMATION = ((0, 0), (-1, 1), (-1, -1), (-2, 2), (-2, -2), (-4, 0))


class Goal(NamedTuple):
    """Where a ship is to go."""

    at: Hex
    reach: int
    """How near it must come."""
    in_passing: bool = False
    """Whether any hex on its way will do, or it must end the turn there."""
    then: Hex | None = None
    """Where it will be wanted next."""


class Mission:
    name: MissionName = "melee"
    title = translatable_as("mission", "Melee")
    hint = "fight it out in open space"
    """A few words, for whoever is choosing one."""
    rules: Sequence[str] = ()
    """At most three lines."""
    last_turn = LAST_TURN

    def station(self, side: Side, number: int) -> tuple[Hex, int]:
        """Where a fleet's ship starts, and its facing."""
        row = _MELEE_ROWS[number]
        return (10 - row % 2 + 2 * _MELEE_GAP * side, row), 3 * side

    def lent_ships(self) -> list[Vessel]:
        """They come after both fleets' own."""
        return []

    def theatre(self, ships: Sequence[Vessel], dice: Dice) -> Theatre:
        return Theatre()

    def after_move(self, melee: Melee, move: Moved) -> None:
        """The ship has moved, and is still fighting."""

    def after_turn(self, melee: Melee) -> None:
        """Everything has moved."""

    def outcome(self, state: FleetState) -> Outcome | None:
        """If the objective has decided the battle. No disabled ship is `fighting` here."""
        return None

    def lead(self, state: FleetState) -> int:
        """Side A's on the objective. When time runs out, any lead wins."""
        return state.theatre.score[0] - state.theatre.score[1]

    def standing(self, state: FleetState) -> str:
        """How the mission stands, in one line."""
        return ""

    def objective(self, side: int) -> str:
        """The order to play for it, in a few words."""
        return tr("Close with the enemy")

    def goal(self, view: FleetState, number: int) -> Goal | None:
        """The plain thing for this ship to do about the objective, if there is any."""
        return None

    def goals(self, view: FleetState, side: int) -> dict[int, Goal | None]:
        """With the work shared out among a side's ships."""
        return {number: self.goal(view, number) for number in view.fighting(side)}

    def bounty(self, view: FleetState, number: int) -> float:
        """How much more than usual it is worth hurting this ship."""
        return 1


def in_formation(leader: Hex, side: Side, number: int) -> tuple[Hex, int]:
    """A wedge. `leader` is given for side A, and B mirrors it."""
    across, down = _FORMATION[number]
    at = leader[0] + across, leader[1] + down
    return (hexes.mirrored(at), 3) if side else (at, 0)


def with_terrain(
    theatre: Theatre, ships: Sequence[Vessel], marks: Iterable[Hex], dice: Dice
) -> Theatre:
    """Clear of the objective's marks, and of each ship's first run."""
    clear = {near for at in marks for near in hexes.within(at, 1)}
    for ship in ships:
        clear.update(course(ship.at, ship.facing, "ahead", _CLEAR_RUN)[0])
    asteroids, nebulae = terrain.scatter(clear, dice)
    return theatre.but(asteroids=asteroids, nebulae=nebulae)


def won_by(side: int, points: int = 3) -> Outcome:
    shares = (4 - points, points) if side else (points, 4 - points)
    return Outcome(kind=f"{'ba'[side]}_outplayed", points=shares)
