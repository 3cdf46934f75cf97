"""What the operators and relations do, the same for checking, rolling and odds."""

import operator
from collections.abc import Callable, Sequence

from rules.dice import limits
from rules.dice.errors import DiceError, quote
from rules.dice.tree import Operator, Relation, Select

OPERATIONS: dict[Operator, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "×": operator.mul,
    "/": operator.floordiv,
    "%": operator.mod,
}
TESTS: dict[Relation, Callable[[int, int], bool]] = {
    "≥": operator.ge,
    ">": operator.gt,
    "≤": operator.le,
    "<": operator.lt,
    "=": operator.eq,
}
OPPOSITES: dict[Relation, str] = {"≥": "<", ">": "≤", "≤": ">", "<": "≥", "=": "≠"}


def calculate(left: int, sign: Operator, right: int, source: str) -> int:
    """`source` is the roll for a refusal to quote."""
    try:
        return bounded(OPERATIONS[sign](left, right), source)
    except ZeroDivisionError:
        raise DiceError(f"{quote(source)} divides by zero. Divide by something that can't be 0.") from None


def bounded(value: int, source: str) -> int:
    if abs(value) > limits.NUMBER:
        raise limits.too_large(source)
    return value


def choose(select: Select, places: list[int], values: Sequence[int]) -> list[int]:
    """Those of `places` that are still kept after `select`, judged by their `values`."""
    keep, highest, count = select
    ranked = sorted(places, key=values.__getitem__, reverse=highest)
    return ranked[:count] if keep else ranked[count:]
