"""Lists as people type them."""

import re
from collections.abc import Sequence

from rules.refusal import Refusal
from rules.text.names import pick_name
from rules.text.spelling import fold, tidy


def split_list(text: str) -> list[str]:
    return [part for piece in re.split(r"[,;，\n]", text) if (part := tidy(piece))]


def edited_list(present: Sequence[str], text: str) -> list[str]:
    """`+Orc` adds a name, `-Orc` takes one away, and anything else is the whole new list."""
    if text.lstrip("+-− ").isdecimal():
        raise Refusal("That is a list of names, not a number. +Name adds one, and -Name takes one away.")
    if not text.startswith(("+", "-", "−")):
        return split_list(text)
    names, adding = list(present), True
    for entry in split_list(text):
        if entry.startswith(("+", "-", "−")):  # a sign holds until the next one
            adding = entry.startswith("+")
        name = entry.lstrip("+-− ")
        if not adding:
            names.remove(pick_name(name, names, "entry"))
        elif fold(name) not in map(fold, names):
            names.append(name)
    return names
