"""Pending orders, and the steps that they become."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from pydantic_core import to_json

from starduel_rules.core.ruleset import Step
from starduel_rules.store.battle import Battle, LogEntry
from starduel_rules.store.database import Transaction


async def hold_orders(tx: Transaction, battle: Battle, orders: Mapping[int, Any]) -> Battle:
    await tx.run_for_each(
        "REPLACE INTO orders VALUES (?, ?, ?)",
        [(battle.id, seat, order.model_dump_json()) for seat, order in orders.items()],
    )
    return replace(battle, declared=battle.declared | set(orders))


async def add(
    tx: Transaction, battle: Battle, orders: Mapping[int, Any], step: Step[Any, Any]
) -> Battle:
    """The primary key refuses a step that was already resolved."""
    number, state = battle.step + 1, step.state.model_dump_json()
    await tx.run(
        "INSERT INTO steps VALUES (?, ?, ?, ?, ?)",
        battle.id,
        number,
        to_json(dict(sorted(orders.items()))).decode(),
        battle.rules.events_type.dump_json(step.events).decode(),
        state,
    )
    await tx.run("UPDATE battles SET step = ?, state = ? WHERE id = ?", number, state, battle.id)
    await tx.run("DELETE FROM orders WHERE battle = ?", battle.id)
    view = battle.rules.view(step.state, None)
    return replace(battle, step=number, view=view, declared=frozenset())


async def log(tx: Transaction, battle: Battle, first: int, last: int) -> list[LogEntry]:
    rows = await tx.run(
        "SELECT number, events, state FROM steps WHERE battle = ? AND number BETWEEN ? AND ?"
        " ORDER BY number",
        battle.id,
        first,
        last,
    )
    rules = battle.rules
    return [
        LogEntry(
            row["number"],
            rules.events_type.validate_json(row["events"]),
            rules.view(rules.state_type.model_validate_json(row["state"]), None),
        )
        for row in rows
    ]
