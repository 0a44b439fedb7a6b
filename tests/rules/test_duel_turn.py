from fractions import Fraction

import pytest

from starduel_rules.duel import DUEL, Options, Order
from starduel_rules.duel.turn import average_volley, escape_chance, line_up
from tests.ships import KILLS_AT_ONCE, ship


class Faces:
    """Six-sided dice that fall as given, and then show 6."""

    def __init__(self, *faces):
        self.faces = iter(faces)

    def roll(self, sides):
        assert sides == 6
        return next(self.faces, 6)


def entries(first, second):
    return [(side, ship(**each)) for side, some in enumerate((first, second)) for each in some]


def position(first, second, damage=(), **options):
    """Unchanged, each ship has 10,000 to lose and an Offensive Value of 60."""
    return line_up(entries(first, second), Options(**options), damage).but(turn=1)


def play(state, choices, *faces):
    orders = {seat: Order(choice=choice) for seat, choice in enumerate(choices.split())}
    return DUEL.resolve(state, orders, Faces(*faces))


def events(step, kind):
    return [event for event in step.events if event.kind == kind]


def values(step):
    return [each.defense for each in step.state.ships]


def test_a_ship_starts_with_the_damage_that_it_brought():
    step = DUEL.start(entries([{}], [{}]), Options(), Faces(1, 2, 3, 4), [300, 7])
    assert [(e.dice, e.damage) for e in step.events] == [((1, 2), 20), ((3, 4), 8)]
    assert values(step) == [10_000 - 300 - 8, 10_000 - 7 - 20]


def test_the_first_volley_is_turn_one_and_the_limit_is_the_last_turn_fought():
    steps = [DUEL.start(entries([{}], [{}]), Options(turns=5), Faces())]
    for _ in range(5):
        steps.append(play(steps[-1].state, "fight fight"))
    assert [step.state.turn for step in steps] == [1, 2, 3, 4, 5, 5]
    assert [step.outcome and step.outcome.points for step in steps] == [None] * 5 + [(2, 2)]
    assert values(steps[-1]) == [10_000 - 5 * 5] * 2


@pytest.mark.parametrize(
    ("left", "points", "wrecks"),
    [
        ((6, 6), None, []),
        ((5, 6), (0, 4), [0]),
        ((6, 5), (4, 0), [1]),
        ((6, 1), (4, 0), [1]),
        ((5, 5), (2, 2), [0, 1]),
    ],
)
def test_a_ship_is_destroyed_at_nothing_and_fights_on_at_one(left, points, wrecks):
    step = play(position([{}], [{}], [10_000 - each for each in left]), "fight fight")
    assert (step.outcome and step.outcome.points) == points
    assert [event.ship for event in events(step, "destroyed")] == wrecks


def test_two_ships_that_flee_together_split_the_points():
    assert play(position([{}], [{}]), "flee flee").outcome.points == (2, 2)


@pytest.mark.parametrize("side", [0, 1])
def test_one_volley_that_clears_both_sides_is_a_draw_though_a_ship_had_escaped(side):
    sides = [[KILLS_AT_ONCE], [KILLS_AT_ONCE]]
    sides[side].append({})
    choices = ["fight flee fight", "fight fight flee"][side]
    step = play(position(*sides), choices)
    assert (len(events(step, "escaped")), len(events(step, "destroyed"))) == (1, 2)
    assert step.outcome.points == (2, 2)


@pytest.mark.parametrize(
    ("own", "pursuer", "damage", "total", "ways"),
    [
        ("QWARP", "PWARP", 0, 9 - 7 + 3 - 1, 26),
        ("PWARP", "QWARP", 0, 9 - 7 + 1 - 3, 6),
        ("HWARP", "TimeWarp", 0, 9 - 7 + 0 - 6, 0),
        ("TimeWarp", "HWARP", 0, 9 - 7 + 6 - 0, 36),
        ("QWARP", "PWARP", 6000, 9 - 7 + 3 - 1 - 1, 21),
        ("QWARP", "PWARP", 8000, 9 - 7 + 3 - 1 - 2, 15),
        ("SlipStream", "QWARP", 8000, 9 - 7 + 2 - 3 - 2, 3),
    ],
)
def test_a_flight_is_two_dice_less_seven_with_both_warps_and_any_attrition(
    own, pursuer, damage, total, ways
):
    state = position([{"warp": own}], [{"warp": pursuer}], [damage, 0], attrition=True)
    step = play(state, "flee fight", 4, 5)
    assert [(e.dice, e.total) for e in events(step, "flee_roll")] == [((4, 5), total)]
    assert step.state.ships[0].escaped == (total >= 1)
    assert escape_chance(state, 0) == Fraction(ways, 36)


def test_one_ships_failed_flight_does_not_hold_back_the_next():
    step = play(position([{}, {}], [{}]), "flee flee fight", 1, 1, 6, 6)
    assert step.state.on_field() == (0, 2)


def test_fire_from_several_ships_adds_up_and_an_escaped_ship_takes_no_part():
    state = position([{}, {}, {"damcon": 9}], [{}], [0, 0, 100, 0])
    step = play(state, "fight fight flee fight", 6, 6, 1, 1, 1, 2)
    assert values(step) == [10_000 - 5, 10_000, 9900, 10_000 - 30 - 20]


def test_a_target_is_picked_by_the_share_of_what_it_has_left_not_by_damage_or_size():
    # The Borg take 12 from this ship's volley where the others take 60.
    borg = {"defenses": "Borg Adaption"}
    for borg_left, target in ((199, 2), (201, 1)):
        state = position([{}], [{}, borg], [0, 9000, 10_000 - borg_left])
        assert events(play(state, "fight fight fight"), "volley")[0].target == target


@pytest.mark.parametrize(
    ("lone", "endless"),
    [
        ({"damcon": 60}, True),
        ({"damcon": 500}, True),
        ({"damcon": 59}, False),
        ({"damcon": 60, "explosion": 61}, True),
        ({"damcon": 60, "explosion": 60}, False),
        ({"damcon": 60, "explosion": 59}, False),
    ],
)
def test_an_endless_battle_is_judged_by_all_of_a_ships_enemies_firing_at_once(lone, endless):
    step = DUEL.start(entries([lone], [{"damcon": 30}] * 2), Options(), Faces())
    assert (step.outcome and step.outcome.points) == ((2, 2) if endless else None)


def test_the_hardest_hit_is_rounded_down_like_any_other():
    odd = {"weapons": "1 QPT", "defenses": "Borg Adaption", "damcon": 12}
    step = DUEL.start(entries([odd], [odd]), Options(), Faces(1, 1, 1, 1))
    assert [(e.offense, e.damage) for e in events(step, "volley")] == [(25, 12)] * 2
    assert step.outcome.kind == "stalemate"


def test_a_kill_on_the_first_volley_stands_though_whole_ships_would_have_stalemated():
    step = DUEL.start(entries([{"damcon": 30}], [{"damcon": 30}]), Options(), Faces(), [0, 9999])
    assert step.outcome.points == (4, 0)


@pytest.mark.parametrize(("attrition", "offense"), [(False, 60), (True, 24)])
def test_the_average_volley_is_the_mean_over_every_roll(attrition, offense):
    state = position([{}], [{}], [6000, 0], attrition=attrition)
    volleys = [offense / (x + y) for x in range(1, 7) for y in range(1, 7)]
    assert average_volley(state, 0, 1) == pytest.approx(sum(volleys) / 36)
