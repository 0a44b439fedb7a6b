from dataclasses import replace
from fractions import Fraction

import pytest

from starduel_rules.core.dice import SeededDice
from starduel_rules.core.refusal import Refusal
from starduel_rules.fleet import FLEET, Fleet, FleetOptions, FleetOrder, ShipOrder, attack, hexes
from starduel_rules.fleet.gunnery import aims
from starduel_rules.fleet.helm import course
from starduel_rules.fleet.prospects import destinations
from starduel_rules.fleet.simulation import PLAYERS, simulate
from tests.fleets import check_random_battle

A1, A2, B1, B2 = range(4)
BLACK_TWO, RED_TWO, JACK, KING, RED_NINE = "2♠", "2♥", "J♠", "K♠", "9♥"


class Loaded:
    """Deals the given cards and then aces and tens. Other dice come from `rolls`, and then are 1.

    The power and initiative dice are seen to: crewed ships put their largest die into weapons,
    and side A acts first.
    """

    def __init__(self, state, cards, rolls):
        crewed = sum(ship.status == "fighting" and not ship.flagship for ship in state.ships)
        self.rolls = [1] * crewed + [6, 1, *rolls]
        ranks = ["A", *range(2, 11), *"JQK"]
        self.deck = [f"{rank}{suit}" for suit in "♠♣♥♦" for rank in ranks]
        self.cards = [*cards, *(rank + suit for rank in ("A", "10") for suit in "♠♣♥♦")]

    def roll(self, sides):
        if sides > 20:
            index = self.deck.index(self.cards.pop(0))
            del self.deck[index]
            return index + 1
        roll = self.rolls.pop(0) if self.rolls else 1
        assert roll <= sides
        return roll


def field(*changes, **options):
    """Two cruisers a side, all out of each other's range until moved."""
    fleet = Fleet(name="Pair", ships=[{"size": "Cruiser", "hull": 10, "armor": "None"}] * 2)
    state = FLEET.start([(0, fleet), (1, fleet)], FleetOptions(**options), None).state
    ships = list(state.ships)
    for number, change in changes:
        ships[number] = replace(ships[number], **change)
    return state.but(ships=tuple(ships))


def play(state, orders=(), cards=(), rolls=(), **flagship):
    """Ships drift unless told otherwise."""
    fleets = {}
    for side in (0, 1):
        ships = {
            n: ShipOrder(**{"helm": "drift"} | dict(orders).get(n, {}))
            for n in state.fighting(side)
        }
        fleets[side] = FleetOrder(ships=ships, **({} if side else flagship))
        FLEET.check(FLEET.view(state, side), side, fleets[side])
    return FLEET.resolve(state, fleets, Loaded(state, cards, rolls))


def of(step, kind, ship=None):
    return [e for e in step.events if e.kind == kind and ship in {None, getattr(e, "ship", None)}]


NEAR = (A2, {"at": (20, 0)}), (B2, {"at": (24, 0), "crew": 4})
"""A2 has B2 two hexes dead ahead, and the flagships are moved out of reach by APART."""
APART = (A1, {"at": (1, 15)}), (B1, {"at": (47, 15)})


def test_the_published_means():
    def mean(*dice):
        return sum(amount * chance for amount, chance in attack.distribution(*dice).items())

    assert (mean(20, 12), mean(12, 10), mean(10, 8)) == (
        Fraction(23, 10),
        Fraction(89, 60),
        Fraction(29, 20),
    )
    given_attack = [Fraction(sum(attack.damage(a, d) for d in range(1, 13)), 12) for a in (10, 20)]
    assert given_attack == [Fraction(13, 6), Fraction(29, 6)]
    given_defense = [sum(attack.damage(a, d) for a in range(1, 21)) / 20 for d in (1, 6, 12)]
    assert given_defense == [10.45, 1.3, 0.4]


def test_the_fleets_start_fourteen_apart_on_a_map_of_24_by_16():
    ships = field().ships
    assert [hexes.distance(ships[a].at, ships[b].at) for a, b in ((A1, B1), (A2, B2))] == [14, 14]
    assert sum(map(hexes.on_map, hexes.every_hex())) == 24 * 16


@pytest.mark.parametrize(
    ("helm", "end", "facing"),
    [
        ("ahead", (16, 8), 0),
        ("slip_left", (15, 7), 0),
        ("slip_right", (15, 9), 0),
        ("turn_left", (16, 8), 1),
        ("turn_right", (16, 8), 5),
    ],
)
def test_a_ship_moves_its_roll_divided_by_its_slowness(helm, end, facing):
    state = field((A1, {"at": (10, 8)}), (B1, {"at": (47, 15)}), (B2, {"at": (47, 1)}))
    ship = play(state, {A1: {"helm": helm}}, rolls=[7]).state.ships[A1]
    assert (ship.at, ship.facing) == (end, facing)


