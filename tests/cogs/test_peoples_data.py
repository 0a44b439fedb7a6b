"""Erasing a member, and purging a server."""

import io
import json

import pytest

from starduel_bot import Settings
from starduel_rules.records import read_record, verify
from tests.cogs.test_campaigns import campaign
from tests.world import DAY, components, private, text


def everything(world):
    tables = world.sql("SELECT name FROM sqlite_schema WHERE type = 'table'")
    return str([world.sql(f"SELECT * FROM {table}") for (table,) in tables])


async def in_a_dm(who, command, **options):
    return private(await who.user.slash(command, **options))


@pytest.mark.slow
async def test_erasing_removes_every_name_that_the_player_typed(world):
    alice, bob, carol, admin = world.alice, world.bob, world.carol, world.admin
    for who, name in ((alice, "Typed Smith"), (bob, "Brig")):
        await world.register(who, name)
    await world.say(alice, "fleet copy", fleet="Home Guard", name="Typed Fleet")
    await world.say(alice, "ship build", ship="Typed Smith")
    # The computer flies a mirror of it, and a substitute flies it onto the ladder and beyond.
    await world.say(alice, "practice", ship="Typed Smith")
    await world.say(alice, "practice", game="fleet", ship="Typed Fleet")
    await world.say(alice, "challenge", opponent=bob)
    await world.press(bob, world.posts()[-1], "Accept")
    await world.say(admin, "referee substitute", captain=alice, substitute=carol, battle="3")
    for who in (carol, bob):
        await world.say(who, "declare", choice="flee")
    for who in (carol, bob):
        await world.press(who, world.card(world.channel.threads[2], "Rematch"), "Rematch")
    for name, form in (("Typed Cup", "series"), ("Typed League", "league")):
        await world.say(alice, "campaign create", name=name, format=form)
        for who in (alice, bob):
            await world.say(who, "campaign join")
        await world.say(alice, "campaign start")
    await world.say(
        alice, "campaign substitute", player=alice, substitute=carol, campaign="Typed Cup"
    )
    assert everything(world).count("Typed") > 12
    export = json.loads(world.file(await world.say(alice, "me export")))
    assert sorted(export["campaigns_run"]) == ["Typed Cup", "Typed League"]
    assert "Typed Smith" in [each.get("sheet", {}).get("name") for each in export["panels"]]

    await world.press(alice, await world.say(alice, "me erase"), "Erase")
    for trace in ("typed", "alice", str(alice.id)):
        assert trace not in everything(world).lower()
    assert "Nameless" in text(await world.say(bob, "battle status", battle="4"))
    assert "Campaign 1" in text(await world.say(bob, "campaign list"))
    ended = world.sql("SELECT id FROM battles WHERE status = 'ended'")
    assert len(ended) == 4
    for (number,) in ended:
        verify(read_record(world.file(await world.say(bob, "battle export", battle=str(number)))))
    assert "Recorded" in text(await world.say(carol, "declare", choice="fight", battle="5"))


async def test_someone_who_has_left_cannot_play_on_by_dm_but_can_erase_from_there(world):
    await world.say(world.alice, "me preferences", pings="dm")
    await world.duel()
    card = world.dms(world.alice)[-1]
    assert "Recorded" in text(await world.press(world.alice.user, card, "Fight"))
    world.server.remove_member(world.alice)
    assert "you or I have left" in text(await world.press(world.alice.user, card, "Flee"))
    assert "you or I have left" in text(await in_a_dm(world.alice, "declare", choice="flee"))
    [export] = json.loads(world.file(await in_a_dm(world.alice, "me export")))
    assert export["ships"][0]["name"] == "Aster"
    question = await in_a_dm(world.alice, "me erase")
    assert "in **Test server**" in text(question)
    await world.press(world.alice.user, question, "Erase")
    assert str(world.alice.id) not in everything(world)
    assert "I keep nothing" in text(await in_a_dm(world.alice, "me erase"))


async def test_a_declaration_by_dm_gets_through_when_discord_cannot_say_who_is_a_member(world):
    await world.duel()
    world.env.inject_error("GET", "/guilds/*/members/*", status=503, times=None)
    for choice in ["fight", "flee"] * 15:
        assert f"**{choice.title()}**" in text(await in_a_dm(world.alice, "declare", choice=choice))
    assert sum("/members/" in request.path for request in world.env.http_requests) == 20


async def test_from_a_dm_one_server_can_be_erased_and_another_kept(world):
    server, channel = world.add_server("Other")
    elsewhere = world.member(world.alice.user, server=server)
    await world.env.settle()
    await world.register(world.alice, "Here")
    await world.register(elsewhere, "There", channel)
    question = await in_a_dm(world.alice, "me erase")
    assert "all 2 servers" in text(question)
    question = await world.choose(world.alice.user, question, str(server.id))
    assert "in **Other**" in text(question)
    await world.press(world.alice.user, question, "Erase")
    assert world.sql("SELECT name FROM designs") == [("Here",)]


