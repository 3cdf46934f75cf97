"""Abbreviations, slips, and words that only lead in."""

from rules.equipment.list_parts import MONEY, number_in
from rules.equipment.phrasing.patterns import END, ENDS, START, WORD, Rewrite

_SORTED = "sword|crossbow|bow|sack|holy symbol|mirror|axe|dagger|arrows?"
_SORT = "short|long|light|heavy|large|small|silver|wooden|steel|hand|battle|composite"


REWRITES: list[Rewrite] = [
    (r"(?<=[a-z)]) (?:c/w |w/(?!o\b|out\b) ?|w (?=\d))", " with "),  # sack w/ rope
    (rf"(?<=[a-z]) (?:wrth|woth|wort|wroth|val\.?|valued)(?= {MONEY})", " worth"),  # gem wrth 5 gp
    (rf"(?<=[a-z]) (?:maybe|perhaps)(?= {MONEY})", " about"),  # gem maybe 5 gp
    # sword plus one
    (
        rf"(?<=[a-z]) plus (\d|one|two|three)(?={END})|^plus (\d|one|two|three)(?= [a-z ]*[^s]$)",
        lambda plus: f"{' ' if plus[1] else ''}+{number_in(plus[1] or plus[2])}",
    ),
    (r"(?<=[)\]])[x×] ?(?=\d)", " x"),  # gem (5 gp)x3
    (r"(?<=[a-z]) ?~ ?(?=\d)| à (?=\d)", " at "),  # ruby ~5 gp
    (r"(?<=\d)( ?[gsc]p)/(?=\d+ ?[gsc]p)(?![^()]*\))", r"\1, "),  # 5 gp/3 sp
    (r"(?<=\d)( ?[gsc]p) ?/ ?(?:ea|each)\b", r"\1 each"),  # 5 gp/ea
    (r"(?<=; )(?:coins|gems|jewel(?:le)?ry|magic|art): (?=[^\W\d])", ""),  # a module's headings
    (r"(?<=\d )(gold|silver|copper) (?:pcs|peices)\b\.?", r"\1"),  # 5 gold pcs
    (r"(?<=\d)( ?[gsc])\.p\b\.?|(?<=\d)( ?[gsc])p['’]s\b", r"\1\2p"),  # 5 s.p.
    (rf"\b((?:\d+|{WORD}) (?:copper|silver))s{ENDS}", r"\1"),  # 5 coppers
    (r"\bheal (?=pot(?:ion)?s?\b)", "healing "),  # heal pot
    (r"\bpot(s?)(?= of (?:healing|mithridate))|(?<=healing )pot(s?)\b", r"potion\1\2"),  # pot of healing
    (r"(?<=\d) ?(?:chgs?|chrgs?|chs?)\b\.?", " charges"),  # 7 chgs
    (r"(?<=\d) ?wks?\b\.?", " weeks"),  # 2 wks
    # found the key
    (rf"{START}(?:finds|found|gets|got|pick(?:s|ed) up|takes|took|looted|add) (?:the |(?=\d|(?:{WORD}) ))", ""),
    (rf"{START}(?:carrying|carries|holding) (?!(?:case|bag|strap|pole|frame|basket)s?\b)", ""),  # carrying rope
    (rf"{START}(scale(?! and weights)|splint|banded)(?={END}| \+\d| \()", r"\1 mail"),  # scale
    (rf"{START}(studded|padded)(?={END}| \+\d| \()", r"\1 armor"),  # padded
    (rf"{START}(?:a )?two hander\b", "two-hander"),  # two hander
    (rf"\b({_SORTED}), ({_SORT})(?=[,;]|$| \(| x ?\d)", r"\2 \1"),  # sword, short
    (r"\b(holy symbol) \((silver|wooden)\)", r"\2 \1"),  # holy symbol (silver)
    (r"\b(ring|cloak|amulet) \((protection \+\d)\)", r"\1 of \2"),  # ring (protection +1)
    (r"(?<=[a-z]{3})\+(?=[a-z]{4})(?![^()]*\))", ", "),  # rope+lantern
]
