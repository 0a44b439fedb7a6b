"""Figures that are written out for translators are the ones that the rules use."""

import re

import pytest

from starduel_cogs.games.fleet.manual import PAGES, TERRAIN
from starduel_rules.fleet.attack import DICE, mean_damage
from starduel_rules.fleet.doom import CHART, LAST_CHARGE_RANGE
from starduel_rules.fleet.missions import MISSIONS, beacon, convoy, salvage
from starduel_rules.fleet.narration import DOOMS
from starduel_rules.fleet.terrain import ASTEROID_DAMAGE

FIGURES = {
    "beacon": [beacon.BEACON_REACH, beacon.POINTS_TO_WIN],
    "convoy": [len(MISSIONS["convoy"].lent_ships()), convoy.GATE_REACH, convoy.NEEDED],
    "salvage": [salvage.TOWING_REACH, salvage.NEEDED, salvage.DERELICTS],
}


@pytest.mark.parametrize("name", [name for name, each in MISSIONS.items() if each.rules])
def test_a_missions_rules_have_its_figures_and_are_in_the_manual(name):
    mission = MISSIONS[name]
    rules = " ".join(mission.rules)
    assert list(map(int, re.findall(r"[1-9]\d*", rules))) == [*FIGURES[name], mission.last_turn]
    assert f"**{mission.title}.** {rules}" in PAGES["Fleet Captain: missions"]


def test_the_attack_chart_has_the_mean_damages():
    rows = [["", *(f"d{die}" for die in DICE[:-1])]]
    rows += [[f"d{a}", *(f"{mean_damage(a, s):.1f}" for s in DICE[:-1])] for a in DICE]
    chart = "\n".join("".join(cell.rjust(4) for cell in row) for row in rows)
    assert chart in PAGES["Fleet Captain: attack chart"][-1]


def test_the_doom_chart_has_every_roll():
    chart = "\n".join(f"**{roll}** {DOOMS[result]}" for roll, result in CHART.items())
    assert chart in PAGES["Fleet Captain: Doom"]


def test_asteroids_and_the_last_charge_have_their_figures():
    assert f"deal a ship {ASTEROID_DAMAGE} for each hex" in TERRAIN
    assert f"within {LAST_CHARGE_RANGE} hexes" in " ".join(PAGES["Fleet Captain: optional rules"])
