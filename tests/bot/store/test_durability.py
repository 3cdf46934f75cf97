import asyncio
import os
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest

from bot.settings import Settings
from bot.store.database import Database
from bot.store.errors import DatabaseProblem, diagnosis
from bot.store.files import backups, migrate
from rules.refusal import Refusal


@pytest.fixture
def path(tmp_path):
    migrate.migrate(tmp_path / "odd.db")
    return tmp_path / "odd.db"


@pytest.fixture
async def database(path):
    opened = await Database.open(path)
    yield opened
    await opened.close()


def dump(path):
    with closing(sqlite3.connect(path)) as sql:
        return list(sql.iterdump()), sql.execute("PRAGMA user_version").fetchone()


def saving(name, dice="d6"):
    return lambda sql: sql.execute("INSERT INTO macros VALUES (1, ?, ?, ?)", (name, name, dice))


async def names(database):
    return await database.reader.run(lambda sql: [row[0] for row in sql.execute("SELECT name FROM macros")])


async def test_writes_are_synced_in_full(database):
    pragmas = ("journal_mode", "synchronous", "foreign_keys")
    assert await database.writer.run(lambda sql: [sql.execute(f"PRAGMA {each}").fetchone()[0] for each in pragmas]) == [
        "wal",
        2,
        1,
    ]


async def test_a_refusal_takes_back_only_its_own_part_of_a_shared_commit(database):
    def half_way(sql):
        saving("b")(sql)
        raise Refusal

    outcomes = await asyncio.gather(
        *map(database.writer.run, (saving("a"), half_way, saving("c"))), return_exceptions=True
    )
    assert [isinstance(each, Refusal) for each in outcomes] == [False, True, False]
    assert await names(database) == ["a", "c"]


async def test_on_a_full_disk_what_is_acknowledged_is_what_is_kept(database):
    await database.writer.outside_transaction(lambda sql: sql.execute("PRAGMA max_page_count=1").fetchone())
    outcomes = await asyncio.gather(
        *map(database.writer.run, (saving("a"), saving("b", "x" * 10**6))), return_exceptions=True
    )
    assert "disk is full" in diagnosis(outcomes[1])
    await database.writer.run(saving("c"))
    assert await names(database) == ["a"] * (not isinstance(outcomes[0], Exception)) + ["c"]


async def test_a_bug_in_one_job_fails_no_other(database):
    jobs = (lambda sql: sql.execute("SELECT nothing"), lambda _: next(iter(())), saving("a"))
    outcomes = await asyncio.gather(*map(database.writer.run, jobs), return_exceptions=True)
    assert [isinstance(each, Exception) for each in outcomes] == [True, True, False]


async def test_deleted_data_leaves_the_write_ahead_log_once_its_readers_do(database, path):
    await database.writer.run(saving("zzyzx"))
    with closing(sqlite3.connect(path, isolation_level=None)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM macros").fetchall()
        await database.writer.run(lambda sql: sql.execute("DELETE FROM macros"))
        await database.wipe()
        assert database.wipe_due
    await database.wipe()
    assert not any(b"zzyzx" in each.read_bytes() for each in path.parent.glob("odd.db*"))


def test_a_migration_that_fails_half_way_changes_nothing(path, monkeypatch):
    before, known = dump(path), migrate.scripts()
    monkeypatch.setattr(migrate, "scripts", lambda: [*known, "DROP TABLE macros;\nDROP TABLE no_such_table;\n"])
    with pytest.raises(DatabaseProblem, match=f"Migration {len(known) + 1} failed"):
        migrate.migrate(path)
    assert dump(path) == before
    assert [dump(each) for each in backups.automatic(path)] == [before]


def test_another_programs_database_is_left_alone(tmp_path):
    with closing(sqlite3.connect(tmp_path / "other.db")) as sql:
        sql.execute("CREATE TABLE recipes (name)")
    with pytest.raises(DatabaseProblem, match="another program"):
        migrate.migrate(tmp_path / "other.db")


def test_daily_backups_rotate_and_spare_the_hosts_own(path):
    start, mine = datetime(2030, 1, 1, tzinfo=UTC), backups.folder_of(path) / "odd-manual-2020-01-01.db"
    backups.copy_database(path, mine)
    for day in range(10):
        now = start + timedelta(day, hours=1)
        made = backups.make_daily(path, now)
        os.utime(made, (now.timestamp() - 1,) * 2)
        assert backups.make_daily(path, now) is None
        backups.prune(path, 3, now)
    assert [each.name for each in backups.automatic(path)] == [f"odd-2030-01-{day:02}.db" for day in (8, 9, 10)]
    backups.prune(path, 0, now)
    assert list(mine.parent.iterdir()) == [mine]


@pytest.mark.parametrize("typed", ["0,1,2", "0-2", " 2, 0 1,", "[0, 1, 2]", "0 - 2"])
def test_shards_as_they_are_typed(monkeypatch, typed):
    monkeypatch.setenv("ODDKEEPER_SHARD_IDS", typed)
    assert Settings(shard_count=3).shard_ids == [0, 1, 2]
