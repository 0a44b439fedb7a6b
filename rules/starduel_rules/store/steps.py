"""Pending orders, and the steps that they become."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

from pydantic_core import to_json

from starduel_rules.core.frozen import Frozen
from starduel_rules.core.pauses import pausing
from starduel_rules.core.pieces import Position, Step
from starduel_rules.core.ruleset import Game
from starduel_rules.records import RecordedStep
from starduel_rules.store.battle import Battle, LogEntry
from starduel_rules.store.database import Row, Transaction

Value = TypeVar("Value")

SECRET_TABLES = ("orders", "standing_orders", "draft_orders")


async def hold_orders(tx: Transaction, battle: Battle, orders: Mapping[int, Frozen]) -> None:
    """The trigger `order_ends_draft` deletes these seats' drafts."""
    await tx.insert(
        "REPLACE INTO orders",
        [(battle.id, seat, order.model_dump_json()) for seat, order in orders.items()],
    )


async def save_draft(tx: Transaction, battle: Battle, seat: int, order: Frozen) -> None:
    row = battle.id, seat, battle.step, order.model_dump_json()
    await tx.insert("REPLACE INTO draft_orders", [row])


async def set_standing(tx: Transaction, battle: Battle, seat: int, standing: Frozen | None) -> None:
    if standing is None:
        await tx.run("DELETE FROM standing_orders WHERE battle = ? AND seat = ?", battle.id, seat)
    else:
        given = standing.model_dump_json()
        await tx.run("REPLACE INTO standing_orders VALUES (?, ?, ?)", battle.id, seat, given)


async def clear_seats(tx: Transaction, battle: Battle, seats: Sequence[int]) -> Battle:
    """Forgets their orders, standing orders and misses."""
    for seat in seats:
        for table in SECRET_TABLES:
            await tx.run(f"DELETE FROM {table} WHERE battle = ? AND seat = ?", battle.id, seat)
    misses = {seat: count for seat, count in battle.misses.items() if seat not in seats}
    await tx.run("UPDATE battles SET misses = ? WHERE id = ?", json.dumps(misses), battle.id)
    return replace(battle, declared=battle.declared - set(seats), misses=misses)


async def add(
    tx: Transaction,
    battle: Battle,
    orders: Mapping[int, Frozen],
    misses: dict[int, int],
    step: Step[Position, Frozen],
) -> Battle:
    """Stores the next step. The primary key refuses one that is already resolved.

    The trigger `step_moves_battle_on` does the rest. It copies the
    step's number, state and misses to the battle, and deletes the turn's orders, drafts and timers.
    """
    number, state = battle.step + 1, step.state.model_dump_json()
    await tx.run(
        "INSERT INTO steps VALUES (?, ?, ?, ?, ?, ?)",
        battle.id,
        number,
        to_json(dict(sorted(orders.items()))).decode(),
        battle.rules.events_type.dump_json(step.events).decode(),
        state,
        json.dumps(misses),
    )
    view = battle.rules.view(step.state, None)
    return replace(battle, step=number, view=view, declared=frozenset(), misses=misses)


async def rows(tx: Transaction, battle: Battle, first: int, last: int) -> list[Row]:
    """For `log` or `recorded`, which are slow work if there are many."""
    sql = "SELECT * FROM steps WHERE battle = ? AND number BETWEEN ? AND ? ORDER BY number"
    return await tx.run(sql, battle.id, first, last)


def log(rules: Game, stored: Sequence[Row]) -> list[LogEntry]:
    return [
        LogEntry(
            row["number"],
            rules.events_type.validate_json(row["events"]),
            rules.view(rules.state_type.model_validate_json(row["state"]), None),
            by_number(row["misses"], int),
        )
        for row in pausing(stored)
    ]


def recorded(stored: Sequence[Row]) -> list[RecordedStep]:
    """With every order and the full state: only for a battle that has ended."""
    return [
        RecordedStep(**{column: json.loads(row[column]) for column in RecordedStep.model_fields})
        for row in pausing(stored)
    ]


def by_number(stored: str, read: Callable[[str], Value]) -> dict[int, Value]:
    """JSON has no keys but strings."""
    if stored == "{}":
        return {}
    return {int(key): read(value) for key, value in json.loads(stored).items()}
