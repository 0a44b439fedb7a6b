"""A picture that is shared by itself still says who is in it."""

import pytest

from benchmarks.pictures import STOCK, played
from starduel_cogs.games.duel.pictures import course, face_off
from tests.cogs.test_campaigns import campaign, live, titled
from tests.cogs.test_knockouts import knockout
from tests.cogs.test_predictions import resign
from tests.cogs.test_war import panel_of, war
from tests.legible import shows

AWKWARD = {"Zoë Müller": "Zoë Müller", "O’Hara": "O’Hara", "Otto 🚀": "Otto", "王伟": "WangWei"}


def pictures(world, where=None):
    return [world.file(post) for post in world.posts(where) if post.attachments]


async def erase(world, who):
    await world.press(who, await world.say(who, "me erase"), "Erase")


@pytest.mark.slow
async def test_a_duels_pictures_name_its_ships_and_captains_until_they_are_erased(world):
    world.alice, world.bob = world.member("Zoë Müller"), world.member("Otto 🚀")
    thread = await world.duel({"name": "Ярослава"}, {"name": "Brigantine"})
    assert shows(
        world.file(await world.say(world.alice, "ship show", ship="Ярослава")), "Ярослава", 36
    )
    opening = pictures(world)[0]
    await world.turn(thread)
    await resign(world, world.bob)
    last = world.card(thread, "Review")
    for picture in (
        opening,
        world.file(last),
        world.file(await world.press(world.bob, last, "Review")),
    ):
        assert all(shows(picture, ship, 28) for ship in ("Ярослава", "Brigantine"))
        assert all(shows(picture, captain, 24) for captain in ("Zoë Müller", "Otto"))

    await erase(world, world.alice)
    review = world.file(await world.press(world.bob, last, "Review"))
    assert not shows(review, "Ярослава", 28)
    assert not shows(review, "Zoë Müller", 24)
    assert shows(review, "A former captain", 24)
    assert shows(review, "Brigantine", 28)


def test_each_ship_of_a_squadron_is_named():
    names = ["Aster", "Бриг", "Zoë’s", "Dirk"]
    ships = [design.but(name=name) for design, name in zip(STOCK, names, strict=False)]
    battle, log = played(ships[:2], ships[2:])
    for picture in (face_off(battle), course(battle, log)):
        assert all(shows(picture.data, name, 21) for name in names)


async def test_a_fleet_battles_maps_name_its_fleets_and_captains(world):
    zoe = world.member("Zoë Müller")
    await world.say(zoe, "practice", game="fleet", ship="Home Guard")
    [thread] = world.channel.threads
    card = world.card(thread, "Orders")
    maps = [(world.file(card), 1), (world.file(await world.press(zoe, card, "Orders")), 1)]
    await resign(world, zoe)
    maps.append((world.file(world.card(thread, "Review"), ".gif"), 0.75))
    for picture, scale in maps:
        assert shows(picture, "Home Guard", 28, scale)
        assert shows(picture, "Zoë Müller", 24, scale)


async def test_a_bracket_names_everybody_who_has_not_been_erased(world):
    players = [world.member(name) for name in AWKWARD]
    await knockout(world, players)
    bracket = world.file(await world.say(world.bob, "campaign standings"))
    assert all(shows(bracket, name, 28) for name in AWKWARD.values())
    assert shows(bracket, "Winter War", 36)

    await erase(world, players[0])
    bracket = world.file(await world.say(world.bob, "campaign standings"))
    assert not shows(bracket, "Zoë Müller", 28)
    assert shows(bracket, "O’Hara", 28)


@pytest.mark.slow
async def test_a_leagues_race_and_a_form_chart_name_their_captains(world):
    players = [world.member(name) for name in AWKWARD]
    for player in players:
        await world.register(player, "Hulk")
    await campaign(world, players, "league", "Hulk", carry_over=False)
    for _ in range(3):
        for player in players:
            if live(world, player):
                await resign(world, player)
    race = world.file(titled(world, "Chronicle")[0])
    assert all(shows(race, name, 28) for name in AWKWARD.values())
    assert shows(race, "Winter War", 36)
    for viewer in (players[0], world.bob):
        form = world.file(await world.say(viewer, "me record", member=players[0]))
        assert shows(form, "Zoë Müller", 36)


@pytest.mark.slow
async def test_a_wars_maps_name_it_and_its_players_until_they_are_erased(world):
    zoe, wang = world.member("Zoë Müller"), world.member("王伟")
    await war(world, [zoe, wang])
    board = await world.say(world.bob, "campaign board")
    for card in (titled(world, "Round 1")[0], await panel_of(world, zoe), board):
        assert shows(world.file(card), "Long War", 28)
        assert all(shows(world.file(card), name, 24) for name in ("Zoë Müller", "WangWei"))

    await erase(world, zoe)
    await erase(world, world.carol)
    after = world.file(await world.say(world.bob, "campaign board"))
    assert not shows(after, "Zoë Müller", 24)
    assert not shows(after, "Long War", 28)
    assert shows(after, "WangWei", 24)
