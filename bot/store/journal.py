"""Who changed what: one entry for each action."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Literal, NamedTuple

from pydantic_core import from_json, to_json

from bot.store import Sql, rows
from bot.store.rows import Change

PAGE = 25
NEWEST = 2**63 - 1
State = Literal["done", "undone", "undo"]  # "undo" is an entry that took others back, or put them back


class LoggedChange(NamedTuple):
    """One figure that moved, in words. `before` is empty where `after` tells only what a list gained or lost."""

    holder: str
    what: str
    before: str
    after: str


class Entry(NamedTuple):
    """One action in the journal: its words, and the rows that would undo it."""

    user_id: int | None
    user_name: str
    summary: str
    shifts: Sequence[LoggedChange]
    changes: list[Change] | None  # None if it is final
    threw: bool
    secret: bool
    state: State = "done"
    by_referee: bool = False
    at: int | None = None  # seconds since 1970; now, if left out
    id: int = 0
    part_of: int | None = None  # the entry that it goes back with, as an answer does with its call
    referees_only: bool = False  # it names an NPC whom the players had not met, or is a referee's secret

    @property
    def is_referees_secret(self) -> bool:
        """Players must not learn even that it happened."""
        return self.secret and self.referees_only


_COLUMNS = ", ".join(Entry._fields)
_SELECT = f"SELECT {_COLUMNS} FROM journal WHERE campaign_id = ?"
# A line that only tells referees something is nobody's change, so it is never what an undo means.
_NOTE = "(user_id IS NULL AND secret AND referees_only AND coalesce(changes, '[]') = '[]')"


def add(sql: Sql, campaign_id: int, entry: Entry, about: Mapping[int, int | None]) -> int:
    """`about` has the holders that it touches, each with its player."""
    row = entry._asdict() | {"campaign_id": campaign_id, "id": None, "shifts": to_json(entry.shifts).decode()}
    row["changes"] = None if entry.changes is None else to_json(entry.changes).decode()
    if entry.at is None:
        del row["at"]
    number = rows.insert(sql, "journal", row)
    sql.executemany("INSERT INTO journal_holders VALUES (?, ?, ?)", [(number, *link) for link in about.items()])
    return number


def add_note(sql: Sql, campaign_id: int, text: str, *, part_of: int) -> None:
    """A line for referees only, which is struck out when its entry is undone."""
    note = Entry(
        user_id=None,
        user_name="",
        summary=text,
        shifts=(),
        changes=[],
        threw=False,
        secret=True,
        part_of=part_of,
        referees_only=True,
    )
    add(sql, campaign_id, note, about={})


def notes_on(sql: Sql, campaign_id: int, entry: Entry) -> list[str]:
    query = f"SELECT summary FROM journal WHERE part_of = ? AND +campaign_id = ? AND {_NOTE} ORDER BY id"
    return [summary for (summary,) in sql.execute(query, (entry.id, campaign_id))]


def by_id(sql: Sql, campaign_id: int, entry_id: int) -> Entry | None:
    return next(_entries(sql, f"{_SELECT} AND id = ?", (campaign_id, entry_id)), None)


def last_done(sql: Sql, campaign_id: int, user_id: int | None) -> Entry | None:
    """One that was redone is as late as its redo, which is an `undo` that is part of it."""
    query = f"""
        SELECT iif(state = 'undo', part_of, id) FROM journal AS last
        WHERE campaign_id = ? AND (? IS NULL OR user_id = ?) AND CASE state
            WHEN 'done' THEN NOT {_NOTE}
            WHEN 'undo' THEN EXISTS (SELECT 1 FROM journal WHERE id = last.part_of AND state = 'done')
        END
        ORDER BY id DESC LIMIT 1
    """
    row = sql.execute(query, (campaign_id, user_id, user_id)).fetchone()
    return by_id(sql, campaign_id, row[0]) if row else None


def newest_first(sql: Sql, campaign_id: int, holder_id: int | None = None, before: int = NEWEST) -> Iterator[Entry]:
    """A page at a time. A cursor left half read would pin its connection to an old snapshot."""
    query, scope = f"{_SELECT} AND id < ? ORDER BY id DESC LIMIT {PAGE}", [campaign_id]
    if holder_id is not None:
        scope.append(holder_id)
        query = f"""
            SELECT {_COLUMNS} FROM journal_holders CROSS JOIN journal ON id = entry_id
            WHERE campaign_id = ? AND holder_id = ? AND entry_id < ? ORDER BY entry_id DESC LIMIT {PAGE}
        """
    while True:
        entry = None
        for entry in _entries(sql, query, (*scope, before)):
            yield entry
        if entry is None:
            return
        before = entry.id


def name_of_user(sql: Sql, campaign_id: int, user_id: int) -> str:
    """As it was at their latest change, which is all that the bot knows of it."""
    query = "SELECT user_name FROM journal WHERE campaign_id = ? AND user_id = ? ORDER BY id DESC LIMIT 1"
    row = sql.execute(query, (campaign_id, user_id)).fetchone()
    return row[0] if row else ""


def holders_of(sql: Sql, entry: Entry) -> dict[int, int | None]:
    return dict(sql.execute("SELECT holder_id, player_id FROM journal_holders WHERE entry_id = ?", (entry.id,)))


def parts_of(sql: Sql, campaign_id: int, entry: Entry) -> list[Entry]:
    """Those still done, newest first."""
    query = f"""
        SELECT {_COLUMNS} FROM journal
        WHERE part_of = ? AND +campaign_id = ? AND state = 'done' AND NOT {_NOTE} ORDER BY id DESC
    """
    return list(_entries(sql, query, (entry.id, campaign_id)))


def undo_of_a_part(sql: Sql, entry: Entry) -> int | None:
    """The id of an undo that took back one of its parts."""
    row = sql.execute("SELECT undone_by FROM journal WHERE part_of = ? AND state = 'undone'", (entry.id,)).fetchone()
    return row[0] if row else None


def taken_back_by(sql: Sql, campaign_id: int, undo: Entry) -> list[Entry]:
    query = f"SELECT {_COLUMNS} FROM journal WHERE undone_by = ? AND +campaign_id = ? ORDER BY id"
    return list(_entries(sql, query, (undo.id, campaign_id)))


def mark_undone(sql: Sql, entries: Sequence[Entry], undo_id: int) -> None:
    values = [(undo_id, entry.id) for entry in entries]
    sql.executemany("UPDATE journal SET state = 'undone', undone_by = ? WHERE id = ?", values)
    notes = f"part_of = ? AND state = 'done' AND {_NOTE}"
    sql.executemany(f"UPDATE journal SET state = 'undone', undone_by = ? WHERE {notes}", values)


def mark_redone(sql: Sql, undo: Entry) -> None:
    sql.execute("UPDATE journal SET state = 'done', undone_by = NULL WHERE undone_by = ?", (undo.id,))


def _entries(sql: Sql, query: str, values: tuple[Any, ...]) -> Iterator[Entry]:
    for row in sql.execute(query, values).fetchall():
        fields = dict(zip(Entry._fields, row, strict=True))
        fields |= {flag: bool(fields[flag]) for flag in ("threw", "secret", "by_referee", "referees_only")}
        fields["shifts"] = [LoggedChange(*logged) for logged in from_json(fields["shifts"])]
        if fields["changes"]:
            fields["changes"] = [Change(*change) for change in from_json(fields["changes"])]
        yield Entry(**fields)
