"""Battles and their seats."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from starduel_rules.core.dice import seal
from starduel_rules.core.ids import DIRECT_MESSAGES, BattleId, ChannelId, MemberId, RoleId, ServerId
from starduel_rules.core.pieces import Outcome
from starduel_rules.store.battle import (
    Act,
    ActName,
    Battle,
    Place,
    Rated,
    Seat,
    Secrets,
    Status,
    Terms,
    rules_for,
)
from starduel_rules.store.database import Row, Transaction
from starduel_rules.store.designs import from_sheet
from starduel_rules.store.steps import SECRET_TABLES, by_number
from starduel_rules.store.troubles import ASIDE, SetAside, Unreadable

# JSON is checked before it is opened, so that a spoilt row fails alone and not the whole query.
SELECT = """
    SELECT b.*,
        (SELECT json_group_array(
                json_array(seat, side, captain, captain_name, design, author, substitute, silent))
            FROM seats WHERE battle = b.id) AS seats,
        (SELECT json_group_object(seat, given) FROM orders WHERE battle = b.id) AS orders,
        (SELECT json_group_object(seat, given) FROM standing_orders WHERE battle = b.id)
            AS standing,
        (SELECT json_group_object(seat, draft) FROM draft_orders d
            WHERE battle = b.id AND d.step = b.step) AS drafts,
        t.due_at AS deadline,
        (SELECT due_at FROM timers WHERE kind = 'round'
            AND subject = iif(json_valid(terms), json_extract(terms, '$.campaign'), NULL)
        ) AS round_ends,
        (SELECT json_group_object(captain, json_extract(preferences, '$.leave_until'))
            FROM seats s JOIN players p ON p.server = s.server AND p.id = s.captain
            WHERE battle = b.id AND json_valid(preferences)
                AND json_extract(preferences, '$.leave_until') > t.set_at
        ) AS on_leave
    FROM battles b
    LEFT JOIN timers t ON t.subject = b.id AND t.kind IN ('deadline', 'expiry')
"""


_NEWS = (
    "server = ?1 AND iif(json_valid(terms), json_extract(terms, '$.practice') IS NULL, 0)"
    " AND EXISTS (SELECT 1 FROM seats WHERE battle = battles.id AND +captain NOT NULL)"
)
_ENDED_BETWEEN = f"{_NEWS} AND ended_at >= ?2 AND ended_at < ?3"
_LIVE = f"{_NEWS} AND status = 'live'"


async def add(
    tx: Transaction,
    server: ServerId,
    channel: ChannelId,
    terms: Terms,
    now: int,
    *,
    challenger: MemberId | None = None,
    invited: MemberId | None = None,
    rematch_of: BattleId | None = None,
) -> Battle:
    """A draft with no seats taken."""
    place = Place(channel=channel, log=channel)
    number = await tx.number(
        "INSERT INTO battles (server, status, terms, challenger, invited, rematch_of, place,"
        " created_at) VALUES (?, 'draft', ?, ?, ?, ?, ?, ?) RETURNING id",
        server,
        terms.model_dump_json(),
        challenger,
        invited,
        rematch_of,
        place.model_dump_json(),
        now,
    )
    return Battle(BattleId(number), server, "draft", terms, place, challenger, invited, rematch_of)


async def set_seats(tx: Transaction, battle: Battle, seats: Sequence[Seat]) -> Battle:
    await tx.run("DELETE FROM seats WHERE battle = ?", battle.id)
    await tx.insert(
        "INSERT INTO seats"
        " (battle, server, status, seat, side, captain, captain_name, design, author, substitute,"
        " silent)",
        [
            (
                *(battle.id, battle.server, battle.status),
                *(s.number, s.side, s.captain, s.captain_name, s.design.model_dump_json()),
                *(s.author, s.substitute, s.silent),
            )
            for s in seats
        ],
    )
    return replace(battle, seats=tuple(seats))


async def set_status(tx: Transaction, battle: Battle, status: Status) -> Battle:
    """The trigger `seats_follow_status` copies any change of status to the battle's seats."""
    await tx.run("UPDATE battles SET status = ? WHERE id = ?", status, battle.id)
    return replace(battle, status=status)


async def set_terms(tx: Transaction, battle: Battle, terms: Terms) -> Battle:
    await tx.run("UPDATE battles SET terms = ? WHERE id = ?", terms.model_dump_json(), battle.id)
    return replace(battle, terms=terms)


