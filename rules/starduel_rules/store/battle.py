"""A battle as it is kept: what everybody may know, and apart from that its secrets."""

from dataclasses import dataclass, field, replace
from typing import Any, Literal, Self

from pydantic import Field

from starduel_rules.core.captains import shown_name
from starduel_rules.core.durations import DAY, MINUTE
from starduel_rules.core.frozen import Frozen, unless
from starduel_rules.core.ids import (
    BattleId,
    CampaignId,
    MemberId,
    MessageId,
    ServerId,
)
from starduel_rules.core.names import told_apart
from starduel_rules.core.pieces import SIDES, Design, Level, Outcome, Position, Side
from starduel_rules.core.remembered import Remembered
from starduel_rules.core.ruleset import Game
from starduel_rules.games import GAMES, rules_of
from starduel_rules.origins.challenge import FromChallenge
from starduel_rules.origins.fixture import FromFixture
from starduel_rules.origins.origin import Origin, Unrated
from starduel_rules.origins.practice import FromPractice
from starduel_rules.origins.war import FromWar, Stakes
from starduel_rules.skill import outmatched
from starduel_rules.store import lanes
from starduel_rules.store.place import Place as Place
from starduel_rules.store.place import PostedCard as PostedCard
from starduel_rules.store.place import Restored as Restored

Status = Literal["draft", "open", "declined", "cancelled", "expired", "live", "ended"]
"""A draft is a challenge whose author has yet to pick a ship."""


ActName = Literal[
    "paused",
    "resumed",
    "extended",
    "substituted",
    "dropped",
    "played_out",
    "ended",
    "campaign_ended",
]

Limit = Literal["any", "library", "stock", "shared"]
"""Where the designs in a battle must come from. A shared one is built in, or in the library."""

FASTEST_PACE, SLOWEST_PACE = MINUTE, 14 * DAY


class Terms(Frozen):
    """What the challenge fixes."""

    game: str
    options: dict[str, object]
    pace: int = DAY
    """Seconds for each turn."""
    cap: int | None = None
    """The highest rating that may enter. On a draft, None means a little above its author's."""
    cap_lifted: bool = False
    """Whether the challenger let in designs above the usual cap."""
    banned: tuple[str, ...] = ()
    limit: Limit = unless("any")
    seats_a_side: int = 1
    teams: bool = False
    """Whether several captains may share a side."""
    campaign: CampaignId | None = None
    damage: tuple[int, ...] = ()
    """What each ship brings from the campaign's earlier battles."""
    lopsided: bool = False
    """How a fixture that began before battles had a `worth` is marked as no fair fight."""
    worth: float | None = None
    """Side A's expected points when it began, if it could count on the ladder."""
    disarmed: tuple[str, ...] = ()
    """Parts that were taken off its ships, because they were banned after sign-up."""
    blind: bool = False
    advice: bool = True
    practice: Level | None = None
    quick: bool = unless(False)
    """Whether nobody is asked for a ship that they lack: one that makes a fair fight is lent."""
    default_mixes: bool = unless(False)
    """Whether a missed turn bluffs too. It is set as a battle begins, so older ones do not."""
    lesson: bool = False
    """A player's first practice, whose cards explain the game."""
    war: Stakes | None = unless(None)
    title: str = unless("")
    stakes: str = unless("")
    """These two are `war` in English, for released programs. They are never stored."""

    @property
    def chosen(self) -> Frozen:
        """The options, as the rule set's own type."""
        return self.rules.options_type.model_validate(self.options)

    def rating(self, design: Design) -> int:
        return self.rules.rating(design, self.chosen)

    @property
    def rules(self) -> Game:
        """The newest version. A battle that has begun has its own: see `Battle.rules`."""
        return GAMES[self.game]

    @property
    def rival(self) -> str:
        """The key of the named computer captain whom it is against, if any."""
        return str(self.options.get("rival", ""))

    @property
    def origin(self) -> Origin:
        if self.practice:
            return FromPractice(self.practice, self.rival)
        if self.campaign and self.war:
            return FromWar(self.campaign, self.war)
        if self.campaign:
            # The first release marked a lopsided fixture by lifting its cap.
            return FromFixture(self.campaign, self.lopsided or self.cap_lifted)
        return FromChallenge(self.cap_lifted, self.teams)