def test_a_ship_stops_at_the_edge_and_faces_the_centre_unless_it_is_fleeing():
    assert course((44, 8), 0, "ahead", 5) == (((44, 8), (46, 8)), 3)
    step = play(
        field((A2, {"at": (20, 0)}), NEAR[1], *APART),
        {A2: {"helm": "flee"}},
        [RED_TWO, BLACK_TWO],
        [1] * 4 + [2],
    )
    assert (step.state.ships[A2].status, of(step, "shot", A2)) == ("escaped", [])


@pytest.mark.parametrize("facing", range(6))
def test_a_torpedo_bears_on_the_centerline_and_the_hexes_ahead_that_touch_it(facing):
    at = (24, 8)
    line = course(at, facing, "ahead", 5)[0][1:]
    touching = {hexes.neighbour(each, way) for each in line for way in range(6)} - {at, *line}
    for there in hexes.every_hex():
        if hexes.distance(at, there) <= 5:
            expected = "centerline" if there in line else "beside" if there in touching else None
            assert hexes.arc(at, facing, there) == expected


def test_phasers_take_different_enemies_nearest_first_and_an_alpha_strike_takes_one():
    enemies = {1: (16, 8), 2: (8, 8), 3: (13, 7), 4: (28, 8)}
    assert aims((10, 8), 0, 8, 2, enemies) == [
        (2, "phaser", 8, 0),
        (3, "phaser", 8, 0),
        (3, "torpedo", 8, 1),
    ]
    alpha = aims((10, 8), 0, 12, 3, {1: (34, 8)}, alpha=True)
    assert alpha == [(1, "phaser", 12, 0)] * 3 + [(1, "torpedo", 20, 0)]
    assert aims((10, 8), 0, 8, 3, {4: (28, 8)}) == []


@pytest.mark.parametrize(
    ("order", "cards", "shots"),
    [
        ({}, [RED_NINE, BLACK_TWO, JACK], 0),
        ({}, ["7♦", "6♦"], 2),
        ({"maneuver": "alpha_strike", "target": B2}, ["7♦", KING], 0),
        ({"maneuver": "alpha_strike", "target": B2}, ["Q♦", JACK], 3),
    ],
)
def test_a_ship_acts_once_and_only_on_a_card_within_its_rating(order, cards, shots):
    step = play(field(*NEAR, *APART), {A2: order}, cards)
    assert len(of(step, "shot", A2)) == shots
    assert step.state.ships[A2].at == (22, 0)


def test_the_flagship_acts_when_and_in_the_order_that_it_is_told():
    state = field((A1, {"at": (20, 0)}), NEAR[1], APART[1], (A2, {"at": (1, 15)}))
    for late in (False, True):
        step = play(
            state, {A1: {"helm": "ahead"}}, fires_first=late, acts_last=late, power=(12, 10, 8)
        )
        kinds = [e.kind for e in step.events if e.kind == "card" or getattr(e, "ship", None) == A1]
        acts, cards = ["shot", "shot", "move"] if late else ["move", "shot", "shot"], ["card"] * 8
        assert kinds[1:] == (cards + acts if late else acts + cards)
        assert of(step, "shot", A1)[0].attack_die == 8


@pytest.mark.parametrize(
    ("rolls", "status", "hull", "crew", "fired"),
    [
        ([1], "struck", 0, 7, False),
        ([2], "destroyed", 0, 7, False),
        ([3, 2], "abandoned", 0, 7, False),
        ([3, 1], "destroyed", 0, 7, False),
        ([4], "fighting", 0, 7, False),
        ([5], "fighting", 0, 6, True),
        ([6], "fighting", 1, 7, True),
    ],
)
def test_doom_for_an_ordinary_ship(rolls, status, hull, crew, fired):
    step = play(
        field(*NEAR, *APART, (A2, {"hull": 0})), {A2: {"helm": "ahead"}}, ["6♦", "6♣"], rolls
    )
    ship = step.state.ships[A2]
    assert (ship.status, ship.hull, ship.crew) == (status, hull, crew)
    assert any(shot.weapon == "phaser" for shot in of(step, "shot", A2)) == fired
    assert any(move.how == "helm" for move in of(step, "move", A2)) == fired
    assert len(of(step, "doom")) == 1


