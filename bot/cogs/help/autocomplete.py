"""What this feature's options suggest."""

from collections.abc import Iterable

from bot.core.autocomplete import Completer, Options, among
from bot.core.unit_of_work import UnitOfWork
from rules.engine.creation import Choice


def help_topic(categories: Iterable[str]) -> Completer:
    def complete(work: UnitOfWork, typed: str, _: Options) -> list[Choice]:
        return among(typed, [*categories, *work.game_or_default.topics])

    return complete
