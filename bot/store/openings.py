"""Surprise and initiative that were thrown in a channel before its fight began. They wait as a payload."""

from bot.store import Sql, payloads
from bot.store.campaigns import Campaign
from bot.store.fights import FightState
from bot.store.payloads import Payload


def waiting(sql: Sql, campaign: Campaign, channel_id: int) -> FightState:
    """How a fight would begin now. A throw lapses after an hour, or once the clock or a fight has moved things on."""
    query = """
        SELECT body FROM slips WHERE campaign_id = ? AND kind = ? AND at > strftime('%s', 'now', '-1 hour')
        ORDER BY id DESC LIMIT 1
    """
    row = sql.execute(query, (campaign.id, _kind(sql, campaign, channel_id))).fetchone()
    return FightState.model_validate_json(row[0]) if row else FightState()


def keep(sql: Sql, campaign: Campaign, channel_id: int, *, user_id: int, state: FightState) -> None:
    kind = _kind(sql, campaign, channel_id)
    payloads.delete_of_kind(sql, campaign.id, user_id=user_id, kind=kind)
    payloads.add(sql, Payload(campaign.id, None, user_id, kind=kind, body=state.model_dump_json()))


def _kind(sql: Sql, campaign: Campaign, channel_id: int) -> str:
    """A fight that was taken back doesn't count, so the one typed in its place begins the same way."""
    query = "SELECT max(id) FROM fights WHERE campaign_id = ? AND channel_id = ? AND status != 'withdrawn'"
    (last_fight,) = sql.execute(query, (campaign.id, channel_id)).fetchone()
    return f"opening:{channel_id}:{campaign.clock}:{last_fight or 0}"
