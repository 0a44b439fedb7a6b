"""Side A brings freighters to a gate, and side B raids them."""

from collections.abc import Sequence

from starduel_rules.core.dice import Dice
from starduel_rules.core.language import tr, tr_as, tr_count, translatable, translatable_as
from starduel_rules.core.phrases import in_series
from starduel_rules.core.pieces import Outcome, Side
from starduel_rules.fleet import hexes
from starduel_rules.fleet.design import BEST_CREW
from starduel_rules.fleet.events import Left, Moved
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
from starduel_rules.fleet.state import FREIGHTER, FleetState, Theatre, Vessel

GATE_REACH, NEEDED = 2, 2

_FREIGHTER_HULL = 15
_FREIGHTERS = ((9, 9), (8, 10), (7, 9))
_ESCORTS_LEADER, _RAIDERS_LEADER, _GATE = (13, 11), (6, 12), (40, 2)


class Convoy(Mission):
    name = "convoy"
    title = translatable_as("mission", "Convoy")
    hint = "the challenger escorts freighters, and the other raids"
    rules = (
        translatable(
            "A steers 3 unarmed freighters, which are through once they come within "
            "2 hexes of the gate."
        ),
        translatable("B raids them. A freighter at 0 hull is wrecked."),
        translatable("A wins if 2 are through by turn 9, and otherwise B does."),
    )
    last_turn = MISSION_TURNS

    def station(self, side: Side, number: int) -> tuple[Hex, int]:
        return in_formation(_RAIDERS_LEADER if side else _ESCORTS_LEADER, side, number)

    def lent_ships(self) -> list[Vessel]:
        return [
            Vessel(
                marker=f"F{number}",
                side=0,
                size=FREIGHTER,
                flagship=False,
                hull=_FREIGHTER_HULL,
                full_hull=_FREIGHTER_HULL,
                crew=BEST_CREW,
                captain="",
                armor="None",
                ablative=0,
                cost=0,
                at=at,
                facing=0,
            )
            for number, at in enumerate(_FREIGHTERS, 1)
        ]

    def theatre(self, ships: Sequence[Vessel], dice: Dice) -> Theatre:
        return with_terrain(Theatre(gate=_GATE), ships, [_GATE], dice)

    def after_move(self, melee: Melee, move: Moved) -> None:
        ship, (through, lost) = melee.ships[move.ship], melee.theatre.score
        if ship.is_freighter and any(hexes.distance(at, _GATE) <= GATE_REACH for at in move.path):
            ship.status = "escaped"
            melee.events.append(Left(ship=move.ship, how="through"))
            melee.theatre = melee.theatre.but(score=(through + 1, lost))

    def after_turn(self, melee: Melee) -> None:
        through = melee.theatre.score[0]
        lost = len(_FREIGHTERS) - through - len(_running(melee.state))
        melee.theatre = melee.theatre.but(score=(through, lost))

    def outcome(self, state: FleetState) -> Outcome | None:
        through, lost = state.theatre.score
        if not state.fighting(1):
            return None
        if not _running(state) and through in {0, len(_FREIGHTERS)}:
            return won_by(0 if through else 1, 4)
        if through >= NEEDED and (lost or state.turn == state.last_turn):
            return won_by(0)
        if len(_FREIGHTERS) - lost < NEEDED or state.turn == state.last_turn:
            return won_by(1)
        return None

    def lead(self, state: FleetState) -> int:
        """Until it is decided, neither side should give up."""
        return 0

    def standing(self, state: FleetState) -> str:
        through, stopped = state.theatre.score
        running, escaped = len(_running(state)), len(_departed(state)) - through
        need = tr("A needs {needed} through the gate.", needed=NEEDED)
        if through >= NEEDED:
            need = tr("A has won, and the last would make it 4–0.") if running else tr("A has won.")
        counts = [
            # Translators: Freighters that have passed the gate.
            tr_count("{count} through", "{count} through", through),
            # Translators: Freighters that are still on their way.
            tr_count("{count} running", "{count} running", running),
            # Translators: Freighters that fled the map.
            tr_count("{count} escaped", "{count} escaped", escaped) if escaped else "",
            # Translators: Freighters that were destroyed.
            tr_as("freighters", "{number} lost", number=stopped - escaped),
        ]
        return tr("Convoy: {counts}.", counts=in_series(filter(None, counts))) + f" {need}"

    def objective(self, side: int) -> str:
        if side:
            return tr("Hunt the freighters")
        return tr("Freighters to the gate, and warships to the fight")

    def goal(self, view: FleetState, number: int) -> Goal | None:
        ship = view.ships[number]
        if ship.is_freighter:
            return Goal(_GATE, GATE_REACH, in_passing=True)
        if ship.side == 0 or not (running := _running(view)):
            return None
        quarry = min(running, key=lambda each: hexes.distance(each.at, ship.at))
        return Goal(_ahead_of(quarry), 2)

    def bounty(self, view: FleetState, number: int) -> float:
        return 3 if view.ships[number].is_freighter else 1


def through_the_gate(state: FleetState) -> list[Vessel]:
    """A position counts these, but marks them just as it does freighters that fled the map.

    One that fled was left at the edge, facing out, and clear of the gate. So, very rarely, was one
    that overshot the gate, and then the nearer of the two is taken to be through.
    """

    def signs_of_flight(ship: Vessel) -> tuple[bool, int]:
        faces_out = not hexes.on_map(hexes.neighbour(ship.at, ship.facing))
        return faces_out, hexes.distance(ship.at, _GATE)

    return sorted(_departed(state), key=signs_of_flight)[: state.theatre.score[0]]


def _departed(state: FleetState) -> list[Vessel]:
    return [ship for ship in state.ships if ship.is_freighter and ship.status == "escaped"]


def _running(state: FleetState) -> list[Vessel]:
    return [ship for ship in state.ships if ship.is_freighter and ship.on_map]


def _ahead_of(freighter: Vessel) -> Hex:
    """Where it will be in a turn or so."""
    at = freighter.at
    for _ in range(min(4, hexes.distance(at, _GATE))):
        at = hexes.neighbour(at, round(hexes.bearing(at, _GATE)))
    return at
