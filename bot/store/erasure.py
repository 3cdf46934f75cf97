"""Deleting for good."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from pydantic_core import from_json, to_json

from bot.store import Sql, rolls
from bot.store.campaigns import Campaign
from bot.store.journal import LoggedChange
from bot.store.payloads import IS_FILE
from bot.store.records import STASH, Container
from rules.equipment.inventory import Inventory, Stack
from rules.equipment.items import Item
from rules.equipment.money import Purse

_STASH = "FROM holders WHERE campaign_id = ? AND key = 'stash'"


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


def traces(sql: Sql, campaign_id: int, *, after: int) -> Iterator[Trace]:
    """Oldest first, from the entry after this one."""
    query = """
        SELECT id, summary, shifts, coalesce(changes, '[]'), (
            SELECT json_group_array(json_array(holder_id, player_id)) FROM journal_holders WHERE entry_id = journal.id
        ) FROM journal WHERE campaign_id = ? AND id > ? ORDER BY id
    """
    for entry_id, summary, shifts, changes, about in sql.execute(query, (campaign_id, after)):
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


def redact(sql: Sql, redaction: Redaction) -> None:
    """Half an entry can't be undone or redone, so it becomes final, with the entries that it moves with."""
    values = {"id": redaction.entry_id, "summary": redaction.summary, "shifts": to_json(redaction.shifts).decode()}
    for statement in (
        "UPDATE journal SET summary = :summary, shifts = :shifts, changes = NULL WHERE id = :id",
        "UPDATE journal SET changes = NULL WHERE id = (SELECT undone_by FROM journal WHERE id = :id)",
        "UPDATE journal SET changes = NULL WHERE id = (SELECT part_of FROM journal WHERE id = :id AND state != 'undo')",
    ):
        sql.execute(statement, values)


def characters_of(sql: Sql, campaign_id: int, user_id: int) -> list[int]:
    query = "SELECT holder_id FROM characters WHERE campaign_id = ? AND player_id = ? ORDER BY holder_id"
    return [holder_id for (holder_id,) in sql.execute(query, (campaign_id, user_id))]


def names_in_stash(sql: Sql, campaign_id: int) -> list[str]:
    query = f"SELECT json_extract(facts, '$.name') FROM items WHERE holder_id = (SELECT id {_STASH})"
    return [name for (name,) in sql.execute(query, (campaign_id,))]


def part_of_stash(sql: Sql, campaign: Campaign, items: Iterable[Item]) -> Container:
    """With only its stacks of these items, which is enough to add to them, however much else it holds."""
    stash_id, *coins = sql.execute(f"SELECT id, gp, sp, cp {_STASH}", (campaign.id,)).fetchone()
    query = "SELECT quantity, equipped FROM items WHERE holder_id = ? AND facts = ?"
    found = {item: sql.execute(query, (stash_id, item.key)).fetchone() for item in items}
    stacks = tuple(Stack(item, row[0], bool(row[1])) for item, row in found.items() if row)
    return Container(stash_id, STASH, Inventory(stacks, Purse(*coins), campaign.game.coin), unit=campaign.game.unit)


def erase_character(sql: Sql, campaign_id: int, holder_id: int) -> None:
    rolls.delete_of_holder(sql, campaign_id, holder_id)
    sql.execute("DELETE FROM holders WHERE id = ?", (holder_id,))


def erase_user(sql: Sql, campaign_id: int, user_id: int) -> None:
    """All of a user in one campaign, but for their characters and the journal."""
    for statement in (
        "DELETE FROM rolls WHERE campaign_id = :campaign AND user_id = :user",
        "DELETE FROM drafts WHERE campaign_id = :campaign AND :user IN (maker_id, player_id)",
        f"""
        DELETE FROM slips
        WHERE campaign_id = :campaign AND (user_id = :user OR {IS_FILE} AND instr(body, '"' || :user || '"'))
        """,
        "DELETE FROM slips WHERE campaign_id = :campaign AND kind = 'paste' AND instr(body, :user)",
    ):
        sql.execute(statement, {"campaign": campaign_id, "user": user_id})


def unlink_player(sql: Sql, entry_id: int, user_id: int) -> None:
    """Once their characters are deleted. One that they gave away keeps its log."""
    theirs = "entry_id = ? AND player_id = ?"
    gone = "NOT EXISTS (SELECT 1 FROM holders WHERE id = holder_id)"
    sql.execute(f"DELETE FROM journal_holders WHERE {theirs} AND {gone}", (entry_id, user_id))
    sql.execute(f"UPDATE journal_holders SET player_id = NULL WHERE {theirs}", (entry_id, user_id))


def unsign_some(sql: Sql, campaign_id: int, user_id: int) -> bool:
    """Takes a user's name off some of the entries that they made. False once there are none."""
    some = "SELECT id FROM journal WHERE campaign_id = ? AND user_id = ? LIMIT 25"
    statement = f"UPDATE journal SET user_id = NULL, user_name = '' WHERE id IN ({some})"
    return sql.execute(statement, (campaign_id, user_id)).rowcount > 0


def erase_user_outside_servers(sql: Sql, user_id: int) -> None:
    sql.execute("DELETE FROM macros WHERE user_id = ?", (user_id,))
    sql.execute("DELETE FROM slips WHERE campaign_id IS NULL AND user_id = ?", (user_id,))
