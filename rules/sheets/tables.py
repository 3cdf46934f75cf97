"""Turns the tables inside a sheet into labelled values."""

import re
from bisect import bisect
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from rules.sheets import descriptions
from rules.sheets.labels import GEAR, HEALTH, Labels
from rules.sheets.layout import Line
from rules.sheets.scanning import Found
from rules.sheets.vocabulary import WORDS, bare, is_a_divider

Row = Line | Found

MAX_OVERHANG = 3  # how far a cell may start to the left of its heading

_FIGURE = re.compile(r"\[?[+±-]?\d[\d,]*(?:/\d+)?\]?(?: ?\([^()]*\))?[*★]?")
_ALSO_A_THING = re.compile(r"(?i)pack|book|bag|pouch|kit|satchel")  # as well as a label
_TICKS = ("yes", "y", "x", "true", "✓", "✔", "★", "*", "p", "prime", "primary")
_COUNT, _WEIGHT, _OTHER = "count", "weight", "other"


@dataclass
class _List:
    """A column of names, and the columns that say more about them."""

    label: str
    place: int
    details: dict[int, str] = field(default_factory=dict)  # their headings, by place


def without_tables(lines: Sequence[Line], labels: Labels) -> list[Row]:
    rows: list[Row] = []
    place = 0
    while place < len(lines):
        header, place = _as_header(lines[place], labels), place + 1
        if header and re.fullmatch(r"\w+ value (?:comment|note|remark)s?", bare(header.text)):
            while place < len(lines) and not _as_header(lines[place], labels):
                rows += _without_comment(lines[place], labels)
                place += 1
            continue
        body = _body(lines, place, header, labels) if header else []
        read = list(_read(header, [line for line in body if line.cells], labels)) if header and body else []
        if read:
            rows += [*read, Line()]
            place += len(body)
        elif not header or not _heads_scores(header):
            rows.append(lines[place - 1])
    return rows


def _without_comment(line: Line, labels: Labels) -> list[Row]:
    """Under `Field Value Comment`."""
    name, value, *comments = [*line.cells, "", ""]
    comment, label = " ".join(filter(None, comments)), labels.named(name)
    if not comment or label in labels.abilities or (label in HEALTH and re.search(r"\d", comment)):
        return [line]
    if label in GEAR:
        return [Found(label, f"{value} ({comment})")]
    return [Line([name, value]), Line([f"{name}: {comment}"], is_aside=True)]


def _heads_scores(header: Line) -> bool:
    """`Ability Score Mod Primary?` says nothing that the rows under it don't."""
    return sum(map(is_a_divider, header.cells)) > 1 and not re.search(r"\d", header.text)


def _as_header(line: Line, labels: Labels) -> Line | None:
    if len(line.cells) == 1 and len(words := re.split(r"[ ,;/]+", line.text)) > 2:
        is_figures = all(labels.named(word) in labels.numbers for word in labels.spelled_out(words))
        line = Line(words) if is_figures else line
    cells = labels.spelled_out([part for cell in line.cells for part in cell.split("\t")])
    filled = [cell for cell in cells if cell]
    if len(filled) < 2 or any(re.search(r"\d\d|^\d|: ?\w", cell) for cell in filled):
        return None
    known = [cell for cell in filled if labels.named(cell) or _detail(cell) or is_a_divider(cell)]
    has_counts = _COUNT in map(_detail, filled) and "gear" in map(labels.named, filled)
    return line._replace(cells=cells) if len(known) == len(filled) or has_counts or len(known) > 3 else None


def _detail(heading: str) -> str:
    if heading == "#" or bare(heading) in WORDS.count_columns:
        return _COUNT
    first = bare(heading).partition(" ")[0]
    if first in WORDS.weight_columns:
        return _WEIGHT
    return _OTHER if bare(heading) in WORDS.other_columns else ""


def _body(lines: Sequence[Line], start: int, header: Line, labels: Labels) -> list[Line]:
    """The lines under a header, with any rule between."""
    body: list[Line] = []
    lists = _lists(header, labels)
    for line in lines[start:]:
        filled = [cell for cell in line.cells if cell]
        if not filled and not body:
            body.append(line)
            continue
        if not filled or line.is_heading or line.is_aside or (_as_header(line, labels) and len(filled) > 1):
            break
        first = labels.named(re.split(r":| (?=\d)", filled[0])[0])
        is_a_thing = first in ("gear", *labels.spell_lists) and _ALSO_A_THING.search(filled[0])
        is_a_score = first in labels.abilities and bool(lists)
        if first and line.cells[0] and not (is_a_thing or is_a_score or (first == "primaries" and not lists)):
            break
        if len(filled) == 1 and lists and (filled[0].endswith(":") or filled[0].count(",") > 1):
            break
        body.append(line)
        if not lists and "class" not in map(labels.named, header.cells) and not _has_abilities(header, labels):
            break
    return body if any(line.cells for line in body) else []


def _has_abilities(header: Line, labels: Labels) -> bool:
    return any(labels.named(cell) in labels.abilities for cell in header.cells)


def _lists(header: Line, labels: Labels) -> list[_List]:
    """No list, if the table has a column for each field."""
    named, filled = [labels.named(cell) for cell in header.cells], [cell for cell in header.cells if cell]
    if {*named} & {"class", "race", "hp", "xp", *labels.abilities} or any(map(is_a_divider, filled[:2])):
        return []
    lists: list[_List] = []
    waiting: dict[int, str] = {}
    for place, (cell, label) in enumerate(zip(header.cells, named, strict=True)):
        is_detail = bool(lists) and (_detail(cell) or bare(cell) in ("armor", "armour", "worn", "equipped", "carried"))
        if not lists and label == "name":
            label = "gear"
        if label in labels.lists and not (is_detail and lists[-1].label == "gear" and any(map(_detail, header.cells))):
            lists.append(_List(label, place, waiting))
            waiting = {}
        else:
            (lists[-1].details if lists else waiting)[place] = cell
    return lists


