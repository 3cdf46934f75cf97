"""Text that a button needs later and can't carry, such as a secret roll. Its table is `slips`."""

from typing import NamedTuple

from bot.store import Sql, rows

IS_FILE = "kind IN ('campaign', 'character', 'paste')"  # an import that waits for a yes


class Payload(NamedTuple):
    """The text behind one button, and whose it is."""

    campaign_id: int | None
    holder_id: int | None
    user_id: int
    kind: str
    body: str


def add(sql: Sql, payload: Payload) -> int:
    return rows.insert(sql, "slips", payload._asdict())


def by_id(sql: Sql, campaign_id: int | None, payload_id: int, kind: str) -> Payload | None:
    query = f"SELECT {', '.join(Payload._fields)} FROM slips WHERE id = ? AND campaign_id IS ? AND kind = ?"
    row = sql.execute(query, (payload_id, campaign_id, kind)).fetchone()
    return Payload(*row) if row else None


def rewrite(sql: Sql, payload_id: int, body: str) -> None:
    sql.execute("UPDATE slips SET body = ? WHERE id = ?", (body, payload_id))


def delete(sql: Sql, payload_id: int) -> None:
    sql.execute("DELETE FROM slips WHERE id = ?", (payload_id,))


def delete_of_kind(sql: Sql, campaign_id: int, user_id: int, kind: str) -> None:
    sql.execute("DELETE FROM slips WHERE campaign_id = ? AND user_id = ? AND kind = ?", (campaign_id, user_id, kind))


def waiting_file(sql: Sql, payload_id: int, *, guild_id: int, user_id: int, kind: str) -> str | None:
    """It hangs on the campaign that it would change, which need not be the channel's."""
    query = """
        SELECT body FROM slips JOIN campaigns ON campaigns.id = campaign_id
        WHERE slips.id = ? AND guild_id = ? AND user_id = ? AND kind = ?
    """
    row = sql.execute(query, (payload_id, guild_id, user_id, kind)).fetchone()
    return row[0] if row else None


def delete_waiting_file(sql: Sql, payload_id: int, user_id: int) -> None:
    sql.execute(f"DELETE FROM slips WHERE id = ? AND user_id = ? AND {IS_FILE}", (payload_id, user_id))


def expired(sql: Sql) -> list[int]:
    """These are deleted hourly, so a waiting file is gone within a day."""
    lifetime = f"CASE WHEN {IS_FILE} THEN '-23 hours' ELSE '-30 days' END"
    return [row[0] for row in sql.execute(f"SELECT id FROM slips WHERE at < strftime('%s', 'now', {lifetime})")]
