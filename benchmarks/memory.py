"""Resident memory over a long run, beside a bot that does nothing: `python -m benchmarks.memory`."""

import asyncio

from benchmarks.load import evening_jobs
from benchmarks.rig import rig

COMMANDS, SHOWN_EVERY, AT_A_TIME = 300_000, 50_000, 10_000


async def main():
    async with rig(10, idle=True) as idle, rig(10) as ours:
        print(f"The idle bot starts with {idle.megabytes():.0f} MB.\n\n| commands so far | MB |\n|--:|--:|")
        for done in range(0, COMMANDS + 1, AT_A_TIME):
            if done:
                await ours.send(await evening_jobs(ours, AT_A_TIME))
                ours.forget_answers()
            if not done % SHOWN_EVERY:
                print(f"| {done:,} | {ours.megabytes():.0f} |", flush=True)


if __name__ == "__main__":
    asyncio.run(main())
