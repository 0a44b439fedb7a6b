"""Kills a real bot process at random moments under mixed play, and audits what is left."""

import asyncio
import json
import random
import shutil
import signal
from collections import Counter
from contextlib import suppress

from starduel_rules.records import read_record, verify
from starduel_rules.store import backups, upkeep
from starduel_rules.war import record as war_record
from tests.wire.crowd import playing, take_seats
from tests.wire.regulars import Confirmed
from tests.wire.stand_in import stand_in

# Only a step that repeated could make any of these find a row.
REPEATS = {
    "a fixture with two battles": """
        SELECT id FROM battles WHERE terms ->> 'campaign' NOT NULL
        AND id NOT IN (SELECT battle FROM fixtures WHERE battle NOT NULL
            UNION SELECT battle FROM clashes WHERE battle NOT NULL)""",
    "a battle rated twice": """
        SELECT 1 WHERE (SELECT total(won + drawn + lost) FROM ladder WHERE design = '')
        != 2 * (SELECT count(*) FROM battles WHERE rated ->> 'changes' != '{}')""",
    "a prediction scored twice": """
        SELECT member FROM forecasters f
        WHERE score != (SELECT total(score) FROM predictions WHERE member = f.member)""",
}
DAILY_ROUNDS = """
    SELECT 1 FROM chapters JOIN campaigns ON id = campaign WHERE charter ->> 'daily_at' NOT NULL"""


def copy_of_database(wire):
    """So that it is the bot itself that recovers the real file."""
    copy = wire.folder / "audit" / "copy.db"
    shutil.rmtree(copy.parent, ignore_errors=True)
    copy.parent.mkdir()
    shutil.copy(wire.settings.database, copy)
    # Now and then a table looks at the database just after the kill, which folds the log into it.
    with suppress(FileNotFoundError):
        shutil.copy(f"{wire.settings.database}-wal", f"{copy}-wal")
    return copy


def check_nothing_is_lost(db, confirmed):
    for (battle, turn, captain), choice in confirmed.orders.items():
        given = db.execute(
            "SELECT orders -> ('$.' || seat) FROM steps JOIN seats USING (battle)"
            " WHERE battle = ?1 AND number = ?2 AND captain = ?3"
            " UNION SELECT given FROM orders JOIN seats USING (battle, seat) JOIN battles"
            " ON id = battle WHERE battle = ?1 AND step = ?2 - 1 AND captain = ?3",
            (battle, turn, captain),
        )
        kept = [json.loads(order).get("choice", "").title() for (order,) in given if order]
        assert (choice or "") in kept, f"The order for turn {turn} of battle {battle} is lost."
    stored = db.execute("SELECT battle, member, side FROM predictions")
    assert confirmed.predictions.items() <= {((b, m), side) for b, m, side in stored}
    for campaign, number, player in confirmed.musters:
        assert db.execute(
            "SELECT 1 FROM entrants JOIN fixtures USING (campaign) WHERE campaign = ? AND round = ?"
            " AND player = ? AND number IN (first, second) AND (ready OR battle NOT NULL)",
            (campaign, number, player),
        ).fetchone(), f"A muster in round {number} of campaign {campaign} is lost."
    for (war, number, piece), world in confirmed.moves.items():
        [(moves,)] = db.execute(
            "SELECT coalesce((SELECT chapter -> 'moves' FROM chapters"
            " WHERE campaign = ?1 AND round = ?2), orders) FROM wars WHERE campaign = ?1",
            (war, number),
        )
        assert json.loads(moves).get(piece) == world, f"A move in war {war} is lost."
    check_no_deal_or_vote_is_lost(db, confirmed)
    for member, day, given in confirmed.puzzles:
        sql = "SELECT 1 FROM attempts WHERE member = ? AND day = ? AND length(orders) >= ?"
        assert db.execute(sql, (member, day, given)).fetchone(), "An order in a puzzle is lost."


def check_no_deal_or_vote_is_lost(db, confirmed):
    """Each is in its round's chapter, or is still waiting for the hour."""

    def one(sql, *values):
        return json.loads((db.execute(sql, values).fetchone() or ["null"])[0])

    def chapter(war, number):
        return one("SELECT chapter FROM chapters WHERE campaign = ? AND round = ?", war, number)

    for (war, number), wish in confirmed.votes.items():
        if played := chapter(war, number):
            counted = [(stance["kind"], votes) for stance, votes in played["poll"]["stances"]]
        else:
            counted = [
                (one("SELECT ballot FROM votes WHERE campaign = ?", war)["stance"]["kind"], 1)
            ]
        assert counted == [(wish, 1)], f"A vote in war {war} is lost, or counted twice."
    for war, number, factions in confirmed.pacts:
        pacts = one("SELECT state -> 'war' FROM wars WHERE campaign = ?", war)["pacts"]
        signed = [(tuple(each["factions"]), each["first_round"]) for each in pacts]
        assert signed.count((factions, number)) == 1, f"A pact in war {war} is lost, or doubled."
    for war, number, player, faction in confirmed.betrayals:
        if played := chapter(war, number):
            pacts = [each for each in played["before"]["pacts"] if each["last_round"] == number]
            is_kept = any(faction in each.get("traitors", []) for each in pacts)
        else:
            entrant = one(
                "SELECT json(number) FROM entrants WHERE campaign = ? AND player = ?", war, player
            )
            is_kept = (
                entrant in one("SELECT intentions FROM wars WHERE campaign = ?", war)["traitors"]
            )
        assert is_kept, f"A betrayal in war {war} is lost."


