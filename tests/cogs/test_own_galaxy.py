"""A war with the library's factions, ships and worlds, and one in which players bring their own."""

import json

import pytest

from starduel_rules.duel import DUEL, Options
from starduel_rules.duel.ship import Ship
from starduel_rules.duel.shipfile import write_ships
from starduel_rules.war.galaxy import CORE
from starduel_rules.war.record import read_war_record, verify
from tests.cogs.test_campaigns import titled
from tests.cogs.test_peoples_data import everything
from tests.cogs.test_war import play_to_the_end
from tests.wars import panel, round_post, sign_up, state, steer
from tests.world import private, text

SHIPS = {
    "Lance": "The *Crown*",
    "Pike": "The *Crown*",
    "Talon": "Kzin Pride",
    "Drone": "Hive",
}
WORLDS = "world,faction\nThronehold,the *crown*\nŌkami,\nKzinhome,Kzin Pride\n@everyone,\n"
KILLER = {
    "tech": "5X",
    "box": "Mega",
    "explosion": 600,
    "damcon": 0,
    "warp": "HWARP",
    "defenses": "Neria Bendix Shields",
    "weapons": "321 MetaT",
}


async def stock(world, sheet, name="sheet.csv", **options):
    data = sheet if isinstance(sheet, bytes) else sheet.encode()
    return text(
        await world.say(world.admin, "ship import", file=(name, data), library=True, **options)
    )


@pytest.fixture
async def library(world):
    pairs = zip(DUEL.stock(), SHIPS.items(), strict=False)
    ships = [ship.but(name=name, faction=faction) for ship, (name, faction) in pairs]
    ships[-1] = ships[-1].but(explosion=50)
    await stock(world, write_ships(ships, "csv"))
    assert "Imported 4 worlds" in await stock(world, WORLDS)


async def open_war(world, players, **rules):
    await world.say(world.carol, "campaign create", name="W", format="war", **rules)
    for player in players:
        await world.press(player, sign_up(world), "Join")


async def choose(world, player, faction):
    page = await world.press(player, sign_up(world), "My faction")
    return text(await world.choose(player, page, f"={faction}"))


async def rename(world, player, name):
    form = await player.click(
        await world.press(player, sign_up(world), "My faction"), label="Name my own"
    )
    return text(private(await player.submit_modal(form, {"name": name})))


async def start(world):
    await world.press(world.carol, sign_up(world), "Start")


@pytest.mark.slow
async def test_players_choose_among_the_librarys_factions_and_fly_their_ships(world, library):
    mate = world.member("mate")
    await open_war(world, [world.alice, world.bob, mate])
    for player in (world.alice, mate):
        assert "You will fly for" in await choose(world, player, "The *Crown*")
    await rename(world, world.bob, "Free Traders")
    assert "alice (The \\*Crown\\*), bob (Free Traders)" in text(sign_up(world))
    await start(world)
    await world.restart()
    table = text(await world.say(world.carol, "campaign standings"))
    for line in (
        "● The \\*Crown\\* · alice, mate",
        "■ Free Traders · bob",
        "▲ Kzin Pride · computer",
    ):
        assert line in table
    assert "◆ Rose Dominion" in table, "The Hive's ships are too weak to be given to anybody."
    orders = text(await panel(world, world.alice))
    assert all(each in orders for each in ("**Lance**", "**Pike**", "**Lance 2**, at Thronehold"))
    board = text(await world.say(world.carol, "campaign board"))
    assert "Ōkami (worth 3)" in board
    assert "Kzinhome (home) is held by Kzin Pride" in board
    assert "@everyone" not in board


async def test_a_player_who_brings_a_factions_ship_flies_for_it(world, library):
    await open_war(world, [world.alice])
    await world.say(world.bob, "campaign join", ship="Talon")
    await start(world)
    assert "Kzin Pride · bob" in text(round_post(world))


@pytest.mark.parametrize(
    "name", ["azure league", "KZIN  PRIDE", "free traders", "the gallery", "\u2800"]
)
async def test_a_name_that_is_taken_or_blank_is_refused(world, library, name):
    await open_war(world, [world.alice, world.bob])
    await rename(world, world.alice, "Free Traders")
    assert "You will fly" not in await rename(world, world.bob, name)


async def test_there_are_no_more_flags_than_factions_and_a_leavers_is_not_inherited(world, library):
    await open_war(world, [world.alice, world.admin, world.bob], factions=2)
    await choose(world, world.alice, "Hive")
    await rename(world, world.bob, "Free Traders")
    assert "no faction to spare" in await choose(world, world.admin, "Kzin Pride")
    await world.press(world.bob, await world.say(world.bob, "campaign leave"), "Leave")
    await world.press(world.carol, sign_up(world), "Join")
    assert "Free Traders" not in text(sign_up(world)) + everything(world)


@pytest.mark.parametrize("when", ["before the start", "in battle"])
@pytest.mark.slow
async def test_every_name_goes_with_whoever_typed_it(world, library, when):
    await open_war(world, [world.alice, world.bob], factions=3, rounds=2)
    await choose(world, world.alice, "The *Crown*")
    await rename(world, world.bob, "Free Traders")
    if when == "in battle":
        await start(world)
        for player in (world.alice, world.bob):
            await world.press(player, await steer(world, player, CORE, CORE), "Send orders")
        assert "Free Traders" in text(titled(world, "Battle of Ōkami")[0])
        kept = json.loads(world.file(await world.say(world.bob, "me export")))
        assert kept["names_in_wars"] == [{"campaign": 1, "name": "Free Traders"}]
    for typist in (world.admin, world.bob):
        await world.press(typist, await world.say(typist, "me erase"), "Erase")
    for name in ("Crown", "Kzin", "Lance", "Talon", "Thronehold", "kami", "Free Traders"):
        assert name not in everything(world)
    if when == "before the start":
        await start(world)
    await play_to_the_end(world, [world.alice])
    verify(
        read_war_record(world.file(await world.say(world.alice, "campaign export"), "war-1.json"))
    )


