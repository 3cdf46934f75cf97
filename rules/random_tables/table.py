"""A random table, and a roll on it."""

import re
from collections.abc import Callable
from typing import Annotated, Self

from pydantic import Field, model_validator

from rules.dice import Throw, roll_one
from rules.engine.checks import DiceResult
from rules.model import Count, Model, Name, Note
from rules.random_tables.entries import Drawn, with_dice_rolled

MAX_ROWS = 1000
MAX_NESTED_ROLLS = 20  # for one roll, so that tables which name each other come to an end

_DIE = r"([1-9][0-9]?)?d0?[1-9][0-9]{0,5}"


class Row(Model):
    """An entry of a table, and the totals that give it."""

    lowest: Count
    highest: Count
    text: Annotated[Note, Field(min_length=1)]

    @property
    def span(self) -> str:
        return str(self.lowest) if self.lowest == self.highest else f"{self.lowest}-{self.highest}"


class RandomTable(Model):
    """A named table, whose rows give each total of its dice exactly one entry."""

    name: Name
    title: Note = ""
    dice: Annotated[str, Field(pattern=rf"^{_DIE}(\+{_DIE}){{0,3}}([+-][1-9][0-9]?)?$")]
    rows: Annotated[tuple[Row, ...], Field(min_length=1, max_length=MAX_ROWS)]
    referees_only: bool = False  # players may not roll on it, since enough rolls would read it out

    @model_validator(mode="after")
    def _covers_its_dice(self) -> Self:
        if problem := coverage_problem(self.dice, self.rows):
            raise ValueError(problem)
        return self

    def draw(self, throw: Throw, table_named: Callable[[str], "RandomTable | None"] = lambda _: None) -> Drawn:
        """An entry, in which `[treasure]` is a roll on the table of that name."""
        rolls_left = MAX_NESTED_ROLLS

        def draw_from(table: RandomTable, label: str) -> Drawn:
            result = roll_one(table.dice, throw)
            row = next(row for row in table.rows if row.lowest <= result.total <= row.highest)
            text, dice = with_dice_rolled(row.text, throw, draw_on)
            return Drawn(text, [DiceResult(label, result.detail, result.total), *dice])

        def draw_on(name: str) -> Drawn | None:
            nonlocal rolls_left
            if not (table := table_named(name)):
                return None
            if not rolls_left:
                return Drawn(f"[{name}: not rolled, after {MAX_NESTED_ROLLS} others]", [])
            rolls_left -= 1
            return draw_from(table, table.name)

        return draw_from(self, "Roll")


def totals(dice: str) -> tuple[int, int]:
    """The least and the most that a table's dice can show."""
    lowest = highest = int(bonus[0]) if (bonus := re.search(r"[+-]\d+$", dice)) else 0
    for count, sides in re.findall(r"(\d*)d(\d+)", dice):
        lowest += int(count or 1) * (11 if sides == "66" and not count else 1)
        highest += int(count or 1) * int(sides)
    return lowest, highest


def coverage_problem(dice: str, rows: tuple[Row, ...]) -> str:
    """What keeps the rows from giving each total exactly one entry; empty if nothing does."""
    due, last = totals(dice)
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
