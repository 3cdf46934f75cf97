"""What this feature's options suggest."""

from bot.core.autocomplete import Options, among
from bot.core.unit_of_work import UnitOfWork
from bot.store import holders
from rules.engine.creation import Choice


def party_item(work: UnitOfWork, typed: str, _: Options) -> list[Choice]:
    return among(typed, holders.item_names(work.sql, work.campaign))
