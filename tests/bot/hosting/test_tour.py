import re
import sqlite3
from contextlib import closing

from benchmarks.seeding import REFEREE, seed
from tests.support.tour import take_tour


async def test_every_command_keeps_to_discords_limits_and_every_query_to_an_index(oddkeeper, discord, database):
    seed(database, discord.guilds, games=["oed"])
    referee = discord.member(discord.guilds[0], REFEREE)
    async with oddkeeper(target="tests.bot.hosting.traced:main") as bot:
        assert await bot.ready(), bot.output
        questions = []
        async for command, said in take_tour(bot, discord, referee):
            await discord.quiet(0.01)
            assert not said.private or said.message.components or command in PRIVATE_AND_PLAIN, (command, said.text)
            if command.endswith(("delete", "forget")) and command not in PRIVATE_AND_PLAIN:
                questions.append(said.message)
        for question in questions:
            await referee.click(question, question.components[0]["components"][0]["label"])
        await bot.terminate()
    assert "ERROR" not in bot.output
    statements = set(re.findall(r"^SQL ((?:SELECT|UPDATE|DELETE).*)", bot.output, re.MULTILINE))
    assert len(statements) > 100
    with closing(sqlite3.connect(database)) as sql:
        plans = {
            (row[3], statement) for statement in statements for row in sql.execute(f"EXPLAIN QUERY PLAN {statement}")
        }
    scans = {
        statement[:40]
        for step, statement in plans
        if step.startswith("SCAN") and not re.search("json_each|sqlite_", step)
    }
    assert not scans, "no command may read a whole table"


PRIVATE_AND_PLAIN = (
    "macro save",
    "macro list",
    "monster save",
    "monster list",
    "monster delete",
    "char list",
    "log",
    "table roll",
    "table list",
    "char export",
    "campaign export",
)
