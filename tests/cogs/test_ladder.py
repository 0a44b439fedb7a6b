import re

import pytest
from openskill.models import PlackettLuce

from tests.ships import ALWAYS_ESCAPES
from tests.world import DAY, labels, text

OPENSKILL = PlackettLuce()


def newcomers(count):
    return [OPENSKILL.rating() for _ in range(count)]


def shown(skill):
    return round(1000 + 40 * (skill.mu - 3 * skill.sigma))


def captains(card):
    """Best first: each one's name, rating and record."""
    rows = re.findall(r"` (\w+) \*\*([\d,]+)\*\* \((.*)\)", text(card))
    return [(name, int(rating.replace(",", "")), record) for name, rating, record in rows]


def designs(card):
    return re.findall(r"\*\*(.+)\*\* · (\w+) \((.*)\)", text(card))


async def ladder(world):
    return await world.say(world.carol, "ladder")


async def resign(world, who):
    await world.press(who, await world.say(who, "battle resign"), "Resign")


def add_rung(world, number, design="", mu=25, sigma=5, won=0, server=None):
    row = ((server or world.server).id, "duel", number, design, f"p{number}", mu, sigma, won, 0, 0)
    played_at = world.now()
    world.sql("INSERT INTO ladder VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", *row, played_at)


async def test_each_result_moves_both_ratings_on_from_where_they_stood(world):
    """Between equal ships, and a month apart, it is OpenSkill's own arithmetic."""
    alice, bob = newcomers(2)
    for loser, ranks in ((world.alice, [2, 1]), (world.bob, [1, 2])) * 2:
        await world.wait(31 * DAY)
        await world.duel()
        await resign(world, loser)
        [alice], [bob] = OPENSKILL.rate([[alice], [bob]], ranks=ranks)
        ratings = {name: rating for name, rating, _ in captains(await ladder(world))}
        assert ratings == {"alice": shown(alice), "bob": shown(bob)}
    card = await ladder(world)
    assert [record for *_, record in captains(card) + designs(card)] == ["2–0–2"] * 4


async def test_driving_the_enemy_off_is_a_win_but_moves_ratings_less_than_a_kill(world):
    await world.turn(await world.duel(ALWAYS_ESCAPES, lift_cap=False), "Flee", "Fight")
    [winner], [loser] = OPENSKILL.rate([newcomers(1), newcomers(1)])
    card = await ladder(world)
    (first, high, won), (second, low, lost) = captains(card)
    assert (first, won, second, lost) == ("bob", "1–0–0", "alice", "0–0–1")
    assert shown(loser) < low < 1000 < high < shown(winner)
    assert designs(card) == [("Brig", "bob", "1–0–0")]


@pytest.mark.slow
async def test_a_captain_and_each_design_count_once_however_many_seats_they_fill(world):
    picker = await world.say(world.alice, "challenge", ships=3, ship="Harrier")
    for name in ("Bulwark", "Harrier"):
        await world.choose(world.alice, picker, name)
    picker = await world.press(world.bob, world.posts()[0], "Accept")
    for _ in range(3):
        await world.choose(world.bob, picker, "Harrier")
    await resign(world, world.bob)
    card = await ladder(world)
    assert [record for *_, record in captains(card)] == ["1–0–0", "0–0–1"]
    assert sorted(designs(card)) == [
        ("Bulwark", "alice", "1–0–0"),
        ("Harrier", "alice", "1–0–0"),
    ]


@pytest.mark.slow
async def test_teammates_share_the_result_even_one_who_resigned(world):
    for player in (world.alice, world.bob, world.carol, world.admin):
        await world.register(player, "Hulk")
    await world.say(world.alice, "challenge", ships=2, teams=True)
    for player, side in ((world.bob, "B"), (world.carol, "A"), (world.admin, "B")):
        await world.press(player, world.posts()[0], f"Join {side}")
    for player in (world.alice, world.bob, world.admin):
        await resign(world, player)
    [winner, _], [loser, _] = OPENSKILL.rate([newcomers(2), newcomers(2)])
    assert sorted(captains(await ladder(world))) == [
        ("admin", shown(loser), "0–0–1"),
        ("alice", shown(winner), "1–0–0"),
        ("bob", shown(loser), "0–0–1"),
        ("carol", shown(winner), "1–0–0"),
    ]
    assert "Rematch" not in labels(world.posts(world.channel.threads[0])[-1])


