import csv
import io
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from starduel_rules.core.refusal import Refusal
from starduel_rules.duel import Ship
from starduel_rules.duel.shipfile import read_ships, write_ships
from tests import strategies
from tests.ships import sheet, ship

HEADER = "name,tech,box,explosion,damcon,warp,defenses,weapons"
ROW = 'Éclair,6X,Mega,1200,5,QWARP,"Skin, Cloud","8 PH-11, 3×QPT"'
ECLAIR = ship(
    "Éclair",
    tech="6X",
    explosion=1200,
    damcon=5,
    warp="QWARP",
    defenses="Skin, Cloud",
    weapons="8 PH-11, 3 QPT",
)


@pytest.mark.parametrize(
    "data",
    [
        f"{HEADER}\r\n{ROW}\r\n".encode("utf-8-sig"),
        f"{HEADER}\r\n{ROW}\r\n".encode("cp1252"),
        f"{HEADER}\r{ROW}".encode(),
        f"```csv\n{HEADER}\n{ROW}\n```".replace("1200", "1.200E+03").encode(),
        f"{HEADER}\n{ROW}".replace(",", "\t").replace("\t ", ", ").encode("utf-16"),
        f"sep=;\n{HEADER}\n{ROW}".replace(",", ";").replace("1200", "1200,00").encode(),
        f"My fleet,,,\n\n{HEADER.upper()},Notes,\n,,,\n{ROW},fast,\n,,,,\n".encode(),
        f",{HEADER},repair\n,{ROW},".replace("1200", '"1,200"').encode(),
        json.dumps({k.title(): v for k, v in ECLAIR.model_dump().items()}).encode("utf-16"),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(data):
    assert read_ships(data) == [ECLAIR]


def test_every_bad_row_is_reported_with_its_line_field_and_nearest_name():
    rows = [ROW, "", ROW.replace("QWARP", "QWRAP").replace("QPT", "QTP"), ROW, ROW.replace('"', "")]
    with pytest.raises(Refusal) as refusal:
        read_ships("\n".join([HEADER, *rows]).encode())
    lines = str(refusal.value).splitlines()
    assert lines[0].startswith("Line 4, warp: “QWRAP” is not a known warp engine. Nearest: QWARP")
    assert lines[1].startswith("Line 4, weapons: “QTP” is not a known weapon. Nearest: QPT")
    assert lines[2].startswith("Line 5, name: an earlier ship")
    assert lines[3].startswith("Line 6, has more cells than the header")


@pytest.mark.parametrize(
    ("data", "told"),
    [
        (b"", "no header"),
        (HEADER.encode(), "no ships"),
        (HEADER.replace(",warp", "").encode(), "lacks warp"),
        (f"{HEADER},repiar\n{ROW},5".encode(), "Did you mean repair"),
        (b'{"name": "A",\n "name": "B"}', "given twice"),
        (b'{"name":\n}', "Line 2"),
        (b'// mine\n{\n"name": "A"}', "Line 1: this is not valid JSON"),
        (f"{HEADER}\n{ROW}".replace("1200", "1.2E+03").encode(), "digits only"),
        (HEADER.encode() + b",x" * 57, "more than 64 columns"),
        ("\n".join([HEADER, *(f"{n}{ROW}" for n in range(1001))]).encode(), "more than 1,000"),
        (b"[" * 100_000, "nested too deeply"),
        (b"PK\x03\x04\x00\x00\x08\x00", "not a text file"),
        (b" " * (256 * 1024 + 1), "256 KiB"),
    ],
    ids=range(13),
)
def test_a_file_that_cannot_be_read_says_why(data, told):
    with pytest.raises(Refusal, match=told):
        read_ships(data)


def is_legal(name):
    try:
        return bool(Ship.checked(**sheet(name)))
    except Refusal:
        return False


names = (st.text(max_size=20) | st.text("'=+-@\",; a1#Ã©", max_size=6)).filter(is_legal)


@given(strategies.ships, names, st.sampled_from(["json", "csv"]))
def test_an_export_imports_back_unchanged_and_holds_no_formula(original, name, form):
    named = Ship.model_validate(original.model_dump() | {"name": name})
    data = write_ships([named], form)
    assert read_ships(data) == [named]
    if form == "csv":
        cells = [cell for row in csv.reader(io.StringIO(data.decode("utf-8-sig"))) for cell in row]
        assert not any(cell.startswith(("=", "+", "-", "@")) for cell in cells)
