"""Odds that come from playing a battle many times."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean, pstdev
from typing import Self


@dataclass(frozen=True)
class Sampled:
    battles: int
    a_wins: float
    b_wins: float
    a_points: float
    share_error: float
    points_error: float
    """Each error is exceeded about one time in twenty."""

    @classmethod
    def of(cls, a_points: Sequence[int]) -> Self:
        count = len(a_points)
        return cls(
            battles=count,
            a_wins=fmean(each > 2 for each in a_points),
            b_wins=fmean(each < 2 for each in a_points),
            a_points=fmean(a_points),
            share_error=count**-0.5,
            points_error=max(2 * pstdev(a_points) * count**-0.5, 4 / count),
        )
