"""How the dice say no."""

from rules.refusal import Refusal

_MAX_QUOTE_LENGTH = 40


class DiceError(Refusal):
    """A plain-text sentence or two that quotes the place and suggests the fix."""


def quote(text: str) -> str:
    """The start of `text`, on one line, in quotation marks."""
    text = " ".join(text.split())
    return f"“{text[:_MAX_QUOTE_LENGTH]}…”" if len(text) > _MAX_QUOTE_LENGTH else f"“{text}”"


def quote_end(text: str) -> str:
    """The end of `text`, for when the fault comes right after it."""
    text = " ".join(text.split())
    return f"“…{text[-_MAX_QUOTE_LENGTH:]}”" if len(text) > _MAX_QUOTE_LENGTH else f"“{text}”"
