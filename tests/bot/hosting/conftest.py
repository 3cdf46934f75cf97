import pytest

from tests.support.wire.forked import ForkedBot
from tests.support.wire.process import BotProcess
from tests.support.wire.server import Discord

pytest.register_assert_rewrite("tests.bot.hosting.crash_work")

COMMAND = "bot.cli:app"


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
    """Starts the real command, against a Discord on loopback. A `fresh` one makes its own imports."""

    def start(*arguments, fresh=False, preexec=None, server=discord, target=COMMAND, **env):
        kind = BotProcess if fresh or preexec or target != COMMAND else ForkedBot
        env = {"ODDKEEPER_DATABASE": database} | env
        return kind(server, target, *(arguments or ["run"]), cwd=tmp_path, env=env, preexec=preexec)

    return start
