"""A random table, and a roll on it."""

import re
from typing import Annotated, NamedTuple, Self

from pydantic import Field, model_validator

from rules.dice import Throw, roll_one
from rules.engine.checks import DiceResult
from rules.model import Count, Model, Name, Note
from rules.refusal import Refusal
from rules.text.numbers import without_thousands

MAX_ROWS = 1000
MAX_DICE = 1000  # in one entry

_DICE = r"\d*d(?:\d+|%)(?:(?:k[hl]?|d[hl])\d+)?"
_DICE_IN_TEXT = re.compile(
    rf"(?<![\w']){_DICE}(?:(?:-| ?[+x×*] ?)(?:{_DICE}|\d+(?:,\d{{3}})*))*(?=[gsc]p\b|\W|$)", re.IGNORECASE
)


class Row(Model):
    """An entry of a table, and the totals that give it."""

    lowest: Count
    highest: Count
    text: Annotated[Note, Field(min_length=1)]

    @property
    def span(self) -> str:
        return str(self.lowest) if self.lowest == self.highest else f"{self.lowest}-{self.highest}"


class Drawn(NamedTuple):
    """An entry with its dice rolled, and the rolls that led to it."""

    text: str
    dice: list[DiceResult]


class RandomTable(Model):
    """A named table, whose rows give each total of its dice exactly one entry."""

    name: Name
    title: Note = ""
    dice: Annotated[str, Field(pattern=r"^([1-9][0-9]?)?d0?[1-9][0-9]{0,5}$")]
    rows: Annotated[tuple[Row, ...], Field(min_length=1, max_length=MAX_ROWS)]

    @model_validator(mode="after")
    def _covers_its_dice(self) -> Self:
        if problem := coverage_problem(self.dice, self.rows):
            raise ValueError(problem)
        return self

    def draw(self, throw: Throw) -> Drawn:
        result = roll_one(self.dice, throw)
        row = next(row for row in self.rows if row.lowest <= result.total <= row.highest)
        text, dice = with_dice_rolled(row.text, throw)
        return Drawn(text, [DiceResult("Roll", result.detail, result.total), *dice])


def with_dice_rolled(text: str, throw: Throw) -> Drawn:
    """`2d6 goblins` becomes `7 goblins`."""
    dice: list[DiceResult] = []
    thrown = 0

    def counting(count: int, sides: int) -> list[int]:
        nonlocal thrown
        thrown += count
        if thrown > MAX_DICE:
            raise Refusal(f"An entry throws at most {MAX_DICE:,} dice.")
        return throw(count, sides)

    def rolled(found: re.Match[str]) -> str:
        # Here 3d6x6 can only mean a product.
        result = roll_one(re.sub("[xX×]", "*", without_thousands(found[0])), counting)
        dice.append(DiceResult("In the entry", result.detail, result.total))
        return f"{result.total:,}"

    return Drawn(_DICE_IN_TEXT.sub(rolled, text), dice)


def coverage_problem(dice: str, rows: tuple[Row, ...]) -> str:
    """What keeps the rows from giving each total exactly one entry; empty if nothing does."""
    count, sides = (int(part or 1) for part in dice.split("d"))
    due, last = (11, 66) if dice == "d66" else (count, count * sides)
    for number, row in enumerate(rows, 1):
        place = f"Row {number} ({row.span}, {row.text[:30]})"
        if row.highest < row.lowest:
            return f"{place} runs backwards."
        if row.lowest > due:
            gap = f"{due} to {row.lowest - 1}" if row.lowest - 1 > due else str(due)
            return f"{place} leaves a gap: nothing has {gap}."
        if row.lowest < due:
            return f"{place} overlaps the row before it." if number > 1 else f"{place} is below what {dice} can show."
        if row.highest > last:
            return f"{place} is above what {dice} can show."
        due = row.highest + (5 if dice == "d66" and row.highest % 10 == 6 else 1)
    return f"Row {len(rows)} ({rows[-1].span}) leaves a gap after it: {dice} goes up to {last}." if due <= last else ""
