import json
from collections import Counter

import pytest

from starduel_rules.core.dice import SeededDice
from starduel_rules.core.refusal import Refusal
from starduel_rules.fleet import FLEET, Fleet, FleetOptions, FleetOrder, ShipOrder, admiral, hexes
from starduel_rules.fleet.christening import ship_names
from starduel_rules.fleet.fleetfile import read_fleets, write_fleets
from starduel_rules.fleet.gunnery import aims
from starduel_rules.fleet.missions import MISSIONS, convoy
from starduel_rules.fleet.missions.mission import Goal
from starduel_rules.fleet.ruleset import FIRST_FLEET
from starduel_rules.fleet.simulation import PLAYERS, simulate
from starduel_rules.fleet.state import Command, Derelict
from starduel_rules.fleet.terrain import Terrain
from tests.fleets import check_random_battle

NEW = list(MISSIONS)[1:]
HOME_GUARD = FLEET.stock()[0]
PAIR = Fleet(name="Pair", ships=[{"size": "Cruiser", "hull": 9}, {"size": "Escort", "hull": 6}])


def opening(mission="melee", seed="", fleet=PAIR, **options):
    chosen = FleetOptions(mission=mission, **options)
    return FLEET.start([(0, fleet), (1, fleet)], chosen, SeededDice(seed, 0)).state


def arranged(state, ships, **theatre):
    """With no terrain unless it is given, and these changes to ships by their numbers."""
    state = state.but(theatre=state.theatre.but(**{"asteroids": (), "nebulae": ()} | theatre))
    for number, changes in ships.items():
        for field, value in changes.items():
            setattr(state.ships[number], field, value)
    return state


def drifting(state, seed="", **special):
    orders = {
        side: FleetOrder(
            ships={n: special.get(f"s{n}", ShipOrder(helm="drift")) for n in state.fighting(side)}
        )
        for side in (0, 1)
    }
    return FLEET.resolve(state, orders, SeededDice(seed, 1))


@pytest.mark.parametrize("mission", NEW)
def test_random_battles_keep_their_invariants_and_replay(mission):
    kinds = set().union(*(check_random_battle(seed, mission) for seed in range(16)))
    assert "collided" in kinds


@pytest.mark.parametrize("mission", NEW)
def test_terrain_comes_from_the_seed_and_is_the_same_for_both_sides(mission):
    states = [opening(mission, str(seed), HOME_GUARD) for seed in range(20)]
    assert len({state.terrain for state in states}) == 20
    assert opening(mission, "0", HOME_GUARD) == states[0]
    for state in states:
        assert all({*map(hexes.mirrored, kind)} == kind != set() for kind in state.terrain)
        assert not {ship.at for ship in state.ships} & state.terrain.asteroids
    assert len(MISSIONS[mission].rules) <= 3


def test_a_melee_leaves_no_trace_of_missions_in_a_record():
    written = opening().model_dump_json() + PAIR.ships[0].model_dump_json()
    assert not any(word in written for word in ("theatre", "mission", "doom_ramming", "name"))


def test_asteroids_block_a_shot_both_ways_and_a_nebula_halves_its_range():
    def can_fire(terrain, at=(10, 4), target=(22, 4), die=8):
        return bool(aims(at, 1, die, 1, {0: target}, terrain=terrain))

    rock, cloud = Terrain(asteroids=frozenset({(16, 4)})), Terrain(nebulae=frozenset({(22, 4)}))
    assert not can_fire(rock)
    assert can_fire(rock, target=(16, 4))
    assert can_fire(rock, at=(11, 5), target=(21, 5))
    assert [can_fire(cloud, die=die) for die in (10, 12)] == [False, True]
    for target in hexes.within((10, 4), 8):
        assert can_fire(rock, (10, 4), target) == can_fire(rock, target, (10, 4))


