"""A campaign's recent rolls."""

from bot.core.transactions import after_buffered_rolls, reads
from bot.core.unit_of_work import UnitOfWork
from bot.store import rolls
from bot.store.rolls import PastRoll


@after_buffered_rolls
@reads
def recent(work: UnitOfWork, user_id: int | None) -> list[PastRoll]:
    return rolls.recent(work.sql, work.campaign.id, user_id)
