import pytest

from starduel_rules.core.refusal import Refusal
from starduel_rules.duel import Ship
from tests.ships import sheet, ship


@pytest.mark.parametrize(
    "typed",
    [
        "8 PH-11, 3 QPT",
        "8x ph11; 3×QPT",
        "PH-11 x8, QPT: 3",
        "8 x PH 11 and 3 qpts",
        "ph-11 8\nqpt (3),",
        "5 PH-11, 3 QPT, 3 PH–11",
        {"ph11": 8, "qpt": "3"},
    ],
)
def test_a_weapon_list_reads_the_same_however_it_is_typed(typed):
    assert ship(weapons=typed).weapons == {"PH-11": 8, "QPT": 3}


def test_edges_of_a_weapon_list():
    assert ship(weapons="PH 11").weapons == {"PH-11": 1}
    assert ship(weapons="1,000 QPT, DISR-10 x 2").weapons == {"QPT": 1000, "DISR-10": 2}
    assert ship(weapons="none").weapons == {}


def test_names_are_kept_in_their_standard_spelling():
    loose = ship(
        tech="6Xs",
        box="sUPER",
        warp="slip stream",
        defenses="Shields, temporal shield; Borg Adaptation, cloud",
    )
    assert (loose.tech, loose.box, loose.warp) == ("6X", "Super", "SlipStream")
    assert set(loose.defenses) == {
        "Shields (regular)",
        "Temporal Shields",
        "Borg Adaption",
        "Cloud (V'Ger)",
    }


@pytest.mark.parametrize(
    ("changes", "told"),
    [
        ({"weapons": "3 QTP"}, "QPT"),
        ({"weapons": "0 QPT"}, "1 to 1,000"),
        ({"weapons": "-2 QPT"}, "1 to 1,000"),
        ({"weapons": "600 QPT, 401 QPT"}, "1 to 1,000"),
        ({"weapons": "2.5 QPT"}, "whole number"),
        ({"weapons": "8 PH-11 3 QPT"}, "commas"),
        ({"weapons": {"QPT": True}}, "whole number"),
        ({"defenses": "Skim"}, "Skin"),
        ({"defenses": ""}, "at least one"),
        ({"warp": "QWRAP"}, "QWARP"),
        ({"explosion": 10_001}, "explosion"),
        ({"explosion": "1.200"}, "whole number"),
        ({"damcon": -1}, "damcon"),
        ({"name": "x" * 49}, "48"),
        ({"name": " \u200b "}, "blank"),
        ({"name": "evil\u202eship"}, "control"),
    ],
)
def test_a_bad_sheet_is_refused_with_the_cause(changes, told):
    with pytest.raises(Refusal, match=told):
        Ship.checked(**sheet("Hulk") | changes)


def test_the_order_in_which_weapons_were_typed_does_not_tell_two_ships_apart():
    key = ship("One", weapons="1 PPT, 2 QPT").figures_key()
    assert ship("Other", weapons="2 QPT, 1 PPT").figures_key() == key
    assert ship("One", weapons="2 PPT, 1 QPT").figures_key() != key
