"""Campaigns, and the channels bound to them."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from pydantic_core import from_json, to_json

from bot.store import Sql, rows
from bot.store.rows import Change, Row
from rules.engine.character import CampaignSettings
from rules.engine.game import Game
from rules.games.registry import GAMES
from rules.text.spelling import fold

EVERYWHERE = 0  # in place of a channel: the server's default

_SELECT = "SELECT id, guild_id, name, game, house, referees, clock FROM campaigns"


@dataclass(frozen=True, slots=True)
class Campaign:
    """One group's play in a server, with its game, settings and referees."""

    id: int
    guild_id: int
    name: str
    game: Game
    settings: CampaignSettings
    referees: tuple[int, ...] = ()
    referee_roles: tuple[int, ...] = ()
    clock: int = 0  # minutes since it began


def in_channel(sql: Sql, guild_id: int, channel_id: int) -> Campaign | None:
    bound = "SELECT campaign_id FROM channels WHERE guild_id = ? AND channel_id IN (?, 0) ORDER BY channel_id DESC"
    found = sql.execute(f"{_SELECT} WHERE id = ({bound} LIMIT 1)", (guild_id, channel_id)).fetchone()
    return _campaign(*found) if found else None


def by_id(sql: Sql, campaign_id: int) -> Campaign:
    return _campaign(*sql.execute(f"{_SELECT} WHERE id = ?", (campaign_id,)).fetchone())


def in_server(sql: Sql, guild_id: int) -> list[Campaign]:
    return [_campaign(*row) for row in sql.execute(f"{_SELECT} WHERE guild_id = ? ORDER BY key", (guild_id,))]


def add(sql: Sql, campaign: Campaign) -> Campaign:
    return replace(campaign, id=rows.insert(sql, "campaigns", _row(campaign) | {"id": None}))


def save(sql: Sql, before: Campaign, after: Campaign) -> list[Change]:
    return rows.write(sql, [Change("campaigns", _row(before), _row(after))])


def bind(sql: Sql, campaign: Campaign, channel_id: int) -> None:
    sql.execute("REPLACE INTO channels VALUES (?, ?, ?)", (campaign.guild_id, channel_id, campaign.id))


def unbind(sql: Sql, guild_id: int, channel_id: int) -> None:
    sql.execute("DELETE FROM channels WHERE guild_id = ? AND channel_id = ?", (guild_id, channel_id))


def channels(sql: Sql, campaign: Campaign) -> list[int]:
    return [row[0] for row in sql.execute("SELECT channel_id FROM channels WHERE campaign_id = ?", (campaign.id,))]


def _campaign(number: int, guild_id: int, name: str, game: str, settings: str, referees: str, clock: int) -> Campaign:
    named: dict[str, Any] = from_json(referees)
    return Campaign(
        id=number,
        guild_id=guild_id,
        name=name,
        game=GAMES[game],
        settings=_settings(game, settings),
        referees=tuple(named["users"]),
        referee_roles=tuple(named["roles"]),
        clock=clock,
    )


@lru_cache(maxsize=256)
def _settings(game: str, text: str) -> CampaignSettings:
    stored = CampaignSettings.model_validate_json(text)
    return stored.replace(switches=GAMES[game].default_settings().switches | stored.switches)


def _row(campaign: Campaign) -> Row:
    return {
        "id": campaign.id,
        "guild_id": campaign.guild_id,
        "name": campaign.name,
        "key": fold(campaign.name),
        "game": campaign.game.key,
        "house": campaign.settings.model_dump_json(),
        "referees": to_json({"users": campaign.referees, "roles": campaign.referee_roles}).decode(),
        "clock": campaign.clock,
    }
