"""Checks the settings, the database, its backups and the Discord application, and says what to fix."""

import asyncio
import os
import shutil
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

import discord

from bot.hosting.command_sync import NO_USER_INSTALL, PORTAL, application_problems
from bot.hosting.reading_settings import ENV_FILE
from bot.hosting.run import explained, token_of
from bot.settings import Settings
from bot.store.errors import SQLITE_VERSION, DatabaseProblem, require_recent_sqlite
from bot.store.files import backups, maintenance, shard_locks
from rules.refusal import Refusal
from rules.text.wording import counted

MIN_FREE = 100 * 1024 * 1024  # bytes, beside room for a backup
MAX_BACKUP_AGE = timedelta(days=2)
IS_PUBLIC = (
    "Public Bot is on, so strangers can add the bot to their servers, and you would hold their data. To keep it to "
    f"yourself, set Install Link to None on the Installation page at {PORTAL}, "
    "then turn Public Bot off on the Bot page."
)
NO_PRIVACY_POLICY = (
    "The application has no Privacy Policy URL, and Discord's terms ask for a policy. See docs/hosting.md."
)


class Verdict(StrEnum):
    """A note is for the host to judge, and fails nothing."""

    OK = "ok"
    NOTE = "note"
    FIX = "FIX"


class Finding(NamedTuple):
    """One line of the doctor's report."""

    verdict: Verdict
    text: str


def findings(settings: Settings) -> Iterator[Finding]:
    shards = f"shards {settings.shard_ids or 'all'} of {settings.shard_count or 'as many as Discord advises'}"
    yield Finding(
        Verdict.OK, f"The settings can be read: {shards}, and {counted(settings.backup_days, 'day')} of backups."
    )
    try:
        require_recent_sqlite()
    except DatabaseProblem as problem:
        yield Finding(Verdict.FIX, str(problem))
    else:
        yield Finding(Verdict.OK, f"SQLite {SQLITE_VERSION} is new enough.")
        yield from _database(settings)
    yield from _privacy(settings.database, ENV_FILE)
    yield from asyncio.run(_discord(settings))


def _database(settings: Settings) -> Iterator[Finding]:
    path = settings.database
    folder = next(parent for parent in path.parents if parent.exists())
    try:
        maintenance.require_not_lost(path)
        health = maintenance.examine(path) if path.exists() else None
    except Exception as error:
        yield Finding(Verdict.FIX, explained(error, settings) or f"The database at {path} can't be read: {error}")
        return
    if health is None:
        writable = folder.is_dir() and os.access(folder, os.W_OK)
        ending = "." if writable else f", but {folder} can't be written. Change ODDKEEPER_DATABASE."
        yield Finding(
            Verdict.OK if writable else Verdict.FIX, f"There is no database yet. It will be made at {path}{ending}"
        )
        return
    holds = f"{counted(health.campaigns, 'campaign')}, {counted(health.characters, 'character')}"
    due = f" The next start runs {counted(health.migrations_due, 'migration')}." if health.migrations_due else ""
    yield Finding(Verdict.OK, f"The database at {path} is sound: {holds}.{due}")
    if (free := shutil.disk_usage(folder).free) < MIN_FREE + path.stat().st_size:
        yield Finding(
            Verdict.FIX, f"Its disk has only {free // 2**20:,} MB free, too little for a backup. Free some space."
        )
    yield _last_backup(settings)


def _last_backup(settings: Settings) -> Finding:
    if not settings.backup_days:
        return Finding(Verdict.NOTE, "Daily backups are off, since ODDKEEPER_BACKUP_DAYS is 0.")
    folder = backups.folder_of(settings.database)
    state = f"There is no daily backup in {folder}."
    if copies := backups.automatic(settings.database):
        newest = datetime.fromtimestamp(max(copy.stat().st_mtime for copy in copies), UTC)
        age = max(datetime.now(UTC) - newest, timedelta())
        old = counted(age.days, "day") if age.days else counted(age // timedelta(hours=1), "hour")
        state = f"The newest backup in {folder} is {old} old, from {newest:%Y-%m-%d %H:%M} UTC."
        if age < MAX_BACKUP_AGE:
            return Finding(Verdict.OK, state)
    if shard_locks.is_running(settings.database):
        return Finding(Verdict.FIX, f"{state} The running bot should make one every day: its log says why it can't.")
    return Finding(Verdict.NOTE, f"{state} The bot is stopped, and makes one when it starts.")


def _privacy(*paths: Path) -> Iterator[Finding]:
    for path in paths:
        if os.name == "posix" and path.is_file() and path.stat().st_mode & 0o077:
            yield Finding(Verdict.FIX, f"Other users of this machine can read {path}. Run: chmod 600 {path}")


async def _discord(settings: Settings) -> list[Finding]:
    try:
        async with discord.Client(intents=discord.Intents.none()) as client:
            await asyncio.wait_for(client.login(token_of(settings)), 20)
            application = client.application or await client.application_info()
    except Refusal as refusal:
        return [Finding(Verdict.FIX, str(refusal))]
    except Exception as error:
        advice = explained(error, settings) or f"Discord answered with {type(error).__name__}. Try again."
        return [Finding(Verdict.FIX, advice)]
    return [Finding(Verdict.OK, f"Discord takes the token, as {client.user}."), *_application(application)]


def _application(application: discord.AppInfo) -> Iterator[Finding]:
    problems = application_problems(application)
    yield from (Finding(Verdict.FIX, problem) for problem in problems)
    if not problems:
        yield Finding(Verdict.OK, "Guild Install is on, and no Interactions Endpoint URL takes the commands away.")
    if application.user_integration_config is None:
        yield Finding(Verdict.NOTE, NO_USER_INSTALL)
    else:
        yield Finding(Verdict.OK, "User Install is on.")
    if application.bot_public:
        yield Finding(Verdict.NOTE, IS_PUBLIC)
    else:
        yield Finding(Verdict.OK, "Only you can add the bot to a server.")
    if not application.privacy_policy_url:
        yield Finding(Verdict.NOTE, NO_PRIVACY_POLICY)
