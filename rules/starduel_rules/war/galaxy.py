"""The star map, which is the same from every faction's seat.

World 0 is the core. Then each faction has four: its home, its left and right colonies, and the
frontier world between its right colony and the next faction's left.
"""

from collections.abc import Sequence
from functools import cache
from typing import Literal, cast

import rustworkx

from starduel_rules.core.ids import FactionId, WorldId

FEWEST_FACTIONS, MOST_FACTIONS = 2, 6
CORE = WorldId(0)

Kind = Literal["core", "home", "colony", "frontier"]
WORTH: dict[Kind, int] = {"home": 0, "colony": 1, "frontier": 2, "core": 3}

_SECTOR: tuple[Kind, ...] = ("home", "colony", "colony", "frontier")


def kind_of(world: WorldId) -> Kind:
    return "core" if world == CORE else _SECTOR[(world - 1) % len(_SECTOR)]


def worth_of(world: WorldId) -> int:
    return WORTH[kind_of(world)]


def home_of(faction: FactionId) -> WorldId:
    return WorldId(1 + len(_SECTOR) * faction)


def colonies_of(faction: FactionId) -> tuple[WorldId, WorldId]:
    return WorldId(home_of(faction) + 1), WorldId(home_of(faction) + 2)


class Galaxy:
    def __init__(self, factions: int) -> None:
        self.factions: Sequence[FactionId] = cast(Sequence[FactionId], range(factions))
        self.worlds = cast(Sequence[WorldId], range(1 + len(_SECTOR) * factions))
        self.lanes: list[tuple[WorldId, WorldId]] = []
        for faction in self.factions:
            home, (left, right) = home_of(faction), colonies_of(faction)
            frontier, next_left = (
                WorldId(right + 1),
                colonies_of(self.factions[(faction + 1) % factions])[0],
            )
            self.lanes += [(home, left), (home, right), (left, right), (left, CORE), (right, CORE)]
            self.lanes += [(right, frontier), (frontier, next_left)]
        graph: rustworkx.PyGraph[None, None] = rustworkx.PyGraph()
        graph.extend_from_edge_list(self.lanes)
        self._neighbours = [sorted(map(WorldId, graph.neighbors(world))) for world in self.worlds]
        self._distances = rustworkx.graph_distance_matrix(graph).astype(int).tolist()

    def open_to(self, faction: FactionId, at: WorldId) -> list[WorldId]:
        """Where a ship could end its move: where it is, and then the worlds one lane away."""
        near = self._neighbours[at]
        return [at, *(w for w in near if kind_of(w) != "home" or w == home_of(faction))]

    def nearest(self, faction: FactionId, at: WorldId, among: list[WorldId]) -> WorldId:
        """Of equals, the nearer to the faction's home, and then the first round from it."""
        home, ring = home_of(faction), len(self.worlds) - 1
        return min(
            among,
            key=lambda w: (self._distances[at][w], self._distances[home][w], (w - home) % ring),
        )


@cache
def galaxy_of(factions: int) -> Galaxy:
    return Galaxy(factions)
