"""The limit on a campaign's items in all."""

from collections.abc import Sequence

from bot.store import Sql
from bot.store.rows import Change
from rules.refusal import Refusal

MAX_KINDS_IN_A_CAMPAIGN = 25_000


def require_room(sql: Sql, campaign_id: int, changes: Sequence[Change]) -> None:
    """After the changes are written. A campaign that is past the limit can do all that doesn't make it larger."""
    items = [change for change in changes if change.table == "items"]
    if sum(change.before is None for change in items) <= sum(change.after is None for change in items):
        return
    query = "SELECT 1 FROM holders JOIN items ON holder_id = id WHERE campaign_id = ? LIMIT 1 OFFSET ?"
    if sql.execute(query, (campaign_id, MAX_KINDS_IN_A_CAMPAIGN)).fetchone():
        raise Refusal(
            f"A campaign has at most {MAX_KINDS_IN_A_CAMPAIGN:,} kinds of item, counting each holder's. "
            "Remove some, or delete a character who is no longer played."
        )
