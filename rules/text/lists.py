"""Lists as people type them."""

import re
from collections.abc import Sequence

from rules.model import MAX_NOTE_LENGTH
from rules.refusal import Refusal
from rules.text.names import free_text, pick_name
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


def is_removing(text: str) -> bool:
    """Whether the last entry of an edit takes a name away."""
    signs = [entry[0] for entry in split_list(text) if entry.startswith(("+", "-", "−"))]
    return bool(signs) and signs[-1] != "+"


def edited_text(present: str, text: str) -> str:
    """`+words` adds to a text, `-words` takes back what was added so, and anything else is the whole new text."""
    text = free_text(text)
    if not text.startswith(("+", "-", "−")):
        return text
    words = text[1:].strip()
    if not words:
        raise Refusal("Put the words to add after the +.")
    if text[1].isdecimal():  # the sign of `+1 against orcs` is part of what it says
        return _joined(present, text)
    if text.startswith("+"):
        return _joined(present, words)
    parts = present.split("; ")
    kept = [part for part in parts if fold(part) != fold(words)]
    if kept == parts:
        raise Refusal("A minus takes away one whole part, as it stands between semicolons, and none reads so.")
    return "; ".join(kept)


def _joined(present: str, more: str) -> str:
    text = f"{present}; {more}" if present else more
    if len(text) > MAX_NOTE_LENGTH:
        raise Refusal(f"A note has at most {MAX_NOTE_LENGTH:,} characters, and that would make {len(text):,}.")
    return text
