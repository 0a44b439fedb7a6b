"""One battle and its seats: storing it, changing it and loading it."""

from collections.abc import Sequence
from dataclasses import replace

from starduel_rules.core.dice import seal
from starduel_rules.core.ids import BattleId, ChannelId, MemberId, RoleId, ServerId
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
)
from starduel_rules.store.battle_rows import SELECT, load, seeds_of, terms_as_stored
from starduel_rules.store.database import Transaction
from starduel_rules.store.steps import SECRET_TABLES
from starduel_rules.store.troubles import ASIDE, SetAside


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
        terms_as_stored(terms),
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
    await tx.run("UPDATE battles SET terms = ? WHERE id = ?", terms_as_stored(terms), battle.id)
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
    version = battle.rules.version
    if battle.rules.has_bluff(battle.options):
        battle = await set_terms(tx, battle, battle.terms.but(default_mixes=True))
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
    first, later = seeds_of(row)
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


async def call_role(tx: Transaction, challenge: Battle, role: RoleId, now: int) -> Battle:
    await tx.insert("INSERT INTO role_calls", [(challenge.id, challenge.server, now)])
    return await change_place(tx, challenge, called_role=role)
