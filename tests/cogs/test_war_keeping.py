"""A war keeps its rules through an upgrade, and can be verified after a restore."""

import pytest

from starduel_rules import games
from starduel_rules.core.refusal import Refusal
from starduel_rules.duel import DUEL
from starduel_rules.war.galaxy import CORE
from starduel_rules.war.record import read_war_record, verify
from starduel_rules.war.state import RULES_VERSION
from tests.cogs.test_extending import NoEscape
from tests.cogs.test_war import play_to_the_end, send, war


async def exported(world):
    return read_war_record(world.file(await world.say(world.bob, "campaign export"), "war-1.json"))


async def test_a_war_keeps_the_rules_that_it_began_under(world, monkeypatch):
    await war(world, [world.alice, world.bob], factions=4, rounds=2)
    monkeypatch.setitem(games.GAMES, DUEL.name, NoEscape())
    await world.restart()
    for player in (world.alice, world.bob):
        await send(world, player, to=CORE)
    await play_to_the_end(world, [world.alice, world.bob])
    assert world.sql("SELECT DISTINCT rules_version FROM battles") == [(1,)]
    record = await exported(world)
    assert (record.rules_version, record.war_rules_version) == (1, RULES_VERSION)
    verify(record)
    for forged in ({"rules_version": 2}, {"war_rules_version": 1}):
        with pytest.raises(Refusal, match="differs"):
            verify(record.but(**forged))
    with pytest.raises(Refusal, match="Upgrade it"):
        verify(record.but(war_rules_version=RULES_VERSION + 1))
