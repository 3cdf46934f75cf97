"""The recent public rolls of each campaign."""

from collections.abc import Sequence
from typing import NamedTuple

from pydantic_core import from_json, to_json

from bot.store import Sql, new_campaigns

Throws = Sequence[tuple[int, Sequence[int]]]  # sides, and the faces that they showed


class PastRoll(NamedTuple):
    """One roll in the history that `/rolls` shows."""

    user_id: int
    holder_id: int | None
    text: str
    throws: Throws
    dice: str | None = None  # as typed, if it was a free roll


_BATCH = """
    SELECT key, value, json_extract(value, '$[0]') AS guild, (
        SELECT campaign_id FROM channels
        WHERE guild_id = json_extract(value, '$[0]') AND channel_id IN (json_extract(value, '$[1]'), 0)
        ORDER BY channel_id DESC LIMIT 1
    ) AS campaign FROM json_each(:batch)
"""


def add(sql: Sql, rolls: Sequence[tuple[int, int, PastRoll]]) -> None:
    """Each with its server and channel. It is done in SQL, which leaves the GIL to the commands."""
    batch = {"batch": to_json(rolls).decode()}
    for (guild_id,) in sql.execute(f"SELECT DISTINCT guild FROM ({_BATCH}) WHERE campaign IS NULL", batch).fetchall():
        new_campaigns.default_campaign(sql, guild_id)
    statement = f"""
        INSERT INTO rolls SELECT campaign,
            (SELECT coalesce(max(turn), 0) FROM rolls WHERE campaign_id = campaign)
                + row_number() OVER (PARTITION BY campaign ORDER BY key),
            json_extract(value, '$[2][0]'), json_extract(value, '$[2][1]'),
            json_extract(value, '$[2][2]'), json_extract(value, '$[2][3]'), json_extract(value, '$[2][4]')
        FROM ({_BATCH})
    """
    sql.execute(statement, batch)


def recent(sql: Sql, campaign_id: int, user_id: int | None) -> list[PastRoll]:
    query = """
        SELECT user_id, holder_id, text, throws, dice FROM rolls
        WHERE campaign_id = ? AND user_id = coalesce(?, user_id) ORDER BY turn DESC
    """
    found = sql.execute(query, (campaign_id, user_id))
    return [
        PastRoll(user, holder, text, throws=from_json(throws), dice=dice) for user, holder, text, throws, dice in found
    ]


def typed_by(sql: Sql, campaign_id: int, user_id: int, most: int) -> list[str]:
    """A user's free rolls as they typed them, newest first."""
    query = "SELECT dice FROM rolls WHERE campaign_id = ? AND user_id = ? AND dice NOT NULL ORDER BY turn DESC LIMIT ?"
    return [dice for (dice,) in sql.execute(query, (campaign_id, user_id, most))]


def delete_of_holder(sql: Sql, campaign_id: int, holder_id: int) -> None:
    sql.execute("DELETE FROM rolls WHERE campaign_id = ? AND holder_id = ?", (campaign_id, holder_id))
