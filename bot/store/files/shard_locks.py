"""Keeps two processes from serving one shard of one database, where each would apply every command.

A process writes its claim in a small SQLite file, and keeps a write transaction open there. The system ends that
with the process, however it dies, so a file that can be locked is a leftover.
"""

import json
import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple
from uuid import uuid4

from bot.store.errors import DatabaseProblem
from bot.store.files.backups import create_private

TURN_WAIT_SECONDS = 10


class Claim(NamedTuple):
    """The shards that one process serves."""

    process_id: int
    shard_count: int | None
    shard_ids: list[int] | None  # None is all

    def overlaps(self, other: "Claim") -> bool:
        if self.shard_ids is None or other.shard_ids is None:
            return True
        # Under another count, the same server falls in another shard.
        return self.shard_count != other.shard_count or not set(self.shard_ids).isdisjoint(other.shard_ids)


class AlreadyRunning(DatabaseProblem):
    """Another process serves a shard that this one wants."""

    def __init__(self, claim: Claim) -> None:
        shards = "all shards" if claim.shard_ids is None else f"shards {claim.shard_ids} of {claim.shard_count}"
        super().__init__(
            f"Oddkeeper is already running on it, as process {claim.process_id} with {shards}. Stop the bot first."
        )


@contextmanager
def claim_shards(database: Path, shard_count: int | None = None, shard_ids: list[int] | None = None) -> Iterator[None]:
    """Hold these shards, or all of them, until the block ends."""
    mine = Claim(os.getpid(), shard_count, shard_ids)
    with ExitStack() as held:
        with _taking_turns(database) as folder:
            for other in _live_claims(folder):
                if mine.overlaps(other):
                    raise AlreadyRunning(other)
            held.enter_context(_holding(folder / f"{uuid4().hex}.claim", mine))
        yield


def is_running(database: Path) -> bool:
    with _taking_turns(database) as folder:
        return bool(_live_claims(folder))


@contextmanager
def _taking_turns(database: Path) -> Iterator[Path]:
    """So that two processes that start together can't both find a shard free."""
    database = database.resolve()  # one database may go by several paths
    database.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    turn = database.with_name(f"{database.name}-locks") / "turn"
    create_private(turn)
    with closing(sqlite3.connect(turn, isolation_level=None, timeout=TURN_WAIT_SECONDS)) as sql:
        sql.execute("BEGIN IMMEDIATE")
        yield turn.parent


@contextmanager
def _holding(path: Path, claim: Claim) -> Iterator[None]:
    create_private(path)
    try:
        with closing(sqlite3.connect(path, isolation_level=None)) as sql:
            sql.execute("CREATE TABLE claim AS SELECT ? AS body", (json.dumps(claim),))
            sql.execute("BEGIN IMMEDIATE")  # others can still read it
            yield
    finally:
        _remove(path)


def _live_claims(folder: Path) -> list[Claim]:
    claims = []
    for path in list(folder.glob("*.claim")):
        if claim := _held_claim(path):
            claims.append(claim)
        else:
            _remove(path)
    return claims


def _held_claim(path: Path) -> Claim | None:
    with closing(sqlite3.connect(path, isolation_level=None, timeout=0)) as sql:
        try:
            sql.execute("BEGIN IMMEDIATE")
        except sqlite3.DatabaseError as error:
            if error.sqlite_errorname.startswith("SQLITE_BUSY"):
                return Claim(*json.loads(sql.execute("SELECT body FROM claim").fetchone()[0]))
            if not error.sqlite_errorname.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):  # as a power cut leaves it
                raise
    return None


def _remove(path: Path) -> None:
    with suppress(OSError):  # Windows refuses while another process looks at it, and the next start clears it
        path.unlink()
