import pytest

from starduel_cogs.home.rules import RULES
from tests.world import text

SHIP_COLUMNS = "name,tech,box,explosion,damcon,warp,defenses,weapons"
SHIP_ROW = "Lance,5X,Mega,300,10,PWARP,Shields,40 PPT"


async def test_the_card_shows_the_defensive_value_and_damage_to_each_defense(world):
    card = text(await world.say(world.alice, "ship show", ship="uss enterprise j"))
    assert "Defensive Value **1,035**" in card
    assert "`705` Skin" in card
    assert "`5,880` PA Panels" in card


async def test_register_edit_copy_and_retire(world):
    alice = world.alice
    assert "8 PH-11, 3 QPT" in text(await world.register(alice, "Aster", weapons="8x ph11; 3×QPT"))
    assert "already have" in text(await world.register(alice, "ASTER"))
    assert "Skin" in text(await world.register(alice, "Typo", defenses="skn"))
    edited = await world.say(alice, "ship edit", ship="aster", name="Astra", explosion=5, damcon=0)
    assert "Defensive Value **5**" in text(edited)
    await world.say(alice, "ship copy", ship="Astra", name="Twin")
    assert "already have" in text(await world.say(alice, "ship edit", ship="Twin", name="Astra"))
    assert "QPT" in text(await world.say(alice, "ship edit", ship="Twin", weapons="1 QQT"))
    await world.say(alice, "ship retire", ship="Astra")
    own = text(await world.say(alice, "ship list")).partition("Built in")[0]
    assert [name in own for name in ("Twin", "Astra", "Aster", "Typo")] == [True] + [False] * 3
    assert "no ship called" in text(await world.say(world.bob, "ship retire", ship="Twin"))


async def test_none_clears_a_faction_or_a_description(world):
    await world.register(world.alice, "Aster", faction="The Crown", description="Old and slow")
    card = text(await world.say(world.alice, "ship edit", ship="Aster", faction="none"))
    assert ("Faction" in card, "Old and slow" in card) == (False, True)
    card = text(await world.say(world.alice, "ship edit", ship="Aster", description="None"))
    assert "“" not in card


async def test_a_built_in_ship_is_copied_before_it_is_changed(world):
    name = "USS Enterprise-J"
    assert "/ship copy" in text(await world.say(world.alice, "ship edit", ship=name, damcon=1))
    await world.say(world.alice, "ship copy", ship=name)
    await world.say(world.alice, "ship edit", ship=name, damcon=1)
    assert "DamCon 1 " in text(await world.say(world.alice, "ship show", ship=name))
    assert "DamCon 80 " in text(await world.say(world.bob, "ship show", ship=name))


async def test_changing_or_retiring_a_ship_changes_no_battle(world):
    thread = await world.duel()
    await world.say(world.alice, "ship edit", ship="Aster", name="Doom", weapons="9 OcPara")
    await world.say(world.bob, "ship retire", ship="Brig")
    card = await world.details(await world.turn(thread))
    assert card.count(": 60 ÷") == 2
    assert "**Aster**" in card


@pytest.mark.slow
async def test_fifty_ships_are_the_most_and_all_can_be_listed_and_picked(world):
    names = [f"{number:02}" + "*" * 46 for number in range(50)]
    for name in names:
        await world.register(world.alice, name)
    assert "the most is 50" in text(await world.register(world.alice, "One more"))
    page = await world.say(world.alice, "ship list")
    assert "Page 2" in text(await world.press(world.alice, page, "Next"))
    assert len(await world.alice.autocomplete(world.channel, "ship show", "ship", "")) == 25
    await world.choose(world.alice, await world.say(world.alice, "challenge"), names[-1])
    assert "**49" in text(world.posts()[-1])


async def test_autocomplete_finishes_names_and_lists(world):
    async def offered(command, option, typed):
        found = await world.alice.autocomplete(world.channel, command, option, typed)
        return [choice["value"] for choice in found]

    assert await offered("ship show", "ship", "8472") == ["Species 8472 Carrier"]
    assert await offered("ship retire", "ship", "") == []
    assert await offered("ship register", "weapons", "8 PH-11, 3x qp") == ["8 PH-11, 3 QPT"]
    assert await offered("ship register", "defenses", "Skin,clo") == ["Skin, Cloud (V'Ger)"]


@pytest.mark.parametrize(
    ("noun", "extra", "header", "row"),
    [
        ("ship", "defense id", SHIP_COLUMNS, SHIP_ROW),
        ("ship", "weapons 2", SHIP_COLUMNS, SHIP_ROW),
        ("fleet", "ship id", "name,size,hull", "Lance,Cruiser,9"),
    ],
)
async def test_a_column_of_ones_own_is_left_out_though_its_title_is_like_a_fields(
    world, noun, extra, header, row
):
    file = ("sheet.csv", f"{extra},{header}\n7,{row}\n".encode())
    answer = text(await world.say(world.alice, f"{noun} import", file=file))
    assert "Left out" in answer
    assert extra in answer
    assert world.sql("SELECT name FROM designs") == [("Lance",)]


async def test_every_rules_topic_opens(world):
    page = await world.say(world.alice, "rules")
    for topic in RULES:
        assert f"Rules · {topic}" in text(await world.choose(world.alice, page, topic))
