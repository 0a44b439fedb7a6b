"""The loser of each battle is out."""

from collections.abc import Sequence
from typing import NamedTuple

from starduel_rules.campaign.formats.format import CampaignFormat, Field, Pair
from starduel_rules.campaign.standings import FixtureResult
from starduel_rules.core.ids import EntrantId


class Tie(NamedTuple):
    """One place in the bracket. An entrant who is not yet known, or a bye, is None."""

    upper: EntrantId | None
    lower: EntrantId | None
    winner: EntrantId | None


class Knockout(CampaignFormat):
    name = "knockout"
    hint = "a cup"
    in_words = "A knockout, seeded from the ladder. After a draw, the better seed goes through"
    after_a_draw = "goes through as the better seed"
    most_entrants = 64
    bye_points = 0
    is_seeded = True

    def objection_to(self, rounds: int | None) -> str | None:
        if rounds:
            return "A knockout lasts until one is left, so leave out the rounds option."
        return None

    def round_count(self, entrants: int, wanted: int | None) -> int:
        return (entrants - 1).bit_length()

    def round_name(self, number: int, rounds: int) -> str:
        return {0: "Final", 1: "Semi-finals", 2: "Quarter-finals"}.get(rounds - number, "")

    def pairs(self, field: Field, number: int) -> list[Pair]:
        ties = bracket(field.entrants, field.results)[number - 1]
        return [(tie.upper, tie.lower) for tie in ties if tie.upper]

    def knocked_out(
        self, entrants: Sequence[EntrantId], results: Sequence[FixtureResult]
    ) -> dict[EntrantId, int]:
        return {
            entrant: number
            for number, ties in enumerate(bracket(entrants, results), 1)
            for tie in ties
            for entrant in (tie.upper, tie.lower)
            if entrant and tie.winner not in {None, entrant}
        }


def bracket(seeded: Sequence[EntrantId], results: Sequence[FixtureResult]) -> list[list[Tie]]:
    """Each round's ties, from the top. `seeded` has the best entrant first."""
    places = [0]
    while len(places) < len(seeded):
        # Each seed is joined by the worst that is left, so the two best can meet only in the final.
        places = [each for seed in places for each in (seed, 2 * len(places) - 1 - seed)]
    standing = [seeded[seed] if seed < len(seeded) else None for seed in places]
    scores = {
        (each.round, entrant): points
        for each in results
        for entrant, points in zip((each.first, each.second), each.points, strict=True)
    }
    rounds: list[list[Tie]] = []
    while len(standing) > 1:
        ties = []
        for upper, lower in zip(standing[::2], standing[1::2], strict=True):
            best_seed_first = [each for each in seeded if each in {upper, lower}]
            points = {each: scores.get((len(rounds) + 1, each)) for each in best_seed_first}
            is_played = points and None not in points.values()
            winner = max(points, key=lambda each: points[each] or 0) if is_played else None
            ties.append(Tie(upper, lower, winner))
        rounds.append(ties)
        standing = [tie.winner for tie in ties]
    return rounds
