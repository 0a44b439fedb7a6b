from starduel_rules.campaign.standings import FixtureResult, standings


def table(size, *results):
    """Each result is two entrants and the points of each, in a round of its own."""
    played = [FixtureResult(n, a, b, (p, q)) for n, (a, b, p, q) in enumerate(results, 1)]
    return {row.entrant: row for row in standings(range(1, size + 1), played)}


def places(rows):
    return [(row.place, entrant) for entrant, row in rows.items()]


def record(row):
    return row.won, row.drawn, row.lost


def test_a_row_adds_up_the_entrants_battles_from_either_side():
    rows = table(4, (1, 2, 4, 0), (3, 1, 1, 3), (1, 4, 2, 2), (2, 1, 3, 1), (1, 3, 0, 4))
    assert {n: (row.points, record(row)) for n, row in rows.items()} == {
        1: (10, (2, 1, 2)),
        2: (3, (1, 0, 1)),
        3: (5, (1, 0, 1)),
        4: (2, (0, 1, 0)),
    }
    assert rows[1].by_round == {1: 4, 2: 3, 3: 2, 4: 1, 5: 0}
    assert (rows[1].opponents_points, rows[4].opponents_points) == (3 + 5 + 2 + 3 + 5, 10)
    assert places(rows) == [(1, 1), (2, 3), (3, 2), (4, 4)]


def test_driving_the_enemy_off_is_a_win_and_fleeing_is_a_loss():
    rows = table(2, (1, 2, 3, 1))
    assert (record(rows[1]), record(rows[2])) == ((1, 0, 0), (0, 0, 1))


def test_a_bye_scores_its_points_but_is_no_win():
    rows = table(2, (1, None, 4, 0), (2, None, 0, 0))
    assert [(r.points, record(r), r.opponents_points, r.by_round) for r in rows.values()] == [
        (4, (0, 0, 0), 4, {1: 4}),
        (0, (0, 0, 0), 0, {2: 0}),
    ]


def test_a_bye_counts_as_a_game_against_an_equal_so_the_unbeaten_are_not_put_second():
    rows = table(4, (1, None, 4, 0), (1, 3, 4, 0), (2, 3, 4, 0), (2, 4, 4, 0), (4, None, 4, 0))
    assert [(rows[n].points, rows[n].opponents_points) for n in (1, 2)] == [(8, 8), (8, 4)]


def test_a_battle_with_no_points_is_no_draw_and_breaks_no_tie():
    rows = table(3, (3, None, 4, 0), (1, 3, 0, 0))
    assert (record(rows[1]), rows[1].opponents_points) == ((0, 0, 0), 0)
    assert places(rows) == [(1, 3), (2, 1), (2, 2)]


def test_the_score_between_those_tied_outweighs_their_opponents_points():
    rows = table(4, (1, 2, 1, 3), (1, 3, 3, 1), (2, 4, 1, 3), (3, 4, 4, 0), (3, None, 4, 0))
    assert [(rows[n].points, rows[n].opponents_points) for n in (1, 2)] == [(4, 13), (4, 7)]
    assert places(rows) == [(1, 3), (2, 2), (3, 1), (4, 4)]


def test_points_taken_from_those_lower_down_are_not_points_between_the_tied():
    rows = table(4, (1, 3, 4, 0), (2, 4, 4, 0), (4, None, 4, 0), (4, None, 4, 0))
    assert places(rows) == [(1, 4), (2, 2), (3, 1), (4, 3)]


def test_opponents_points_outweigh_wins():
    rows = table(5, (1, 3, 4, 0), (2, 4, 2, 2), (2, 5, 2, 2))
    assert [(rows[n].points, rows[n].won) for n in (1, 2)] == [(4, 1), (4, 0)]
    assert places(rows)[:2] == [(1, 2), (2, 1)]


def test_a_shared_place_uses_up_the_next():
    rows = table(5, (4, 1, 4, 0), (2, 3, 4, 0), (5, None, 0, 0))
    assert places(rows) == [(1, 2), (1, 4), (3, 1), (3, 3), (5, 5)]
