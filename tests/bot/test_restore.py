"""Restoring a backup after play has gone on."""

import json
import re
import shutil
import time
from pathlib import Path

import pytest

from starduel_rules.core.dice import seal
from starduel_rules.store import backups, schema, upkeep
from tests.released.old_server import RELEASES
from tests.world import DAY, HOUR, labels, text


async def restore(world, starduel, *, lose_the_database=False):
    await world.env.bot.close()
    if lose_the_database:
        world.settings.database.unlink()
    assert starduel("restore", "copy.db").status == 0
    await world.restart(down_for=HOUR)


def verify(starduel, record, *options):
    Path("record.json").write_text(json.dumps(record))
    return starduel("verify", "record.json", *options)


async def test_a_restored_battle_has_a_fresh_card_unseen_dice_and_a_record_that_verifies(
    world, starduel
):
    thread = await world.duel()
    first_hash = re.search(r"SHA-256: (\w+)", text(world.posts()[0]))[1]
    await world.turn(thread)
    starduel("backup", "copy.db")
    for _ in range(4):
        await world.turn(thread)
    lost = world.sql("SELECT events FROM steps WHERE number BETWEEN 2 AND 5")
    details = await world.details(await world.turn(thread, "Flee", "Flee"))
    shown_seed = re.search(r"Dice seed: (\w+)", details)[1]

    await restore(world, starduel)
    notice, card = world.posts(thread)[-2:]
    new_hash = re.search(r"SHA-256: (\w+)", text(notice))[1]
    assert ("Turn 2" in text(card), "Fight" in labels(card)) == (True, True)
    assert world.deadline(thread) == world.now() + DAY
    assert world.pinged(thread) == {world.alice.id, world.bob.id}
    assert first_hash in text(world.posts()[0])
    for _ in range(4):
        await world.turn(thread)
    assert world.sql("SELECT events FROM steps WHERE number BETWEEN 2 AND 5") != lost
    [(new_seed,)] = world.sql("SELECT seed FROM battles")
    assert (new_seed in str(world.env.http_requests), seal(new_seed)) == (False, new_hash)

    last = await world.details(await world.turn(thread, "Flee", "Flee"))
    assert shown_seed in last
    assert new_seed in last
    record = json.loads(world.file(await world.say(world.bob, "battle export")))
    checked = verify(starduel, record, "--hash", first_hash)
    assert (checked.status, new_hash in checked.out) == (0, True)
    for forged in ([], [record["reseeds"][0] | {"seed": shown_seed}]):
        assert verify(starduel, record | {"reseeds": forged}).status == 1


async def test_a_card_from_a_lost_turn_gives_no_order_when_that_turn_comes_again(world, starduel):
    thread = await world.duel()
    starduel("backup", "copy.db")
    lost_card = await world.turn(thread)
    await restore(world, starduel)
    await world.turn(thread)
    assert "undone by a restore" in text(await world.press(world.alice, lost_card, "Flee"))
    assert "Recorded" in text(await world.press(world.alice, world.card(thread), "Flee"))


@pytest.mark.parametrize("lose_the_database", [False, True])
async def test_no_number_is_used_twice(world, starduel, lose_the_database):
    await world.duel()
    starduel("backup", "copy.db")
    lost_card = world.card(await world.duel())
    await world.say(world.carol, "campaign create", name="Lost", format="league")
    lost_sign_up = world.posts()[-1]
    await restore(world, starduel, lose_the_database=lose_the_database)
    await world.duel()
    await world.say(world.carol, "campaign create", name="New", format="league")
    assert "no battle 2" in text(await world.press(world.alice, lost_card, "Flee"))
    assert "no such campaign" in text(await world.press(world.alice, lost_sign_up, "Join"))
    [(newest,)] = world.sql("SELECT max(id) FROM battles")
    assert newest > 1000 if lose_the_database else newest == 3


