"""What stands before a foe's statistics: how many there are, and what they are called."""

import re
from string import capwords
from typing import NamedTuple

from rules.foes.bestiary import KnownMonsters, monster_key
from rules.foes.printed import DICE, NUMBER_WORDS, RANGE
from rules.text.names import clean_name

_IN_WORDS = NUMBER_WORDS | {
    **dict.fromkeys(("half a dozen", "half dozen"), 6),
    **dict.fromkeys(("a dozen", "dozen"), 12),
    **dict.fromkeys(("a pair of", "pair of", "a couple of", "couple of", "a couple", "couple"), 2),
    **dict.fromkeys(("an", "a"), 1),
}
_FIGURE = rf"{DICE}|{RANGE}|\d{{1,9}}"
NUMBER = rf"(?:{_FIGURE}|{'|'.join(_IN_WORDS)})"
_NUMBER_FIRST = re.compile(rf"({NUMBER})(?: ?x)? (.+)", re.IGNORECASE)
_NUMBER_LAST = re.compile(rf"(.+?)(?: x ?({_FIGURE})|:? ?\(x?({_FIGURE})\)|: ({_FIGURE}))", re.IGNORECASE)
_SINGULARS = [
    (re.compile(plural, re.IGNORECASE), singular)
    for plural, singular in (
        (r"(?<=l|r)ves$|(?<=thie)ves$", "f"),
        (r"(?<!zomb)(?<!pix)(?<!nix)(?<!brown)(?<!faer)(?<!kelp)(?<!valkyr)(?<!gen)ies$", "y"),
        (r"(?<=ch|sh|ss)es$|(?<=x)es$|(?<=ero)es$", ""),
        (r"(?<=m)en$", "an"),
        (r"(?<![sui])(?<!cyclop)s$", ""),
    )
]


class Heading(NamedTuple):
    """A name as it is typed, and its number in digits or dice, if it has one."""

    name: str
    number: str = ""


def read_heading(text: str, known: KnownMonsters) -> Heading:
    """`6 goblins`, `six goblins`, `goblin x6` or `Goblins (2-8)`."""
    text = text.strip(" :.-")
    if monster_key(text) in known:
        return Heading(text)
    if first := _NUMBER_FIRST.fullmatch(text):
        return Heading(first[2], str(_IN_WORDS.get(first[1].lower(), first[1])))
    if last := _NUMBER_LAST.fullmatch(text):
        return Heading(last[1], last[2] or last[3] or last[4])
    if (after := re.fullmatch(r"(\D+) (\d\d?)", text)) and singular(after[1]) != after[1]:  # `goblins 4`
        return Heading(after[1], after[2])
    bare = re.sub("(?i)^the ", "", text)
    return Heading(bare if monster_key(bare) in known else text)


def monster_name(typed: str) -> str:
    """`DRAGON, RED` is the Red Dragon, since a comma would cut its name in two in a list of foes."""
    name = clean_name(" ".join(reversed(re.split("[,;]", typed))))
    return (
        capwords(name).replace(" Of ", " of ").replace(" The ", " the ") if name.islower() or name.isupper() else name
    )


def singular(name: str) -> str:
    """`cultists of Set` gives `cultist of Set`."""
    noun, *rest = re.split(r"(?i)( of .*|-at-.*| ?[(,].*)", name, maxsplit=1)
    for plural, ending in _SINGULARS:
        if plural.search(noun):
            return plural.sub(ending.upper() if noun.isupper() else ending, noun) + "".join(rest)
    return name
