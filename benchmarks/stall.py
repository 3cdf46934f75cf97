"""The event loop's worst delay while the costliest requests run: `python -m benchmarks.stall`."""

import asyncio
import re
import time
from tempfile import TemporaryDirectory

from tests.support.wire.process import BotProcess
from tests.support.wire.server import Discord

TICK = 0.001
# Near the limit of what is allowed, one for each way of working odds out.
COSTLY = [
    ("odds", "92d100!"),
    ("odds", "186d20kh93"),
    ("odds", "d1000*d900"),
    ("roll", "5000d6" + "r1r2kh4999mi2" * 30),
]


def watched():
    """`oddkeeper run`, printing each delay of its loop."""
    from bot.app import Oddkeeper
    from bot.cli import app

    async def watch():
        while True:
            start = time.perf_counter()
            await asyncio.sleep(TICK)
            if (late := time.perf_counter() - start - TICK) > TICK:
                print(f"late {late:.4f}", flush=True)

    async def on_connect(bot):
        bot.watching = asyncio.create_task(watch())

    Oddkeeper.on_connect = on_connect
    app()


def worst_delay(output):
    return max(map(float, re.findall(r"late ([\d.]+)", output)), default=TICK)


async def main():
    print("| request | answered in, s | the loop's worst delay, ms |\n|---|--:|--:|")
    with TemporaryDirectory() as folder:
        env = {"ODDKEEPER_DATABASE": f"{folder}/db"}
        async with (
            Discord() as discord,
            BotProcess(discord, "benchmarks.stall:watched", "run", cwd=folder, env=env) as bot,
        ):
            assert await bot.ready(), bot.output
            user = discord.member(discord.guilds[0], 1)
            for command, dice in [("odds", "d6"), ("odds", "4d6kh3"), *COSTLY]:
                seen, start = len(bot.output), time.perf_counter()
                answer = await user.slash(command, dice=dice)
                await bot.until(lambda answer=answer: answer.text)
                assert "🎲" in answer.text, answer.text
                took = time.perf_counter() - start
                await discord.quiet()
                note = ", the first, which starts the worker" if dice == "d6" else ""
                print(f"| `/{command} {dice[:20]}`{note} | {took:.2f} | {worst_delay(bot.output[seen:]) * 1000:.0f} |")


if __name__ == "__main__":
    asyncio.run(main())
