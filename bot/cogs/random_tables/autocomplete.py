"""What this feature's options suggest."""

from bot.core.autocomplete import Options, among
from bot.core.unit_of_work import UnitOfWork
from bot.store import random_tables
from rules.engine.creation import Choice


def random_table(work: UnitOfWork, typed: str, _: Options) -> list[Choice]:
    return among(typed, random_tables.names(work.sql, work.campaign.id))
