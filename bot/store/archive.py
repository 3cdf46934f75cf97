"""A campaign in bulk, for its file. What may be long is given a record at a time."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from pydantic_core import to_json

from bot.store import Sql, calls, fights, holders
from bot.store.calls import Call
from bot.store.campaigns import Campaign
from bot.store.fights import Fight
from bot.store.journal import State
from bot.store.records import Holder
from bot.store.rolls import PastRoll


class StoredEntry(NamedTuple):
    """A line of the log, with its JSON unread."""

    at: int
    user_id: int | None
    user_name: str
    summary: str
    shifts: str
    secret: int
    state: State
    referees_only: int
    about: str  # [[holder, player], ...]


def whole_log(sql: Sql, campaign_id: int) -> Iterator[StoredEntry]:
    """Oldest first."""
    query = """
        SELECT at, user_id, user_name, summary, shifts, secret, state, referees_only, (
            SELECT json_group_array(json_array(holder_id, player_id)) FROM journal_holders WHERE entry_id = journal.id
        ) FROM journal WHERE campaign_id = ? ORDER BY id
    """
    return map(StoredEntry._make, sql.execute(query, (campaign_id,)))


def all_calls(sql: Sql, campaign_id: int) -> Iterator[Call]:
    """Oldest first."""
    ids = sql.execute("SELECT id FROM calls WHERE campaign_id = ? ORDER BY id", (campaign_id,)).fetchall()
    return (call for (call_id,) in ids if (call := calls.by_id(sql, campaign_id, call_id)))


def all_fights(sql: Sql, campaign_id: int) -> Iterator[Fight]:
    """Open or ended, oldest first."""
    query = "SELECT id FROM fights WHERE campaign_id = ? AND status != 'withdrawn' ORDER BY id"
    ids = sql.execute(query, (campaign_id,)).fetchall()
    return (fight for (fight_id,) in ids if (fight := fights.by_id(sql, campaign_id, fight_id)))


def all_holders(sql: Sql, campaign: Campaign, *, characters: bool) -> Iterator[Holder]:
    """The characters, or else the containers. Oldest first."""
    ids = sorted(listed.id for listed in holders.listed(sql, campaign) if bool(listed.player_id) == characters)
    return (holder for holder_id in ids if (holder := holders.by_id(sql, campaign, holder_id)))


def add_items(sql: Sql, holder_id: int, items: Sequence[tuple[str, int, bool]]) -> None:
    """Each is a key, a quantity, and whether it is equipped."""
    statement = "REPLACE INTO items (holder_id, facts, quantity, equipped) VALUES (?, ?, ?, ?)"
    sql.executemany(statement, [(holder_id, *item) for item in items])


def add_roll(sql: Sql, campaign_id: int, roll: PastRoll, *, turn: int) -> None:
    statement = """
        INSERT INTO rolls (campaign_id, turn, user_id, holder_id, text, throws, dice) VALUES (?, ?, ?, ?, ?, ?, ?)
    """
    throws = to_json(roll.throws).decode()
    sql.execute(statement, (campaign_id, turn, roll.user_id, roll.holder_id, roll.text, throws, roll.dice))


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
