"""Work that grows with a campaign, done so that other servers don't wait for it."""

import asyncio
import sqlite3
from collections import deque
from collections.abc import AsyncIterator, Callable, Iterable, Iterator
from contextlib import asynccontextmanager, closing
from pathlib import Path
from time import perf_counter
from typing import TypeVar
from weakref import WeakValueDictionary

from bot.store import Sql
from bot.store.connection import LOCK_WAIT_SECONDS, Connection

T = TypeVar("T")
Step = Callable[[Sql], object]

MAX_AT_ONCE = 2  # each takes memory
MAX_WRITE_SECONDS = 0.008
MAX_PREPARING_SECONDS = 0.05


class LongWork:
    """Reads on connections of its own, and writes in short transactions.

    What runs in its threads must not spend long in one call that keeps the GIL, as pydantic's do.
    """

    def __init__(self, path: Path, writer: Connection) -> None:
        self._path, self._writer = path, writer
        self._places = asyncio.Semaphore(MAX_AT_ONCE)
        self._servers: WeakValueDictionary[int | None, asyncio.Lock] = WeakValueDictionary()
        self._writing = asyncio.Lock()  # or several would share a transaction, and make it long

    @asynccontextmanager
    async def turn(self, guild_id: int | None) -> AsyncIterator[None]:
        """A server has one place at most, so that it can't keep the others out."""
        lock = self._servers.setdefault(guild_id, asyncio.Lock())
        async with lock, self._places:
            yield

    async def read(self, job: Callable[[Sql], T]) -> T:
        """The job sees the database as it was at one moment."""

        def connected() -> T:
            with closing(sqlite3.connect(self._path, isolation_level=None, timeout=LOCK_WAIT_SECONDS)) as sql:
                sql.executescript("PRAGMA query_only=ON; PRAGMA temp_store=MEMORY; BEGIN")
                return job(sql)

        return await asyncio.to_thread(connected)

    async def write(self, steps: Iterable[Step]) -> None:
        """In order, a few to a transaction. The steps are drawn in a thread, so they may be slow to come."""
        coming = iter(steps)
        due: deque[Step] = deque()

        def write_next(sql: Sql) -> bool:
            due.popleft()(sql)
            return bool(due)

        while prepared := await asyncio.to_thread(_next_few, coming):
            due.extend(prepared)
            await self.repeat(write_next)

    async def repeat(self, step: Callable[[Sql], bool]) -> None:
        """Until the step says that no more is left."""

        def briefly(sql: Sql) -> bool:
            deadline = perf_counter() + MAX_WRITE_SECONDS
            while (more := step(sql)) and perf_counter() < deadline:
                pass
            return more

        more = True
        while more:
            async with self._writing:
                more = await self._writer.run(briefly)


def _next_few(steps: Iterator[Step]) -> list[Step]:
    deadline, found = perf_counter() + MAX_PREPARING_SECONDS, []
    for step in steps:
        found.append(step)
        if perf_counter() > deadline:
            break
    return found
