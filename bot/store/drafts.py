"""Unfinished characters."""

from typing import NamedTuple

from bot.store import Sql, rows
from rules.engine.creation import Draft

_SELECT = "SELECT id, maker_id, player_id, draft FROM drafts WHERE campaign_id = ?"


class Unfinished(NamedTuple):
    """A stored draft, with who is making it and for whom."""

    id: int
    maker_id: int
    player_id: int
    draft: Draft


def by_id(sql: Sql, campaign_id: int, draft_id: int) -> Unfinished | None:
    row = sql.execute(f"{_SELECT} AND id = ?", (campaign_id, draft_id)).fetchone()
    return _unfinished(*row) if row else None


def in_campaign(sql: Sql, campaign_id: int) -> list[Unfinished]:
    found = sql.execute(f"{_SELECT} ORDER BY id", (campaign_id,)).fetchall()
    return [_unfinished(*row) for row in found]


def resume_or_begin(sql: Sql, campaign_id: int, maker_id: int, player_id: int) -> Unfinished:
    row = sql.execute(f"{_SELECT} AND maker_id = ? AND player_id = ?", (campaign_id, maker_id, player_id)).fetchone()
    if row:
        return _unfinished(*row)
    new = {"campaign_id": campaign_id, "maker_id": maker_id, "player_id": player_id, "draft": "{}"}
    return Unfinished(rows.insert(sql, "drafts", new), maker_id, player_id, draft=Draft())


def save(sql: Sql, unfinished: Unfinished) -> None:
    sql.execute("UPDATE drafts SET draft = ? WHERE id = ?", (unfinished.draft.model_dump_json(), unfinished.id))


def delete(sql: Sql, unfinished: Unfinished) -> None:
    sql.execute("DELETE FROM drafts WHERE id = ?", (unfinished.id,))


def _unfinished(draft_id: int, maker_id: int, player_id: int, draft: str) -> Unfinished:
    return Unfinished(draft_id, maker_id, player_id, draft=Draft.model_validate_json(draft))
