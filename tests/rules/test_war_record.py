"""`starduel verify` replays every move and battle in a war's record."""

import json
from functools import cache

import pytest
from pydantic_core import to_jsonable_python

from starduel_rules.core import endings
from starduel_rules.core.dice import SeededDice, seal
from starduel_rules.core.refusal import Refusal
from starduel_rules.duel import DUEL, Options
from starduel_rules.records import Record, Reseed
from starduel_rules.war import turn
from starduel_rules.war.battles import WarSetup, damage_of, unfought
from starduel_rules.war.record import WarRecord, read_war_record, verify
from starduel_rules.war.state import RULES_VERSION, Chapter
from tests.ships import ship
from tests.star_map import CORE

SEED = "a war"
DESIGN = ship(explosion=3000, weapons="60 PPT, 9 TIB")
SETUP = WarSetup(DUEL, Options(), [DESIGN] * 6)


def by_people(war, clash, flown=DESIGN, damage=None):
    """A battle that side B resigns before the first turn, with its own record."""
    entries, damage = [(0, DESIGN), (1, flown)], damage or damage_of(war, clash)
    step = DUEL.start(entries, SETUP.options, SeededDice("own", 0), damage)
    opening = {"orders": {}, "misses": {}, "events": step.events, "state": step.state}
    battle = Record(
        battle=7,
        game=DUEL.name,
        rules_version=DUEL.version,
        options=SETUP.options.model_dump(),
        damage=damage,
        seed="own",
        seed_hash=seal("own"),
        seats=[{"side": s, "captain": "", "design": d.model_dump()} for s, d in entries],
        steps=[to_jsonable_python(opening)],
        outcome=endings.lost_by(1, "resigned"),
    )
    return SETUP.result(war, clash, battle.outcome, step.state), {CORE: battle}


def recorded(version=RULES_VERSION, reseeds=(), **last_battle):
    """Three meetings at the core: one that came to nothing, the computers', and people's."""
    war, rounds = SETUP.begin(3, version), []
    for meeting in ((0, 3), (0, 3), (1, 4)):
        seed = next((each.seed for each in reseeds if each.step <= war.round), SEED)
        moves = {n: CORE if n in meeting else war.pieces[n].at for n in war.active()}
        moves |= {n: war.pieces[n].faction * 4 + 2 for n in moves if war.pieces[n].at == CORE}
        front = turn.depart(war, moves, SeededDice(seed, war.round))
        [clash] = front.clashes
        result, battles = unfought(war, clash), {}
        if war.round == 2:
            result = SETUP.fight(war, clash, [DUEL.war_caretaker("Cadet")] * 2, seed)
        elif war.round == 3:
            result, battles = by_people(war, clash, **last_battle)
        after = turn.settle(war, front, {CORE: result})
        chapter = Chapter(before=war, moves=moves, front=front, results={CORE: result}, after=after)
        rounds.append({"chapter": chapter, "battles": battles})
        war = after
    return WarRecord(
        name="",
        game=DUEL.name,
        rules_version=DUEL.version,
        war_rules_version=version,
        options=SETUP.options.model_dump(),
        seed=SEED,
        seed_hash=seal(SEED),
        reseeds=list(reseeds),
        planned_rounds=3,
        designs=[design.model_dump() for design in SETUP.designs],
        rounds=rounds,
        scores=war.scores,
        corrections=[0, 0],
    )


@cache
def exported():
    return recorded().model_dump_json()


def edited(path, value):
    document = inner = json.loads(exported())
    *outer, last = path.split(".")
    for key in outer:
        inner = inner[int(key) if isinstance(inner, list) else key]
    inner[int(last) if isinstance(inner, list) else last] = value
    return read_war_record(json.dumps(document).encode())


def test_a_true_record_verifies_against_the_hash_from_the_first_round_and_no_other():
    record = read_war_record(exported().encode())
    for shown in (None, seal(SEED), f" {seal(SEED).upper()}\n"):
        verify(record, shown)
    with pytest.raises(Refusal, match="hash"):
        verify(record, seal("another"))


