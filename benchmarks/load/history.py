"""A large database, made by copying two real battles."""

import sqlite3
from contextlib import closing

FINISHED_A_SERVER, LIVE_A_SERVER, PLAYERS_A_SERVER = 100, 10, 10


def copy_rows(db, table, key, changes, only="TRUE"):
    """For each row `c` of the table `copies`, those of its `original`, under its own `id`."""
    columns = [row[1] for row in db.execute(f"PRAGMA table_info({table})")]
    values = ", ".join(({key: "c.id"} | changes).get(name, f"t.{name}") for name in columns)
    db.execute(
        f"INSERT INTO {table} SELECT {values}"
        f" FROM copies c JOIN {table} t ON t.{key} = original WHERE {only}"
    )


def multiply(database, homes, finished, live):
    """`homes` has each server's id, its channel's and its players'."""
    with closing(sqlite3.connect(database)) as db, db:
        db.execute(
            "CREATE TEMP TABLE copies (id INTEGER PRIMARY KEY, original, server, channel, a, b)"
        )
        [(last,)] = db.execute("SELECT max(id) FROM battles")
        rows = [
            (
                finished if n < FINISHED_A_SERVER else live,
                server,
                channel,
                players[n % len(players)],
                players[(n + 1) % len(players)],
            )
            for n in range(FINISHED_A_SERVER + LIVE_A_SERVER)
            for server, channel, players in homes
        ]
        db.executemany(
            "INSERT INTO copies VALUES (?, ?, ?, ?, ?, ?)",
            [(last + n, *row) for n, row in enumerate(rows, 1)],
        )
        copies = {
            "battles": (
                "id",
                {
                    "server": "c.server",
                    "challenger": "a",
                    "invited": "b",
                    "place": "json_object('channel', channel, 'log', channel)",
                },
            ),
            "seats": ("battle", {"server": "c.server", "captain": "iif(seat, b, a)"}),
            "steps": ("battle", {}),
            "timers": ("subject", {"server": "c.server"}),
        }
        for table, (key, changes) in copies.items():
            copy_rows(db, table, key, changes)
        db.execute(
            "INSERT OR IGNORE INTO ladder SELECT server, 'duel', a, '', 'captain', 25 + a % 7,"
            " 5, 9, 2, 9, (SELECT max(ended_at) FROM battles) FROM copies"
        )
        db.execute(
            "INSERT OR IGNORE INTO designs SELECT c.server, a, game, name, sheet"
            " FROM (SELECT DISTINCT server, a FROM copies) c, (SELECT * FROM designs LIMIT 2)"
        )


def add_onlookers_and_campaigns(database, server):
    """Each captain has predicted their opponent's battles and follows them.

    There is a finished campaign for each hundred battles, copied from the first.
    """
    with closing(sqlite3.connect(database)) as db, db:
        db.execute(
            "INSERT OR IGNORE INTO predictions SELECT id, invited + 2, 0, 50, 50 FROM battles"
            " WHERE server = ? AND invited NOT NULL",
            [server],
        )
        db.execute(
            "INSERT OR IGNORE INTO forecasters"
            " SELECT ?, member, 'fan', member % 500, count(*), 0 FROM predictions GROUP BY member",
            [server],
        )
        db.execute(
            "INSERT OR IGNORE INTO fans SELECT DISTINCT server, 'captain', invited, challenger, 'a'"
            " FROM battles WHERE server = ? AND invited < ?",
            [server, server],
        )
        db.execute(
            "INSERT INTO campaigns SELECT NULL, c.server, folded_name, charter, master, 'finished',"
            " progress FROM campaigns c, battles b WHERE c.id = 1 AND b.id % 100 = 0"
        )
