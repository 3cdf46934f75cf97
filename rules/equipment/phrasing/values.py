"""What a thing is worth, and what it weighs."""

import re

from rules.equipment.list_parts import MONEY
from rules.equipment.phrasing.patterns import END, ENDS, START, TREASURE, Rewrite
from rules.text.spelling import fold, stem

_POUNDS = r"\d+(?:\.\d+)? ?(?:lbs?|pounds?)\b"


def _priced_each(found: re.Match[str]) -> str:
    """`6 furs at 10 sp a fur`, but not `a guide at 1 sp a day`."""
    words = ["piece", "one", "item", *re.findall(r"[a-z]+", fold(found.string[: found.start()]))]
    return f"{found[1]} each" if stem(found[2] or "one") in map(stem, words) else found[0]


REWRITES: list[Rewrite] = [
    # gems x3 50 gp
    (rf"{START}([a-z][a-z ]*?)(?: x|(?<=s) )(\d\d?) (?:(?:@|at) ?)?({MONEY}(?: each| ea)?)(?={END})", r"\2 \1 (\3)"),
    (rf"{START}(\d\d? (?:{TREASURE})) of ({MONEY}(?: each)?)(?={END})", r"\1 (\2)"),  # 3 gems of 50 gp
    # idol 30 lb 500 gp
    (rf"(?<=[a-z]) ({_POUNDS}|\d+ (?:st|charges))\.?(?: |, (?=worth ))(?=(?:worth )?{MONEY})(?![^()]*\))", r" (\1) "),
    (rf"{START}(?:an? )?({_POUNDS})\.? (?!of\b)([a-z][a-z ]*[a-z])(?=$|[,;]| [(\d])", r"\2 (\1)"),  # 30 lb idol
    (rf"{START}([a-z][a-z ]*) x ?(\d+) (?=(?:for|at) {MONEY})", r"\2 \1 "),  # rope x2 for 2 gp
    # 3 x 50 gp gems
    (rf"{START}(\d{{1,4}}) ?[x×] ?(\d[\d,]* ?[gsc]p) ([a-z][a-z ]*s){ENDS}", r"\1 \3 (\2 each)"),
    # gems 3 x 50 gp
    (rf"{START}([a-z][a-z ]*s):? \(?(\d{{1,4}}) ?[x×] ?(\d[\d,]* ?[gsc]p)\)?{ENDS}", r"\2 \1 (\3 each)"),
    (rf"({MONEY})(?: per|(?: per | an? | ?/ ?)([a-z]+))(?=$|[,;)])", _priced_each),
    (
        rf"(?<=[(, ])(?:worth )?(?:a )?total(?:l?ing| value| worth| of)?:? ({MONEY})(?=$|[,;)])",
        r"\1 in all",
    ),  # (total 60 gp)
    (rf"(?<=[a-z]) [-–—] ({MONEY}(?: each)?) [-–—] ([a-z][a-z ]*)(?={END})", r" (\1, \2)"),  # comb - 5 gp - ivory
]
