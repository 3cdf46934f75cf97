"""The database as a file: look it over, make it ready for a start, and put another in its place."""

import logging
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import NamedTuple

from bot.store.errors import DatabaseProblem, require_sound
from bot.store.files import backups, ids
from bot.store.files.backups import copy_database, folder_of, open_existing
from bot.store.files.migrate import migrate, scripts, version
from bot.store.files.shard_locks import claim_shards

log = logging.getLogger("oddkeeper")

SIDE_FILES = ("-wal", "-shm", "-journal")


class Health(NamedTuple):
    """What a sound database holds, and how far behind its format is."""

    migrations_due: int
    campaigns: int
    characters: int


def examine(database: Path) -> Health:
    """Changes nothing."""
    with closing(open_existing(database)) as sql:
        done = version(sql)
        require_sound(sql)
        if sql.execute("PRAGMA foreign_key_check").fetchone():
            raise DatabaseProblem("Some of its rows have lost the rows they belong to. Restore a backup.")
        sql.execute("BEGIN IMMEDIATE")
        sql.execute(f"PRAGMA user_version={done}")
        sql.rollback()
        counts = [
            sql.execute(f"SELECT count(*) FROM {table}").fetchone()[0] if done else 0
            for table in ("campaigns", "characters")
        ]
        return Health(len(scripts()) - done, *counts)


def migrations_due(database: Path) -> int:
    with closing(open_existing(database)) as sql:
        return len(scripts()) - version(sql)


def require_not_lost(database: Path) -> None:
    """A start would make an empty database, whose copies would in time push out the real ones."""
    # The backups first: another shard's process may be making the database, and then its first copy.
    if (newest := backups.newest(database)) and _is_absent(database):
        raise DatabaseProblem(
            f"It is {'empty' if database.exists() else 'missing'}, yet there are backups of it.\n"
            f'  To go on from the newest: oddkeeper restore "{newest}"\n'
            "  To begin with nothing: oddkeeper start-afresh"
        )


def require_present(database: Path) -> None:
    require_not_lost(database)
    if _is_absent(database):
        raise DatabaseProblem("There is no database there yet. Check ODDKEEPER_DATABASE.")


def prepare(database: Path) -> None:
    """Before the bot opens it."""
    require_not_lost(database)
    migrate(database)
    if ids.catch_up(database):
        log.warning("The database is not the one last used here. New ids skip ahead, so that old buttons miss them.")


def restore(backup: Path, database: Path, now: datetime) -> Path | None:
    """Gives where the database that was there has been put."""
    with closing(open_existing(backup)) as sql:
        if not version(sql):
            raise DatabaseProblem("The backup is empty.")
    with _successor_of(database) as successor:
        copy_database(backup, successor)
        return _replace(database, successor, now)


def start_afresh(database: Path, now: datetime) -> None:
    with _successor_of(database) as successor:
        if not _is_absent(database):
            raise DatabaseProblem("There is a database there. To give it up, move it away first.")
        migrate(successor)
        _replace(database, successor, now)


def _is_absent(database: Path) -> bool:
    # The size first, since SQLite deletes the write-ahead log of an empty file.
    if not database.exists() or not database.stat().st_size:
        return True
    with closing(open_existing(database)) as sql:
        return not version(sql)


@contextmanager
def _successor_of(database: Path) -> Iterator[Path]:
    """Where to build the database's replacement, while no bot can start."""
    successor = database.with_name(f"{database.name}.restored")
    with claim_shards(database):
        _require_stopped(database)
        _delete(successor)
        try:
            yield successor
        finally:
            _delete(successor)


def _replace(database: Path, successor: Path, now: datetime) -> Path | None:
    ids.carry_over(database, successor, now)
    aside = None
    if database.exists() and database.stat().st_size:
        aside = _unused_name(database, now)
        aside.parent.mkdir(mode=0o700, exist_ok=True)
        for suffix in ("", *SIDE_FILES):
            if (old := Path(f"{database}{suffix}")).exists():
                old.replace(f"{aside}{suffix}")
    _delete(database)  # a write-ahead log that was left behind would be played into the new file
    successor.replace(database)
    return aside


def _unused_name(database: Path, now: datetime) -> Path:
    stem = f"{database.stem}-replaced-{now:%Y-%m-%d-%H%M%S}"
    paths = (folder_of(database) / (f"{stem}.db" if number == 1 else f"{stem}-{number}.db") for number in count(1))
    return next(path for path in paths if not path.exists())


def _delete(database: Path) -> None:
    for suffix in ("", *SIDE_FILES):
        Path(f"{database}{suffix}").unlink(missing_ok=True)


def _require_stopped(database: Path) -> None:
    """Also finds programs that hold no shard, such as `oddkeeper forget`."""
    try:
        with closing(open_existing(database, timeout=0)) as sql:
            sql.execute("PRAGMA locking_mode=EXCLUSIVE")
            sql.execute("BEGIN EXCLUSIVE")
    except DatabaseProblem:
        return
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorname.startswith("SQLITE_BUSY"):
            raise DatabaseProblem("The database is in use. Stop the bot first.") from None