@pytest.mark.parametrize(
    ("rolls", "status", "hull", "acts"),
    [
        ([1, 1], "destroyed", 0, []),
        ([3, 4, 5], "fighting", 5, ["helm", "phaser", "torpedo"]),
        ([4, 4], "fighting", 1, ["helm", "phaser", "torpedo"]),
        ([4, 5], "fighting", 0, ["phaser", "torpedo", "drift"]),
        ([5, 5, 1, 1, 1, 1, 2], "destroyed", 0, ["phaser", "torpedo"]),
        ([5, 5, 1, 1, 1, 1, 3], "fighting", 0, ["phaser", "torpedo", "helm"]),
        ([5, 6], "destroyed", 0, ["helm", "phaser", "torpedo"]),
        ([6, 6], "fighting", 10, ["helm", "phaser", "torpedo"]),
    ],
)
def test_doom_for_the_flagship(rolls, status, hull, acts):
    state = field((A1, {"at": (18, 0), "hull": 0}), NEAR[1], APART[1], (A2, {"at": (1, 15)}))
    step = play(state, {A1: {"helm": "ahead"}}, rolls=rolls)
    own = [e for e in step.events if e.kind in {"move", "shot"} and e.ship == A1]
    assert [e.how if e.kind == "move" else e.weapon for e in own] == acts
    assert (step.state.ships[A1].status, step.state.ships[A1].hull) == (status, hull)


def test_a_ship_that_vents_its_last_crew_is_abandoned():
    assert (
        play(field((A2, {"hull": 0, "crew": 2})), rolls=[5]).state.ships[A2].status == "abandoned"
    )


def test_a_blast_weakens_with_distance_hits_friends_and_sets_off_a_sitting_duck():
    state = field(
        (A1, {"at": (20, 0), "hull": 0}),
        (A2, {"at": (24, 0), "hull": 0}),
        (B1, {"at": (47, 15)}),
        (B2, {"at": (22, 0)}),
    )
    # A1 rolls sitting duck. A2 explodes, hits A1 for 3 with a d8, and A1 fails its 3 in 6.
    step = play(state, cards=["7♦"], rolls=[2, 2, 2, 3, 1, 3])
    assert [e.ship for e in of(step, "exploded")] == [A2, A1]
    blasts = [(shot.ship, shot.target, shot.attack_die) for shot in of(step, "shot")]
    assert blasts == [(A2, A1, 8), (A1, B2, 12), (A2, B2, 10)]
    assert (step.outcome.kind, step.outcome.points) == ("a_destroyed", (0, 4))


@pytest.mark.parametrize(("rolls", "side"), [([4, 3], 0), ([3, 3, 4], 1)])
def test_boarding_must_beat_the_defender_and_makes_a_poor_prize(rolls, side):
    state = field(*NEAR, *APART, (B2, {"hull": 0, "crew": 9}))
    prize = play(state, {A2: {"maneuver": "board", "target": B2}}, [JACK], rolls).state.ships[B2]
    assert (prize.side, prize.hull, prize.crew, prize.captain) == ((0, 1, 4, "J"), (1, 0, 9, "JQ"))[
        side
    ]


def surrendered(maneuver):
    return play(field(*NEAR, *APART, (B2, {"hull": 0})), {B2: {"maneuver": maneuver}}, [JACK], [5])


def test_a_rigged_surrender_looks_honest_until_it_is_boarded():
    honest, rigged = surrendered("surrender"), surrendered("rigged_surrender")
    assert honest.events == rigged.events
    for seat in (0, None):
        assert FLEET.view(honest.state, seat) == FLEET.view(rigged.state, seat)
    assert FLEET.view(rigged.state, 1).ships[B2].rigged
    left_alone = [play(each.state, cards=[RED_TWO]) for each in (honest, rigged)]
    assert left_alone[0].events == left_alone[1].events
    assert (of(left_alone[0], "shot"), left_alone[0].state.ships[B2].at) == ([], (24, 0))

    board = {A2: {"maneuver": "board", "target": B2}}
    assert play(honest.state, board, [JACK]).state.ships[B2].side == 0
    [blast] = of(play(rigged.state, board, [JACK]), "shot")
    assert (blast.target, blast.attack_die) == (A2, 12)


@pytest.mark.parametrize(
    ("maneuver", "fate"),
    [("surrender", (0, "surrendered")), ("rigged_surrender", (1, "destroyed"))],
)
def test_at_the_end_an_honest_surrender_is_a_prize_and_a_rigged_one_is_lost(maneuver, fate):
    last = play(surrendered(maneuver).state.but(turn=12))
    assert (last.outcome.kind, last.outcome.points) == ("b_outfought", (3, 1))
    assert (last.state.ships[B2].side, last.state.ships[B2].status) == fate


