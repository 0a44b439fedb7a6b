"""A fleet's figures: sizes, costs and limits, and how they reach a battle and a file."""

import json

import pytest

from starduel_rules.core.refusal import Refusal
from starduel_rules.fleet import FLEET, Fleet, FleetOptions, Warship, hexes, yard
from starduel_rules.fleet.christening import ship_names
from starduel_rules.fleet.design import COSTS
from starduel_rules.fleet.fleetfile import read_fleet_file, read_fleets, write_fleets

MIXED = Fleet(
    name="Mixed",
    ships=[
        {"size": "Escort", "hull": 8, "crew": 4, "captain": "J", "armor": "Ablative"},
        {"size": "Cruiser", "hull": 9, "crew": 5, "captain": "JQK", "armor": "Ablative"},
        {"size": "Battleship", "hull": 20, "captain": "J", "armor": "Ablative"},
        {"size": "Escort", "hull": 4, "armor": "Plating"},
        {"size": "Escort", "hull": 5},
        {"size": "Escort", "hull": 6},
    ],
)


def exact(size, hull, *, flagship=False, with_armor=False, **more):
    ship = Warship(size=size, hull=hull, **more)
    return ship.exact_cost(COSTS, flagship=flagship, armor=with_armor)


def deployed(damage=(), **options):
    return FLEET.start([(0, MIXED), (1, MIXED)], FleetOptions(**options), None, damage).state.ships


@pytest.mark.parametrize(
    ("size", "least", "most"), [("Escort", 4, 8), ("Cruiser", 6, 12), ("Battleship", 10, 20)]
)
def test_each_size_has_its_range_of_hull(size, least, most):
    assert [Warship(size=size, hull=hull).hull for hull in (least, most)] == [least, most]
    for hull in (least - 1, most + 1):
        with pytest.raises(Refusal, match=f"{least} to {most}"):
            Warship.checked(size=size, hull=hull)


def test_a_crew_is_rated_from_2_4_to_2_9():
    assert [Warship(size="Escort", hull=4, crew=crew).crew for crew in ("2–4", 9)] == [4, 9]
    for crew in (3, 10):
        with pytest.raises(Refusal, match="4 to 9"):
            Warship.checked(size="Escort", hull=4, crew=crew)


def test_a_fleet_has_one_to_six_ships():
    assert [len(Fleet(name="F", ships=MIXED.ships[:n]).ships) for n in (1, 6)] == [1, 6]
    for ships in ((), MIXED.ships + MIXED.ships[:1]):
        with pytest.raises(Refusal, match="ships"):
            Fleet.checked(name="F", ships=ships)


@pytest.mark.parametrize(
    ("size", "hull", "base", "as_flagship", "step"),
    [
        ("Escort", 8, 6.35 + 1.02 * 8, 6.69 + 1.02 * 8, 0.5),
        ("Cruiser", 6, 9.96 + 1.57 * 6, 17.41 + 1.57 * 6, 1),
        ("Battleship", 20, 23.71 + 1.91 * 20, 24.84 + 1.91 * 20, 1.5),
    ],
)
def test_a_ship_costs_what_the_table_says(size, hull, base, as_flagship, step):
    assert exact(size, hull, flagship=True, crew=4, captain="JQK") == pytest.approx(as_flagship)
    by_crew = [exact(size, hull, crew=crew, captain="J") / base for crew in range(4, 10)]
    assert by_crew == sorted(by_crew)
    assert (round(by_crew[0], 2), by_crew[-1] <= 1) == (0.89, True)
    j, jq, jqk = (exact(size, hull, captain=captain) for captain in ("J", "JQ", "JQK"))
    assert [jq - j, jqk - jq] == pytest.approx([step, step])


@pytest.mark.parametrize(
    ("armor", "times"), [("Plating", 1.36), ("Ablative", 1.12), ("Rockets", 1.12), ("None", 1)]
)
def test_plating_adds_36_percent_and_other_armor_12_but_only_under_its_rule(armor, times):
    plain = exact("Cruiser", 9)
    assert exact("Cruiser", 9, armor=armor) == plain
    assert exact("Cruiser", 9, armor=armor, with_armor=True) == pytest.approx(plain * times)


def test_the_first_ship_is_priced_as_the_flagship_and_the_budget_is_usually_100():
    # 17.41 + 15.7 as flagship; and 9.96 + 15.7, less 11%. Plating adds 36% to each.
    ship = Warship(size="Cruiser", hull=10, crew=4, captain="J", armor="Plating")
    fleet, plain, armored = (
        Fleet(name="F", ships=[ship] * 2),
        FleetOptions(),
        FleetOptions(armor=True),
    )
    assert fleet.costs() == [33, 23]
    assert [FLEET.rating(fleet, options) for options in (plain, armored)] == [56, 45 + 31]
    assert [FLEET.logistics.price(ship, options) for options in (plain, armored)] == [23, 31]
    assert [FLEET.usual_cap(rating) for rating in (56, 130)] == [100, 130]


