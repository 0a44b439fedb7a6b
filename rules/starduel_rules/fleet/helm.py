"""Where a helm order takes a ship."""

from functools import lru_cache

from starduel_rules.fleet import hexes
from starduel_rules.fleet.hexes import Hex
from starduel_rules.fleet.state import Helm

_SIDEWAYS = {"slip_left": 1, "slip_right": -1}
_TURNS = {"turn_left": 1, "turn_right": -1}


@lru_cache(maxsize=4096)
def course(
    at: Hex, facing: int, helm: Helm, steps: int, *, may_leave: bool = False
) -> tuple[tuple[Hex, ...], int]:
    """The hexes from the start on, and the final facing. A ship that leaves ends off the map."""
    if helm == "flee":
        facing = hexes.facing_nearest_edge(at, facing)
    path = [at]
    for step in range(1, steps + 1):
        slip = _SIDEWAYS.get(helm, 0) if step == steps else 0
        ahead = hexes.neighbour(path[-1], facing + slip)
        if not hexes.on_map(ahead):
            if may_leave or helm == "flee":
                return (*path, ahead), facing
            return tuple(path), hexes.facing_centre(path[-1])
        path.append(ahead)
    return tuple(path), (facing + _TURNS.get(helm, 0)) % 6
