"""What is worth telling of a day's or a week's battles."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from starduel_rules.core.ids import MemberId
from starduel_rules.core.names import told_apart
from starduel_rules.core.pieces import Side
from starduel_rules.store.battle import Battle, Seat
from starduel_rules.store.campaign import Campaign

MOST_BATTLES_READ = 300
MOST_CAMPAIGNS_READ = 4


class Upset(NamedTuple):
    battle: Battle
    winner: Side
    expected: float
    """The winner's points, by the ships alone."""


class Escape(NamedTuple):
    battle: Battle
    seat: Seat
    health: float


@dataclass(frozen=True)
class Highlights:
    ended: list[Battle]
    live: list[Battle]
    """Both are newest first, and have at most `MOST_BATTLES_READ`."""
    campaigns: list[Campaign]
    """The newest few that are not over."""

    def biggest_upset(self) -> Upset | None:
        upsets = [upset for battle in self.ended if (upset := _upset(battle))]
        return min(upsets, key=lambda each: each.expected, default=None)

    def narrowest_escape(self) -> Escape | None:
        escapes = [escape for battle in self.ended for escape in _escapes(battle)]
        return min(escapes, key=lambda each: each.health, default=None)

    def ladder_moves(self) -> dict[str, int]:
        """By captain's name, the best first."""
        moves: Counter[MemberId] = Counter()
        people: dict[MemberId, tuple[MemberId, str]] = {}
        for battle in reversed(self.ended):
            for number, change in battle.rated.changes.items() if battle.rated else ():
                if captain := battle.seats[number].captain:
                    moves[captain] += change
                    people[captain] = captain, battle.seats[number].captain_name
        names = told_apart(people)
        return {names[captain]: change for captain, change in moves.most_common() if change}


def _upset(battle: Battle) -> Upset | None:
    assert battle.outcome is not None
    winner, worth = battle.outcome.winner, battle.terms.worth
    if winner is None or worth is None:
        return None
    expected = 4 - worth if winner else worth
    return Upset(battle, winner, expected) if round(expected, 1) < 2 else None


def _escapes(battle: Battle) -> Iterator[Escape]:
    logistics = battle.rules.logistics
    ships = [(seat, ship) for seat in battle.seats for ship in logistics.ships(seat.design)]
    for (seat, ship), fate in zip(ships, logistics.fates(battle.position), strict=True):
        if fate.escaped and fate.damage:
            yield Escape(battle, seat, 1 - fate.damage / logistics.toughness(ship))
