"""Whether a turn has ended the battle, and who gets the prizes."""

from fractions import Fraction

from starduel_rules.core.pieces import SIDES, Outcome, Side, Step
from starduel_rules.fleet.events import Event, Left
from starduel_rules.fleet.melee import Melee
from starduel_rules.fleet.missions import mission_of
from starduel_rules.fleet.state import FleetState


def conclude(melee: Melee, *, missions_count_disabled: bool = False) -> Step[FleetState, Event]:
    state = melee.state.but(theatre=melee.theatre)
    judged = state if missions_count_disabled else _without_the_disabled(state)
    outcome = mission_of(state).outcome(judged) or _outcome(state)
    if outcome is None:
        return Step(state.but(turn=state.turn + 1), tuple(melee.events))
    for number, ship in enumerate(state.ships):
        if ship.rigged:
            ship.status, ship.rigged = "destroyed", False
            melee.events.append(Left(ship=number, how="scuttled"))
        elif ship.status in {"surrendered", "struck"} and outcome.winner == 1 - ship.side:
            ship.side = outcome.winner
            melee.events.append(Left(ship=number, how="prize"))
    return Step(state, tuple(melee.events), outcome)


def share_lost(state: FleetState, side: Side) -> Fraction:
    fleet = [ship for ship in state.ships if ship.first_side == side]
    kept = [s for s in fleet if s.side == side and s.status in {"fighting", "escaped"}]
    return 1 - Fraction(sum(ship.cost for ship in kept), sum(ship.cost for ship in fleet))


def _without_the_disabled(state: FleetState) -> FleetState:
    """For a mission to judge, so that none has to remember that they are not fighting."""
    judged = state.but()
    for ship in judged.ships:
        if ship.status == "fighting" and state.is_disabled(ship):
            ship.status = "abandoned"
    return judged


def _outcome(state: FleetState) -> Outcome | None:
    """If the objective has not decided the battle."""
    beaten = [side for side in SIDES if state.is_beaten(side)]
    if len(beaten) == 2:
        return Outcome(kind="both_beaten", points=(2, 2))
    if beaten:
        fled = any(
            ship.side == beaten[0] and ship.status == "escaped" and not ship.is_freighter
            for ship in state.ships
        )
        return _loss(beaten[0], "fled", 1) if fled else _loss(beaten[0], "destroyed", 0)
    if state.turn < state.last_turn:
        return None
    if lead := mission_of(state).lead(state):
        return _loss(1 if lead > 0 else 0, "outplayed", 1)
    first, second = (share_lost(state, side) for side in SIDES)
    if first == second:
        return Outcome(kind="stalemate", points=(2, 2))
    return _loss(0 if first > second else 1, "outfought", 1)


def _loss(loser: Side, how: str, points: int) -> Outcome:
    shares = (points, 4 - points) if loser == 0 else (4 - points, points)
    return Outcome(kind=f"{'ab'[loser]}_{how}", points=shares)
