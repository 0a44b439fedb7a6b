"""A war as it is kept. Its seed and this round's orders are loaded apart."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from pydantic import Field

from starduel_rules.core.durations import DAY
from starduel_rules.core.frozen import Frozen, unless
from starduel_rules.core.ids import BattleId, EntrantId, FactionId, MemberId, PieceId, WorldId
from starduel_rules.core.pieces import Design
from starduel_rules.core.ruleset import Game
from starduel_rules.records import Fields
from starduel_rules.store.battle import rules_for
from starduel_rules.store.campaign import Campaign, Entrant
from starduel_rules.war.battles import WarSetup
from starduel_rules.war.galaxy import MOST_FACTIONS
from starduel_rules.war.names import Atlas
from starduel_rules.war.state import Clash, War

WAITING_DAYS = 28
"""How long a war that has no player waits for one."""


class Assignment(Frozen):
    """Who commands a piece, and what it is."""

    commander: EntrantId | None = None
    owner: EntrantId | None = None
    index: int = 0
    """Which design of its owner's roster it is."""
    lent: Fields | None = None
    """With no owner, the figures of a shared design."""
    since: int = unless(0)
    """The round in the course of which its commander took over, if not at the start."""


class WarState(Frozen):
    seal: str
    game_version: int
    """Of the rules by which its battles are fought."""
    war: War
    postings: tuple[Assignment, ...]
    """By piece."""
    is_fighting: bool = False
    """Whether this round's moves are all in."""
    corrections: tuple[int, ...]
    """By faction, what its game master has added to its score."""
    leavers: dict[EntrantId, FactionId] = Field(default_factory=dict)
    """Those who have left a faction this round, and may have seen its moves."""
    is_waiting: bool = False
    """Whether it has no player, so that the round's clock is the time left for one to join."""
    closes_at: int = unless(0)
    """In a daily war, when its players have been told that this round's orders close."""
    is_reminded: bool = unless(False)
    gallery: FactionId | None = unless(None)
    """The faction that onlookers steer."""


class Flag(NamedTuple):
    """The faction that a player has chosen from the library, or has named, before the start."""

    name: str
    is_from_library: bool
    author: MemberId


@dataclass(frozen=True)
class WarFixture:
    """A clash in which people have ships. One between computers is only in its round's chapter."""

    round: int
    world: WorldId
    battle: BattleId | None
    """None if it was fought by battle plans, or if the host has deleted it."""
    commanders: tuple[EntrantId | None, ...]
    """By seat, who is flying or last flew. None is the computer."""
    points: tuple[int, int] | None = None


