"""A duel ship's figures: the manual's tables, its limits and the rating's formula."""

import csv
import json
from itertools import combinations
from math import sqrt
from statistics import geometric_mean, median

import pytest

from starduel_rules.core.refusal import Refusal
from starduel_rules.duel import DUEL, Options, Ship
from starduel_rules.duel.rating import rating
from starduel_rules.duel.shipfile import read_ship_file, read_ships, write_ships
from starduel_rules.duel.shipyard import armed, resized
from starduel_rules.duel.stock import tier_of, tiers
from starduel_rules.duel.tables import DAMAGE
from tests.ships import ENTERPRISE, sheet, ship

STOCK = {each.name: each for each in DUEL.stock()}


@pytest.mark.parametrize(
    ("tech", "value"),
    [("5X", 10_000), ("6X", 15_000), ("7X", 22_500), ("8X", 33_750), ("9X", 50_625)],
)
def test_each_tech_level_multiplies_by_half_again(tech, value):
    assert ship(tech=tech).max_defense == value


def test_each_box_type_multiplies_by_ten_and_the_value_is_rounded_down():
    boxes = ("Mega", "Super", "God", "Planet")
    values = [ship(explosion=1, tech="8X", box=box).max_defense for box in boxes]
    assert values == [3, 33, 337, 3375]


def test_each_warp_engine_has_its_bonus():
    engines = ("HWARP", "PWARP", "SlipStream", "QWARP", "TimeWarp", "LoopWarp")
    assert [ship(warp=engine).warp_bonus for engine in engines] == [0, 1, 2, 3, 6, 7]


@pytest.mark.parametrize(
    ("part", "allowed", "refused"),
    [
        ("explosion", 1, 0),
        ("explosion", 10_000, 10_001),
        ("damcon", 0, -1),
        ("damcon", 100_000_000, 100_000_001),
    ],
)
def test_explosion_strength_and_damcon_have_their_limits(part, allowed, refused):
    assert getattr(ship(**{part: allowed}), part) == allowed
    with pytest.raises(Refusal, match=part):
        Ship.checked(**sheet("Hulk", **{part: refused}))


def test_a_ship_carries_up_to_a_thousand_of_each_weapon():
    assert ship(weapons="1000 QPT, 1000 PPT").weapons == {"QPT": 1000, "PPT": 1000}
    with pytest.raises(Refusal, match="1,000"):
        Ship.checked(**sheet("Hulk", weapons="1001 QPT"))


def test_the_shipyard_steps_the_right_way_and_stops_at_the_limits():
    least = ship(explosion=1, damcon=0, weapons="1 PPT")
    most = ship(explosion=10_000, damcon=100_000_000, weapons="1000 PPT")
    for part, low, high in (("explosion", 1, 10_000), ("damcon", 0, 100_000_000)):
        assert resized(least, part, up=False) == {part: low}
        assert resized(most, part, up=True) == {part: high}
        assert (
            low < resized(least, part, up=True)[part] < resized(most, part, up=False)[part] < high
        )
    assert armed(most, "PPT", 1) == {"weapons": {"PPT": 1000}}
    assert armed(least, "QPT", 1) == {"weapons": {"PPT": 1, "QPT": 1}}
    assert armed(least, "PPT", -1) == {"weapons": {}}


def price(weapon):
    dealt = [min(a[weapon], b[weapon]) for a, b in combinations(DAMAGE.values(), 2)]
    return max(geometric_mean(dealt), median(dealt))


def by_the_manual(each):
    """The formula of docs/ships.md."""
    scale = each.max_defense / each.explosion
    volley = sum(price(weapon) * count for weapon, count in each.weapons.items()) * scale * 0.168
    cuts = sorted(
        price(weapon) / min(DAMAGE[defense][weapon] for defense in each.defenses)
        for weapon in DAMAGE["Skin"]
        if weapon != "OcPara"
    )
    protection = geometric_mean(cuts)
    cover = max(protection, cuts[-7])  # It holds against 7 of the 19.
    mending = min(5 / 6 * each.damcon, 0.4 * each.max_defense) * cover
    lasting = 3 * (mending + sqrt(mending**2 + 2 / 3 * each.max_defense * protection * volley))
    return max(lasting, volley) * (1 + each.warp_bonus / 100)


@pytest.mark.parametrize(
    "changes",
    [
        {"weapons": "90 PPT, 40 DRN", "warp": "LoopWarp"},
        {"weapons": "90 TPT", "box": "Super", "damcon": 9000, "defenses": "Borg Adaption"},
        {"weapons": "90 CUT", "damcon": 9000, "defenses": "Temporal Shields"},
        {"weapons": "1000 QPT", "explosion": 1, "box": "Super"},
    ],
    ids=["plain", "mending", "more mending than counts", "frail"],
)
def test_a_rating_follows_its_formula(changes):
    assert rating(ship(**changes)) == pytest.approx(by_the_manual(ship(**changes)), rel=0.003)


@pytest.mark.parametrize("rate", [DUEL.rating, DUEL.logistics.price])
def test_repair_and_double_weapons_count_in_a_rating_only_under_systems(rate):
    fitted = ship(weapons="5 PPT", damcon=100, repair=200, double_weapons=True)
    plain, equal = ship(weapons="5 PPT", damcon=100), ship(weapons="10 PPT", damcon=300)
    assert rate(fitted, Options()) == rating(fitted) == rating(plain)
    assert rate(fitted, Options(systems=True)) == rating(equal) == rating(equal, systems=True)


def test_without_systems_neither_repair_nor_double_weapons_does_anything():
    fitted = ship(damcon=100, repair=200, double_weapons=True)
    assert (fitted.offense(fitted.defenses), fitted.repairs()) == (60, 100)


def test_the_stock_is_five_groups_of_six_and_the_samples_are_in_none():
    assert list(tiers()) == ["Patrol", "Line", "Capital", "Titan", "Specialist"]
    assert [len(group) for group in tiers().values()] == [6] * 5
    assert [tier_of(each) for each in (STOCK["Wasp Orchard"], ENTERPRISE)] == ["Specialist", None]


def test_the_same_weapons_come_to_7260_against_one_defense_and_363_against_another():
    targets = STOCK["Night Heron"], STOCK["Last Word"]
    assert [STOCK["Wasp Orchard"].offense(each.defenses) for each in targets] == [7260, 363]


def test_an_export_is_in_the_form_that_was_asked_for():
    assert json.loads(write_ships([ship()], "json"))[0]["name"] == "Hulk"
    [row] = csv.DictReader(write_ships([ship()], "csv").decode("utf-8-sig").splitlines())
    assert row["name"] == "Hulk"


def test_a_column_of_your_own_is_left_out_and_the_answer_says_so():
    header = b"name,tech,box,explosion,damcon,warp,defenses,weapons,motto\n"
    reading = read_ship_file(header + b"Hulk,5X,Mega,10000,0,PWARP,Shields,PPT,Onward")
    assert list(reading.designs) == [ship()]
    assert "motto" in " ".join(reading.remarks)


def test_an_import_takes_every_ship_or_none():
    with pytest.raises(Refusal, match="tech"):
        read_ships(json.dumps([sheet("Hulk"), {"name": "Half-built"}]).encode())
