import asyncio
import gc
import logging
import shutil
from contextlib import AsyncExitStack

import pytest
import simcord
from hypothesis import settings as hypothesis_settings

from bot.app import Oddkeeper, create_bot
from bot.interactions import errors
from bot.settings import Settings
from bot.store.files.migrate import migrate
from rules.refusal import Refusal
from tests.support.club import Club
from tests.support.loaded_dice import LoadedDice

hypothesis_settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis_settings.load_profile("seeded")


def pytest_collection_finish():
    """As in the real bot: the collector would otherwise go through every module, many times a test."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(10_000)


@pytest.fixture
async def cleanup():
    """A database that a failing test left open would keep pytest from exiting."""
    async with AsyncExitStack() as stack:
        yield stack


@pytest.fixture
def dice():
    return LoadedDice()


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    """Migrated once, since the migrations take longer than most tests."""
    path = tmp_path_factory.mktemp("empty") / "club.db"
    migrate(path)
    return path


@pytest.fixture(scope="session")
def built_commands():
    """Built once, since they hold no state and discord.py takes longer over them than most tests take."""
    bot = create_bot(Settings.model_construct())
    asyncio.run(bot.add_commands())
    return bot.tree.get_commands()


@pytest.fixture
async def club(tmp_path, empty_database, built_commands, dice, caplog, monkeypatch, cleanup):
    """Also fails on what simcord lets pass: a logged error, or a broken limit of Discord's."""

    async def add_commands(bot):
        for command in built_commands:
            bot.tree.add_command(command, override=True)

    monkeypatch.setattr(Oddkeeper, "add_commands", add_commands)
    settings = Settings(database=shutil.copy(empty_database, tmp_path / "club.db"))
    env = simcord.Env(create_bot(settings, throw=dice), shard_count=1, settle_timeout=30)
    cleanup.push_async_callback(lambda: env.bot.release())  # a restart replaces the bot
    await env.start()
    club = Club(env, settings, dice)

    explain = errors.explain

    async def count_refusals(interaction, error, **options):
        club.refusals += isinstance(error, Refusal)
        await explain(interaction, error, **options)

    monkeypatch.setattr(errors, "explain", count_refusals)
    await club.referee("campaign show")  # the default campaign is made at first use
    yield club
    await env.shutdown()
    club.check_limits()
    assert len(env.errors) == club.expected_errors
    assert not [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
