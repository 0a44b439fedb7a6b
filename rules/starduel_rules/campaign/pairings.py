"""Who meets whom. An entrant paired with None has a bye."""

import math
from collections.abc import Collection, Mapping, Sequence
from itertools import combinations
from typing import Literal

import rustworkx

Format = Literal["series", "league", "swiss"]
Pair = tuple[int, int | None]

MOST_ENTRANTS: dict[Format, int] = {"series": 2, "league": 64, "swiss": 64}


def round_count(form: Format, entrants: int, wanted: int | None = None) -> int:
    even = entrants + entrants % 2
    if form == "series":
        return wanted or 3
    if form == "league":
        return even - 1
    # Up to half the field, a round with no rematch always exists, whatever came before.
    return min(wanted or math.ceil(math.log2(entrants)), even // 2)


def round_robin(entrants: Sequence[int], number: int) -> list[Pair]:
    """Round `number`, from 1, by the circle method. Two entrants just change sides each round."""
    seats: list[int | None] = [*entrants, *[None] * (len(entrants) % 2)]
    fixed, *others = seats
    turn = (number - 1) % len(others)
    circle = [fixed, *others[turn:], *others[:turn]]
    pairs: list[Pair] = []
    for index in range(len(circle) // 2):
        one, other = circle[index], circle[-1 - index]
        if one is None or (other is not None and (index or number) % 2 == 0):
            one, other = other, one
        assert one is not None
        pairs.append((one, other))
    return pairs


def swiss(points: Mapping[int, int], played: Collection[Pair]) -> list[Pair]:
    """Like scores meet, nobody meets twice, and the bye goes to the lowest who has not had one.

    `points` has the entrants still in, best first.
    """
    met = {frozenset(pair) for pair in played}
    ranked: list[int | None] = [*points, *[None] * (len(points) % 2)]
    graph: rustworkx.PyGraph[int | None, int] = rustworkx.PyGraph()
    graph.add_nodes_from(ranked)
    for (high, one), (low, other) in combinations(enumerate(ranked), 2):
        if one is not None and frozenset((one, other)) not in met:
            gap = 0 if other is None else (points[one] - points[other]) ** 2
            cost = 10**9 * (low - high) if other is None else 10**4 * gap + (low - high)
            graph.add_edge(high, low, 10**12 - cost)
    matched = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    order = list(points)
    pairs: list[Pair] = [(order[min(edge)], ranked[max(edge)]) for edge in sorted(matched, key=min)]
    # Only withdrawals can leave somebody with nobody new to meet.
    paired = {entrant for pair in pairs for entrant in pair}
    return pairs + [(entrant, None) for entrant in points if entrant not in paired]
