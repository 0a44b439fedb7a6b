"""All that is kept of one member, wherever `tables` says that it is."""

from starduel_rules.core.ids import MemberId, ServerId
from starduel_rules.store.database import Transaction
from starduel_rules.store.tables import MEMBER_COLUMNS

_NAMED = [each for each in MEMBER_COLUMNS if each.name]


async def servers_of(tx: Transaction, member: MemberId) -> list[ServerId]:
    """Those in which anything is kept of them."""
    queries = (
        f"SELECT {each.server} FROM {each.table} WHERE {each.column} = ?1 AND {each.only}"
        for each in MEMBER_COLUMNS
    )
    return [row[0] for row in await tx.run(" UNION ".join(queries), member)]


async def export(tx: Transaction, server: ServerId, member: MemberId) -> dict[str, object]:
    readers = {key: read for each in MEMBER_COLUMNS for key, read in each.export.items()}
    return {key: await read(tx, server, member) for key, read in readers.items()}


async def has_old_name(tx: Transaction, server: ServerId, member: MemberId, name: str) -> bool:
    stale = (
        f"SELECT 1 FROM {each.table} WHERE {each.theirs} AND {each.renamed_while}"
        f" AND {each.name} != ?3"
        for each in _NAMED
    )
    return await tx.first(f"{' UNION ALL '.join(stale)} LIMIT 1", server, member, name) is not None


async def rename(tx: Transaction, server: ServerId, member: MemberId, name: str) -> None:
    for each in _NAMED:
        rows = f"{each.theirs} AND {each.renamed_while}"
        await tx.run(f"UPDATE {each.table} SET {each.name} = ?3 WHERE {rows}", server, member, name)


async def forget(tx: Transaction, server: ServerId, member: MemberId) -> None:
    """Their id and their name. `erasure.erase` also takes out the words that they typed."""
    for each in MEMBER_COLUMNS:
        change = f"DELETE FROM {each.table}"
        if each.on_erasure:
            change = f"UPDATE {each.table} SET {each.on_erasure}"
        await tx.run(f"{change} WHERE {each.theirs}", server, member)
