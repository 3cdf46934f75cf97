"""Small pieces of English."""

from collections.abc import Iterable

from rules.model import MAX_NAME_LENGTH
from rules.text.spelling import tidy


def series(names: Iterable[str], joiner: str = "and") -> str:
    """`a, b and c`, with semicolons if a name has a comma of its own."""
    *rest, last = list(names) or [""]
    separator = "; " if any(", " in name for name in (*rest, last)) else ", "
    return f"{separator.join(rest)} {joiner} {last}" if rest else last


def counted(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'' if count == 1 else 's'}"


def quoted(typed: str) -> str:
    text = tidy(typed)
    return f"“{text[:MAX_NAME_LENGTH]}{'…' if len(text) > MAX_NAME_LENGTH else ''}”"
