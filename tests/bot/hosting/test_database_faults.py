import ctypes
import os
import resource
import sqlite3
from contextlib import closing

import psutil
import pytest

from benchmarks.seeding import player, seed

DROP_CAPABILITY, OVERRIDE_PERMISSIONS = 24, 1


@pytest.fixture
def ann(discord, database):
    seed(database, discord.guilds, 2)
    return discord.member(discord.guilds[0], player(0))


def as_a_plain_user():
    if os.geteuid() == 0:
        ctypes.CDLL(None).prctl(DROP_CAPABILITY, OVERRIDE_PERMISSIONS)


async def refuses_to_start(oddkeeper, database, cause, **options):
    before = database.read_bytes()
    for command in ("run", "doctor"):
        async with oddkeeper(command, **options) as bot:
            assert await bot.wait() == 1
        assert cause in bot.output
        assert "Traceback" not in bot.output
    assert database.read_bytes() == before


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux")
async def test_a_disk_that_takes_no_more_loses_nothing_and_recovers(oddkeeper, ann):
    async with oddkeeper() as bot:
        assert await bot.until(lambda: "Backed up" in bot.output) and await bot.ready()  # noqa: PT018
        await ann.slash("item add", name="Idol")
        psutil.Process(bot.pid).rlimit(resource.RLIMIT_FSIZE, (1, resource.RLIM_INFINITY))
        refusal = await ann.slash("item add", name="Idol")
        assert refusal.private
        assert all(words in refusal.text for words in ("nothing was changed", "free some space"))
        assert "Idol" in (await ann.slash("inventory")).text
        psutil.Process(bot.pid).rlimit(resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
        assert "Idol 1 → 2" in (await ann.slash("item add", name="Idol")).text


async def test_a_locked_database_is_named_and_then_works_again(oddkeeper, ann, database):
    async with oddkeeper() as bot:
        assert await bot.until(lambda: "Backed up" in bot.output) and await bot.ready()  # noqa: PT018
        with closing(sqlite3.connect(database, isolation_level=None)) as other:
            other.execute("BEGIN IMMEDIATE")
            refusal = await ann.slash("item add", name="Idol")
            await bot.until(lambda: "locked" in refusal.text)
        assert refusal.private
        await ann.slash("item add", name="Idol")
        assert "Idol 1 → 2" in (await ann.slash("item add", name="Idol")).text


@pytest.mark.usefixtures("ann")
async def test_a_read_only_database(oddkeeper, database):
    database.chmod(0o400)
    await refuses_to_start(oddkeeper, database, "read-only", preexec=as_a_plain_user)


@pytest.mark.usefixtures("ann")
async def test_a_database_from_a_newer_version(oddkeeper, database):
    with closing(sqlite3.connect(database)) as sql:
        sql.execute("PRAGMA user_version=999")
    await refuses_to_start(oddkeeper, database, "newer Oddkeeper")


@pytest.mark.usefixtures("ann")
async def test_a_file_that_is_no_database(oddkeeper, database):
    database.write_bytes(b"Dear diary" * 1000)
    await refuses_to_start(oddkeeper, database, "damaged")


async def test_damage_deep_in_the_file_is_named_and_never_backed_up(oddkeeper, ann, database):
    with closing(sqlite3.connect(database)) as sql:
        (page,) = sql.execute("SELECT rootpage FROM sqlite_schema WHERE name = 'items'").fetchone()
    with database.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)
    async with oddkeeper() as bot:
        assert await bot.ready(), bot.output
        assert "damaged" in (await ann.slash("item add", name="Idol")).text
        await bot.until(lambda: "backup failed" in bot.output)
    assert not list(database.parent.glob("backups/*"))
