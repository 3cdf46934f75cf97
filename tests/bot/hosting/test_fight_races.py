"""A board under many presses, with answers that land out of order."""

import asyncio
import copy
import random
import re
import sqlite3
from contextlib import closing

import pytest

from benchmarks.seeding import REFEREE, name, player, seed

PLAYERS = 20


@pytest.fixture
async def board(oddkeeper, discord, database):
    seed(database, discord.guilds, PLAYERS)
    async with oddkeeper() as running:
        assert await running.ready(), running.output
        await member(discord, REFEREE).slash("fight", foes="ogre, goblin")
        await discord.quiet()
        query(database, "UPDATE foes SET state = json_set(state, '$.max_hp', 9999)")
        yield (await member(discord, REFEREE).slash("fight")).message
    assert "Traceback" not in running.output


def member(discord, user_id):
    return discord.member(discord.guilds[0], user_id)


def query(database, statement):
    with closing(sqlite3.connect(database)) as sql, sql:
        return sql.execute(statement).fetchall()


def delay_answers(discord):
    chance = random.Random(1)
    for _ in range(PLAYERS):
        discord.delay(chance.uniform(0, 0.4), "callback")


def picks(discord, board):
    return [member(discord, player(number)).select(board, ["Ogre"]) for number in range(PLAYERS)]


async def test_twenty_pick_one_foe_at_once(board, discord, database):
    delay_answers(discord)
    await asyncio.gather(*picks(discord, board))
    await discord.quiet(0.5)
    assert query(database, "SELECT count(*), count(DISTINCT holder_id) FROM blows") == [(PLAYERS, PLAYERS)]
    assert all(f"✅ **{name(number)}**" in board.text for number in range(PLAYERS))
    assert board.text.count("→ Ogre") == PLAYERS
    dealt = sum(map(int, re.findall(r"hit for (\d+)", board.text)))
    assert query(database, "SELECT json_extract(state, '$.wounds') FROM foes ORDER BY id") == [(dealt,), (0,)]


async def test_late_picks_and_a_double_press_leave_an_old_board_retired(board, discord, database):
    as_it_was, referee = copy.copy(board), member(discord, REFEREE)
    delay_answers(discord)
    presses = picks(discord, board)
    await asyncio.gather(*presses[:10], *(referee.click(board, "Next round") for _ in range(2)), *presses[10:])
    await discord.quiet(0.5)
    assert not board.components
    assert query(database, "SELECT json_extract(state, '$.round') FROM fights") == [(2,)]
    blows = query(database, "SELECT round FROM blows")
    assert blows == [(1,)] * board.text.count("→ Ogre")

    late = await member(discord, player(0)).select(as_it_was, ["Ogre"])
    await discord.quiet()
    assert "That board is old" in late.followups[0].text
    assert query(database, "SELECT round FROM blows") == blows