def rules_for(terms: Terms, version: int | None) -> Game:
    return terms.rules if version is None else rules_of(terms.game, version)


@dataclass(frozen=True)
class Seat:
    number: int
    side: Side
    captain: MemberId | None
    captain_name: str
    design: Design
    author: MemberId | None = None
    """Who named the design, if that is not its captain."""
    substitute: Literal["before", "during"] | None = None
    """When its captain was put in by somebody else: before this battle began, or during it."""
    silent: bool = False
    """Whether a captain who did not ask for this battle has yet to give an order in it."""

    @property
    def is_captains_own(self) -> bool:
        """Whether its result says anything about its captain."""
        return self.substitute is None or (self.substitute == "before" and not self.silent)


class Rated(Frozen):
    """What the ladder made of a battle."""

    why_not: Unrated | None = None
    changes: dict[int, int] = Field(default_factory=dict)
    """To each captain's rating, by their first seat."""
    earlier_meetings: int = 0


class Act(Frozen):
    """What a referee or a game master did to a battle, for its log."""

    turn: int
    act: ActName
    seconds: int = 0


@dataclass(frozen=True)
class Battle:
    """Holds no secret, so any card may be drawn from it."""

    id: BattleId
    server: ServerId
    status: Status
    terms: Terms
    place: Place
    challenger: MemberId | None = None
    invited: MemberId | None = None
    rematch_of: BattleId | None = None
    seats: tuple[Seat, ...] = ()
    step: int = -1
    view: Position | None = None
    """The state as a spectator sees it. A challenge has none."""
    declared: frozenset[int] = frozenset()
    """The seats that have given their order for the step to come."""
    deadline: int | None = None
    """Of this turn, or when the challenge expires."""
    round_ends: int | None = None
    """In a campaign, when the computer would finish the battle."""
    paused_with: int | None = None
    misses: dict[int, int] = field(default_factory=dict)
    """The seats that missed the last turn, and how many in a row that made."""
    on_leave: dict[MemberId, int] = field(default_factory=dict)
    """Captains whose leave ends after this turn began, and when."""
    outcome: Outcome | None = None
    rules_version: int | None = None
    seal: str | None = None
    revealed_seed: str | None = None
    later_seeds: dict[int, str] = field(default_factory=dict)
    """Those that a restore brought in, by the first step that each rolled. Revealed at the end."""
    rated: Rated | None = None
    acts: tuple[Act, ...] = ()

    @property
    def rules(self) -> Game:
        """The version that it began under."""
        return rules_for(self.terms, self.rules_version)

    @property
    def options(self) -> Frozen:
        return self.rules.options_type.model_validate(self.terms.options)

    @property
    def origin(self) -> Origin:
        return self.terms.origin

    @property
    def position(self) -> Position:
        """The view of a battle that has begun."""
        assert self.view is not None
        return self.view

    @property
    def paused(self) -> bool:
        return self.paused_with is not None

    @property
    def due_by(self) -> int | None:
        """When the time for an answer really runs out. No message may promise any other."""
        if self.deadline and self.round_ends:
            return min(self.deadline, self.round_ends)
        return self.deadline

    @property
    def outmatched(self) -> Side | None:
        return None if self.terms.worth is None else outmatched(self.terms.worth)

    @property
    def may_call_off(self) -> Side | None:
        """Whoever accepts is shown the odds first, unless it is blind. The challenger never is."""
        if self.status != "live" or self.step > 0 or not self.origin.can_be_called_off:
            return None
        return self.outmatched if self.outmatched == 0 or self.terms.blind else None

    @property
    def may_withdraw(self) -> Side | None:
        is_first_turn = self.status == "live" and self.step == 0
        return self.terms.war.outmatched if is_first_turn and self.terms.war else None

    @property
    def lane(self) -> str:
        return lanes.of_battle(self.id)

    @property
    def captains(self) -> list[MemberId]:
        return list(dict.fromkeys(s.captain for s in self.seats if s.captain is not None))

    @property
    def is_news(self) -> bool:
        """Battles against the computer are not, or one lone player would fill the feed."""
        return self.origin.has_onlookers and self.is_between_people

    @property
    def is_between_people(self) -> bool:
        return {seat.side for seat in self.seats if seat.captain} == set(SIDES)

    @property
    def captain_names(self) -> dict[int, str]:
        """By seat, in the reader's language."""
        names = self._stored_names
        return {seat.number: shown_name(seat.captain, names[seat.number]) for seat in self.seats}

    @Remembered
    def _stored_names(self) -> dict[int, str]:
        return told_apart({seat.number: (seat.captain, seat.captain_name) for seat in self.seats})

    @Remembered
    def undeclared(self) -> list[Seat]:
        waiting = self.rules.waiting_on(self.position) if self.status == "live" else ()
        return [self.seats[number] for number in waiting if number not in self.declared]

    @Remembered
    def due(self) -> list[MemberId]:
        """The players who must act."""
        if self.status == "open":
            return [self.invited] if self.invited else []
        return list(dict.fromkeys(s.captain for s in self.undeclared if s.captain is not None))

    @property
    def card_is_out(self) -> bool:
        """Whether this turn's card is in the log, or with no log has gone to all who are due."""
        place = self.place
        if place.log is None:
            return all(place.told.get(s.number) == self.step for s in self.undeclared if s.captain)
        return place.card is not None and place.card.step == self.step and place.owed != self.step

    @property
    def card_is_lost(self) -> bool:
        """Whether it is known not to have reached the captains, rather than just on its way."""
        return not self.card_is_out and (self.place.log is None or self.place.owed == self.step)

    def is_lost_card(self, message: MessageId | None, step: int) -> bool:
        """Whether the message shows a turn that a restore undid, and has since been played anew."""
        restored = self.place.restored
        if restored is None or restored.first_card is None or message is None:
            return False
        return step > restored.step and message < restored.first_card

    def opening_strength(self, side: Side) -> tuple[int, int]:
        """What the side brought, and what it would have had undamaged."""
        full = self.rules.strength(self.position, side)[1]
        owners = [s.side for s in self.seats for _ in self.rules.logistics.ships(s.design)]
        worn = zip(owners, self.terms.damage, strict=False)
        return full - sum(damage for owner, damage in worn if owner == side), full

    def empty_seats(self, side: Side) -> int:
        return self.terms.seats_a_side - sum(seat.side == side for seat in self.seats)

    def seats_of(self, captain: MemberId) -> list[Seat]:
        return [seat for seat in self.seats if seat.captain == captain]

    def has_had_a_hand(self, member: MemberId) -> bool:
        """As a captain, or as the one whose seat or design somebody else has taken over."""
        return any(member in {seat.captain, seat.author} for seat in self.seats)

    def with_seats_of(self, player: MemberId, **changes: Any) -> Self:
        seats = (replace(s, **changes) if s.captain == player else s for s in self.seats)
        return replace(self, seats=tuple(seats))


