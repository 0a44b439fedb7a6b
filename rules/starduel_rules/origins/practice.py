"""A battle against the computer."""

from dataclasses import dataclass

from starduel_rules.core.pieces import Level
from starduel_rules.origins.origin import AnotherPractice, MeetRivals, Origin, Unrated


@dataclass(frozen=True)
class FromPractice(Origin):
    level: Level
    rival: str = ""
    """The key of the named captain whom it is against, if any."""

    has_onlookers = False
    has_reminders = False

    @property
    def unrated(self) -> Unrated:
        return "practice"

    @property
    def sequel(self) -> AnotherPractice | MeetRivals:
        return MeetRivals() if self.rival else AnotherPractice(self.level)
