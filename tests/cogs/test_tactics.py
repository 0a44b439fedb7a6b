import io

import pytest
from PIL import Image

from starduel_rules.duel import odds
from starduel_rules.duel.shipfile import read_ships
from starduel_rules.store.designs import from_sheet
from tests.ships import CARRIER, ENTERPRISE, KILLS_AT_ONCE
from tests.world import labels, text


async def finish(world, who, thread):
    while "Fight" in labels(last := world.posts(thread)[-1]):
        await world.press(who, last, "Fight")
    return last


@pytest.mark.parametrize("level", ["Cadet", "Commander", "Admiral"])
async def test_a_new_member_goes_from_practice_to_a_review_by_buttons_alone(world, level):
    await world.say(world.carol, "practice", level=level)
    [thread] = world.channel.threads
    assert "Each turn both ships fire" in text(world.card(thread))
    assert world.pinged(thread) == {world.carol.id}
    assert "Fight is worth" in text(await world.press(world.carol, world.card(thread), "Advice"))
    await world.restart()
    last = await finish(world, world.carol, thread)
    review = await world.press(world.carol, last, "Review")
    assert "Choices that cost points" in text(review)
    assert Image.open(io.BytesIO(world.file(review))).format == "PNG"
    assert "No battles yet" in text(await world.say(world.bob, "me record", member=world.carol))

    await world.press(world.carol, last, "Play again")
    assert "Each turn both ships fire" not in text(world.card(world.channel.threads[-1]))


@pytest.mark.parametrize("name", ["Heat Death", ENTERPRISE.name])
async def test_practice_is_fair_whatever_ship_is_brought(world, name):
    await world.say(world.carol, "practice", ship=name)
    found = odds(*(from_sheet("duel", sheet) for (sheet,) in world.sql("SELECT design FROM seats")))
    assert abs(found.a_wins - found.b_wins) <= 0.2


async def test_odds_of_two_ships(world):
    told = text(await world.say(world.alice, "odds", ship=ENTERPRISE.name, enemy=CARRIER.name))
    for words in ("Carrier** wins: 99%", "0.94 points", "A poor match", "Chances are exact"):
        assert words in told
    told = await world.say(world.alice, "odds", ship="Harrier", enemy="Bulwark", attrition=True)
    assert "estimated" in text(told)
    assert "Name both" in text(await world.say(world.alice, "odds", ship="Harrier"))


async def test_advice_is_the_same_whatever_the_enemy_has_ordered_and_can_be_off(world):
    thread = await world.duel({"weapons": "90 PPT"}, {"weapons": "90 PPT"})
    before = text(await world.press(world.alice, world.card(thread), "Advice"))
    await world.press(world.bob, world.card(thread), "Flee")
    assert text(await world.say(world.alice, "odds")) == before
    assert "is worth" not in text(await world.press(world.carol, world.card(thread), "Advice"))
    assert "not over yet" in text(await world.say(world.alice, "battle review"))

    thread = await world.duel(advice=False)
    assert "Advice" not in labels(world.card(thread))
    assert "without advice" in text(await world.say(world.carol, "odds", thread))


@pytest.mark.slow
async def test_any_ending_can_be_reviewed(world):
    await world.duel()
    await world.press(world.bob, await world.say(world.bob, "battle resign"), "Resign")
    assert "resigned" in text(await world.say(world.carol, "battle review"))
    await world.duel(turns=200)
    for captain in (world.alice, world.bob):
        await world.say(captain, "orders", plan="fight")
    assert "decided nothing" in text(await world.say(world.alice, "battle review"))


async def test_the_usual_cap_keeps_out_a_much_stronger_ship_until_lifted(world):
    challenge = await world.challenge(b={"box": "God"}, lift_cap=False)
    assert "rating cap" in text(challenge)
    refusal = await world.press(world.bob, challenge, "Accept")
    assert "above the cap" in text(refusal)
    assert world.channel.threads == []
    assert "A poor match" in text(
        await world.press(world.bob, await world.challenge(lift_cap=True), "Accept")
    )


