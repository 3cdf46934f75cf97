"""Cuts long text into pages, and loses none of it."""

from collections.abc import Iterator, Sequence

from bot.core.lengths import length, shortened
from bot.replies.reply import DOT


def paginate(lines: Sequence[str], limit: int) -> list[str]:
    whole = "\n".join(lines)
    if length(whole) <= limit:
        return [whole]
    pages: list[list[str]] = [[]]
    room = limit
    for line in whole.split("\n"):
        for piece in _pieces(line, limit):
            if length(piece) > room:
                pages.append([])
                room = limit
            pages[-1].append(piece)
            room -= length(piece) + 1
    return [text for page in pages if (text := "\n".join(page).strip())]


def _pieces(line: str, limit: int) -> Iterator[str]:
    while length(head := line[: limit + 1]) > limit:
        cut = _place_to_cut(shortened(head, limit)[:-1])
        yield line[:cut]
        line = line[cut:].removeprefix(DOT)
    yield line


def _place_to_cut(head: str) -> int:
    for gap in (DOT, " "):
        if (place := head.rfind(gap)) > 0:
            return place
    return len(head.rstrip("\\")) or len(head)  # a backslash stays with what it escapes
