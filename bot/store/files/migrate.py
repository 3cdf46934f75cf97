"""Brings a database up to this version."""

import sqlite3
from contextlib import closing, suppress
from functools import lru_cache
from importlib.resources import files
from pathlib import Path

from pydantic_core import from_json, to_json

from bot.store import Sql
from bot.store.errors import DatabaseProblem, require_recent_sqlite
from bot.store.files.backups import copy_database, create_private, folder_of
from rules.equipment.upgrading import upgraded
from rules.games.registry import GAMES

WAIT_FOR_OTHER_PROCESSES = 10  # seconds


def scripts() -> list[str]:
    found = sorted((file for file in files("migrations").iterdir() if file.name.endswith(".sql")), key=str)
    return [file.read_text(encoding="utf-8") for file in found]


def version(sql: Sql) -> int:
    require_recent_sqlite()
    number: int = sql.execute("PRAGMA user_version").fetchone()[0]
    if number > len(scripts()):
        raise DatabaseProblem(
            f"It was written by a newer Oddkeeper (format {number}, where this one knows {len(scripts())}). "
            "Upgrade Oddkeeper. The file has not been touched."
        )
    if not number and sql.execute("SELECT 1 FROM sqlite_schema").fetchone():
        raise DatabaseProblem("It is another program's database. Point ODDKEEPER_DATABASE at a file of its own.")
    return number


def migrate(path: Path) -> None:
    create_private(path)
    with closing(sqlite3.connect(path, isolation_level=None, timeout=WAIT_FOR_OTHER_PROCESSES)) as sql:
        sql.create_function("upgraded_item", 2, _upgraded_item)
        sql.create_function("upgraded_changes", 2, _upgraded_changes)
        all_scripts, first = scripts(), True
        while True:
            # The version is read under the write lock, since another shard's process may be starting too.
            sql.execute("BEGIN IMMEDIATE")
            with sql:
                done = version(sql)
                _make_private(path)
                if done == len(all_scripts):
                    break
                if done and first:
                    copy_database(path, folder_of(path) / f"{path.stem}-format-{done}.db")
                _apply(sql, all_scripts[done], done + 1)
                first = False
        sql.execute("PRAGMA journal_mode=WAL").fetchone()
        sql.execute(f"PRAGMA user_version={done}")  # a write, so that a read-only file is found now


@lru_cache(maxsize=4096)
def _upgraded_item(facts: str, game_key: str) -> str:
    game = GAMES[game_key]
    return upgraded(game.item.model_validate_json(facts).simplest(), game.shop).key


def _upgraded_changes(changes: str, game_key: str) -> str:
    """The journal's copies of rows must go on matching the rows."""
    parsed = from_json(changes)
    for table, *sides in parsed:
        for row in sides:
            if table == "items" and row:
                row["facts"] = _upgraded_item(row["facts"], game_key)
    return to_json(parsed).decode()


def _make_private(path: Path) -> None:
    if (mode := path.stat().st_mode) & 0o077:
        with suppress(PermissionError):  # not ours to change, and `oddkeeper doctor` says so
            path.chmod(mode & 0o700)


def _apply(sql: Sql, script: str, number: int) -> None:
    # executescript would commit first, and so give up the lock and the rollback.
    statement = ""
    try:
        for line in script.splitlines(keepends=True):
            statement += line
            if sqlite3.complete_statement(statement):
                sql.execute(statement)
                statement = ""
        sql.execute(statement)
    except sqlite3.Error as error:
        raise DatabaseProblem(f"Migration {number} failed, and was taken back whole: {error}.") from error
    sql.execute(f"PRAGMA user_version={number}")
