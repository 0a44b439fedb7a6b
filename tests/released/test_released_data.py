"""What any release stored opens whole, and the buttons that it posted still work."""

import csv
import io
import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from starduel_rules.duel.shipfile import read_ships
from starduel_rules.fleet.fleetfile import read_fleets
from starduel_rules.records import read_record, verify
from starduel_rules.store import backups, schema, upkeep
from starduel_rules.war import record as war_record
from tests.released.old_server import RELEASES, OldServer
from tests.world import DAY, labels, private, text

RECORDS = [
    record
    for release in RELEASES
    for pattern in ("records/*.json", "wars/*-war.json")
    for record in sorted(release.glob(pattern))
]


@pytest.fixture(params=RELEASES, ids=lambda release: release.name)
async def old(request, world):
    server = OldServer(world, request.param)
    await server.open()
    return server


def holds(now, was):
    """Whether a document says all that an older one said. It may say more."""
    if isinstance(was, dict):
        return all(key in now and holds(now[key], value) for key, value in was.items())
    if isinstance(was, list):
        return len(now) == len(was) and all(map(holds, now, was))
    return now == was


def parsed(name, data):
    if name.endswith(".csv"):
        return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))
    return json.loads(data)


@pytest.mark.parametrize("record", RECORDS, ids=lambda path: f"{path.parts[-3]}-{path.stem}")
def test_every_record_verifies(starduel, record):
    assert starduel("verify", record).status == 0


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
@pytest.mark.parametrize("form", ["json", "csv"])
def test_ship_and_fleet_files_are_read_as_they_were_written(release, form):
    for noun, read in (("ships", read_ships), ("fleets", read_fleets)):
        designs = read((release / f"{noun}.{form}").read_bytes())
        written = json.loads((release / f"{noun}.json").read_bytes())
        assert holds([design.model_dump(mode="json") for design in designs], written)


async def test_the_database_gives_the_same_exports(old, world):
    ann = old.people["ann"]
    for record in old.release.glob("records/*.json"):
        again = world.file(await old.about(record.stem, "ann", "battle export"))
        assert holds(json.loads(again), json.loads(record.read_bytes())), record.name
    for path in (each for each in old.release.iterdir() if each.suffix in {".json", ".csv"}):
        form = path.suffix[1:]
        if path.stem in {"ships", "fleets"}:
            again = world.file(await world.say(ann, f"{path.stem[:-1]} export", format=form))
        elif path.stem == "library":
            again = world.file(await world.say(ann, "ship export", format=form, library=True))
        elif path.stem.startswith("campaign"):
            export = await world.say(ann, "campaign export", campaign="Cup", format=form)
            again = world.file(export, path.name.removeprefix("campaign"))
        else:
            continue
        assert holds(parsed(path.name, again), parsed(path.name, path.read_bytes())), path.name
    for path in old.release.glob("wars/*"):
        game, kind = path.name.split("-", 1)
        form = path.suffix[1:]
        export = await world.say(ann, "campaign export", campaign=f"{game} war over", format=form)
        [name] = (a.filename for a in export.attachments if re.sub(r"-\d+", "", a.filename) == kind)
        again = world.file(export, name)
        assert holds(parsed(path.name, again), parsed(path.name, path.read_bytes())), path.name


async def test_preferences_settings_drafts_and_the_ladder_are_kept(old, world):
    ann, eve = old.people["ann"], old.people["eve"]
    preferences = text(await world.say(ann, "me preferences"))
    assert "Europe/Berlin" in preferences
    assert "03:00–04:00" in preferences
    assert "On leave" in text(await world.say(old.people["dan"], "me preferences"))
    assert "OcPara" in text(await world.say(eve, "settings show"))
    assert "Harrier" in text(await world.say(ann, "ship build"))
    [(ships,)] = old.stored(
        "SELECT json_array_length(draft, '$.ships') FROM drafts WHERE game = 'fleet'"
    )
    assert f"#{ships} Escort" in text(await world.say(ann, "fleet build"))
    ladder = text(await world.say(ann, "ladder"))
    rungs = old.stored("SELECT name, mu, sigma FROM ladder WHERE game = 'duel' AND design = ''")
    assert len(rungs) >= 4
    for name, mu, sigma in rungs:
        assert f"{name} **{round(1000 + 40 * (mu - 3 * sigma)):,}**" in ladder


async def test_a_duel_ends_as_it_would_have_under_the_release(old):
    for name, ending in json.loads((old.release / "endings.json").read_bytes()).items():
        record = await old.fight_to_the_end(name)
        assert holds({"outcome": record["outcome"], **record["steps"][-1]}, ending), name


async def test_the_post_that_was_waiting_goes_out(old, world):
    assert old.stored("SELECT * FROM outbox")
    assert f"Battle {old.battles['unposted turn']} · Turn 2" in text(
        world.posts(world.channel.threads[-1])[-1]
    )


