"""A campaign as it is kept. Its one secret, each entrant's plan, is loaded apart."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from starduel_rules.campaign.carry_over import Holdings, Quartermaster
from starduel_rules.campaign.pairings import Format
from starduel_rules.campaign.standings import Result, Standing, standings
from starduel_rules.core.frozen import Frozen
from starduel_rules.core.spelling import Name
from starduel_rules.store.battle import Terms

Stage = Literal["signup", "running", "paused", "finished", "cancelled"]


class Charter(Frozen):
    """The rules, which never change once the campaign is made."""

    name: Name
    format: Format
    terms: Terms
    """Those of each battle. Its cap is on any one design."""
    budget: int | None
    round_length: int
    rounds: int | None = None
    carry_over: bool = True
    approval: bool = False

    @property
    def quartermaster(self) -> Quartermaster:
        terms = self.terms
        return Quartermaster(terms.rules.logistics, terms.chosen, terms.seats_a_side)


class Progress(Frozen):
    channel: int
    channel_lost: bool = False
    signup_message: int | None = None
    round: int = 0
    rounds: int = 0
    paused_with: dict[str, int] | None = None
    """The seconds that each clock had left."""
    paused_battles: tuple[int, ...] = ()
    """Those that the pause stopped. Any other is a referee's to resume."""


@dataclass(frozen=True)
class Entrant:
    number: int
    player: int | None
    name: str
    status: Literal["pending", "in", "dropped"]
    ready: bool
    holdings: Holdings


@dataclass(frozen=True)
class Fixture:
    round: int
    first: int
    second: int | None
    battle: int | None = None
    points: tuple[int, int] | None = None

    @property
    def sides(self) -> list[int]:
        return [self.first] if self.second is None else [self.first, self.second]


@dataclass
class Campaign:
    """The store's functions keep this up to date as they write."""

    id: int
    server: int
    charter: Charter
    master: int | None
    status: Stage
    progress: Progress
    entrants: dict[int, Entrant]
    fixtures: list[Fixture]
    muster_ends: int | None = None
    round_ends: int | None = None

    @property
    def lane(self) -> str:
        return f"campaign {self.id}"

    @cached_property
    def quartermaster(self) -> Quartermaster:
        return self.charter.quartermaster

    def of_round(self, number: int | None = None) -> list[Fixture]:
        return [each for each in self.fixtures if each.round == (number or self.progress.round)]

    def entrant_of(self, player: int) -> Entrant | None:
        return next((each for each in self.entrants.values() if each.player == player), None)

    def choosing(self) -> list[Entrant]:
        """Those whose battle is waiting for them to say what they send."""
        waiting = [each for each in self.of_round() if each.battle is None and each.points is None]
        return [self.entrants[n] for f in waiting for n in f.sides if not self.entrants[n].ready]

    def standings(self, through: int | None = None) -> list[Standing]:
        results = [
            Result(each.round, each.first, each.second, each.points)
            for each in self.fixtures
            if each.points and each.round <= (through or each.round)
        ]
        return standings(list(self.entrants), results)
