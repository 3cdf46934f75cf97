"""Whole numbers as people write them."""

import re
import unicodedata
from fractions import Fraction

from rules.refusal import Refusal
from rules.text.spelling import fold, tidy
from rules.text.wording import quoted

ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")

_WITH_COMMAS = re.compile(r"(?<![\d,.])\d{1,3}(?:,\d{3})+(?![\d,]\d|\d)")
_WITH_SPACES = re.compile(r"(?<![\w,.])[1-9]\d{0,2}(?:[ '’]\d{3})+(?![\d.]|,\d|d[\d%])")
_IN_THOUSANDS = re.compile(r"(?<![\w.])(\d{1,12}(?:\.\d{1,3})?) ?(?:k|thousand)(?=[gsc]p\b|xp\b|\W|$)", re.IGNORECASE)


def without_thousands(text: str) -> str:
    """`1,200` becomes `1200`; `1,2` is left for the reader to refuse."""
    return _WITH_COMMAS.sub(_digits, text)


def plain_numbers(text: str) -> str:
    """For an option that holds one amount, where `1,200`, `1 200` and `1.2k` can only be 1200."""
    text = tidy(unicodedata.normalize("NFKC", text)).replace("−", "-")
    text = _WITH_SPACES.sub(_digits, without_thousands(text))
    return _IN_THOUSANDS.sub(lambda number: str(int(Fraction(number[1]) * 1000)), text)


def _digits(number: re.Match[str]) -> str:
    return re.sub(r"\D", "", number[0])


def read_die(text: str) -> int:
    """A kind of die, which is not thrown: `d8`, `1d8` or `8`. Gives its sides."""
    if not (die := re.fullmatch(r"(?:1? ?d ?)?([1-9]\d{0,5})", fold(text))):
        raise Refusal(f"I can't read {quoted(text)} as one kind of die. Write it like d8.")
    return int(die[1])