async def set_paused(tx: Transaction, battle: Battle, left: int | None) -> Battle:
    await tx.run("UPDATE battles SET paused_with = ? WHERE id = ?", left, battle.id)
    return replace(battle, paused_with=left)


async def set_rated(tx: Transaction, battle: Battle, rated: Rated) -> None:
    await tx.run("UPDATE battles SET rated = ? WHERE id = ?", rated.model_dump_json(), battle.id)


async def note_act(tx: Transaction, battle: Battle, act: ActName, seconds: int = 0) -> Battle:
    noted = Act(turn=battle.position.turn, act=act, seconds=seconds)
    sql = "UPDATE battles SET acts = json_insert(acts, '$[#]', json(?)) WHERE id = ?"
    await tx.run(sql, noted.model_dump_json(), battle.id)
    return replace(battle, acts=(*battle.acts, noted))


async def remove(tx: Transaction, battle: Battle) -> None:
    await tx.run("DELETE FROM battles WHERE id = ?", battle.id)


async def remove_drafts(tx: Transaction, server: ServerId, user: MemberId) -> None:
    await tx.run(
        "DELETE FROM battles WHERE server = ?1 AND status = 'draft'"
        " AND ?2 IN (challenger, invited)",
        server,
        user,
    )


async def prune_drafts(
    tx: Transaction, server: ServerId, challenger: MemberId, keep: int
) -> list[BattleId]:
    """Removes all but their newest, and returns those that went."""
    rows = await tx.run(
        "DELETE FROM battles WHERE id IN (SELECT id FROM battles WHERE server = ?"
        " AND status = 'draft' AND +challenger = ? ORDER BY id DESC LIMIT -1 OFFSET ?)"
        " RETURNING id",
        *(server, challenger, keep),
    )
    return [row[0] for row in rows]


async def change_place(tx: Transaction, battle: Battle, **changes: object) -> Battle:
    """Only the named parts are written, so a battle loaded a while ago undoes nothing."""
    place = battle.place.but(**changes)
    await tx.run(
        "UPDATE battles SET place = json_patch(place, ?) WHERE id = ?",
        place.model_dump_json(include=set(changes)),
        battle.id,
    )
    return replace(battle, place=place)


async def note_card_owed(tx: Transaction, number: BattleId) -> None:
    """By number, because the battle may be what could not be read."""
    await tx.run("UPDATE battles SET place = json_set(place, '$.owed', step) WHERE id = ?", number)


async def begin(tx: Transaction, battle: Battle, seed: str) -> Battle:
    """Fixes its dice, and the version of the rules that it will keep."""
    version = battle.terms.rules.version
    await tx.run(
        "UPDATE battles SET status = 'live', seed = ?, rules_version = ? WHERE id = ?",
        seed,
        version,
        battle.id,
    )
    return replace(battle, status="live", seal=seal(seed), rules_version=version)


async def end(tx: Transaction, battle: Battle, outcome: Outcome, now: int) -> Battle:
    [row] = await tx.run(
        "UPDATE battles SET status = 'ended', outcome = ?, ended_at = ?, paused_with = NULL"
        " WHERE id = ? RETURNING seed, old_seeds",
        outcome.model_dump_json(),
        now,
        battle.id,
    )
    for table in SECRET_TABLES:
        await tx.run(f"DELETE FROM {table} WHERE battle = ?", battle.id)
    first, later = _seeds(row)
    return replace(
        battle,
        status="ended",
        outcome=outcome,
        revealed_seed=first,
        later_seeds=later,
        declared=frozenset(),
    )


async def get(tx: Transaction, server: ServerId | None, number: BattleId) -> Battle | None:
    found = await get_with_secrets(tx, server, number)
    return found[0] if found else None


async def get_with_secrets(
    tx: Transaction, server: ServerId | None, number: BattleId
) -> tuple[Battle, Secrets] | None:
    """With no server, as in a DM, the caller must check that the asker has a seat."""
    row = await tx.first(
        f"{SELECT} WHERE b.id = ? AND b.server = coalesce(?, b.server)", number, server
    )
    if row and row["status"] == ASIDE:
        raise SetAside(f"Battle {number}")
    return load(row) if row else None


async def outcome_of(tx: Transaction, number: BattleId) -> Outcome | None:
    row = await tx.first("SELECT outcome FROM battles WHERE id = ? AND status = 'ended'", number)
    return Outcome.model_validate_json(row[0]) if row else None


