"""Signs that the reader has taken something for what it isn't, whatever notation led it there."""

import re

from rules.engine.written import Written
from rules.sheets.labels import Labels

MAX_WORDS_IN_A_THING = 7
_NOTATION = re.compile(r"[\[\]{}:=|<>]|^\W")
_JOINING_WORD = re.compile(r"(?i)(?:plus|and|or|in|on|at|of|to|from|with|for|but|also|each|total)\b")
_XP = re.compile(r"(?i)\b(?:xp|exp|experience)\b")
# Things begin with these labels too: a spell scroll, a secret letter, a gold ring.
_BEGIN_THINGS = ("", "gear", "coins", "spells", "spellbook", "secret", "notes", "gp", "sp", "cp", "race", "hp")


def is_unlike_a_thing(name: str, labels: Labels) -> bool:
    """`[plate`, `plus 500 more` and `expertise climbing` are scraps of something else."""
    words = name.split()
    if _NOTATION.search(name) or _JOINING_WORD.match(name) or len(words) > MAX_WORDS_IN_A_THING:
        return True
    return labels.named(words[0]) not in _BEGIN_THINGS


def is_unlike_a_name(text: str, labels: Labels) -> bool:
    """For a name with no label, which is known only by where it stands."""
    if _NOTATION.search(text.lstrip("\"'“‘")) or re.search(r"/|\d\d", text):
        return True
    return any(word in labels.abilities for word in text.split())


def doubt_missing_xp(written: Written) -> None:
    """A sheet that speaks of XP in some way of its own doesn't have none, so that is asked."""
    if "xp" not in written.values and "printed" not in written.values:
        mentions = [note for note in written.notes if _XP.search(note) and re.search(r"\d\d(?![\d%])", note)]
        for mention in mentions[:1]:
            written.add("xp", f"({mention})")
