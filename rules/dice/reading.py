"""Reads a text once, and refuses all that can be refused before a die is thrown."""

from functools import lru_cache
from typing import NamedTuple, assert_never

from rules.dice import labels, limits, scanner
from rules.dice.arithmetic import bounded, calculate, choose
from rules.dice.d20_tests import Bonuses, with_bonuses
from rules.dice.errors import DiceError, quote
from rules.dice.macros import Names, Scope
from rules.dice.parser import Parser
from rules.dice.ranges import SUM_TIMES
from rules.dice.tree import Chain, Dice, Group, Line, Negate, Node, Number, Tagged


class _Reading(NamedTuple):
    lines: tuple[Line, ...]
    names: frozenset[str]
    bare_labels: tuple[str, ...]


def read(
    text: str, names: Names | None = None, *, free: bool = True, bonuses: Bonuses | None = None
) -> tuple[Line, ...]:
    """The checked tree of each roll in `text`. It is `free` unless it stands for an amount."""
    lines, used, bare_labels = _read_alone(text, free)
    if used:
        lines = _checked(Parser(text, Scope(names or {}), free=free).lines(), text)
        return tuple(with_bonuses(line, names, bonuses) for line in lines) if names and bonuses else lines
    if names:
        for label in bare_labels:
            labels.refuse_ability(label, names)
    return lines


def check(text: str, names: Names | None = None) -> None:
    """Refuses whatever can be refused without throwing."""
    read(text, names)


def names_in(text: str) -> frozenset[str]:
    """`d20+STR+Bless` uses `str` and `bless`, but not the names inside that macro.

    `2 sword` counts as using `sword`, which is a label if there turns out to be no such macro.
    """
    return _read_alone(text, True).names


def is_name(text: str) -> bool:
    """Whether a macro can be called this: `dagger` yes, but not `d6`, `kh3`, `adv`, `STR` or `long sword`."""
    name = scanner.fold(text)
    return (
        len(text) <= limits.NAME
        and name.casefold() == text.casefold()
        and name.casefold() not in scanner.ABILITIES
        and scanner.NAME.fullmatch(name) is not None
        and scanner.OPERATOR_WORD.fullmatch(name) is None
    )


@lru_cache(maxsize=1024)
def _read_alone(text: str, free: bool) -> _Reading:
    """What the text says whoever rolls it, which is all that can be cached."""
    if found := SUM_TIMES.search(text):
        whole, times = found["sum"], found["times"]
        raise DiceError(
            f"To multiply all of {quote(whole)}, write ({whole})*{times}. To roll it again, {times}x{whole}."
        )
    parser = Parser(text, free=free)
    return _Reading(_checked(parser.lines(), text), frozenset(parser.names), tuple(parser.bare_labels))


def _checked(lines: list[Line], text: str) -> tuple[Line, ...]:
    rolls = dice = 0
    for line in lines:
        rolls += line.times
        if rolls > limits.ROLLS:
            raise limits.too_many_rolls(text)
        counts: list[int] = []
        _survey(line.expression, counts, line.source)
        if line.comparison:
            _survey(line.comparison.target, counts, text)
        dice += line.times * sum(counts)
        if dice > limits.DICE:
            raise limits.too_many_dice(text)
    return tuple(lines)


def _survey(node: Node, counts: list[int], source: str) -> int | None:
    """Adds each group's dice to `counts`, and does the arithmetic that needs none. None stands for chance."""
    if isinstance(node, Dice):
        counts.append(node.count * 2 if node.die.kind == "d66" else node.count)
        return None
    if isinstance(node, Number):
        return bounded(node.value, source)
    if isinstance(node, Chain):
        left = _survey(node.first, counts, source)
        for sign, term in node.rest:
            right = _survey(term, counts, source)
            if right == 0:
                calculate(0, sign, 0, source=source)  # dividing by zero is wrong whatever the dice show
            left = None if left is None or right is None else calculate(left, sign, right, source=source)
        return left
    if isinstance(node, Group):
        values = [value for item in node.items if (value := _survey(item, counts, source)) is not None]
        if len(values) < len(node.items):
            return None
        places = list(range(len(values)))
        for select in node.selects:
            places = choose(select, places, values)
        return bounded(sum(values[place] for place in places), source)
    if isinstance(node, Negate | Tagged):
        value = _survey(node.operand, counts, source)
        return -value if value and isinstance(node, Negate) else value
    assert_never(node)
