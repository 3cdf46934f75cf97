"""Declares commands, and the options that many of them share."""

from collections.abc import Callable, Coroutine
from functools import wraps
from inspect import signature
from typing import Any, TypeAlias

from discord import app_commands
from discord.app_commands import Transform
from discord.ext import commands

from bot.cogs.plumbing import faults
from bot.cogs.plumbing.client import Interaction, seat
from bot.play import hints
from bot.render.pages import length, shortened
from rules.refusal import Refusal

HINT_MARK = "\u2002— "  # with a wide space, which no stored name has
LONGEST_CHOICE = 100

# Python keeps these words for itself.
_RENAMED = {"source": "from", "class_name": "class"}
_USUAL = {
    "character": "Whose; your active character if left out",
    "source": "Who it comes from: a character, stash or a container; your active character if left out",
    "to": "Who gets it: a character, stash or a container",
    "quantity": "How many pieces; 1 if left out",
    "vs": "The number to meet, or an opponent's score: Kinkru DEX",
    "bonus": "Added to the roll; may be negative",
    "secret": "me: only you see it. referee: only a referee can open it",
}


class Cog(commands.Cog):
    """Its docstring's first line is the task that `/help` lists its commands under."""


def command(
    group: app_commands.Group | None = None, named: str = "", /, *, if_bare: str = "", **descriptions: str
) -> Callable[[Callable[..., Coroutine[Any, Any, None]]], app_commands.Command[Any, ..., None]]:
    """A slash command, described by its docstring. The usual options need no description.

    `if_bare` is added to the answer when no option was given, to say what was assumed.
    """

    def declare(callback: Callable[..., Coroutine[Any, Any, None]]) -> app_commands.Command[Any, ..., None]:
        options, callback = signature(callback).parameters, _refusing(callback, if_bare)
        app_commands.rename(**{name: shown for name, shown in _RENAMED.items() if name in options})(callback)
        app_commands.describe(**{name: text for name, text in _USUAL.items() if name in options} | descriptions)(
            callback
        )
        return (group or app_commands).command(name=named or callback.__name__, extras={"if_bare": if_bare})(callback)

    return declare


def _refusing(
    callback: Callable[..., Coroutine[Any, Any, None]], if_bare: str
) -> Callable[..., Coroutine[Any, Any, None]]:
    """A refusal is an answer, so discord.py is never told that the command failed."""

    @wraps(callback)
    async def answer(cog: Cog, interaction: Interaction, **options: Any) -> None:
        if if_bare and not any(interaction.namespace):
            interaction.extras["bare form"] = if_bare
        try:
            await callback(cog, interaction, **options)
        except Refusal as refusal:
            await faults.explain(interaction, refusal)

    return answer


def anywhere(declared: Any) -> Any:
    """Also in DMs, and in servers where only the user has installed the app."""
    app_commands.allowed_installs(guilds=True, users=True)(declared)
    return app_commands.allowed_contexts(guilds=True, dms=True, private_channels=True)(declared)


class Hinted(app_commands.Transformer[Any]):
    """A text option with autocomplete."""

    def __init__(self, hint: hints.Hint) -> None:
        self._hint = hint

    async def transform(self, interaction: Interaction, value: str, /) -> str:
        return _without_hint(value)

    async def autocomplete(self, interaction: Interaction, value: int | float | str, /) -> list[Any]:
        typed = _without_hint(str(value))
        if length(typed) > LONGEST_CHOICE:
            return []  # any choice would be less than what was typed
        others = {name: _without_hint(text) for name, text in interaction.namespace if isinstance(text, str)}
        try:
            choices = await hints.offer(seat(interaction), self._hint, typed, others)
        except Refusal:
            return []
        return [_choice(choice.value, choice.hint) for choice in choices]


def _choice(value: str, hint: str) -> app_commands.Choice[str]:
    """A client may send the name in place of the value, so the value can always be read from the name."""
    if length(value) > LONGEST_CHOICE:
        value = shortened(value, LONGEST_CHOICE)[:-1]
    room_for_hint = hint and length(value + HINT_MARK) < LONGEST_CHOICE
    name = shortened(value + HINT_MARK + hint, LONGEST_CHOICE) if room_for_hint else value
    return app_commands.Choice(name=name, value=value)


def _without_hint(text: str) -> str:
    return text.partition(HINT_MARK.rstrip())[0]


AnyCharacter: TypeAlias = Transform[str, Hinted(hints.any_character)]
OwnCharacter: TypeAlias = Transform[str, Hinted(hints.own_character)]
OwnCharacters: TypeAlias = Transform[str, Hinted(hints.own_characters)]
AnyHolder: TypeAlias = Transform[str, Hinted(hints.any_holder)]
OwnHolder: TypeAlias = Transform[str, Hinted(hints.own_holder)]
Target: TypeAlias = Transform[str, Hinted(hints.opposing_score)]
