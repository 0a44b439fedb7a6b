"""What a campaign's format decides: how many play, for how long, and who meets whom."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from starduel_rules.campaign.standings import FixtureResult
from starduel_rules.core.ids import EntrantId

Pair = tuple[EntrantId, EntrantId | None]
"""Two entrants. One who is paired with None has a bye."""


@dataclass(frozen=True)
class Field:
    """The entrants as a round opens."""

    entrants: Sequence[EntrantId]
    """Whoever now holds each place, by seed, or else as the places were first taken."""
    points: Mapping[EntrantId, int]
    """Of those who are still in, best first."""
    results: Sequence[FixtureResult]
    """Each place's, under the number of whoever now holds it."""


class Format(ABC):
    """What any kind of campaign says of itself."""

    name: str
    hint: str
    """A few words, for whoever is choosing a format."""
    in_words: str
    """For the sign-up card."""
    fewest_entrants = 2
    most_entrants: int

    def objection_to(self, rounds: int | None) -> str | None:
        """Why a game master cannot ask for so many rounds, if they cannot."""
        return None

    @abstractmethod
    def round_count(self, entrants: int, wanted: int | None) -> int: ...


class CampaignFormat(Format):
    """A tournament's: it also decides who meets whom."""

    after_a_draw = ""
    """What settles a drawn battle, if anything must."""
    absent_pairs_forfeit = False
    """Whether both sides lose a battle that both stay away from, whatever the computer did."""
    bye_points: int
    is_seeded = False
    """Whether its entrants are put in the ladder's order when it starts."""

    def can_go_on(self, field: Field) -> bool:
        """Whether another round can keep the format's promises, after those who have left."""
        return True

    def knocked_out(
        self, entrants: Sequence[EntrantId], results: Sequence[FixtureResult]
    ) -> dict[EntrantId, int]:
        """Those who play no further round, with the one in which they fell."""
        return {}

    def round_name(self, number: int, rounds: int) -> str:
        """If it has one."""
        return ""

    @abstractmethod
    def pairs(self, field: Field, number: int) -> list[Pair]:
        """For round `number`, from 1. Whoever is paired with one who has left gets a walkover."""
