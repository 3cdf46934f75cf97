"""One connection, and the queue of transactions that wait for it."""

import asyncio
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import aiosqlite

from bot.store import Sql
from bot.store.turns import Turns, timed

T = TypeVar("T")
Job = Callable[[Sql], Any]

MAX_BATCH = 64
LOCK_WAIT_SECONDS = 5
_NOT_RUN = object()  # in place of a result: the job must wait for its server's turn


class _Waiting(NamedTuple):
    server: int | None
    job: Job
    future: asyncio.Future[Any]


class Connection:
    """Runs whole jobs on the connection's thread. Those that are waiting share one trip and one commit."""

    def __init__(self, connection: aiosqlite.Connection, turns: Turns, *, writes: bool) -> None:
        self._connection = connection
        self._writes = writes
        self._waiting: list[_Waiting] = []
        self._turns = turns
        self._draining: asyncio.Task[None] | None = None

    @classmethod
    async def open(cls, path: Path, turns: Turns, *, writes: bool) -> "Connection":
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
        return cls(connection, turns, writes=writes)

    async def run(self, job: Callable[[Sql], T], server: int | None = None) -> T:
        """The job's result, once it is committed. A job that raises changes nothing."""
        while True:
            async with self._turns.of(server):
                if (result := await self._queued(job, server)) is not _NOT_RUN:
                    return result

    def _queued(self, job: Callable[[Sql], T], server: int | None) -> "asyncio.Future[T]":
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
            batch, self._waiting = self._waiting[:MAX_BATCH], self._waiting[MAX_BATCH:]
            try:
                outcomes, was_long = await self.outside_transaction(partial(self._transaction, batch=batch))
            except Exception as error:
                outcomes, was_long = [error] * len(batch), False
            for waiting, outcome in zip(batch, outcomes, strict=False):
                _settle(waiting.future, outcome)
            self._waiting[:0] = batch[len(outcomes) :]
            if was_long:
                self._hold_back(batch[len(outcomes) - 1].server)

    def _hold_back(self, server: int | None) -> None:
        if server is None:
            return
        self._turns.had_long_job(server)
        for waiting in self._waiting:
            if waiting.server == server:
                _settle(waiting.future, _NOT_RUN)
        self._waiting = [waiting for waiting in self._waiting if waiting.server != server]

    def _transaction(self, sql: Sql, batch: list[_Waiting]) -> tuple[list[Any], bool]:
        """It ends early after a long job, and says whether there was one."""
        outcomes = []
        sql.execute("BEGIN IMMEDIATE" if self._writes else "BEGIN")
        with sql:
            for waiting in batch:
                outcome, was_long = timed(partial(self._attempt, sql, waiting.job))
                outcomes.append(outcome)
                if was_long:
                    break
        return outcomes, was_long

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


def _settle(future: asyncio.Future[Any], outcome: object) -> None:
    if future.cancelled():
        return
    if isinstance(outcome, Exception):
        future.set_exception(outcome)
    else:
        future.set_result(outcome)
