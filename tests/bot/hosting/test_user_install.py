import sqlite3
from contextlib import closing

import psutil

from tests.support.wire import payloads

ELSEWHERE = 999 << 22


async def test_dice_work_where_only_the_user_has_the_app_and_store_nothing_there(oddkeeper, discord):
    async with oddkeeper() as bot:
        assert await bot.ready(), bot.output
        everywhere = {command["name"] for command in discord.commands if 1 in command["integration_types"]}
        assert everywhere >= {"roll", "odds", "macro", "help"}
        assert "newchar" not in everywhere
        for user in (discord.member(ELSEWHERE, 1), discord.dm(1, with_bot=False)):
            rolled = await user.slash("roll", dice="2d1")
            assert "= **2**" in (await user.click(rolled.message, "Roll again")).text
            assert "in a server" in (await user.slash("roll", dice="d20+STR")).text
            odds = await user.slash("odds", dice="2d6")
            await bot.until(lambda odds=odds: "Mean" in odds.text)
        workers = psutil.Process(bot.pid).children()
        await bot.kill()
    assert workers
    assert all(worker.status() == psutil.STATUS_ZOMBIE for worker in psutil.wait_procs(workers, timeout=3)[1])


async def test_pressing_a_button_of_anothers_install_creates_no_campaign(oddkeeper, discord, database):
    async with oddkeeper() as bot:
        assert await bot.ready(), bot.output
        rolled = await discord.member(ELSEWHERE, 1).slash("roll", dice="2d1")
        assert "= **2**" in (await discord.member(ELSEWHERE, 2).click(rolled.message, "Roll again")).text
        await bot.terminate()
    with closing(sqlite3.connect(database)) as sql:
        assert not sql.execute("SELECT * FROM campaigns").fetchall()


async def test_a_role_names_referees_where_the_server_has_the_commands_but_not_the_bot(oddkeeper, discord):
    async with oddkeeper() as bot:
        assert await bot.ready(), bot.output
        discord.guild_set.add(ELSEWHERE)  # it has the app, and the gateway never told of it
        admin, role = discord.member(ELSEWHERE, 1, manage=True), 4242
        resolved = {"roles": {str(role): payloads.role(role)}}
        await admin.send(2, admin.invocation("campaign referee", {"who": role}) | {"resolved": resolved})
        assert "10 minutes pass" in (await discord.member(ELSEWHERE, 2, roles=[7, role]).slash("ref time")).text
        assert "Only a referee" in (await discord.member(ELSEWHERE, 3, roles=[7]).slash("ref time")).text
