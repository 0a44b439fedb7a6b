"""One sheet may stock a library with both ships and fleets."""

import pytest

from starduel_rules.core.refusal import Refusal
from starduel_rules.duel.shipfile import read_ship_file
from starduel_rules.fleet.fleetfile import read_fleet_file

SHEET = b"""\
name,faction,description,tech,box,explosion,damcon,warp,defenses,weapons,size,hull
Lance,The Crown,Built for one pass.,5X,Mega,300,10,PWARP,Shields,40 PPT,,
Picket,The Reach,,,,,,,,,Cruiser,9
Picket,,,,,,,,,,Escort,6
"""


def test_each_game_takes_its_own_rows_and_passes_over_the_others():
    ships = read_ship_file(SHEET, among_fleets=True)
    fleets = read_fleet_file(SHEET, among_ships=True)
    assert [(each.name, each.faction) for each in ships.designs] == [("Lance", "The Crown")]
    assert [(each.name, len(each.ships)) for each in fleets.designs] == [("Picket", 2)]
    assert (len(ships.passed_over), len(fleets.passed_over)) == (2, 1)


def test_a_ship_that_is_only_begun_is_a_fault_and_not_taken_for_a_fleet():
    with pytest.raises(Refusal, match="box"):
        read_ship_file(SHEET + b"Pike,,,5X,,,,,,,,\n", among_fleets=True)
