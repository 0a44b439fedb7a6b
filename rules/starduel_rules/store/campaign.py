"""A campaign as it is kept. Its one secret, each entrant's plan, is loaded apart."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Literal, Protocol, Self

from pydantic import AfterValidator

from starduel_rules.campaign.carry_over import Holdings, Quartermaster
from starduel_rules.campaign.formats import FORMATS
from starduel_rules.campaign.formats.format import Format
from starduel_rules.core.frozen import Frozen, unless
from starduel_rules.core.ids import (
    BattleId,
    CampaignId,
    ChannelId,
    EntrantId,
    MemberId,
    MessageId,
    ServerId,
)
from starduel_rules.core.names import told_apart
from starduel_rules.core.pieces import Level
from starduel_rules.core.remembered import Remembered
from starduel_rules.core.spelling import Name, Vocabulary
from starduel_rules.store import lanes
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
    solo: bool = unless(False)
    """Whether it is its game master's alone. It then keeps to a thread, and invites nobody."""
    pacts: bool = unless(False)
    daily_at: int | None = unless(None)
    """For a war of a round a day, when orders close, in minutes after midnight."""

    def mission_of(self, number: int) -> str | None:
        return self.missions[(number - 1) % len(self.missions)] if self.missions else None

    def terms_of(self, number: int) -> Terms:
        """For a round's battles."""
        if mission := self.mission_of(number):
            return self.terms.but(options=self.terms.options | {"mission": mission})
        return self.terms

    @property
    def is_daily(self) -> bool:
        return self.daily_at is not None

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
    seeds: tuple[EntrantId, ...] = unless(())
    """The places, best first, in a format that is seeded."""
    paused_with: dict[str, int] | None = None
    """The seconds that each clock had left."""
    paused_battles: tuple[BattleId, ...] = ()
    """Those that the pause stopped. Any other is a referee's to resume."""
    restored: bool = unless(False)
    """Whether it was put back from a backup, and has yet to say so."""
    has_gallery: bool = unless(False)
    """Whether one of a war's factions is to be the onlookers'."""
    time_zone: str = unless("UTC")
    """A daily war's. It follows its game master's until the war starts."""
    posts: dict[int, MessageId] = unless({})
    """By round, the post that opened it, if that may need to be changed. The chronicle is 0."""


@dataclass(frozen=True)
class Entrant:
    """One person's part in a campaign, with their own results."""

    number: EntrantId
    player: MemberId | None
    name: str
    status: Literal["pending", "in", "dropped", "replaced"]
    ready: bool
    holdings: Holdings
    author: MemberId | None = None
    """Who named its ships, if that is not its player."""
    inherited_place: EntrantId | None = None
    succeeds: EntrantId | None = None
    """For a substitute, the entrant whose ships they took over."""
    untried: bool = False
    """Whether it is a substitute who has done nothing yet, and so may still refuse."""
    absences: int = 0
    """The battles in a row in which they gave no order."""
    is_computer: bool = False

    @property
    def place(self) -> EntrantId:
        """In the schedule. A place has the number of the entrant who first held it."""
        return self.inherited_place or self.number

    @property
    def may_refuse(self) -> bool:
        return self.untried and self.player is not None

    @property
    def is_out(self) -> bool:
        return self.status in {"dropped", "replaced"}


class Arranged(Protocol):
    """A battle that a campaign has arranged, whoever meets in it."""

    @property
    def round(self) -> int: ...

    @property
    def battle(self) -> BattleId | None: ...

    @property
    def points(self) -> tuple[int, int] | None:
        """By side, once the campaign has scored it."""


@dataclass
class Campaign:
    """What a `Tournament` and a `WarCampaign` share. The store keeps it up to date as it writes."""

    id: CampaignId
    server: ServerId
    charter: Charter
    master: MemberId | None
    status: Stage
    progress: Progress
    entrants: dict[EntrantId, Entrant]
    fixtures: Sequence[Arranged]
    muster_ends: int | None = None
    round_ends: int | None = None

    @classmethod
    def of(cls, campaign: "Campaign") -> Self:
        """For code that knows which kind it has."""
        assert isinstance(campaign, cls)
        return campaign

    @property
    def lane(self) -> str:
        return lanes.of_campaign(self.id)

    @property
    def format(self) -> Format:
        return FORMATS[self.charter.format]

    @Remembered
    def quartermaster(self) -> Quartermaster:
        return self.charter.quartermaster

    @property
    def round_length(self) -> int:
        """In seconds, the time that this round is given."""
        return self.charter.round_length

    @property
    def most_entrants(self) -> int:
        return self.format.most_entrants

    @property
    def most_designs(self) -> int:
        """In one roster."""
        return self.quartermaster.logistics.most_designs

    @property
    def names(self) -> dict[EntrantId, str]:
        """By entrant."""
        return told_apart({number: (e.player, e.name) for number, e in self.entrants.items()})

    def battles_under_way(self) -> list[BattleId]:
        """Those of this round that have yet to be scored."""
        return [each.battle for each in self._this_round() if each.battle and not each.points]

    def battle_lanes(self) -> list[str]:
        """Those of this round, whose results are posted before whatever sums them up."""
        return [lanes.of_battle(each.battle) for each in self._this_round() if each.battle]

    def entrant_of(self, player: MemberId) -> Entrant | None:
        return next((each for each in self.entrants.values() if each.player == player), None)

    @property
    def next_number(self) -> EntrantId:
        return EntrantId(max(self.entrants, default=0) + 1)

    def computers(self) -> list[Entrant]:
        """The computer captains who are still in it."""
        return [each for each in self.entrants.values() if each.is_computer and not each.is_out]

    def is_signing_up(self, entrant: Entrant) -> bool:
        """Whether their entry has yet to be taken into play."""
        return self.status == "signup" or entrant.status == "pending"

    def warned(self) -> list[Entrant]:
        """Those who were absent from the last round, and are dropped if that happens again."""
        return [each for each in self.playing() if each.absences]

    def to_call(self) -> list[MemberId]:
        """Those who have something to choose, or a warning to hear."""
        return list(dict.fromkeys(e.player for e in self.choosing() + self.warned() if e.player))

    @abstractmethod
    def playing(self) -> list[Entrant]:
        """Those who are still in it."""

    @abstractmethod
    def choosing(self) -> list[Entrant]:
        """Those for whose secret choice the round is waiting."""

    @abstractmethod
    def has_played(self, entrant: Entrant) -> bool:
        """Whether their ships have been put to use, so that their roster is fixed."""

    @abstractmethod
    def results_of(self, entrant: Entrant) -> Sequence[Arranged]:
        """Their meetings that have been scored, oldest first. A bye is no meeting."""

    @abstractmethod
    def room_for_latecomers(self) -> int: ...

    def winners(self) -> list[Entrant]:
        """Those who hold its title. A war's computer is no entrant, and so is never one."""
        return []

    def runners(self) -> dict[int, str]:
        """Those whom an onlooker could back to win it, if it takes such predictions now."""
        return {}

    def backed_winner(self) -> int | None:
        """Which of those won it outright, at its proper end."""
        return None

    def is_waiting_on(self, player: MemberId) -> bool:
        return self.status == "running" and self.entrant_of(player) in self.choosing()

    def _this_round(self) -> list[Arranged]:
        return [each for each in self.fixtures if each.round == self.progress.round]
