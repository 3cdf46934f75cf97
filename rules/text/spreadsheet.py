"""A spreadsheet's text, pasted or saved, as rows of cells."""

import csv
import re
from collections import Counter
from io import StringIO
from itertools import zip_longest
from typing import NamedTuple

from rules.refusal import Refusal
from rules.text.spelling import tidy
from rules.text.wording import quoted

MAX_CELLS = 500_000
SEPARATORS = "\t;|,"  # where two fit as well, the first is the less likely to be punctuation

_END = "--- ---"  # a last row that counts as empty, and so is seen only inside a quotation left open
_DECLARED = re.compile(r'\s*"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)
_EMPTY_ROW = re.compile(r'[-=_:|,;"\s]*|```\w*')  # or markdown's rule under a header, or its fence


class Spreadsheet(NamedTuple):
    """The lines above a grid, and the grid: rows of one width, any header first, with no empty row or column."""

    title: list[str]
    rows: list[list[str]]
    separator: str

    def checked(self) -> "Spreadsheet":
        """Refuses a grid whose last rows were swallowed by one cell."""
        if self.rows and (cell := next((cell for cell in self.rows[-1] if cell.endswith(_END)), None)):
            raise Refusal(f"The quotation mark before {quoted(cell.removesuffix(_END))} is never closed.")
        return self


def spreadsheet_readings(text: str) -> list[Spreadsheet]:
    """The text as each separator cuts it, the likeliest first. A `sep=` line leaves only one.

    Any text can be cut into cells, so the caller judges by the header or the cells whether this was a grid.
    """
    text = "\n".join(text.replace("\ufeff", "").splitlines())
    if declared := _DECLARED.match(text):
        return [_grid(_cut(text[declared.end() :], declared[1]), declared[1])]
    cuts = {separator: _cut(text, separator) for separator in SEPARATORS}
    likeliest = sorted(cuts, key=lambda separator: _evenness(cuts[separator]), reverse=True)
    return [_grid(cuts[separator], separator) for separator in likeliest]


def _cut(text: str, separator: str) -> list[list[str]]:
    try:
        rows = list(csv.reader(StringIO(f"{text}\n{_END}"), delimiter=separator, skipinitialspace=True))
    except (csv.Error, ValueError):
        raise Refusal("I can't cut that into cells. Look for a quotation mark that is never closed.") from None
    return [[tidy(cell) for cell in row] for row in rows if not _EMPTY_ROW.fullmatch("".join(row))]


def _evenness(rows: list[list[str]]) -> int:
    """How many rows have the commonest number of cells."""
    return max(Counter(len(row) for row in rows if len(row) > 1).values(), default=0)


def _grid(rows: list[list[str]], separator: str) -> Spreadsheet:
    filled = [sum(1 for cell in row if cell) for row in rows]
    top = next((place for place, count in enumerate(filled) if count > 1), 0)
    if max(map(len, rows), default=0) * len(rows) > MAX_CELLS:
        raise Refusal(f"A spreadsheet has at most {MAX_CELLS:,} cells, counting the empty ones.")
    columns = [column for column in zip_longest(*rows[top:], fillvalue="") if any(column)]
    title = ["".join(row) for row in rows[:top]]
    return Spreadsheet(title, [list(row) for row in zip(*columns, strict=True)], separator)
