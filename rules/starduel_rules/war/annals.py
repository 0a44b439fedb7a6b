"""What is worth telling of a war."""

from collections import Counter
from collections.abc import Sequence

from starduel_rules.core.ids import FactionId, WorldId
from starduel_rules.origins.war import Stakes
from starduel_rules.war.galaxy import worth_of
from starduel_rules.war.names import FACTIONS, world_names
from starduel_rules.war.state import Chapter, Clash, War
from starduel_rules.war.turn import COST_OF_A_LOSS

_ORDINALS = ["Second", "Third", "Fourth", "Fifth", "Sixth", "Seventh", "Eighth", "Ninth", "Tenth"]
_LONG_ODDS = 1.3


def stakes_of(war: War, clash: Clash, earlier: Sequence[Chapter], seal: str) -> Stakes:
    return Stakes(
        seal=seal,
        world=clash.world,
        factions=clash.factions,
        is_defended=war.holders[clash.world] == clash.factions[0],
        worth=worth_of(clash.world) * war.multiplier,
        earlier_battles=battles_by_world(earlier)[clash.world],
    )


def title(chapters: Sequence[Chapter], number: int, world: WorldId, seal: str) -> str:
    """Of round `number`'s battle there."""
    return _title(world_names(seal)[world], battles_by_world(chapters[: number - 1])[world])


def title_of(stakes: Stakes) -> str:
    return _title(world_names(stakes.seal)[stakes.world], stakes.earlier_battles)


def stakes_in_words(stakes: Stakes, piece_noun: str) -> str:
    a, b = (FACTIONS[faction].name for faction in stakes.factions)
    world = world_names(stakes.seal)[stakes.world]
    if stakes.is_defended:
        quarrel = f"The {a} defends {world} against the {b}."
    else:
        quarrel = f"The {a} and the {b} fight for {world}."
    return (
        f"{quarrel} It is worth {stakes.worth} this round to whoever holds the field. "
        f"A {piece_noun} that is destroyed costs {COST_OF_A_LOSS} points, "
        "and misses the next round."
    )


def stakes(war: War, clash: Clash, seal: str) -> str:
    """In words, for a war of single ships."""
    return stakes_in_words(stakes_of(war, clash, [], seal), "ship")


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


def _title(world: str, earlier_battles: int) -> str:
    if not earlier_battles:
        return f"The Battle of {world}"
    if earlier_battles > len(_ORDINALS):
        return f"Yet Another Battle of {world}"
    return f"The {_ORDINALS[earlier_battles - 1]} Battle of {world}"