def test_asteroids_hurt_a_ship_that_enters_them_and_not_one_that_leaves():
    state = opening("beacon")
    entered, left = hexes.neighbour(state.ships[0].at, 0), state.ships[1].at
    step = drifting(
        arranged(state, {2: {"at": (46, 0)}, 3: {"at": (46, 0)}}, asteroids=(entered, left))
    )
    assert [ship.hull for ship in step.state.ships[:2]] == [7, 6]


def test_the_side_with_more_cost_at_the_beacon_scores_and_it_jumps_where_it_said():
    state = arranged(
        opening("beacon"), {1: {"at": (22, 4)}, 2: {"at": (46, 14)}, 3: {"at": (46, 14)}}
    )
    after = drifting(state).state.theatre
    assert (after.score, after.beacon) == ((1, 0), state.theatre.next_beacon)
    assert drifting(arranged(state, {}, score=(2, 2))).outcome.points == (3, 1)
    assert drifting(opening("beacon")).state.theatre.beacon == state.theatre.beacon


@pytest.mark.parametrize("mission", ["beacon", "salvage"])
def test_wiping_out_the_enemy_still_wins(mission):
    state = arranged(opening(mission), {n: {"status": "destroyed"} for n in (0, 1)}, score=(2, 0))
    assert drifting(state).outcome.points == (0, 4)


def test_when_time_runs_out_the_lead_on_the_objective_counts_before_losses():
    state = arranged(opening("beacon"), {1: {"status": "destroyed"}}, score=(1, 0))
    assert drifting(state.but(turn=state.last_turn)).outcome.points == (3, 1)


@pytest.mark.parametrize(("through", "points"), [(3, 4), (2, 3), (1, 1), (0, 0)])
def test_a_convoys_points_go_by_how_many_get_through(through, points):
    state = opening("convoy")
    fates = [{"at": state.theatre.gate}] * through + [{"status": "destroyed"}] * (3 - through)
    far_off = {n: {"at": (2, 14)} for n in (2, 3)}
    step = drifting(arranged(state, far_off | dict(enumerate(fates, 4))))
    assert step.outcome.points == (points, 4 - points)
    assert len(FLEET.logistics.fates(step.state)) == 4


def test_a_freighter_that_overshoots_the_gate_is_told_from_a_nearer_one_that_fled():
    overshot = {"status": "escaped", "at": (45, 7), "facing": 5}
    fled = {"status": "escaped", "at": (34, 0), "facing": 1}
    state = arranged(opening("convoy"), {4: fled, 5: overshot}, score=(1, 1))
    assert convoy.through_the_gate(state) == [state.ships[5]]


def test_a_freighter_never_fires_and_is_wrecked_at_0_hull():
    state = opening("convoy")
    ahead = hexes.neighbour(state.ships[4].at, 0)
    step = drifting(arranged(state, {4: {"hull": 1}, 2: {"at": (14, 8)}}, asteroids=(ahead,)))
    assert step.state.ships[4].status == "destroyed"
    assert not [each for each in step.events if each.kind == "shot" and each.ship >= 4]


def test_a_derelict_is_towed_by_passing_close_and_dropped_when_its_tug_is_lost():
    state = opening("salvage")
    x, y = state.ships[0].at
    state = arranged(
        state, {2: {"at": (46, 0)}, 3: {"at": (46, 0)}}, derelicts=(Derelict(at=(x + 4, y)),)
    )
    towing = drifting(state).state
    assert (towing.theatre.derelicts[0].towed_by, towing.theatre.score) == (0, (1, 0))
    dropped = drifting(arranged(towing, {0: {"status": "abandoned"}, 1: {"at": (2, 2)}})).state
    assert (dropped.theatre.derelicts, dropped.theatre.score) == (
        (Derelict(at=towing.ships[0].at),),
        (0, 0),
    )


