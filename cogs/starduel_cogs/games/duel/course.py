"""What a duel's log comes to: strength by turn, the hardest hit, gambits and fates."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Self

from starduel_cogs.kit.palette import SIDE_LETTERS
from starduel_rules.core.language import tr_as, translatable_as
from starduel_rules.core.pieces import SIDES, Choice, Side
from starduel_rules.duel import DuelState
from starduel_rules.duel.events import Declared, Volley
from starduel_rules.duel.state import GAMBITS, Combatant
from starduel_rules.referee.public import Battle, LogEntry

# Translators: what became of a ship or a side. Fates are drawn in a picture, so keep them short.
WRECKED = translatable_as("fate", "wrecked")
FLED = translatable_as("fate", "fled")
ON_FIELD = translatable_as("fate", "on field")

_WINNERS_WORDS = {"ruled": translatable_as("fate", "wins by ruling")}
_LOSERS_WORDS = {
    "resigned": translatable_as("fate", "resigned"),
    "forfeited": translatable_as("fate", "forfeited"),
    "ruled": translatable_as("fate", "loses by ruling"),
}


@dataclass(frozen=True)
class Hit:
    turn: int
    damage: int
    firer: str
    struck: Side


@dataclass(frozen=True)
class Course:
    shares: list[list[float]]
    """By side, the share of its full strength before the first turn and after each."""
    hardest: Hit | None
    gambits: dict[tuple[Side, Choice], list[int]]
    """The turns on which a side declared each, for those that it declared at all."""

    @classmethod
    def of(cls, battle: Battle, log: Sequence[LogEntry]) -> Self:
        shares = [_shares(battle, log, side) for side in SIDES]
        return cls(shares, _hardest(battle, log), _gambits(battle, log))

    @property
    def turns(self) -> int:
        return len(self.shares[0]) - 1


def tag(battle: Battle, seat: int) -> str:
    """As `naming.tags`, except that a lone ship goes by its side's letter and not its name."""
    side = battle.seats[seat].side
    place = sum(each.side == side for each in battle.seats[: seat + 1])
    return SIDE_LETTERS[side] + (str(place) if len(battle.seats) > 2 else "")


def fate(ship: Combatant) -> str:
    """One of the three constants, and so in English."""
    if ship.on_field:
        return ON_FIELD
    return FLED if ship.escaped else WRECKED


def tagged_fate(battle: Battle, seat: int, ship: Combatant) -> str:
    return tag(battle, seat) + " " + tr_as("fate", fate(ship))


def side_fate(battle: Battle, side: Side) -> str:
    return tr_as("fate", _side_fate(battle, side))


def _side_fate(battle: Battle, side: Side) -> str:
    fates = {fate(ship) for ship in DuelState.of(battle.position).ships if ship.side == side}
    outcome = battle.outcome
    if ON_FIELD not in fates:
        return FLED if FLED in fates else WRECKED
    if outcome is None or not outcome.is_scored:
        return translatable_as("fate", "no result")
    if outcome.winner is None:
        if outcome.kind == "stalemate":
            return translatable_as("fate", "stalemate")
        return translatable_as("fate", "draw")
    if outcome.winner == side:
        return _WINNERS_WORDS.get(outcome.kind, translatable_as("fate", "holds the field"))
    return _LOSERS_WORDS.get(outcome.kind, translatable_as("fate", "lost"))


def _shares(battle: Battle, log: Sequence[LogEntry], side: Side) -> list[float]:
    # A last step in which somebody fled fires no volley, and so is no further turn.
    views = {entry.view.turn: entry.view for entry in log}.values()
    rules = battle.rules
    strengths = [battle.opening_strength(side), *(rules.strength(view, side) for view in views)]
    return [left / full for left, full in strengths]


def _hardest(battle: Battle, log: Sequence[LogEntry]) -> Hit | None:
    volleys = [
        (entry.view.turn, event)
        for entry in log
        for event in entry.events
        if isinstance(event, Volley) and event.damage
    ]
    if not volleys:
        return None
    turn, volley = max(volleys, key=lambda fired: fired[1].damage)
    return Hit(turn, volley.damage, tag(battle, volley.ship), battle.seats[volley.target].side)


def _gambits(battle: Battle, log: Sequence[LogEntry]) -> dict[tuple[Side, Choice], list[int]]:
    turns: dict[tuple[Side, Choice], set[int]] = {}
    # A step runs on into the next turn, so its declarations belong to the turn before its view.
    for before, entry in pairwise(log):
        for event in entry.events:
            if isinstance(event, Declared) and event.choice in GAMBITS:
                side = battle.seats[event.ship].side
                turns.setdefault((side, event.choice), set()).add(before.view.turn)
    return {key: sorted(turns[key]) for key in sorted(turns)}
