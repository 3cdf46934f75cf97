"""Takes a journal entry's changes back, value by value, so that unrelated later changes are kept."""

import sqlite3
from collections.abc import Iterator
from typing import Any

from pydantic_core import from_json, to_json

from bot.store import Sql, rows
from bot.store.rows import Change, Row

JSON_COLUMNS = ("sheet", "house", "referees")

Path = tuple[Any, ...]  # table, key, column, and on into its JSON


class Conflict(Exception):
    """A value is no longer what the entry left."""

    def __init__(self, path: Path) -> None:
        self.path = path


def revert(sql: Sql, changes: list[Change]) -> None:
    for change in reversed(changes):
        table, before, after = change
        place, present = (table, change.key), rows.fetch(sql, table, change.key)
        if present and after:  # a column that a migration has added since is no part of the change
            present = {column: present[column] for column in after}
        if before and after and present:
            before = _encoded(_patched(_decoded(present), _decoded(before), _decoded(after), place))
        elif (present and _decoded(present)) != (after and _decoded(after)):
            raise Conflict(place)
        elif table == "holders" and present:
            _require_bare(sql, present["id"])
        try:
            rows.write(sql, [Change(table, present, before)])
        except sqlite3.IntegrityError:  # its holder is gone, or its name is taken
            raise Conflict(place) from None


def _require_bare(sql: Sql, holder_id: int) -> None:
    """Deleting a holder would take these with it."""
    for table, condition in (("items", ""), ("answers", " AND result IS NOT NULL")):
        if sql.execute(f"SELECT 1 FROM {table} WHERE holder_id = ?{condition}", (holder_id,)).fetchone():
            raise Conflict((table,))


def touches(changes: list[Change], path: Path) -> bool:
    for change in changes:
        sides = (row and _decoded(row) for row in (change.before, change.after))
        for changed in _differences(*sides, path=(change.table, change.key)):
            if changed[: len(path)] == path[: len(changed)]:
                return True
    return False


def _patched(present: Any, before: Any, after: Any, path: Path) -> Any:
    if before == after:
        return present
    if all(isinstance(each, dict) for each in (present, before, after)):
        values = (
            (key, _patched(present.get(key, ...), before.get(key, ...), after.get(key, ...), (*path, key)))
            for key in present | before
        )
        return {key: value for key, value in values if value is not ...}
    if present != after:
        raise Conflict(path)
    return before


def _differences(*sides: Any, path: Path) -> Iterator[Path]:
    before, after = sides
    if isinstance(before, dict) and isinstance(after, dict):
        for key in before | after:
            yield from _differences(before.get(key), after.get(key), path=(*path, key))
    elif before != after:
        yield path


def _decoded(row: Row) -> Row:
    return {column: from_json(value) if column in JSON_COLUMNS else value for column, value in row.items()}


def _encoded(row: Row) -> Row:
    return {column: to_json(value).decode() if column in JSON_COLUMNS else value for column, value in row.items()}
