"""Turns each way of laying a table out (a list, one long line, a spreadsheet) into plain lines."""

import re

from rules.random_tables.lines import SPAN, read_line, read_lines, run_on
from rules.random_tables.table import MAX_ROWS
from rules.refusal import Refusal
from rules.text.spelling import fold, tidy
from rules.text.spreadsheet import Spreadsheet, spreadsheet_readings
from rules.text.wording import quoted

MAX_LINES = 5 * MAX_ROWS
MAX_ROWS_ABOVE_HEADER = 5

_NEXT_NUMBER = re.compile(r"(?<=\s)(?=\d{1,3}(?:[-–]\d{1,3})?[.):] )")
_NEXT_CELLS = re.compile(r" (?=\d{1,3}(?:[-–]\d{1,3})?[;,][^\d\s])")
_AFTER_SEMICOLON = re.compile(r"; ?(?=(\d{1,6})(?:-\d+)?[.):])")
_BULLET = re.compile(r"^(?:[-*•·] |\|)\s*|\|$")
_RULE = re.compile(r"[-=_|:*,;\"\s]*|sep=.|```\w*", re.IGNORECASE)
_NUMBER_CELL = re.compile(rf"(?:'|=\")?(?P<number>{SPAN})(?:[.,]0+|[.):\"])?")
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
_DATE_CELL = re.compile(rf"\d\d?[-. ]+{_MONTH}\.?|{_MONTH}-\d\d?|\d+([-/.])\d\d?\1\d+", re.IGNORECASE)
_ROLL_HEAD = re.compile(r"#|rolls?|die|dice|range|min|max|from|to|low|high|(?:roll )?\(?\d*d[\d%][\dd+ ]*\)?(?: roll)?")
_ENTRY_HEAD = re.compile(r"(?:result|entry|encounter|monster|name|item|description|effect|outcome|text)s?")


def is_column_head(text: str) -> bool:
    """Such as `Roll`, `d6` or `Result`."""
    return bool(_ROLL_HEAD.fullmatch(fold(text)) or _ENTRY_HEAD.fullmatch(fold(text)))


def plain_lines(pasted: str) -> list[str]:
    lines = [line.strip(" ") for line in pasted.replace("\ufeff", "").splitlines() if not _RULE.fullmatch(line)]
    _require_few(lines)
    if len(lines) == 1:
        return _require_few(_from_one_line(lines[0].strip()))
    sheets = [_from_header_down(sheet) for sheet in spreadsheet_readings(pasted)]
    for sheet in sheets:
        if (column := _number_column(sheet)) is not None:
            return _from_numbered_cells(sheet.checked(), column)
    for sheet in sheets:
        if _is_grid(sheet, lines):
            return _from_unnumbered_cells(sheet.checked())
    return _require_few(_from_list(lines))


def _require_few(lines: list[str]) -> list[str]:
    if len(lines) > MAX_LINES:
        raise Refusal(f"A table has at most {MAX_ROWS:,} rows on {MAX_LINES:,} lines, and that has {len(lines):,}.")
    return lines


def _from_list(lines: list[str]) -> list[str]:
    leading = {line.span.lowest for line in read_lines(lines) if line.span}
    # A row may hold a list of its own, whose numbers start again.
    if not any(int(found[1]) in leading for line in lines for found in _AFTER_SEMICOLON.finditer(line)):
        lines = [part for line in lines for part in _AFTER_SEMICOLON.split(line)[::2]]
    return [text for line in lines if tidy(text := _BULLET.sub("", line.strip().rstrip(";")))]


def _from_one_line(text: str) -> list[str]:
    """Discord turns the line ends of a pasted option into spaces, which leaves only the numbers to go by."""
    text = text.replace("；", ";")
    if len(rows := _NEXT_CELLS.split(text)) > 1 and all(re.search("[;,]", row) for row in rows):
        return plain_lines("\n".join(rows))
    parts = text.split(";") if ";" in text else _NEXT_NUMBER.split(text)
    if titled := re.fullmatch(r"(\D[^:]*:|\d*d\d+[^:]*:) ?(\S.*)", parts[0].strip()):
        others_have_colons = any(re.search(r"\D:", part) for part in parts[1:])
        if not others_have_colons:
            parts[:1] = titled.groups()
    return [_BULLET.sub("", part.strip()) for part in parts if tidy(part)]


def _number_column(sheet: Spreadsheet) -> int | None:
    if not sheet.rows or len(sheet.rows[0]) < 2:
        return None
    if sheet.separator == "," and all(re.match(r"\d{3}\b", row[1]) and row[0].isdigit() for row in sheet.rows):
        return None  # a list of sums, such as 1,200 sp
    headed = [place for place, cell in enumerate(sheet.rows[0]) if _ROLL_HEAD.fullmatch(fold(cell))]
    # Under a heading such as HD, numbers are not the die's.
    for column in headed[:1] if _is_header(sheet.rows[0]) and not _counts_up(sheet.rows[1:]) else [0, *headed[:1]]:
        numbered = [row for row in sheet.rows if _number(row[column]) or _DATE_CELL.fullmatch(row[column])]
        if 2 * sum(1 for row in numbered if any(row[:column] + row[column + 1 :])) >= len(sheet.rows):
            return column
    return None


