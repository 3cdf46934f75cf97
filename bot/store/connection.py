"""One connection, and the queue of transactions that wait for it."""

import asyncio
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import aiosqlite

from bot.store import Sql

T = TypeVar("T")
Job = Callable[[Sql], Any]

MAX_BATCH = 64
LOCK_WAIT_SECONDS = 5


class Connection:
    """Runs whole jobs on the connection's thread. All that are waiting share one trip and one commit."""

    def __init__(self, connection: aiosqlite.Connection, *, writes: bool) -> None:
        self._connection = connection
        self._writes = writes
        self._waiting: list[tuple[Job, asyncio.Future[Any]]] = []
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

    def run(self, job: Callable[[Sql], T]) -> "asyncio.Future[T]":
        """The job's result, once it is committed. A job that raises changes nothing."""
        future: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append((job, future))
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
            batch, self._waiting = self._waiting[:MAX_BATCH], self._waiting[MAX_BATCH:]
            await self._run_batch(batch)

    async def _run_batch(self, batch: list[tuple[Job, asyncio.Future[Any]]]) -> None:
        try:
            outcomes = await self.outside_transaction(lambda sql: self._transaction(sql, [job for job, _ in batch]))
        except Exception as error:
            outcomes = [error] * len(batch)
        for (_, future), outcome in zip(batch, outcomes, strict=True):
            if future.cancelled():
                continue
            if isinstance(outcome, Exception):
                future.set_exception(outcome)
            else:
                future.set_result(outcome)

    def _transaction(self, sql: Sql, jobs: list[Job]) -> list[Any]:
        sql.execute("BEGIN IMMEDIATE" if self._writes else "BEGIN")
        with sql:
            return [self._attempt(sql, job) for job in jobs]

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
