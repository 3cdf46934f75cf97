"""Campaigns that are in no server: an import before it is switched in, and a deleted one until it is swept away."""

from dataclasses import replace

from bot.store import Sql, campaigns, new_campaigns
from bot.store.campaigns import Campaign
from rules.text.spelling import fold

# In place of a server's id:
DISCARDED = 0
BEING_BUILT = -1
BUILT = -2  # kept only while a question about it waits, as a slip on its stash

_OWN_KEY = "key = ' ' || id"  # which no name folds to
_OF_IT = "WHERE campaign_id = ?"
_ITEMS = f"SELECT holder_id, facts FROM holders JOIN items ON holder_id = id {_OF_IT} LIMIT 200"
# Each deletes a little, and what is left for the campaign's own row to take with it is small.
_SWEEPS = (
    f"DELETE FROM slips WHERE id IN (SELECT id FROM slips {_OF_IT} LIMIT 5)",
    f"DELETE FROM journal WHERE id IN (SELECT id FROM journal {_OF_IT} LIMIT 25)",
    f"DELETE FROM fights WHERE id IN (SELECT id FROM fights {_OF_IT} LIMIT 1)",
    f"DELETE FROM calls WHERE id IN (SELECT id FROM calls {_OF_IT} LIMIT 10)",
    f"DELETE FROM random_tables WHERE rowid IN (SELECT rowid FROM random_tables {_OF_IT} LIMIT 1)",
    f"DELETE FROM monsters WHERE rowid IN (SELECT rowid FROM monsters {_OF_IT} LIMIT 50)",
    f"DELETE FROM drafts WHERE id IN (SELECT id FROM drafts {_OF_IT} LIMIT 50)",
    f"DELETE FROM items WHERE (holder_id, facts) IN ({_ITEMS})",
    f"DELETE FROM holders WHERE id IN (SELECT id FROM holders {_OF_IT} LIMIT 25)",
    "DELETE FROM campaigns WHERE id = ?",
)


def begin(sql: Sql, campaign: Campaign) -> Campaign:
    begun = new_campaigns.create(sql, replace(campaign, guild_id=BEING_BUILT))
    sql.execute(f"UPDATE campaigns SET {_OWN_KEY} WHERE id = ?", (begun.id,))
    return begun


def is_kept(sql: Sql, campaign_id: int) -> bool:
    query = f"SELECT 1 FROM campaigns WHERE id = ? AND guild_id IN ({BEING_BUILT}, {BUILT})"
    return sql.execute(query, (campaign_id,)).fetchone() is not None


def release(sql: Sql, campaign_id: int) -> None:
    """Its builder is done with it."""
    sql.execute(f"UPDATE campaigns SET guild_id = {BUILT} WHERE id = ? AND guild_id = {BEING_BUILT}", (campaign_id,))


def reveal(sql: Sql, before: Campaign, after: Campaign) -> None:
    campaigns.save(sql, replace(before, name=after.name, guild_id=after.guild_id), after)
    statement = "UPDATE campaigns SET guild_id = ?, name = ?, key = ? WHERE id = ?"
    sql.execute(statement, (after.guild_id, after.name, fold(after.name), after.id))


def discard(sql: Sql, campaign_id: int) -> None:
    """From here on nobody can reach it."""
    sql.execute("DELETE FROM channels WHERE campaign_id = ?", (campaign_id,))
    sql.execute(f"UPDATE campaigns SET guild_id = {DISCARDED}, {_OWN_KEY} WHERE id = ?", (campaign_id,))


def discard_half_built(sql: Sql) -> None:
    sql.execute(f"UPDATE campaigns SET guild_id = {DISCARDED} WHERE guild_id = {BEING_BUILT}")


def sweep_some(sql: Sql) -> bool:
    """False once nothing is left to sweep."""
    found = sql.execute(f"SELECT id FROM campaigns WHERE guild_id = {DISCARDED} LIMIT 1").fetchone()
    if found:
        return any(sql.execute(statement, found).rowcount for statement in _SWEEPS)
    unwanted = f"""
        UPDATE campaigns SET guild_id = {DISCARDED} WHERE guild_id = {BUILT} AND NOT EXISTS (
            SELECT 1 FROM holders JOIN slips ON holder_id = holders.id
            WHERE holders.campaign_id = campaigns.id AND holders.key = 'stash'
        )
    """
    return sql.execute(unwanted).rowcount > 0
