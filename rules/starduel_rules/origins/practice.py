"""A battle against the computer."""

from dataclasses import dataclass

from starduel_rules.core.pieces import Level
from starduel_rules.origins.origin import AnotherPractice, Origin, Unrated


@dataclass(frozen=True)
class FromPractice(Origin):
    level: Level

    has_onlookers = False

    @property
    def unrated(self) -> Unrated:
        return "practice"

    @property
    def sequel(self) -> AnotherPractice:
        return AnotherPractice(self.level)
