"""Reads a table as it was pasted."""

import re
from itertools import pairwise
from typing import NamedTuple

from rules.model import MAX_NOTE_LENGTH
from rules.random_tables.table import MAX_ROWS, RandomTable, Row, coverage_problem, with_dice_rolled
from rules.refusal import Refusal
from rules.text.spelling import fold, tidy

USUAL_SIDES = (4, 6, 8, 10, 12, 20)

_SPAN = r"(\d{1,6})(?: ?(?:[-–—−]|to) ?(\d{1,6})(?![d\d]))?\+?"
_NUMBERED = re.compile(rf"\(?{_SPAN}(?:(?P<mark> ?(?:[):|\t=]|[.,](?!\d)|[-–—] ))\s*|\s+)(?P<text>\S.*)")
_DASHED = re.compile(r"(\d{1,6})(?:[-–](\d{1,6}))?(?P<mark> [-–—] )(?P<text>\S.*)")
_NEXT_NUMBER = re.compile(r"(?<=\s)(?=\d{1,3}(?:[-–]\d{1,3})?[.):] )")
_BULLET = re.compile(r"^(?:[-*•·] |\|)\s*|\s*\|$")
_RULE = re.compile(r"[-=_|:* ]*")
_NAMED_DICE = re.compile(r"(?<![\w])([1-9]\d?)?d([1-9]\d{0,5}|%)(?!\w)", re.IGNORECASE)


class _Line(NamedTuple):
    whole: str
    span: tuple[int, int] | None
    text: str
    marked: bool  # its number has a mark after it, so it can't be a count, as in "3 goblins"


def read_table(name: str, pasted: str) -> RandomTable:
    """One entry a line or between semicolons, numbered or not, with or without a title."""
    entries = _entries(pasted)
    # Where every row is like "1 - Orcs", the row "2 - 3 rats" is no range.
    all_dashed = all(_DASHED.fullmatch(entry) for entry in entries[1:])
    dashed = all_dashed and any(re.match(r"[\d–-]+ [-–—] \D", entry) for entry in entries)
    lines = [_line(entry, _DASHED if dashed else _NUMBERED) for entry in entries]
    numbered = _is_numbered(lines)
    heading = _heading(name, pasted, lines, numbered=numbered)
    title = " ".join(line.whole.strip("#*: ") for line in lines[:heading])
    lines = lines[heading:]
    if len(lines) < 2 and not (lines and lines[0].marked and lines[0].span):
        raise Refusal("I found fewer than two entries. Separate them with ; or leave entries out to paste into a form.")
    if len(lines) > MAX_ROWS:
        raise Refusal(f"A table has at most {MAX_ROWS:,} rows, and that has {len(lines):,}.")
    rows = tuple(_row(number, line, numbered=numbered) for number, line in enumerate(lines, 1))
    if numbered and all(line.marked for line in lines):
        rows = tuple(sorted(rows, key=lambda row: row.lowest))
    dice = _dice(title, rows) if numbered else f"d{len(rows)}"
    if dice == "d66" and rows[0].lowest == 1:
        dice = "d066"  # sixty-six sides, where d66 would be two d6
    if problem := coverage_problem(dice, rows):
        counts = "" if lines[0].marked else " If those numbers are counts, number the rows too: 1. 3 goblins"
        raise Refusal(problem + counts)
    return RandomTable(name=name, title=title[:MAX_NOTE_LENGTH], dice=dice, rows=rows)


def _entries(pasted: str) -> list[str]:
    lines = [line for line in pasted.replace("\ufeff", "").splitlines() if not _RULE.fullmatch(line)]
    if len(lines) > 1 and not any(re.search(r"; ?\d+(?:-\d+)?[.):]", line) for line in lines):
        return [_BULLET.sub("", line.strip().removesuffix(";")) for line in lines]
    # Discord turns the line ends of a pasted option into spaces, which leaves only the numbers to go by.
    text = ";".join(lines).replace("；", ";")
    parts = text.split(";") if ";" in text else _NEXT_NUMBER.split(text)
    if parts and (titled := re.fullmatch(r"(\D[^:]*:|\d*d\d+[^:]*:) ?(\S.*)", parts[0].strip())):
        others_have_colons = any(re.search(r"\D:", part) for part in parts[1:])
        if not others_have_colons:
            parts[:1] = titled.groups()
    return [_BULLET.sub("", part.strip()) for part in parts if tidy(part)]


def _line(text: str, form: re.Pattern[str]) -> _Line:
    if not (found := form.fullmatch(text)):
        return _Line(tidy(text), None, tidy(text), marked=False)
    lowest, highest = (100 if digits == "00" else int(digits) for digits in (found[1], found[2] or found[1]))
    return _Line(tidy(text), (lowest, highest), tidy(found["text"]), marked=bool(found["mark"]))


def _is_numbered(lines: list[_Line]) -> bool:
    starts = [line.span[0] for line in lines if line.span]
    rising = len(starts) > max(1, len(lines) / 2) and all(a <= b for a, b in pairwise(starts))
    return rising or any(line.marked for line in lines) or (len(starts) == len(lines) > 1 and starts[0] == 1)


def _heading(name: str, pasted: str, lines: list[_Line], *, numbered: bool) -> int:
    """How many lines at the top are a title or the heads of columns."""
    if numbered:
        return min(2, next(place for place, line in enumerate(lines) if line.span))
    if not lines:
        return 0
    first, dice = lines[0].whole, _NAMED_DICE.search(lines[0].whole)
    blocks = re.split(r"\n[-=\s]*\n", pasted.replace("\r", "").strip())
    is_title = (
        first.endswith(":")
        or first.startswith(("#", "**"))
        or fold(first) == fold(name)
        or bool(dice and not dice[1] and dice[2] == str(len(lines) - 1))
        or (len(blocks) == 2 and "\n" not in blocks[0] and len(lines) > 2)
    )
    return 1 if is_title else 0


def _row(number: int, line: _Line, *, numbered: bool) -> Row:
    if numbered and not line.span:
        raise Refusal(f"Row {number} ({line.whole[:30]}) has no number, or no entry, and the other rows have.")
    if numbered and line.span:
        lowest, highest = line.span
        text = line.text
    else:
        lowest = highest = number
        text = line.whole
    if not 0 < len(text) <= MAX_NOTE_LENGTH:
        raise Refusal(f"Row {number} is empty, or past the {MAX_NOTE_LENGTH:,} characters that an entry may have.")
    try:
        with_dice_rolled(text, lambda count, _: [1] * count)
    except Refusal as refusal:
        raise Refusal(f"Row {number}: {refusal}") from None
    return Row(lowest=lowest, highest=highest, text=text)


def _dice(title: str, rows: tuple[Row, ...]) -> str:
    """Those that the title names, or else those that the first and last numbers call for."""
    if named := _NAMED_DICE.search(title):
        count = int(named[1] or 1)
        return f"{count if count > 1 else ''}d{int(named[2].replace('%', '100'))}"
    lowest, highest = rows[0].lowest, max(1, *(row.highest for row in rows))
    if lowest in (2, 3, 4) and highest / lowest in USUAL_SIDES:
        return f"{lowest}d{highest // lowest}"
    return f"d{highest}"
