"""Charts, the odds worker's memory, and a neighbour's wait for it: `python -m benchmarks.worker`."""

import asyncio
import time
from functools import partial
from statistics import median
from tempfile import TemporaryDirectory
from timeit import repeat

import psutil

from bot.cogs.odds import charts, views
from rules.dice import odds
from tests.support.wire.process import BotProcess
from tests.support.wire.server import Discord

HEAVY = "d1000*d900"
FLOOD = 20


def chart_of(dice):
    bars = views.bands(odds(dice), views.MAX_BARS)
    percents = [float(bar.chance * 100) for bar in bars]
    return partial(charts.odds_chart, [bar.lowest for bar in bars], percents, [True] * len(bars))


def time_charts():
    drawings = {f"`/odds {dice}`": chart_of(dice) for dice in ("4d6kh3", "100d100")}
    tallies = [(sides, [5 + face % 7 for face in range(sides)]) for sides in (20, 6, 8, 100)]
    drawings["`/rolls`, with four dice"] = partial(charts.faces_chart, tallies)
    for name, draw in drawings.items():
        seconds = median(repeat(draw, timer=time.process_time, number=1, repeat=31))
        print(f"| the chart of {name}, median CPU | {seconds * 1000:.1f} ms |")


def megabytes(bot):
    """Of all the bot's children, which include multiprocessing's small tracker."""
    return sum(child.memory_info().rss for child in psutil.Process(bot.pid).children()) / 1e6


async def answer_time(bot, user, dice):
    start = time.perf_counter()
    answer = await user.slash("odds", dice=dice)
    await bot.until(lambda: answer.text)
    assert "Mean" in answer.text, answer.text
    return time.perf_counter() - start


async def time_worker(discord, bot):
    busy, neighbour = discord.member(discord.guilds[0], 1), discord.member(discord.guilds[1], 2)
    print(f"| `/odds 2d6`, starting the worker | {await answer_time(bot, neighbour, '2d6'):.2f} s |")
    print(f"| `/odds 2d6` | {await answer_time(bot, neighbour, '2d6'):.2f} s |")
    print(f"| the worker's memory after it | {megabytes(bot):.0f} MB |")
    print(f"| `/odds {HEAVY}` | {await answer_time(bot, neighbour, HEAVY):.2f} s |")
    await answer_time(bot, neighbour, "2d6")
    print(f"| the worker's memory after that and another `2d6` | {megabytes(bot):.0f} MB |")
    flood = [asyncio.create_task(busy.slash("odds", dice=HEAVY)) for _ in range(FLOOD)]
    await asyncio.sleep(0.2)
    wait = await answer_time(bot, neighbour, "2d6")
    done = sum("Mean" in answer.text for answer in await asyncio.gather(*flood))
    print(f"| another server's `2d6`, sent behind {FLOOD} of `{HEAVY}` | {wait:.2f} s, with {done} of them done |")


async def main():
    print("| odds and charts | measured |\n|---|--:|")
    time_charts()
    with TemporaryDirectory() as folder:
        env = {"ODDKEEPER_DATABASE": f"{folder}/db"}
        async with Discord(guilds=2) as discord, BotProcess(discord, "bot.cli:app", "run", cwd=folder, env=env) as bot:
            assert await bot.ready(), bot.output
            await time_worker(discord, bot)


if __name__ == "__main__":
    asyncio.run(main())
