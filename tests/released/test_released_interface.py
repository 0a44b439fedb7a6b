"""A program written against any release keeps working. Adding is free; nothing may go."""

import json

import pytest

from starduel_rules.store.campaign import Campaign, Fixture
from tests.cogs.test_campaigns import campaign
from tests.cogs.test_war import in_battle
from tests.released import surface
from tests.released.old_server import RELEASES
from tests.released.scene import Scene


@pytest.fixture(params=RELEASES, ids=lambda release: release.name)
def release(request):
    return request.param


def kept(release, name):
    return json.loads((release / f"{name}.json").read_text("utf-8"))


def test_every_slash_command_takes_what_it_took(release):
    today = surface.slash_surface()
    for command, options in kept(release, "slash-commands").items():
        required = {name for name, option in today[command].items() if option["required"]}
        assert required <= {name for name, option in options.items() if option["required"]}, command
        for name, was in options.items():
            now, where = today[command][name], f"/{command} {name}"
            assert now["type"] == was["type"], where
            assert not now["choices"] or {*now["choices"]} >= {*was["choices"]} > set(), where
            (least, most), (old_least, old_most) = now["range"], was["range"]
            assert least is None or least <= old_least, where
            assert most is None or most >= old_most, where


def test_every_shell_command_takes_what_it_took(release):
    def positional(arguments):
        return [each["names"] for each in arguments if not each["names"][0].startswith("-")]

    def names(arguments, only_required=False):
        chosen = [each for each in arguments if each["required"] or not only_required]
        return {name for each in chosen for name in each["names"]}

    today = surface.shell_surface()
    for command, was in kept(release, "shell-commands").items():
        now = today[command]
        assert names(now) >= names(was), command
        assert names(now, only_required=True) <= names(was, only_required=True), command
        assert positional(now)[: len(positional(was))] == positional(was), command


def test_json_output_keeps_its_keys(release, starduel):
    for command, keys in kept(release, "json-keys").items():
        printed = json.loads(starduel(*command.split(), "--json").out)
        assert surface.json_keys(printed) >= set(keys), command


def test_every_python_name_is_where_it_was_and_takes_what_it_took(release):
    def by_position(parameters):
        return [name for name, _ in parameters if not name.startswith("*")]

    def names(parameters, only_required=False):
        return {name.lstrip("*") for name, required in parameters if required or not only_required}

    for name, was in kept(release, "python").items():
        now = surface.describe(name)
        assert set(now.get("values", ())) >= set(was.get("values", ())), name
        # A program's own subclass has only the methods that were asked of it then.
        assert set(now.get("abstract", ())) <= set(was.get("abstract", ())), name
        if "parameters" in was:
            old, new = was["parameters"], now["parameters"]
            assert by_position(new)[: len(by_position(old))] == by_position(old), name
            assert names(new) >= names(old), name
            assert names(new, only_required=True) <= names(old, only_required=True), name


def test_the_referee_and_its_desk_keep_their_parts(release):
    today = surface.attributes()
    for name, parts in kept(release, "attributes").items():
        assert set(today[name]) >= set(parts), name


@pytest.mark.slow
async def test_buttons_keep_their_labels(world):
    def labels(rows):
        return {each["label"] for row in rows for each in row["components"] if "label" in each}

    await Scene(world).play()
    channels = world.env.backend.messages.values()
    today = labels(row for each in channels for post in each.values() for row in post.components)
    for release in RELEASES:
        messages = kept(release, "server")["messages"]
        was = labels(row for message in messages for row in message["rows"])
        assert today >= was - {"Rare"}, release.name


async def test_a_program_can_make_a_campaign_of_its_own_and_read_its_table(world):
    await campaign(world, [world.alice, world.bob], "series", "Harrier")
    stored = await world.env.bot.referee.dispatch.campaign(world.server.id, 1)
    parts = stored.charter, stored.master, "running", stored.progress, stored.entrants
    own = Campaign(1, world.server.id, *parts, [Fixture(1, 1, 2, None, (1, 3))])
    assert [(row.entrant, row.points) for row in own.standings()] == [(2, 3), (1, 1)]
    assert ([row.entrant for row in own.champions()], own.to_call()) == ([2], [])


async def test_a_program_can_read_a_war_as_it_did(world):
    await in_battle(world)
    war = await world.env.bot.referee.dispatch.campaign(world.server.id, 1)
    [fixture] = war.of_round()
    assert (fixture.first, fixture.second, fixture.battle) == (0, None, 1)
    assert (war.results(), war.free_places(), war.format.pairs(war.field(), 1)) == ([], [], [])
    assert (war.book.is_fighting, len(war.arms.designs)) == (True, 6)
