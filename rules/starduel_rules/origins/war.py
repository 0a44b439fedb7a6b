"""A battle that the moves in a war brought about."""

from dataclasses import dataclass

from starduel_rules.origins.fixture import FromFixture
from starduel_rules.origins.origin import Unrated


@dataclass(frozen=True)
class FromWar(FromFixture):
    # The round's dispatch tells them all at once.
    posts_its_result = False

    @property
    def unrated(self) -> Unrated:
        return "war"
