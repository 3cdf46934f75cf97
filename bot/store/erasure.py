"""Deleting for good."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from pydantic_core import from_json, to_json

from bot.store import Sql
from bot.store.journal import LoggedChange
from bot.store.payloads import IS_FILE


class Trace(NamedTuple):
    """What one entry of the journal holds about anyone."""

    entry_id: int
    summary: str
    shifts: list[LoggedChange]
    about: dict[int, int | None]  # holders, and their players at the time
    changed_names: list[tuple[int, str]]  # of the holders whose rows are in its changes
    changed_holders: set[int]
    changed_players: set[int]


class Redaction(NamedTuple):
    """What is left of an entry."""

    entry_id: int
    summary: str
    shifts: Sequence[LoggedChange]


def traces(sql: Sql, campaign_id: int) -> Iterator[Trace]:
    """Oldest first."""
    query = """
        SELECT id, summary, shifts, coalesce(changes, '[]'), (
            SELECT json_group_array(json_array(holder_id, player_id)) FROM journal_holders WHERE entry_id = journal.id
        ) FROM journal WHERE campaign_id = ? ORDER BY id
    """
    for entry_id, summary, shifts, changes, about in sql.execute(query, (campaign_id,)):
        rows = [(table, row) for table, *sides in from_json(changes) for row in sides if row]
        names = [(row["id"], row["name"]) for table, row in rows if table == "holders"]
        yield Trace(
            entry_id=entry_id,
            summary=summary,
            shifts=[LoggedChange(*logged) for logged in from_json(shifts)],
            about=dict(from_json(about)),
            changed_names=names,
            changed_holders={row["holder_id"] for _, row in rows if "holder_id" in row} | dict(names).keys(),
            changed_players={row["player_id"] for _, row in rows if "player_id" in row},
        )


def redact(sql: Sql, redactions: Sequence[Redaction]) -> None:
    """Half an entry can't be undone or redone, so each becomes final, with the entries that it moves with."""
    values = [
        {"id": entry_id, "summary": summary, "shifts": to_json(shifts).decode()}
        for entry_id, summary, shifts in redactions
    ]
    for statement in (
        "UPDATE journal SET summary = :summary, shifts = :shifts, changes = NULL WHERE id = :id",
        "UPDATE journal SET changes = NULL WHERE id = (SELECT undone_by FROM journal WHERE id = :id)",
        "UPDATE journal SET changes = NULL WHERE id = (SELECT part_of FROM journal WHERE id = :id)",
    ):
        sql.executemany(statement, values)


def erase_user(sql: Sql, campaign_id: int, *, user_id: int, holder_ids: Collection[int]) -> None:
    """All of a user and their characters in one campaign, but for the journal's wording, which `redact` takes."""
    values = {"campaign": campaign_id, "user": user_id, "holders": to_json(holder_ids).decode()}
    theirs = "IN (SELECT value FROM json_each(:holders))"
    in_the_log = "entry_id IN (SELECT id FROM journal WHERE campaign_id = :campaign)"
    for statement in (
        "UPDATE journal SET user_id = NULL, user_name = '' WHERE campaign_id = :campaign AND user_id = :user",
        f"DELETE FROM rolls WHERE campaign_id = :campaign AND (user_id = :user OR holder_id {theirs})",
        "DELETE FROM drafts WHERE campaign_id = :campaign AND :user IN (maker_id, player_id)",
        f"""
        DELETE FROM slips
        WHERE campaign_id = :campaign AND (user_id = :user OR {IS_FILE} AND instr(body, '"' || :user || '"'))
        """,
        "DELETE FROM slips WHERE campaign_id = :campaign AND kind = 'paste' AND instr(body, :user)",
        f"DELETE FROM holders WHERE campaign_id = :campaign AND id {theirs}",
        f"""
        DELETE FROM journal_holders
        WHERE player_id = :user AND {in_the_log} AND NOT EXISTS (SELECT 1 FROM holders WHERE id = holder_id)
        """,
        # A character that they gave away keeps its log.
        f"UPDATE journal_holders SET player_id = NULL WHERE player_id = :user AND {in_the_log}",
    ):
        sql.execute(statement, values)


def erase_user_outside_servers(sql: Sql, user_id: int) -> None:
    sql.execute("DELETE FROM macros WHERE user_id = ?", (user_id,))
    sql.execute("DELETE FROM slips WHERE campaign_id IS NULL AND user_id = ?", (user_id,))


def erase_campaign(sql: Sql, campaign_id: int) -> None:
    sql.execute("DELETE FROM campaigns WHERE id = ?", (campaign_id,))
