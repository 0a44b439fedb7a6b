"""A war keeps its rules through an upgrade, and can be verified after a restore."""

import json
import re

import pytest

from starduel_rules import games
from starduel_rules.core.dice import seal
from starduel_rules.core.refusal import Refusal
from starduel_rules.duel import DUEL
from starduel_rules.store.restore import SEEDED
from starduel_rules.war.galaxy import CORE
from starduel_rules.war.record import read_war_record, verify
from starduel_rules.war.state import RULES_VERSION
from tests.bot.test_restore import restore
from tests.cogs.test_campaigns import titled
from tests.cogs.test_extending import NoEscape
from tests.cogs.test_war import play_to_the_end, record_of, send, state, war
from tests.world import text


async def exported(world):
    return read_war_record(world.file(await world.say(world.bob, "campaign export"), "war-1.json"))


@pytest.mark.slow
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


def announced_hashes(world):
    return re.findall(r"New dice seed's SHA-256: (\w+)", "\n".join(map(text, world.posts())))


@pytest.mark.parametrize(("senders", "first_new_round"), [(1, 1), (2, 2)])
@pytest.mark.slow
async def test_a_restore_after_the_seed_was_shown_brings_new_dice_that_verify(
    world, starduel, tmp_path, senders, first_new_round
):
    players = [world.alice, world.bob]
    await war(world, players, factions=4, rounds=2)
    for player in players[:senders]:
        await send(world, player, to=CORE)
    starduel("backup", "copy.db")
    await play_to_the_end(world, players)
    shown = await exported(world)
    await titled(world, "Chronicle")[0].delete()

    await restore(world, starduel)
    [new_hash], [(new_seed,)] = announced_hashes(world), world.sql("SELECT seed FROM wars")
    assert seal(new_seed) == new_hash != shown.seed_hash
    await play_to_the_end(world, players)
    assert new_seed not in "".join(map(text, world.posts()))
    record = await exported(world)
    assert [(each.step, each.seed) for each in record.reseeds] == [(first_new_round, new_seed)]
    path = await record_of(world, tmp_path / "war.json")
    checked = starduel("verify", path, "--hash", shown.seed_hash)
    assert (checked.status, new_hash in checked.out) == (0, True)
    for forged in ([], [record.reseeds[0].but(seed=shown.seed)]):
        with pytest.raises(Refusal):
            verify(record.but(reseeds=forged))


@pytest.mark.slow
async def test_moves_that_may_have_been_seen_are_kept_and_can_be_changed(world, starduel):
    await war(world, [world.alice, world.bob], factions=2)
    await world.say(world.carol, "campaign pause")
    for player in (world.alice, world.bob):
        await send(world, player, to=CORE)
    sent = world.sql("SELECT orders FROM wars")
    starduel("backup", "copy.db")
    await restore(world, starduel)
    assert len(announced_hashes(world)) == 1
    assert world.pinged(world.channel) == {world.alice.id, world.bob.id}
    await world.say(world.carol, "campaign resume")
    assert (state(world)["is_fighting"], world.sql("SELECT orders FROM wars")) == (False, sent)


async def test_a_war_that_was_set_aside_in_the_backup_announces_its_dice_too(world, starduel):
    await war(world, [world.alice])
    good = json.dumps(state(world))
    world.sql("UPDATE wars SET state = '[]'")
    starduel("troubles")
    world.sql("UPDATE wars SET state = ?", good)
    starduel("backup", "copy.db")
    await restore(world, starduel)
    assert announced_hashes(world) == []
    starduel("troubles", "--retry", 1)
    await world.restart()
    assert announced_hashes(world) == [seal(world.sql("SELECT seed FROM wars")[0][0])]


async def test_a_restore_knows_of_every_table_that_has_a_seed(world):
    seeded = world.sql(
        "SELECT t.name FROM sqlite_schema t, pragma_table_info(t.name) c"
        " WHERE t.type = 'table' AND c.name = 'seed'"
    )
    assert {name for (name,) in seeded} == set(SEEDED)