def _read(header: Line, body: Sequence[Line], labels: Labels) -> Iterator[Row]:
    if lists := _lists(header, labels):
        for line in body:
            cells = _under(header, line)
            for column in lists:
                yield from _entry(column, cells, labels)
    elif _has_abilities(header, labels) or not any(
        is_a_divider(cell) or labels.named(cell) == "scores" for cell in header.cells
    ):
        yield from _fields(header, body, labels)


def _under(header: Line, line: Line) -> dict[int, str]:
    """A row's cells, by the place of the heading above each."""
    if len(line.cells) == len(header.cells) or not (header.starts and line.starts):
        return dict(enumerate(line.cells))
    cells: dict[int, str] = {}
    for start, cell in zip(line.starts, line.cells, strict=True):
        place = max(0, bisect(header.starts, start + MAX_OVERHANG) - 1)
        cells[place] = f"{cells.get(place, '')} {cell}".strip()
    return cells


def _entry(column: _List, cells: dict[int, str], labels: Labels) -> Iterator[Row]:
    name = cells.get(column.place, "")
    details = [(heading, cells[place]) for place, heading in column.details.items() if bare(cells.get(place, ""))]
    if not bare(name):
        return
    if bare(name).startswith("total"):
        yield Found("derived", " ".join([name, *(cell for _, cell in details)]))
    elif column.label in GEAR:
        yield _thing(column.label, name, details)
    elif labels.abilities_in(name) and column.label in ("primaries", "scores"):
        yield Line([f"{name}★" if column.label == "primaries" else name, *(cell for _, cell in details)])
    elif column.label == "coins":
        yield Line([" ".join([name, *(cell for _, cell in details)])])
    else:
        levels = [f"{cell}: " for heading, cell in details if labels.named(heading) == "level"]
        figures = [cell for heading, cell in details if labels.named(heading) != "level" and cell[0].isdigit()]
        yield Found(column.label, " ".join([*levels, name, *figures]))
        for heading, cell in details:
            if not cell[0].isdigit():
                yield Found("derived", f"{name}, {heading} {cell}")


def _thing(label: str, name: str, details: Sequence[tuple[str, str]]) -> Found:
    count, remarks = "", []
    for heading, cell in details:
        if _detail(heading) == _COUNT:
            count = f" x{cell}" if cell.isdecimal() else f" ({cell})"
        elif _detail(heading) != _WEIGHT:  # the bot has its own weights
            remarks.append(f"{heading} {cell}" if re.fullmatch(r"[\d./+-]+|(?i:yes|no|true|false)", cell) else cell)
    entry = f"{name}{count} ({', '.join(remarks)})" if remarks else f"{name}{count}"
    weighed = next((heading for heading, _ in details if _detail(heading) == _WEIGHT), "")
    return Found("derived", entry) if count == " x0" else Found(label, entry, weighed)


def _fields(header: Line, body: Sequence[Line], labels: Labels) -> Iterator[Row]:
    """`STR DEX CON` above `12 9 15`. More rows give modifiers, primaries, or a second class."""
    named = [labels.named(cell) for cell in header.cells]
    has_scores = False
    for line in body:
        cells = _across(header, line)
        if cells is None:
            yield line
            continue
        pairs = [pair for pair in zip(named, header.cells, cells, strict=False) if pair[2]]
        scores = [cell for label, _, cell in pairs if label in labels.abilities]
        career = next((descriptions.class_named(cell) for label, _, cell in pairs if label == "class"), "")
        if scores and not any(re.search(r"\d", cell) for cell in scores):
            yield from (Found("starred", label) for label, _, cell in pairs if cell.lower() in _TICKS and label)
        elif scores and (has_scores or any(re.match(r"[+±-]|0$", cell) for cell in scores)):
            yield from (Found(f"{label} modifier", cell) for label, _, cell in pairs if label in labels.abilities)
        else:
            has_scores = bool(scores)
            for label, heading, cell in pairs:
                if len(body) > 1 and (by_class := f"{career.lower()} {label}") in labels.numbers:
                    yield Found(by_class, cell, heading)
                elif label:
                    yield Found(label, cell, heading)
                elif re.search(r"\d", cell) or (heading and not is_a_divider(heading)):  # not the row's own title
                    yield Found("", f"{heading}: {cell}".removeprefix(": "))


def _across(header: Line, line: Line) -> list[str] | None:
    """A row's cells, one for each heading, or None if it is no row of that table."""
    cells = list(line.cells)
    cells = [part for cell in cells for part in cell.split("\t")] if len(cells) < len(header.cells) else cells
    if len(cells) < len(header.cells) and not re.search(r"[^\W\d]", _FIGURE.sub("", line.text)):
        cells = re.findall(r"\d+", line.text) if line.text.count("/") > 1 else _FIGURE.findall(line.text) or cells
    if len(cells) == len(header.cells) + 1 and not cells[0][:1].isdigit() and (line.starts or not header.starts):
        cells = cells[1:]  # the row's own title
    if len(cells) != len(header.cells) and header.starts and line.starts and len(line.cells) > 1:
        under = _under(header, line)
        return [under.get(place, "") for place in range(len(header.cells))]
    return cells if len(cells) == len(header.cells) or (len(cells) > 1 and not line.starts) else None
