"""The length of text, as Discord counts and limits it."""

import re

MAX_FORM_LENGTH = 4000

MAX_CHOICE_LENGTH = 100
MAX_COMPONENT_ID_LENGTH = 100


def length(text: str) -> int:
    """As Discord counts it, where an emoji is two."""
    return len(text) if text.isascii() else len(text.encode("utf-16-le", "replace")) // 2


def fits(component_id: str) -> bool:
    return length(component_id) <= MAX_COMPONENT_ID_LENGTH


def shortened(text: str, limit: int) -> str:
    """For labels, which can't be paged."""
    if length(text) <= limit:
        return text
    start = text.encode("utf-16-le", "replace")[: 2 * (limit - 1)].decode("utf-16-le", "ignore")
    return re.sub(r" (?:\d[\d,]*|\w{1,3})$", " ", start) + "…"  # half of a figure would read as a smaller one
