"""What is worth telling of a war."""

from collections import Counter
from collections.abc import Sequence

from starduel_rules.core.ids import FactionId, WorldId
from starduel_rules.war.galaxy import worth_of
from starduel_rules.war.names import FACTIONS, world_names
from starduel_rules.war.state import Chapter, Clash, War
from starduel_rules.war.turn import COST_OF_A_LOSS

_ORDINALS = ["Second", "Third", "Fourth", "Fifth", "Sixth", "Seventh", "Eighth", "Ninth", "Tenth"]
_LONG_ODDS = 1.3


def title(chapters: Sequence[Chapter], number: int, world: WorldId, seal: str) -> str:
    """Of round `number`'s battle there."""
    earlier = battles_by_world(chapters[: number - 1])[world]
    name = world_names(seal)[world]
    if not earlier:
        return f"The Battle of {name}"
    if earlier > len(_ORDINALS):
        return f"Yet Another Battle of {name}"
    return f"The {_ORDINALS[earlier - 1]} Battle of {name}"


def stakes(war: War, clash: Clash, seal: str) -> str:
    a, b = (FACTIONS[faction].name for faction in clash.factions)
    name, worth = world_names(seal)[clash.world], worth_of(clash.world) * war.multiplier
    if war.holders[clash.world] == clash.factions[0]:
        quarrel = f"The {a} defends {name} against the {b}"
    else:
        quarrel = f"The {a} and the {b} fight for {name}"
    return (
        f"{quarrel}. It is worth {worth} this round to whoever holds the field. "
        f"A ship that is destroyed costs {COST_OF_A_LOSS} points, and misses the next round."
    )


def battles_by_world(chapters: Sequence[Chapter]) -> Counter[WorldId]:
    return Counter(clash.world for chapter in chapters for clash in chapter.front.clashes)


def was_against_the_odds(chapter: Chapter, clash: Clash) -> bool:
    winner = chapter.results[clash.world].outcome.winner
    might = [sum(chapter.before.pieces[n].strength for n in side) for side in clash.pieces]
    return winner is not None and might[1 - winner] >= _LONG_ODDS * might[winner]


def turning_point(chapters: Sequence[Chapter], winner: FactionId) -> Chapter:
    """The round in which the winner went ahead for good."""
    for chapter in reversed(chapters):
        others = [s for f, s in enumerate(chapter.before.scores) if f != winner]
        if chapter.before.scores[winner] <= max(others):
            return chapter
    return chapters[0]
