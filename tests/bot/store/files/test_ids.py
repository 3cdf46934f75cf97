import asyncio
import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest

from bot.hosting.tasks import Tasks
from bot.settings import Settings
from bot.store.database import Database
from bot.store.errors import DatabaseProblem
from bot.store.files import backups, ids, maintenance

NOW = datetime(2030, 1, 1, tzinfo=UTC)
TABLES = {"campaigns", "holders", "drafts", "calls", "slips", "journal", "fights", "foes", "blows", "boards"}


def last_ids(database):
    with closing(sqlite3.connect(database)) as sql:
        return ids.last_ids(sql)


def play(database, number):
    """As if each table had given out this many more ids."""
    with closing(sqlite3.connect(database)) as sql, sql:
        given = {table: last + number for table, last in ids.last_ids(sql).items()}
        sql.execute("DELETE FROM sqlite_sequence")
        sql.executemany("INSERT INTO sqlite_sequence VALUES (?, ?)", given.items())
    ids.record(database, given)
    return given


def is_past(database, given):
    return all(last_ids(database)[table] >= given[table] for table in TABLES)


@pytest.fixture
def database(tmp_path):
    maintenance.prepare(tmp_path / "odd.db")
    return tmp_path / "odd.db"


@pytest.fixture
def backup(database):
    play(database, 10)
    return backups.make_daily(database, NOW)


def test_a_sound_database_hands_on_its_ids_exactly(database, backup):
    play(database, 5)
    asides = {maintenance.restore(backup, database, NOW) for _ in range(2)}
    maintenance.prepare(database)
    assert last_ids(database) == dict.fromkeys(TABLES, 15)
    assert len(asides) == 2


@pytest.mark.parametrize("content", [None, b"", b"\xff" * 8192], ids=["missing", "empty", "damaged"])
def test_the_record_stands_in_for_a_lost_database(database, backup, content):
    for _ in range(2):
        given = play(database, 1_000_000)
        database.unlink()
        if content is not None:
            database.write_bytes(content)
        maintenance.restore(backup, database, NOW)
        assert last_ids(database) == dict.fromkeys(TABLES, given["journal"] + ids.MAX_UNRECORDED_IDS)


def test_with_the_record_damaged_too_the_clock_decides(database, backup):
    for days in range(2):
        given = play(database, 1_000_000)
        database.unlink()
        ids.record_path(database).write_bytes(b"\xff" * 8192)
        maintenance.restore(backup, database, NOW + timedelta(days))
        assert is_past(database, given)


def test_a_new_machines_own_first_database_is_not_believed(database, backup, tmp_path):
    given, elsewhere = play(database, 1_000_000), tmp_path / "new" / "odd.db"
    maintenance.prepare(elsewhere)
    play(elsewhere, 1)
    maintenance.restore(backup, elsewhere, NOW)
    assert is_past(elsewhere, given)


def test_a_backup_copied_in_by_hand_catches_up_at_the_start(database, backup):
    given = play(database, 5)
    shutil.copy(backup, database)
    maintenance.prepare(database)
    assert is_past(database, given)


@pytest.mark.usefixtures("backup")
def test_beginning_afresh_skips_the_old_ids_and_replaces_no_data(database):
    with pytest.raises(DatabaseProblem, match="move it away"):
        maintenance.start_afresh(database, NOW)
    database.unlink()
    maintenance.start_afresh(database, NOW)
    assert last_ids(database) == dict.fromkeys(TABLES, 10 + ids.MAX_UNRECORDED_IDS)


async def test_a_running_bot_keeps_the_record(database):
    opened = await Database.open(database)
    await opened.writer.run(
        lambda sql: sql.execute("INSERT INTO slips (id, user_id, kind, body) VALUES (9, 1, '', '')")
    )
    tasks = Tasks(opened, Settings(database=database, backup_days=0))
    try:
        with closing(sqlite3.connect(ids.record_path(database))) as record:
            for _ in range(500):
                if recorded := record.execute("SELECT id FROM last_ids WHERE name = 'slips'").fetchall()[0][0]:
                    break
                await asyncio.sleep(0.01)
        assert recorded == 9
    finally:
        tasks.stop()
        await opened.close()
