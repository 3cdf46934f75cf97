"""kill -9 under writes. Set CRASHES for more than the usual 20."""

import asyncio
import os
import random
import re
import sqlite3
from collections import Counter
from contextlib import closing, suppress

import pytest

from benchmarks.seeding import PLENTY, name, player, seed
from tests.support.wire.records import Unanswered

BATCHES = 2  # so that test processes can share the work
CRASHES = int(os.environ.get("CRASHES", "20")) // BATCHES
PLAYERS = 6


def audit(database):
    with closing(sqlite3.connect(database)) as sql:
        assert sql.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        assert not sql.execute("PRAGMA foreign_key_check").fetchall()
        goods = dict(sql.execute("SELECT json_extract(facts, '$.name'), sum(quantity) FROM items GROUP BY 1"))
        (copper,) = sql.execute("SELECT sum(100 * gp + 10 * sp + cp) FROM holders").fetchone()
        garlic = dict(
            sql.execute("SELECT name, quantity FROM holders JOIN items ON id = holder_id WHERE facts LIKE '%Garlic%'")
        )
        return goods, copper, garlic, [row[0] for row in sql.execute("SELECT summary FROM journal")]


@pytest.mark.parametrize("batch", range(BATCHES))
async def test_nothing_acknowledged_is_lost_and_nothing_is_half_done(oddkeeper, discord, database, batch):
    chance, acknowledged = random.Random(batch), []
    seed(database, discord.guilds, PLAYERS)
    goods, copper, _, _ = audit(database)

    async def trade(number):
        user = discord.member(discord.guilds[0], player(number))
        with suppress(Unanswered, ConnectionError):
            while True:
                to = name((number + chance.randrange(1, PLAYERS)) % PLAYERS)
                if chance.random() < 0.5:
                    said = await user.slash("item give", name="Garlic", quantity=chance.randint(2, 99), to=to)
                else:
                    said = await user.slash("coins give", amount=f"{chance.randint(1, 99)}cp", to=to)
                if not said.private:
                    acknowledged.append(said.text.split("**")[1])

    for _ in range(CRASHES):
        async with oddkeeper() as bot:
            assert await bot.ready(), bot.output
            before = len(acknowledged)
            traders = [asyncio.create_task(trade(number % PLAYERS)) for number in range(2 * PLAYERS)]
            await bot.until(lambda before=before: len(acknowledged) > before)
            await asyncio.sleep(chance.uniform(0, 0.15))
            await bot.kill()
            for trader in traders:
                trader.cancel()
            await asyncio.gather(*traders, return_exceptions=True)
        goods_now, copper_now, garlic, journal = audit(database)
        assert (goods_now, copper_now) == (goods, copper)
        assert not Counter(acknowledged) - Counter(journal)
        replayed = {name(number): PLENTY for number in range(PLAYERS)}
        for giver, count, taker in re.findall(r"(Hero \d+) gives (\d+) × Garlic to (Hero \d+)", "\n".join(journal)):
            replayed[giver] -= int(count)
            replayed[taker] += int(count)
        assert garlic == replayed
