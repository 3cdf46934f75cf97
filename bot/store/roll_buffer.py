"""Rolls wait in memory, and are written in batches after their answers have gone."""

import asyncio
from collections import deque
from functools import partial

from bot.store import rolls
from bot.store.connection import Connection
from bot.store.rolls import PastRoll

MAX_WAITING = 50_000
ROLLS_A_BATCH = 200  # so that a command's own write never waits long behind one


class RollBuffer:
    """The rolls that are not yet in the database, each with its server and channel."""

    def __init__(self, writer: Connection) -> None:
        self._writer = writer
        self._waiting: deque[tuple[int, int, PastRoll]] = deque(maxlen=MAX_WAITING)
        self._flushing = asyncio.Lock()

    def add(self, guild_id: int, channel_id: int, roll: PastRoll) -> None:
        """Safe from any thread."""
        self._waiting.append((guild_id, channel_id, roll))

    def typed_by(self, guild_id: int, user_id: int) -> list[str]:
        """A user's free rolls that are still waiting, newest first."""
        theirs = (roll for guild, _, roll in self._waiting.copy() if guild == guild_id and roll.user_id == user_id)
        return [roll.dice for roll in theirs if roll.dice][::-1]

    async def flush(self) -> None:
        """Also call this before rolls are read or deleted, and before a channel changes campaign."""
        async with self._flushing:
            for due in range(len(self._waiting), 0, -ROLLS_A_BATCH):
                batch = [self._waiting.popleft() for _ in range(min(due, ROLLS_A_BATCH))]
                await self._writer.run(partial(rolls.add, rolls=batch))
