"""Finds what a sheet means for the referee alone, since its notes are public."""

import re
from collections.abc import Iterable

from rules.sheets.labels import Labels
from rules.sheets.vocabulary import WORDS, any_of
from rules.text.spelling import tidy

_SPOILER = re.compile(r"(?i)\|\|([^\s|][^|]*)\|\||\[spoiler\]([^\[]+)\[/spoiler\]")
_LABELLED = re.compile(r"\W*([^\W\d][^:\d]{0,40})[:\d]")
_LABEL = re.compile(rf"(?i)🔒|\b(?:{any_of(['secret', *WORDS.lists['secret']])})(?: \([^()]*\))? ?:")
_CONFIDING = re.compile(
    r"(?i)\b(?:secretly|shh+|(?:don['’]?t|do not) tell|(?:ref|referee|gm|dm)(?:['’]s eyes)? only|private(?= ?:))\b"
)


def with_spoilers_joined(text: str, labels: Labels) -> str:
    """A spoiler of several lines is one secret, unless it only folds a sheet away."""
    return _SPOILER.sub(lambda found: found[0] if _has_fields(found[0], labels) else tidy(found[0]), text)


def without_spoilers(line: str, labels: Labels) -> tuple[str, list[str]]:
    """What is left of the line, and what it hid. In `Alignment: ||Chaotic||`, the spoiler is the value."""
    hidden = [tidy(found[1] or found[2]) for found in _SPOILER.finditer(line)]
    rest = _SPOILER.sub("", line)
    is_a_value = labels.named(rest) not in ("", "notes", "gear")
    is_a_table = bool(re.match(r"\s*\|(?!\|)", line))
    if is_a_value or is_a_table or any(_has_fields(text, labels) or not re.search(r"[^\W\d]", text) for text in hidden):
        return line, []
    return rest, hidden


def _has_fields(text: str, labels: Labels) -> bool:
    starts = filter(None, map(_LABELLED.match, text.splitlines()))
    return any(labels.named(start[1]) not in ("", "notes", "secret") for start in starts)


def has_any(text: str) -> bool:
    return any(pattern.search(text) for pattern in (_SPOILER, _LABEL, _CONFIDING))


def parted(notes: Iterable[str]) -> tuple[list[str], list[str]]:
    """The public notes, and the secrets that stood among them."""
    public, secrets = [], []
    for note in notes:
        secrets += [found[1] or found[2] for found in _SPOILER.finditer(note)]
        shown, *hidden = _LABEL.split(_SPOILER.sub("", note))
        if _CONFIDING.search(shown):
            shown, hidden = "", [shown, *hidden]
        public.append(shown.rstrip(" (").lstrip())
        secrets += [re.sub(r"^([^()]*)\)", r"\1", text) for text in hidden]  # its bracket opened before the label
    return list(filter(None, public)), [tidy(secret) for secret in secrets if tidy(secret)]