@pytest.mark.parametrize(
    "sheet",
    [
        "World\nVulcan\nAndor\n",
        "Worlds\r\n\r\nVulcan\r\nAndor",
        "Worlds\nWORLD;Notes\nVulcan;hot\n;\nAndor;cold\n",
        "Our galaxy\t\nfaction\tPlanet\n\tVulcan\n\tAndor\n".encode("utf-16"),
        '[{"world": "Vulcan"}, {"World": "Andor"}]',
        "name,tech,box,explosion,damcon,warp,defenses,weapons,world\n"
        ",,,,,,,,Vulcan\nLance,5X,Mega,300,10,PWARP,Shields,40 PPT,\n,,,,,,,,Andor\n",
    ],
)
async def test_worlds_are_read_as_people_save_them_and_are_exported_again(world, sheet):
    assert "2 worlds into the library" in await stock(world, sheet)
    assert "Vulcan, Andor" in text(await world.say(world.bob, "ship list"))
    export = await world.say(world.bob, "ship export", library=True, format="csv")
    await stock(world, world.file(export, "worlds.csv"))
    assert world.sql("SELECT name FROM worlds ORDER BY rowid") == [("Vulcan",), ("Andor",)]


@pytest.mark.parametrize(
    ("row", "why"),
    [
        ("VULCAN,", "Line 3, world: an earlier one is also called"),
        (f"{'x' * 21},", "Line 3, world: has 21 characters"),
        ("Andor,Kzin Bride", "Line 3, faction: the library has no ship of"),
        (",Hive", "Line 3, world"),
        ("Kzinhome,Hive", "Line 3, world: the library has"),
    ],
)
async def test_a_bad_sheet_of_worlds_is_refused_whole_with_its_line(world, library, row, why):
    before = world.sql("SELECT * FROM worlds")
    assert why in await stock(world, f"world,faction\nVulcan,\n{row}\n")
    assert world.sql("SELECT * FROM worlds") == before


async def test_a_bad_world_keeps_out_the_ships_of_its_sheet(world):
    sheet = (
        "name,faction,tech,box,explosion,damcon,warp,defenses,weapons,world\n"
        "Lance,Crown,5X,Mega,300,10,PWARP,Shields,40 PPT,\n,Clown,,,,,,,,Thronehold\n"
    )
    assert "Line 3, faction" in await stock(world, sheet)
    assert world.sql("SELECT * FROM library") == []
    assert "1 ship and 1 world" in await stock(world, sheet.replace("Clown", "crown"))


async def test_worlds_can_be_retired_or_replaced_by_a_referee_alone(world, library):
    assert "referee" in text(await world.say(world.bob, "ship retire", ship="Ōkami", library=True))
    assert "is out" in text(await world.say(world.admin, "ship retire", ship="ōkami", library=True))
    await stock(world, "world\nVulcan", replace=True)
    assert world.sql("SELECT name FROM worlds") == [("Vulcan",)]


def odds_of_lent_ships(world, against):
    lent = [Ship.model_validate(each["lent"]) for each in state(world)["postings"] if each["lent"]]
    return [DUEL.match_odds(each, Ship.checked(name="X", **against), Options()) for each in lent]


async def test_a_ship_built_to_beat_the_usual_ones_meets_one_that_matches_it(world):
    await world.say(world.alice, "ship register", name="Killer", **KILLER)
    await open_war(world, [world.alice])
    assert "⚠️" not in text(sign_up(world))
    await start(world)
    assert all(0.4 < each < 0.6 for each in odds_of_lent_ships(world, KILLER))


@pytest.mark.parametrize("servers_cap", [None, 2000])
async def test_a_ship_that_nothing_within_the_cap_matches_is_warned_of(world, servers_cap):
    giant = KILLER | {"explosion": 1400, "weapons": "800 MetaT"}
    await world.say(world.alice, "ship register", name="Giant", **giant)
    if servers_cap:
        await world.say(world.admin, "settings cap", rating=servers_cap)
    await open_war(world, [world.alice], cap=2000)
    card = text(sign_up(world))
    assert "⚠️ **Giant** wins" in card
    assert ("would not be fair" if servers_cap else "stronger ships will be lent") in card
    await start(world)
    assert all((each > 0.3) != bool(servers_cap) for each in odds_of_lent_ships(world, giant))


async def test_what_is_lent_goes_by_the_odds_and_not_by_the_cap(world):
    modest = DUEL.stock()[0].model_dump(exclude={"name", "faction", "description"}) | {
        "explosion": 480
    }
    sheet = json.dumps({"name": "Mine", **modest}).encode()
    await world.say(world.alice, "ship import", file=("mine.json", sheet))
    await open_war(world, [world.alice], cap=100_000)
    await start(world)
    assert all(0.25 < each < 0.75 for each in odds_of_lent_ships(world, modest))
