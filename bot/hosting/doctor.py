"""Checks the settings, the database and the token, and says what to fix."""

import asyncio
import os
import shutil
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

import discord

from bot.hosting.command_sync import NO_USER_INSTALL, application_problems
from bot.hosting.run import explained, token_of
from bot.settings import Settings
from bot.store.files import backups, maintenance
from rules.refusal import Refusal
from rules.text.wording import counted

MIN_FREE = 100 * 1024 * 1024  # bytes, beside room for a backup


class Finding(NamedTuple):
    """One line of the doctor's report."""

    good: bool
    text: str


def findings(settings: Settings) -> Iterator[Finding]:
    shards = f"shards {settings.shard_ids or 'all'} of {settings.shard_count or 'as many as Discord advises'}"
    yield Finding(True, f"The settings can be read: {shards}, and {counted(settings.backup_days, 'day')} of backups.")
    yield from _database(settings)
    yield from _privacy(settings.database, Path(".env"))
    yield from asyncio.run(_discord(settings))


def _database(settings: Settings) -> Iterator[Finding]:
    path = settings.database
    folder = next(parent for parent in path.parents if parent.exists())
    try:
        maintenance.require_not_lost(path)
        health = maintenance.examine(path) if path.exists() else None
    except Exception as error:
        yield Finding(False, explained(error, settings) or f"The database at {path} can't be read: {error}")
        return
    if health is None:
        writable = folder.is_dir() and os.access(folder, os.W_OK)
        ending = "." if writable else f", but {folder} can't be written. Change ODDKEEPER_DATABASE."
        yield Finding(writable, f"There is no database yet. It will be made at {path}{ending}")
        return
    holds = f"{counted(health.campaigns, 'campaign')}, {counted(health.characters, 'character')}"
    due = f" The next start runs {counted(health.migrations_due, 'migration')}." if health.migrations_due else ""
    yield Finding(True, f"The database at {path} is sound: {holds}.{due}")
    if (free := shutil.disk_usage(folder).free) < MIN_FREE + path.stat().st_size:
        yield Finding(False, f"Its disk has only {free // 2**20:,} MB free, too little for a backup. Free some space.")
    if copies := backups.automatic(path):
        newest = datetime.fromtimestamp(max(copy.stat().st_mtime for copy in copies), UTC)
        yield Finding(True, f"The newest backup in {backups.folder_of(path)} is from {newest:%Y-%m-%d %H:%M} UTC.")


def _privacy(*paths: Path) -> Iterator[Finding]:
    for path in paths:
        if os.name == "posix" and path.is_file() and path.stat().st_mode & 0o077:
            yield Finding(False, f"Other users of this machine can read {path}. Run: chmod 600 {path}")


async def _discord(settings: Settings) -> list[Finding]:
    try:
        async with discord.Client(intents=discord.Intents.none()) as client:
            await asyncio.wait_for(client.login(token_of(settings)), 20)
            application = client.application or await client.application_info()
    except Refusal as refusal:
        return [Finding(False, str(refusal))]
    except Exception as error:
        advice = explained(error, settings) or f"Discord answered with {type(error).__name__}. Try again."
        return [Finding(False, advice)]
    found = [Finding(True, f"Discord takes the token, as {client.user}.")]
    if application.user_integration_config is None:
        found.append(Finding(True, NO_USER_INSTALL))
    return found + [Finding(False, problem) for problem in application_problems(application)]
