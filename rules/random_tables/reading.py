"""Reads a table as it was pasted or saved, and writes one out to be edited."""

import re
from typing import NamedTuple

from rules.model import MAX_NOTE_LENGTH
from rules.random_tables.entries import with_dice_rolled
from rules.random_tables.layouts import is_column_head, plain_lines
from rules.random_tables.lines import Line, Span, read_lines, run_on
from rules.random_tables.numbered import first_row, is_numbered, numbered_rows
from rules.random_tables.table import MAX_ROWS, RandomTable, Row, coverage_problem, totals
from rules.refusal import Refusal
from rules.text.spelling import fold
from rules.text.wording import quoted

MAX_LINE_LENGTH = 6000
MAX_HEADING_LINES = 3  # any more may be rows that lost their numbers
USUAL_SIDES = (4, 6, 8, 10, 12, 20)

_DIE = r"(?:[1-9]\d?)?d(?:[1-9]\d{0,5}|%|00)"
_NAMED_DICE = re.compile(rf"(?<!\w){_DIE}(?: ?\+ ?{_DIE}){{0,3}}(?:[+-][1-9]\d?)?(?!\w)", re.IGNORECASE)
_SUM = re.compile(r'[\s,;|"*]*+(?=[A-Z])(?i:(?:grand |sub-?)?totals?|sum)[ "*:]*+(?:$|[\t,;|\d])')


class TableReading(NamedTuple):
    """A table, and a sentence for each guess that reading it took."""

    table: RandomTable
    doubts: list[str]


def read_table(name: str, pasted: str) -> TableReading:
    """One entry a line or between semicolons, numbered or not, with or without a title."""
    *above, last = pasted.rstrip(' \t\r\n,;"').splitlines() or [""]
    if len(above) < 2 or not _SUM.match(last):
        return _read_rows(name, pasted)
    table, doubts = _read_rows(name, "\n".join(above))
    return TableReading(table, [*doubts, f"I left out {quoted(last)} as a sum. If it is a row, give it a number."])


def _read_rows(name: str, pasted: str) -> TableReading:
    lines = read_lines(plain_lines(pasted))
    if long := next((line for line in lines if len(line.whole) > MAX_LINE_LENGTH), None):
        raise Refusal(f"The line {quoted(long.whole)} is too long. Give each row a line of its own.")
    above = lines[: next((place for place, line in enumerate(lines) if line.span), 0)]
    if numbered := is_numbered(lines, names_dice=any(map(_heads_with_dice, above))):
        heading = lines[: first_row(lines)]
        named = _named_dice(heading)
        lines, doubts = numbered_rows(lines[len(heading) :], totals(named[-1])[1] if named else None)
        if len(heading) > MAX_HEADING_LINES:
            doubts.append(f"I took the first {len(heading)} lines for a title.")
    else:
        heading, doubts = _title_of_list(name, pasted, lines)
        named, lines = [], lines[len(heading) :]
        if len(lines) > 1 and all(line.span for line in lines) and lines == sorted(lines, key=_by_number):
            doubts.append("I took the numbers for counts, and not for what the die shows.")
    if open_ended := re.search(r"(?:^|[;\n] ?)(\d+\+) [^\W\d]", pasted):
        doubts.append(f"{quoted(open_ended[1])} has no end, so check the die. A range, such as 5-6, leaves no doubt.")
    if len(lines) > 1 and all(re.match(r"\d+ ?%", line.whole) for line in lines):
        doubts.append("Each row is as likely as the next. To weight them, give ranges: 1-50, 51-80, 81-100.")
    rows = _rows(lines, numbered=numbered)
    dice = _dice(named, rows)
    if problem := coverage_problem(dice, rows):
        counts = "" if lines[0].marked else " If those numbers are counts, number the rows too: 1. 3 goblins"
        raise Refusal(problem + counts)
    title = " ".join(line.whole.strip("#*: ") for line in heading if not _is_column_heads(line))
    if named and dice not in named and dice != "d066":
        doubts.append(f"The heading says {named[-1]}, but the rows call for {dice}.")
        title = _NAMED_DICE.sub(dice, title)
    return TableReading(RandomTable(name=name, title=title[:MAX_NOTE_LENGTH], dice=dice, rows=rows), doubts)


def as_text(table: RandomTable) -> str:
    """What reads back as this table. The dice are named only if the rows don't imply them, so rows can be added."""
    title = table.title
    if _dice(_named_dice(read_lines([title])), table.rows) != table.dice:
        title = f"{title} ({table.dice})".strip()
    return "\n".join(filter(None, [title, *(f"{row.span}. {row.text}" for row in table.rows)]))


