"""A campaign as it is kept. Its one secret, each entrant's plan, is loaded apart."""

from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Literal

from pydantic import AfterValidator

from starduel_rules.campaign.carry_over import Holdings, Quartermaster
from starduel_rules.campaign.formats import FORMATS
from starduel_rules.campaign.formats.format import CampaignFormat, Field
from starduel_rules.campaign.standings import Result, Standing, standings
from starduel_rules.core.frozen import Frozen
from starduel_rules.core.ids import BattleId, CampaignId, ChannelId, MemberId, MessageId, ServerId
from starduel_rules.core.spelling import Name, Vocabulary
from starduel_rules.store.battle import Terms

Stage = Literal["signup", "running", "paused", "finished", "cancelled"]


TURNS_A_ROUND = 7
"""How long a round lasts, unless its game master says otherwise."""


def _known_format(name: str) -> str:
    return Vocabulary("format", FORMATS).spell(name)


class Charter(Frozen):
    """The rules, which never change once the campaign is made."""

    name: Name
    format: Annotated[str, AfterValidator(_known_format)]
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
    channel: ChannelId
    channel_lost: bool = False
    signup_message: MessageId | None = None
    round: int = 0
    rounds: int = 0
    paused_with: dict[str, int] | None = None
    """The seconds that each clock had left."""
    paused_battles: tuple[BattleId, ...] = ()
    """Those that the pause stopped. Any other is a referee's to resume."""


@dataclass(frozen=True)
class Entrant:
    number: int
    player: MemberId | None
    name: str
    status: Literal["pending", "in", "dropped"]
    ready: bool
    holdings: Holdings
    author: MemberId | None = None
    """Who named its ships, if that is not its player."""


@dataclass(frozen=True)
class Fixture:
    round: int
    first: int
    second: int | None
    battle: BattleId | None = None
    points: tuple[int, int] | None = None

    @property
    def sides(self) -> list[int]:
        return [self.first] if self.second is None else [self.first, self.second]

    @property
    def is_mustering(self) -> bool:
        """Whether its battle has yet to start."""
        return self.battle is None and self.points is None


@dataclass
class Campaign:
    """The store's functions keep this up to date as they write."""

    id: CampaignId
    server: ServerId
    charter: Charter
    master: MemberId | None
    status: Stage
    progress: Progress
    entrants: dict[int, Entrant]
    fixtures: list[Fixture]
    muster_ends: int | None = None
    round_ends: int | None = None

    @property
    def lane(self) -> str:
        return f"campaign {self.id}"

    @property
    def format(self) -> CampaignFormat:
        return FORMATS[self.charter.format]

    @cached_property
    def quartermaster(self) -> Quartermaster:
        return self.charter.quartermaster

    def of_round(self, number: int | None = None) -> list[Fixture]:
        return [each for each in self.fixtures if each.round == (number or self.progress.round)]

    def entrant_of(self, player: MemberId) -> Entrant | None:
        return next((each for each in self.entrants.values() if each.player == player), None)

    def choosing(self) -> list[Entrant]:
        """Those whose battle is waiting for them to say what they send."""
        mustering = [fixture for fixture in self.of_round() if fixture.is_mustering]
        entrants = [self.entrants[number] for fixture in mustering for number in fixture.sides]
        return [entrant for entrant in entrants if not entrant.ready]

    def fixture_of(self, entrant: Entrant, number: int | None = None) -> Fixture | None:
        """In round `number`, or else the present one."""
        return next((each for each in self.of_round(number) if entrant.number in each.sides), None)

    def results(self) -> list[Result]:
        return [Result(f.round, f.first, f.second, f.points) for f in self.fixtures if f.points]

    def standings(self, through: int | None = None) -> list[Standing]:
        """After round `through`, or else as they are now."""
        results = [each for each in self.results() if not through or each.round <= through]
        return standings(list(self.entrants), results)

    def field(self) -> Field:
        still_in = [row for row in self.standings() if self.entrants[row.entrant].status == "in"]
        points = {row.entrant: row.points for row in still_in}
        return Field(list(self.entrants), points, self.results())

    def champions(self) -> list[Standing]:
        """The best placed of those who stayed to the end and scored."""
        contenders = [
            row
            for row in self.standings()
            if row.points and self.entrants[row.entrant].status == "in"
        ]
        return [row for row in contenders if row.place == contenders[0].place]
