"""The Duel's tables, and the names that index them."""

import csv
from fractions import Fraction

import starduel_data
from starduel_rules.core.spelling import Vocabulary

TECH_MULTIPLIER = {f"{5 + level}X": Fraction(3, 2) ** level for level in range(5)}
BOX_MULTIPLIER = {"Mega": 1, "Super": 10, "God": 100, "Planet": 1000}
WARP_BONUS = {"HWARP": 0, "PWARP": 1, "SlipStream": 2, "QWARP": 3, "TimeWarp": 6, "LoopWarp": 7}

_header, *_rows = csv.reader(starduel_data.read("weapon-damage.csv").decode().splitlines())
DAMAGE = {row[0]: dict(zip(_header[1:], map(int, row[1:]), strict=True)) for row in _rows}
"""By defense, then by weapon."""

TWO_DICE = {total: 6 - abs(total - 7) for total in range(2, 13)}
"""The ways, out of 36, to roll each total."""
MEAN_SHARE = sum(ways / 36 / roll for roll, ways in TWO_DICE.items())
"""How much of its Offensive Value a ship deals in an average volley."""

TECHS = Vocabulary("tech level", TECH_MULTIPLIER, {f"{tech}s": tech for tech in TECH_MULTIPLIER})
BOXES = Vocabulary("box type", BOX_MULTIPLIER)
WARPS = Vocabulary("warp engine", WARP_BONUS)
WEAPONS = Vocabulary("weapon", _header[1:], {f"{weapon}s": weapon for weapon in _header[1:]})
DEFENSES = Vocabulary(
    "defense",
    DAMAGE,
    {
        "Borg Adaptation": "Borg Adaption",
        "Cloud": "Cloud (V'Ger)",
        "Neria Bendix Shield": "Neria Bendix Shields",
        "PA Panel": "PA Panels",
        "Regular Shields": "Shields (regular)",
        "Shield": "Shields (regular)",
        "Shields": "Shields (regular)",
        "Temporal Shield": "Temporal Shields",
    },
)