async def test_a_challenge_that_was_accepted_since_is_open_again_in_its_old_thread(world, starduel):
    challenge = await world.challenge()
    starduel("backup", "copy.db")
    await world.press(world.bob, challenge, "Accept")
    [thread] = world.channel.threads
    lost_card = world.card(thread)
    await restore(world, starduel)
    await world.press(world.bob, world.card(world.channel, "Accept"), "Accept")
    assert len(world.posts(thread)) == 2
    assert "undone by a restore" in text(await world.press(world.alice, lost_card, "Flee"))


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
def test_a_backup_made_by_a_release_can_be_restored(starduel, tmp_path, release):
    shutil.copy(release / "starduel.db", "copy.db")
    assert starduel("restore", "copy.db").status == 0
    assert upkeep.check(tmp_path / "starduel.db") == upkeep.check(Path("copy.db"))
    assert upkeep.unreadable(tmp_path / "starduel.db") == []
    assert Path("copy.db").read_bytes() == (release / "starduel.db").read_bytes()


def test_replaced_databases_are_rotated_and_in_time_deleted(starduel, tmp_path):
    database = tmp_path / "starduel.db"
    schema.upgrade(database)
    starduel("backup", "copy.db")
    for _ in range(5):
        starduel("restore", "copy.db")
    own = backups.folder(database) / "starduel-replaced-by-hand.db"
    own.touch()
    assert len(list(backups.folder(database).iterdir())) == 3 + 1
    backups.tidy(database, time.time() + 31 * DAY)
    assert list(backups.folder(database).iterdir()) == [own]


async def test_a_captain_whose_order_may_have_been_seen_is_told_to_look_again(world, starduel):
    thread = await world.duel()
    await world.press(world.alice, world.card(thread), "Flee")
    starduel("backup", "copy.db")
    await restore(world, starduel)
    notice = world.sent(thread)[-2]
    assert "may have been seen" in notice["content"]
    assert [int(user) for user in notice["allowed_mentions"]["users"]] == [world.alice.id]


async def test_a_battle_that_was_set_aside_in_the_backup_announces_its_dice_too(world, starduel):
    thread = await world.duel()
    [(good,)] = world.sql("SELECT state FROM battles")
    world.sql("UPDATE battles SET state = '[]'")
    starduel("troubles")
    world.sql("UPDATE battles SET state = ?", good)
    starduel("backup", "copy.db")
    await restore(world, starduel)
    starduel("troubles", "--retry", 1)
    await world.restart()
    assert seal(world.sql("SELECT seed FROM battles")[0][0]) in text(world.posts(thread)[-2])


async def test_a_campaign_restored_to_its_muster_says_so_and_calls_its_players(world, starduel):
    await world.say(world.carol, "campaign create", name="Winter War", format="series")
    await world.say(world.alice, "campaign join", ship="Harrier", second="Bulwark")
    await world.say(world.bob, "campaign join", ship="Harrier")
    await world.say(world.carol, "campaign start")
    assert "Choose ships" in labels(world.posts()[-1])
    starduel("backup", "copy.db")
    await world.wait(DAY)
    await restore(world, starduel)
    notice, card = world.posts()[-2:]
    assert "restored a backup" in text(notice)
    assert "Choose ships" in labels(card)
    assert str(world.alice.id) in card.content


async def test_a_choice_of_ships_that_may_have_been_seen_waits_to_be_sent_again(world, starduel):
    await world.say(world.carol, "campaign create", name="Winter War", format="series")
    for player in (world.alice, world.bob):
        await world.say(player, "campaign join", ship="Harrier", second="Bulwark")
    await world.say(world.carol, "campaign start")
    await world.press(world.alice, await world.say(world.alice, "campaign send"), "Ready")
    starduel("backup", "copy.db")
    await restore(world, starduel)
    assert "may have been seen" in text(world.posts()[-2])
    assert world.pinged(world.channel) == {world.alice.id, world.bob.id}
