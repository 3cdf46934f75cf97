"""What different spellings of one name have in common."""

import re
import unicodedata
from functools import lru_cache

from rules.model import MAX_NAME_LENGTH

# Accents, zero-width joiners and emoji selectors: nobody can tell them apart by typing.
_UNSEEN = re.compile("[\u0300-\u036f\u200c\u200d\ufe0f]")
_CONTROLS = re.compile(
    "[\x00-\x08\x0e-\x1b\x7f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff\u115f\u1160\u2800\u3164\uffa0]"
)
_PLAIN_LETTERS = str.maketrans(
    {"æ": "ae", "œ": "oe", "ø": "o", "ð": "d", "đ": "d", "þ": "th", "ł": "l", "ı": "i", "’": "'", "‘": "'"}
)
# What a singular and its plural have in common, which need not be a word.
_ENDINGS = [
    (re.compile(ending), shared)
    for ending, shared in (
        ("(ves?|ffs?|fes?|fs)$", "f"),
        ("(ies?|ys?)$", "y"),
        ("(ch|sh|ss|x|z|o)(es?|s)$", r"\1"),
        ("(?<=.[^s])s$", ""),
    )
]
_LAST_LETTERS = tuple("efsy")  # of those endings


def tidy(text: str) -> str:
    """One line, single spaces, no control characters."""
    return " ".join(_CONTROLS.sub("", text).split())


def fold(text: str) -> str:
    """`  Æthelflæd  O’Neil` and `aethelflaed o'neil` fold alike."""
    if text.isascii() and text.isprintable():
        return " ".join(text.lower().split())
    return tidy(_UNSEEN.sub("", unicodedata.normalize("NFKD", text)).casefold().translate(_PLAIN_LETTERS))


def stem(text: str) -> str:
    """`Torches`, `torch` and `TORCH` share a stem, as do `Potions of Healing` and `potion of healing`."""
    return _stem(text[: 2 * MAX_NAME_LENGTH])  # anything longer is no name, and must not fill the cache


@lru_cache(maxsize=4096)
def _stem(text: str) -> str:
    return "".join(_singular(word) for word in re.split(r"[ -]", fold(text)))


def _singular(word: str) -> str:
    if not word.endswith(_LAST_LETTERS):
        return word
    for ending, shared in _ENDINGS:
        if ending.search(word):
            return ending.sub(shared, word)
    return word
