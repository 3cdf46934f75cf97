"""Moving and erasing a campaign at the limits, and what a neighbour waits: `python -m benchmarks.transfer`."""

import asyncio
import random
import re
import sqlite3
import string
import time
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
import typer

from benchmarks.seeding import REFEREE, name, player, seed
from bot.core.unit_of_work import MAX_CHARACTERS
from bot.store import archive, campaigns, holders, journal
from bot.store.item_limit import MAX_KINDS_IN_A_CAMPAIGN
from bot.store.journal import Entry, LoggedChange
from rules.equipment.items import Item
from tests.support.wire.process import BotProcess
from tests.support.wire.server import Discord

PAUSE = 0.02  # between the neighbour's commands
PATIENCE = 600
PLAYERS = 10  # whose characters the log is about


def fill(path, guild, *, entries, note_length):
    """Up to the limit on items. Their notes are random letters, which compress worse than prose."""
    chance = random.Random(1)

    def words():
        return "".join(chance.choices(string.ascii_lowercase + " ", k=note_length))

    with closing(sqlite3.connect(path)) as sql, sql:
        (campaign,) = campaigns.in_server(sql, guild)
        everyone = [holder for holder in holders.listed(sql, campaign) if holder.player_id]
        (held,) = sql.execute("SELECT count(*) FROM items").fetchone()
        for kind in range(MAX_KINDS_IN_A_CAMPAIGN - held):
            item = Item(name=f"Trinket {kind}", notes=words(), secret=words())
            archive.add_items(sql, everyone[kind % len(everyone)].id, [(item.key, 1, False)])
        for number in range(entries):
            hero = everyone[number % PLAYERS]
            shift = LoggedChange(hero.name, "HP", before=str(chance.randrange(50)), after=str(chance.randrange(50)))
            entry = Entry(
                user_id=hero.player_id,
                user_name="Player",
                summary=f"{hero.name} takes {chance.randrange(20)} damage",
                shifts=[shift],
                changes=None,
                threw=False,
                secret=False,
            )
            journal.add(sql, campaign.id, entry, about={hero.id: hero.player_id})


class Bench:
    """Does one job at a time, while another server sends `/damage` after `/damage`."""

    def __init__(self, discord, bot):
        self.discord, self.bot, self.process = discord, bot, psutil.Process(bot.pid)
        self.neighbour = discord.member(discord.guilds[1], player(0))

    async def row(self, label, job):
        waits, memory = [], []
        start, running = time.perf_counter(), asyncio.ensure_future(job)
        while not (running.done() and waits):
            answer = await self.neighbour.slash("damage", amount="1")
            assert name(0) in answer.text, answer.text
            waits.append(answer.latency * 1000)
            memory.append(self.process.memory_info().rss / 1e6)
            await asyncio.sleep(PAUSE)
        waits.sort()
        figures = f"{max(memory):.0f} | {len(waits)} | {waits[int(len(waits) * 0.99)]:.0f} | {waits[-1]:.0f}"
        print(f"| {label} | {time.perf_counter() - start:.1f} | {figures} |", flush=True)
        return await running

    async def said(self, sending, words):
        return await self.until_said(await sending, words)

    async def until_said(self, exchange, words):
        """With the message that has these words, which may come long after the first answer."""
        async with asyncio.timeout(PATIENCE):
            while True:
                for message in filter(None, (exchange.message, exchange.source, *exchange.followups)):
                    if words in message.text:
                        return exchange, message
                assert "ERROR" not in self.bot.output, self.bot.output
                await asyncio.sleep(PAUSE)

    async def export(self, referee):
        exchange, first = await self.said(referee.slash("campaign export"), "Here is")
        if last := re.search(r"part1of(\d)$", first.attachments[0]["filename"]):
            await self.until_said(exchange, f"This is part {last[1]}.")
        files = [file for sent in (exchange.message, *exchange.followups) for file in sent.attachments]
        return [(file["filename"], self.discord.files[file["id"]]) for file in files]

    async def run(self):
        guild = self.discord.guilds[0]
        referee, leaver = self.discord.member(guild, REFEREE, manage=True), self.discord.member(guild, player(0))
        print("| job | s | peak memory, MB | neighbour's commands | their wait: 99th percentile, ms | worst, ms |")
        print("|---|--:|--:|--:|--:|--:|")
        await self.row("nothing", asyncio.sleep(2))
        files = await self.row("`/campaign export`", self.export(referee))
        options = dict(zip(("file", "part2", "part3", "part4", "part5"), files, strict=False))
        asking = self.said(referee.slash("campaign import", **options), "holds the same")
        _, question = await self.row("`/campaign import`, with its comparison", asking)
        await self.row("**Replace**, with its copy", self.said(referee.click(question, "Replace"), "Imported"))
        _, question = await self.said(leaver.slash("forget"), "for good")
        await self.row("`/forget`", self.said(leaver.click(question, "Forget me"), "forgotten"))
        _, question = await self.said(referee.slash("campaign delete", name="Main"), "Main")
        await self.row("`/campaign delete`", self.said(referee.click(question, "Delete"), "is deleted"))
        print(f"\nThe export: {sum(len(content) for _, content in files) / 2**20:.1f} MiB, in {len(files)} file(s).")


async def measure(entries, note_length):
    with TemporaryDirectory(dir=Path(__file__).parent, prefix=".run-") as folder:
        async with Discord(guilds=2, check=False, record=False) as discord:
            database = Path(folder) / "oddkeeper.db"
            seed(database, discord.guilds[:1], MAX_CHARACTERS, games=("odd",))
            fill(database, discord.guilds[0], entries=entries, note_length=note_length)
            seed(database, discord.guilds[1:], 1, games=("odd",))
            async with BotProcess(
                discord, "bot.cli:app", "run", cwd=folder, env={"ODDKEEPER_DATABASE": database}
            ) as bot:
                assert await bot.ready(), bot.output
                assert await bot.until(lambda: "Backed up" in bot.output)
                await Bench(discord, bot).run()


def main(entries: int = 100_000, note_length: int = 1000):
    print(f"{MAX_CHARACTERS:,} characters, {MAX_KINDS_IN_A_CAMPAIGN:,} kinds of item, {entries:,} log entries.\n")
    asyncio.run(measure(entries, note_length))


if __name__ == "__main__":
    typer.run(main)