def test_endings():
    assert play(field().but(turn=12)).outcome.points == (2, 2)
    gone = field((A1, {"status": "escaped"}), (A2, {"hull": 0}))
    assert play(gone, rolls=[1]).outcome.points == (1, 3)


@pytest.mark.parametrize(
    ("ship", "roll", "result"),
    [(A2, 1, "explodes"), (A2, 5, "disabled"), (A2, 6, "stabilized"), (A1, 5, "stabilized")],
)
def test_stabilize_replaces_the_doom_chart(ship, roll, result):
    [doom] = of(play(field((ship, {"hull": 0}), stabilize=True), rolls=[roll]), "doom")
    assert (doom.dice, doom.result) == ((roll,), result)


def test_a_stabilized_ship_has_one_die_and_any_damage_disables_it():
    state = field(*NEAR, *APART, (B2, {"hull": 0, "stabilized": True}), stabilize=True)
    step = play(state, cards=["7♦"], rolls=[2, 1, 3])
    assert [(shot.shield_die, shot.damage) for shot in of(step, "shot")] == [(0, 2), (0, 0)]
    assert step.state.is_disabled(step.state.ships[B2])


def test_damage_control_and_ramming():
    mend = {A2: {"maneuver": "damage_control"}}
    assert (
        play(field((A2, {"hull": 3}), damage_control=True), mend, [JACK]).state.ships[A2].hull == 5
    )
    step = play(field(*NEAR, *APART, (A2, {"hull": 0}), ramming=True), rolls=[2])
    assert (of(step, "exploded")[0].at, of(step, "shot")[0].attack_die) == ((24, 0), 12)


@pytest.mark.parametrize(
    ("armor", "rolls", "damage"),
    [
        ({"armor": "Plating"}, [9, 2, 4, 3], [3, 0]),
        ({"ablative": 2}, [3, 1, 2, 1], [1, 2]),
        ({"armor": "Rockets"}, [8, 2, 8, 1, 4], [4, 2]),
    ],
)
def test_armor(armor, rolls, damage):
    step = play(field(*NEAR, *APART, (B2, armor), armor=True), cards=["7♦"], rolls=rolls)
    assert [shot.damage for shot in of(step, "shot")] == damage


@pytest.mark.parametrize(
    ("order", "reason"),
    [
        ({"maneuver": "self_destruct"}, "0 hull"),
        ({"maneuver": "board", "target": B2}, "0 hull"),
        ({"maneuver": "alpha_strike", "target": A1}, "an enemy"),
        ({"maneuver": "damage_control"}, "optional rule"),
        ({"helm": "flee", "maneuver": "alpha_strike", "target": B2}, "fleeing"),
    ],
)
def test_an_illegal_order_is_refused_with_its_reason(order, reason):
    with pytest.raises(Refusal, match=reason):
        play(field(), {A2: order})


def test_the_places_shown_for_a_ship_are_those_that_it_reaches():
    state = field(*APART)
    orders = {
        side: FleetOrder(ships=dict.fromkeys(state.fighting(side), ShipOrder(helm="turn_left")))
        for side in (0, 1)
    }
    shown = destinations(state, A2, orders[0])
    ends = [FLEET.resolve(state, orders, SeededDice("x", n)).state.ships[A2] for n in range(1000)]
    reached = [(ship.at, ship.facing) for ship in ends]
    assert {berth: reached.count(berth) / 1000 for berth in reached} == pytest.approx(
        shown, abs=0.04
    )


def test_random_battles_under_every_option_keep_their_invariants_and_replay():
    kinds = set().union(*map(check_random_battle, range(96)))
    assert kinds >= {"exploded", "taken", "stabilized", "sitting_duck", "left"}


def battles(a, b, count):
    fleets, players = FLEET.stock(), [PLAYERS[a], PLAYERS[b]]
    return [
        simulate([fleets[n % 6]] * 2, players, FleetOptions(), str(n))[-1] for n in range(count)
    ]


def test_the_admiral_beats_random_orders():
    winners = [last.outcome.winner for last in battles("admiral", "random", 60)]
    assert winners.count(0) >= 4 * winners.count(1)


@pytest.mark.slow
def test_equal_fleets_are_even_and_quick_and_within_the_budget():
    ends = battles("admiral", "admiral", 120)
    winners = [last.outcome.winner for last in ends]
    assert 0.4 <= winners.count(0) / (winners.count(0) + winners.count(1)) <= 0.6
    assert sorted(last.state.turn for last in ends)[60] <= 8
    assert all(92 <= sum(fleet.costs()) <= 100 for fleet in FLEET.stock())
