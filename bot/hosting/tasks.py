"""What the bot does between commands."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from functools import partial

from discord.ext import tasks

from bot.settings import Settings
from bot.store import payloads, unseen
from bot.store.database import Database
from bot.store.errors import diagnosis
from bot.store.files import backups, ids

log = logging.getLogger("oddkeeper")

WRITE_ROLLS_SECONDS = 2


class Tasks:
    """The background loops, which start when this is made."""

    def __init__(self, database: Database, settings: Settings) -> None:
        self._database, self._settings = database, settings
        self._recorded_ids: ids.LastIds = {}
        self.sweep_leftovers.start()
        self.write_rolls.start()
        self.record_ids.start()
        if settings.leads:
            self.tidy.start()

    def stop(self) -> None:
        self.sweep_leftovers.cancel()
        self.write_rolls.cancel()
        self.record_ids.cancel()
        self.tidy.cancel()

    @tasks.loop(count=1)
    async def sweep_leftovers(self) -> None:
        with _logging_failure("What an interrupted import or deletion left could not be deleted."):
            await self._database.writer.run(unseen.discard_half_built)
            await self._database.sweep()

    @tasks.loop(seconds=WRITE_ROLLS_SECONDS)
    async def write_rolls(self) -> None:
        with _logging_failure("Some rolls were left out of the history."):
            await asyncio.shield(self._database.roll_buffer.flush())
            if self._database.wipe_due:
                await self._database.wipe()

    @tasks.loop(seconds=2)
    async def record_ids(self) -> None:
        with _logging_failure("The ids given out could not be recorded."):
            given = await self._database.reader.run(ids.last_ids)
            if given != self._recorded_ids:
                await asyncio.to_thread(ids.record, self._settings.database, given)
                self._recorded_ids = given

    @tasks.loop(hours=1)
    async def tidy(self) -> None:
        path, days, now = self._settings.database, self._settings.backup_days, datetime.now(UTC)
        with _logging_failure("Old secret rolls could not be deleted."):
            await expire_payloads(self._database)
        with _logging_failure("The daily backup failed, and is tried again in an hour."):
            if days and (made := await asyncio.to_thread(backups.make_daily, path, now)):
                log.info("Backed up to %s", made)
            # Only now, so that old copies outlive a run of failures.
            await asyncio.to_thread(backups.prune, path, days, now)


async def expire_payloads(database: Database) -> None:
    expired = await database.long_work.read(payloads.expired)
    await database.long_work.write(partial(payloads.delete, payload_id=payload_id) for payload_id in expired)
    await database.sweep()


@contextmanager
def _logging_failure(consequence: str) -> Iterator[None]:
    """An exception would end the loop for good."""
    try:
        yield
    except Exception as error:
        log.error("%s %s", consequence, diagnosis(error) or repr(error))
