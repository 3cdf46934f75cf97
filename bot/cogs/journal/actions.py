"""Reading the journal."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from bot.core.lookup import Who
from bot.core.transactions import reads
from bot.core.unit_of_work import UnitOfWork
from bot.store import holders, journal
from bot.store.journal import NEWEST, Entry
from bot.store.records import Character, Holder

ENTRIES_A_PAGE = 10


class LogPage(NamedTuple):
    """Some entries of the journal, newest first."""

    entries: list[Entry]
    holder: Holder | None
    more: bool


@reads
def page(work: UnitOfWork, who: Who, before: int = NEWEST) -> LogPage:
    holder = work.holder(who) if who else None
    entries = list(islice(visible(work, holder, before), ENTRIES_A_PAGE + 1))
    return LogPage(entries[:ENTRIES_A_PAGE], holder, len(entries) > ENTRIES_A_PAGE)


def visible(work: UnitOfWork, holder: Holder | None = None, before: int = NEWEST) -> Iterator[Entry]:
    entries = journal.newest_first(work.sql, work.campaign.id, holder.id if holder else None, before=before)
    return (entry for entry in entries if may_read(work, entry))


def may_read(work: UnitOfWork, entry: Entry) -> bool:
    if not (entry.secret or entry.referees_only) or work.is_referee:
        return True
    if entry.referees_only:
        return False
    touched = still_here(work, journal.holders_of(work.sql, entry)).values()
    return any(isinstance(holder, Character) and work.runs(holder) for holder in touched)


def still_here(work: UnitOfWork, holder_ids: Iterable[int]) -> dict[int, Holder]:
    return {key: holder for key in holder_ids if (holder := holders.by_id(work.sql, work.campaign, key))}


def cited(work: UnitOfWork, entry: Entry) -> str:
    """`#12 (Osric spends 3 gp)`, as far as the caller may know it."""
    return f"#{entry.id} ({entry.summary if may_read(work, entry) else 'a private change'})"
