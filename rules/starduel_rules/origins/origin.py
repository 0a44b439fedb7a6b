"""What the rest of the program may ask about where a battle came from."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from starduel_rules.core.ids import CampaignId
from starduel_rules.core.pieces import Level


@dataclass(frozen=True)
class Rematch:
    """The same captains again, with the same designs and terms."""


@dataclass(frozen=True)
class AnotherPractice:
    level: Level


class Origin(ABC):
    is_news = True
    """Whether the server's feed tells of it."""

    @property
    @abstractmethod
    def is_rated(self) -> bool:
        """Whether its result can count on the ladder."""

    @property
    def sequel(self) -> Rematch | AnotherPractice | None:
        """What its last card offers."""
        return None

    @property
    def scored_in(self) -> CampaignId | None:
        """The campaign that is waiting for its result."""
        return None

    @property
    def objection_to_substitutes(self) -> str | None:
        """Why a referee cannot hand one of its seats to somebody else, if they cannot."""
        return None
