"""Turns a plain function of a `UnitOfWork` into an action that a cog can await with a `Caller`."""

from collections.abc import Awaitable, Callable
from functools import wraps
from typing import Concatenate, ParamSpec, TypeVar

from bot.core.caller import Caller
from bot.core.lookup import NeedsWriter
from bot.core.unit_of_work import UnitOfWork
from bot.core.whereabouts import with_whereabouts
from bot.store import Sql
from rules.refusal import NotHeld, Refusal

P = ParamSpec("P")
T = TypeVar("T")


def writes(action: Callable[Concatenate[UnitOfWork, P], T]) -> Callable[Concatenate[Caller, P], Awaitable[T]]:
    """Run an action on the database's thread, whole or not at all. Its result comes back after the commit."""

    @wraps(action)
    def run(caller: Caller, /, *args: P.args, **options: P.kwargs) -> Awaitable[T]:
        def job(sql: Sql) -> T:
            if caller.abandoned:
                raise Refusal("That came too late to be answered, so nothing has changed.")
            work = UnitOfWork(sql, caller, writing=True)
            try:
                result = action(work, *args, **options)
            except NotHeld as refusal:
                raise with_whereabouts(work, refusal) from None
            if work.row_changes:
                raise AssertionError(f"{action.__name__} changed something, and left it out of the journal")
            caller.asides += work.asides
            return result

        return caller.database.writer.run(job, caller.guild_id)

    return run


def reads(action: Callable[Concatenate[UnitOfWork, P], T]) -> Callable[Concatenate[Caller, P], Awaitable[T]]:
    """Like `writes`, for an action that need not wait for the writer."""
    as_write = writes(action)

    @wraps(action)
    async def run(caller: Caller, /, *args: P.args, **options: P.kwargs) -> T:
        try:
            return await caller.database.reader.run(
                lambda sql: action(UnitOfWork(sql, caller, writing=False), *args, **options), caller.guild_id
            )
        except NeedsWriter:
            return await as_write(caller, *args, **options)

    return run


def reads_at_length(
    action: Callable[Concatenate[UnitOfWork, P], T],
) -> Callable[Concatenate[Caller, P], Awaitable[T]]:
    """Like `reads`, on a connection of its own, for an action that may take longer than others can wait."""

    @wraps(action)
    async def run(caller: Caller, /, *args: P.args, **options: P.kwargs) -> T:
        def job(sql: Sql) -> T:
            return action(UnitOfWork(sql, caller, writing=False), *args, **options)

        try:
            return await caller.database.long_work.read(job)
        except NeedsWriter:
            await writes(lambda work: work.campaign)(caller)  # a server's first use makes its campaign
            return await caller.database.long_work.read(job)

    return run


def after_buffered_rolls(
    action: Callable[Concatenate[Caller, P], Awaitable[T]],
) -> Callable[Concatenate[Caller, P], Awaitable[T]]:
    """For an action that reads or deletes past rolls, or that changes which campaign a channel's rolls go to."""

    @wraps(action)
    async def run(caller: Caller, /, *args: P.args, **options: P.kwargs) -> T:
        await caller.database.roll_buffer.flush()
        return await action(caller, *args, **options)

    return run