@pytest.mark.slow
@pytest.mark.parametrize("mission", NEW)
@pytest.mark.parametrize("rival", ["drifter", "rusher"])
def test_a_captain_who_does_not_steer_loses(mission, rival):
    winners = Counter()
    for seed in range(36):
        players = [PLAYERS["admiral"], PLAYERS[rival]][:: 1 if seed % 2 else -1]
        last = simulate(
            [FLEET.stock()[seed // 6]] * 2, players, FleetOptions(mission=mission), str(seed)
        )[-1]
        winners[last.outcome.winner == seed % 2] += 1
    assert winners[True] <= 13


def test_the_admiral_steers_round_asteroids_and_the_commander_into_them():
    state = arranged(opening("beacon"), {1: {"at": (10, 4)}}, asteroids=((14, 4), (16, 4), (18, 4)))
    order = admiral.orders(state, 0, "Commander")
    assert order.ships[1].helm == "ahead"
    assert admiral.helm_for(state, 1, Goal((24, 4), 2), order) != "ahead"


@pytest.mark.parametrize(("slot", "place"), [("movement", 0), ("shields", 1), ("weapons", 2)])
def test_a_captain_places_a_stabilized_ships_die_but_not_under_the_first_rules(slot, place):
    state = arranged(opening(stabilize=True), {1: {"hull": 0, "stabilized": True}})
    own = ShipOrder(last_die=slot)
    power = drifting(state, s1=own).events[1].power
    assert state.usable(state.ships[1], power)[place] == 8
    order = FleetOrder(ships={0: ShipOrder(), 1: own})
    FLEET.check(state, 0, order)
    for rules, view in ((FIRST_FLEET, state), (FLEET, opening(stabilize=True))):
        with pytest.raises(Refusal, match="no single die"):
            rules.check(view, 0, order)


def test_with_doom_ramming_a_4_is_a_charge_at_the_nearest_enemy():
    results = {}
    for option in (False, True):
        state = arranged(opening(doom_ramming=option), {1: {"hull": 0, "at": (28, 8)}})
        steps = [drifting(state, str(seed)) for seed in range(40)]
        fours = [(e, s) for s in steps for e in s.events if e.kind == "doom" and e.dice == (4,)]
        results[option] = {event.result for event, _ in fours if event.ship == 1}
    assert results == {False: {"sitting_duck"}, True: {"rams"}}
    assert all(step.state.ships[1].status == "destroyed" for e, step in fours if e.ship == 1)


def test_the_computer_surrenders_honestly_or_rigged_by_its_secret_dice():
    state = arranged(opening(fleet=HOME_GUARD), {1: {"hull": 0}})

    def maneuvers(rules):
        orders = (rules.mixed_order(state, 0, Command(), SeededDice("", n)) for n in range(120))
        return Counter(order.ships[1].maneuver for order in orders)

    assert min(maneuvers(FLEET)[each] for each in ("surrender", "rigged_surrender")) > 10
    assert len(maneuvers(FIRST_FLEET)) == 1


@pytest.mark.parametrize("form", ["csv", "json"])
def test_ships_names_go_through_a_file(form):
    fleet = PAIR.but(ships=(PAIR.ships[0].but(name="=Ærø, the 2nd"), PAIR.ships[1]))
    assert read_fleets(write_fleets([fleet], form)) == [fleet]


def test_unnamed_ships_get_different_names_from_the_seed():
    fleet = HOME_GUARD.but(ships=(HOME_GUARD.ships[0].but(name="Adder"), *HOME_GUARD.ships[1:]))
    state = opening("convoy", fleet=HOME_GUARD)
    first, second = (ship_names([fleet, HOME_GUARD], state, seal) for seal in "ab")
    assert (first[0], len(set(first)), first == second) == ("Adder", 13, False)


def test_the_command_line_lists_and_plays_every_mission(starduel):
    names = [each["name"] for each in json.loads(starduel("fleet", "missions", "--json").out)]
    assert names == ["melee", "beacon", "convoy", "salvage"]
    for name in names:
        arguments = "--mission", name, "--b", "drifter", "--battles", 3, "--json"
        counts = json.loads(starduel("fleet", "simulate", *arguments).out)
        assert counts["a_wins"] + counts["b_wins"] + counts["draws"] == 3
    assert "🚩 Beacon" in starduel("fleet", "watch", "--mission", "beacon", "--seed", "x").out
