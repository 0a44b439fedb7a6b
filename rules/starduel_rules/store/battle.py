"""A battle as it is kept: what everybody may know, and apart from that its secrets."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

from starduel_rules.core.durations import DAY, MINUTE
from starduel_rules.core.frozen import Frozen
from starduel_rules.core.ruleset import AnyRuleSet, Level, Outcome, Side
from starduel_rules.games import GAMES

Status = Literal["draft", "open", "declined", "cancelled", "expired", "live", "ended"]
"""A draft is a challenge whose author has yet to pick a ship."""


FASTEST_PACE, SLOWEST_PACE = MINUTE, 14 * DAY


class Terms(Frozen):
    """What the challenge fixes."""

    game: str
    options: dict[str, Any]
    pace: int = DAY
    """Seconds for each turn."""
    cap: int | None = None
    """The highest rating that may enter. On a draft, None means a little above its author's."""
    cap_lifted: bool = False
    banned: tuple[str, ...] = ()
    seats_a_side: int = 1
    teams: bool = False
    """Whether several captains may share a side."""
    campaign: int | None = None
    damage: tuple[int, ...] = ()
    """What each ship brings from the campaign's earlier battles."""
    blind: bool = False
    advice: bool = True
    practice: Level | None = None
    lesson: bool = False
    """A player's first practice, whose cards explain the game."""

    @property
    def chosen(self) -> Any:
        """The options, as the rule set's own type."""
        return self.rules.options_type.model_validate(self.options)

    def rating(self, design: Any) -> int:
        return self.rules.rating(design, self.chosen)

    @property
    def rules(self) -> AnyRuleSet:
        return GAMES[self.game]


class PostedCard(Frozen):
    channel: int
    message: int
    step: int


class Place(Frozen):
    """Where the battle is shown."""

    channel: int
    banner: int | None = None
    """The message in the channel that is first the challenge and then the start."""
    log: int | None = None
    """The thread or channel that gets the turn cards. None when there is nowhere left."""
    card: PostedCard | None = None
    """The card whose buttons are live."""


@dataclass(frozen=True)
class Seat:
    number: int
    side: Side
    captain: int | None
    captain_name: str
    design: Any


@dataclass(frozen=True)
class Battle:
    """Holds no secret, so any card may be drawn from it."""

    id: int
    server: int
    status: Status
    terms: Terms
    place: Place
    challenger: int | None = None
    invited: int | None = None
    rematch_of: int | None = None
    seats: tuple[Seat, ...] = ()
    step: int = -1
    view: Any = None
    """The state as a spectator sees it."""
    declared: frozenset[int] = frozenset()
    """The seats that have given their order for the step to come."""
    deadline: int | None = None
    """Of this turn, or when the challenge expires."""
    round_ends: int | None = None
    """In a campaign, when the computer would finish the battle."""
    paused_with: int | None = None
    misses: dict[int, int] = field(default_factory=dict)
    """The seats that missed the last turn, and how many in a row that made."""
    on_leave: dict[int, int] = field(default_factory=dict)
    """Captains whose leave ends after this turn began, and when."""
    outcome: Outcome | None = None
    rules_version: int | None = None
    seal: str | None = None
    revealed_seed: str | None = None

    @property
    def rules(self) -> AnyRuleSet:
        return self.terms.rules

    @property
    def paused(self) -> bool:
        return self.paused_with is not None

    @property
    def lane(self) -> str:
        return f"battle {self.id}"

    @property
    def captains(self) -> list[int]:
        return list(dict.fromkeys(s.captain for s in self.seats if s.captain is not None))

    @cached_property
    def undeclared(self) -> list[Seat]:
        waiting = self.rules.waiting_on(self.view) if self.status == "live" else ()
        return [self.seats[number] for number in waiting if number not in self.declared]

    @cached_property
    def due(self) -> list[int]:
        """The players who must act."""
        if self.status == "open":
            return [self.invited] if self.invited else []
        return list(dict.fromkeys(s.captain for s in self.undeclared if s.captain is not None))

    def opening_strength(self, side: Side) -> tuple[int, int]:
        """What the side brought, and what it would have had undamaged."""
        full = self.rules.strength(self.view, side)[1]
        owners = [s.side for s in self.seats for _ in self.rules.logistics.ships(s.design)]
        worn = zip(owners, self.terms.damage, strict=False)
        return full - sum(damage for owner, damage in worn if owner == side), full

    def empty_seats(self, side: Side) -> int:
        return self.terms.seats_a_side - sum(seat.side == side for seat in self.seats)

    def seats_of(self, captain: int) -> list[Seat]:
        return [seat for seat in self.seats if seat.captain == captain]


@dataclass
class Secrets:
    """Never leaves the referee. No field has a repr, so none can reach a log."""

    seed: str = field(repr=False)
    state: Any = field(repr=False)
    orders: dict[int, Any] = field(repr=False, default_factory=dict)
    standing: dict[int, Any] = field(repr=False, default_factory=dict)
    drafts: dict[int, Any] = field(repr=False, default_factory=dict)
    stand_in: Any = field(repr=False, default=None)
    """Standing orders for any seat whose own give no answer, while a battle is played out."""

    def latest(self, seat: int) -> Any:
        """What the seat's captain last drafted or sent for this turn, if anything."""
        return self.drafts.get(seat) or self.orders.get(seat)

    def declared(self, rules: AnyRuleSet) -> frozenset[int]:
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
    events: tuple[Any, ...]
    view: Any
    misses: dict[int, int]
