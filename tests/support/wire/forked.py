"""A bot's process that is forked after the imports, which are most of a start's time."""

import asyncio
import gc
import multiprocessing
import os
import socket
import sys

from tests.support.wire import launch
from tests.support.wire.process import BotProcess

FORKS = multiprocessing.get_context("forkserver")
FORKS.set_forkserver_preload(["bot.cli", "bot.app", "bot.hosting.run", __name__])


class ForkedBot(BotProcess):
    """Takes no `preexec`, and no variable that a library reads as it is imported."""

    async def spawn(self):
        ours, theirs = socket.socketpair()
        with theirs:
            child = FORKS.Process(target=_run, args=(theirs, self.arguments, self.cwd, self.env))
            await asyncio.to_thread(child.start)
        return _Child(child, *await asyncio.open_connection(sock=ours))


class _Child:
    """What BotProcess uses of asyncio's Process."""

    def __init__(self, child, stdout, writer):
        self.child, self.pid, self.stdout, self.writer = child, child.pid, stdout, writer

    @property
    def returncode(self):
        return self.child.exitcode

    def send_signal(self, how):
        os.kill(self.pid, how)

    async def wait(self):
        self.child.kill()  # it may be too young to have a group of its own
        self.child.join()
        self.writer.close()


def _run(output, arguments, cwd, env):
    gc.freeze()
    os.setsid()
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    for stream in (sys.stdout, sys.stderr):
        os.dup2(output.fileno(), stream.fileno())  # for its workers
    sys.stdout = sys.stderr = os.fdopen(output.fileno(), "w", buffering=1, encoding="utf-8", closefd=False)
    launch.main(*arguments)
