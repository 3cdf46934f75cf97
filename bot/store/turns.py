"""Keeps one server's long jobs from adding up in front of another server."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager, nullcontext, suppress
from typing import TypeVar

from cachetools import TTLCache

T = TypeVar("T")

LONG_JOB_SECONDS = 0.01  # of CPU
BUSY_SECONDS = 30
STUCK_SECONDS = 1.2


class _Queue:
    def __init__(self) -> None:
        self._lock = asyncio.Lock()
        self._served = 0

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        """Or out of turn, if the queue is stuck, as it is behind a write while another process has the database."""
        async with AsyncExitStack() as held:
            served = -1
            while served != self._served:
                served = self._served
                with suppress(TimeoutError):
                    async with asyncio.timeout(STUCK_SECONDS):
                        await held.enter_async_context(self._lock)
                    self._served += 1
                    break
            yield


class Turns:
    """A server that has lately had a long job runs one job at a time, be it a read, a write or a view."""

    def __init__(self) -> None:
        self._busy: TTLCache[int | None, _Queue] = TTLCache(1000, BUSY_SECONDS)

    def of(self, server: int | None) -> AbstractAsyncContextManager[object]:
        queue = self._busy.get(server)
        return queue.turn() if queue else nullcontext()

    def had_long_job(self, server: int | None) -> None:
        if server is not None:
            self._busy[server] = self._busy.get(server) or _Queue()

    async def compute(self, server: int | None, job: Callable[[], T]) -> T:
        """In a thread."""
        async with self.of(server):
            result, was_long = await asyncio.to_thread(timed, job)
        if was_long:
            self.had_long_job(server)
        return result


def timed(job: Callable[[], T]) -> tuple[T, bool]:
    """Its result, and whether it was long."""
    start = time.thread_time()
    return job(), time.thread_time() - start > LONG_JOB_SECONDS
