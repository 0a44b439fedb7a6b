"""Like scores meet, and never twice."""

import math
from collections.abc import Collection, Mapping
from itertools import combinations

import rustworkx

from starduel_rules.campaign.formats.format import CampaignFormat, Field, Pair
from starduel_rules.core.ids import EntrantId
from starduel_rules.core.language import translatable

# What is held against a pair. Each outweighs any sum of those below it.
_PER_PLACE_ABOVE_LAST_FOR_A_BYE = 10**9
_PER_SQUARED_POINT_APART = 10**4
_PER_PLACE_APART = 1
_PERFECT_PAIR = 10**12


class Swiss(CampaignFormat):
    name = "swiss"
    hint = "fewer rounds"
    in_words = translatable("Swiss: like scores meet, and never twice")
    most_entrants = 64
    bye_points = 4

    def round_count(self, entrants: int, wanted: int | None) -> int:
        # Up to half the field, a round with no rematch always exists, whatever came before.
        return min(wanted or math.ceil(math.log2(entrants)), math.ceil(entrants / 2))

    def can_go_on(self, field: Field) -> bool:
        played = _played(field)
        byes = [pair for pair in swiss(field.points, played) if pair[1] is None]
        return len(byes) <= 1 and not set(byes) & set(played)

    def pairs(self, field: Field, number: int) -> list[Pair]:
        return swiss(field.points, _played(field))


def swiss(points: Mapping[EntrantId, int], played: Collection[Pair]) -> list[Pair]:
    """Like scores meet, nobody meets twice, and the bye goes to the lowest who has not had one.

    `points` has the entrants still in, best first.
    """
    met = {frozenset(pair) for pair in played}
    best_first = list(points)
    # The bye is one more entrant, in last place.
    places: list[EntrantId | None] = [*best_first, None] if len(points) % 2 else [*best_first]
    graph: rustworkx.PyGraph[EntrantId | None, int] = rustworkx.PyGraph()
    graph.add_nodes_from(places)
    for high, low in combinations(range(len(places)), 2):
        one, other = best_first[high], places[low]
        if frozenset((one, other)) in met:
            continue
        if other is None:
            cost = _PER_PLACE_ABOVE_LAST_FOR_A_BYE * (low - high)
        else:
            cost = _PER_SQUARED_POINT_APART * (points[one] - points[other]) ** 2
            cost += _PER_PLACE_APART * (low - high)
        graph.add_edge(high, low, _PERFECT_PAIR - cost)
    matched = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    pairs: list[Pair] = [
        (best_first[high], places[low]) for high, low in sorted(map(sorted, matched))
    ]
    # Only withdrawals can leave somebody with nobody new to meet.
    paired = {entrant for pair in pairs for entrant in pair}
    return pairs + [(entrant, None) for entrant in best_first if entrant not in paired]


def _played(field: Field) -> list[Pair]:
    return [(each.first, each.second) for each in field.results]
