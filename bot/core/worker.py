"""One process for odds and charts. flint holds the GIL, so a thread would stall the bot."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from functools import partial
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

NICENESS = 10


class Worker:
    """Spawned at first use, and again if it dies."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None

    async def run(self, job: Callable[P, T], /, *args: P.args, **options: P.kwargs) -> T:
        call = partial(job, *args, **options)
        try:
            return await self._submit(call)
        except BrokenExecutor:
            return await self._submit(call)

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = None

    async def _submit(self, call: Callable[[], T]) -> T:
        if self._pool is None:
            self._pool = ProcessPoolExecutor(1, mp_context=multiprocessing.get_context("spawn"), initializer=_settle_in)
        pool = self._pool
        try:
            # In a thread, since the first job starts the process.
            return await asyncio.wrap_future(await asyncio.to_thread(pool.submit, call))
        except BrokenExecutor:
            if self._pool is pool:
                self.close()
            raise


def _settle_in() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the bot's to handle
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    threading.Thread(target=_leave_with_parent, daemon=True).start()


def _leave_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
