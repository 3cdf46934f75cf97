"""A saved spreadsheet: a character on each row or in each column, or one sheet laid out in cells."""

import re
from typing import NamedTuple

from rules.refusal import Refusal
from rules.sheets.labels import Labels
from rules.sheets.layout import Line
from rules.sheets.scanning import Found
from rules.sheets.tables import Row
from rules.sheets.vocabulary import bare
from rules.text.spreadsheet import Spreadsheet, spreadsheet_readings
from rules.text.wording import quoted

MIN_LABELS = 3
MAX_TITLE_ROWS = 10
_SUMS = ("total", "totals", "sum", "average")


class Roster(NamedTuple):
    """A spreadsheet's characters, and its lines that are nobody's."""

    sheets: list[list[Row]]
    asides: list[str]


def read_spreadsheet(text: str, labels: Labels) -> Roster | str:
    """Anything else comes back as text, with tabs between any cells."""
    readings = spreadsheet_readings(text)
    for spreadsheet in readings:
        title, rows, _ = spreadsheet
        for place, row in enumerate(rows[:MAX_TITLE_ROWS]):
            lacks_only_names = not title and not place and len(set(map(labels.named, row))) > len(labels.abilities) + 2
            if (lacks_only_names or _is_header(row, labels)) and not any(re.fullmatch(r"[\d/]+", cell) for cell in row):
                spreadsheet.checked()
                if _has_more_tables(rows[place:], labels):
                    return "\n".join([*title, *("\t".join(row).rstrip("\t") for row in rows)])
                above = [" ".join(filter(None, earlier)) for earlier in rows[:place]]
                return _characters(rows[place:], labels, [*title, *above])
        columns = [list(column) for column in zip(*rows, strict=True)]
        if len(columns) > 2 and _is_header(columns[0], labels) and _has_several(rows, labels):
            return _characters(columns, labels, spreadsheet.checked().title)
    saved = next((reading for reading in readings if reading.separator in ",;" and _is_saved(reading, labels)), None)
    return "\n".join([*saved.checked().title, *map("\t".join, saved.rows)]) if saved else text


def _is_header(cells: list[str], labels: Labels) -> bool:
    named = [labels.named(cell) for cell in labels.spelled_out(cells)]
    return "name" in named and len(set(named) - {""}) >= MIN_LABELS and bool({*labels.abilities, "scores"} & {*named})


def _has_more_tables(rows: list[list[str]], labels: Labels) -> bool:
    """One character's row may have a table of gear under it."""
    return (
        len(rows) > 3
        and any(labels.named(cell) in labels.lists for cell in rows[2])
        and sum(map(bool, rows[2])) > 1
        and rows[2] != rows[0]
    )


def _has_several(rows: list[list[str]], labels: Labels) -> bool:
    names = next(row for row in rows if labels.named(row[0]) == "name")[1:]
    scores = next((row for row in rows if labels.named(row[0]) in (*labels.abilities, "scores")), [""])[1:]
    filled = sum(bool(name and re.match(r"[1-9]", score)) for name, score in zip(names, scores, strict=False))
    return filled > 1 and not any(map(labels.named, names))


def _is_saved(spreadsheet: Spreadsheet, labels: Labels) -> bool:
    """Each ability has a cell to itself, which no line of prose gives it."""
    named = {labels.named(cell) for row in spreadsheet.rows for cell in row if sum(map(bool, row)) > 1}
    is_even = 3 * sum(sum(map(bool, row)) > 1 for row in spreadsheet.rows) > 2 * len(spreadsheet.rows)
    return is_even and named >= {*labels.abilities}


def _characters(rows: list[list[str]], labels: Labels, asides: list[str]) -> Roster:
    header, *others = rows
    width = max(place for place, heading in enumerate(header) if heading) + 1
    sheets: list[list[Row]] = []
    titles = len(asides)
    for row in others:
        cells = [cell for cell in row if cell]
        if row == header or not cells:
            continue
        if len(cells) == 1 or bare(cells[0]) in _SUMS:
            asides.append(" ".join(cells))
        elif beyond := [cell for cell in row[width:] if cell]:
            raise Refusal(f"{quoted(beyond[0])} is past the header's last column. Put quotation marks around a list.")
        else:
            pairs = zip(labels.spelled_out(header), row, strict=True)
            sheets.append([_field(heading, cell, labels) for heading, cell in pairs if cell])
    if not sheets:
        raise Refusal("That spreadsheet has a header, but no character under it.")
    if len(sheets) == 1:  # so what is written under the row is theirs too
        return Roster([[*sheets[0], *(Line([aside]) for aside in asides[titles:])]], asides[:titles])
    return Roster(sheets, asides)


def _field(heading: str, cell: str, labels: Labels) -> Found:
    label = labels.named(heading) or labels.named(re.sub(r"(?i) ?\d+$|^(?:pick|choose|select|enter) ", "", heading))
    return Found(label, cell, heading) if label else Found("", f"{heading}: {cell}" if heading else cell)
