"""`oddkeeper forget`: the host erases a user or a server that can no longer ask for it in Discord."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from bot.cogs.privacy import actions as privacy_actions
from bot.core.caller import Caller
from bot.hosting.tasks import WRITE_ROLLS_SECONDS
from bot.store import Sql, campaigns, traces, unseen
from bot.store.database import Database
from bot.store.errors import DatabaseProblem
from bot.store.files import maintenance, shard_locks
from rules.dice import entropy
from rules.refusal import Refusal
from rules.text.wording import counted, series

MAX_WIPE_SECONDS = 30


@dataclass(frozen=True)
class Subject:
    """A user everywhere, a user in one server, or a whole server."""

    user_id: int | None
    guild_id: int | None

    def __post_init__(self) -> None:
        if self.user_id is None and self.guild_id is None:
            raise Refusal("Say what to forget: --user ID, --server ID, or both for a user in one server.")

    def __str__(self) -> str:
        if self.user_id is None:
            return f"server {self.guild_id}"
        return f"user {self.user_id}" + ("" if self.guild_id is None else f" in server {self.guild_id}")


async def survey(path: Path, subject: Subject) -> list[str]:
    """A line for each place that holds something of theirs."""
    async with _opened(path) as database:
        return await database.reader.run(partial(_describe, subject=subject))


async def erase(path: Path, subject: Subject) -> None:
    if shard_locks.is_running(path):
        await asyncio.sleep(WRITE_ROLLS_SECONDS + 1)  # the bot has its latest rolls in memory until then
    async with _opened(path) as database:
        if subject.user_id is not None:
            await _erase_user(database, subject.user_id, subject.guild_id)
        elif subject.guild_id is not None:
            await database.writer.run(partial(_erase_server, guild_id=subject.guild_id))
        await _wipe(database)


@asynccontextmanager
async def _opened(path: Path) -> AsyncIterator[Database]:
    maintenance.require_present(path)
    if maintenance.migrations_due(path) and shard_locks.is_running(path):
        raise DatabaseProblem("An older Oddkeeper is running on it. Restart the bot first.")
    database = await Database.open(path)
    try:
        yield database
    finally:
        await database.close()


def _describe(sql: Sql, subject: Subject) -> list[str]:
    lines = []
    for found in traces.in_campaigns(sql, subject.user_id, subject.guild_id):
        counts = {"log line": found.entries, "roll": found.rolls, "draft": found.drafts, "saved text": found.payloads}
        held = series([*found.characters, *_counted(counts)]) or "its settings"
        lines.append(f"Server {found.guild_id}, campaign {found.campaign}: {held}")
    if subject.user_id is not None and subject.guild_id is None:
        personal = traces.outside_servers(sql, subject.user_id)
        if held := series(_counted({"macro": personal.macros, "saved text": personal.payloads})):
            lines.append(f"Outside servers: {held}")
    return lines


def _counted(counts: dict[str, int]) -> list[str]:
    return [counted(count, thing) for thing, count in counts.items() if count]


async def _erase_user(database: Database, user_id: int, guild_id: int | None) -> None:
    found = await database.reader.run(lambda sql: traces.in_campaigns(sql, user_id, guild_id))
    for server_id in {campaign.guild_id for campaign in found}:
        await privacy_actions.forget(Caller(database, entropy, user_id, guild_id=server_id))
    if guild_id is None:
        await privacy_actions.forget(Caller(database, entropy, user_id))  # as in a DM


def _erase_server(sql: Sql, guild_id: int) -> None:
    for campaign in campaigns.in_server(sql, guild_id):
        unseen.discard(sql, campaign.id)


async def _wipe(database: Database) -> None:
    """A running bot knows nothing of this erasure, so it would not try again for us."""
    for _ in range(MAX_WIPE_SECONDS):
        await database.sweep()
        if not database.wipe_due:
            return
        await asyncio.sleep(1)
    raise Refusal(
        "It is deleted, but not yet overwritten, since another program keeps reading the database. "
        "Close that program, and restart the bot."
    )
