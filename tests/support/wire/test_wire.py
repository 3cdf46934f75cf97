"""The loopback server serves a real bot, and its checks can fail."""

import asyncio

import pytest

from tests.support.wire import limits
from tests.support.wire.idle_bot import ANSWER
from tests.support.wire.process import BotProcess
from tests.support.wire.records import Unanswered
from tests.support.wire.server import Discord

IDLE = "tests.support.wire.idle_bot:main"
ROW = {"type": 1, "components": [{"type": 2, "label": "Again", "custom_id": "again"}]}


async def test_a_bot_answers_everywhere_and_stops(tmp_path):
    async with Discord(shards=2, guilds=4) as discord, BotProcess(discord, IDLE, cwd=tmp_path) as bot:
        assert await bot.ready(), bot.output
        assert sorted((sent["shard"], sent["intents"]) for sent in discord.identifies) == [([0, 2], 1), ([1, 2], 1)]
        users = [discord.member(guild, 7) for guild in (*discord.guilds, 1 << 40)] + [discord.dm(7)]
        exchanges = await asyncio.gather(*(user.slash("roll", dice="d20") for user in users))
        assert {(exchange.text, exchange.private) for exchange in exchanges} == {(ANSWER, False)}
        assert await bot.terminate() == 0
        assert "Traceback" not in bot.output
        assert not discord.violations


async def test_a_wrong_token_is_refused(tmp_path):
    async with Discord() as discord, BotProcess(discord, IDLE, cwd=tmp_path, env={"DISCORD_TOKEN": "wrong"}) as bot:
        assert not await bot.ready()
        assert "LoginFailure" in bot.output


async def test_faults(tmp_path):
    async with Discord() as discord, BotProcess(discord, IDLE, cwd=tmp_path) as bot:
        assert await bot.ready(), bot.output
        user = discord.member(discord.guilds[0], 7)
        discord.fail(429, "callback")
        exchange = await user.slash("roll")
        await discord.redeliver(exchange)
        await bot.until(lambda: "40060" in bot.output)
        assert [request.status for request in exchange.requests] == [429, 200, 400]

        await discord.drop()
        assert (await user.slash("roll")).text == ANSWER
        assert (len(discord.identifies), len(discord.resumes)) == (1, 1)

        discord.deadline = 0.1
        discord.delay(0.2, "callback")
        with pytest.raises(Unanswered):
            await user.slash("roll")
        assert await bot.until(lambda: "10062" in bot.output)


@pytest.mark.parametrize(
    ("check", "payload", "complaint"),
    [
        (limits.check_message, {"content": " "}, "empty"),
        (limits.check_message, {"content": "🎲" * 1001}, "content: 2002"),
        (limits.check_message, {"embeds": [{"description": "x" * 3001}] * 2}, "all embeds"),
        (limits.check_message, {"components": [ROW, ROW]}, "custom ids repeat"),
        (limits.check_menu, {"type": 3, "options": [{"label": "a", "value": "a"}], "max_values": 2}, "max_values"),
        (limits.check_callback, {"type": 8, "data": {"choices": [{"name": "a", "value": "a"}] * 26}}, "choices"),
        (limits.check_callback, {"type": 9, "data": {"title": "x" * 46}}, "title"),
        (limits.check_commands, [{"name": "roll", "description": "x" * 101}], "description of roll"),
        (limits.check_files, [("big", bytes(limits.FILE_SIZE + 1))], "size of big"),
    ],
)
def test_a_broken_limit_is_noticed(check, payload, complaint):
    with pytest.raises(AssertionError, match=complaint):
        check(payload)