def test_ships_enter_battle_with_their_own_figures_and_the_flagship_counts_as_2_9():
    ships = deployed([3, *[0] * 10, 5], armor=True)
    assert [ship.marker for ship in ships[5:8]] == ["A6", "B1", "B2"]
    assert [ship.flagship for ship in ships] == [True, *[False] * 5] * 2
    assert [(s.crew, s.captain) for s in ships[:3]] == [(9, "JQK"), (5, "JQK"), (7, "J")]
    assert [(s.hull, s.full_hull) for s in (*ships[:2], ships[-1])] == [(5, 8), (9, 9), (1, 6)]
    assert [ship.cost for ship in ships[:6]] == MIXED.costs(armor=True)


def test_armor_is_worn_only_under_its_rule_and_ablative_goes_by_size():
    worn = [(ship.armor, ship.ablative) for ship in deployed(armor=True)[:4]]
    assert worn == [("Ablative", 1), ("Ablative", 2), ("Ablative", 3), ("Plating", 0)]
    assert {(ship.armor, ship.ablative) for ship in deployed()} == {("None", 0)}


def test_the_fleets_start_nose_to_nose_at_14():
    ships = deployed()
    for a, b in zip(ships[:6], ships[6:], strict=True):
        assert (hexes.distance(a.at, b.at), sum(a.at) % 2) == (14, 0)
        assert hexes.arc(a.at, a.facing, b.at) == hexes.arc(b.at, b.facing, a.at) == "centerline"


def test_in_a_file_crew_defaults_to_7_captain_to_jq_and_armor_to_none():
    [fleet] = read_fleets(b'{"name": "F", "ships": [{"size": "Escort", "hull": 5}]}')
    assert [(s.crew, s.captain, s.armor, s.name) for s in fleet.ships] == [(7, "JQ", "None", "")]


def test_a_ships_name_has_up_to_24_characters():
    assert Warship(size="Escort", hull=5, name="n" * 24).name == "n" * 24
    with pytest.raises(Refusal, match="24"):
        Warship.checked(size="Escort", hull=5, name="n" * 25)


def test_a_fleets_faction_and_description_can_be_on_any_of_its_rows():
    rows = b"name,size,hull,faction,description,motto\nF,Escort,5,,Old,\nF,Escort,6,Guild,,Onward"
    reading = read_fleet_file(rows)
    [fleet] = reading.designs
    assert (fleet.faction, fleet.description) == ("Guild", "Old")
    assert "motto" in " ".join(reading.remarks)
    for form in ("csv", "json"):
        assert read_fleets(write_fleets([fleet], form)) == [fleet]


def test_a_fleet_exported_as_json_has_a_name_and_a_list_of_up_to_six_ships():
    [written] = json.loads(write_fleets([MIXED], "json"))
    assert (written["name"], len(written["ships"])) == ("Mixed", 6)
    written["ships"].append(written["ships"][0])
    with pytest.raises(Refusal, match="at most 6"):
        read_fleets(json.dumps(written).encode())


def test_a_ship_with_no_name_gets_one_from_the_seed_and_the_same_each_time():
    state = FLEET.start([(0, MIXED), (1, MIXED)], FleetOptions(), None).state
    names = ship_names([MIXED] * 2, state, "seal")
    assert names == ship_names([MIXED] * 2, state, "seal")
    assert len({name for name in names if name.isalpha()}) == 12


def test_the_yard_changes_only_the_ship_that_it_is_asked_to():
    fleet = MIXED.but(ships=MIXED.ships[:3])
    first, second, third = fleet.ships
    assert yard.without(fleet, 1) == [first, third]
    assert yard.led_by(fleet, 1) == [second, first, third]
    assert yard.refitted(fleet, 1, hull=12) == [first, second.but(hull=12), third]
    assert yard.with_new_ship(fleet)[:-1] == [first, second, third]
    assert [ship.name for ship in yard.named(fleet, ["", "Two"])] == ["", "Two", ""]


def test_a_copy_that_differs_only_in_its_words_counts_as_the_original():
    renamed = MIXED.but(name="Copy", ships=tuple(yard.named(MIXED, ["Long Watch"])))
    assert renamed.figures() == MIXED.figures() != MIXED.but(ships=MIXED.ships[1:]).figures()
    assert renamed.figures_key() == MIXED.figures_key()
    assert MIXED.but(ships=MIXED.ships[1:]).figures_key() != MIXED.figures_key()
