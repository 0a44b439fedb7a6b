"""Who reads which language, and that a bad translation loses nothing."""

import json

import pytest

from starduel_rules.core.language import language_for, speaking, tr, tr_as
from tests.languages import PSEUDO, SHIPPED, give_locales, install
from tests.world import DAY, HOUR, components, labels, private, text

NOTHING_WAITS = "Nothing is waiting on you. Start something from `/play`."


@pytest.fixture
def locales(monkeypatch):
    """Discord's language for each member, by name."""
    give_locales(monkeypatch, (by_name := {}).get)
    yield by_name
    language_for.cache_clear()


def said(code, english, context=None):
    with speaking(language_for(code)):
        words = tr_as(context, english) if context else tr(english)
    assert words != english
    return words


def fight(code):
    return said(code, "Fight", "order")


async def test_members_who_press_at_once_each_get_their_own_language(world, locales):
    locales |= {"alice": "de", "bob": "pt-BR", "carol": "es-419", "admin": "fr"}
    members = [world.alice, world.bob, world.carol, world.admin]
    results = await world.at_once(*(who.slash(world.channel, "me waiting") for who in members))
    wanted = [*(said(code, NOTHING_WAITS) for code in SHIPPED), NOTHING_WAITS]
    assert [private(each).embeds[0].description for each in results] == wanted


async def test_their_own_choice_beats_discords_in_every_server_until_they_undo_it(world, locales):
    locales["alice"] = "de"
    panel = await world.say(world.alice, "me preferences", language="pt-BR")
    assert said("pt-BR", "Your preferences") in text(panel)
    await world.restart()
    other, elsewhere = world.add_server("Other")
    twin = world.member(world.alice.user, server=other)
    await world.env.settle()
    assert said("pt-BR", NOTHING_WAITS) in text(await world.say(twin, "me waiting", elsewhere))
    panel = await world.choose(world.alice, panel, "discord")
    assert said("de", "Your preferences") in text(panel)
    await world.say(world.alice, "me preferences", language="en-GB")
    assert NOTHING_WAITS in text(await world.say(world.alice, "me waiting"))


async def test_a_public_card_is_in_the_servers_language_whoever_pressed(world, locales):
    locales |= {"alice": "de", "bob": "de"}
    thread = await world.duel()
    assert "Fight" in labels(await world.turn(thread))
    await world.say(world.admin, "settings language", language="es-ES")
    assert fight("es-ES") in labels(await world.turn(thread))
    await world.restart()
    await world.wait(DAY)
    assert fight("es-ES") in labels(world.posts(thread)[-1])


async def test_a_dm_is_in_the_language_that_discord_last_gave_for_its_reader(world, locales):
    locales["alice"] = "pt-BR"
    await world.say(world.admin, "settings language", language="de")
    for who in (world.alice, world.bob):
        await world.say(who, "me preferences", pings="dm")
    challenge = await world.challenge()
    await world.press(world.bob, challenge, said("de", "Accept"))
    await world.restart()
    await world.wait(DAY + HOUR)
    assert fight("pt-BR") in labels(world.dms(world.alice)[-1])
    assert "Fight" in labels(world.dms(world.bob)[-1])


async def test_practice_in_a_dm_is_in_its_captains_language(world, locales):
    locales["alice"] = "de"
    await world.alice.user.slash("practice")
    assert fight("de") in labels(world.dms(world.alice)[-1])


async def test_it_is_exported_in_english_and_erased(world, locales):
    locales["alice"] = "de"
    await world.say(world.alice, "me preferences", language="es-ES")
    export = json.loads(world.file(await world.say(world.alice, "me export")))
    assert export["preferences"].items() >= {"language": "es-ES", "discords_language": "de"}.items()
    question = await world.say(world.alice, "me erase")
    await world.alice.click(question, custom_id=components(question)[0]["custom_id"])
    assert world.sql("SELECT * FROM players") == []


async def test_commands_keep_their_names_and_are_described_in_each_language(world):
    def parts(part):
        yield part
        for each in [*part.get("options", ()), *part.get("choices", ())]:
            yield from parts(each)

    sync = next(r.json for r in world.env.http_requests if r.path.endswith("/commands"))
    for command in sync:
        longest = 0
        for part in parts(command):
            if "description" in part:
                assert not part.get("name_localizations")
            for field in ("name", "description", "value"):
                versions = [part.get(field, ""), *part.get(f"{field}_localizations", {}).values()]
                longest += max(len(str(each)) for each in versions)
        assert command["description_localizations"].keys() >= {*SHIPPED, "es-419"}
        assert longest <= 8000


@pytest.mark.parametrize(
    "spoil",
    [
        lambda english: "{" + english,
        lambda english: english + " {nobody}",
        lambda english: english + " {count}" * ("{count}" not in english),
        lambda english: "",
        lambda english: english + " und so weiter" * 500,
    ],
)
async def test_a_broken_or_missing_translation_falls_back_to_english(
    world, locales, monkeypatch, tmp_path, spoil
):
    install(monkeypatch, tmp_path / "catalogues", spoil)
    locales |= {"alice": PSEUDO, "bob": PSEUDO}
    await world.env.bot.referee.servers.change(world.server.id, language=PSEUDO)
    assert "Turn 2 of" in text(await world.turn(await world.duel()))


async def test_a_translation_that_is_too_long_for_discord_loses_no_card(
    world, locales, monkeypatch, tmp_path
):
    install(
        monkeypatch,
        tmp_path / "catalogues",
        lambda english: f"{english} {english} {english}" + " und so" * 8,
    )
    locales |= {"alice": PSEUDO, "bob": PSEUDO}
    await world.restart()
    await world.env.bot.referee.servers.change(world.server.id, language=PSEUDO)
    await world.say(world.alice, "practice")
    where = (world.channel.threads or [world.channel])[-1]
    card = world.posts(where)[-1]
    await world.alice.click(card, custom_id=components(card)[0]["custom_id"])
    assert "Turn 2 of" in text(world.posts(where)[-1])
    assert labels(await world.say(world.bob, "play"))


def test_a_damaged_catalogue_is_english(monkeypatch, tmp_path, locales):
    path = install(monkeypatch, tmp_path / "whole", str.upper)
    damaged = tmp_path / "damaged" / path.relative_to(tmp_path / "whole")
    damaged.parent.mkdir(parents=True)
    damaged.write_bytes(path.read_bytes()[:100])
    monkeypatch.setattr("starduel_data.CATALOGUES", tmp_path / "damaged")
    language_for.cache_clear()
    with speaking(language_for(PSEUDO)):
        assert tr(NOTHING_WAITS) == NOTHING_WAITS
