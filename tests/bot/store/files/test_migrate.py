import sqlite3
from contextlib import closing

import pytest

from bot.store.errors import DatabaseProblem
from bot.store.files import backups, migrate


def dump(path):
    with closing(sqlite3.connect(path)) as sql:
        return list(sql.iterdump()), sql.execute("PRAGMA user_version").fetchone()


def test_a_migration_that_fails_half_way_changes_nothing(path, monkeypatch):
    before, known = dump(path), migrate.scripts()
    monkeypatch.setattr(migrate, "scripts", lambda: [*known, "DROP TABLE macros;\nDROP TABLE no_such_table;\n"])
    with pytest.raises(DatabaseProblem, match=f"Migration {len(known) + 1} failed"):
        migrate.migrate(path)
    assert dump(path) == before
    assert [dump(copy) for copy in backups.automatic(path)] == [before]


def test_another_programs_database_is_left_alone(tmp_path):
    with closing(sqlite3.connect(tmp_path / "other.db")) as sql:
        sql.execute("CREATE TABLE recipes (name)")
    with pytest.raises(DatabaseProblem, match="another program"):
        migrate.migrate(tmp_path / "other.db")
