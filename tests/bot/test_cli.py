import json

import pytest

from tests.ships import CARRIER, ENTERPRISE


def test_the_worked_example_from_files(starduel, tmp_path):
    for name, ship in (("a.json", ENTERPRISE), ("b.json", CARRIER)):
        (tmp_path / name).write_text(ship.model_dump_json())
    run = starduel(
        "fight", "a.json", "b.json", "--rolls", "8,5,9,2", "--a-orders", "flee", "--json"
    )
    assert json.loads(run.out) == {
        "outcome": "a_fled",
        "turns": 1,
        "a": {"defense": 603, "max_defense": 1035, "offense": 705},
        "b": {"defense": 501, "max_defense": 589, "offense": 2160},
    }


def test_orders_are_per_turn_and_the_last_repeats(starduel):
    rolls = "12,12,12,12,2,12,12,12"
    run = starduel(
        "fight", ENTERPRISE.name, CARRIER.name, "--rolls", rolls, "--b-orders", "fight,FLEE"
    )
    assert "Turn 3" in run.out
    assert run.out.endswith("Carrier fled; USS Enterprise-J holds the field. Points: 3–1.\n")


def test_a_seed_always_gives_the_same_battle(starduel):
    runs = [starduel("fight", CARRIER.name, CARRIER.name, "--seed", s).out for s in "aab"]
    assert runs[0] == runs[1]
    assert runs[0].splitlines()[:-1] != runs[2].splitlines()[:-1]


@pytest.mark.parametrize(
    ("arguments", "status", "told"),
    [
        (["run"], 1, "DISCORD_TOKEN is not set"),
        (["fight", "enterprize", CARRIER.name], 1, "Nearest: USS Enterprise-J"),
        (["fight", ".", CARRIER.name], 1, "Cannot read"),
        (["fight", ENTERPRISE.name, CARRIER.name, "--rolls", "8,5"], 1, "more rolls"),
        (["fight", ENTERPRISE.name, CARRIER.name, "--rolls", "13"], 2, "2 to 12"),
        (["fight", ENTERPRISE.name, CARRIER.name, "--a-orders", "run"], 2, "fight or flee"),
        (["fight", ENTERPRISE.name, CARRIER.name, "--turns", "4"], 2, "--turns"),
    ],
)
def test_a_mistake_is_one_clear_message(starduel, arguments, status, told):
    run = starduel(*arguments)
    assert (run.status, run.out) == (status, "")
    assert told in run.err
    assert status == 2 or run.err.count("\n") == 1


def test_a_bad_setting_in_dot_env_is_named(starduel, tmp_path):
    (tmp_path / ".env").write_text("STARDUEL_LOG_LEVEL=loud\r\n", encoding="utf-8-sig")
    run = starduel("run")
    assert run.status == 1
    assert run.err.startswith("STARDUEL_LOG_LEVEL")


def test_odds_and_ships_for_programs_and_people(starduel, tmp_path):
    found = json.loads(starduel("odds", ENTERPRISE.name, CARRIER.name, "--json").out)
    assert (found["error"], round(found["b_wins"], 9)) == (0, 0.985892339)
    assert "98.59%" in starduel("odds", ENTERPRISE.name, CARRIER.name).out
    stock = starduel("ships", "--json").out
    (tmp_path / "stock.json").write_text(stock)
    reread = json.loads(starduel("ships", "stock.json", "--json").out)
    assert [
        row | {"tier": old["tier"]} for row, old in zip(reread, json.loads(stock), strict=True)
    ] == json.loads(stock)
    assert "Harrier" in starduel("ships").out


def test_fleet_shot_simulate_and_watch(starduel, tmp_path):
    shot = json.loads(starduel("fleet", "shot", "d20", "D12", "--json").out)
    assert (shot["mean"], shot["distribution"]["20"]) == (2.3, 1 / 240)
    assert starduel("fleet", "shot", "d7", "d6").status == 2
    arguments = [
        "fleet",
        "simulate",
        "--battles",
        "6",
        "--a",
        "admiral",
        "--b",
        "random",
        "--seed",
        "s",
        "--json",
    ]
    counts = json.loads(starduel(*arguments).out)
    assert counts == json.loads(starduel(*arguments).out)
    assert counts["a_wins"] + counts["b_wins"] + counts["draws"] == 6
    watched = starduel("fleet", "watch", "--seed", "s", "--rule", "armor", "--replay", "r.gif")
    assert "Turn 1" in watched.out
    assert (tmp_path / "r.gif").read_bytes().startswith(b"GIF")