def _is_grid(sheet: Spreadsheet, lines: list[str]) -> bool:
    """With no numbers to go by, commas are punctuation unless a header, quotes or padding say otherwise."""
    if not sheet.rows:
        return False
    if len(sheet.rows[0]) > 1:
        last = read_line(sheet.rows[-1][0])
        return _is_header(sheet.rows[0]) and not (last.marked and last.text)
    quoted_cells = any(re.fullmatch(r'"(?:[^"]|"")*"', line) and re.search('[,;]|""', line) for line in lines)
    all_quoted = all(line.startswith('"') and line.endswith('"') for line in lines)
    padded = all(sheet.separator in (line[0], line[-1]) for line in lines)
    closed = len(sheet.rows) == len(lines)
    return closed and (quoted_cells or all_quoted or padded)


def _is_header(row: list[str]) -> bool:
    return is_column_head(row[0]) or any(_ENTRY_HEAD.fullmatch(fold(cell)) for cell in row)


def _counts_up(rows: list[list[str]]) -> bool:
    numbers = [_number(row[0]) for row in rows]
    return len(numbers) > 1 and run_on(read_lines(numbers))


def _from_header_down(sheet: Spreadsheet) -> Spreadsheet:
    """Rows above a header belong to the title, however many cells they fill."""
    for place, row in enumerate(sheet.rows[: MAX_ROWS_ABOVE_HEADER + 1]):
        if read_line(row[0]).span:
            break
        if sum(1 for cell in row if cell) > 1 and _is_header(row):
            above = [", ".join(filter(None, cells)) for cells in sheet.rows[:place]]
            return sheet._replace(title=sheet.title + above, rows=sheet.rows[place:])
    return sheet


def _from_unnumbered_cells(sheet: Spreadsheet) -> list[str]:
    header, rows = _split_header(sheet.rows, has_header=len(sheet.rows[0]) > 1)
    if not any(header):
        return [row[0] for row in rows]
    return [*sheet.title, *(f"{number}: {_entry(row, header)}" for number, row in enumerate(rows, 1))]


def _split_header(rows: list[list[str]], *, has_header: bool) -> tuple[list[str], list[list[str]]]:
    return (rows[0], rows[1:]) if has_header else ([""] * len(rows[0]), rows)


def _from_numbered_cells(sheet: Spreadsheet, column: int) -> list[str]:
    grid = [[row[column], *row[:column], *row[column + 1 :]] for row in sheet.rows]
    if date := next((row[0] for row in grid if _DATE_CELL.fullmatch(row[0])), None):
        raise Refusal(
            f"{quoted(date)} looks like a range that the spreadsheet made a date. Format that column as text."
        )
    top = next(place for place, row in enumerate(grid) if _number(row[0]))
    header, rows = _split_header(grid[max(top - 1, 0) :], has_header=top > 0)
    heading = [*sheet.title, *(", ".join(filter(None, row)) for row in grid[: max(top - 1, 0)])]
    if header[0] and (is_column_head(header[0]) or not any(map(is_column_head, header))):
        heading.append(header[0] if is_column_head(header[0]) else " ".join(header))

    side_by_side = [_row(row[at : at + 2], ["", ""]) for at in range(0, len(header), 2) for row in rows if row[at]]
    from_and_to = [_row([f"{row[0]}-{row[1] or row[0]}", *row[2:]], header[1:]) for row in rows]
    for lines in (side_by_side, from_and_to):
        if len(header) > 2 and run_on(read := read_lines(lines)) and all(line.text for line in read):
            if lines is from_and_to and all(row[0] == row[1] for row in rows) and not is_column_head(header[1]):
                break
            return heading + lines
    return heading + [_row(row, header) for row in rows]


def _number(cell: str) -> str:
    found = _NUMBER_CELL.fullmatch(cell)
    return found["number"] if found else ""


def _row(cells: list[str], header: list[str]) -> str:
    if number := _number(cells[0]):
        return f"{number}: {_entry(cells[1:], header[1:])}"
    return ", ".join(filter(None, cells))


def _entry(cells: list[str], header: list[str]) -> str:
    """Beside the entry itself, a cell makes sense only with its column's name: `Ogre, HD 4`."""
    main = next((place for place, head in enumerate(header) if _ENTRY_HEAD.fullmatch(fold(head))), 0)
    others = [f"{header[place]} {cell}".strip() for place, cell in enumerate(cells) if cell and place != main]
    return ", ".join(filter(None, [*cells[main : main + 1], *others]))
