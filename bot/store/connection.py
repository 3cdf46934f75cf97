"""One connection, and the queue of transactions that wait for it."""

import asyncio
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import aiosqlite
from cachetools import TTLCache

from bot.store import Sql

T = TypeVar("T")
Job = Callable[[Sql], Any]

MAX_BATCH = 64
LOCK_WAIT_SECONDS = 5
LONG_JOB_SECONDS = 0.01  # of CPU
BUSY_SECONDS = 30  # for which a server that had a long job waits its turn


class _Waiting(NamedTuple):
    server: int | None
    job: Job
    future: asyncio.Future[Any]


class Connection:
    """Runs whole jobs on the connection's thread. Those that are waiting share one trip and one commit.

    Servers with long jobs run one at a time, between the others' batches, so nobody waits for more than one of them.
    """

    def __init__(self, connection: aiosqlite.Connection, *, writes: bool) -> None:
        self._connection = connection
        self._writes = writes
        self._waiting: list[_Waiting] = []
        self._busy: TTLCache[int | None, bool] = TTLCache(1000, BUSY_SECONDS)
        self._draining: asyncio.Task[None] | None = None

    @classmethod
    async def open(cls, path: Path, *, writes: bool) -> "Connection":
        pragmas = (
            "foreign_keys=ON",
            "synchronous=FULL",
            "secure_delete=ON",
            "temp_store=MEMORY",
            f"query_only={not writes}",
        )
        connection = await aiosqlite.connect(path, isolation_level=None, timeout=LOCK_WAIT_SECONDS)
        try:
            await connection.executescript("".join(f"PRAGMA {pragma};" for pragma in pragmas))
        except BaseException:
            await connection.close()
            raise
        return cls(connection, writes=writes)

    def run(self, job: Callable[[Sql], T], server: int | None = None) -> "asyncio.Future[T]":
        """The job's result, once it is committed. A job that raises changes nothing."""
        future: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append(_Waiting(server, job, future))
        if self._draining is None or self._draining.done():
            self._draining = asyncio.create_task(self._drain())
        return future

    async def outside_transaction(self, job: Callable[[Sql], T]) -> T:
        # aiosqlite has no public way to run a function on its thread, and a trip for each statement is slow.
        result: T = await self._connection._execute(job, self._connection._conn)  # type: ignore[no-untyped-call]
        return result

    async def close(self) -> None:
        """Until this is called, the connection's thread keeps the process alive."""
        try:
            if self._draining:
                await asyncio.gather(self._draining, return_exceptions=True)
        finally:
            await self._connection.close()

    async def _drain(self) -> None:
        while self._waiting:
            if not await self._run_batch(self._take_quick()):
                await self._run_batch(self._take_long())

    def _take_quick(self) -> list[_Waiting]:
        busy = set(self._busy)
        quick = [waiting for waiting in self._waiting if waiting.server not in busy]
        self._waiting = quick[MAX_BATCH:] + [waiting for waiting in self._waiting if waiting.server in busy]
        return quick[:MAX_BATCH]

    def _take_long(self) -> list[_Waiting]:
        """Its server's other jobs go to the back of the queue."""
        first = (
            next((waiting for waiting in self._waiting if waiting.server in self._busy), None) if self._busy else None
        )
        if first is None:
            return []
        self._waiting.remove(first)
        self._waiting.sort(key=lambda waiting: waiting.server == first.server)
        return [first]

    async def _run_batch(self, batch: list[_Waiting]) -> bool:
        """Whether it had a long job."""
        if not batch:
            return False
        try:
            outcomes, was_long = await self.outside_transaction(lambda sql: self._transaction(sql, batch))
        except Exception as error:
            outcomes, was_long = [error] * len(batch), False
        if was_long:
            self._busy[batch[len(outcomes) - 1].server] = True
        self._waiting[:0] = batch[len(outcomes) :]
        for (_, _, future), outcome in zip(batch, outcomes, strict=False):
            if future.cancelled():
                continue
            if isinstance(outcome, Exception):
                future.set_exception(outcome)
            else:
                future.set_result(outcome)
        return was_long

    def _transaction(self, sql: Sql, batch: list[_Waiting]) -> tuple[list[Any], bool]:
        """It ends early after a long job, and says whether there was one."""
        outcomes = []
        sql.execute("BEGIN IMMEDIATE" if self._writes else "BEGIN")
        with sql:
            for waiting in batch:
                start = time.thread_time()
                outcomes.append(self._attempt(sql, waiting.job))
                if time.thread_time() - start > LONG_JOB_SECONDS:
                    return outcomes, True
        return outcomes, False

    def _attempt(self, sql: Sql, job: Job) -> Any:
        if self._writes:
            sql.execute("SAVEPOINT job")  # the commit releases it
        try:
            return job(sql)
        except Exception as error:
            if not sql.in_transaction:
                raise  # a full disk has rolled back the whole batch
            if self._writes:
                sql.execute("ROLLBACK TO job")
            # A future can't carry a StopIteration.
            return RuntimeError(repr(error)) if isinstance(error, StopIteration) else error
