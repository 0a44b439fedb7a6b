"""What is worth telling of a war."""

from collections import Counter
from collections.abc import Callable, Sequence

from starduel_rules.core.ids import FactionId, WorldId
from starduel_rules.core.language import tr, tr_count, translatable
from starduel_rules.origins.war import OwnNames, Stakes
from starduel_rules.war.battles import outmatched
from starduel_rules.war.galaxy import worth_of
from starduel_rules.war.names import Atlas
from starduel_rules.war.state import Chapter, Clash, War
from starduel_rules.war.turn import COST_OF_A_LOSS, is_friendly

_TITLES = (
    translatable("The Battle of {world}"),
    translatable("The Second Battle of {world}"),
    translatable("The Third Battle of {world}"),
    translatable("The Fourth Battle of {world}"),
    translatable("The Fifth Battle of {world}"),
    translatable("The Sixth Battle of {world}"),
    translatable("The Seventh Battle of {world}"),
    translatable("The Eighth Battle of {world}"),
    translatable("The Ninth Battle of {world}"),
    translatable("The Tenth Battle of {world}"),
    translatable("Yet Another Battle of {world}"),
)
"""By the number of earlier battles there."""
_LONG_ODDS = 1.3
Style = Callable[[str], str]
"""Makes a name that a member typed fit for where it is going."""


def stakes_of(war: War, clash: Clash, earlier: Sequence[Chapter], seal: str) -> Stakes:
    allies = [
        next((each for each in war.factions_in(pieces) if each != leader), None)
        for leader, pieces in zip(clash.factions, clash.pieces, strict=True)
    ]
    holder, is_defended = war.holders[clash.world], is_friendly(war, clash.world, clash.factions[0])
    return Stakes(
        seal=seal,
        world=clash.world,
        factions=clash.factions,
        is_defended=is_defended,
        worth=worth_of(clash.world) * war.multiplier,
        earlier_battles=battles_by_world(earlier)[clash.world],
        allies=(allies[0], allies[1]),
        held_for=holder if is_defended and holder != clash.factions[0] else None,
        outmatched=outmatched(war, clash),
    )


def with_own_names(stakes: Stakes, atlas: Atlas) -> Stakes:
    if not (atlas.factions or atlas.worlds):
        return stakes
    return stakes.but(own_names=OwnNames(world=atlas.world(stakes.world), factions=atlas.factions))


def atlas_of(stakes: Stakes) -> Atlas:
    """It is right for that battle's world, and for the factions."""
    if (own := stakes.own_names) is None:
        return Atlas(seal=stakes.seal)
    return Atlas(seal=stakes.seal, factions=own.factions, worlds={stakes.world: own.world})


def title(chapters: Sequence[Chapter], number: int, world: WorldId, seal: str) -> str:
    """Of round `number`'s battle there, in a war with no names of its own."""
    return title_at(chapters, number, world, Atlas(seal=seal).world(world))


def title_at(chapters: Sequence[Chapter], number: int, world: WorldId, name: str) -> str:
    return _title(name, battles_by_world(chapters[: number - 1])[world])


def title_of(stakes: Stakes, style: Style = str) -> str:
    return _title(style(atlas_of(stakes).world(stakes.world)), stakes.earlier_battles)


def stakes_in_words(stakes: Stakes, piece_noun: str, style: Style = str) -> str:
    atlas = atlas_of(stakes)
    a, b = (style(atlas.faction(faction)) for faction in stakes.factions)
    world = style(atlas.world(stakes.world))
    sentences = [_quarrel(stakes, a, b, world)]
    for leader, ally in zip((a, b), stakes.allies, strict=True):
        if ally is not None:
            name = style(atlas.faction(ally))
            sentences.append(tr("{ally} fights beside {faction}.", ally=name, faction=leader))
    worth = tr("It is worth {worth} this round to whoever holds the field.", worth=stakes.worth)
    return " ".join([*sentences, worth, _cost_of_a_loss(piece_noun)])


def stakes(war: War, clash: Clash, seal: str) -> str:
    """In words, for a war of single ships."""
    return stakes_in_words(stakes_of(war, clash, [], seal), "ship")


def battles_by_world(chapters: Sequence[Chapter]) -> Counter[WorldId]:
    return Counter(clash.world for chapter in chapters for clash in chapter.front.clashes)


def was_against_the_odds(chapter: Chapter, clash: Clash) -> bool:
    winner = chapter.results[clash.world].outcome.winner
    might = [chapter.before.strength_of(side) for side in clash.pieces]
    return winner is not None and might[1 - winner] >= _LONG_ODDS * might[winner]


def most_telling_first(chapter: Chapter) -> list[Clash]:
    """A traitor's battle, then an upset, and then by what was at stake and what was lost."""

    def interest(clash: Clash) -> tuple[bool, bool, int]:
        broken = [set(pact.factions) for pact in chapter.before.pacts_just_broken]
        lost = sum(fate.destroyed for fate in chapter.results[clash.world].fates)
        is_upset = was_against_the_odds(chapter, clash)
        return set(clash.factions) in broken, is_upset, worth_of(clash.world) + lost

    return sorted(chapter.front.clashes, key=interest, reverse=True)


def turning_point(chapters: Sequence[Chapter], winner: FactionId) -> Chapter:
    """The round in which the winner went ahead for good."""
    for chapter in reversed(chapters):
        others = [s for f, s in enumerate(chapter.before.scores) if f != winner]
        if chapter.before.scores[winner] <= max(others):
            return chapter
    return chapters[0]


def _title(world: str, earlier_battles: int) -> str:
    return tr(_TITLES[min(earlier_battles, len(_TITLES) - 1)], world=world)


def _quarrel(stakes: Stakes, first: str, second: str, world: str) -> str:
    """Only the built-in factions' names take an article."""
    if stakes.own_names and stakes.is_defended:
        wording = translatable("{first} defends {world} against {second}.")
    elif stakes.own_names:
        wording = translatable("{first} and {second} fight for {world}.")
    elif stakes.is_defended:
        # Translators: factions keep their English names, as in Azure League. "The" may be left out.
        wording = translatable("The {first} defends {world} against the {second}.")
    else:
        # Translators: factions keep their English names, as in Azure League. "The" may be left out.
        wording = translatable("The {first} and the {second} fight for {world}.")
    return tr(wording, first=first, second=second, world=world)


def _cost_of_a_loss(piece_noun: str) -> str:
    if piece_noun == "fleet":
        return tr_count(
            "A fleet that is destroyed costs {count} point, and misses the next round.",
            "A fleet that is destroyed costs {count} points, and misses the next round.",
            COST_OF_A_LOSS,
        )
    return tr_count(
        "A ship that is destroyed costs {count} point, and misses the next round.",
        "A ship that is destroyed costs {count} points, and misses the next round.",
        COST_OF_A_LOSS,
    )
