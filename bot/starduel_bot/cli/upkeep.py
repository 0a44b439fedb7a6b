"""Looking after the database, and checking a battle's record."""

import os
import shutil
import time
from collections.abc import Callable
from pathlib import Path

import typer

from starduel_bot.chores import check_health
from starduel_bot.cli.troubles import check_none
from starduel_bot.counting import counted
from starduel_bot.settings import Settings, load_settings
from starduel_rules.core.refusal import Refusal
from starduel_rules.store import backups, schema, upkeep
from starduel_rules.store.restore import restore as restore_backup

app = typer.Typer()

_LEAST_FREE_MIB = 100


@app.command()
def backup(file: Path) -> None:
    """Copy the database to FILE. The bot can keep running."""
    upkeep.back_up(load_settings().database, file)
    print(f"Backed up to {file}.")


@app.command()
def restore(file: Path) -> None:
    """Check the backup in FILE and make it the database. Stop the bot first."""
    database = load_settings().database
    aside = restore_backup(file, database)
    print(f"Restored {database}." + (f" What it replaced is in {aside}." if aside else ""))
    if not schema.is_current(file):
        print("It was an older version's, and is now upgraded. To go back, restore with that one.")
    print("When the bot starts, each battle under way gets new dice and a fresh card.")


@app.command()
def health() -> None:
    """Fail unless a bot is running on the database, connected and getting its posts out."""
    database = load_settings().database
    check_health(upkeep.vitals(database), time.time())
    check_none(upkeep.troubles(database))
    print("Healthy.")


@app.command()
def doctor() -> None:
    """Check the settings and the database, without connecting to Discord."""
    settings = load_settings()
    checks: list[Callable[[Settings], str]] = [
        _token,
        _sqlite,
        _folder,
        _database,
        _troubles,
        _backups,
    ]
    failures = 0
    for check in checks:
        try:
            print(f"ok    {check(settings)}")
        except (Refusal, OSError) as problem:
            print(f"FAIL  {problem}")
            failures += 1
    if failures:
        raise Refusal(f"{failures} of {len(checks)} checks failed.")


def _token(settings: Settings) -> str:
    if settings.token is None:
        raise Refusal("DISCORD_TOKEN is not set. Put it in .env or the environment.")
    if len(settings.token.get_secret_value().split()) != 1:
        raise Refusal("DISCORD_TOKEN has spaces in it. Give the token alone, without 'Bot'.")
    return "DISCORD_TOKEN is set."


def _sqlite(settings: Settings) -> str:
    return f"SQLite {schema.check_sqlite()} is new enough."


def _troubles(settings: Settings) -> str:
    try:
        _check_may_open(settings.database)
        noted, spoilt = upkeep.troubles(settings.database), upkeep.unreadable(settings.database)
    except Refusal:
        # The check before this one has said why.
        return "Troubles were not looked for, as that needs a working database."
    check_none(noted)
    if spoilt:
        raise Refusal(f"In server {spoilt[0].server}, {spoilt[0]}. See: starduel troubles")
    return "Nothing has been set aside or given up on."


def _folder(settings: Settings) -> str:
    database = settings.database.resolve()
    # Unlike Path.exists, this answers False inside a folder that is shut to this user.
    folder = next(filter(os.path.exists, database.parents))
    if not _is_writable_folder(folder):
        raise Refusal(f"Cannot write to {folder}. Choose another STARDUEL_DATABASE.")
    shut = [file for file in upkeep.own_files(database) if file.exists() and not _is_writable(file)]
    copies = backups.folder(settings.database)
    if copies.exists() and not _is_writable_folder(copies):
        shut.append(copies)
    if shut:
        raise Refusal(
            f"Cannot write to {', '.join(map(str, shut))}. "
            "The bot's user needs to read and write there: see to the owner and the mode."
        )
    free = shutil.disk_usage(folder).free // 2**20
    if free < _LEAST_FREE_MIB:
        raise Refusal(f"Only {free} MiB are free in {folder}.")
    return f"{folder} is writable, with {free:,} MiB free."


def _is_writable(path: Path) -> bool:
    return os.access(path, os.R_OK | os.W_OK)


def _is_writable_folder(path: Path) -> bool:
    return path.is_dir() and os.access(path, os.W_OK | os.X_OK)


def _check_may_open(database: Path) -> None:
    # Even a look makes SQLite's two side files, which would stay behind with the same mode.
    if not _is_writable(database):
        raise Refusal(f"{database} was not checked, as this user cannot write to it.")


def _database(settings: Settings) -> str:
    if not settings.database.exists():
        return f"{settings.database} will be made on the first run."
    _check_may_open(settings.database)
    held = counted(upkeep.check(settings.database), "battle")
    pending = "" if schema.is_current(settings.database) else " The next start upgrades it."
    return f"{settings.database} is sound, and holds {held}.{pending}"


def _backups(settings: Settings) -> str:
    if made := backups.automatic(settings.database):
        upkeep.check(made[-1])
        return f"The newest automatic backup, {made[-1]}, is sound."
    return "No automatic backup has been made yet."
