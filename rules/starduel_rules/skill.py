"""How a battle moves its captains' ratings: by the points scored against the points expected."""

from collections.abc import Sequence
from typing import NamedTuple

from openskill.models import PlackettLuce

from starduel_rules.core.pieces import SIDES, Outcome, Side, other

LEAST_IN_A_FAIR_FIGHT = 1.25
"""Expected points. It is above 1, which a fast ship gets from even the most hopeless fight."""
_FAVOURITES_BURDEN = 1.4
"""People flee later than best play would, which gives a better ship a third more than its edge."""
_MODEL = PlackettLuce()


class Skill(NamedTuple):
    mu: float = 25
    sigma: float = 25 / 3

    @property
    def rating(self) -> int:
        """A cautious estimate, which starts at 1000 and firms up with play."""
        return round(1000 + 40 * (self.mu - 3 * self.sigma))


def outmatched(worth: float) -> Side | None:
    """The side with too little hope for a fair fight, given side A's expected points."""
    if worth < LEAST_IN_A_FAIR_FIGHT:
        return 0
    return 1 if 4 - worth < LEAST_IN_A_FAIR_FIGHT else None


def after(
    sides: Sequence[Sequence[Skill]], worth: float, outcome: Outcome, earlier_meetings: int
) -> list[list[Skill]]:
    """OpenSkill gives the ratings after a win and after a loss. The result falls between the two.

    Opponents who have met lately tell less about each other, so their second battle counts for a
    half, their third for a third, and so on.
    """
    weight = 1 / (1 + earlier_meetings)
    if_won_by = [_rated(sides, winner) for winner in SIDES]
    changed: list[list[Skill]] = [[], []]
    for side in SIDES:
        by_ships = worth / 4 if side == 0 else 1 - worth / 4
        if by_ships > 0.5:
            by_ships = 0.5 + _FAVOURITES_BURDEN * (by_ships - 0.5)
        ends = zip(sides[side], if_won_by[side][side], if_won_by[other(side)][side], strict=True)
        for now, won, lost in ends:
            stake = won.mu - lost.mu
            expected = _combined(by_ships, by_skill=(now.mu - lost.mu) / stake)
            surprise = outcome.points[side] / 4 - expected
            # Firming up raises a cautious estimate, so a draw that did it would be a free gain.
            firming = 0 if outcome.winner is None else won.sigma - now.sigma
            changed[side].append(
                Skill(now.mu + weight * stake * surprise, now.sigma + weight * firming)
            )
    return changed


def _rated(sides: Sequence[Sequence[Skill]], winner: Side) -> list[list[Skill]]:
    teams = [[_MODEL.rating(*skill) for skill in side] for side in sides]
    rated = _MODEL.rate(teams, ranks=[0 if side == winner else 1 for side in SIDES])
    return [[Skill(each.mu, each.sigma) for each in team] for team in rated]


def _combined(by_ships: float, by_skill: float) -> float:
    """Two chances as one, by multiplying their odds."""
    favour = by_ships * by_skill
    return favour / (favour + (1 - by_ships) * (1 - by_skill))
