"""Finds the rows among numbered lines, which print may have wrapped, or set in columns."""

import re
from itertools import pairwise

from rules.random_tables.lines import Line, Span, read_line, run_on
from rules.text.wording import counted, quoted

MAX_WRAPPED_LINES = 30  # how far ahead to look for the next row
MIN_WRAPPED_LENGTH = 20  # a shorter line had room for more

_BEFORE_NUMBER = re.compile(r"(?<=\S) (?=\d)")


def is_numbered(lines: list[Line], *, names_dice: bool) -> bool:
    """Whether the numbers that lines start with are a die's, and not counts, as in `3 goblins`."""
    if any(line.marked for line in lines):
        return True
    spans = [line.span for line in lines if line.span]
    if not spans:
        return False
    chain = spans[:1]
    for span in spans[1:]:
        if span.follows(chain[-1]):
            chain.append(span)
        elif span.lowest == 1 and len(chain) == 1:
            chain = [span]
    from_one, most = chain[0].lowest <= 1, len(spans) > len(lines) / 2
    if len(chain) > 1 and (names_dice or (from_one and len(chain) > 2)):
        return True
    if any(b.follows(a) for a, b in pairwise(spans)):
        return most and (spans == sorted(spans) or (from_one and len(spans) == len(lines)))
    if names_dice and most and spans == sorted(spans):
        return True
    across = _split_across([line for line in lines if line.span])
    return from_one and (len(spans) == len(lines) <= 2 or (len(across) > len(spans) + 1 and run_on(across)))


def first_row(lines: list[Line]) -> int:
    """A title may start with a number too: `100 Trinkets`."""
    places = [place for place, line in enumerate(lines) if line.span]
    if len(places) > 1 and not lines[places[0]].marked:
        first, second = (lines[place].span for place in places[:2])
        if first and second and second.lowest == 1 and not run_on(lines[places[0] :]):
            return places[1]
    return places[0]


def numbered_rows(lines: list[Line], top_total: int | None) -> tuple[list[Line], list[str]]:
    """The rows, and what is doubtful about them. The first line starts one."""
    doubts = []
    if len(lines) == 1 or not run_on(lines):
        across = _split_across(lines)
        if len(across) > len(lines) and run_on(across):
            lines = across
            doubts.append("I found more than one row on a line.")
    rows = lines
    if not run_on(lines) or not all(line.text for line in lines):
        rows, joins = _joined(lines, top_total)
        doubts += joins
    if len(columns := _split_columns(rows)) > len(rows):
        rows = columns
        doubts.append("I took the lines for columns printed side by side.")
    return rows, doubts


def _joined(lines: list[Line], top_total: int | None) -> tuple[list[Line], list[str]]:
    rows, doubts = [lines[0]], []
    wrapped: list[Line] = []
    last_numbered = max(place for place, line in enumerate(lines) if line.span)
    for place, line in enumerate(lines[1:], 1):
        row = rows[-1]
        assert row.span
        ahead = lines[place + 1 : place + MAX_WRAPPED_LINES]
        if _starts_row(line, row, ahead=ahead, top_total=top_total):
            rows.append(line)
        elif place > last_numbered and not wrapped and 0 < len(row.text) < MIN_WRAPPED_LENGTH:
            rows.append(line._replace(span=Span(row.span.highest + 1, row.span.highest + 1)))
            doubts.append(f"{quoted(line.whole)} has no number, so I gave it the next.")
        else:
            rows[-1] = row._replace(text=_rejoined(row.text, line.whole))
            if row.text:
                wrapped.append(line)
    if wrapped:
        example = next((line for line in wrapped if line.span), wrapped[0])
        doubts.append(f"I joined {counted(len(wrapped), 'line')} to the row above, such as {quoted(example.whole)}.")
    return rows, doubts


def _starts_row(line: Line, row: Line, *, ahead: list[Line], top_total: int | None) -> bool:
    if not line.span or not row.span:
        return False
    if line.marked and (line.text or not row.text or _is_bare(row)):
        return True
    if not row.text:
        return False
    due = [other for other in ahead if other.span and other.span.follows(row.span)]
    less_like_a_row = _likeness(line) < _likeness(row)
    if not line.span.follows(row.span):
        return not due and not less_like_a_row and bool(line.text)
    if less_like_a_row and row.span.highest == top_total:
        return False
    rivals = [other for other in due if other.span and other.span.lowest == line.span.lowest]
    return not any(_likeness(rival) > _likeness(line) for rival in rivals)


def _is_bare(row: Line) -> bool:
    return not read_line(row.whole).text


def _likeness(line: Line) -> tuple[bool, bool]:
    """How much a line looks like the start of a row: `3. A key` more than `3 A key`, and that more than `3 feet`."""
    return line.marked, not line.text[:1].islower()


def _rejoined(text: str, more: str) -> str:
    return text + more if re.search(r"\w-$", text) else f"{text} {more}".strip()


def _cut(line: Line, after: Span) -> tuple[Line, Line] | None:
    """Cut where the row that follows `after` starts, numbered in the line's own style."""
    for gap in _BEFORE_NUMBER.finditer(line.text):
        start = read_line(line.text[gap.end() : gap.end() + 20])
        if start.span and start.text and start.span.follows(after) and start.marked == line.marked:
            return line._replace(text=line.text[: gap.start()]), read_line(line.text[gap.end() :])
    return None


def _split_across(lines: list[Line]) -> list[Line]:
    """`1 Rats 2 Bats`, then `3 Ogre 4 Slime`."""
    rows = []
    for line in lines:
        while line.span and (halves := _cut(line, line.span)):
            rows.append(halves[0])
            line = halves[1]
        rows.append(line)
    return rows


def _split_columns(rows: list[Line]) -> list[Line]:
    """`1 Rats 3 Ogre`, then `2 Bats 4 Slime`. The last line may be short of a column."""
    done: list[Line] = []
    while len(rows) > 1:
        left, right = list(rows), list[Line]()
        for place, row in enumerate(rows):
            last = (right or rows)[-1].span
            if not last or not (halves := _cut(row, last)):
                break
            left[place] = halves[0]
            right.append(halves[1])
        if len(right) < max(2, len(rows) - 1):
            break
        done, rows = done + left, right
    return done + rows
