"""A count that follows its name, or counts bundles."""

import re

from rules.equipment.gear import WORDS
from rules.equipment.list_parts import number_in
from rules.equipment.phrasing.patterns import END, ENDS, ONES, SHOT, START, Rewrite
from rules.text.spelling import fold, stem


def _counted_last(found: re.Match[str]) -> str:
    """`candles 5`. But `pearls 50` may be a value, `bracers 2` armor, and a spell's number is its Power."""
    is_a_value = len(found[2]) > 1 and stem(found[1]) in map(stem, WORDS.treasure)
    is_a_spell = re.search(r"(?i)\b(?:pow|p\d|arcanum)", found.string[: found.start()])
    return found[0] if is_a_value or is_a_spell or fold(found[1]) in WORDS.plurals else f"{found[1]} x{found[2]}"


def _multiplied(bundles: re.Match[str]) -> str:
    return f"{int(bundles[1]) * int(bundles[2])} "


REWRITES: list[Rewrite] = [
    # rope (50), which is its length
    (rf"{START}(rope) ?(?:x ?|\()?(50|100)\)?(?={END})|{START}(pole) ?(?:x ?|\()?(10)\)?(?={END})", r"\2\4' \1\3"),
    (rf"{START}3 (?:wooden )?stakes (?:and|&) (?:a )?mallet", "Stakes and Mallet"),  # as many as the set has
    # 2 x 20 arrows
    (rf"{START}(\d\d?) ?[x×] ?(\d\d?) (?=(?:{SHOT}|torches|rations|spikes|candles)\b)", _multiplied),
    # (3) torches
    (rf"{START}\((\d{{1,3}})\) (?=[a-z])|{START}(\d{{1,3}}) of (?!the\b|each\b)(?=[a-z]+s\b)", r"\1\2 "),
    # torch qty 3
    (rf"(?<=[a-z]) \((?:(\d{{1,3}})x|qty:? (\d{{1,3}}))\)|(?<=[a-z]),? qty:? (\d{{1,3}}){ENDS}", r" x\1\2\3"),
    (rf"(?<=[a-z]s) \(({ONES}|ten|twelve)\)", lambda count: f" x{number_in(count[1])}"),  # torches (three)
    (rf"(?<=[a-z]{{3}})(?<![aeiou])x(\d{{1,3}}){ENDS}|(?<=[a-z]) - x(\d{{1,3}}){ENDS}", r" x\1\2"),  # torchx3
    (rf"\b([a-z]{{2,}}[^\Ws]s) (\d\d?)(?={END}| \()(?![^(\[]*[)\]])", _counted_last),
    (rf"(?<=[a-z]) (\d{{1,4}})x{ENDS}|(?<=[a-z]{{3}}s)-(\d{{1,3}}){ENDS}", r" x\1\2"),  # torch 3x
    (r"(?<=[a-z]s) ?= ?(\d+)\b(?! ?[gsc]p)", r" x\1"),  # torches = 3
    (r"(?<=s) \((\d{1,4}) (?:left|remaining)\)", r" x\1"),  # torches (3 left)
    (rf"{START}(\d{{1,4}} [a-z][a-z ]*?) (?:left|remaining)(?={END})", r"\1"),  # 3 torches left
    (r"(?<=s) \((?:a )?pair\)", " x2"),  # daggers (pair)
    (r"(?<=[a-z]) \((\d{1,3}), (?=[a-z][^\d()]*\))", r" x\1 ("),  # torches (3, damp)
    (rf"{START}(?:a )?bundle of (?=\d)", ""),  # bundle of 6 torches
    (r"\bbundles (?=[a-z]+s\b)", "bundles of "),  # 2 bundles torches
    (rf"{START}([a-z ]+s) \((\d+) (?:quiver|bundle|case)s?\)", r"\2 bundles of \1"),  # arrows (2 quivers)
]
