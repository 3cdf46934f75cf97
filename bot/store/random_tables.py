"""A campaign's random tables."""

from bot.store import Sql, rows
from bot.store.rows import Change
from rules.random_tables.table import RandomTable
from rules.text.spelling import fold


def names(sql: Sql, campaign_id: int, *, for_players: bool = False) -> list[str]:
    query = """
        SELECT name FROM random_tables
        WHERE campaign_id = ? AND (NOT ? OR json_extract(body, '$.referees_only') IS NOT TRUE) ORDER BY key
    """
    return [row[0] for row in sql.execute(query, (campaign_id, for_players))]


def by_name(sql: Sql, campaign_id: int, name: str) -> RandomTable | None:
    row = rows.fetch(sql, "random_tables", (campaign_id, fold(name)))
    return RandomTable.model_validate_json(row["body"]) if row else None


def put(sql: Sql, campaign_id: int, name: str, table: RandomTable | None) -> list[Change]:
    """With no table, it deletes."""
    key = fold(name)
    after = {"campaign_id": campaign_id, "key": key, "name": name, "body": table.model_dump_json()} if table else None
    return rows.write(sql, [Change("random_tables", rows.fetch(sql, "random_tables", (campaign_id, key)), after)])
