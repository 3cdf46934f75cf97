"""A bot process under load from the loopback Discord."""

import asyncio
import random
import time
from contextlib import asynccontextmanager
from math import ceil
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import psutil

from benchmarks.seeding import REFEREE, name, player, seed
from tests.support.wire.process import BotProcess
from tests.support.wire.server import Discord

IN_FLIGHT = 50
PLAYERS = 10
WARM_UP = 200
THROWING = ("/roll", "/save", "Roll button")


class Rate(NamedTuple):
    """How fast one kind of command was answered."""

    wall: float  # commands a second
    cpu: float  # commands a second of the bot's own CPU time
    requests: float  # to Discord, for each command


class Rig:
    """A running bot, and the loopback Discord that sends it commands."""

    def __init__(self, discord, bot, idle):
        self.discord, self.bot, self.idle = discord, bot, idle
        self.process, self.random = psutil.Process(bot.pid), random.Random(1)

    def anyone(self):
        number = self.random.randrange(PLAYERS)
        return self.discord.member(self.random.choice(self.discord.guilds), player(number)), number

    async def jobs(self, work, count):
        """Commands that are ready to send, each from a player picked at random."""
        if work == "Roll button":
            return await self._presses(count)
        senders = {
            "/roll": lambda user, _: user.slash(
                "roll", dice=f"{self.random.randint(1, 4)}d6+{self.random.randint(0, 9)}"
            ),
            "/save": lambda user, _: user.slash("save", ability="STR"),
            "/sheet": lambda user, _: user.slash("sheet"),
            "autocomplete": lambda user, _: user.autocomplete("sheet", "character", "he"),
            "/damage": lambda user, _: user.slash("damage", amount="1"),
            "/item give": lambda user, number: user.slash("item give", name="Garlic", to=name((number + 1) % PLAYERS)),
        }
        return [senders[work](*self.anyone()) for _ in range(count)]

    async def _presses(self, count):
        """Each call's presses are spread out, as people's are."""
        calls = []

        async def call(guild):
            answer = await self.discord.member(guild, REFEREE).slash("call", ability="DEX", damage="2", half=True)
            calls.append((guild, answer.message))

        await self.send([call(self.random.choice(self.discord.guilds)) for _ in range(ceil(count / PLAYERS))])
        await self.discord.quiet()
        return [
            self.discord.member(guild, player(number)).click(message, "Roll")
            for number in range(PLAYERS)
            for guild, message in calls
        ]

    async def send(self, jobs):
        waiting = iter(jobs)

        async def sender():
            for job in waiting:
                exchange = await job
                assert not (exchange and exchange.type == 4 and exchange.private), exchange.text

        await asyncio.gather(*(sender() for _ in range(IN_FLIGHT)))

    async def rate(self, work, count):
        jobs = await self.jobs(work, count)
        await self.send(await self.jobs("/roll", WARM_UP))  # or whichever bot ran first would start cold
        requests, cpu, start = self.discord.counts.total(), self.cpu(), time.perf_counter()
        await self.send(jobs)
        wall = time.perf_counter() - start
        if work in THROWING and not self.idle:
            await self.settle()
        rate = Rate(
            len(jobs) / wall, len(jobs) / (self.cpu() - cpu), (self.discord.counts.total() - requests) / len(jobs)
        )
        self.forget_answers()
        return rate

    def forget_answers(self):
        self.discord.exchanges.clear()
        self.discord.messages.clear()

    async def settle(self):
        """Until the history has been written, so that its cost is counted."""
        await asyncio.sleep(2.1)
        cpu = -1
        while self.cpu() > cpu + 0.02:
            cpu = self.cpu()
            await asyncio.sleep(0.1)

    def cpu(self):
        return sum(self.process.cpu_times()[:2])

    def megabytes(self):
        return self.process.memory_info().rss / 1e6


@asynccontextmanager
async def rig(servers, *, idle=False, target="bot.cli:app"):
    # Beside the project, since the system's folder for temporary files may be in memory, where a sync costs nothing.
    with TemporaryDirectory(dir=Path(__file__).parent, prefix=".run-") as folder:
        async with Discord(shards=ceil(servers / 2500), guilds=servers, check=False, record=False) as discord:
            database = Path(folder) / "oddkeeper.db"
            if not idle:
                seed(database, discord.guilds, PLAYERS)
            command = ["tests.support.wire.idle_bot:main"] if idle else [target, "run"]
            async with BotProcess(discord, *command, cwd=folder, env={"ODDKEEPER_DATABASE": database}) as bot:
                assert await bot.ready(), bot.output
                assert idle or await bot.until(lambda: "Backed up" in bot.output)
                await asyncio.sleep(2.5)
                yield Rig(discord, bot, idle)
                assert "ERROR" not in bot.output, bot.output
