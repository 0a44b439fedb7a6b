"""A server's own setting: its library, its designs' stories, and what it lets into a battle."""

import json

import pytest

from tests.cogs.test_campaigns import titled
from tests.cogs.test_peoples_data import everything
from tests.cogs.test_predictions import resign
from tests.world import DAY, components, private, text

SHEET = """The Long War,,,
name,faction,description,tech,box,explosion,damcon,warp,defenses,weapons,size,hull
Typed Lance,Typed Crown,Typed by @everyone **here**,5X,Mega,300,0,PWARP,Shields,2 PPT,,
Typed Gull,Typed Reach,,5X,Mega,310,0,PWARP,Shields,2 PPT,,

Typed Picket,Typed Reach,Typed watch,,,,,,,,Cruiser,9
Typed Picket,,,,,,,,,,Escort,6
"""


async def upload(world, sheet=SHEET, who=None, noun="ship", **options):
    file = ("setting.csv", sheet.encode())
    return await world.say(who or world.admin, f"{noun} import", file=file, library=True, **options)


def offered(message):
    return {
        menu["placeholder"]: [option["label"] for option in menu["options"]]
        for menu in components(message)
    }


@pytest.mark.parametrize("noun", ["ship", "fleet"])
async def test_one_sheet_stocks_the_library_with_ships_and_fleets(world, noun):
    assert text(await upload(world, noun=noun)) == (
        "Imported 2 ships and 1 fleet into the library. See `/ship list` and `/fleet list`."
    )
    assert "**Typed Crown**\n• Typed Lance" in text(await world.say(world.bob, "ship list"))
    fleet = text(await world.say(world.bob, "fleet show", fleet="typed picket"))
    assert "Faction: Typed Reach\n“Typed watch”" in fleet
    assert "#2 Escort" in fleet
    assert "It already had 3, unchanged" in text(await upload(world))


async def test_members_fly_and_copy_from_the_library_but_only_referees_change_it(world):
    assert "referee" in text(await upload(world, who=world.bob))
    await upload(world)
    for command in ("copy", "retire"):
        answer = await world.say(world.bob, f"ship {command}", ship="Typed Gull", library=True)
        assert "referee" in text(answer)
    assert "the library's" in text(await world.say(world.bob, "ship retire", ship="Typed Gull"))
    await world.say(world.bob, "ship copy", ship="Typed Gull", name="Mine")
    await world.say(world.alice, "challenge", ship="Typed Lance (library)")
    assert "“Typed by @\u200beveryone \\*\\*here\\*\\*”" in await world.details(world.posts()[-1])
    await world.press(world.bob, world.posts()[-1], "Accept")
    await world.say(world.admin, "ship retire", ship="Typed Lance", library=True)
    assert "Typed Lance" not in text(await world.say(world.bob, "ship list"))
    assert "Typed Lance" in text(await world.say(world.bob, "battle status"))
    other, elsewhere = world.add_server("Other")
    stranger = world.member("stranger", server=other)
    await world.env.settle()
    assert "Typed" not in text(await world.say(stranger, "ship list", elsewhere))


@pytest.mark.parametrize("form", ["csv", "json"])
@pytest.mark.parametrize("noun", ["ship", "fleet"])
async def test_the_library_is_exported_as_it_is_imported(world, noun, form):
    await upload(world)
    data = world.file(await world.say(world.bob, f"{noun} export", library=True, format=form))
    assert b"Typed Reach" in data
    assert "unchanged" in text(await upload(world, data.decode("utf-8-sig"), noun=noun))


@pytest.mark.parametrize(
    ("change", "problem"),
    [
        (("Escort,6", "Escort,60"), "Line 7"),
        (("Typed Picket,,,,,,,,,,Escort,6", "Stray,,,,,,,,,,,"), "neither a ship nor a fleet"),
        ((",warp,", ",speed of,"), "lacks warp"),
    ],
)
async def test_a_bad_row_is_named_and_nothing_is_imported(world, change, problem):
    assert problem in text(await upload(world, SHEET.replace(*change)))
    assert world.sql("SELECT * FROM library") == []


async def test_a_changed_design_needs_replace_and_the_library_has_a_limit(world):
    await upload(world)
    changed = SHEET.replace(",300,", ",301,")
    assert "replace set to True" in text(await upload(world, changed))
    assert "Imported 1 ship and 0 fleets" in text(await upload(world, changed, replace=True))
    rows = [f"Ship {n},,,5X,Mega,300,0,PWARP,Shields,2 PPT,," for n in range(49)]
    assert "the most is 50" in text(await upload(world, changed + "\n".join(rows)))


async def test_a_full_hangar_and_a_full_library_still_fit_the_pickers(world):
    header = SHEET.splitlines()[1]
    for who, prefix, library in ((world.admin, "Shelved", True), (world.bob, "Own", False)):
        rows = [f"{prefix} {n},{'f' * 48},,5X,Mega,300,0,PWARP,Shields,2 PPT,," for n in range(50)]
        file = ("ships.csv", "\n".join([header, *rows]).encode())
        await world.say(who, "ship import", file=file, library=library)
    assert len(components(await world.say(world.bob, "challenge"))) == 5
    await world.say(world.bob, "campaign create", name="Cup", format="league")
    assert len(components(await world.say(world.bob, "campaign join"))) == 4


