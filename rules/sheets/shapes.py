"""What a name, a thing and a heading look like, where nothing else says which a text is."""

import re

from rules.equipment.goods_list import Thing
from rules.sheets import headings
from rules.sheets.labels import WORDS, Labels, bare, is_remark

MAX_WORDS_IN_A_THING = 7
MAX_WORDS_IN_A_HEADING = 4
MAX_WORDS_WITH_NO_CAPITAL = 3
_NOTATION = re.compile(r"[\[\]{}:=|<>→]|^\W")
_JOINING_WORD = re.compile(r"(?i)(?:w|plus|and|or|in|on|at|of|to|from|with|for|but|so|also|each|total|has|have|no)\b")
_WHEREABOUTS = re.compile(r"(?i)(?:(?:\w+(?:ed|en)|kept|left|back|still) )?(?:at|in|on|under|behind|with)\b")
_LEFTOVER = re.compile(r"(?i)left(?: ?over)?|remaining|change|balance|empty|power \d+")
_CHATTER = re.compile(r"\b(?:[Oo]k|[Mm]y|mine|[Hh]ere['’]?s|[Hh]i|[Hh]ey|[Hh]ello|new|[Ss]ession|[Cc]ampaign)\b")
_GONE = re.compile(rf"(?i)\b(?:{'|'.join(WORDS.gone)})\b")
_CLAUSE = re.compile(r"(?i)\b(?:carries|has|had|wears|wields|owns|got|but|when|if|not|no)\b|^\w ")
# Figures that say nothing of how many there are: a bonus, a die, a measure, an Armour score.
_NO_COUNT = re.compile(
    r"(?i)[+-]\d|\d*d\d+|\d[\d./]*[ -]?(?:['’\"]|(?:ft|f(?:oo|ee)t|in|st|nd|rd|th|lbs?|stone|h|handed)\b)"
    rf"|\b(?:armou?r|ac|def\w*|level|{'|'.join(WORDS.figure_columns)}) [\d/]+|\d+(?:[.,/]\d+)+"
)
_ONLY_HEADINGS = ("gear", "equipment", "belongings", "carrying", "possessions", "inventory", "combat", "magic")
# Things begin with these labels too: a spell scroll, a secret letter, a gold ring.
_BEGIN_THINGS = ("", "gear", "coins", "spells", "spellbook", "secret", "notes", "gp", "sp", "cp", "race", "hp")


def is_unlike_a_thing(name: str, labels: Labels) -> bool:
    """`[plate`, `plus 500 more`, `buried under the oak` and `expertise climbing` are scraps of something else."""
    words = name.split()
    if _NOTATION.search(name) or _JOINING_WORD.match(name) or len(words) > MAX_WORDS_IN_A_THING:
        return True
    if bare(name) in WORDS.qualifiers or bare(name) in _ONLY_HEADINGS or headings.is_description(name):
        return True
    return bool(_LEFTOVER.fullmatch(name)) or is_a_place(name) or labels.named(words[0]) not in _BEGIN_THINGS


def may_not_be_carried(thing: Thing) -> bool:
    """`Rope (lent to Pim)` is elsewhere, and `Torches (2 burnt)` may not be one."""
    said = f"{thing.item.name} ({thing.notes.replace(', ', ',')})"
    is_gone = _GONE.search(said.partition(" ")[2]) or _CLAUSE.search(thing.item.name)
    return is_a_place(thing.notes) or bool(is_gone or re.search(r"\d", _NO_COUNT.sub("", said)))


def is_a_place(text: str) -> bool:
    """Other than about the character's person."""
    return bool(_WHEREABOUTS.match(text)) and not re.search(
        r"(?i)\b(?:hand|belt|\w*pack|boot|back|sack|bag|satchel|pouch|pocket|person)s?\W*$", text
    )


def is_a_heading(text: str) -> bool:
    """`Left at the inn:`, `WISHLIST` or `On the mule`."""
    if text.endswith(":"):
        return True
    is_short = len(text.split()) <= MAX_WORDS_IN_A_HEADING and not re.search(r"[\d,.!?:]", text)
    return is_short and (is_a_place(text) or bare(text) in WORDS.remarks)


def is_unlike_a_name(text: str, labels: Labels) -> bool:
    """For a name with no label, which is known only by where it stands."""
    if _NOTATION.search(text.lstrip("\"'“‘")) or re.search(r"/|\d\d", text):
        return True
    words = text.split()
    is_chatter = bool(_CHATTER.search(text)) or (text.islower() and len(words) > MAX_WORDS_WITH_NO_CAPITAL)
    return is_chatter or is_remark(text) or is_a_label(text, labels) or any(word in labels.abilities for word in words)


def is_a_label(text: str, labels: Labels) -> bool:
    """With or without an aside in brackets."""
    return bool(labels.named(text.partition(" (")[0]))


def is_about_a_companion(line: str) -> bool:
    return bare(line).partition(" ")[0] in WORDS.companions
