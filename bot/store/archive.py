"""A campaign's past in bulk, for its file: the log, the calls and the rolls."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from pydantic_core import to_json

from bot.store import Sql, calls
from bot.store.calls import Call
from bot.store.journal import State
from bot.store.rolls import PastRoll


class StoredEntry(NamedTuple):
    """Its JSON is left unread, so that a long log doesn't hold up the connection."""

    at: int
    user_id: int | None
    user_name: str
    summary: str
    shifts: str
    secret: int
    state: State
    referees_only: int
    about: str  # [[holder, player], ...]


def whole_log(sql: Sql, campaign_id: int) -> list[StoredEntry]:
    """Oldest first."""
    query = """
        SELECT at, user_id, user_name, summary, shifts, secret, state, referees_only, (
            SELECT json_group_array(json_array(holder_id, player_id)) FROM journal_holders WHERE entry_id = journal.id
        ) FROM journal WHERE campaign_id = ? ORDER BY id
    """
    return list(map(StoredEntry._make, sql.execute(query, (campaign_id,)).fetchall()))


def all_calls(sql: Sql, campaign_id: int) -> list[Call]:
    """Oldest first."""
    ids = sql.execute("SELECT id FROM calls WHERE campaign_id = ? ORDER BY id", (campaign_id,)).fetchall()
    return [call for (call_id,) in ids if (call := calls.by_id(sql, campaign_id, call_id))]


def add_rolls(sql: Sql, campaign_id: int, rolls: Sequence[PastRoll]) -> None:
    """Oldest first, to a campaign that has none."""
    statement = """
        INSERT INTO rolls (campaign_id, turn, user_id, holder_id, text, throws, dice) VALUES (?, ?, ?, ?, ?, ?, ?)
    """
    values = [
        (campaign_id, turn, roll.user_id, roll.holder_id, roll.text, to_json(roll.throws).decode(), roll.dice)
        for turn, roll in enumerate(rolls, 1)
    ]
    sql.executemany(statement, values)


def revision(sql: Sql, campaign_id: int) -> Any:
    """A cheap value that changes whenever the campaign does. Rolls, drafts and forgetting leave no entry."""
    query = """
        SELECT (SELECT max(id) FROM journal WHERE campaign_id = :campaign),
            (SELECT count(*) || ' ' || max(turn) FROM rolls WHERE campaign_id = :campaign),
            (SELECT group_concat(id || draft) FROM drafts WHERE campaign_id = :campaign),
            (SELECT count(*) FROM holders WHERE campaign_id = :campaign)
        FROM campaigns WHERE id = :campaign
    """
    return sql.execute(query, {"campaign": campaign_id}).fetchone()
