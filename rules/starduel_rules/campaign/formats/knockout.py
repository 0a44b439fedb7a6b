"""The loser of each battle is out."""

from collections.abc import Sequence
from typing import NamedTuple

from starduel_rules.campaign.formats.format import CampaignFormat, Field, Pair
from starduel_rules.campaign.standings import DoubleForfeit, FixtureResult
from starduel_rules.core.ids import EntrantId
from starduel_rules.core.language import tr, tr_as, translatable


class Tie(NamedTuple):
    """One place in the bracket. None is a bye, or an entrant who is not yet known."""

    upper: EntrantId | None
    lower: EntrantId | None
    winner: EntrantId | None
    """None until it is played, and for ever if both sides forfeited."""


class Knockout(CampaignFormat):
    name = "knockout"
    hint = "a cup"
    in_words = translatable(
        "A knockout, seeded from the ladder. After a draw, the better seed goes through"
    )
    after_a_draw = "goes through as the better seed"
    absent_pairs_forfeit = True
    most_entrants = 64
    bye_points = 0
    is_seeded = True

    def objection_to(self, rounds: int | None) -> str | None:
        if rounds:
            return tr("A knockout lasts until one is left, so leave out the rounds option.")
        return None

    def round_count(self, entrants: int, wanted: int | None) -> int:
        return (entrants - 1).bit_length()

    def round_name(self, number: int, rounds: int) -> str:
        names = {0: tr_as("round", "Final"), 1: tr("Semi-finals"), 2: tr("Quarter-finals")}
        return names.get(rounds - number, "")

    def pairs(self, field: Field, number: int) -> list[Pair]:
        ties = bracket(field.entrants, field.results)[number - 1]
        present = ([each for each in (tie.upper, tie.lower) if each] for tie in ties)
        return [(each[0], each[1] if each[1:] else None) for each in present if each]

    def knocked_out(
        self, entrants: Sequence[EntrantId], results: Sequence[FixtureResult]
    ) -> dict[EntrantId, int]:
        forfeits = _forfeits(results)
        return {
            entrant: number
            for number, ties in enumerate(bracket(entrants, results), 1)
            for tie in ties
            for entrant in (tie.upper, tie.lower)
            if entrant and (tie.winner not in {None, entrant} or (number, entrant) in forfeits)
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
        if not isinstance(each, DoubleForfeit)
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


def _forfeits(results: Sequence[FixtureResult]) -> set[tuple[int, EntrantId | None]]:
    """Each is a round, and an entrant who stayed away from it."""
    forfeited = [each for each in results if isinstance(each, DoubleForfeit)]
    return {(each.round, entrant) for each in forfeited for entrant in (each.first, each.second)}