async def test_old_cards_give_orders_and_start_battles(old, world):
    ben, dan = old.people["ben"], old.people["dan"]
    duel, fleet = old.battles["half-declared duel"], old.battles["half-declared fleet battle"]
    await world.press(ben, old.card(f"declare:{duel}:"), "Flee")
    assert "both fled" in text(await old.about(duel, "cat", "battle status"))
    await world.press(ben, old.card(f"send:{fleet}:"), "Send orders")
    [(orders,)] = world.sql("SELECT orders FROM steps WHERE battle = ? AND number = 1", fleet)
    assert json.loads(orders)["1"]["ships"]["2"]["helm"] == "turn_left"
    challenge = old.battles["open challenge"]
    await world.say(ben, "ship retire", ship="=Hulk")
    accepted = await world.press(ben, old.card(f"accept:{challenge}"), "Accept")
    assert f"Battle {challenge} is on" in text(accepted)
    draft = old.battles["draft challenge"]
    assert "is up" in text(await world.choose(dan, old.card(f"bring:{draft}:"), "Harrier"))


@pytest.mark.slow
async def test_every_control_that_the_release_posted_is_still_understood(old, world):
    pressed = set()
    for who, message, control in list(old.controls()):
        custom_id = control["custom_id"]
        kind = tuple(part for part in custom_id.split(":") if not part.isdigit())
        # Today's bot adds Details to any of the release's cards that it redraws.
        if kind in pressed or kind[0] == "details":
            continue
        pressed.add(kind)
        message = old.again(message)
        if "options" in control:
            value = control["options"][-1]["value"]
            result = await who.select(message, [value], custom_id=custom_id)
        else:
            result = await who.click(message, custom_id=custom_id)
        assert result.modal or "no longer does anything" not in text(private(result)), custom_id
    assert len(pressed) > 60


@pytest.mark.slow
async def test_everything_in_it_plays_to_the_end_and_verifies(old, world):
    eve = old.people["eve"]
    await old.about("paused", "eve", "referee resume")
    await world.press(old.people["dan"], old.card("muster:"), "Ready")
    by_id = {person.id: person for person in old.people.values()}
    in_wars = (
        "SELECT id, player FROM wars JOIN entrants e USING (campaign)"
        " JOIN campaigns c ON id = campaign WHERE c.status = 'running'"
    )
    for _ in range(30):
        live = "SELECT DISTINCT battle, captain FROM seats WHERE status = 'live' AND captain"
        for battle, captain in world.sql(live):
            panel = await world.say(by_id[captain], "orders", battle=str(battle))
            if "Hand over" in labels(panel):
                await world.press(by_id[captain], panel, "Hand over")
            else:
                await world.say(by_id[captain], "orders", plan="fight", battle=str(battle))
        for war, player in world.sql(in_wars):
            panel = await world.say(by_id[player], "campaign send", campaign=f"#{war}")
            if "Send orders" in labels(panel):
                await world.press(by_id[player], panel, "Send orders")
        unfinished = "SELECT status FROM battles UNION SELECT status FROM campaigns"
        if not {("draft",), ("open",), ("live",), ("running",)} & set(world.sql(unfinished)):
            break
        await world.wait(DAY)
    export = await world.say(eve, "campaign export", campaign="League", format="json")
    league = json.loads(world.file(export))
    assert (league["status"], len(league["results"])) == ("finished", 6)
    assert sum(row["points"] for row in league["standings"]) == 24
    for number, status in world.sql("SELECT id, status FROM battles WHERE seed NOT NULL"):
        assert status == "ended"
        verify(read_record(world.file(await old.about(number, "eve", "battle export"))))
    [(begun,)] = old.stored("SELECT count(seed) FROM battles")
    assert upkeep.check(world.settings.database) >= begun + 3
    for number, form in old.stored("SELECT id, json_extract(charter, '$.format') FROM campaigns"):
        if form == "war":
            export = await world.say(eve, "campaign export", campaign=f"#{number}")
            record = war_record.read_war_record(world.file(export, f"war-{number}.json"))
            war_record.verify(record)
            assert len(record.rounds) == record.planned_rounds


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
@pytest.mark.slow
def test_an_upgrade_that_is_killed_at_any_point_ends_up_whole(release, tmp_path):
    def contents(path):
        """Apart from the one date that a migration takes from the clock."""
        with backups.opened(path) as db:
            return [line for line in db.iterdump() if 'INTO "chores"' not in line]

    script = Path(__file__).with_name("killed_upgrade.py")
    subprocess.run([sys.executable, script, release / "starduel.db", tmp_path, "40"], check=True)
    whole, killed = contents(tmp_path / "whole.db"), list(tmp_path.glob("killed-*.db"))
    assert len(killed) == 40
    as_released = contents(shutil.copy(release / "starduel.db", tmp_path / "released.db"))
    for path in killed:
        assert contents(path) == as_released
        schema.upgrade(path)
        upkeep.check(path)
        assert contents(path) == whole


def test_a_host_is_told_of_an_upgrade_that_is_due_or_done(starduel, tmp_path):
    old = shutil.copy(RELEASES[-1] / "starduel.db", tmp_path / "old.db")
    shutil.copy(old, tmp_path / "starduel.db")
    assert "The next start upgrades it" in starduel("doctor").out
    assert "is now upgraded" in starduel("restore", old).out
    assert "upgrades" not in starduel("doctor").out
    assert starduel("backup", tmp_path / "new.db").status == 0
    assert "upgraded" not in starduel("restore", tmp_path / "new.db").out
