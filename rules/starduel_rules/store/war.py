"""A war as it is kept. Its seed and this round's orders are loaded apart."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from starduel_rules.campaign.standings import FixtureResult
from starduel_rules.core.frozen import Frozen
from starduel_rules.core.pieces import Design
from starduel_rules.records import Fields
from starduel_rules.store.campaign import Campaign, Entrant, Fixture
from starduel_rules.war.battles import WarSetup
from starduel_rules.war.galaxy import MOST_FACTIONS
from starduel_rules.war.names import ship_names
from starduel_rules.war.state import War


class Assignment(Frozen):
    """Who commands a piece, and what it is. Entrants go by their numbers."""

    commander: int | None = None
    owner: int | None = None
    index: int = 0
    """Which design of its owner's roster it is."""
    lent: Fields | None = None
    """With no owner, the figures of a shared design."""


class WarState(Frozen):
    seal: str
    war: War
    postings: tuple[Assignment, ...]
    """By piece."""
    is_fighting: bool = False
    """Whether this round's moves are all in."""
    corrections: tuple[int, ...]
    """By faction, what its game master has added to its score."""


@dataclass
class WarCampaign(Campaign):
    started: WarState | None = None

    @classmethod
    def of(cls, campaign: Campaign) -> Self:
        assert isinstance(campaign, cls)
        return campaign

    @property
    def state(self) -> WarState:
        assert self.started is not None
        return self.started

    @property
    def war(self) -> War:
        return self.state.war

    @property
    def setup(self) -> WarSetup:
        terms = self.charter.terms
        return WarSetup(
            terms.rules, terms.chosen, list(map(self.design_of, range(len(self.war.pieces))))
        )

    @property
    def most_entrants(self) -> int:
        each = self.quartermaster.logistics.pieces_in_a_faction
        return each * (self.charter.factions or MOST_FACTIONS)

    @property
    def most_designs(self) -> int:
        return min(super().most_designs, self.quartermaster.logistics.pieces_in_a_faction)

    def scores(self, war: War | None = None) -> list[int]:
        """With the game master's corrections."""
        pairs = zip((war or self.war).scores, self.state.corrections, strict=True)
        return [earned + corrected for earned, corrected in pairs]

    def design_of(self, piece: int) -> Design:
        posting = self.state.postings[piece]
        if posting.owner is not None:
            return self.quartermaster.enrolled(self.entrants[posting.owner].holdings)[posting.index]
        design = self.charter.terms.rules.design_type.model_validate(posting.lent)
        return design.but(name=ship_names(self.state.seal)[piece])

    def commander_of(self, piece: int) -> Entrant | None:
        """None for the computer, which stands in for anybody who is out."""
        entrant = self.entrants.get(self.state.postings[piece].commander or 0)
        return entrant if entrant and entrant.status == "in" else None

    def pieces_of(self, entrant: Entrant) -> list[int]:
        postings = self.started.postings if self.started else ()
        return [number for number, each in enumerate(postings) if each.commander == entrant.number]

    def faction_of(self, entrant: Entrant) -> int | None:
        return next((self.war.pieces[piece].faction for piece in self.pieces_of(entrant)), None)

    def players_of(self, faction: int) -> list[Entrant]:
        playing = (each for each in self.entrants.values() if each.status == "in")
        return [each for each in playing if self.faction_of(each) == faction]

    def to_order(self, entrant: Entrant) -> Sequence[int]:
        """Their pieces that are waiting for this round's move."""
        if self.status not in {"running", "paused"} or self.state.is_fighting or entrant.is_out:
            return []
        return [piece for piece in self.pieces_of(entrant) if piece in self.war.active()]

    def fixture_at(self, world: int, number: int | None = None) -> Fixture | None:
        return next((each for each in self.of_round(number) if each.first == world), None)

    def choosing(self) -> list[Entrant]:
        return [each for each in self.entrants.values() if not each.ready and self.to_order(each)]

    def free_places(self) -> list[int]:
        """The computer's pieces."""
        if self.status not in {"running", "paused"}:
            return []
        return [n for n in range(len(self.war.pieces)) if self.commander_of(n) is None]

    def has_played(self, entrant: Entrant) -> bool:
        return self.status != "signup"

    def fixture_of(self, entrant: Entrant, number: int | None = None) -> None:
        """A war's fixtures are between factions. See `fixture_at`."""

    def results(self) -> list[FixtureResult]:
        return []
