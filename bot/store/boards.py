"""The messages that show a fight. Each is a live message of its own, so a late edit can't land on its successor."""

from typing import NamedTuple

from bot.store import Sql, rows
from bot.store.rows import Change

BOARD = "board"  # its kind of live message
MAX_LIVE_BOARDS = 5  # that a change to a character edits; older ones catch up at their next press


class Board(NamedTuple):
    """One posted board. A fight has at most one that is not retired."""

    id: int
    fight_id: int
    campaign_id: int
    message_id: int | None
    retired: bool
    round: int | None  # whose record it keeps, if the end of a round retired it


def by_id(sql: Sql, board_id: int) -> Board | None:
    query = """
        SELECT boards.id, fight_id, campaign_id, message_id, retired, round
        FROM boards JOIN fights ON fights.id = fight_id WHERE boards.id = ?
    """
    row = sql.execute(query, (board_id,)).fetchone()
    return Board._make(row) if row else None


def add(sql: Sql, fight_id: int) -> int:
    return rows.insert(sql, "boards", {"fight_id": fight_id})


def retire(sql: Sql, fight_id: int, keeping_round: int | None) -> list[int]:
    statement = "UPDATE boards SET retired = 1, round = ? WHERE fight_id = ? AND NOT retired RETURNING id"
    return [board_id for (board_id,) in sql.execute(statement, (keeping_round, fight_id)).fetchall()]


def posted(sql: Sql, board_id: int, message_id: int) -> None:
    sql.execute("UPDATE boards SET message_id = ? WHERE id = ?", (message_id, board_id))


def touched_by(sql: Sql, campaign_id: int, changes: list[Change]) -> set[int]:
    """The boards that these changes may have put out of date."""
    places = set()
    for table, before, after in changes:
        if table == "fights" and before and after and before["status"] == after["status"] == "ended":
            continue  # its board keeps the party as the fight left it
        if table in ("fights", "foes", "blows"):
            row = before or after or {}
            places.add((row.get("fight_id", row["id"]), row.get("round")))
    query = "SELECT id FROM boards WHERE fight_id = ? AND (NOT retired OR round = ?)"
    touched = {board_id for place in places for (board_id,) in sql.execute(query, place).fetchall()}
    return touched | live_in(sql, campaign_id) if any(map(_shows_on_a_board, changes)) else touched


def live_in(sql: Sql, campaign_id: int) -> set[int]:
    """Those that list the party."""
    query = """
        SELECT boards.id FROM fights JOIN boards ON fights.id = fight_id
        WHERE campaign_id = ? AND status = 'open' AND NOT retired ORDER BY boards.id DESC LIMIT ?
    """
    return {board_id for (board_id,) in sql.execute(query, (campaign_id, MAX_LIVE_BOARDS)).fetchall()}


def _shows_on_a_board(change: Change) -> bool:
    table, before, after = change
    return table == "characters" or (table == "holders" and (before or {}).get("name") != (after or {}).get("name"))
