"""Potions, scrolls and charges."""

import re

from rules.equipment.list_parts import number_in
from rules.equipment.phrasing.patterns import END, START, WORD, Rewrite

_NO_POWER = r"(?![a-z]*(?:string|earring|ration|clothing|bedding|ammunition|kindling|painting|carving|netting))"
_POWER = rf"(?:{_NO_POWER}[a-z]{{3,}}(?:ing|ity|tion)|speed|strength|growth|heroism)"  # of a potion


def _one_of_each(found: re.Match[str]) -> str:
    """`2 scrolls: sleep, web` is a scroll of sleep and a scroll of web."""
    names = re.split(r", (?:and )?(?![^()]*\))| and ", found["names"])
    count = number_in(found["count"]) if found["count"] else len(names)
    if count > len(names) or any(name[:1].isdigit() for name in names[:count]):
        return found[0]
    return ", ".join([*(f"{found['kind']} of {name}" for name in names[:count]), *names[count:]])


REWRITES: list[Rewrite] = [
    (rf"\b(scroll|spell ?book) with ([a-z ]+ and [a-z ]+)(?={END})", r"\1 (\2)"),  # scroll with sleep and web
    # potions of healing, flying and speed
    (rf"{START}(?:3 |three )?potions of (?=[a-z ]+, {_POWER},? and {_POWER}(?:$|;))", "potions: "),
    (rf"{START}potion of ([a-z]+) and ({_POWER})(?={END})", r"potion of \1, potion of \2"),
    # 2 potions of healing and 1 of flying
    (r"\b((potion|scroll)s? of [a-z ]+)(?:,? and|,) (\d|one|two) of (?!the|them|each)", r"\1, \3 \2 of "),
    # potions of healing and flying
    (
        rf"{START}(?:(?:2|two) )?potions of ([a-z ]+) and (?:of )?({_POWER})(?={END})",
        r"potion of \1, potion of \2",
    ),
    (r"\b(potion|scroll) of ([a-z ]+) and of ", r"\1 of \2, \1 of "),  # scroll of web and of sleep
    # potion (healing)
    (
        r"\b(potions?)(?:(?::(?!(?<=s:) healing, [a-z])| -)? healing| \(healing\))(?= x ?\d| ?(?:[,;(]|$))",
        r"\1 of healing",
    ),
    # 2 potions (healing, flying)
    (
        rf"{START}((?:2|two) (?:scroll|potion)s) "
        rf"\(((?:healing(?:,| and) [a-z ]+|[a-z ]+(?:,| and) healing))\)(?={END})",
        r"\1: \2",
    ),
    (r"\bscroll (?:with|of) (\w+ spells): ([^;()]+)$", r"scroll of \1 (\2)"),  # scroll of two spells: sleep, web
    (rf"{START}(?:(?P<count>\d\d?|{WORD}) )?(?P<kind>scroll|potion)s: (?P<names>[^;]+)", _one_of_each),
    # charges: 7, or 7/10 charges
    (r"\b(?:charges|chgs?):? (\d{1,3})\b(?! ?[a-z/])|\b(\d{1,3})(?:/| of )\d{1,3} charges", r"\1\2 charges"),
    # wand x12, wand 7/10, or wand - 8 left
    (
        rf"{START}(wand\b[a-z ]{{0,40}}?)(?: -)? (?:x ?([4-9]|\d\d)|(\d\d?)(?:/\d\d?| left))(?={END})",
        r"\1 (\2\3 charges)",
    ),
    (r"(\b(?:wand|rod of|staff of)\b[^,;()\[]{0,60})[(\[](\d{1,3})[)\]]", r"\1(\2 charges)"),  # wand (7)
]
