"""A campaign whose format pairs its entrants, as it is kept."""

from dataclasses import dataclass

from starduel_rules.campaign.formats import FORMATS
from starduel_rules.campaign.formats.format import CampaignFormat, Field
from starduel_rules.campaign.standings import DoubleForfeit, FixtureResult, Standing, standings
from starduel_rules.core.ids import BattleId, EntrantId
from starduel_rules.store.campaign import Campaign, Entrant


@dataclass(frozen=True)
class Fixture:
    round: int
    first: EntrantId
    second: EntrantId | None
    battle: BattleId | None = None
    points: tuple[int, int] | None = None
    forfeited: bool = False
    """By both sides, in a format where that puts both out."""

    @property
    def sides(self) -> list[EntrantId]:
        return [self.first] if self.second is None else [self.first, self.second]

    @property
    def is_mustering(self) -> bool:
        """Whether its battle has yet to start."""
        return self.battle is None and self.points is None


@dataclass
class Tournament(Campaign):
    fixtures: list[Fixture]

    @property
    def format(self) -> CampaignFormat:
        found = FORMATS[self.charter.format]
        assert isinstance(found, CampaignFormat)
        return found

    def of_round(self, number: int | None = None) -> list[Fixture]:
        return [each for each in self.fixtures if each.round == (number or self.progress.round)]

    def holders(self) -> dict[EntrantId, Entrant]:
        """By place: whoever is playing in it, or else the last to have left it."""
        admitted = [each for each in self.entrants.values() if each.status != "pending"]
        playing_last = sorted(admitted, key=lambda each: (each.status == "in", each.number))
        return dict(sorted({each.place: each for each in playing_last}.items()))

    def free_places(self) -> list[EntrantId]:
        """Those that a latecomer could take, and still have a round to play."""
        if self.status not in {"running", "paused"} or self.progress.round >= self.progress.rounds:
            return []
        taken = {each.place for each in self.entrants.values() if not each.is_out}
        fallen = self.knocked_out()
        return [p for p, e in self.holders().items() if p not in taken and e.number not in fallen]

    def room_for_latecomers(self) -> int:
        return len(self.free_places())

    def has_played(self, entrant: Entrant) -> bool:
        return any(entrant.number in fixture.sides for fixture in self.fixtures)

    def results_of(self, entrant: Entrant) -> list[Fixture]:
        return [f for f in self.fixtures if f.points and f.second and entrant.number in f.sides]

    def playing(self) -> list[Entrant]:
        fallen = self.knocked_out()
        return [e for n, e in self.entrants.items() if e.status == "in" and n not in fallen]

    def choosing(self) -> list[Entrant]:
        mustering = [fixture for fixture in self.of_round() if fixture.is_mustering]
        entrants = [self.entrants[number] for fixture in mustering for number in fixture.sides]
        return [entrant for entrant in entrants if not entrant.ready]

    def fixture_of(self, entrant: Entrant, number: int | None = None) -> Fixture | None:
        """In round `number`, or else the present one."""
        return next((each for each in self.of_round(number) if entrant.number in each.sides), None)

    def is_mustering(self, entrant: Entrant) -> bool:
        """Whether they have a battle this round that has yet to start."""
        fixture = self.fixture_of(entrant)
        return fixture is not None and fixture.is_mustering

    def results(self) -> list[FixtureResult]:
        return [
            (DoubleForfeit if f.forfeited else FixtureResult)(f.round, f.first, f.second, f.points)
            for f in self.fixtures
            if f.points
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
        # One who was replaced comes last, since their substitute has the place that they reached.
        dropped = [number for number in out if self.entrants[number].status == "dropped"]
        reached = {number: self._round_reached(number) for number in dropped if self.progress.seeds}
        return standings(listed, results, out, reached | self.knocked_out(through))

    def draw(self, through: int | None = None) -> tuple[list[EntrantId], list[FixtureResult]]:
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

    def knocked_out(self, through: int | None = None) -> dict[EntrantId, int]:
        """By entrant, the round in which they were. That goes for whoever has their place, too."""
        fallen = self.format.knocked_out(*self.draw(through)) if self.progress.seeds else {}
        return fallen | {self.who_played(holder, fell): fell for holder, fell in fallen.items()}

    def contenders(self) -> list[Standing]:
        """Those who have neither left nor been knocked out, best first."""
        return [row for row in self.standings() if not row.is_out]

    def field(self) -> Field:
        entrants, results = self.draw()
        return Field(entrants, {row.entrant: row.points for row in self.contenders()}, results)

    def champions(self) -> list[Standing]:
        """The best placed of those who stayed to the end and scored, or else outlasted others."""
        contenders = [row for row in self.contenders() if row.points or self.knocked_out()]
        return [row for row in contenders if row.place == contenders[0].place]

    def winners(self) -> list[Entrant]:
        """A knockout that was ended with several still in it has none."""
        best = self.champions() if self.status == "finished" else []
        is_undecided = self.progress.seeds and len(self.contenders()) > 1
        return [] if is_undecided else [self.entrants[row.entrant] for row in best]

    def runners(self) -> dict[int, str]:
        """In a knockout's first round, unless that is its final. They go by their places."""
        if not self.progress.seeds or self.progress.round > 1 or self.progress.rounds < 2:
            return {}
        return {e.place: self.names[e.number] for e in self.playing()}

    def backed_winner(self) -> int | None:
        left = self.contenders() if self.progress.seeds else []
        return self.entrants[left[0].entrant].place if len(left) == 1 else None

    def who_played(self, holder: EntrantId, number: int) -> EntrantId:
        """Whoever had that entrant's place in round `number`."""
        place = self.entrants[holder].place
        sides = (entrant for each in self.of_round(number) for entrant in each.sides)
        return next((each for each in sides if self.entrants[each].place == place), holder)

    def _round_reached(self, leaver: EntrantId) -> int:
        own = [each for each in self.fixtures if leaver in each.sides]
        return max((each.round + bool(each.points) for each in own), default=1)
