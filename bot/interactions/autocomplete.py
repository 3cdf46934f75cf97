"""Options with autocomplete, and those that many commands share."""

from typing import Any, TypeAlias

from discord import app_commands
from discord.app_commands import Transform

from bot.core import autocomplete as completers
from bot.core.lengths import MAX_CHOICE_LENGTH, length, shortened
from bot.interactions.client import Interaction, caller_of
from rules.refusal import Refusal

HINT_MARK = "\u2002— "  # with a wide space, which no stored name has


class Autocompleted(app_commands.Transformer[Any]):
    """A text option with autocomplete."""

    def __init__(self, completer: completers.Completer) -> None:
        self._completer = completer

    async def transform(self, interaction: Interaction, value: str, /) -> str:
        return _without_hint(value)

    async def autocomplete(self, interaction: Interaction, value: int | float | str, /) -> list[Any]:
        typed = _without_hint(str(value))
        if length(typed) > MAX_CHOICE_LENGTH:
            return []  # any choice would be less than what was typed
        others = {name: _without_hint(text) for name, text in interaction.namespace if isinstance(text, str)}
        try:
            choices = await completers.choices_for(caller_of(interaction), self._completer, typed, options=others)
        except Refusal:
            return []
        return [_choice(choice.value, choice.hint) for choice in choices]


def _choice(value: str, hint: str) -> app_commands.Choice[str]:
    """A client may send the name in place of the value, so the value can always be read from the name."""
    if length(value) > MAX_CHOICE_LENGTH:
        value = shortened(value, MAX_CHOICE_LENGTH)[:-1]
    room_for_hint = hint and length(value + HINT_MARK) < MAX_CHOICE_LENGTH
    name = shortened(value + HINT_MARK + hint, MAX_CHOICE_LENGTH) if room_for_hint else value
    return app_commands.Choice(name=name, value=value)


def _without_hint(text: str) -> str:
    return text.partition(HINT_MARK.rstrip())[0]


AnyCharacter: TypeAlias = Transform[str, Autocompleted(completers.any_character)]
OwnCharacter: TypeAlias = Transform[str, Autocompleted(completers.own_character)]
OwnCharacters: TypeAlias = Transform[str, Autocompleted(completers.own_characters)]
AnyHolder: TypeAlias = Transform[str, Autocompleted(completers.any_holder)]
OwnHolder: TypeAlias = Transform[str, Autocompleted(completers.own_holder)]

ONE_OR_SEVERAL = "One name, several with commas, or party; your active character if left out"  # for OwnCharacters
