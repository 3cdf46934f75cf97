"""The commands that one game has, and finding a word among them and its rules."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rules.engine.game import Game
from rules.text.spelling import fold, stem

# What people ask for, and the one word that stands for it on both sides of a search.
SYNONYMS = {
    r"saving (?:throws?|rolls?)|saving": "save",
    r"hit ?points?|health": "hp",
    r"experience(?: points?)?|exp": "xp",
    r"dead|dies|dying|killed": "death",
    r"0 hp": "0 hp death",
    r"casting|casts": "cast",
    r"level(?:l?ing)? up": "levelup",
    r"armour": "armor",
    r"memorise": "memorize",
}


class Entry(NamedTuple):
    """A command."""

    name: str
    description: str
    options: Sequence[tuple[str, str]]
    example: str  # the whole line; empty if it has none
    keywords: str


Commands = Mapping[str, Sequence[Entry]]  # by task


class Found(NamedTuple):
    """What a search found."""

    entries: list[Entry]
    passages: dict[str, list[str]]  # of the rules, by topic


def search(typed: str, entries: Sequence[Entry], game: Game, *, by_start: bool = False) -> Found:
    wanted = _words(typed)

    def has_it(text: str) -> bool:
        words = _words(text)
        if by_start:
            words |= {start for start in wanted if any(word.startswith(start) for word in words)}
        return bool(wanted) and wanted <= words

    passages = {
        topic: found
        for topic, text in game.topics.items()
        if (found := [passage for passage in _passages(text) if has_it(passage)])
    }
    matching = [entry for entry in entries if has_it(f"{entry.name} {entry.description} {entry.keywords}")]
    return Found(sorted(matching, key=lambda entry: _words(entry.name) != wanted), passages)  # its namesake first


def _words(text: str) -> set[str]:
    text = fold(text)
    for phrase, word in SYNONYMS.items():
        text = re.sub(rf"\b(?:{phrase})\b", word, text)
    return {stem(word) for word in re.findall(r"\w+", text)}


def _passages(markdown: str) -> list[str]:
    """Each bullet or paragraph, on one line."""
    points = re.split(r"^- |\n\n", markdown, flags=re.MULTILINE)
    return [" ".join(point.split()) for point in points if point.strip()]
