"""Whatever is typed or uploaded gives a result or a refusal, and never a crash."""

import json
import os
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from starduel_cogs.features import COGS
from starduel_cogs.kit.control import Control
from starduel_rules.core.dice import SeededDice, seal
from starduel_rules.core.durations import DAY, read_duration
from starduel_rules.core.refusal import Refusal
from starduel_rules.duel import DUEL
from starduel_rules.duel.fittings import read_codes
from starduel_rules.duel.shipfile import read_ship_file, read_ships, write_ships
from starduel_rules.fleet import FLEET
from starduel_rules.fleet.fleetfile import read_fleet_file, read_fleets, write_fleets
from starduel_rules.records import Record, read_record, verify
from starduel_rules.referee.time.availability import read_hour, read_quiet_hours
from starduel_rules.referee.time.time_zones import read_time_zone
from starduel_rules.war import record as war_record
from starduel_rules.war.worldfile import read_worlds, write_worlds
from tests.rules.test_war_record import recorded

thorough = settings(max_examples=int(os.environ.get("FUZZ_RUNS", 100)))

WORDS = ["PH-11", "qpt", " ", ",", ";", "x", "×", ":", "-", "1", "000", "9" * 30, ".", "²", "٣"]
WORDS += ["h", "days", "pm", "to", "and", "half an", "\n", "\0", "\ud800", '"', "{", "[", "e+9"]
WORDS += ["Uhr", "dias", "y media", "meia", "anderthalb", "às", "20", "1,5", "São", "UTC", "+"]
typed = st.lists(st.sampled_from(WORDS) | st.text(max_size=3), max_size=12).map("".join)
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | typed | st.integers(-2, 12),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(typed, inner, max_size=3),
    max_leaves=4,
)


@thorough
@given(typed)
def test_typed_text(text):
    readers = (read_codes, read_hour, read_quiet_hours, read_time_zone)
    readers += (DUEL.read_options, FLEET.read_missions)
    for read in (*readers, lambda text: read_duration(text, 60, DAY)):
        with suppress(Refusal):
            read(text)


def record_of(rules):
    designs, options = rules.stock()[:2], rules.options_type()
    steps, orders = [rules.start(list(enumerate(designs)), options, SeededDice("s", 0))], [{}]
    while steps[-1].outcome is None:
        state, choice = steps[-1].state, "flee" if len(steps) > 1 else "fight"
        orders.append({n: rules.simple_order(state, n, choice) for n in rules.waiting_on(state)})
        steps.append(rules.resolve(state, orders[-1], SeededDice("s", len(steps))))
    record = Record(
        battle=1,
        game=rules.name,
        rules_version=rules.version,
        options=options.model_dump(),
        seed="s",
        seed_hash=seal("s"),
        seats=[
            {"side": n, "captain": "C", "design": d.model_dump()} for n, d in enumerate(designs)
        ],
        steps=[
            {
                "orders": {n: order.model_dump() for n, order in given_orders.items()},
                "misses": {},
                "events": [event.model_dump() for event in step.events],
                "state": step.state.model_dump(),
            }
            for step, given_orders in zip(steps, orders, strict=True)
        ],
        outcome=steps[-1].outcome,
    )
    return record.model_dump_json().encode()


def check_record(data):
    verify(read_record(data))


def check_war_record(data):
    if record := war_record.read_war_record(data):
        war_record.verify(record)


WORLDS = b"world,faction\nOld Earth,\nThronehold,The Crown\n"
SETTING = b"""name,faction,description,tech,box,explosion,damcon,warp,defenses,weapons,size,hull
Lance,The Crown,One pass.,5X,Mega,300,10,PWARP,Shields,40 PPT,,
Picket,The Reach,,,,,,,,,Cruiser,9
"""


def read_setting(data):
    return [read_ship_file(data, among_fleets=True), read_fleet_file(data, among_ships=True)]


FILES = {
    "ships.json": (read_ships, write_ships(DUEL.stock()[:2], "json")),
    "ships.csv": (read_ships, write_ships(DUEL.stock()[:2], "csv")),
    "fleets.json": (read_fleets, write_fleets(FLEET.stock()[:2], "json")),
    "fleets.csv": (read_fleets, write_fleets(FLEET.stock()[:2], "csv")),
    "setting.csv": (read_setting, SETTING),
    "worlds.csv": (read_worlds, WORLDS),
    "worlds.json": (read_worlds, write_worlds([*read_worlds(WORLDS).values()], "json")),
    "war.json": (check_war_record, recorded().model_dump_json().encode()),
    "duel.json": (check_record, record_of(DUEL)),
    "fleet.json": (check_record, record_of(FLEET)),
}


@pytest.mark.parametrize("name", FILES)
@thorough
@given(
    st.floats(0, 1),
    st.integers(0, 30),
    st.binary(max_size=4) | typed.map(lambda t: t.encode(errors="replace")),
)
def test_a_file_with_bytes_spliced_in(name, where, cut, spliced):
    read, sound = FILES[name]
    at = int(where * len(sound))
    with suppress(Refusal):
        read(sound[:at] + spliced + sound[at + cut :])


@pytest.mark.parametrize("name", [name for name in FILES if name.endswith("json")])
@thorough
@given(st.lists(st.integers(0, 99), min_size=1, max_size=7), values)
def test_a_file_with_any_value_replaced(name, path, value):
    read, sound = FILES[name]
    node = document = json.loads(sound)
    for step in path:
        if not node or not isinstance(node, dict | list):
            break
        parent, key = (
            node,
            list(node if isinstance(node, dict) else range(len(node)))[step % len(node)],
        )
        node = parent[key]
    parent[key] = value
    with suppress(Refusal):
        read(json.dumps(document).encode())


@pytest.mark.parametrize("name", FILES)
def test_the_files_that_are_fuzzed_are_sound_to_begin_with(name):
    read, sound = FILES[name]
    assert read(sound) != []


def test_every_control_has_its_own_code_and_one_handler():
    kinds = Control.__subclasses__()
    handled = [m.control for cog in COGS for m in vars(cog).values() if hasattr(m, "control")]
    assert len({kind.code for kind in kinds}) == len(kinds) == len(handled)
    assert set(handled) == set(kinds)
