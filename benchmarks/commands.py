"""Every command, in a usual campaign and in one ten times its size: `python -m benchmarks.commands`."""

import asyncio
import time
from collections import defaultdict
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.seeding import REFEREE, name, seed
from benchmarks.stall import worst_delay
from tests.support.tour import take_tour
from tests.support.wire.process import BotProcess
from tests.support.wire.server import Discord

ROUNDS = 3
SHOWN = 12
SIZES = {"usual": (6, 6, 200), "large": (60, 140, 2000)}  # characters, extra kinds of item each, log entries
AUTOCOMPLETED = [
    ("sheet", "character"),
    ("damage", "character"),
    ("item give", "name"),
    ("item buy", "name"),
    ("party inventory", "find"),
    ("save", "vs"),
    ("undo", "entry"),
]


async def measure(characters, kinds, entries):
    times = defaultdict(list)
    with TemporaryDirectory() as folder:
        env = {"ODDKEEPER_DATABASE": f"{folder}/db"}
        async with Discord(guilds=ROUNDS) as discord:
            seed(Path(folder, "db"), discord.guilds, characters, games=["oed"], more_kinds=kinds)
            async with BotProcess(discord, "benchmarks.stall:watched", "run", cwd=folder, env=env) as bot:
                assert await bot.ready(), bot.output
                referees = [discord.member(guild, REFEREE) for guild in discord.guilds]
                for _ in range(entries // 10):
                    await asyncio.gather(
                        *(referee.slash("coins add", amount="1", to=name(0)) for referee in referees * 10)
                    )
                seen = len(bot.output)
                for referee in referees:
                    async for command, said in take_tour(bot, discord, referee):
                        times[f"`/{command}`"].append(
                            said.latency if said.type == 4 else time.perf_counter() - said.sent
                        )
                    for command, option in AUTOCOMPLETED:
                        others = {"from": name(0)} if command == "item give" else {}
                        times[f"`/{command}` autocomplete"].append(
                            (await referee.autocomplete(command, option, "r", **others)).latency
                        )
                medians = {command: median(seconds) * 1000 for command, seconds in times.items()}
                return medians, worst_delay(bot.output[seen:])


async def main():
    (usual, _), (large, stall) = [await measure(*size) for size in SIZES.values()]
    print("| the slowest | usual, ms | ten times the size, ms |\n|---|--:|--:|")
    for command in sorted(large, key=large.get, reverse=True)[:SHOWN]:
        print(f"| {command} | {usual[command]:.0f} | {large[command]:.0f} |")
    print(f"| the median of all {len(large)} | {median(usual.values()):.1f} | {median(large.values()):.1f} |")
    print(f"\nAt ten times the size, the event loop's worst delay is {stall * 1000:.0f} ms.")


if __name__ == "__main__":
    asyncio.run(main())
