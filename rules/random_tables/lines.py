"""A line of a pasted table, and the number that it starts with."""

import re
from typing import NamedTuple

from rules.text.spelling import tidy

SPAN = r"(\d{1,6})(?: ?(?:[-–—−]|to) ?(\d{1,6})(?![d\d]))?\+?"

_NUMBERED = re.compile(rf"\(?{SPAN}(?:(?P<mark> ?(?:[):|\t=]|[.,](?!\d)|[-–—] ))\s*|\s+|$)(?P<text>.*)")
_DASHED = re.compile(r"(\d{1,6})(?:[-–](\d{1,6}))?(?P<mark> [-–—] )(?P<text>\S.*)")
_BOLD_NUMBER = re.compile(r"^\*\*([\d–.:) -]+)\*\*")


class Span(NamedTuple):
    """The totals that give a row."""

    lowest: int
    highest: int

    def follows(self, other: "Span") -> bool:
        """On a d66, 21 follows 16."""
        on_d66 = 16 <= other.highest <= 56 and other.highest % 10 == 6 and self.lowest == other.highest + 5
        return self.lowest == other.highest + 1 or on_d66


class Line(NamedTuple):
    """A line as it was typed, and its text without the number."""

    whole: str
    span: Span | None
    text: str
    marked: bool  # its number stands alone or has a mark after it, so it is no count, as in "3 goblins"


def read_lines(texts: list[str]) -> list[Line]:
    # Where every row is like "1 - Orcs", the row "2 - 3 rats" is no range.
    all_dashed = all(_DASHED.fullmatch(text) for text in texts[1:])
    dashed = all_dashed and any(re.match(r"[\d–-]+ [-–—] \D", text) for text in texts)
    lines = [read_line(text, _DASHED if dashed else _NUMBERED) for text in texts]
    first = next((place for place, line in enumerate(lines) if line.span), None)
    if first is not None and (span := lines[first].span) and re.match(r"0+\b", lines[first].whole):
        # Noughts are the die's top face, except at the start of a table.
        lines[first] = lines[first]._replace(span=Span(0, 0 if span.highest == span.lowest else span.highest))
    return lines


def read_line(text: str, form: re.Pattern[str] = _NUMBERED) -> Line:
    if not (found := form.fullmatch(_BOLD_NUMBER.sub(r"\1", text))):
        return Line(tidy(text), None, tidy(text), marked=False)
    lowest, highest = (int(digits) or 10 ** len(digits) for digits in (found[1], found[2] or found[1]))
    entry = tidy(found["text"])
    return Line(tidy(text), Span(lowest, highest), entry, marked=bool(found["mark"]) or not entry)


def run_on(lines: list[Line]) -> bool:
    """Whether every line has a number, and in order they leave no gap and no overlap."""
    spans = sorted(line.span for line in lines if line.span)
    return len(spans) == len(lines) and all(spans[place].follows(spans[place - 1]) for place in range(1, len(spans)))
