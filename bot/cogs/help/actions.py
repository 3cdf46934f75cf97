"""Which game's rules `/help` shows."""

from bot.core.transactions import reads
from bot.core.unit_of_work import UnitOfWork
from rules.engine.game import Game


@reads
def game_here(work: UnitOfWork) -> Game:
    return work.game_or_default
