"""What the rest of the program may ask about where a battle came from."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Literal

from starduel_rules.core.ids import CampaignId
from starduel_rules.core.language import tr
from starduel_rules.core.pieces import Level

Unrated = Literal[
    "practice",
    "cap_lifted",
    "lopsided",
    "no_result",
    "not_fought",
    "substitute",
    "dropped",
    "absent",
    "alone",
    "war",
]
"""Why a battle does not count on the ladder."""


@dataclass(frozen=True)
class Rematch:
    """The same captains again, with the same designs and terms."""


@dataclass(frozen=True)
class AnotherPractice:
    level: Level


@dataclass(frozen=True)
class MeetRivals:
    """The same rival again, or the next."""


class Origin(ABC):
    has_onlookers = True
    """Whether others may predict it, and are told of it if they follow a captain."""
    posts_its_result = True
    """Whether its channel hears how it ended, as well as its thread."""
    has_reminders = True
    """Whether a captain is reminded of each deadline, since somebody else is waiting."""

    @property
    @abstractmethod
    def unrated(self) -> Unrated | None:
        """Why its result cannot count on the ladder, if it cannot."""

    @property
    def can_be_called_off(self) -> bool:
        """Whether a captain who finds themselves outmatched may walk away."""
        return False

    @property
    def sequel(self) -> Rematch | AnotherPractice | MeetRivals | None:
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


@dataclass(frozen=True)
class FromCampaign(Origin):
    campaign: CampaignId

    @property
    def scored_in(self) -> CampaignId:
        return self.campaign

    @property
    def objection_to_substitutes(self) -> str:
        return tr("That battle is part of a campaign. Use /campaign substitute.")
