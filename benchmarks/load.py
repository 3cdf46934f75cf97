"""Commands under load, beside a bot that answers with a fixed text: `python -m benchmarks.load`."""

import asyncio
import gc
import time
from statistics import median

from benchmarks.rig import Rate, rig

ROUNDS, COMMANDS = 4, 2000
TARGETS = {
    "/roll": 80,
    "/save": 60,
    "/sheet": 60,
    "autocomplete": 60,
    "/damage": 40,
    "/item give": 40,
    "Roll button": 40,
}
EVENING = {"/roll": 35, "autocomplete": 25, "/save": 10, "/sheet": 8, "Roll button": 10, "/damage": 7, "/item give": 5}


def middle(rates):
    return Rate(*map(median, zip(*rates, strict=True)))


async def rates(idle, idle_large, few, many):
    print("| work | a second | share of the idle bot's | by CPU time | target | requests | 10,000 servers against 10 |")
    print("|---|--:|--:|--:|--:|--:|--:|")
    rounds = [(await idle.rate("/roll", COMMANDS), await idle_large.rate("/roll", COMMANDS)) for _ in range(ROUNDS)]
    base = middle(small for small, _ in rounds)
    scaling = median(large.wall / small.wall for small, large in rounds)
    print(f"| the idle bot | {base.wall:,.0f} | | | | {base.requests:.2f} | {scaling:.0%} |")
    for work, target in TARGETS.items():
        # Each share comes from neighbours in time, since the machine's own speed drifts.
        rounds = [
            [await bot.rate(kind, COMMANDS) for bot, kind in ((idle, "/roll"), (few, work), (many, work))]
            for _ in range(ROUNDS)
        ]
        ours = middle(small for _, small, _ in rounds)
        ratios = [
            (small.wall / base.wall, small.cpu / base.cpu, large.wall / small.wall) for base, small, large in rounds
        ]
        wall, cpu, scaling = map(median, zip(*ratios, strict=True))
        shares = f"{wall:.0%} | {cpu:.0%} | {target}%"
        print(f"| {work} | {ours.wall:,.0f} | {shares} | {ours.requests:.2f} | {scaling:.0%} |", flush=True)


async def evening_jobs(bot, count):
    by_kind = {work: iter(await bot.jobs(work, count * share // 100)) for work, share in EVENING.items()}
    order = [work for work, share in EVENING.items() for _ in range(count * share // 100)]
    bot.random.shuffle(order)
    return [next(by_kind[work]) for work in order]


async def evening(bot):
    jobs, start = await evening_jobs(bot, 5_000), time.perf_counter()
    await bot.send(jobs)
    peak = len(jobs) / (time.perf_counter() - start)
    jobs, sent = await evening_jobs(bot, 8_000), []
    await bot.settle()
    due = time.perf_counter()
    for job in jobs:  # at random moments, whether or not earlier ones have been answered
        due += bot.random.expovariate(peak / 2)
        await asyncio.sleep(max(0, due - time.perf_counter()))
        sent.append(asyncio.ensure_future(job))
    waits = sorted(answer.latency * 1000 for answer in await asyncio.gather(*sent))
    nearly_all = waits[len(waits) * 99 // 100]
    print(f"\nAn evening's mix on 10,000 servers peaks at {peak:,.0f} a second. At half that, the median answer takes")
    print(f"{median(waits):.1f} ms, 99% come within {nearly_all:.0f} ms, and the slowest in {waits[-1]:.0f} ms.")


async def main():
    gc.disable()  # the generator's own pauses would be counted against the bot
    async with rig(10, idle=True) as idle, rig(10_000, idle=True) as idle_large, rig(10) as few, rig(10_000) as many:
        await rates(idle, idle_large, few, many)
        await evening(many)
        print(f"With 10,000 servers it then holds {many.megabytes():.0f} MB.")


if __name__ == "__main__":
    asyncio.run(main())