def _by_number(line: Line) -> Span:
    return line.span or Span(0, 0)


def _is_column_heads(line: Line) -> bool:
    return all(map(is_column_head, line.whole.split()))


def _heads_with_dice(line: Line) -> bool:
    """`d8 Find` and `Forest (2d6)` do, and `d4 giant rats` is a row."""
    found = _NAMED_DICE.search(line.whole)
    return bool(found and not line.whole[found.end() :].strip()[:1].islower())


def _title_of_list(name: str, pasted: str, lines: list[Line]) -> tuple[list[Line], list[str]]:
    """With no numbers to set it apart, the first line is a row unless something marks it as a title."""
    if not lines:
        return [], []
    first, others = lines[0].whole, [line.whole for line in lines[1:]]
    if len(lines) > 3 and _is_column_heads(lines[1]) and not _NAMED_DICE.search(others[0]):
        return lines[:2], []
    bold = first.startswith("**") and first.endswith("**") and not any(text.startswith("**") for text in others)
    if first.endswith(":") or first.startswith("#") or bold or fold(first) == fold(name) or _is_column_heads(lines[0]):
        return lines[:1], []
    doubt = f"I took {quoted(first)} for the title, and not for a row."
    if _heads_with_dice(lines[0]) and _named_dice(lines[:1]) == [f"d{len(others)}"]:
        in_brackets = first.endswith(")") and not any(text.endswith(")") for text in others)
        return lines[:1], [] if in_brackets else [doubt]
    blocks = re.split(r"\n[-=,;\s]*\n", "\n".join(pasted.splitlines()).strip())
    if len(blocks) == 2 and "\n" not in blocks[0] and len(others) > 1 and not _NAMED_DICE.match(first):
        return lines[:1], [doubt]
    return [], []


def _rows(lines: list[Line], *, numbered: bool) -> tuple[Row, ...]:
    if len(lines) < 2 and not (lines and lines[0].marked):
        raise Refusal("I found fewer than two entries. Separate them with ; or leave entries out to paste into a form.")
    if len(lines) > MAX_ROWS:
        raise Refusal(f"A table has at most {MAX_ROWS:,} rows, and that has {len(lines):,}.")
    if not numbered:
        return tuple(_row(number, Span(number, number), line.whole) for number, line in enumerate(lines, 1))
    if run_on(lines) or all(line.marked for line in lines):
        lines = sorted(lines, key=_by_number)
    return tuple(_row(number, _by_number(line), line.text) for number, line in enumerate(lines, 1))


def _row(number: int, span: Span, text: str) -> Row:
    if not 0 < len(text) <= MAX_NOTE_LENGTH:
        raise Refusal(f"Row {number} is empty, or past the {MAX_NOTE_LENGTH:,} characters that an entry may have.")
    try:
        with_dice_rolled(text, lambda count, _: [1] * count)
    except Refusal as refusal:
        raise Refusal(f"Row {number}: {refusal}") from None
    return Row(lowest=span.lowest, highest=span.highest, text=text)


def _named_dice(heading: list[Line]) -> list[str]:
    named = (fold(found[0]).replace(" ", "") for line in heading for found in _NAMED_DICE.finditer(line.whole))
    return [re.sub(r"(?<!\d)1d", "d", re.sub("d(%|00)", "d100", dice)) for dice in named]


def _dice(named: list[str], rows: tuple[Row, ...]) -> str:
    """Those that the heading names, unless the rows have outgrown them."""
    if fitting := [dice for dice in named if not coverage_problem(dice, rows)]:
        return fitting[-1]
    implied = _implied_dice(rows)
    if not named or (named[-1], implied) == ("d66", "d066"):
        return implied
    lowest, highest = totals(named[-1])
    outgrown = rows[0].lowest < lowest or rows[-1].highest > highest
    return implied if outgrown and not coverage_problem(implied, rows) else named[-1]


def _implied_dice(rows: tuple[Row, ...]) -> str:
    lowest, highest = rows[0].lowest, min(999_998, max(1, *(row.highest for row in rows)))
    if lowest in (2, 3, 4) and highest / lowest in USUAL_SIDES:
        return f"{lowest}d{highest // lowest}"
    if lowest == 0:
        return f"d{highest + 1}-1"
    return "d066" if (lowest, highest) == (1, 66) else f"d{highest}"  # sixty-six sides, where d66 would be two d6
