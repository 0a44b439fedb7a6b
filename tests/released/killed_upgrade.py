"""python killed_upgrade.py DATABASE FOLDER KILLS

Leaves copies of the database in the folder, each killed at another point of its upgrade.
"""

import os
import shutil
import signal
import sqlite3
import sys
from itertools import count
from pathlib import Path

from starduel_rules.store import schema

original, folder, kills = Path(sys.argv[1]), Path(sys.argv[2]), int(sys.argv[3])
connect = sqlite3.connect


def upgrade(name, last_tick=None):
    """SQLite ticks every few instructions. Returns how many ticks the upgrade took."""
    ticks = count()

    def tick():
        if next(ticks) == last_tick:
            os.kill(os.getpid(), signal.SIGKILL)

    def watched(*arguments, **options):
        connection = connect(*arguments, **options)
        connection.set_progress_handler(tick, 20)
        # With next to no cache, a half-done migration has already reached the disk.
        connection.execute("PRAGMA cache_size = 1")
        return connection

    sqlite3.connect = watched
    schema.upgrade(shutil.copy(original, folder / name))
    return next(ticks)


total = upgrade("whole.db")
for number in range(kills):
    if os.fork() == 0:
        upgrade(f"killed-{number}.db", total * number // kills)
        os._exit(0)
    assert os.WIFSIGNALED(os.wait()[1])
