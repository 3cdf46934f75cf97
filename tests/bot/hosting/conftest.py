import pytest

from tests.support.wire.process import BotProcess
from tests.support.wire.server import Discord

pytest.register_assert_rewrite("tests.bot.hosting.crash_work")


@pytest.fixture
async def discord():
    async with Discord() as server:
        yield server
    assert not server.violations


@pytest.fixture
def database(tmp_path):
    return tmp_path / "data" / "oddkeeper.db"


@pytest.fixture
def oddkeeper(discord, database, tmp_path):
    """Starts the real command, against a Discord on loopback."""

    def start(*arguments, preexec=None, server=discord, target="bot.cli:app", **env):
        env = {"ODDKEEPER_DATABASE": database} | env
        return BotProcess(server, target, *(arguments or ["run"]), cwd=tmp_path, env=env, preexec=preexec)

    return start
