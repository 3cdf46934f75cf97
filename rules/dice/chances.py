"""`odds("4d6kh3").at_least(15)`: exact chances, as fractions."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property
from itertools import accumulate
from operator import mul
from typing import Any

from rules.dice.arithmetic import TESTS
from rules.dice.d20_tests import Bonuses
from rules.dice.errors import DiceError, quote
from rules.dice.macros import Names
from rules.dice.modifiers import pool_target
from rules.dice.notation import has_dice, write
from rules.dice.reading import read
from rules.dice.tree import Line


class Chances:
    """The odds of one roll. `cut_short` says that explosions were followed only until less than 10^-12 was left."""

    def __init__(self, line: Line, spread: Sequence[Any], target: Sequence[Any] | None, *, cut_short: bool) -> None:
        self._line, self._target = line, target
        self._values: Sequence[int] = spread[0]
        self._weights: Sequence[Any] = spread[1]
        self.cut_short = cut_short
        self.lowest, self.highest = self._values[0], self._values[-1]
        self.times, self.label, self.note = line.times, line.label, line.note
        self.has_dice = has_dice(line.expression)
        if line.comparison and (face := pool_target(line)) is not None:
            counted = f"{write(line.expression)}t{line.comparison.relation}{face}"
            self.note = f"This compares the total. {counted} counts the dice."

    @property
    def reading(self) -> str:
        """How the text was read, as markdown."""
        reading = write(self._line.expression)
        if comparison := self._line.comparison:
            reading += f" {comparison.relation} {write(comparison.target)}"
        return reading

    def between(self, lowest: int, highest: int) -> Fraction:
        return Fraction(int(self._ways(lowest, highest)), int(self._running[-1]))

    def exactly(self, total: int) -> Fraction:
        return self.between(total, total)

    def at_least(self, total: int) -> Fraction:
        return self.between(total, self.highest)

    def quantile(self, share: Fraction) -> int:
        """The lowest total that so large a share of the rolls stays within."""
        wanted = -(-self._running[-1] * share.numerator // share.denominator)
        return self._values[max(0, bisect_left(self._running, wanted) - 1)]

    def totals(self) -> list[int]:
        """Every total that can come up."""
        return [value for value, weight in zip(self._values, self._weights, strict=True) if weight]

    def succeeds(self, total: int) -> bool | None:
        """None unless the roll is compared with a fixed number."""
        if self._line.comparison is None or self._target is None or len(self._target[0]) > 1:
            return None
        return TESTS[self._line.comparison.relation](total, self._target[0][0])

    @property
    def is_flat(self) -> bool:
        """Whether every total that can come up is as likely as the next."""
        weights = filter(None, self._weights)
        first = next(weights)
        return all(weight == first for weight in weights)

    @cached_property
    def mean(self) -> Fraction:
        return Fraction(int(sum(map(mul, self._values, self._weights))), int(sum(self._weights)))

    @cached_property
    def success(self) -> Fraction | None:
        """None without a comparison."""
        if self._line.comparison is None or self._target is None:
            return None
        meets, ways = TESTS[self._line.comparison.relation], 0
        for target, weight in zip(*self._target, strict=True):
            margin = 0 if meets(target, target) else 1
            lowest = self.lowest if meets(target - 1, target) else target + margin
            highest = self.highest if meets(target + 1, target) else target - margin
            ways += weight * self._ways(lowest, highest)
        return Fraction(int(ways), int(self._running[-1] * sum(self._target[1])))

    @cached_property
    def _running(self) -> list[Any]:
        return list(accumulate(self._weights, initial=0))

    def _ways(self, lowest: int, highest: int) -> Any:
        start, stop = bisect_left(self._values, lowest), bisect_right(self._values, highest)
        return self._running[max(start, stop)] - self._running[start]


def odds(text: str, names: Names | None = None, *, bonuses: Bonuses | None = None) -> Chances:
    """The exact odds of one roll, or of each of a repeated one."""
    line, *others = read(text, names, bonuses=bonuses)
    if others:
        raise DiceError(f"{quote(text)} is several rolls, and odds are for one at a time. Leave out the others.")
    # Imported here, so that a process that only rolls never loads flint.
    from rules.dice.exact.planner import spreads

    spread, target, cut_short = spreads(line)
    return Chances(line, spread, target, cut_short=cut_short)
