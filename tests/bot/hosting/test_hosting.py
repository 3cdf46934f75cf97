import asyncio
import os
import re
import sqlite3
import time
from contextlib import closing

import pytest

from benchmarks.seeding import REFEREE, name, player, seed
from bot.store.files import backups
from tests.support.wire.server import Discord


async def finished(oddkeeper, *arguments, **env):
    async with oddkeeper(*arguments, **env) as command:
        return await command.wait(), command.output


async def test_a_backup_of_a_running_bot_is_restored_after_a_crash(oddkeeper, discord, database, tmp_path):
    ann, copy = discord.member(discord.guilds[0], 1), tmp_path / "copy.db"
    async with oddkeeper() as bot:
        assert await bot.ready(), bot.output
        await ann.slash("newchar", name="Brenna", quick=True)
        assert (await finished(oddkeeper, "backup", str(copy)))[0] == 0
        assert "there already" in (await finished(oddkeeper, "backup", str(copy)))[1]
        assert "Stop the bot first" in (await finished(oddkeeper, "restore", str(copy)))[1]
        await ann.slash("char edit", field="name", value="Mistake")
        private = [copy, *database.parent.rglob("*"), database.parent]
        assert {"oddkeeper.db-wal", "oddkeeper.db-ids", "backups", "turn"} <= {path.name for path in private}
        assert not [path for path in private if path.stat().st_mode & 0o077]
        await bot.kill()
    code, output = await finished(oddkeeper, "restore", str(copy))
    assert code == 0
    with closing(sqlite3.connect(re.search(r"is now (\S+)", output)[1])) as replaced:
        assert ("Mistake",) in replaced.execute("SELECT name FROM holders")
    async with oddkeeper() as bot:
        assert await bot.ready(), bot.output
        assert "Brenna" in (await ann.slash("sheet")).text


async def test_doctor(oddkeeper, discord, database, tmp_path):
    code, output = await finished(oddkeeper, "doctor")
    assert (code, database.exists()) == (0, False)
    assert "takes the token" in output
    assert discord.token not in output
    seed(database, discord.guilds, 3)
    (tmp_path / ".env").write_text("DISCORD_TOKEN=wrong")
    (tmp_path / ".env").chmod(0o644)
    code, output = await finished(oddkeeper, "doctor", DISCORD_TOKEN=None)
    assert code == 1
    assert all(finding in output for finding in ("1 campaign, 3 characters", "chmod 600 .env", "refused the token"))
    assert "SHARD_COUNT" in (await finished(oddkeeper, "doctor", ODDKEEPER_SHARD_IDS="2"))[1]


async def test_two_processes_share_one_database(oddkeeper, database):
    async with Discord(shards=2, guilds=2) as discord:
        first, second = (oddkeeper(server=discord, ODDKEEPER_SHARD_COUNT=2, ODDKEEPER_SHARD_IDS=n) for n in (0, 1))
        async with first, second:  # both find no database, and race to make it
            assert await first.ready(), first.output + second.output
            users = [discord.member(guild, player(0)) for guild in discord.guilds]
            await asyncio.gather(*(user.slash("newchar", scores="9 9 9 9 9 9", quick=True) for user in users))
            await asyncio.gather(*(user.slash("coins add", amount="1") for user in users for _ in range(100)))
            for user in users:
                assert "100 gp" in (await user.slash("inventory")).text
            await first.until(lambda: "Backed up" in first.output)
        assert sorted(identify["shard"] for identify in discord.identifies) == [[0, 2], [1, 2]]
        assert [request.method for request in discord.requests if request.path.endswith("/commands")] == ["PUT"]
        assert "Backed up" not in second.output
        assert "ERROR" not in first.output + second.output


def old_backups(database):
    """Newest first."""
    copies = []
    for age in (8, 9, 10):
        copy = backups.folder_of(database) / f"oddkeeper-2020-01-{20 - age}.db"
        backups.copy_database(database, copy)
        os.utime(copy, (time.time() - age * 24 * 3600,) * 2)
        copies.append(copy)
    return copies


def lose(database):
    for suffix in ("", "-wal", "-shm"):
        database.with_name(database.name + suffix).unlink(missing_ok=True)


def stored(database, text):
    return any(text.encode() in path.read_bytes() for path in database.parent.glob("oddkeeper.db*") if path.is_file())


async def test_a_start_after_a_long_stop_keeps_the_newest_backups(oddkeeper, discord, database):
    seed(database, discord.guilds, 1)
    newest, middle, oldest = old_backups(database)
    async with oddkeeper() as bot:
        assert await bot.until(lambda: not oldest.exists()), bot.output
    assert backups.automatic(database)[:2] == [middle, newest]


