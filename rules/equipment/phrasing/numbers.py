"""Numbers in words, or run into them."""

import re

from rules.equipment.list_parts import NUMBER_WORDS, number_in
from rules.equipment.phrasing.patterns import ONES, SHOT, START, WORD, Rewrite
from rules.text.spelling import fold

_TENS = "|".join(word for word, number in NUMBER_WORDS.items() if number >= 20 and number % 10 == 0)
_COIN = r"(?:[gsc]p\b|(?:gold|silver|copper)(?: pieces| coins|$|[,;]))"
_LOTS = "(?:hundred|thousand)"
_SUPPLIES = (
    r"(?:torch(?:es)?|(?:iron |trail )?rations?|ropes?|(?:iron )?spikes?|candles?|oil|flasks?|potions?)"  # never +1
)


def _in_figures(amount: re.Match[str]) -> str:
    """`two hundred and fifty`."""
    thousands = rest = 0
    for word in re.split(r"(?: and)?[ -]", fold(amount[0])):
        if word == "thousand":
            thousands, rest = rest * 1000, 0
        else:
            rest = rest * 100 if word == "hundred" else rest + number_in(word)
    return str(thousands + rest)


REWRITES: list[Rewrite] = [
    # two hundred gp
    (
        rf"\b(?:{WORD})(?:[ -](?:{ONES})| {_LOTS}(?:(?: and)? (?:{WORD}))?){{0,4}}(?= {_COIN})",
        _in_figures,
    ),
    # twenty-five arrows
    (rf"{START}({_TENS})[- ]({ONES})\b(?!-)", lambda words: str(number_in(words[1]) + number_in(words[2]))),
    # three days
    (rf"(?:{START}|(?<=\())(?!an? )({WORD})(?=[ -](?:days|weeks|feet|foot)\b)", lambda word: str(number_in(word[1]))),
    (rf"{START}(?:a )?half[ -]dozen ", "6 "),  # half dozen
    (rf"{START}couple (?:of )?(?=[a-z ]+s\b)", "2 "),  # couple of torches
    (rf"{START}(?:both|an? brace of|brace of) (?=[a-z ]+s\b)", "2 "),  # both daggers
    (rf"{START}(?:another|one more) (?=[a-z])", "1 "),  # another rope
    (rf"{START}\+?(\d+|{WORD}) (?:more|extra) (?=[a-z])", r"\1 "),  # 2 more torches
    (rf"{START}\+(\d+) (?={_SUPPLIES}\b)", r"\1 "),  # +2 torches
    (rf"{START}(?:some more|some|more) (?=(?:{_SUPPLIES}|{SHOT})\b)", ""),  # some oil
    (rf"{START}(\d{{1,4}})(?:x(?!bow))?(?!st|nd|rd|th)(?=[a-z]{{4}})", r"\1 "),  # 3torches
    (rf"{START}(\d+) ?(?:pcs|pints)\.? (?:of )?", r"\1 "),  # 3 pcs
]
