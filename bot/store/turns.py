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
MAX_WAIT_SECONDS = 1


class Turns:
    """A server that has lately had a long job runs one job at a time, be it a read, a write or a view."""

    def __init__(self) -> None:
        self._busy: TTLCache[int | None, asyncio.Lock] = TTLCache(1000, BUSY_SECONDS)

    def of(self, server: int | None) -> AbstractAsyncContextManager[object]:
        lock = self._busy.get(server)
        return _held_if_soon(lock) if lock else nullcontext()

    def had_long_job(self, server: int | None) -> None:
        if server is not None:
            self._busy[server] = self._busy.get(server) or asyncio.Lock()

    async def compute(self, server: int | None, job: Callable[[], T]) -> T:
        """In a thread."""
        async with self.of(server):
            result, was_long = await asyncio.to_thread(timed, job)
        if was_long:
            self.had_long_job(server)
        return result


@asynccontextmanager
async def _held_if_soon(lock: asyncio.Lock) -> AsyncIterator[None]:
    """The job before may be stuck, as a write is while another process has the database."""
    async with AsyncExitStack() as turn:
        with suppress(TimeoutError):
            async with asyncio.timeout(MAX_WAIT_SECONDS):
                await turn.enter_async_context(lock)
        yield


def timed(job: Callable[[], T]) -> tuple[T, bool]:
    """Its result, and whether it was long."""
    start = time.thread_time()
    return job(), time.thread_time() - start > LONG_JOB_SECONDS