async def of_captain(
    tx: Transaction, server: ServerId | None, captain: MemberId, status: Status, limit: int = 100
) -> list[Battle]:
    """Newest first. With no server, as in a DM, the captain's battles in all servers."""
    in_server = "AND server = ?3" if server else ""
    return await _many(
        tx,
        "b.id IN (SELECT DISTINCT battle FROM seats WHERE captain = ?1 AND status = ?2"
        f" {in_server} ORDER BY battle DESC LIMIT ?4)",
        captain,
        status,
        server,
        limit,
    )


async def of_server(
    tx: Transaction, server: ServerId, status: Status, limit: int, skip: int = 0
) -> list[Battle]:
    return await _many(
        tx,
        "b.id IN (SELECT id FROM battles WHERE server = ? AND status = ?"
        " ORDER BY id DESC LIMIT ? OFFSET ?)",
        server,
        status,
        limit,
        skip,
        skip_unreadable=True,
    )


async def news(
    tx: Transaction, server: ServerId, since: int, until: int, limit: int
) -> tuple[list[Battle], list[Battle]]:
    """Those that ended between the two times, and those that are live. Practice is no news."""
    where = "b.id IN (SELECT id FROM battles WHERE {} ORDER BY id DESC LIMIT ?4)"
    values = server, since, until, limit
    return (
        await _many(tx, where.format(_ENDED_BETWEEN), *values, skip_unreadable=True),
        await _many(tx, where.format(_LIVE), *values, skip_unreadable=True),
    )


async def any_news(tx: Transaction, server: ServerId, since: int, until: int) -> bool:
    """Whether a battle ended between the two times, or one that is live was made then."""
    found = await tx.first(
        f"SELECT 1 FROM battles WHERE {_ENDED_BETWEEN} UNION ALL"
        f" SELECT 1 FROM battles WHERE {_LIVE} AND created_at >= ?2 AND created_at < ?3 LIMIT 1",
        *(server, since, until),
    )
    return found is not None


async def logged_in(
    tx: Transaction, server: ServerId, channel: ChannelId, status: Status, limit: int
) -> list[Battle]:
    return await _many(
        tx,
        "b.id IN (SELECT id FROM battles WHERE server = ? AND json_extract(place, '$.log') = ?"
        " AND status = ? ORDER BY id DESC LIMIT ?)",
        server,
        channel,
        status,
        limit,
    )


async def inviting(tx: Transaction, server: ServerId, user: MemberId) -> list[Battle]:
    return await _many(tx, "b.invited = ? AND b.server = ? AND +b.status = 'open'", user, server)


async def followed_by(tx: Transaction, server: ServerId, user: MemberId) -> list[Battle]:
    return await _many(
        tx,
        "b.id IN (SELECT battle FROM followers WHERE follower = ?)"
        " AND +b.server = ? AND +b.status = 'live'",
        user,
        server,
    )


async def rematches(tx: Transaction, battle: Battle) -> list[Battle]:
    return await _many(tx, "b.rematch_of = ? AND b.status IN ('open', 'live', 'ended')", battle.id)


async def count_unfinished(tx: Transaction, server: ServerId, captain: MemberId) -> int:
    """A draft counts, though its author may have no seat in it yet."""
    return await tx.number(
        "SELECT (SELECT count(DISTINCT battle) FROM seats"
        "  WHERE captain = ?1 AND status IN ('open', 'live') AND server = ?2)"
        " + (SELECT count(*) FROM battles WHERE server = ?2 AND status = 'draft'"
        "  AND +challenger = ?1)",
        captain,
        server,
    )


async def called_off(
    tx: Transaction, server: ServerId, challenger: MemberId, since: int
) -> list[MemberId | None]:
    """Who was invited to each of the member's recent challenges that was cancelled or declined."""
    rows = await tx.run(
        "SELECT invited FROM battles WHERE challenger = ? AND server = ?"
        " AND +status IN ('cancelled', 'declined') AND created_at > ?",
        challenger,
        server,
        since,
    )
    return [row[0] for row in rows]


async def role_calls(
    tx: Transaction, server: ServerId, since: int
) -> list[tuple[MemberId | None, int]]:
    """Whose challenges have mentioned the server's role since then, and when."""
    rows = await tx.run(
        "SELECT challenger, called_at FROM role_calls r CROSS JOIN battles ON id = battle"
        " WHERE r.server = ? AND called_at > ?",
        *(server, since),
    )
    return [tuple(row) for row in rows]


