"""Figures that are typed with only spaces between them, and some of them before their labels."""

import re

from rules.foes.printed import DICE, SCORES

_LABEL = rf"(?:hd|hp|ac|dmg|{'|'.join(SCORES)})"
_PAIR = rf"\d+(?:[+-]\d)? ?{_LABEL}\b"
_ALL_BEFORE = re.compile(rf"(?i)(?<=[a-z] )(?:{_PAIR} ){{1,7}}{_PAIR}(?![ :]*\d(?!d\d))")
_AFTER_A_FIGURE = [
    (re.compile(rf"(?i)(\b{_LABEL}:? ?\d[\d/+-]*|{DICE}) {pattern}"), rf"\1, {plainer}")
    for pattern, plainer in (
        (r"(\d+) ?(hp|dmg(?!:? \d*d\d))\b(?![ :]*\d(?!d\d)| each)", r"\3 \2,"),  # ac 13 6 hp axe d8
        (r"([+-]\d\d?) (?:to )?hit\b(?! ?(?:di|point))", r"to hit \2,"),  # hp 6 +2 to hit
        (rf"(\+\d\d?) (?={DICE})", r"to hit \2, "),  # ac 13 +3 d8
        (r"(\d|two|three) attacks\b", r"\2 attacks"),  # hp 9 3 attacks
        (r"(armou?r \d) shield ", r"\2, shield, "),  # dex 11 armour 3 shield sword
        (r"arm (\d)\b", r"armour \2,"),  # hp 8 arm 1
    )
]


def with_figures_apart(line: str) -> str:
    """`bandit 2 hd 14 ac 9 hp` is `bandit hd 2, ac 14, hp 9`."""
    line = _ALL_BEFORE.sub(_labels_first, line)
    for pattern, plainer in _AFTER_A_FIGURE:
        line = pattern.sub(plainer, line)
    return re.sub(r",(?=[,;)]|$)", "", line)


def _labels_first(pairs: re.Match[str]) -> str:
    if re.search(rf"(?i)\b{_LABEL} $", pairs.string[: pairs.start()][-5:]):  # the first number has a label already
        return pairs[0]
    return "".join(f"{label} {number}, " for number, label in re.findall(r"([\d+-]+) ?(\w+)", pairs[0])).strip()
