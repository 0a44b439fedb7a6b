import pytest

from starduel_rules.core.dice import SeededDice
from starduel_rules.duel import Options, Order
from starduel_rules.fleet import FLEET, FleetOptions, FleetState


def test_a_misspelt_field_is_an_error():
    assert Options().but(turns=7).turns == 7
    with pytest.raises(TypeError, match="Options has no field truns"):
        Options().but(truns=7)


def test_one_games_model_is_not_taken_for_another():
    options = Options()
    assert Options.of(options) is options
    with pytest.raises(TypeError, match="Expected Order, not Options"):
        Order.of(options)


def test_no_two_positions_share_a_vessel():
    state = FLEET.start(list(enumerate(FLEET.stock()[:2])), FleetOptions(), None).state
    orders = {side: FLEET.default_order(state, side) for side in (0, 1)}
    positions = [
        state,
        state.but(turn=2),
        state.but(ships=state.ships),
        FleetState(**dict(state)),
        FLEET.view(state, 0),
        FLEET.view(state, None),
        FLEET.resolve(state, orders, SeededDice("seed", 1)).state,
    ]
    vessels = [id(ship) for position in positions for ship in position.ships]
    assert len(set(vessels)) == len(vessels)