@pytest.mark.parametrize("state", ["missing", "empty"])
async def test_with_backups_and_no_database_it_waits_to_be_told(oddkeeper, discord, database, state):
    seed(database, discord.guilds, 1)
    copies = old_backups(database)
    lose(database)
    if state == "empty":
        database.touch(0o600)
    for command in ("run", "doctor", "backup"):
        code, output = await finished(oddkeeper, command)
        assert code == 1
        assert all(words in output for words in (f"is {state}", f'restore "{copies[0]}"', "oddkeeper start-afresh"))
    assert set(backups.folder_of(database).iterdir()) == set(copies)
    assert (await finished(oddkeeper, "start-afresh"))[0] == 0
    async with oddkeeper() as bot:
        assert await bot.ready(), bot.output
        ann = discord.member(discord.guilds[0], 1)
        await ann.slash("newchar", quick=True)
        await ann.slash("item add", name="Idol")
        entry = re.search(r"#\d{10,}", (await ann.slash("log")).text)[0]
        await ann.slash("undo", entry=entry)
        assert "Idol" not in (await ann.slash("inventory")).text


@pytest.mark.parametrize("state", ["sound", "missing"])
async def test_old_buttons_miss_what_is_made_after_a_restore(oddkeeper, discord, database, tmp_path, state):
    seed(database, discord.guilds, 1, games=("odd",))
    backups.copy_database(database, tmp_path / "copy.db")
    ann, referee = discord.member(discord.guilds[0], player(1)), discord.member(discord.guilds[0], REFEREE)
    async with oddkeeper() as bot:
        assert await bot.ready(), bot.output
        await ann.slash("newchar", name="Oops", quick=True)
        old_question = await ann.slash("char delete", character="Oops")
        old_call = await referee.slash("call", ability="DEX")
        await bot.kill()
    if state == "missing":
        lose(database)
    assert (await finished(oddkeeper, "restore", str(tmp_path / "copy.db")))[0] == 0
    async with oddkeeper() as bot:
        assert await bot.ready(), bot.output
        await ann.slash("newchar", name="Brenna", quick=True)
        await referee.slash("call", ability="STR", damage="100")
        before = (await ann.slash("sheet")).text
        await ann.click(old_call.message, "Roll")
        await ann.click(old_question.message, old_question.message.components[0]["components"][0]["custom_id"])
        assert (await ann.slash("sheet")).text == before


async def test_the_host_forgets_a_user_and_a_server_while_the_bot_runs(oddkeeper, database):
    async with Discord(guilds=2) as discord, oddkeeper(server=discord) as bot:
        assert await bot.ready(), bot.output
        here, there = (discord.member(guild, 77, name="Zzyzx") for guild in discord.guilds)
        bob = discord.member(discord.guilds[0], 78)
        await bob.slash("newchar", name=name(0), quick=True)
        await here.slash("newchar", name="Quillon", quick=True)
        await here.slash("item add", name="Idol")
        await there.slash("newchar", name="Xanthe", quick=True)
        await there.slash("macro save", name="Wallop", dice="d6")

        code, output = await finished(oddkeeper, "forget", "--user", "77")  # nobody answers the question
        assert code == 1
        assert all(words in output for words in ("Quillon", "Xanthe", "1 macro", "for good?"))
        assert name(0) not in output
        assert "Quillon" in (await here.slash("sheet")).text

        assert (await finished(oddkeeper, "forget", "--user", "77", "--server", str(here.guild_id), "--yes"))[0] == 0
        assert [stored(database, word) for word in ("Quillon", "Xanthe", "Wallop")] == [False, True, True]
        assert "Idol" in (await bob.slash("inventory", holder="Stash")).text

        assert (await finished(oddkeeper, "forget", "--user", "77", "--yes"))[0] == 0
        assert not any(stored(database, word) for word in ("Xanthe", "Wallop", "Zzyzx"))
        assert await finished(oddkeeper, "forget", "--user", "77") == (1, "Nothing is stored of user 77.\n")

        await bob.slash("roll", dice="d6 for Grobnar")
        assert (await finished(oddkeeper, "forget", "--server", str(here.guild_id), "--yes"))[0] == 0
        assert not any(stored(database, word) for word in (name(0), "Idol", "Grobnar"))
        with closing(sqlite3.connect(database)) as sql:
            assert sql.execute("SELECT guild_id FROM campaigns").fetchall() == [(there.guild_id,)]
        assert "ERROR" not in bot.output


async def test_forget_needs_a_subject_and_makes_no_database(oddkeeper, database):
    assert "--user ID" in (await finished(oddkeeper, "forget", "--yes"))[1]
    assert "no database" in (await finished(oddkeeper, "forget", "--user", "1", "--yes"))[1]
    assert not database.parent.exists()