async def test_erasing_takes_a_captain_off_the_ladder_and_leaves_the_opponent_the_win(world):
    await world.duel()
    await world.press(world.alice, await world.say(world.alice, "me erase"), "Erase")
    card = await ladder(world)
    assert [(name, record) for name, _, record in captains(card)] == [("bob", "1–0–0")]
    assert designs(card) == [("Brig", "bob", "1–0–0")]


@pytest.mark.parametrize("void", [True, False], ids=["no result", "lifted cap"])
async def test_a_battle_that_does_not_count_leaves_every_rating_and_record_alone(world, void):
    await world.duel()
    await resign(world, world.bob)
    before = text(await ladder(world))
    await world.duel(lift_cap=not void)
    ruling = {} if void else {"winner": world.bob}
    await world.say(world.admin, "referee end", battle="2", **ruling)
    assert world.sql("SELECT count(*) FROM battles WHERE status = 'live'") == [(0,)]
    assert text(await ladder(world)) == before


async def test_practice_is_neither_rated_nor_news(world):
    feed = world.server.create_text_channel("feed")
    await world.env.settle()
    await world.say(world.admin, "settings feed", channel=feed)
    await world.say(world.bob, "practice")
    await world.say(world.bob, "orders", plan="fight")
    assert "Play again" in labels(world.posts(world.channel.threads[0])[-1])
    assert (captains(await ladder(world)), world.posts(feed)) == ([], [])
    await world.duel()
    assert len(world.posts(feed)) == 1


@pytest.mark.parametrize(("explosion", "counts"), [(4100, True), (6000, False)])
async def test_a_fixture_counts_only_if_it_is_a_fair_fight(world, explosion, counts):
    await world.register(world.alice, "Hulk", explosion=4010, weapons="134 PPT")
    await world.register(world.bob, "Hulk", explosion=explosion, weapons="134 PPT")
    await world.say(world.carol, "campaign create", name="Cup", format="series", rounds=1)
    for player in (world.alice, world.bob):
        await world.say(player, "campaign join", ship="Hulk")
    await world.say(world.carol, "campaign start")
    await resign(world, world.bob)
    records = [(name, record) for name, _, record in captains(await ladder(world))]
    assert records == ([("alice", "1–0–0"), ("bob", "0–0–1")] if counts else [])


async def test_a_sure_rating_ranks_above_a_higher_guess_and_each_server_has_its_own(world):
    add_rung(world, 1, mu=35, sigma=8)
    add_rung(world, 2, mu=24, sigma=4)
    add_rung(world, 3, mu=20, sigma=7)
    elsewhere, _ = world.add_server("Elsewhere")
    for design in ("", "Hulk"):
        add_rung(world, 4, design, server=elsewhere)
    card = await ladder(world)
    assert [row[:2] for row in captains(card)] == [("p2", 1480), ("p1", 1440), ("p3", 960)]
    assert designs(card) == []


async def test_the_pages_show_every_captain_once(world):
    for number in range(45):
        add_rung(world, number, mu=70 - number)
    card = await ladder(world)
    pages = [captains(card)]
    for _ in range(2):
        card = await world.press(world.carol, card, "Next")
        pages.append(captains(card))
    assert [row[0] for page in pages for row in page] == [f"p{n}" for n in range(45)]
    assert labels(card) == ["Previous", "Home"]


async def test_the_five_ships_with_most_wins_are_named(world):
    for number in range(1, 8):
        add_rung(world, number, "Hulk", won=number)
    assert [name for _, name, _ in designs(await ladder(world))] == ["p7", "p6", "p5", "p4", "p3"]