def check_nothing_is_repeated(wire):
    for what, sql in REPEATS.items():
        assert not wire.sql(sql), what
    for channel, messages in wire.env.backend.messages.items():
        cards = Counter(
            (post.embeds[0]["title"], post.embeds[0]["description"].partition("\n")[0])
            for post in messages.values()
            if post.embeds and not post.is_ephemeral
        )
        assert all(count == 1 for count in cards.values()), (channel, cards.most_common(1))
    # Practice has a challenger too, but its standing orders put many turns on one card.
    between_people = wire.sql(
        "SELECT place ->> 'log', step FROM battles WHERE status = 'ended'"
        " AND challenger NOT NULL AND terms ->> 'practice' IS NULL"
    )
    for thread, last_step in between_people:
        cards = [post for post in wire.env.backend.messages[thread].values() if post.embeds]
        titles = [post.embeds[0].get("title") for post in cards]
        assert len(cards) == last_step + 1, f"{last_step + 1} cards were due, not {titles}."


async def check_every_record(wire):
    """Each is asked for by a new member, so that no allowance runs out."""
    for (number,) in wire.sql("SELECT id FROM battles WHERE status = 'ended'"):
        answer = await wire.say(wire.member("auditor"), "battle export", battle=str(number))
        verify(read_record(wire.file(answer)))
    for (number,) in wire.sql(
        "SELECT id FROM campaigns JOIN wars ON campaign = id WHERE status = 'finished'"
    ):
        answer = await wire.say(wire.member("auditor"), "campaign export", campaign=f"#{number}")
        war_record.verify(war_record.read_war_record(wire.file(answer, ".json")))


async def crash_repeatedly(folder, kills, seed=0, buckets=False):
    dice, confirmed, unposted = random.Random(seed), Confirmed(), 0
    async with stand_in(folder) as wire:
        wire.buckets.on = buckets
        tables, lately = await take_seats(wire, 1)
        for life in range(1, kills + 1):
            async with playing(tables, longest_pause=0.01):
                # However slow the machine, there is a new confirmed order to lose.
                await wire.until(lambda: lately.orders)
                # Some steps wait for a solver, which no short life would let finish.
                await asyncio.sleep(dice.uniform(0, 0.9 if life % 10 else 8))
                await wire.kill()
                assert wire.process.returncode == -signal.SIGKILL, "It had stopped by itself."
                # The answers that got out at the last moment are the ones most at risk.
                await asyncio.sleep(0.03)
            upkeep.check(copy := copy_of_database(wire))
            with backups.opened(copy) as db:
                check_nothing_is_lost(db, lately)
                unposted += bool(db.execute("SELECT 1 FROM outbox").fetchone())
            lately.move_into(confirmed)
            wire.forget_requests()
            await wire.boot(STARDUEL_REQUESTS_PER_SECOND="1000")
        await wire.posted()
        await check_every_record(wire)
        await wire.posted()
        assert "Traceback" not in wire.output, wire.output.partition("Traceback")[2][:3000]
        check_nothing_is_repeated(wire)
        with backups.opened(wire.settings.database) as db:
            check_nothing_is_lost(db, confirmed)
        finished = "SELECT charter ->> 'format', count(*) FROM campaigns WHERE status = 'finished'"
        games = "SELECT terms ->> 'game', count(*) FROM battles WHERE status = 'ended' GROUP BY 1"
        return {
            "kills": kills,
            "kills with posts still to send": unposted,
            "confirmed orders, all kept": len(confirmed.orders),
            "of those, a fleet's": list(confirmed.orders.values()).count(None),
            "confirmed predictions": len(confirmed.predictions),
            "confirmed musters": len(confirmed.musters),
            "confirmed moves in wars": len(confirmed.moves),
            "confirmed votes": len(confirmed.votes),
            "confirmed pacts": len(confirmed.pacts),
            "confirmed betrayals": len(confirmed.betrayals),
            "confirmed orders in puzzles": len(confirmed.puzzles),
            "daily rounds": len(wire.sql(DAILY_ROUNDS)),
            **{f"battles that verify: {game}": count for game, count in wire.sql(games)},
            **{f"finished: {form}": count for form, count in wire.sql(f"{finished} GROUP BY 1")},
        }
