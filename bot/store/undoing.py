"""Takes a journal entry's changes back, value by value, so that unrelated later changes are kept."""

import sqlite3
from collections.abc import Iterator
from typing import Any

from pydantic_core import from_json, to_json

from bot.store import Sql, rows
from bot.store.rows import Change, Row
from rules.equipment.money import Purse
from rules.model import MAX_NUMBER
from rules.refusal import Refusal

JSON_COLUMNS = ("sheet", "house", "referees", "state")
AMOUNTS = ("quantity", "wounds", "xp", "clock")  # these go back by their difference, as coins do
Path = tuple[Any, ...]  # table, key, column, and on into its JSON


class Conflict(Exception):
    """A value is no longer what the entry left, and can't go back by its difference."""

    def __init__(self, path: Path) -> None:
        self.path = path


def revert(sql: Sql, changes: list[Change]) -> list[Change]:
    """Gives what that changed, which can be reverted in its turn."""
    made = []
    for change in reversed(changes):
        place, present = (change.table, change.key), rows.fetch(sql, change.table, change.key)
        try:
            made += rows.write(sql, [Change(change.table, present, _reverted(sql, change, present))])
        except sqlite3.IntegrityError:  # its holder is gone, or its name is taken
            raise Conflict(place) from None
    return made


def touches(changes: list[Change], path: Path) -> bool:
    for change in changes:
        if change.table == "blows" and change.after and path == ("foes", (change.after["foe_id"],)):
            return True  # even a miss rests on its foe
        before, after = (row and _decoded(row) for row in (change.before, change.after))
        for changed in _differences(before, after, (change.table, change.key)):
            if changed[: len(path)] == path[: len(changed)]:
                return True
    return False


def _reverted(sql: Sql, change: Change, present: Row | None) -> Row | None:
    table, before, after = change
    place = (table, change.key)
    if table == "items":
        return _reverted_items(change, present)
    if before and after and present:
        if table == "holders":
            coins = _reverted_coins(change, present)
            present, before, after = present | coins, before | coins, after | coins
        return _encoded(_patched(_decoded(present), _decoded(before), _decoded(after), path=place))
    if bool(present) != bool(after):
        raise Conflict(place)
    # A column that a migration has added since is no part of the change.
    if present and after and _decoded({column: present[column] for column in after}) != _decoded(after):
        raise Conflict(place)
    if table == "holders" and present:
        _require_bare(sql, present["id"])
    return before


def _reverted_items(change: Change, present: Row | None) -> Row | None:
    none_held = dict(zip(rows.KEYS["items"], change.key, strict=True)) | {"quantity": 0, "equipped": 0}
    before, after = change.before or none_held, change.after or none_held
    place = (change.table, change.key)
    row: Row = _patched(present or none_held, before, after, path=place)
    if not row["quantity"] and before["equipped"]:
        raise Conflict(place)
    return row if row["quantity"] else None


def _reverted_coins(change: Change, present: Row) -> Row:
    """Change is made, if the very coins have been spent since."""
    before, after = change.before or {}, change.after or {}
    to_return = Purse(*(max(0, before[coin] - after[coin]) for coin in Purse._fields))
    to_take = Purse(*(max(0, after[coin] - before[coin]) for coin in Purse._fields))
    try:
        return Purse(*(present[coin] for coin in Purse._fields)).plus(to_return).less(to_take)._asdict()
    except Refusal:
        raise Conflict((change.table, change.key)) from None


def _require_bare(sql: Sql, holder_id: int) -> None:
    """Deleting a holder would take these with it."""
    for table, condition in (("items", ""), ("answers", " AND result IS NOT NULL"), ("blows", "")):
        if sql.execute(f"SELECT 1 FROM {table} WHERE holder_id = ?{condition}", (holder_id,)).fetchone():
            raise Conflict((table,))


def _patched(present: Any, before: Any, after: Any, *, path: Path) -> Any:
    if before == after:
        return present
    versions = (present, before, after)
    if all(isinstance(version, dict) for version in versions):
        values = (
            (key, _patched(present.get(key, ...), before.get(key, ...), after.get(key, ...), path=(*path, key)))
            for key in present | before
        )
        return {key: value for key, value in values if value is not ...}
    if _are_records(*versions):
        return [_patched(*records, path=(*path, index)) for index, records in enumerate(zip(*versions, strict=True))]
    if present == after:
        return before
    is_amount = path[-1] in AMOUNTS and all(isinstance(version, int) for version in versions)
    if is_amount and 0 <= present + before - after <= MAX_NUMBER:
        return present + before - after
    raise Conflict(path)


def _are_records(*versions: Any) -> bool:
    """Lists that keep their length and hold a record in each place, such as a character's classes."""
    return all(
        isinstance(version, list)
        and len(version) == len(versions[0])
        and all(isinstance(record, dict) for record in version)
        for version in versions
    )


def _differences(before: Any, after: Any, path: Path) -> Iterator[Path]:
    if isinstance(before, dict) and isinstance(after, dict):
        for key in before | after:
            yield from _differences(before.get(key), after.get(key), (*path, key))
    elif before != after:
        yield path


def _decoded(row: Row) -> Row:
    return {column: from_json(value) if column in JSON_COLUMNS else value for column, value in row.items()}


def _encoded(row: Row) -> Row:
    return {column: to_json(value).decode() if column in JSON_COLUMNS else value for column, value in row.items()}
