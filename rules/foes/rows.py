"""Foes in a spreadsheet with a header."""

import re

from rules.foes.entries import Cell, Entry
from rules.foes.printed import SCORES, figure_headed, plain
from rules.refusal import Refusal
from rules.text.spelling import fold
from rules.text.spreadsheet import spreadsheet_readings

MAX_ROWS_ABOVE = 10  # the header

_NAME_HEADING = re.compile(r"(?:monster|creature|foe|enemy|npc)s?(?:[ _]name)?|name")
_NUMBER_HEADING = re.compile(r"no\.?|number|count|qty|quantity")
_EMPTY = ("", "-", "--", "n/a", "?")
# A spreadsheet may show 4 as 4.00, and keeps 1/2 from becoming a date with ="1/2" or '1/2.
_DRESSED = re.compile(r"""^="(.*)"$|^'(?=\d)|^(-?\d+)[.,]0{1,2}$""")


def spreadsheet_entries(text: str) -> list[Entry] | None:
    """None, if this is no spreadsheet."""
    for sheet in spreadsheet_readings(text):
        for place, row in enumerate(sheet.rows[:MAX_ROWS_ABOVE]):
            header = [plain(cell) for cell in row]
            figures = {figure_headed(heading) for heading in header} - {"other"}
            if figures and any(_NAME_HEADING.fullmatch(fold(heading)) for heading in header):
                return _entries(header, sheet.checked().rows[place + 1 :])
            if {"hit dice", "armor class"} <= figures and not re.search(r"[1-9]", "".join(header)):
                raise Refusal("That spreadsheet needs a column headed Name or Monster.")
    return None


def _entries(header: list[str], rows: list[list[str]]) -> list[Entry]:
    names = [place for place, heading in enumerate(header) if _NAME_HEADING.fullmatch(fold(heading))]
    name_at = min(names, key=lambda place: "name" not in fold(header[place]))
    kinds = [figure_headed(heading) for heading in header]
    if not {*SCORES, "armor class"} & set(kinds):
        kinds = ["armor class" if kind == "armour" else kind for kind in kinds]
    entries = []
    for row in rows:
        values = [_DRESSED.sub(lambda bare: bare[1] or bare[2] or "", plain(value)) for value in row]
        if values == header:  # repeated at the top of a page
            continue
        entry = Entry(values[name_at].rstrip("*"), number="")
        for place, cell in enumerate(map(Cell, kinds, header, values)):
            if place == name_at or cell.value.lower() in _EMPTY:
                continue
            if place > name_at and _NUMBER_HEADING.fullmatch(fold(cell.heading)):  # before the name, it is an index
                entry.number = cell.value
            else:
                entry.cells.append(cell)
        entries.append(entry)
    return entries
