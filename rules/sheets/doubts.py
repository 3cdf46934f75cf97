"""Signs that the reader has taken something for what it isn't, whatever notation led it there."""

import re

from rules.engine.written import Written
from rules.sheets.labels import WORDS, Labels, bare, is_remark

MAX_WORDS_IN_A_THING = 7
MAX_WORDS_WITH_NO_CAPITAL = 3
_NOTATION = re.compile(r"[\[\]{}:=|<>]|^\W")
_JOINING_WORD = re.compile(r"(?i)(?:plus|and|or|in|on|at|of|to|from|with|for|but|also|each|total)\b")
_WHEREABOUTS = re.compile(r"(?i)(?:\w+(?:ed|en)|kept|left) (?:at|in|under|behind|with)\b")
_LEFTOVER = re.compile(r"(?i)left(?: ?over)?|remaining|change|balance|power \d+")
_CHATTER = re.compile(r"\b(?:[Oo]k|[Mm]y|mine|[Hh]ere['’]?s)\b")
_XP = re.compile(r"(?i)\b(?:xp|exp|experience)\b")
# Things begin with these labels too: a spell scroll, a secret letter, a gold ring.
_BEGIN_THINGS = ("", "gear", "coins", "spells", "spellbook", "secret", "notes", "gp", "sp", "cp", "race", "hp")


def is_unlike_a_thing(name: str, labels: Labels) -> bool:
    """`[plate`, `plus 500 more`, `buried under the oak` and `expertise climbing` are scraps of something else."""
    words = name.split()
    if _NOTATION.search(name) or _JOINING_WORD.match(name) or len(words) > MAX_WORDS_IN_A_THING:
        return True
    if _LEFTOVER.fullmatch(name):
        return True
    return bool(_WHEREABOUTS.match(name)) or labels.named(words[0]) not in _BEGIN_THINGS


def is_unlike_a_name(text: str, labels: Labels) -> bool:
    """For a name with no label, which is known only by where it stands."""
    if _NOTATION.search(text.lstrip("\"'“‘")) or re.search(r"/|\d\d", text):
        return True
    words = text.split()
    is_chatter = (
        is_remark(text) or bool(_CHATTER.search(text)) or (text.islower() and len(words) > MAX_WORDS_WITH_NO_CAPITAL)
    )
    return is_chatter or any(word in labels.abilities for word in words)


def doubt_shifted_scores(written: Written, labels: Labels) -> None:
    """If a missing score stands before its name, the others may have taken their neighbours', so all are asked."""
    named_after = re.findall(r"\b\d\d? (?=(\w+)(?: (\w+))?)", " ; ".join(written.notes))
    missing = set(labels.abilities) - written.values.keys()
    if any(labels.named(word) in missing for words in named_after for word in words):
        for ability in labels.abilities:
            written.values.pop(ability, None)


def doubt_modifiers_as_scores(written: Written, labels: Labels) -> None:
    """Where one ability has only `+1`, another's `0` is a modifier too, so it is asked as well."""
    given = {ability: written.values.get(ability, [""])[0] for ability in labels.abilities}
    if any(re.fullmatch(r"[+-]\d", text) for text in given.values()):
        for ability, text in given.items():
            if re.match(r"0\b", text):
                written.values[ability] = [f"+{text}"]


def doubt_full_health(written: Written, labels: Labels) -> None:
    """With `Damage 8` or unread hit points in the notes, full health would be a guess, so it is asked."""
    has_hp = written.values.keys() & {"hp", "current hp", "max hp"}
    for note in written.notes:
        is_unread = not has_hp and labels.named(note.partition(":")[0]) == "hp" and re.search(r"\d", note)
        if is_unread or re.fullmatch(r"(?i)(?:damage|dmg):? [1-9]\d*", note):
            written.add("hp", note)
            return


def is_about_a_companion(line: str) -> bool:
    return bare(line).partition(" ")[0] in WORDS.companions


def doubt_missing_xp(written: Written) -> None:
    """A sheet that speaks of XP in some way of its own doesn't have none, so that is asked."""
    if "xp" not in written.values and "printed" not in written.values:
        mentions = [note for note in written.notes if _XP.search(note) and re.search(r"\d\d(?![\d%])", note)]
        for mention in mentions[:1]:
            written.add("xp", f"({mention})")
