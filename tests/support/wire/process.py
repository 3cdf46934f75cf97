"""A bot in a process of its own, connected to the loopback server."""

import asyncio
import os
import signal
import sys
from asyncio.subprocess import DEVNULL, PIPE, STDOUT
from contextlib import suppress
from pathlib import Path

import psutil

REPO = Path(__file__).parents[3]


class BotProcess:
    """DISCORD_TOKEN is the server's unless `env` says otherwise; None there leaves a variable unset."""

    def __init__(self, discord, target, *args, cwd, env=None, preexec=None):
        self.discord, self.output, self.cwd, self.preexec = discord, "", cwd, preexec
        self.arguments = [str(discord.port), target, *args]
        clean = {key: value for key, value in os.environ.items() if not key.startswith(("DISCORD_", "ODDKEEPER_"))}
        env = clean | {"PYTHONPATH": REPO, "PYTHONUNBUFFERED": 1, "DISCORD_TOKEN": discord.token} | (env or {})
        self.env = {key: str(value) for key, value in env.items() if value is not None}

    async def spawn(self):
        command = [sys.executable, "-m", "tests.support.wire.launch", *self.arguments]
        pipes = {"stdin": DEVNULL, "stdout": PIPE, "stderr": STDOUT}
        return await asyncio.create_subprocess_exec(
            *command, **pipes, cwd=self.cwd, env=self.env, preexec_fn=self.preexec, start_new_session=True
        )

    async def __aenter__(self):
        self.earlier = set(self.discord.gateway.sessions.values())
        self.process = await self.spawn()
        self.pid, self.reader = self.process.pid, asyncio.create_task(self.read())
        return self

    async def __aexit__(self, *_):
        with suppress(ProcessLookupError):
            os.killpg(self.pid, signal.SIGKILL)  # its own group: the bot and any workers
        await self.process.wait()
        await self.reader

    async def read(self):
        raw = bytearray()
        while chunk := await self.process.stdout.read(2**16):
            raw += chunk
            self.output = raw.decode(errors="replace")

    async def until(self, condition, seconds=30):
        """Wait for the condition or for the process to exit, and say whether it still runs."""
        for _ in range(int(seconds * 100)):
            if self.process.returncode is not None:
                await asyncio.wait([self.reader], timeout=1)  # a surviving worker may hold the pipe open
                return False
            if condition():
                return True
            await asyncio.sleep(0.01)
        raise TimeoutError(f"still waiting after {seconds} seconds; the bot said:\n{self.output}")

    async def ready(self, seconds=30):
        """True once every shard has been sent its servers, False if the process exits first."""
        sessions = self.discord.gateway.sessions.values()
        return await self.until(
            lambda: sum(session.ready for session in sessions if session not in self.earlier) >= self.discord.shards,
            seconds,
        )

    async def wait(self, seconds=30):
        await self.until(lambda: False, seconds)
        return self.process.returncode

    async def terminate(self, how=signal.SIGTERM):
        with suppress(ProcessLookupError):
            self.process.send_signal(how)
        return await self.wait()

    async def kill(self):
        return await self.terminate(signal.SIGKILL)

    def total(self, measure):
        bot, total = psutil.Process(self.pid), 0
        for process in (bot, *bot.children(recursive=True)):
            with suppress(psutil.NoSuchProcess):
                total += measure(process)
        return total

    def cpu_seconds(self):
        return self.total(lambda process: sum(process.cpu_times()[:4]))

    def rss(self):
        return self.total(lambda process: process.memory_info().rss)
