"""Reads a spreadsheet with a character on each row, or in each column."""

import re
from typing import NamedTuple

from rules.engine.written import Written
from rules.refusal import Refusal
from rules.sheets.labels import WORDS, Labels, bare
from rules.text.spreadsheet import spreadsheet_readings
from rules.text.wording import quoted

MIN_LABELS = 3
MAX_TITLE_ROWS = 10
_SUMS = ("total", "totals", "sum", "average")


class Grid(NamedTuple):
    """A spreadsheet's characters, and its lines that are nobody's."""

    sheets: list[Written]
    asides: list[str]


def read_grid(text: str, labels: Labels) -> Grid | str:
    """Anything else comes back as lines of text."""
    for spreadsheet in spreadsheet_readings(text):
        title, rows, _ = spreadsheet
        for place, row in enumerate(rows[:MAX_TITLE_ROWS]):
            lacks_only_names = not title and not place and len(set(map(labels.named, row))) > len(labels.abilities) + 2
            if (lacks_only_names or _is_header(row, labels)) and not any(re.fullmatch(r"[\d/]+", cell) for cell in row):
                spreadsheet.checked()
                above = [" ".join(filter(None, earlier)) for earlier in rows[:place]]
                return _characters(rows[place:], labels, [*title, *above])
        columns = [list(column) for column in zip(*rows, strict=True)]
        if len(columns) > 1 and _is_header(columns[0], labels):
            spreadsheet.checked()
            names = next(row for row in rows if labels.named(row[0]) == "name")[1:]
            scores = next(row for row in rows if labels.named(row[0]) in (*labels.abilities, "scores"))[1:]
            if sum(bool(name and score) for name, score in zip(names, scores, strict=True)) > 1 and not any(
                map(labels.named, names)
            ):
                return _characters(columns, labels, title)
            return "\n".join([*title, *(_as_line(row, labels) for row in rows)])
    return text


def _is_header(cells: list[str], labels: Labels) -> bool:
    named = [labels.named(cell) for cell in cells]
    return "name" in named and len(set(named) - {""}) >= MIN_LABELS and bool({*labels.abilities, "scores"} & {*named})


def _as_line(row: list[str], labels: Labels) -> str:
    cells = [cell for cell in row if cell]
    if not row[0]:
        return f"- {' '.join(cells)}"
    is_a_count = cells[-1].isdecimal() or bare(cells[-1]) in WORDS.count_columns
    is_pair = len(cells) == 2 and labels.named(cells[0]) not in labels.abilities and not is_a_count
    return f"{cells[0].rstrip(':')}: {cells[1]}" if is_pair else "\t".join(cells)


def _characters(rows: list[list[str]], labels: Labels, asides: list[str]) -> Grid:
    header, *others = rows
    sheets = []
    for row in others:
        cells = [cell for cell in row if cell]
        if row == header:
            continue
        if len(cells) == 1 or bare(cells[0]) in _SUMS:
            asides.append(" ".join(cells))
            continue
        written = Written()
        for heading, cell in zip(header, row, strict=True):
            label = labels.named(heading) or labels.named(re.sub(r"\(.*\)|\d+$", "", heading))
            if not cell:
                continue
            if not heading and row.index(cell) >= len(header) - header[::-1].index(next(filter(None, header[::-1]))):
                raise Refusal(f"{quoted(cell)} is past the header's last column. Put quotation marks around a list.")
            if label == "coins" and (coin := re.search(r"\b[gsc]p\b", bare(heading))):
                label = coin[0]
            if label == "gear" and cell.isdecimal():
                label = "armor bonus"
            if label and label != "notes":
                written.add(label, cell)
            elif label:
                written.notes.append(cell)
            else:
                written.leave(f"{heading}: {cell}" if heading else cell)
        sheets.append(written)
    if not sheets:
        raise Refusal("That spreadsheet has a header, but no character under it.")
    return Grid(sheets, asides)
