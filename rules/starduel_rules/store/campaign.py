"""A campaign as it is kept. Its one secret, each entrant's plan, is loaded apart."""

from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Literal

from pydantic import AfterValidator

from starduel_rules.campaign.carry_over import Holdings, Quartermaster
from starduel_rules.campaign.formats import FORMATS
from starduel_rules.campaign.formats.format import CampaignFormat, Field
from starduel_rules.campaign.standings import FixtureResult, Standing, standings
from starduel_rules.core.frozen import Frozen, unless
from starduel_rules.core.ids import BattleId, CampaignId, ChannelId, MemberId, MessageId, ServerId
from starduel_rules.core.names import told_apart
from starduel_rules.core.pieces import Level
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
    missions: tuple[str, ...] = unless(())
    """One for each round in turn, starting again when they run out."""
    factions: int | None = unless(None)
    level: Level = unless("Commander")
    """Of any computer that plays in it."""

    def mission_of(self, number: int) -> str | None:
        return self.missions[(number - 1) % len(self.missions)] if self.missions else None

    def terms_of(self, number: int) -> Terms:
        """For a round's battles."""
        if mission := self.mission_of(number):
            return self.terms.but(options=self.terms.options | {"mission": mission})
        return self.terms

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
    seeds: tuple[int, ...] = unless(())
    """The places, best first, in a format that is seeded."""
    paused_with: dict[str, int] | None = None
    """The seconds that each clock had left."""
    paused_battles: tuple[BattleId, ...] = ()
    """Those that the pause stopped. Any other is a referee's to resume."""


@dataclass(frozen=True)
class Entrant:
    """One person's part in a campaign, with their own results."""

    number: int
    player: MemberId | None
    name: str
    status: Literal["pending", "in", "dropped", "replaced"]
    ready: bool
    holdings: Holdings
    author: MemberId | None = None
    """Who named its ships, if that is not its player."""
    inherited_place: int | None = None
    succeeds: int | None = None
    """For a substitute, the entrant whose ships they took over."""
    untried: bool = False
    """Whether it is a substitute who has done nothing yet, and so may still refuse."""
    absences: int = 0
    """The battles in a row in which they gave no order."""
    is_computer: bool = False

    @property
    def place(self) -> int:
        """In the schedule. A place has the number of the entrant who first held it."""
        return self.inherited_place or self.number

    @property
    def may_refuse(self) -> bool:
        return self.untried and self.player is not None

    @property
    def is_out(self) -> bool:
        return self.status in {"dropped", "replaced"}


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

    @property
    def most_entrants(self) -> int:
        return self.format.most_entrants

    @property
    def most_designs(self) -> int:
        """In one roster."""
        return self.quartermaster.logistics.most_designs

    @property
    def names(self) -> dict[int, str]:
        """By entrant."""
        return told_apart({number: (e.player, e.name) for number, e in self.entrants.items()})

    def of_round(self, number: int | None = None) -> list[Fixture]:
        return [each for each in self.fixtures if each.round == (number or self.progress.round)]

    def battle_lanes(self) -> list[str]:
        """Those of this round, whose results are posted before whatever sums them up."""
        return [f"battle {each.battle}" for each in self.of_round() if each.battle]

    def entrant_of(self, player: MemberId) -> Entrant | None:
        return next((each for each in self.entrants.values() if each.player == player), None)

    @property
    def next_number(self) -> int:
        return max(self.entrants, default=0) + 1

    def computers(self) -> list[Entrant]:
        """The computer captains who are still in it."""
        return [each for each in self.entrants.values() if each.is_computer and not each.is_out]

    def holders(self) -> dict[int, Entrant]:
        """By place: whoever is playing in it, or else the last to have left it."""
        admitted = [each for each in self.entrants.values() if each.status != "pending"]
        playing_last = sorted(admitted, key=lambda each: (each.status == "in", each.number))
        return dict(sorted({each.place: each for each in playing_last}.items()))

    def free_places(self) -> list[int]:
        """Those that a latecomer could take, and still have a round to play."""
        if self.status not in {"running", "paused"} or self.progress.round >= self.progress.rounds:
            return []
        taken = {each.place for each in self.entrants.values() if not each.is_out}
        fallen = self.knocked_out()
        return [p for p, e in self.holders().items() if p not in taken and e.number not in fallen]

    def has_played(self, entrant: Entrant) -> bool:
        """Whether they are in any fixture."""
        return any(entrant.number in fixture.sides for fixture in self.fixtures)

    def warned(self) -> list[Entrant]:
        """Those who were absent from their last battle, and are dropped if that happens again."""
        absent = [each for each in self.entrants.values() if each.absences and each.status == "in"]
        return [each for each in absent if each.number not in self.knocked_out()]

    def choosing(self) -> list[Entrant]:
        """Those whose battle is waiting for them to say what they send."""
        mustering = [fixture for fixture in self.of_round() if fixture.is_mustering]
        entrants = [self.entrants[number] for fixture in mustering for number in fixture.sides]
        return [entrant for entrant in entrants if not entrant.ready]

    def to_call(self) -> list[MemberId]:
        """Those who have ships to choose, or a warning to hear."""
        return list(dict.fromkeys(e.player for e in self.choosing() + self.warned() if e.player))

    def fixture_of(self, entrant: Entrant, number: int | None = None) -> Fixture | None:
        """In round `number`, or else the present one."""
        return next((each for each in self.of_round(number) if entrant.number in each.sides), None)

    def results(self) -> list[FixtureResult]:
        return [
            FixtureResult(f.round, f.first, f.second, f.points) for f in self.fixtures if f.points
        ]

    def standings(self, through: int | None = None) -> list[Standing]:
        """After round `through`, or else as they are now."""
        results = [each for each in self.results() if not through or each.round <= through]
        listed = [
            number
            for number, each in self.entrants.items()
            if each.status != "pending" or self.status == "signup"
        ]
        out = [number for number in listed if self.entrants[number].is_out]
        return standings(listed, results, out, self.knocked_out(through))

    def draw(self, through: int | None = None) -> tuple[list[int], list[FixtureResult]]:
        """Whoever now holds each place, in order, and each place's results under their number."""
        holders = {place: each.number for place, each in self.holders().items()}
        # A fixture can pass back to an earlier holder, so it is places that must not meet twice.
        heirs = {n: holders[e.place] for n, e in self.entrants.items() if e.place in holders}
        results = [
            each._replace(first=heirs[each.first], second=each.second and heirs[each.second])
            for each in self.results()
            if not through or each.round <= through
        ]
        return [holders[place] for place in self.progress.seeds or holders], results

    def knocked_out(self, through: int | None = None) -> dict[int, int]:
        """By entrant, the round in which they were."""
        return self.format.knocked_out(*self.draw(through)) if self.progress.seeds else {}

    def contenders(self) -> list[Standing]:
        """Those who have neither left nor been knocked out, best first."""
        fallen = self.knocked_out()
        playing = {
            n for n, each in self.entrants.items() if each.status == "in" and n not in fallen
        }
        return [row for row in self.standings() if row.entrant in playing]

    def field(self) -> Field:
        entrants, results = self.draw()
        return Field(entrants, {row.entrant: row.points for row in self.contenders()}, results)

    def champions(self) -> list[Standing]:
        """The best placed of those who stayed to the end and scored."""
        contenders = [row for row in self.contenders() if row.points]
        return [row for row in contenders if row.place == contenders[0].place]
