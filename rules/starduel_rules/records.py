"""A finished battle as a file, and its replay from the revealed seed."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from typing import Literal

from pydantic import Field, TypeAdapter, ValidationError
from pydantic_core import to_jsonable_python

from starduel_rules.core import endings
from starduel_rules.core.dice import SeededDice, seal
from starduel_rules.core.frozen import Frozen, unless
from starduel_rules.core.ids import BattleId
from starduel_rules.core.language import tr
from starduel_rules.core.pieces import SIDES, Outcome, Position, Side, Step
from starduel_rules.core.refusal import Refusal, problems_in, quoted
from starduel_rules.core.ruleset import Game
from starduel_rules.core.text import text_of
from starduel_rules.games import rules_of

FORMAT_VERSION = 1
LARGEST_RECORD = 10 * 2**20

Fields = dict[str, object]
"""One of a game's own models, which only that game's rules can read."""


class RecordedSeat(Frozen):
    side: Side
    captain: str
    design: Fields
    """As in a ship or fleet file."""


class RecordedStep(Frozen):
    orders: dict[int, Fields]
    misses: dict[int, int]
    events: list[Fields]
    state: Fields


class Reseed(Frozen):
    """New dice, brought in when the bot's host restored a backup."""

    step: int = Field(ge=1)
    """The first that they rolled. In a war, that is a round."""
    seed: str
    seed_hash: str


def reseeds_of(later_seeds: Mapping[int, str]) -> list[Reseed]:
    return [Reseed(step=step, seed=s, seed_hash=seal(s)) for step, s in later_seeds.items()]


def seed_at(step: int, first: str, reseeds: Sequence[Reseed]) -> str:
    later = [each for each in reseeds if each.step <= step]
    return max(later, key=lambda each: each.step).seed if later else first


class Record(Frozen):
    format: Literal["starduel-battle"] = "starduel-battle"
    version: int = FORMAT_VERSION
    battle: BattleId
    game: str
    rules_version: int
    options: Fields
    damage: list[int] = Field(default_factory=list)
    """What each ship brought from a campaign's earlier battles."""
    seed: str
    seed_hash: str
    # Left out when there are none, so that an older Starduel can still read the record.
    reseeds: list[Reseed] = unless([])
    seats: list[RecordedSeat] = Field(min_length=2, max_length=12)
    steps: list[RecordedStep] = Field(min_length=1, max_length=1000, fail_fast=True)
    outcome: Outcome

    def seed_of(self, step: int) -> str:
        return seed_at(step, self.seed, self.reseeds)


class _Heading(Frozen, extra="ignore"):
    version: int = FORMAT_VERSION


_DOCUMENT = TypeAdapter(Fields)


def read_record(data: bytes) -> Record:
    if len(data) > LARGEST_RECORD:
        raise Refusal(tr("A battle record is at most {size} MiB.", size=LARGEST_RECORD // 2**20))
    try:
        document = _DOCUMENT.validate_json(text_of(data))
        if (version := _Heading.model_validate(document).version) != FORMAT_VERSION:
            raise Refusal(
                tr(
                    "This record has format version {version}. Upgrade Starduel to read it.",
                    version=version,
                )
            )
        return Record.model_validate(document)
    except ValidationError as error:
        raise Refusal(
            tr("That is not a battle record: {problem}", problem=problems_in(error)[0])
        ) from None


def fingerprint(seed_hash: str, steps: Sequence[RecordedStep], outcome: Outcome) -> str:
    """For a battle's last card, which thereby vouches for all that a replay must take on trust.

    That is how it began, each order, and where and how it ended. It leaves out names, which
    erasure may change.
    """
    played = [(step.orders, step.misses) for step in steps]
    vouched = [seed_hash, steps[0].state, played, steps[-1].state, outcome.kind, outcome.points]
    return hashlib.sha256(json.dumps(vouched, sort_keys=True).encode()).hexdigest()[:20]


def verify(record: Record, shown_hash: str | None = None) -> None:
    """Raises a Refusal that names the first thing which a replay does not bear out."""
    rules = rules_of(record.game, record.rules_version)
    sealed: list[Record | Reseed] = [record, *record.reseeds]
    if any(seal(each.seed) != each.seed_hash for each in sealed):
        raise Refusal(tr("The seed does not match the record's hash."))
    if shown_hash is not None and shown_hash.strip().lower() != record.seed_hash:
        raise Refusal(tr("The seed does not match the hash that was shown at the start."))
    step: Step[Position, Frozen] | None = None
    for number, recorded in enumerate(record.steps):
        try:
            step = _replay(rules, record, step, number)
            # Read through the models, a field that is newer than the record takes its default.
            events = rules.events_type.validate_python(recorded.events)
            state = rules.state_type.model_validate(recorded.state)
            _compare("events", to_jsonable_python(events), to_jsonable_python(step.events))
            _compare("state", to_jsonable_python(state), to_jsonable_python(step.state))
        except ValidationError as error:
            raise Refusal(
                tr("Step {step} differs: {problem}", step=number, problem=problems_in(error)[0])
            ) from None
        except Refusal as difference:
            raise Refusal(
                tr("Step {step} differs: {problem}", step=number, problem=difference)
            ) from None
    assert step is not None
    if record.outcome not in ([step.outcome] if step.outcome else endings.ALL):
        if step.outcome is None:
            raise Refusal(
                tr(
                    "The outcome differs: after step {step}, the replay has no result yet.",
                    step=number,
                )
            )
        raise Refusal(
            tr(
                "The outcome differs: after step {step}, the replay has {outcome}.",
                step=number,
                outcome=step.outcome.kind,
            )
        )


def _replay(
    rules: Game, record: Record, before: Step[Position, Frozen] | None, number: int
) -> Step[Position, Frozen]:
    dice, given = SeededDice(record.seed_of(number), number), record.steps[number].orders
    if before and before.outcome:
        # Translators: This and the next two follow "Step 4 differs:".
        raise Refusal(tr("the battle was already over."))
    if set(given) != set(rules.waiting_on(before.state) if before else ()):
        raise Refusal(tr("its orders are not those of the seats that had to act."))
    if before is None:
        sides = [seat.side for seat in record.seats]
        if not all(1 <= sides.count(side) <= rules.most_seats_a_side for side in SIDES):
            raise Refusal(tr("a side has too many seats, or none."))
        entries = [(s.side, rules.design_type.model_validate(s.design)) for s in record.seats]
        return rules.start(
            entries, rules.options_type.model_validate(record.options), dice, record.damage
        )
    orders = {seat: rules.order_type.model_validate(order) for seat, order in given.items()}
    for seat, order in orders.items():
        rules.check(rules.view(before.state, seat), seat, order)
    return rules.resolve(before.state, orders, dice)


def _compare(path: str, recorded: object, replayed: object) -> None:
    if recorded == replayed:
        return
    if isinstance(recorded, list) and isinstance(replayed, list):
        recorded, replayed = dict(enumerate(recorded)), dict(enumerate(replayed))
    if isinstance(recorded, dict) and isinstance(replayed, dict):
        for key in replayed | recorded:
            _compare(f"{path}.{str(key)[:48]}", recorded.get(key), replayed.get(key))
    raise Refusal(
        tr(
            "{field} is {recorded} in the record, but {replayed} on replay.",
            field=path,
            recorded=quoted(recorded),
            replayed=quoted(replayed),
        )
    )
