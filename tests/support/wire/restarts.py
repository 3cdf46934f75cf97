"""`oddkeeper run` many times over. Each is forked after the imports, which are most of a start's time."""

import gc
import os
import signal
from contextlib import asynccontextmanager, suppress
from importlib import import_module

import psutil

TARGET = f"{__name__}:main"
WAITING = "Waiting for the next start."


def main():
    from bot.cli import app

    import_module("bot.app")
    gc.freeze()
    signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGUSR1])
    while True:
        print(WAITING)
        signal.sigwait([signal.SIGUSR1])
        if not (pid := os.fork()):
            app()
        os.waitpid(pid, 0)


@asynccontextmanager
async def started(parent):
    """Of a BotProcess that runs TARGET. Leaving the block kills the bot and its workers with SIGKILL."""
    assert await parent.until(lambda: WAITING in parent.output), parent.output
    stops, parent.earlier = parent.output.count(WAITING), set(parent.discord.gateway.sessions.values())
    parent.process.send_signal(signal.SIGUSR1)
    assert await parent.ready(), parent.output
    yield
    for process in psutil.Process(parent.pid).children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            process.kill()
    assert await parent.until(lambda: parent.output.count(WAITING) > stops), parent.output
