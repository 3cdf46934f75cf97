"""Copies of the database, safe to take while the bot runs."""

import re
import sqlite3
from contextlib import closing
from datetime import datetime, timedelta
from pathlib import Path

from bot.store.errors import DatabaseProblem, require_sound

MIN_BACKUPS = 3  # the newest stay, whatever their age

_AUTOMATIC = r"(\d{4}-\d\d-\d\d|format-\d+)\.db"
_BY_THE_HOST = r"(manual|replaced)-[\d-]+\.db"


def folder_of(database: Path) -> Path:
    return database.parent / "backups"


def create_private(path: Path) -> None:
    """SQLite gives its side files the mode of the main one."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    if not path.exists():
        path.touch(mode=0o600)


def copy_database(source: Path, target: Path) -> None:
    """The copy appears whole and checked, or not at all."""
    partial = target.with_name(f"{target.name}.partial")
    partial.unlink(missing_ok=True)
    create_private(partial)
    try:
        with closing(open_existing(source)) as live, closing(sqlite3.connect(partial)) as copy:
            live.backup(copy)
            copy.execute("PRAGMA journal_mode=DELETE").fetchone()  # one file, with no side files
            require_sound(copy)
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)


def open_existing(path: Path, timeout: float = 5) -> sqlite3.Connection:
    """Where a plain connect would make an empty database out of a mistyped path."""
    if not path.is_file():
        raise DatabaseProblem("There is no such file.")
    return sqlite3.connect(path, isolation_level=None, timeout=timeout)


def automatic(database: Path) -> list[Path]:
    """The daily copies, and those made before a migration. The host's own are never touched."""
    return _named(database, _AUTOMATIC)


def newest(database: Path) -> Path | None:
    """Of every kind of copy. What a restore replaced comes last, since it may be the damaged one."""
    copies = [path for path in automatic(database) + _named(database, _BY_THE_HOST) if path.stat().st_size]
    return max(copies, key=lambda path: ("-replaced-" not in path.name, _written_at(path)), default=None)


def make_daily(database: Path, now: datetime) -> Path | None:
    """Today's copy, unless it is there already."""
    today = folder_of(database) / f"{database.stem}-{now:%Y-%m-%d}.db"
    if today.exists():
        return None
    copy_database(database, today)
    return today


def prune(database: Path, days: int, now: datetime) -> None:
    """Never keeps more of the newest than there are days, so that a running bot holds no copy past its days."""
    newest_first = sorted(automatic(database), key=_written_at, reverse=True)
    cut_short = _named(database, rf"{_AUTOMATIC}\.partial(-journal|-wal|-shm)?")  # by a crash
    for path in newest_first[min(days, MIN_BACKUPS) :] + cut_short:
        # Even with no backups wanted, a migration's copy lasts a day.
        lifetime = timedelta(max(days, 1) if "-format-" in path.name else days)
        if _written_at(path) < (now - lifetime).timestamp():
            path.unlink()


def _named(database: Path, ending: str) -> list[Path]:
    name = re.compile(rf"{re.escape(database.stem)}-{ending}")
    return sorted(path for path in folder_of(database).glob("*") if name.fullmatch(path.name))


def _written_at(path: Path) -> float:
    return path.stat().st_mtime
