"""What this feature's options suggest."""

from bot.core.autocomplete import Completer, among


def creation_option(key: str) -> Completer:
    return lambda work, typed, _: among(typed, work.game.creation_options.get(key, ()))
