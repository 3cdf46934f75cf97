"""Turns the other ways of writing a list of goods into the plain one. Each rewrite has an example beside it."""

import re

from rules.equipment.list_parts import QUOTED
from rules.equipment.phrasing import counts, holders, magic, measures, numbers, shorthand, sorts, states, values
from rules.equipment.phrasing.patterns import SHOT
from rules.text.numbers import ORDINALS

TALLY = re.compile(  # what is left, and out of how many
    rf"(?i)\b({SHOT}|torches|rations|spikes|candles|oil|flasks|potions|bullets|stones|shot):?\s+"
    r"\(?([1-9]\d?)/([1-9]\d?)\)?(?=\s*(?:[,;.]|$))"
)
BOOK = r" (?:spell ?)?book(?=s?\b(?! ?[:(]))s?"
_BOOKS_BY_LEVEL = re.compile(
    rf"(?i)\b((?:[1-6](?:st|nd|rd|th)?(?:, | and | & |/))*[1-6](?:st|nd|rd|th))[ -](?:level|lvl){BOOK}"
)
_SLING_STONES = re.compile(
    r"(?<=\d )(?=stones\b(?! *[()]))|(?:(?<=, )|(?<=and ))(?=stones(?: x ?\d|,|$))", re.IGNORECASE
)
# Each sees what those before it have written.
_IN_ORDER = (
    shorthand,
    numbers,
    holders,
    sorts,
    magic,
    values,
    measures,
    counts,
    states,
)
_COMPILED = [(re.compile(pattern, re.IGNORECASE), plain) for kind in _IN_ORDER for pattern, plain in kind.REWRITES]


def plainly(lines: list[str]) -> list[str]:
    """A line with a name in quotes is left as it is."""
    if any(re.search(r"(?i)\bsling\b", line) for line in lines):
        lines = [_SLING_STONES.sub("sling ", line) for line in lines]
    if len(lines) > 1:  # where each thing has its line
        lines = [re.sub(r"(?i)^(scroll): ([a-z ,]+)$", r"\1 (\2)", line) for line in lines]
    return [line if QUOTED.search(line) else _rewritten(line) for line in lines]


def books_in_words(text: str) -> str:
    """`1st and 2nd level books` is `first-level spellbook, second-level spellbook`."""
    return _BOOKS_BY_LEVEL.sub(
        lambda books: ", ".join(f"{ORDINALS[int(level) - 1]}-level spellbook" for level in re.findall(r"\d", books[1])),
        text,
    )


def _rewritten(line: str) -> str:
    line = TALLY.sub(r"\1 x\2", books_in_words(line))
    for pattern, plain in _COMPILED:
        line = pattern.sub(plain, line)
    return line
