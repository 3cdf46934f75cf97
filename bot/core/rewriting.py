"""Whether a new value of a note, a secret or a list is meant to take the place of the old."""

from bot.core.questions import Question, Reading
from rules.text.lists import is_an_edit
from rules.text.names import free_text
from rules.text.spelling import fold


def added_or_replacing(present: object, typed: str) -> str:
    """New words that keep nothing of the old are as likely to be more of them. A leading = says that they replace."""
    if typed.lstrip().startswith("="):
        return typed.lstrip("= ")
    parts = [fold(part) for part in (present if isinstance(present, tuple) else str(present).split("; ")) if part]
    if not parts or is_an_edit(typed) or not free_text(typed) or any(part in fold(typed) for part in parts):
        return typed
    readings = [Reading("Add it", {"value": f"+ {typed}"}), Reading("Replace it", {"value": f"={typed}"})]
    raise Question("Add that to what is there, or replace it? Next time, a + or an = in front says which.", readings)
