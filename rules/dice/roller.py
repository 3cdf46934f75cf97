"""Throws the dice of a tree, and says what they showed."""

from typing import NamedTuple

from rules.dice import limits
from rules.dice.advantage import D20
from rules.dice.arithmetic import OPPOSITES, TESTS, bounded, calculate, choose
from rules.dice.d20_tests import Bonuses
from rules.dice.errors import DiceError, quote
from rules.dice.macros import Names
from rules.dice.modifiers import pool_target
from rules.dice.notation import bracketed, has_dice, write
from rules.dice.pool import Pool
from rules.dice.reading import read
from rules.dice.throws import Throw, entropy
from rules.dice.tree import Chain, Dice, Die, Group, Line, Negate, Node, Number

_MAX_TARGET_LENGTH = 100  # a comparison has no brief form, so it must always fit


class Roll(NamedTuple):
    """`d20+5 >= 14 dodge`, rolled. `detail`, `brief` and `comparison` are markdown; `label` and `note` are not."""

    total: int
    success: bool | None  # None without a comparison
    label: str
    detail: str  # `d20 (9) + 5`
    comparison: str  # what is true of the total: `≥ 14`, or `< 14` if it failed
    natural: int | None  # 20 or 1, when the only kept d20 shows it
    note: str
    expression: Node

    @property
    def brief(self) -> str:
        """`detail` without the faces: `d20 + 5`."""
        return write(self.expression)

    @property
    def has_dice(self) -> bool:
        """False for plain arithmetic."""
        return has_dice(self.expression)


def roll(
    text: str, throw: Throw = entropy, names: Names | None = None, *, bonuses: Bonuses | None = None
) -> list[Roll]:
    """`roll("d20+4; 2#d8")` is three rolls."""
    roller = _Roller(throw, text)
    rolls: list[Roll] = []
    for line in read(text, names, bonuses=bonuses):
        rolls.append(roller.roll(line, line.note))
        if line.times > 1:
            rolls += [roller.roll(line) for _ in range(line.times - 1)]
    return rolls


def check_one(text: str) -> None:
    """Refuses whatever `roll_one` would, with no chance involved."""
    roll_one(text, lambda count, _: [1] * count)


def roll_one(text: str, throw: Throw, names: Names | None = None) -> Roll:
    """Rolls an amount, such as damage: one number, with no comparison."""
    line, *others = read(text, names, free=False)
    if others or line.times > 1:
        fix = "Write * to multiply, as in 3d6*6." if line.times > 1 else "Join them with +."
        raise DiceError(f"{quote(text)} is several rolls, and this needs one number. {fix}")
    if line.comparison:
        if text.rstrip().endswith("%"):
            raise DiceError(f"{quote(text)} is a share or a chance, and this needs one number. Give the number itself.")
        raise DiceError(f"{quote(text)} has a comparison, and this needs one number. Leave the comparison out.")
    return _Roller(throw, text).roll(line)


class _Roller:
    """The rolls of one text, which share its allowance of dice."""

    __slots__ = ("_d20s", "_kept", "_text", "_throw", "_thrown")

    def __init__(self, throw: Throw, text: str) -> None:
        self._throw = throw
        self._text = text
        self._thrown = 0
        self._d20s: list[int] = []  # the faces of this roll's kept d20s
        self._kept: list[int] = []  # the values of the last group of dice

    def roll(self, line: Line, note: str = "") -> Roll:
        d20s = self._d20s = []
        total, detail = self._evaluate(line.expression)
        natural = d20s[0] if len(d20s) == 1 and d20s[0] in (1, 20) else None
        success, comparison = None, ""
        if line.comparison:
            relation, node = line.comparison
            target, shown = self._evaluate(node)
            success = TESTS[relation](total, target)
            if not isinstance(node, Number):
                explained = shown != str(target) and len(shown) <= _MAX_TARGET_LENGTH
                shown = f"{target} ({shown})" if explained else str(target)
            comparison = f"{relation if success else OPPOSITES[relation]} {shown}"
            if pool_target(line) is not None:
                met = sum(TESTS[relation](value, target) for value in self._kept)
                note = f"{met} of the {len(self._kept)} dice {'is' if met == 1 else 'are'} {relation} {target}."
        return Roll(total, success, line.label, detail, comparison, natural, note, line.expression)

    def _evaluate(self, node: Node) -> tuple[int, str]:
        """A node's value, and how it is shown."""
        if isinstance(node, Dice):
            return self._dice(node)
        if isinstance(node, Number):
            return node
        if isinstance(node, Chain):
            total, detail = self._evaluate(node.first)
            for sign, term in node.rest:
                value, shown = self._evaluate(term)
                total = calculate(total, sign, value, self._text)
                detail += f" {sign} {shown}"
            return total, detail
        if isinstance(node, Group):
            return self._group(node)
        value, shown = self._evaluate(node.operand)
        return (-value, f"-{shown}") if isinstance(node, Negate) else (value, f"{shown} {node.tag}")

    def _dice(self, dice: Dice) -> tuple[int, str]:
        count, die, modifiers, hits, text = dice
        values = self._draw(count, die) if count else []
        if modifiers:
            pool = Pool(dice, values, self._draw)
            values, shown = pool.values(), pool.shown()
            if die == D20:
                self._d20s += pool.naturals()
        else:
            shown = str(values)[1:-1]
            if die == D20:
                self._d20s += values
        self._kept = values
        total = sum(values) if hits is None else sum(value in hits for value in values)
        return bounded(total, self._text), f"{text} ({shown})"

    def _group(self, group: Group) -> tuple[int, str]:
        outer = self._d20s
        values, details, d20s = [], [], []
        for item in group.items:
            self._d20s = []
            value, shown = self._evaluate(item)
            values.append(value)
            details.append(shown)
            d20s.append(self._d20s)
        kept = list(range(len(values)))
        for select in group.selects:
            kept = choose(select, kept, values)
        total = 0
        for place, value in enumerate(values):
            if place in kept:
                total += value
                outer += d20s[place]
            else:
                details[place] = f"~~{details[place].replace('~~', '')}~~"  # strikes don't nest
        self._d20s = outer
        return bounded(total, self._text), bracketed(group, details)

    def _draw(self, count: int, die: Die) -> list[int]:
        sides, kind = die
        if kind == "d66":
            count *= 2
        self._thrown += count
        if self._thrown > limits.DICE:
            raise limits.too_many_dice(self._text)
        faces = self._throw(count, sides)
        if kind == "plain":
            return faces
        if kind == "fate":
            return [face - 2 for face in faces]
        return [10 * tens + units for tens, units in zip(faces[::2], faces[1::2], strict=True)]
