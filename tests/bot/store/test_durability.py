import asyncio
import sqlite3
from contextlib import closing

import pytest

from bot.store.database import Database
from bot.store.errors import diagnosis
from rules.refusal import Refusal


@pytest.fixture
async def database(path):
    opened = await Database.open(path)
    yield opened
    await opened.close()


def saving(name, dice="d6"):
    return lambda sql: sql.execute("INSERT INTO macros VALUES (1, ?, ?, ?)", (name, name, dice))


async def names(database):
    return await database.reader.run(lambda sql: [row[0] for row in sql.execute("SELECT name FROM macros")])


async def test_writes_are_synced_in_full(database):
    pragmas = ("journal_mode", "synchronous", "foreign_keys")
    values = await database.writer.run(lambda sql: [sql.execute(f"PRAGMA {name}").fetchone()[0] for name in pragmas])
    assert values == ["wal", 2, 1]


async def test_a_refusal_takes_back_only_its_own_part_of_a_shared_commit(database):
    def half_way(sql):
        saving("b")(sql)
        raise Refusal("No.")

    outcomes = await asyncio.gather(
        *map(database.writer.run, (saving("a"), half_way, saving("c"))), return_exceptions=True
    )
    assert [isinstance(outcome, Refusal) for outcome in outcomes] == [False, True, False]
    assert await names(database) == ["a", "c"]


async def test_on_a_full_disk_what_is_acknowledged_is_what_is_kept(database):
    await database.writer.outside_transaction(lambda sql: sql.execute("PRAGMA max_page_count=1").fetchone())
    outcomes = await asyncio.gather(
        *map(database.writer.run, (saving("a"), saving("b", "x" * 10**6))), return_exceptions=True
    )
    assert "disk is full" in diagnosis(outcomes[1])
    await database.writer.run(saving("c"))
    acknowledged = ["c"] if isinstance(outcomes[0], Exception) else ["a", "c"]
    assert await names(database) == acknowledged


async def test_a_bug_in_one_job_fails_no_other(database):
    jobs = (lambda sql: sql.execute("SELECT nothing"), lambda _: next(iter(())), saving("a"))
    outcomes = await asyncio.gather(*map(database.writer.run, jobs), return_exceptions=True)
    assert [isinstance(outcome, Exception) for outcome in outcomes] == [True, True, False]


async def test_deleted_data_leaves_the_write_ahead_log_once_its_readers_do(database, path):
    await database.writer.run(saving("zzyzx"))
    with closing(sqlite3.connect(path, isolation_level=None)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM macros").fetchall()
        await database.writer.run(lambda sql: sql.execute("DELETE FROM macros"))
        await database.wipe()
        assert database.wipe_due
    await database.wipe()
    assert not any(b"zzyzx" in file.read_bytes() for file in path.parent.glob("odd.db*"))
