"""A finished war as a file, and its replay from the revealed seed."""

from typing import Literal

from pydantic import Field, TypeAdapter, ValidationError

from starduel_rules import records
from starduel_rules.core.dice import SeededDice, seal
from starduel_rules.core.frozen import Frozen, unless
from starduel_rules.core.ids import WorldId
from starduel_rules.core.language import tr
from starduel_rules.core.refusal import Refusal, problems_in
from starduel_rules.core.text import text_of
from starduel_rules.games import rules_of
from starduel_rules.records import Fields, Record, Reseed, seed_at
from starduel_rules.war import pacts, turn
from starduel_rules.war.battles import WarSetup, damage_of, is_allowed_withdrawal, unfought
from starduel_rules.war.galaxy import FEWEST_FACTIONS, MOST_FACTIONS
from starduel_rules.war.state import RULES_VERSION, Chapter, Clash, ClashResult, War

FORMAT_VERSION = 1


class RecordedRound(Frozen):
    chapter: Chapter
    battles: dict[WorldId, Record] = Field(default_factory=dict)
    """By world, those in which people fought."""


class WarRecord(Frozen):
    kind: Literal["war"] = "war"
    version: int = FORMAT_VERSION
    name: str
    game: str
    rules_version: int
    """Of that game."""
    war_rules_version: int = unless(1)
    pacts: bool = unless(False)
    options: Fields
    seed: str
    seed_hash: str
    reseeds: list[Reseed] = unless([])
    planned_rounds: int = Field(ge=1, le=100)
    designs: list[Fields] = Field(max_length=100)
    """By piece."""
    rounds: list[RecordedRound] = Field(max_length=100, fail_fast=True)
    scores: list[int] = Field(min_length=FEWEST_FACTIONS, max_length=MOST_FACTIONS)
    corrections: list[int]
    """What the game master added to each score, which no replay can check."""


def read_war_record(data: bytes) -> WarRecord | None:
    """None if it does not claim to be one."""
    try:
        document = TypeAdapter(Fields).validate_json(text_of(data))
    except ValidationError:
        return None
    if document.get("kind") != "war":
        return None
    if document.get("version") != FORMAT_VERSION:
        raise Refusal(tr("This war's record has a newer format. Upgrade Starduel to read it."))
    try:
        return WarRecord.model_validate(document)
    except ValidationError as error:
        problem = problems_in(error)[0]
        raise Refusal(tr("That is not a war's record: {problem}", problem=problem)) from None


def verify(record: WarRecord, shown_hash: str | None = None) -> None:
    """Raises a Refusal that names the first thing which a replay does not bear out."""
    if {record.seed_hash, (shown_hash or record.seed_hash).strip().lower()} != {seal(record.seed)}:
        raise Refusal(tr("The seed does not match the hash that was shown at the start."))
    if any(seal(each.seed) != each.seed_hash for each in record.reseeds):
        raise Refusal(tr("The seed that came with a restore does not match the record's hash."))
    if not 1 <= record.war_rules_version <= RULES_VERSION:
        raise Refusal(
            tr(
                "This Starduel does not have version {version} of the rules of war. Upgrade it.",
                version=record.war_rules_version,
            )
        )
    rules = rules_of(record.game, record.rules_version)
    designs = [rules.design_type.checked(**sheet) for sheet in record.designs]
    if len(designs) != len(record.scores) * rules.logistics.pieces_in_a_faction:
        raise Refusal(tr("The designs do not fit the number of factions."))
    setup = WarSetup(rules, rules.options_with(record.options), designs)
    war = setup.begin(record.planned_rounds, record.war_rules_version, pacts=record.pacts)
    for recorded in record.rounds:
        try:
            war = _replay(setup, war, recorded, seed_at(war.round, record.seed, record.reseeds))
        except ValidationError as error:
            raise _differs(war, problems_in(error)[0]) from None
        except Refusal as difference:
            raise _differs(war, str(difference)) from None
    if list(map(sum, zip(war.scores, record.corrections, strict=False))) != record.scores:
        raise Refusal(tr("The scores differ: the replay has {scores}.", scores=list(war.scores)))


def _differs(war: War, difference: str) -> Refusal:
    return Refusal(
        tr("Round {round} differs: {difference}", round=war.round, difference=difference)
    )


def _replay(setup: WarSetup, war: War, recorded: RecordedRound, seed: str) -> War:
    chapter = recorded.chapter
    war = pacts.as_recorded(war, chapter.before)
    if war.is_over or chapter.before != war or set(chapter.moves) != set(war.active()):
        # Translators: this follows "Round 2 differs:".
        raise Refusal(tr("it does not follow from the round before."))
    turn.check(war, chapter.moves)
    front = turn.depart(war, chapter.moves, SeededDice(seed, war.round))
    if front != chapter.front or set(chapter.results) != {each.world for each in front.clashes}:
        # Translators: this follows "Round 2 differs:".
        raise Refusal(tr("its moves do not lead to its battles."))
    for clash in front.clashes:
        result = chapter.results[clash.world]
        if battle := recorded.battles.get(clash.world):
            replayed = _result_of(battle, setup, war, clash)
        elif result.orders is None:
            replayed = unfought(war, clash)
        else:
            replayed = setup.replay(war, clash, result, seed)
        if replayed != result:
            raise Refusal(
                tr("the battle at world {world} does not end as recorded.", world=clash.world)
            )
    if (after := turn.settle(war, front, chapter.results)) != chapter.after:
        # Translators: this follows "Round 2 differs:".
        raise Refusal(tr("its battles do not lead to its map."))
    return after


def _result_of(battle: Record, setup: WarSetup, war: War, clash: Clash) -> ClashResult:
    rules, expected = setup.rules, setup.entries(clash)
    is_same_game = (battle.game, battle.rules_version) == (rules.name, rules.version)
    if not is_same_game or tuple(battle.damage) != damage_of(war, clash):
        raise Refusal(
            tr(
                "battle {battle} is not the one at world {world}.",
                battle=battle.battle,
                world=clash.world,
            )
        )
    records.verify(battle)
    is_in_time = len(battle.steps) == 1 and is_allowed_withdrawal(war, clash, battle.outcome)
    if battle.outcome.kind == "withdrew" and not is_in_time:
        raise Refusal(tr("nobody could withdraw from battle {battle}.", battle=battle.battle))
    for seat, (side, design) in zip(battle.seats, expected, strict=False):
        flown = rules.design_type.model_validate(seat.design)
        # A weapon may have been banned since sign-up.
        allowed = rules.without(design, rules.parts(design) - rules.parts(flown))
        if (seat.side, rules.rating(flown, setup.options)) != (
            side,
            rules.rating(allowed, setup.options),
        ):
            raise Refusal(tr("battle {battle} was fought by other ships.", battle=battle.battle))
    state = rules.state_type.model_validate(battle.steps[-1].state)
    return setup.result(war, clash, battle.outcome, state)
