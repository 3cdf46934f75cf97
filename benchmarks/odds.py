"""Exact odds from cold caches, against icepool: `python -m benchmarks.odds`."""

import functools
import gc
import time
from statistics import geometric_mean

import icepool

from rules.dice import odds
from rules.dice.exact.faces import depth
from rules.dice.exact.planner import LEFTOVER


def die(sides):
    return icepool.Die(range(1, sides + 1))  # a new one has nothing cached


PEER = {
    "4d6kh3": lambda: die(6).highest(4, 3),
    "10d6": lambda: 10 @ die(6),
    "100d6": lambda: 100 @ die(6),
    "40d100": lambda: 40 @ die(100),
    "20d20kh10": lambda: die(20).highest(20, 10),
    "10d6!": lambda: 10 @ die(6).explode(depth=depth(1 / 6, 10, LEFTOVER)),
}
LARGE = {"100d100": lambda: 100 @ die(100)}


def clear_caches():
    for cached in gc.get_objects():
        if isinstance(cached, functools._lru_cache_wrapper) and cached.__module__.startswith(("icepool", "rules")):
            cached.cache_clear()
    getattr(icepool.evaluator.sum_evaluator, "_cache", {}).clear()


def best(work):
    """The best of up to 15 runs, or as many as fit in two seconds."""
    times = []
    while len(times) < 15 and sum(times) < 2:
        clear_caches()
        start = time.process_time()
        mean = work()
        times.append(time.process_time() - start)
    return min(times), mean


def compare(text, peer):
    (ours, our_mean), (theirs, their_mean) = best(lambda: odds(text).mean), best(lambda: peer().mean())
    assert our_mean == their_mean
    print(f"| `{text}` | {ours * 1000:.2f} | {theirs * 1000:,.2f} | {theirs / ours:,.1f}× |")
    return theirs / ours


def main():
    print("| odds and their mean | ours, ms | icepool, ms | speed-up |\n|---|--:|--:|--:|")
    ratios = [compare(text, peer) for text, peer in PEER.items()]
    print(f"| **geometric mean** | | | **{geometric_mean(ratios):.0f}×** |")
    for text, peer in LARGE.items():
        compare(text, peer)


if __name__ == "__main__":
    main()
