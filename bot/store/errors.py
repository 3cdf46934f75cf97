"""What can go wrong with the database, in words that its host can act on."""

import sqlite3

SQLITE_VERSION = sqlite3.sqlite_version
MIN_SQLITE = (3, 37)  # for STRICT tables

_ADVICE = {
    "SQLITE_FULL": "The disk is full. Free some space.",
    "SQLITE_IOERR": "The disk can't be written, and may be full. Check it, and free some space.",
    "SQLITE_BUSY": "Another program has the database locked. Close that program.",
    "SQLITE_READONLY": "The database is read-only. Let the bot's user write to the file and its folder.",
    "SQLITE_CANTOPEN": "The database can't be opened. Let the bot's user read and write the file and its folder.",
    "SQLITE_CORRUPT": "The database is damaged. Put a backup back with oddkeeper restore.",
    "SQLITE_NOTADB": "The database is damaged, or the file is no database. Check the path, or restore a backup.",
}


class DatabaseProblem(Exception):
    """The database can't be used, and the message says why."""


def diagnosis(error: BaseException) -> str | None:
    """What is wrong and what to do, if the fault lies with the database and not with our code."""
    if isinstance(error, DatabaseProblem):
        return str(error)
    if isinstance(error, OSError) and error.filename:
        return f"{error.strerror}: {error.filename}"
    if isinstance(error, sqlite3.Error):
        return _ADVICE.get("_".join(getattr(error, "sqlite_errorname", "").split("_")[:2]))
    return None


def require_recent_sqlite() -> None:
    """An older one would call a sound database damaged."""
    if sqlite3.sqlite_version_info < MIN_SQLITE:
        raise DatabaseProblem(
            f"This Python has SQLite {sqlite3.sqlite_version}, and Oddkeeper needs {MIN_SQLITE[0]}.{MIN_SQLITE[1]} "
            "or newer. Use a newer Python or system, or Docker."
        )


def require_sound(sql: sqlite3.Connection) -> None:
    if sql.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
        raise DatabaseProblem(_ADVICE["SQLITE_CORRUPT"])