async def fill_two_servers(world):
    """Returns the id of the other, which must be left alone."""
    server, channel = world.add_server("Other")
    elsewhere = world.member(world.alice.user, server=server)
    await world.env.settle()
    await world.register(elsewhere, "There", channel)
    await world.say(elsewhere, "practice", channel)
    thread = await world.duel()
    await world.turn(thread, "Flee", "Flee")
    await world.press(world.alice, world.posts(thread)[-1], "Rematch")
    await world.say(world.admin, "settings pace", time="2h")
    await world.say(world.bob, "me preferences", pings="none")
    await world.say(world.bob, "ship build", ship="Harrier")
    await world.say(world.carol, "campaign create", name="Cup", format="series")
    for who in (world.alice, world.bob):
        await world.say(who, "campaign join")
    await world.say(world.carol, "campaign start")
    # More than one transaction of a purge takes.
    for _ in range(110):
        world.sql(
            "INSERT INTO battles (server, status, terms, place, created_at)"
            " SELECT server, 'expired', terms, place, 0 FROM battles WHERE id = 2"
        )
    return server.id


def remove_bot(world):
    world.env.backend.emit("GUILD_DELETE", {"id": str(world.server.id)})
    return world.env.backend.guilds.pop(world.server.id)


@pytest.mark.parametrize("while_down", [False, True])
@pytest.mark.slow
async def test_a_server_is_purged_thirty_days_after_the_bot_is_removed(world, while_down):
    other = await fill_two_servers(world)
    if while_down:
        await world.env.bot.close()
    remove_bot(world)
    await (world.restart() if while_down else world.env.settle())
    await world.wait(20 * DAY)
    await world.restart()
    await world.wait(10 * DAY - 1)
    assert "Aster" in everything(world)
    await world.wait(1)
    assert str(world.server.id) not in everything(world)
    assert str(world.bob.id) not in everything(world)
    assert (
        world.sql("SELECT server FROM battles UNION ALL SELECT server FROM designs")
        == [(other,)] * 2
    )


async def test_a_server_that_invites_the_bot_back_even_while_it_is_down_keeps_its_data(world):
    await world.duel()
    away = remove_bot(world)
    await world.env.settle()
    await world.wait(29 * DAY)
    await world.env.bot.close()
    world.env.backend.guilds[away.id] = away
    await world.restart(down_for=5 * DAY)
    await world.wait(40 * DAY)
    assert "Aster" in everything(world)


@pytest.mark.slow
async def test_the_host_can_purge_a_user_or_a_server_while_the_bot_runs(
    world, starduel, monkeypatch
):
    await fill_two_servers(world)
    monkeypatch.setattr("sys.stdin", io.StringIO("n\n"))
    assert starduel("purge", "user", world.alice.id).status == 1
    assert str(world.alice.id) in everything(world)
    assert "in 2 servers" in starduel("purge", "user", world.alice.id, "--yes").out
    assert str(world.alice.id) not in everything(world)
    assert "Nothing is kept" in starduel("purge", "user", world.alice.id, "--yes").err
    assert starduel("purge", "server", world.server.id, "--yes").status == 0
    assert str(world.server.id) not in everything(world)
    assert "Nothing is kept" in starduel("purge", "server", world.server.id, "--yes").err
    assert "No battle has been fought" in text(await world.say(world.bob, "battle status"))


async def test_help_links_the_hosts_privacy_notice_and_terms_if_there_are_any(world):
    def links(answer):
        return {each["label"]: each["url"] for each in components(answer) if "url" in each}

    assert links(await world.say(world.alice, "help")) == {}
    addresses = {"privacy_url": "https://example.org/p", "terms_url": "https://example.org/t"}
    world.settings = Settings(database=world.settings.database, **addresses)
    await world.restart()
    shown = links(await world.say(world.alice, "help"))
    assert shown == {"Privacy": "https://example.org/p", "Terms": "https://example.org/t"}


async def test_erasing_starts_no_clock_in_a_server_that_has_removed_the_bot(world):
    await campaign(world, [world.alice, world.bob, world.carol], "swiss", "Bulwark")
    remove_bot(world)
    await world.env.settle()
    await world.press(world.alice.user, await in_a_dm(world.alice, "me erase"), "Erase")
    await world.wait(20 * DAY)
    assert world.sql("SELECT status FROM battles") == [("ended",)]


async def test_the_dms_stop_once_the_bot_knows_that_their_reader_has_left(world):
    await world.say(world.alice, "me preferences", pings="dm")
    await world.duel()
    world.server.remove_member(world.alice)
    await world.press(world.alice.user, world.dms(world.alice)[-1], "Fight")
    before = len(world.dms(world.alice))
    await world.wait(2 * DAY)
    assert len(world.dms(world.alice)) == before


async def test_an_export_of_nothing_says_so(world):
    assert "I keep nothing" in text(await in_a_dm(world.alice, "me export"))


async def test_the_files_are_private_and_a_purge_leaves_no_name_in_them(world, starduel):
    await world.env.bot.close()
    world.settings.database.unlink()
    await world.restart()
    await world.register(world.alice, "Zorblax")
    database = world.settings.database
    files = [database, database.with_name(f"{database.name}-wal")]
    assert [file.stat().st_mode & 0o777 for file in files] == [0o600, 0o600]
    assert b"Zorblax" in files[1].read_bytes()
    assert starduel("purge", "user", world.alice.id, "--yes").status == 0
    assert not any(b"Zorblax" in file.read_bytes() for file in files)
