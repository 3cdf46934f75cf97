"""What a user's macros mean in a roll."""

from collections.abc import Iterable, Mapping

from bot.store.macros import Macro
from rules.dice import names_in
from rules.text.spelling import fold


def meanings(saved: Iterable[Macro]) -> dict[str, str]:
    """Each macro's dice, under its name with and without accents."""
    return {spelling: dice for name, dice in saved for spelling in (name.casefold(), fold(name))}


def reachable(wanted: frozenset[str], saved: Mapping[str, str]) -> frozenset[str]:
    """The names wanted, and those inside the macros among them."""
    fresh = wanted
    while fresh:
        inside = frozenset(inner for name in fresh & saved.keys() for inner in names_in(saved[name]))
        fresh = inside - wanted
        wanted |= fresh
    return wanted
