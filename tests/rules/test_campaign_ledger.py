"""A roster's ledger, its prizes and its name."""

import pytest

from starduel_rules.campaign.carry_over import Entry, Plan, Quartermaster, paid
from starduel_rules.duel import DUEL, Options
from starduel_rules.fleet import FLEET, Fleet, FleetOptions
from tests.ships import ship

DUELS = Quartermaster(DUEL.logistics, Options(), 2)
FLEETS = Quartermaster(FLEET.logistics, FleetOptions(), 1)
FRIGATE = ship("Frigate", explosion=1000, weapons="129 PPT")
"""Rated 400, so one credit mends 5 of its 1,000."""
PICKET = Fleet(
    name="Picket",
    ships=[{"size": "Cruiser", "hull": 9}, {"size": "Escort", "hull": 6, "name": "Long Watch"}],
)


def roster(*changes, credits=0):
    holdings = DUELS.enrol([FRIGATE] * len(changes))
    berths = tuple(berth.but(**each) for berth, each in zip(holdings.berths, changes, strict=True))
    return holdings.but(berths=berths, credits=credits)


def test_the_ledger_has_the_last_pay_and_then_what_it_bought():
    holdings = paid(paid(roster({}, {"damage": 999}), 4), 1).but(credits=150)
    assert DUELS.carry_out(holdings, Plan(send=(1,))).ledger == (
        Entry(what="paid", credits=608, points=1),
        Entry(what="mended", berth=1, damage=249, credits=150),
    )


@pytest.mark.parametrize(("credits", "what"), [(299, "granted"), (300, "replaced")])
def test_the_ledger_says_whether_a_replacement_was_paid_for(credits, what):
    after = DUELS.carry_out(roster({"lost": True}, credits=credits), Plan(send=(0,)))
    assert [(entry.what, entry.credits) for entry in after.ledger] == [(what, credits)]


@pytest.mark.parametrize(("quartermaster", "designs"), [(FLEETS, [PICKET]), (DUELS, [FRIGATE] * 2)])
def test_a_roster_is_the_designs_that_were_signed_up(quartermaster, designs):
    assert quartermaster.enrolled(quartermaster.enrol(designs)) == designs
    assert quartermaster.enrolled(quartermaster.enrol([])) == []


def test_a_fleet_goes_to_battle_under_its_own_name():
    assert FLEETS.sortie(FLEETS.enrol([PICKET]).but(sent=(0, 1))) == ([PICKET], [0, 0])


def test_a_prize_joins_its_captors_roster_as_the_same_ship_but_for_its_name():
    state = FLEET.start([(0, PICKET), (1, PICKET)], FleetOptions(), None).state
    state.ships[3].side, state.ships[3].hull = 0, 2
    captor, loser = FLEETS.bring_home([FLEETS.enrol([PICKET]).but(sent=(0, 1))] * 2, state, [])
    assert FLEETS.ship(captor.berths[2]) == PICKET.ships[1].but(name="")
    assert [berth.prize for berth in captor.berths] == [False, False, True]
    assert (loser.berths[1].damage, loser.berths[1].prize) == (0, False)