async def test_a_server_caps_ratings_and_bans_weapons(world):
    await world.register(world.alice, "Doom", **KILLS_AT_ONCE)
    await world.say(world.admin, "settings ban", weapons="ocpara")
    await world.say(world.admin, "settings cap", rating=2000)
    for name, told in (("Doom", "banned"), ("Heat Death", "this server's cap of 2,000")):
        assert told in text(await world.say(world.alice, "challenge", ship=name, lift_cap=True))
    assert "is up" in text(await world.say(world.alice, "challenge", ship="Harrier"))
    assert "OcPara" in text(await world.say(world.admin, "settings ban", weapons="ocparra"))


async def test_a_blind_challenge_shows_no_ship_until_both_have_chosen(world):
    await world.register(world.bob, "Spare")
    challenge = await world.challenge(blind=True)
    listing = await world.say(world.bob, "battle list")
    seen = [
        challenge,
        picker := await world.press(world.bob, challenge, "Accept"),
        await world.press(world.bob, listing, "Open challenges"),
        await world.say(world.bob, "me waiting"),
        await world.say(world.bob, "odds", battle="1"),
    ]
    assert not any("Aster" in text(message) or "PPT" in text(message) for message in seen)
    assert "Forecast" not in labels(challenge)
    await world.choose(world.bob, picker, "Brig")
    assert "Aster" in text(world.posts()[0])


async def test_a_ship_is_built_from_menus_across_a_restart(world):
    alice = world.alice
    panel = await world.say(alice, "ship build")
    before = text(panel)
    await world.choose(alice, panel, "7X")
    assert text(panel).splitlines()[2] != before.splitlines()[2]
    await world.press(alice, panel, "Hull +")
    await world.press(alice, panel, "Defenses")
    await world.choose(alice, panel, "Skin", "PA Panels")
    await world.press(alice, panel, "Weapons")
    await world.choose(alice, panel, "aPL")
    for change in ("+10 aPL", "−1 aPL"):
        await world.press(alice, panel, change)
    form = await alice.click(panel, label="Name")
    await world.restart()
    await alice.submit_modal(form, {"name": "Built", "explosion": "1,000", "damcon": "7"})
    await world.press(alice, panel, "Save")
    [built] = read_ships(world.file(await world.say(alice, "ship export", format="csv")))
    assert (built.name, built.tech, built.explosion, built.weapons["aPL"]) == (
        "Built",
        "7X",
        1000,
        9,
    )
    assert built.defenses == ("PA Panels", "Skin")

    panel = await world.say(alice, "ship build", ship="Built")
    await world.press(alice, panel, "DamCon +")
    await world.press(alice, await world.press(alice, panel, "Save"), "Replace it")
    assert "DamCon 8 " in text(await world.say(alice, "ship show", ship="Built"))


async def test_an_import_is_all_or_nothing_and_an_export_comes_back(world):
    async def upload(who, data, **options):
        return await world.say(who, "ship import", file=("ships.csv", data), **options)

    await world.register(world.alice, "=cmd()")
    await world.register(world.alice, "Zed", repair=3)
    data = world.file(await world.say(world.alice, "ship export", format="csv"))
    assert "Line 3, repair" in text(await upload(world.bob, data.replace(b",3,", b",x,")))
    assert "None yet" in text(await world.say(world.bob, "ship list"))
    assert "Imported 2 ships" in text(await upload(world.bob, data))
    assert world.file(await world.say(world.bob, "ship export", format="csv")) == data
    assert "already had 2" in text(await upload(world.bob, data))
    changed = data.replace(b",3,", b",4,")
    assert "replace set to True" in text(await upload(world.bob, changed))
    assert "Imported 1 ship." in text(await upload(world.bob, changed, replace=True))
    many = await upload(world.bob, data + b"a,b,c,d,e,f,g,h\r\n" * 60)
    assert "Line 63, weapons" in world.file(many).decode()
