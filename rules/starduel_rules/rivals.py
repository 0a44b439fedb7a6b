"""The rivals: named computer captains, each with a habit that can be read. They are ours."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import cast

from starduel_rules.core.frozen import Frozen
from starduel_rules.core.language import tr, translatable
from starduel_rules.core.pieces import Design, Position
from starduel_rules.duel import DUEL, Options
from starduel_rules.duel.events import Event
from starduel_rules.duel.habits import HABITS, ByHabit, HabitName
from starduel_rules.duel.playbook import Playbook
from starduel_rules.duel.reader import DUELS_REMEMBERED as DUELS_REMEMBERED
from starduel_rules.duel.reader import Reader, sightings
from starduel_rules.duel.ship import Ship
from starduel_rules.duel.state import DuelState
from starduel_rules.duel.tactics.mixed_play import solved
from starduel_rules.duel.turn import line_up

GAME = DUEL.name
Past = Iterable[tuple[int, Sequence[tuple[Sequence[Frozen], Position]]]]
"""A player's recent duels under Gambits, oldest first: their seat in each, and its steps."""


@dataclass(frozen=True)
class Rival:
    key: str
    """It is stored with each of their battles, so it never changes."""
    name: str
    ship: str
    hull: str
    """The built-in ship that theirs is a twin of, and that the player is lent."""
    habit: HabitName | None
    greeting: str
    on_winning: str
    on_losing: str

    @property
    def options(self) -> Options:
        return Options(gambits=True, rival=self.key)

    @property
    def secret(self) -> str:
        if self.habit is None:
            return tr(
                "It has no habit. It studies your recent duels, and answers what you usually do."
            )
        return tr(HABITS[self.habit].in_words)

    @property
    def hint(self) -> str:
        if self.habit is None:
            return tr("It has read your recent duels. What do you always do? Do something else.")
        return tr(HABITS[self.habit].hint)

    def match(self, past: Past = ()) -> tuple[Design, Design, Frozen]:
        """The player's ship, the rival's, and the rival's standing orders. It may be slow."""
        own = next(Ship.of(ship) for ship in DUEL.stock() if ship.name == self.hull)
        theirs = own.figures().but(name=self.ship)
        if self.habit:
            return own, theirs, ByHabit(habit=self.habit)
        best_play = Playbook.of_solution(solved(line_up([(0, own), (1, theirs)], self.options)))
        duels = cast(Iterable[tuple[int, Sequence[tuple[Sequence[Event], DuelState]]]], past)
        seen = tuple(each for seat, steps in duels for each in sightings(seat, steps))
        return own, theirs, Reader(best_play=best_play, seen=seen)


_LADDER = (
    Rival(
        "rush",
        "Ensign Rush",
        "Short Fuse",
        "Harrier",
        "eager",
        translatable("Why wait? Full power!"),
        translatable("Told you. Fast is best!"),
        translatable("I used it all up, didn't I?"),
    ),
    Rival(
        "tock",
        "Lieutenant Tock",
        "Metronome",
        "Last Word",
        "clockwork",
        translatable("You are four seconds late."),
        translatable("Exactly on schedule."),
        translatable("This was not in the timetable."),
    ),
    Rival(
        "vane",
        "Commander Vane",
        "Weathercock",
        "Night Heron",
        "weaver",
        translatable("Shall we dance? I know one step."),
        # Translators: said on winning, as at the end of a dance.
        translatable("And bow."),
        translatable("You trod on my foot."),
    ),
    Rival(
        "flinch",
        "Captain Flinch",
        "Discretion",
        "Harrier",
        "flincher",
        # Translators: a timid captain begs you not to scratch the ship.
        translatable("Please, not the paint."),
        translatable("Is it over? Did I win?"),
        translatable("I knew that this would hurt."),
    ),
    Rival(
        "echo",
        "Captain Echo",
        "Looking Glass",
        "Night Heron",
        "mimic",
        translatable("After you. No, really."),
        translatable("I learnt it all from you."),
        translatable("Was that me? That was you."),
    ),
    Rival(
        "grudge",
        "Commodore Grudge",
        "Long Memory",
        "Old Contrary",
        "avenger",
        translatable("Try something. I dare you."),
        translatable("Now we are even."),
        translatable("I will not forget this."),
    ),
    Rival(
        "hindsight",
        "Admiral Hindsight",
        "Yesterday's War",
        "Last Word",
        "contrary",
        translatable("I never make the same mistake twice."),
        translatable("Just as I should have known."),
        # Translators: the muddled tenses are the joke, from Admiral Hindsight.
        translatable("Next time, I would have won."),
    ),
    Rival(
        "oracle",
        "The Oracle",
        "Open Book",
        "Bulwark",
        None,
        translatable("I have read all your battles. Shall we begin?"),
        translatable("You did what you always do."),
        translatable("So you can change. Well fought."),
    ),
)
RIVALS = {rival.key: rival for rival in _LADDER}
"""In the order in which they must be beaten."""


def after(rival: Rival) -> Rival | None:
    following = _LADDER[_LADDER.index(rival) + 1 :]
    return following[0] if following else None


def open_to(beaten: Iterable[str]) -> list[Rival]:
    """Those who have been beaten, and the next."""
    furthest = max((_LADDER.index(RIVALS[key]) for key in beaten if key in RIVALS), default=-1)
    return list(_LADDER[: furthest + 2])
