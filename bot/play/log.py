"""Reading the journal."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from bot.play.running import reads
from bot.play.table import Table, Who
from bot.store import holders, journal
from bot.store.journal import NEWEST, Entry
from bot.store.records import Character, Holder

ENTRIES_A_PAGE = 10


class LogPage(NamedTuple):
    entries: list[Entry]
    holder: Holder | None
    more: bool


@reads
def page(table: Table, who: Who, before: int = NEWEST) -> LogPage:
    holder = table.holder(who) if who else None
    entries = list(islice(visible(table, holder, before), ENTRIES_A_PAGE + 1))
    return LogPage(entries[:ENTRIES_A_PAGE], holder, len(entries) > ENTRIES_A_PAGE)


def visible(table: Table, holder: Holder | None = None, before: int = NEWEST) -> Iterator[Entry]:
    entries = journal.newest_first(table.sql, table.campaign.id, holder.id if holder else None, before)
    return (entry for entry in entries if may_read(table, entry))


def may_read(table: Table, entry: Entry) -> bool:
    if not (entry.secret or entry.referees_only) or table.is_referee:
        return True
    if entry.referees_only:
        return False
    touched = still_here(table, journal.holders_of(table.sql, entry)).values()
    return any(isinstance(holder, Character) and table.runs(holder) for holder in touched)


def still_here(table: Table, holder_ids: Iterable[int]) -> dict[int, Holder]:
    return {key: holder for key in holder_ids if (holder := holders.by_id(table.sql, table.campaign, key))}


def cited(table: Table, entry: Entry) -> str:
    """`#12 (Osric spends 3 gp)`, as far as the caller may know it."""
    return f"#{entry.id} ({entry.summary if may_read(table, entry) else 'a private change'})"
