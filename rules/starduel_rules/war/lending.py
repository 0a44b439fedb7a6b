"""Which designs a war lends, so that they are a match for those that its players bring."""

from collections.abc import Sequence
from dataclasses import dataclass

from starduel_rules.core.frozen import Frozen
from starduel_rules.core.pauses import pausing
from starduel_rules.core.pieces import Design
from starduel_rules.core.ruleset import Game
from starduel_rules.war.battles import lent_designs

Odds = list[list[float]]
"""For each design that could be lent, how often it beats each that was brought."""

_LEAST_MATCH, _WIDEST_FAIR_GAP = 0.3, 0.3
_ALIKE_IN_ODDS, _ALIKE_IN_RATING = 0.1, 0.8
_MOST_KINDS = 6


@dataclass(frozen=True)
class Lender:
    rules: Game
    options: Frozen
    shared: Sequence[Design]
    """All that the server lets anybody fly."""
    cap: int | None
    brought: Sequence[Design]
    """It is empty if all are shared designs. Their ratings can be trusted, where others' cannot."""

    def odds(self) -> Odds:
        """Slow."""
        return [
            [self.rules.match_odds(own, enemy, self.options) for enemy in pausing(self.brought)]
            for own in self.shared
        ]

    def unmatched(self, odds: Odds) -> dict[int, float]:
        """By their places in `brought`, those that beat all within the cap, and how often."""
        rows = [odds[self.shared.index(design)] for design in self.within_cap()]
        best = [max(column) for column in zip(*rows, strict=True)]
        return {place: 1 - each for place, each in enumerate(best) if each < _LEAST_MATCH}

    def breaks_the_cap(self, odds: Odds) -> bool:
        """It does if only a stronger design is a fair match for what was brought."""
        fair = (self._gap(design, odds) <= _WIDEST_FAIR_GAP for design in self.shared)
        return bool(self.unmatched(odds)) and any(fair)

    def within_cap(self) -> list[Design]:
        return [each for each in self.shared if self.cap is None or self._rating(each) <= self.cap]

    def lendable(self, odds: Odds) -> Sequence[Design]:
        return self.shared if self.breaks_the_cap(odds) else self.within_cap()

    def best_of(self, designs: Sequence[Design], odds: Odds) -> list[Design]:
        """A few of about one strength."""
        if not self.brought:
            return lent_designs(self.rules, designs, self.options)
        best = min(designs, key=lambda each: (round(self._gap(each, odds), 2), -self._rating(each)))
        return [each for each in designs if self.are_alike(each, best, odds)][:_MOST_KINDS]

    def are_alike(self, one: Design, other: Design, odds: Odds) -> bool:
        low, high = sorted(map(self._rating, (one, other)))
        gaps = self._gap(one, odds), self._gap(other, odds)
        return low >= _ALIKE_IN_RATING * high and abs(gaps[0] - gaps[1]) <= _ALIKE_IN_ODDS

    def _gap(self, design: Design, odds: Odds) -> float:
        """How far it is from even against whatever is the most dangerous to it."""
        return abs(min(odds[self.shared.index(design)], default=0.5) - 0.5)

    def _rating(self, design: Design) -> int:
        return self.rules.rating(design, self.options)