@dataclass
class WarCampaign(Campaign):
    fixtures: list[WarFixture]
    started: WarState | None = None
    named: Atlas | None = None
    flags: dict[EntrantId, Flag] = field(default_factory=dict)

    @property
    def state(self) -> WarState:
        assert self.started is not None
        return self.started

    @property
    def war(self) -> War:
        return self.state.war

    @property
    def atlas(self) -> Atlas:
        return self.named or Atlas(seal=self.state.seal)

    @property
    def rules(self) -> Game:
        """The version that it began under."""
        return rules_for(self.charter.terms, self.started.game_version if self.started else None)

    @property
    def setup(self) -> WarSetup:
        options = self.rules.options_type.model_validate(self.charter.terms.options)
        return WarSetup(self.rules, options, list(map(self.design_of, self.war.piece_ids)))

    @property
    def round_length(self) -> int:
        is_waiting = self.started and self.state.is_waiting
        return WAITING_DAYS * DAY if is_waiting else super().round_length

    @property
    def most_entrants(self) -> int:
        each = self.quartermaster.logistics.pieces_in_a_faction
        return each * self.most_players_factions

    @property
    def most_players_factions(self) -> int:
        return (self.charter.factions or MOST_FACTIONS) - self.progress.has_gallery

    @property
    def most_designs(self) -> int:
        return min(super().most_designs, self.quartermaster.logistics.pieces_in_a_faction)

    def scores(self, war: War | None = None) -> list[int]:
        """With the game master's corrections."""
        pairs = zip((war or self.war).scores, self.state.corrections, strict=True)
        return [earned + corrected for earned, corrected in pairs]

    def ranking(self, war: War | None = None) -> dict[FactionId, int]:
        """The scores, best first. There are none before it starts."""
        scores = zip(self.war.factions, self.scores(war), strict=True) if self.started else ()
        return dict(sorted(scores, key=lambda each: -each[1]))

    def design_of(self, piece: PieceId) -> Design:
        posting = self.state.postings[piece]
        if owner := self.owner_of(piece):
            return self.quartermaster.enrolled(owner.holdings)[posting.index]
        design = self.rules.design_type.model_validate(posting.lent)
        return design.but(name=self.atlas.ship(piece))

    def owner_of(self, piece: PieceId) -> Entrant | None:
        """Who brought its design. None if it is lent."""
        number = self.state.postings[piece].owner
        return self.entrants[number] if number else None

    def commander_of(self, piece: PieceId) -> Entrant | None:
        """None for the computer, which stands in for anybody who is out."""
        number = self.state.postings[piece].commander
        entrant = self.entrants[number] if number else None
        return entrant if entrant and entrant.status == "in" else None

    def pieces_of(self, entrant: Entrant) -> list[PieceId]:
        pieces = self.war.piece_ids if self.started else []
        return [each for each in pieces if self.state.postings[each].commander == entrant.number]

    def faction_of(self, entrant: Entrant) -> FactionId | None:
        return next((self.war.pieces[piece].faction for piece in self.pieces_of(entrant)), None)

    def playing(self) -> list[Entrant]:
        return [each for each in self.entrants.values() if each.status == "in"]

    def players_of(self, faction: FactionId) -> list[Entrant]:
        return [each for each in self.playing() if self.faction_of(each) == faction]

    def is_computers(self, faction: FactionId) -> bool:
        return not self.players_of(faction) and faction != self.state.gallery

    def talks_open_to(self, entrant: Entrant) -> list[FactionId]:
        """The factions in which somebody else plays."""
        return [
            f
            for f in self.war.factions
            if any(e.number != entrant.number for e in self.players_of(f))
        ]

    def to_order(self, entrant: Entrant) -> Sequence[PieceId]:
        """Their pieces that are waiting for this round's move."""
        if self.status not in {"running", "paused"} or self.state.is_fighting or entrant.is_out:
            return []
        return [piece for piece in self.pieces_of(entrant) if piece in self.war.active()]

    def of_round(self, number: int | None = None) -> list[WarFixture]:
        return [each for each in self.fixtures if each.round == (number or self.progress.round)]

    def fixture_at(self, world: WorldId, number: int | None = None) -> WarFixture | None:
        return next((each for each in self.of_round(number) if each.world == world), None)

    def choosing(self) -> list[Entrant]:
        return [each for each in self.entrants.values() if not each.ready and self.to_order(each)]

    def free_pieces(self) -> dict[FactionId, list[PieceId]]:
        """The computer's, which a latecomer could take."""
        free: dict[FactionId, list[PieceId]] = {}
        for piece in self.war.piece_ids if self.status in {"running", "paused"} else ():
            faction = self.war.pieces[piece].faction
            if self.commander_of(piece) is None and faction != self.state.gallery:
                free.setdefault(faction, []).append(piece)
        return free

    def may_command(self, entrant: Entrant, faction: FactionId) -> bool:
        """Nobody changes faction within a round. A newcomer may be a leaver who was erased."""
        return all(
            left == faction
            for number, left in self.state.leavers.items()
            if number == entrant.number
            or (number < entrant.number and self.entrants[number].player is None)
        )

    def flown_by(self, clash: Clash, number: int) -> dict[PieceId, EntrantId | None]:
        """Who fought with each of the pieces in a clash of that round. None is the computer."""
        fixture = self.fixture_at(clash.world, number)
        flown = dict(zip(clash.seats, fixture.commanders, strict=False)) if fixture else {}
        return {piece: flown.get(piece) for piece in clash.seats}

    def results_of(self, entrant: Entrant) -> list[WarFixture]:
        return [each for each in self.fixtures if each.points and entrant.number in each.commanders]

    def winning_factions(self) -> list[FactionId]:
        """None unless it is over, and had a round scored."""
        if self.status != "finished" or not self.started or self.war.round == 1:
            return []
        return [
            faction for faction, points in self.ranking().items() if points == max(self.scores())
        ]

    def winners(self) -> list[Entrant]:
        return [
            player for faction in self.winning_factions() for player in self.players_of(faction)
        ]

    def runners(self) -> dict[int, str]:
        """In its first quarter."""
        if not self.started or self.charter.solo or self.war.round > self.war.last_round // 4:
            return {}
        return {faction: self.atlas.faction(faction) for faction in self.war.factions}

    def backed_winner(self) -> int | None:
        scores = self.scores()
        is_outright = self.war.is_over and scores.count(max(scores)) == 1
        return scores.index(max(scores)) if is_outright else None

    def room_for_latecomers(self) -> int:
        return 0 if self.charter.solo else len(self.free_pieces())

    def has_played(self, entrant: Entrant) -> bool:
        return self.status != "signup"
