"""Rows as dictionaries. A write that the journal covers is a change: the row before, and the row after."""

from typing import Any, NamedTuple

from bot.store import Sql

Row = dict[str, Any]

KEYS = {
    "campaigns": ("id",),
    "holders": ("id",),
    "characters": ("holder_id",),
    "random_tables": ("campaign_id", "key"),
    "monsters": ("campaign_id", "key"),
    "items": ("holder_id", "facts"),
    "calls": ("id",),
    "answers": ("call_id", "holder_id"),
    "fights": ("id",),
    "foes": ("id",),
    "blows": ("id",),
}


class Change(NamedTuple):
    """One row before and after. None stands for no row."""

    table: str
    before: Row | None
    after: Row | None

    @property
    def key(self) -> tuple[Any, ...]:
        row = self.before or self.after or {}
        return tuple(row[column] for column in KEYS[self.table])


def where(table: str) -> str:
    return " AND ".join(f"{column} = ?" for column in KEYS[table])


def fetch(sql: Sql, table: str, key: tuple[Any, ...]) -> Row | None:
    cursor = sql.execute(f"SELECT * FROM {table} WHERE {where(table)}", key)
    found = cursor.fetchall()
    if not found:
        return None
    columns = [column[0] for column in cursor.description]
    return dict(zip(columns, found[0], strict=True))


def insert(sql: Sql, table: str, row: Row) -> int:
    statement = f"INSERT INTO {table} ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})"
    return sql.execute(statement, tuple(row.values())).lastrowid or 0


def apply(sql: Sql, change: Change) -> None:
    table, before, after = change
    if after is None:
        sql.execute(f"DELETE FROM {table} WHERE {where(table)}", change.key)
    elif before is None:
        insert(sql, table, after)
    else:
        changed = {column: value for column, value in after.items() if value != before[column]}
        columns = ", ".join(f"{column} = ?" for column in changed)
        sql.execute(f"UPDATE {table} SET {columns} WHERE {where(table)}", (*changed.values(), *change.key))


def write(sql: Sql, changes: list[Change]) -> list[Change]:
    """Apply the changes that change something, and give those back."""
    real = [change for change in changes if change.before != change.after]
    for change in real:
        apply(sql, change)
    return real
