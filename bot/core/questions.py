"""Input that has more than one fair reading. The user picks one with a button, and the command runs again."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from rules.refusal import Ambiguous, NoDamageDice, Refusal, Unsaid

MAX_READINGS = 10
POST_ANYWAY = "Post it as it is"  # the answer that shows the table what may be a secret
_WHOSE = ("character", "source", "holder", "to")
_USUAL_DAMAGE = ("d4", "d6", "d8")

Options = Mapping[str, Any]  # by the names of the cog method's parameters


class Reading(NamedTuple):
    """One thing that may have been meant: the same command with some options changed, or another command."""

    label: str
    options: Options
    command: str = ""


class Question(Refusal):
    """A refusal that offers what may have been meant."""

    def __init__(self, sentence: str, readings: Sequence[Reading]) -> None:
        super().__init__(sentence)
        self.readings = readings


class Answerable(Question):
    """A question whose readings each have a whole command, and so can be buttons."""


class Whose(Refusal):
    """A referee who plays no character has left out the option that names one."""

    def __init__(self, names: Sequence[str]) -> None:
        super().__init__("Say whose: you have no character of your own here. /newchar makes one.")
        self.names = names


@contextmanager
def standing_for(command: str, /, **options: Any) -> Iterator[None]:
    """Around a command's job, be it typed or pressed. Any question then leads back to that command."""
    try:
        yield
    except Refusal as refusal:
        readings = [
            reading if reading.command else Reading(reading.label, {**options, **reading.options}, command)
            for reading in _readings_of(refusal, options)
        ]
        if not 0 < len(readings) <= MAX_READINGS:
            raise
        raise Answerable(str(refusal), readings) from refusal


def _readings_of(refusal: Refusal, options: Options) -> Sequence[Reading]:
    if isinstance(refusal, Whose):
        option = next((name for name in _WHOSE if name in options and not options[name]), None)
        return [Reading(name, {option: name}) for name in refusal.names[:MAX_READINGS] if option]
    if isinstance(refusal, Question):
        return refusal.readings
    if isinstance(refusal, Unsaid):
        return [Reading(name, {refusal.what: name}) for name in refusal.names]
    if isinstance(refusal, NoDamageDice):
        edit = {"name": refusal.name, "field": "damage", "character": options.get("character")}
        return [Reading(f"Give it {die}", {**edit, "value": die}, "item edit") for die in _USUAL_DAMAGE]
    if not isinstance(refusal, Ambiguous):
        return []
    typed = re.compile(rf"(?<!\w){re.escape(refusal.typed.strip())}(?!\w| \((?!secret))", re.IGNORECASE)
    places = [
        (name, found) for name, text in options.items() if isinstance(text, str) for found in typed.finditer(text)
    ]
    places = [(name, found) for name, found in places if found[0] == found.string.strip()] or places
    if len(places) != 1:
        return []  # there is no telling which of them it is about
    ((name, found),) = places
    before, after = found.string[: found.start()], found.string[found.end() :]
    return [Reading(label, {name: before + text + after}) for label, text in refusal.meanings.items()]
