"""Keeps an id from being given out twice when the database goes back in time: posted buttons still carry it."""

import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from bot.store import Sql
from bot.store.errors import DatabaseProblem, require_sound
from bot.store.files.backups import create_private, open_existing

LastIds = dict[str, int]  # by table

# The record trails the database by a few seconds, in which a whole campaign's log may be imported.
MAX_UNRECORDED_IDS = 100_000
# With no record, the clock bounds what can have been given out. The rate is an average over the database's life.
MAX_IDS_A_SECOND = 100
BEFORE_ANY_DATABASE = datetime(2026, 1, 1, tzinfo=UTC)


def last_ids(sql: Sql) -> LastIds:
    tables = sql.execute("SELECT name FROM sqlite_schema WHERE type = 'table' AND sql LIKE '%AUTOINCREMENT%'")
    return {name: 0 for (name,) in tables} | dict(sql.execute("SELECT name, seq FROM sqlite_sequence"))


def record_path(database: Path) -> Path:
    """A file of its own, which outlives the database's damage or loss."""
    return database.with_name(f"{database.name}-ids")


def record(database: Path, given: LastIds) -> None:
    """The record only ever rises."""
    create_private(record_path(database))
    with closing(sqlite3.connect(record_path(database), isolation_level="IMMEDIATE")) as sql, sql:
        sql.execute("CREATE TABLE IF NOT EXISTS last_ids (name TEXT PRIMARY KEY, id INTEGER NOT NULL) STRICT")
        sql.executemany(
            "INSERT INTO last_ids VALUES (?, ?) ON CONFLICT DO UPDATE SET id = excluded.id WHERE excluded.id > id",
            given.items(),
        )


def catch_up(database: Path) -> bool:
    """Skip the recorded ids if the database is behind them, as one put in place by hand is. Says whether it was."""
    recorded = _recorded(database)  # first, since another shard's process may be raising both
    with closing(open_existing(database)) as sql:
        if was_behind := _is_behind(last_ids(sql), recorded):
            _skip(sql, _with_margin(recorded))
        record(database, last_ids(sql))
    return was_behind


def carry_over(database: Path, successor: Path, now: datetime) -> None:
    """Make the file that will take the database's place skip every id that may have been given out."""
    replaced, recorded = _of_sound_database(database), _recorded(database)
    with closing(open_existing(successor)) as sql:
        own = last_ids(sql)
        # A database or record that is behind its own backup began elsewhere, and can't say what came after that.
        if replaced and not _is_behind(replaced, own) and not _is_behind(replaced, recorded):
            _skip(sql, replaced)
        elif recorded and not _is_behind(recorded, own):
            _skip(sql, _with_margin(_highest(recorded, replaced)))
        else:
            known = _with_margin(_highest(own, recorded, replaced))
            by_the_clock = int((now - BEFORE_ANY_DATABASE).total_seconds() * MAX_IDS_A_SECOND)
            _skip(sql, _highest(known, dict.fromkeys(known, by_the_clock)))
        record(database, last_ids(sql))


def _recorded(database: Path) -> LastIds:
    path = record_path(database)
    if not path.exists():
        return {}
    try:
        with closing(open_existing(path)) as sql:
            is_blank = not sql.execute("SELECT 1 FROM sqlite_schema").fetchone()
            return {} if is_blank else dict(sql.execute("SELECT name, id FROM last_ids"))
    except sqlite3.DatabaseError as error:
        if not error.sqlite_errorname.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
            raise
    path.unlink(missing_ok=True)  # damaged, and in the way of a new one
    return {}


def _of_sound_database(database: Path) -> LastIds:
    try:
        with closing(open_existing(database)) as sql:
            require_sound(sql)
            return last_ids(sql)
    except (DatabaseProblem, sqlite3.DatabaseError):
        return {}


def _is_behind(these: LastIds, those: LastIds) -> bool:
    return any(these.get(table, 0) < last for table, last in those.items())


def _highest(*sources: LastIds) -> LastIds:
    tables = {table for source in sources for table in source}
    return {table: max(source.get(table, 0) for source in sources) for table in tables}


def _with_margin(known: LastIds) -> LastIds:
    return {table: last + MAX_UNRECORDED_IDS for table, last in known.items()}


def _skip(sql: Sql, used: LastIds) -> None:
    sql.execute("BEGIN IMMEDIATE")
    with sql:
        raised = _highest(last_ids(sql), used)
        sql.execute("DELETE FROM sqlite_sequence")
        sql.executemany("INSERT INTO sqlite_sequence VALUES (?, ?)", raised.items())
