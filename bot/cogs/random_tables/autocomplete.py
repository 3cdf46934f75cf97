"""What this feature's options suggest."""

from bot.cogs.random_tables.actions import known_names
from bot.core.autocomplete import Options, among
from bot.core.unit_of_work import UnitOfWork
from rules.engine.creation import Choice


def random_table(work: UnitOfWork, typed: str, _: Options) -> list[Choice]:
    return among(typed, known_names(work))
