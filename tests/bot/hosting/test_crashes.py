"""kill -9 at random moments of play. Set CRASHES for more than the usual few, and run with -s for the counts."""

import asyncio
import os
import random
import shutil
import sqlite3
import time
from collections import Counter
from contextlib import asynccontextmanager, closing

import pytest

from benchmarks.seeding import REFEREE, seed
from tests.bot.hosting.crash_work import PLAYERS, Fighting, Importing, Looting, Pasting, Trading, exported
from tests.support.wire.server import Discord

CRASHES = int(os.environ.get("CRASHES", "6"))
MAX_KILLS = 25  # of one database, so that it stays within the limits and quick to check
MAX_PLAY_SECONDS = 0.1  # before the write that a kill is aimed at
KINDS = (Trading, Fighting, Looting, Pasting)


def audit(database, plays, folder):
    """On a copy, so that the next bot has to recover the write-ahead log by itself."""
    folder.mkdir()
    for path in (database, database.with_name(f"{database.name}-wal")):
        if path.exists():
            shutil.copy(path, folder)
    with closing(sqlite3.connect(folder / database.name)) as sql:
        assert sql.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        assert not sql.execute("PRAGMA foreign_key_check").fetchall()
        for play in plays:
            play.audit(sql)
    shutil.rmtree(folder)


@asynccontextmanager
async def until_killed(oddkeeper, discord):
    """Leaving the block kills the bot and its workers with SIGKILL."""
    async with oddkeeper(server=discord) as bot:
        assert await bot.ready(), bot.output
        yield
    assert not any(word in bot.output for word in ("ERROR", "Traceback")), bot.output


async def keep_playing(play):
    while True:
        await play.play()


async def stop(tasks):
    await asyncio.sleep(0.02)  # an answer that was sent before the kill counts
    for task in tasks:
        task.cancel()
    for outcome in await asyncio.gather(*tasks, return_exceptions=True):
        if isinstance(outcome, Exception):
            raise outcome


@pytest.mark.filterwarnings("ignore:unread_data")  # within aiohttp, as the server reads a large file
@pytest.mark.parametrize("first", range(0, CRASHES, MAX_KILLS))
async def test_nothing_acknowledged_is_lost_and_nothing_is_half_done(oddkeeper, database, tmp_path, first):
    chance, kills, began = random.Random(first), min(MAX_KILLS, CRASHES - first), time.monotonic()
    answered, cut_short = Counter(), Counter()
    async with Discord(guilds=len(KINDS) + 2 + kills, record=False) as discord:
        source, replaced, *empty = discord.guilds[len(KINDS) :]
        plays = [kind(discord, guild, chance) for kind, guild in zip(KINDS, discord.guilds, strict=False)]
        seed(database, [play.guild for play in plays], PLAYERS, games=["odd"])
        seed(database, [source], 20, games=["odd"], more_kinds=10)
        audit(database, plays, tmp_path / "copy")
        async with until_killed(oddkeeper, discord):
            campaign = await exported(discord, discord.member(source, REFEREE))
            replacing = Importing(discord, replaced, campaign)
            for play in (*plays, replacing, replacing):  # every kind is played through, and timed
                await play.play()
        audit(database, plays, tmp_path / "copy")
        to_check = [replacing]
        for turn, guild in enumerate(empty, first):
            kinds = [*plays, replacing, Importing(discord, guild, campaign)]
            kinds[-1].writes.seconds = replacing.writes.seconds
            aim = kinds[turn % len(kinds)]
            playing = [aim, *chance.sample([play for play in plays if play is not aim], 2)]
            async with until_killed(oddkeeper, discord):
                await asyncio.gather(*(play.audit() for play in to_check))
                tasks = [asyncio.create_task(keep_playing(play)) for play in playing[1:]]
                await asyncio.sleep(chance.uniform(0, MAX_PLAY_SECONDS))
                tasks.append(asyncio.create_task(keep_playing(aim)))
                for _ in range(chance.randint(1, 4 if aim in plays else 2)):
                    await aim.writes.next_one()
                await asyncio.sleep(chance.uniform(0, 2 * aim.writes.seconds))
            await stop(tasks)
            for play in playing:
                answered[type(play).__name__] += play.answered.total()
                cut_short[type(play).__name__] += int(play.is_waiting)
            audit(database, plays, tmp_path / "copy")
            to_check = [] if aim in plays else [aim]
        async with until_killed(oddkeeper, discord):
            await asyncio.gather(*(play.audit() for play in {replacing, *to_check}))
        assert not discord.violations
    print(f"\n{kills} kills in {time.monotonic() - began:.1f} s\nanswered: {answered}\nkilled mid-write: {cut_short}")
