"""What this feature's options suggest."""

from collections.abc import Iterable

from bot.core.autocomplete import MAX_CHOICES, Completer, Options, among
from bot.core.lengths import fits
from bot.core.unit_of_work import UnitOfWork
from rules.engine.creation import Choice
from rules.text.spelling import fold


def help_topic(categories: Iterable[str]) -> Completer:
    def complete(work: UnitOfWork, typed: str, _: Options) -> list[Choice]:
        topics = among(typed, [*categories, *work.game_or_default.topics])
        words = typed.strip()
        if not words or not fits(words) or any(fold(topic.value) == fold(words) for topic in topics):
            return topics
        return [Choice(words, "search for it"), *topics][:MAX_CHOICES]  # Enter takes the first

    return complete
