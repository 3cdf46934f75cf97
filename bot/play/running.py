"""Turns a plain function of a `Table` into an action that a cog can await with a `Seat`."""

from collections.abc import Awaitable, Callable
from functools import wraps
from typing import Concatenate, ParamSpec, TypeVar

from bot.play.seat import Seat
from bot.play.table import NeedsWriter, Table
from bot.store import Sql
from rules.refusal import Refusal

P = ParamSpec("P")
T = TypeVar("T")


def writes(action: Callable[Concatenate[Table, P], T]) -> Callable[Concatenate[Seat, P], Awaitable[T]]:
    """Run an action on the database's thread, whole or not at all. Its result comes back after the commit."""

    @wraps(action)
    def run(seat: Seat, /, *args: P.args, **options: P.kwargs) -> Awaitable[T]:
        def job(sql: Sql) -> T:
            if seat.abandoned:
                raise Refusal("That came too late to be answered, so nothing has changed.")
            table = Table(sql, seat, writing=True)
            result = action(table, *args, **options)
            if table.changes:
                raise AssertionError(f"{action.__name__} changed something, and left it out of the journal")
            return result

        return seat.database.writer.run(job)

    return run


def reads(action: Callable[Concatenate[Table, P], T]) -> Callable[Concatenate[Seat, P], Awaitable[T]]:
    """Like `writes`, for an action that need not wait for the writer."""
    as_write = writes(action)

    @wraps(action)
    async def run(seat: Seat, /, *args: P.args, **options: P.kwargs) -> T:
        try:
            return await seat.database.reader.run(lambda sql: action(Table(sql, seat, writing=False), *args, **options))
        except NeedsWriter:
            return await as_write(seat, *args, **options)

    return run


def after_backlog(action: Callable[Concatenate[Seat, P], Awaitable[T]]) -> Callable[Concatenate[Seat, P], Awaitable[T]]:
    """For an action that reads or deletes past rolls, or that changes which campaign a channel's rolls go to."""

    @wraps(action)
    async def run(seat: Seat, /, *args: P.args, **options: P.kwargs) -> T:
        await seat.database.backlog.flush()
        return await action(seat, *args, **options)

    return run
