"""Every limit, at it and one past it, in a process whose memory and CPU time are capped."""

import json
import resource
import sqlite3
from contextlib import closing

import pytest

from benchmarks.seeding import REFEREE, name, player, seed

MIB = 2**20


def capped():
    resource.setrlimit(resource.RLIMIT_DATA, (768 * MIB,) * 2)
    resource.setrlimit(resource.RLIMIT_CPU, (30, 30))


@pytest.fixture
async def run(oddkeeper, discord, database):
    """Gives a function that starts the bot on a campaign of so many characters."""
    started = []

    async def start(characters=2, kinds=0):
        seed(database, discord.guilds, characters, more_kinds=kinds)
        started.append(await oddkeeper(preexec=capped, OPENBLAS_NUM_THREADS=1).__aenter__())
        assert await started[0].ready(), started[0].output
        return Limits(started[0], discord)

    yield start
    await started[0].__aexit__()
    assert "Traceback" not in started[0].output


class Limits:
    """A running bot, and two users to try its limits."""

    def __init__(self, bot, discord):
        self.bot, self.discord = bot, discord
        self.referee = discord.member(discord.guilds[0], REFEREE, manage=True)
        self.ann = discord.member(discord.guilds[0], player(0))

    async def says(self, user, command, **options):
        said = await user.slash(command, **options)
        await self.bot.until(lambda: said.text)
        return said

    async def hold(self, user, command, words, *, at, past):
        """`at` works, and `past` is refused in these words."""
        allowed, refused = await self.says(user, command, **at), await self.says(user, command, **past)
        assert words not in allowed.text
        assert "error" not in allowed.text
        assert (words in refused.text, refused.private, refused.type) == (True, True, 4), refused.text
        return allowed


async def test_dice_names_and_notes(run):
    limits = await run()
    for words, at, past in [
        ("500 characters", "d6" + " " * 497 + "a", "d6" + " " * 498 + "a"),
        ("32 nested", "(" * 32 + "d6" + ")" * 32, "(" * 33 + "d6" + ")" * 33),
        ("100 rolls", "100#d6", "101#d6"),
        ("10,000 dice", "10000d6", "10001d6"),
        ("10,000 dice", "5000d6!", "9999d6!"),
        ("1,000,000", "d1000000", "d1000001"),
        ("any number", "d1*1000000000000000", "d1*1000000000000001"),
    ]:
        assert not (await limits.hold(limits.ann, "roll", words, at={"dice": at}, past={"dice": past})).private
    for words, field, most in (("80 characters", "name", 80), ("1,000 characters", "notes", 1000)):
        await limits.hold(
            limits.ann,
            "char edit",
            words,
            at={"field": field, "value": "*" * most},
            past={"field": field, "value": "*" * (most + 1)},
        )
    assert not (await limits.ann.slash("sheet")).private
    await limits.hold(limits.ann, "item add", "10^15", at={"name": "Ant", "quantity": 10**15}, past={"name": "Ant"})
    await limits.hold(
        limits.ann,
        "coins add",
        "10^15",
        at={"amount": f"{10**15}cp", "to": "stash"},
        past={"amount": "1cp", "to": "stash"},
    )
    await limits.hold(
        limits.referee,
        "table save",
        "at most 1,000 rows",
        at={"name": "t", "entries": "x;" * 1000},
        past={"name": "t", "entries": "x;" * 1001},
    )


async def test_campaigns_macros_and_the_cooldown(run):
    limits = await run()
    for number in range(199):
        await limits.ann.slash("macro save", name=f"m{number}", dice="d6")
    await limits.hold(
        limits.ann, "macro save", "200 macros", at={"name": "last", "dice": "d6"}, past={"name": "more", "dice": "d6"}
    )
    for _ in range(19):
        await limits.ann.slash("char export")
    await limits.hold(limits.ann, "odds", "20 a minute", at={"dice": "d6"}, past={"dice": "d6"})
    for number in range(98):
        await limits.referee.slash("campaign start", name=f"{number:080}", game="odd")
    await limits.hold(
        limits.referee,
        "campaign start",
        "100 campaigns",
        at={"name": "a", "game": "odd"},
        past={"name": "b", "game": "odd"},
    )


async def test_characters_calls_and_a_campaigns_file(run):
    limits = await run(characters=999)
    await limits.hold(limits.ann, "newchar", "1,000 characters", at={"quick": True}, past={"quick": True})
    at, past = [{"ability": "DEX", "who": ", ".join(map(name, range(count)))} for count in (50, 51)]
    await limits.hold(limits.referee, "call", "at most 50", at=at, past=past)
    for command, options in [("party inventory", {}), ("party show", {}), ("party split", {"amount": "5000"})]:
        await limits.referee.slash(command, **options)
    export = await limits.says(limits.referee, "campaign export")
    content = json.dumps(
        json.loads(limits.discord.files[export.message.attachments[0]["id"]]) | {"name": "Copy"}
    ).encode()
    at, past = [{"file": ("c.json", content.ljust(size))} for size in (10 * MIB, 10 * MIB + 1)]
    assert "Imported" in (await limits.hold(limits.referee, "campaign import", "10 MiB", at=at, past=past)).text


async def test_kinds_of_item_and_a_characters_file(run, database):
    limits = await run(kinds=480)
    with closing(sqlite3.connect(database)) as sql:
        (kinds,) = sql.execute(
            "SELECT count(*) FROM items JOIN holders ON id = holder_id WHERE name = ?", (name(0),)
        ).fetchone()
    for number in range(499 - kinds):
        await limits.ann.slash("item add", name=f"Thing {number + 10}")
    await limits.hold(limits.ann, "item add", "500 kinds", at={"name": "Last"}, past={"name": "More"})
    export = await limits.says(limits.ann, "char export")
    content = limits.discord.files[export.message.attachments[0]["id"]].replace(name(0).encode(), b"Twin")
    at, past = [{"file": ("c.json", content.ljust(size))} for size in (MIB, MIB + 1)]
    assert "Imported" in (await limits.hold(limits.ann, "char import", "1 MiB", at=at, past=past)).text
