"""A campaign's own monsters."""

from functools import lru_cache

from bot.store import Sql, rows
from bot.store.rows import Change
from rules.foes.bestiary import monster_key
from rules.foes.collection import MAX_MONSTERS
from rules.foes.monster import Monster


def names(sql: Sql, campaign_id: int) -> list[str]:
    return [
        row[0] for row in sql.execute("SELECT name FROM monsters WHERE campaign_id = ? ORDER BY key", (campaign_id,))
    ]


def in_campaign(sql: Sql, campaign_id: int) -> list[Monster]:
    query = "SELECT body FROM monsters WHERE campaign_id = ? ORDER BY key"
    return [_monster(body) for (body,) in sql.execute(query, (campaign_id,)).fetchall()]


def put(sql: Sql, campaign_id: int, monster: Monster) -> list[Change]:
    key, body = monster_key(monster.name), monster.model_dump_json(exclude_defaults=True)
    after = {"campaign_id": campaign_id, "key": key, "name": monster.name, "body": body}
    return rows.write(sql, [Change("monsters", rows.fetch(sql, "monsters", (campaign_id, key)), after)])


def delete(sql: Sql, campaign_id: int, name: str) -> list[Change]:
    return rows.write(sql, [Change("monsters", rows.fetch(sql, "monsters", (campaign_id, monster_key(name))), None)])


@lru_cache(maxsize=4 * MAX_MONSTERS)  # every fight loads a campaign's whole bestiary
def _monster(body: str) -> Monster:
    return Monster.model_validate_json(body)
