"""The open database: one connection that writes, and one that reads without waiting for it."""

import asyncio
from contextlib import AsyncExitStack
from dataclasses import dataclass
from pathlib import Path

from bot.store import Sql, unseen
from bot.store.connection import LOCK_WAIT_SECONDS, Connection
from bot.store.files.migrate import migrate
from bot.store.long_work import LongWork
from bot.store.roll_buffer import RollBuffer
from bot.store.turns import Turns


@dataclass
class Database:
    """Both connections, and the rolls that wait to be written. Whoever opens it must close it."""

    reader: Connection
    writer: Connection
    roll_buffer: RollBuffer
    long_work: LongWork
    turns: Turns
    wipe_due: bool = False

    @classmethod
    async def open(cls, path: Path) -> "Database":
        await asyncio.to_thread(migrate, path)
        turns = Turns()
        writer = await Connection.open(path, turns, writes=True)
        try:
            reader = await Connection.open(path, turns, writes=False)
        except BaseException:
            await writer.close()
            raise
        return cls(reader, writer, RollBuffer(writer), long_work=LongWork(path, writer), turns=turns)

    async def sweep(self) -> None:
        """Deletes the campaigns that nobody can reach any more, and leaves no trace of anything deleted."""
        await self.long_work.repeat(unseen.sweep_some)
        await self.wipe()

    async def wipe(self) -> None:
        """Deleted rows are overwritten in the file, but the write-ahead log keeps old pages until it is emptied."""
        self.wipe_due = not await self.writer.outside_transaction(_empty_log)

    async def close(self) -> None:
        async with AsyncExitStack() as afterwards:
            afterwards.push_async_callback(self.writer.close)
            afterwards.push_async_callback(self.reader.close)
            await self.roll_buffer.flush()


def _empty_log(sql: Sql) -> bool:
    sql.execute("PRAGMA busy_timeout=15")  # a long read, such as a backup, must not hold up the writes
    try:
        return not sql.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
    finally:
        sql.execute(f"PRAGMA busy_timeout={LOCK_WAIT_SECONDS * 1000}")