async def call_role(tx: Transaction, challenge: Battle, role: RoleId, now: int) -> Battle:
    await tx.insert("INSERT INTO role_calls", [(challenge.id, challenge.server, now)])
    return await change_place(tx, challenge, called_role=role)


async def servers_playing(tx: Transaction, captain: MemberId) -> list[ServerId]:
    sql = "SELECT DISTINCT server FROM seats WHERE captain = ? AND status = 'live'"
    return [row[0] for row in await tx.run(sql, captain) if row[0] != DIRECT_MESSAGES]


async def live_among(tx: Transaction, numbers: Sequence[BattleId]) -> list[Battle]:
    """Oldest first."""
    where = "b.id IN (SELECT value FROM json_each(?)) AND +b.status = 'live'"
    return (await _many(tx, where, json.dumps(numbers), skip_unreadable=True))[::-1]


async def has_practised(tx: Transaction, server: ServerId, user: MemberId, game: str) -> bool:
    found = await tx.first(
        "SELECT 1 FROM battles WHERE challenger = ? AND server = ? AND step > 0"
        " AND json_extract(terms, '$.game') = ? AND json_extract(terms, '$.practice') NOT NULL"
        " LIMIT 1",
        user,
        server,
        game,
    )
    return found is not None


async def _many(
    tx: Transaction, where: str, *values: object, skip_unreadable: bool = False
) -> list[Battle]:
    """A list for a whole server skips a spoilt battle. Its own captains are told of the fault."""
    found = []
    for row in await tx.run(f"{SELECT} WHERE {where} ORDER BY b.id DESC", *values):
        try:
            found.append(load(row)[0])
        except Unreadable:
            if not skip_unreadable:
                raise
    return found


_terms = lru_cache(maxsize=256)(Terms.model_validate_json)


def load(row: Row) -> tuple[Battle, Secrets]:
    """From a row of `SELECT`."""
    try:
        return _load(row)
    except Exception as error:
        raise Unreadable(row["server"], "battle", row["id"], error) from None


def _seeds(row: Row) -> tuple[str | None, dict[int, str]]:
    """The first, and any later ones by the first step that each rolled."""
    old = json.loads(row["old_seeds"])
    first, *later = [*(seed for _, seed in old), row["seed"]]
    return first, {last + 1: seed for (last, _), seed in zip(old, later, strict=True)}


def _seats(game: str, stored: str) -> Iterator[Seat]:
    for number, side, captain, name, sheet, author, substitute, silent in sorted(
        json.loads(stored)
    ):
        design = from_sheet(game, sheet)
        yield Seat(number, side, captain, name, design, author, substitute, bool(silent))


def _load(row: Row) -> tuple[Battle, Secrets]:
    terms = _terms(row["terms"])
    rules = rules_for(terms, row["rules_version"])
    state = row["state"] and rules.state_type.model_validate_json(row["state"])
    secrets = Secrets(
        row["seed"],
        state,
        by_number(row["orders"], rules.order_type.model_validate_json),
        by_number(row["standing"], rules.standing_type.validate_json),
        by_number(row["drafts"], rules.order_type.model_validate_json),
    )
    first_seed, later_seeds = _seeds(row)
    is_over = row["status"] == "ended"
    battle = Battle(
        id=row["id"],
        server=row["server"],
        status=row["status"],
        terms=terms,
        place=Place.model_validate_json(row["place"]),
        challenger=row["challenger"],
        invited=row["invited"],
        rematch_of=row["rematch_of"],
        seats=tuple(_seats(terms.game, row["seats"])),
        step=row["step"],
        view=state and rules.view(state, None),
        declared=secrets.declared(rules),
        deadline=row["deadline"],
        round_ends=row["round_ends"],
        paused_with=row["paused_with"],
        misses=by_number(row["misses"], int),
        on_leave={MemberId(n): until for n, until in by_number(row["on_leave"], int).items()},
        outcome=row["outcome"] and Outcome.model_validate_json(row["outcome"]),
        rules_version=row["rules_version"],
        seal=seal(first_seed) if first_seed else None,
        revealed_seed=first_seed if is_over else None,
        later_seeds=later_seeds if is_over else {},
        rated=row["rated"] and Rated.model_validate_json(row["rated"]),
        acts=tuple(map(Act.model_validate, json.loads(row["acts"]))),
    )
    return battle, secrets