@dataclass
class Secrets:
    """Never leaves the referee. No field has a repr, so none can reach a log."""

    seed: str = field(repr=False)
    """The one that rolls the next step."""
    state: Position = field(repr=False)
    orders: dict[int, Frozen] = field(repr=False, default_factory=dict)
    standing: dict[int, Frozen] = field(repr=False, default_factory=dict)
    drafts: dict[int, Frozen] = field(repr=False, default_factory=dict)
    stand_in: Frozen | None = field(repr=False, default=None)
    """Standing orders for any seat whose own give no answer, while a battle is played out."""

    def latest(self, seat: int) -> Frozen | None:
        """What the seat's captain last drafted or sent for this turn, if anything."""
        return self.drafts.get(seat) or self.orders.get(seat)

    def declared(self, rules: Game) -> frozenset[int]:
        """The seats with an order for this turn, whether given for it or standing."""
        if self.stand_in:
            return frozenset(rules.waiting_on(self.state))
        covered = (
            seat
            for seat, standing in self.standing.items()
            if seat in rules.waiting_on(self.state)
            and rules.covers(rules.view(self.state, seat), seat, standing)
        )
        return frozenset(self.orders).union(covered)


@dataclass(frozen=True)
class LogEntry:
    """A resolved step, as a spectator sees it."""

    number: int
    events: tuple[Frozen, ...]
    view: Position
    misses: dict[int, int]