async def test_a_design_gets_its_story_from_a_command_or_the_yards_form(world):
    await world.register(world.alice, "Aster", faction="Crown", description="Old  and slow.")
    assert "Faction: Crown\n“Old and slow.”" in text(
        await world.say(world.alice, "ship show", ship="Aster")
    )
    long = await world.say(world.alice, "ship edit", ship="Aster", description="x" * 301)
    assert "the most is 300" in text(long)
    yard = await world.say(world.alice, "fleet build")
    form = await world.alice.click(yard, label="Name")
    typed = {"name": "Picket", "ships": "", "faction": "Reach", "description": "Two\nlines"}
    named = private(await world.alice.submit_modal(form, typed))
    assert "Faction: Reach\n“Two lines”" in text(await world.press(world.alice, named, "Save"))


@pytest.mark.parametrize("by", ["challenge", "server"])
async def test_a_limit_to_the_library_offers_and_admits_nothing_else(world, by):
    await upload(world)
    await world.register(world.bob, "Brig", explosion=300)
    terms = {"limit": "library"} if by == "challenge" else {}
    if by == "server":
        await world.say(world.admin, "settings limit", to="library")
    refused = await world.say(world.alice, "challenge", ship="Harrier", **terms)
    assert "not from the library" in text(refused)
    await world.say(world.alice, "challenge", ship="Typed Lance", **terms)
    picker = await world.press(world.bob, world.posts()[-1], "Accept")
    assert {prompt: set(names) for prompt, names in offered(picker).items()} == {
        "Library ships": {"Typed Lance", "Typed Gull"}
    }


async def test_a_renamed_copy_of_a_stock_ship_is_stock_but_a_changed_one_is_not(world):
    await world.say(world.alice, "ship copy", ship="Harrier", name="Mine")
    await world.say(world.alice, "challenge", ship="Mine", limit="stock")
    assert "built-in designs only" in text(world.posts()[-1])
    await world.say(world.alice, "ship edit", ship="Mine", damcon=99)
    assert "not a built-in ship" in text(
        await world.say(world.alice, "challenge", ship="Mine", limit="stock")
    )


@pytest.mark.parametrize("form", ["league", "war"])
@pytest.mark.slow
async def test_a_campaign_limited_to_the_library_lends_only_from_it(world, form):
    await upload(world)
    await world.say(world.carol, "campaign create", name="Cup", format=form, limit="library")
    assert "not from the library" in text(
        await world.say(world.bob, "campaign join", ship="Harrier")
    )
    await world.say(world.bob, "campaign join", ship="Typed Gull")
    await world.say(world.carol, "campaign fill")
    await world.say(world.carol, "campaign start")
    while not titled(world, "Chronicle"):
        await world.wait(10 * DAY)
    assert "Harrier" not in everything(world)
    flown = world.sql("SELECT DISTINCT json_extract(design, '$.explosion') FROM seats")
    assert flown
    assert set(flown) <= {(300,), (310,)}


async def test_defenses_can_be_banned_by_a_challenge_a_campaign_or_the_server(world):
    await world.register(world.alice, "Aster")
    banned = "carries Shields (regular), which is banned"
    assert banned in text(await world.say(world.alice, "challenge", ship="Aster", ban="shields"))
    await world.say(world.carol, "campaign create", name="Cup", format="league", ban="QPT, shields")
    assert "no QPT, Shields (regular)" in text(world.posts()[-1])
    assert banned in text(await world.say(world.alice, "campaign join", ship="Aster"))
    await world.say(world.admin, "settings ban", weapons="OcPara", defenses="shields")
    assert banned in text(await world.say(world.alice, "challenge", ship="Aster"))


async def test_what_a_referee_put_in_the_library_is_exported_and_erased_with_them(world):
    await upload(world)
    await world.say(world.alice, "challenge", ship="Typed Lance", opponent=world.bob)
    await world.choose(
        world.bob, await world.press(world.bob, world.posts()[-1], "Accept"), "Typed Gull"
    )
    await resign(world, world.alice)
    await world.say(world.alice, "practice", ship="Typed Picket")
    await world.say(world.carol, "campaign create", name="Cup", format="league")
    await world.say(world.bob, "campaign join", ship="Typed Gull")
    export = json.loads(world.file(await world.say(world.admin, "me export")))
    assert len(export["library"]) == 3
    await world.press(world.admin, await world.say(world.admin, "me erase"), "Erase")
    assert "Typed" not in everything(world)


async def test_a_ban_of_one_kind_leaves_the_other_and_neither_lifts_both(world):
    for options, banned in (
        ({"weapons": "QPT"}, "QPT"),
        ({"defenses": "Skin"}, "Skin, QPT"),
        ({"weapons": "PPT"}, "PPT, Skin"),
        ({"defenses": "none"}, "PPT"),
        ({}, "none"),
    ):
        shown = text(await world.say(world.admin, "settings ban", **options))
        assert f"`/settings ban`: {banned}\n" in shown


async def test_a_member_takes_just_their_games_rows_from_a_sheet_for_both(world):
    answer = text(await world.say(world.bob, "ship import", file=("all.csv", SHEET.encode())))
    assert answer.startswith("Imported 2 ships.")
    assert "Use /fleet import" in answer


async def test_a_copy_that_replaces_a_library_design_shows_what_went(world):
    await world.say(world.admin, "ship copy", ship="Harrier", name="Hawk", library=True)
    second = await world.say(world.admin, "ship copy", ship="Bulwark", name="hawk", library=True)
    assert "It replaces this one:\nRating" in second.content
    assert world.sql("SELECT name FROM library WHERE sheet NOT NULL") == [("hawk",)]


async def test_a_limit_to_an_empty_library_says_so(world):
    answer = await world.say(world.alice, "challenge", limit="library")
    assert "The library has no ships yet" in text(answer)
