import asyncio
import json
import sqlite3
from contextlib import closing

from benchmarks.seeding import REFEREE, seed


async def test_an_import_killed_half_way_leaves_nothing(oddkeeper, discord, database):
    def count(table):
        with closing(sqlite3.connect(database)) as sql:
            return sql.execute(f"SELECT count(*) FROM {table}").fetchone()[0]

    seed(database, discord.guilds, 2)
    referee = discord.member(discord.guilds[0], REFEREE)
    async with oddkeeper() as bot:
        assert await bot.ready(), bot.output
        await referee.slash("damage", amount="1", character="Hero 000")
        export = await referee.slash("campaign export")
        assert await bot.until(lambda: export.message.attachments)
        data = json.loads(discord.files[export.message.attachments[0]["id"]])
        data |= {"name": "Copy", "log": data["log"] * 20_000}
        importing = asyncio.create_task(referee.slash("campaign import", file=("copy.json", json.dumps(data).encode())))
        assert await bot.until(lambda: count("journal") > 1)
        await bot.kill()
        importing.cancel()
    assert 1 < count("journal") < 20_000
    async with oddkeeper() as bot:
        assert await bot.ready(), bot.output
        assert await bot.until(lambda: count("campaigns") == 1)
        assert (count("journal"), count("characters")) == (1, 2)
        assert "Hero 000" in (await referee.slash("party show")).text
