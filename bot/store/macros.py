"""Saved rolls. They are a user's own, in every server."""

from typing import NamedTuple

from bot.store import Sql
from rules.text.spelling import fold


class Macro(NamedTuple):
    """Dice that a user has saved under a name."""

    name: str
    dice: str


def of_user(sql: Sql, user_id: int) -> list[Macro]:
    return [Macro(*row) for row in sql.execute("SELECT name, dice FROM macros WHERE user_id = ?", (user_id,))]


def save(sql: Sql, user_id: int, macro: Macro) -> None:
    sql.execute("REPLACE INTO macros VALUES (?, ?, ?, ?)", (user_id, fold(macro.name), *macro))


def delete(sql: Sql, user_id: int, name: str) -> None:
    sql.execute("DELETE FROM macros WHERE user_id = ? AND key = ?", (user_id, fold(name)))
