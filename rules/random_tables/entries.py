"""Throws the numbers in a table's entry, and leaves a monster's statistics as they were written."""

import re
from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from rules.dice import Throw, range_dice, roll_one
from rules.dice.ranges import with_sums_bracketed
from rules.engine.checks import DiceResult
from rules.refusal import Refusal
from rules.text.numbers import without_thousands

MAX_DICE = 1000  # in one entry

_DICE = r"\d*d(?:\d+|%)(?:(?:k[hl]?|d[hl])\d+)?"
_NUMBER = r"\d{1,6}(?:,\d{3})?"
_THROWABLE = re.compile(
    rf"(?:(?<![\w'])(?P<dice>{_DICE}(?:(?:-| ?[+x×*] ?)(?:{_DICE}|\d+(?:,\d{{3}})*))*)"
    rf"|(?<![\w'+/–-])(?<!\d[.,:])(?P<lowest>{_NUMBER})[-–](?P<highest>{_NUMBER})(?![-–/.,:]\d))(?=[gsc]p\b|\W|$)",
    re.IGNORECASE,
)
_SCORES = r"(?:STR|DEX|INT|WIL):? ?\d+,? (?:STR|DEX|INT|WIL|HP|\d+ ?hp|Armou?r)"
_STATISTIC = rf"(?<!\w)(?:(?:HD|AC|THAC0|#?ATT?K?|MV|ML|dmg|damage|hit dice|(?-i:D(?= )))[:.=]? ?[+-]?d?\d|{_SCORES})"
_STATISTICS = re.compile(
    # A bracket that holds one, or else from the first to the end of the sentence.
    rf"\((?=(?:[^()]|\([^()]*\))*(?:{_STATISTIC}|\d ?HD\b))(?:[^()]|\([^()]*\))*\)"
    rf"|(?!at ){_STATISTIC}(?:(?!\. | and | with ).)*",
    re.IGNORECASE,
)
_BEFORE_COUNT = re.compile(r"(?:\b(?:NA|No|number|count|qty|appearing)[.:]* ?|^\()$", re.IGNORECASE)
_BEFORE_DAMAGE = re.compile(
    r"\b(?:axe|sword|spear|dagger|club|mace|bow|cutlass|musket|pistol|knife|bite|claws?|sting|fists?):? \(?$",
    re.IGNORECASE,
)
_BEFORE_PLACES = re.compile(
    r"\b(?:levels?|rooms?|areas?|pages?|pp?\.|hex(?:es)?|aged?|on(?: a)?|roll of|results?|rows?) $", re.IGNORECASE
)
_AFTER_CHANCE = re.compile(r"[ -]?(?:in[ -]\d|on (?:a )?\d?d\d|chance|HD\b|=)", re.IGNORECASE)
_REFERENCE = re.compile(r"\[([^\[\]]*[^\[\]\d+-][^\[\]]*)\]")


class Drawn(NamedTuple):
    """An entry with its dice rolled, and the rolls that led to it."""

    text: str
    dice: list[DiceResult]


def with_dice_rolled(text: str, throw: Throw, draw_on: Callable[[str], Drawn | None] = lambda _: None) -> Drawn:
    """`2d6 goblins` becomes `7 goblins`, and `[treasure]` what `draw_on` gives for that name, if anything."""
    thrown = 0

    def counting(count: int, sides: int) -> list[int]:
        nonlocal thrown
        thrown += count
        if thrown > MAX_DICE:
            raise Refusal(f"An entry throws at most {MAX_DICE:,} dice.")
        return throw(count, sides)

    parts: list[str] = []
    dice: list[DiceResult] = []
    done = 0
    for found in sorted([*_REFERENCE.finditer(text), *_to_throw(text)], key=re.Match.start):
        if found.start() < done:
            continue  # part of a table's name
        if drawn := draw_on(found[1]) if found.re is _REFERENCE else _thrown(found, counting):
            parts += [text[done : found.start()], drawn.text]
            dice += drawn.dice
            done = found.end()
    return Drawn("".join(parts) + text[done:], dice)


def _to_throw(text: str) -> list[re.Match[str]]:
    blocks = list(_STATISTICS.finditer(text))
    found = [number for number in _THROWABLE.finditer(text) if not _is_statistic(number, blocks)]
    ranges = [_ends(number) for number in found if not number["dice"]]
    # In "1-3 asleep, 4-6 awake" they are a die's faces.
    if any(after[0] == before[1] + 1 and ranges[0][0] == 1 for before, after in pairwise(ranges)):
        return [number for number in found if number["dice"]]
    return [number for number in found if number["dice"] or _is_amount(number)]


def _is_statistic(number: re.Match[str], blocks: list[re.Match[str]]) -> bool:
    block = next((block for block in blocks if block.start() <= number.start() < block.end()), None)
    if not block:
        return bool(number["dice"] and _BEFORE_DAMAGE.search(number.string[: number.start()]))
    is_count = _BEFORE_COUNT.search(number.string[block.start() : number.start()])
    return not is_count or bool(_AFTER_CHANCE.match(number.string, number.end()))


def _is_amount(number: re.Match[str]) -> bool:
    """`2-8 rats` is one, and neither `levels 1-3` nor `1-2 in 6` is."""
    text = number.string
    return not _BEFORE_PLACES.search(text[: number.start()]) and not _AFTER_CHANCE.match(text, number.end())


def _ends(number: re.Match[str]) -> tuple[int, int]:
    return int(without_thousands(number["lowest"])), int(without_thousands(number["highest"]))


def _thrown(number: re.Match[str], throw: Throw) -> Drawn | None:
    notation = without_thousands(number["dice"]) if number["dice"] else range_dice(*_ends(number))
    if not notation:
        return None
    product = re.sub("[xX×]", "*", with_sums_bracketed(notation))  # here 3d6x6 can only be one
    result = roll_one(product, throw)
    return Drawn(f"{result.total:,}", [DiceResult("In the entry", result.detail, result.total)])
