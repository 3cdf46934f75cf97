"""Keeps a database and exports made by this version, which every later one must open.

Run `python -m scripts.keep_release` when a release changes what is stored. It never rewrites what is kept.
"""

import asyncio
import gzip
import sqlite3
import tomllib
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import simcord

from bot.app import create_bot
from bot.cogs.transfer.format import VERSION
from bot.settings import Settings
from bot.store.files.migrate import scripts
from rules.games.registry import GAMES
from tests.released.play import GUILD, lived_in
from tests.support.club import Club, Person
from tests.support.loaded_dice import LoadedDice

ROOT = Path(__file__).parent.parent
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
RELEASE = ROOT / "tests" / "released" / f"database-{len(scripts())}-export-{VERSION}"
if RELEASE.exists():  # the same formats, with more fields
    RELEASE = RELEASE.with_name(f"{RELEASE.name}-{PROJECT['project']['version']}")


async def keep(game: str, folder: Path) -> None:
    settings, dice = Settings(database=folder / f"{game}.db"), LoadedDice()
    bot = create_bot(settings, throw=dice)
    try:
        async with simcord.run(bot, shard_count=1) as env:
            club = Club(env, settings, dice, guild_id=GUILD)
            await lived_in(club, game)
            exports: dict[str, tuple[Person, str]] = {
                "character": (club.ann, "char"),
                "campaign": (club.referee, "campaign"),
            }
            for kind, (person, group) in exports.items():
                (RELEASE / f"{game}-{kind}.json").write_bytes(await (await person(f"{group} export")).file.read())
    finally:
        await bot.release()
    with closing(sqlite3.connect(settings.database)) as sql:
        sql.execute("VACUUM")
    (RELEASE / f"{game}.db.gz").write_bytes(gzip.compress(settings.database.read_bytes(), mtime=0))


if __name__ == "__main__":
    RELEASE.mkdir()
    with TemporaryDirectory() as scratch:
        for key in GAMES:
            asyncio.run(keep(key, Path(scratch)))