@pytest.mark.parametrize(
    ("path", "value", "said"),
    [
        ("seed", "another", "hash"),
        ("war_rules_version", 0, "version 0"),
        ("war_rules_version", RULES_VERSION + 1, "Upgrade"),
        ("designs", [], "number of factions"),
        ("planned_rounds", 8, "Round 1 .* round before"),
        ("scores.1", 99, "scores differ"),
        ("rounds.1.chapter.before.scores.0", 99, "Round 2 .* round before"),
        ("rounds.0.chapter.moves", {"0": 0}, "Round 1 .* round before"),
        ("rounds.0.chapter.moves.2", CORE, "Round 1 .* one lane"),
        ("rounds.0.chapter.moves.1", 4, "Round 1 .* its battles"),
        ("rounds.0.chapter.results", {}, "Round 1 .* its battles"),
        ("rounds.0.chapter.results.0.outcome.points", [4, 0], "Round 1 .* as recorded"),
        ("rounds.1.chapter.results.0.fates.0.damage", [1], "Round 2 .* as recorded"),
        ("rounds.1.chapter.results.0.orders", [], "Round 2 .* had to act"),
        ("rounds.1.chapter.results.0.orders.0", {}, "Round 2 .* had to act"),
        ("rounds.1.chapter.results.0.orders.0.0", {"choice": "dance"}, "Round 2 differs: choice"),
        ("rounds.1.chapter.results.0.orders.0.0", {"choice": "evade"}, "Round 2 .*Gambits"),
        ("rounds.2.chapter.after.scores.0", 99, "Round 3 .* its map"),
        ("rounds.2.battles.0.game", "fleet", "Round 3 .* not the one"),
        ("rounds.2.battles.0.rules_version", 99, "Round 3 .* not the one"),
        ("rounds.2.battles.0.seed", "another", "Round 3 .* hash"),
        ("rounds.2.battles.0.outcome.points", [0, 4], "Round 3 .* as recorded"),
    ],
)
def test_a_record_that_was_changed_is_refused_at_the_first_difference(path, value, said):
    with pytest.raises(Refusal, match=said):
        verify(edited(path, value))


def test_a_war_verifies_under_the_version_of_the_rules_that_it_began_with():
    verify(recorded(version=1))
    with pytest.raises(Refusal, match="Round 1"):
        verify(recorded(version=1).but(war_rules_version=2))


def test_after_a_restore_the_rounds_replay_from_a_new_seed_that_must_match_its_hash():
    reseed = Reseed(step=2, seed="restored", seed_hash=seal("restored"))
    record = recorded(reseeds=[reseed])
    verify(record)
    with pytest.raises(Refusal, match="Round 2"):
        verify(record.but(reseeds=[]))
    with pytest.raises(Refusal, match="restore"):
        verify(record.but(reseeds=[reseed.but(seed_hash=seal("another"))]))


def test_a_game_masters_corrections_are_added_to_the_scores():
    record = recorded()
    first, second = record.scores
    verify(record.but(corrections=[2, -2], scores=[first + 2, second - 2]))


def test_a_battle_must_be_fought_by_the_wars_ships_with_their_damage_less_any_banned_part():
    verify(recorded(flown=DUEL.without(DESIGN, ["TIB"])))
    with pytest.raises(Refusal, match="other ships"):
        verify(recorded(flown=DESIGN.but(explosion=9000)))
    with pytest.raises(Refusal, match="not the one"):
        verify(recorded(damage=(0, 50)))


def test_another_kind_of_file_is_not_taken_for_a_wars_record():
    assert [read_war_record(data) for data in (b"{}", b"[]", b"name,size")] == [None] * 3


@pytest.mark.parametrize(
    ("path", "value", "said"), [("version", 2, "Upgrade"), ("scores", [], "record: .*scores")]
)
def test_a_newer_or_a_broken_record_is_refused(path, value, said):
    with pytest.raises(Refusal, match=said):
        edited(path, value)
