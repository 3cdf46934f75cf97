"""Unfinished characters."""

from typing import NamedTuple

from bot.store import Sql, rows
from rules.engine.creation import Draft

_SELECT = "SELECT id, maker_id, player_id, draft FROM drafts WHERE campaign_id = ?"


class Unfinished(NamedTuple):
    id: int
    maker_id: int
    player_id: int
    draft: Draft


def by_id(sql: Sql, campaign_id: int, draft_id: int) -> Unfinished | None:
    row = sql.execute(f"{_SELECT} AND id = ?", (campaign_id, draft_id)).fetchone()
    return Unfinished(row[0], row[1], row[2], Draft.model_validate_json(row[3])) if row else None


def in_campaign(sql: Sql, campaign_id: int) -> list[Unfinished]:
    found = sql.execute(f"{_SELECT} ORDER BY id", (campaign_id,)).fetchall()
    return [Unfinished(row[0], row[1], row[2], Draft.model_validate_json(row[3])) for row in found]


def resume_or_begin(sql: Sql, campaign_id: int, maker_id: int, player_id: int) -> Unfinished:
    row = sql.execute(f"{_SELECT} AND maker_id = ? AND player_id = ?", (campaign_id, maker_id, player_id)).fetchone()
    if row:
        return Unfinished(row[0], maker_id, player_id, Draft.model_validate_json(row[3]))
    new = {"campaign_id": campaign_id, "maker_id": maker_id, "player_id": player_id, "draft": "{}"}
    return Unfinished(rows.insert(sql, "drafts", new), maker_id, player_id, Draft())


def save(sql: Sql, unfinished: Unfinished) -> None:
    sql.execute("UPDATE drafts SET draft = ? WHERE id = ?", (unfinished.draft.model_dump_json(), unfinished.id))


def delete(sql: Sql, unfinished: Unfinished) -> None:
    sql.execute("DELETE FROM drafts WHERE id = ?", (unfinished.id,))
