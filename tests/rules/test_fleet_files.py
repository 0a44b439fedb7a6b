import pytest

from starduel_rules.core.refusal import Refusal
from starduel_rules.fleet import FLEET
from starduel_rules.fleet.fleetfile import read_fleets, write_fleets


@pytest.mark.parametrize("form", ["json", "csv"])
def test_an_export_imports_back_unchanged(form):
    fleets = [*FLEET.stock(), FLEET.stock()[0].but(name="=1+1")]
    assert read_fleets(write_fleets(fleets, form)) == fleets


def test_a_spreadsheet_may_name_a_fleet_once_and_leave_ratings_out():
    [fleet] = read_fleets(b"Fleet;Size;Hull;Crew\nMine;CRUISER;8E+00;\n;escort;4;2-9\n")
    assert [(s.size, s.hull, s.crew) for s in fleet.ships] == [("Cruiser", 8, 7), ("Escort", 4, 9)]


@pytest.mark.parametrize(
    ("data", "told"),
    [
        (b"name,size,hull\nA,Escort,9", "Line 2, hull: .* 4 to 8"),
        (b"name,size,hull\nA,Cruser,9", "Nearest: Cruiser"),
        (b"name,size,hull,crew\nA,Escort,5,07-Feb", "date"),
        (b"name,size,hull\n" + b"A,Escort,5\n" * 7, "Line 8, a fleet has at most 6"),
        (b'{"name": "A", "ships": [{"size": "Escort", "hull": 5}, 3]}', "Entry 1, ship 2"),
        (write_fleets(FLEET.stock()[1:2] * 2, "json"), "Entry 2, name: an earlier fleet"),
        (b'{"name": "A", "ships": []}', "list of ships"),
    ],
)
def test_a_bad_fleet_file_says_where_and_why(data, told):
    with pytest.raises(Refusal, match=told):
        read_fleets(data)
