"""One server's `/damage` while another does the longest things it may: `python -m benchmarks.neighbour`."""

import asyncio
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.seeding import REFEREE, name, player, seed
from tests.support.wire.process import BotProcess
from tests.support.wire.server import Discord

SECONDS = 8
AT_ONCE = 5
# Characters, and extra kinds of item each.
SIZES = {
    "ten times the usual": (60, 140),
    "60 characters, 25,000 kinds": (60, 400),
    "1,000 characters, 25,000 kinds": (1000, 10),
}
LONG = [
    ("rest", {"character": "party"}),
    ("undo", {}),
    ("party xp", {"amount": "1000"}),
    ("party inventory", {}),
    ("party show", {}),
]


async def keep_busy(referee, start):
    for turn in range(start, 10**6):
        command, options = LONG[turn % len(LONG)]
        await referee.slash(command, **options)


async def waits_of(user):
    waits, end = [], time.perf_counter() + SECONDS
    while time.perf_counter() < end:
        # They are sent by the clock, or a long wait would be counted only once.
        waits.append(asyncio.ensure_future(user.slash("damage", amount="1")))
        await asyncio.sleep(0.02)
    return sorted(answer.latency * 1000 for answer in await asyncio.gather(*waits))


async def own_time(bot, referee, command, options):
    said = await referee.slash(command, **options)
    await bot.until(lambda: said.text or said.message.deleted)  # a late public answer takes its place
    return (said.latency if said.type == 4 else time.perf_counter() - said.sent) * 1000


async def measure(characters, kinds):
    with TemporaryDirectory(dir=Path(__file__).parent, prefix=".run-") as folder:
        database = Path(folder, "db")
        async with Discord(guilds=2, check=False) as discord:
            large, small = discord.guilds
            seed(database, [large], characters, games=["oed"], more_kinds=kinds)
            seed(database, [small], 6)
            env = {"ODDKEEPER_DATABASE": database}
            async with BotProcess(discord, "bot.cli:app", "run", cwd=folder, env=env) as bot:
                assert await bot.ready(), bot.output
                referee, neighbour = discord.member(large, REFEREE), discord.member(small, player(0))
                await neighbour.slash("damage", amount="1", character=name(0))
                rounds = [[await own_time(bot, referee, *command) for command in LONG[:3]] for _ in range(3)]
                busy = [asyncio.create_task(keep_busy(referee, start)) for start in range(AT_ONCE)]
                waits = await waits_of(neighbour)
                for task in busy:
                    task.cancel()
                own = [median(times) for times in zip(*rounds, strict=True)]
                return [*own, median(waits), waits[len(waits) * 99 // 100]]


async def main():
    print(
        "| the busy campaign | its `/rest`, ms | `/undo` | `/party xp` | a neighbour's median wait | 99th percentile |"
    )
    print("|---|--:|--:|--:|--:|--:|")
    for size, counts in SIZES.items():
        print(f"| {size} | {' | '.join(f'{figure:,.0f}' for figure in await measure(*counts))} |", flush=True)


if __name__ == "__main__":
    asyncio.run(main())
