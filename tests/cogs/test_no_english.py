"""One of everything is played in a made-up language, and no English may be left in it."""

import pytest

from starduel_rules.core.language import language_for
from tests.languages import PSEUDO, english_in, give_locales, in_cipher, install, listen
from tests.released.scene import Scene
from tests.tour import Tour
from tests.world import DAY, components


@pytest.fixture
async def heard(world, monkeypatch, tmp_path):
    install(monkeypatch, tmp_path / "catalogues", in_cipher)
    give_locales(monkeypatch, lambda name: PSEUDO)
    yield listen(monkeypatch)
    language_for.cache_clear()


@pytest.mark.slow
async def test_in_any_command(world, heard):
    await world.env.bot.referee.servers.change(world.server.id, language=PSEUDO)
    await Tour(world, 0, lambda name, action: action).take()
    await world.env.bot.referee.servers.change(world.server.id, language=PSEUDO)
    rules = await world.say(world.bob, "rules")
    for topic in components(rules)[0]["options"]:
        await world.choose(world.bob, rules, topic["value"])
    await world.wait(4 * DAY)
    assert len(heard) > 300
    assert english_in(heard) == {}


@pytest.mark.slow
async def test_on_any_card(world, heard):
    scene = Scene(world)
    settle_in = scene.settle_in

    async def settle_in_abroad():
        await world.env.bot.referee.servers.change(world.server.id, language=PSEUDO)
        await settle_in()

    scene.settle_in = settle_in_abroad
    await scene.play()
    assert len(heard) > 1000
    assert english_in(heard) == {}


def test_english_would_be_noticed():
    texts = {in_cipher("Turn 2"), "`/battle log` <@1> Harrier", "Harrier has fled."}
    assert english_in(texts).keys() == {"has", "fled"}
