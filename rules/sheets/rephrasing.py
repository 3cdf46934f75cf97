"""Puts a sentence in the order that the scan looks for: a label, and then its value."""

import re
from collections.abc import Sequence

from rules.equipment.list_parts import NUMBER_WORDS
from rules.sheets import descriptions
from rules.sheets.amounts import SUM
from rules.sheets.labels import COINS, Labels

_CHAT = re.compile(r"^(?![A-Z][a-z]+ [A-Z][a-z]+(?:,|$))(?i:(?:oh|ok|okay|so|and|btw|well|there (?:is|are)),? )+")
_SPELLED = "|".join(word for word in NUMBER_WORDS if word.isalpha() and len(word) > 2 and word != "dozen")
_INTRODUCTION = (
    r"(?i:^name['’]s |(?<=character )is (?:called|named) )"
    r"|^(?:[Ii]t['’]?s|[Tt]his is|I am|I['’]m|You are) (?=[A-Z][a-z]+ [A-Z])"
)
_SLOTS = r"(\d)(?:st|nd|rd|th)[-–] ?(\d\d?)\b"
_SLOTS_BY_LEVEL = re.compile(rf"\b(?=1st){_SLOTS}(?:[,;] {_SLOTS})*")
_SLOTS_IN_ORDER = re.compile(
    r"(?<=day: )(\d) (?:first|1st)(?: level)?(?:, (\d) (?:second|2nd)(?: level)?(?:, (\d) (?:third|3rd)(?: level)?)?)?$"
)
_OF_ONE_KIND = re.compile(r"(?i)^(scroll|potion)s: (?!(?:none|no|left|at|in|on)\b)((?:\d+ ?x? )?[^\W\d][^:;\t]*)$")
_SHORT_WORD = re.compile(r"(?<![FTWC]\d/)\b[A-Za-z]{1,3}(?=(?::| =)?\s?\d)")  # but not that of `F3/W4`
_NAMES_THEN_FIGURES = re.compile(
    r"(?:^[\w ]*\((?P<listed>[^()]*)\)|\b(?P<slashed>[A-Za-z]+(?: ?/ ?[A-Za-z]+){2,}))"
    r"\s?(?:[:=-]|are)?\s?(?P<figures>\d+(?:[ ,/]+\d+){2,})"
)


def without_chat(text: str) -> str:
    """`oh and 14 gold`, but not `So Yeon`."""
    return _CHAT.sub("", text)


def _slashed(slots: re.Match[str]) -> str:
    """`1st-4, 2nd-3` is 4/3."""
    counts = dict(re.findall(_SLOTS, slots[0]))
    return "/".join(counts.get(str(level), "0") for level in range(1, int(max(counts)) + 1))


def _each_of_its_kind(line: re.Match[str]) -> str:
    """`Potions: 2 healing, speed` is gear: two potions of healing, and one of speed."""
    kind = line[1].lower()
    entries = [
        entry if kind in entry.lower() else re.sub(r"^(?:(\d+) ?x? )?", rf"\1 {kind} of ", entry).strip()
        for entry in re.split(r", (?![^()]*\))", line[2])
    ]
    return f"gear: {', '.join(entries)}"


class Rephraser:
    """Knows one game's abilities."""

    def __init__(self, labels: Labels, units: str) -> None:
        self.labels, ability = labels, labels.ability
        coins = rf"(?:{labels.spellings('hp', *COINS)})\b(?! [a-z]+s\b(?<!pieces))"  # but not `three gold rings`
        self._spelled = re.compile(
            rf"(?i)\b((?:{units})(?::| of| is)? |out of )({_SPELLED})\b(?!-)|\b({_SPELLED})(?= {coins})"
        )
        pair = rf"\d+\s(?:{ability})\b\s*"
        self._backwards = re.compile(rf"(?i)(?:{pair}){{{len(labels.abilities)}}}(?!\d+(?:$|[\t,.]))|^(?:{pair})+$")
        chosen = rf"(?:(?:\b(?:{ability})|(?-i:[A-Z][a-z]+(?:[ -][A-Z][a-z]+){{0,3}}))(?:,? and |, )?){{1,4}}"
        self._rewrites = [
            (re.compile(pattern), plain)
            for pattern, plain in (
                (SUM.pattern, r"\1 -> "),  # the first figure may be the maximum
                (rf"(?i)\b(\d\d?) (?:for|in|as|to|into) ({ability})\b(?!:? ?\d)", r"\2 \1"),
                (rf"(?i)\b({ability}) \((\d\d?)\)(?![:\t] ?\d)", r"\1 \2"),
                (r"\b(?:has|have) ([\w ,]{1,200}?) (memori[sz]ed|prepared)\b", r"; \2: \1"),
                (
                    rf"(?i)(?:\b(?:I|I['’]m|I am) )?(?:\b(?:took|taking|picked|chose|with) )?\b({chosen})"
                    r" (?:as|are|is) (?:my |his |her |their )?(?:level \d )?(primaries|primary|primes?|feats?)\b",
                    r"; \2: \1",
                ),
                (r"(?i)\b(spells ?(?:/|a|per) ?day:? [\d/]+): (?=[^\W\d])", r"\1; spells: "),
                (r"(?i)^(\d[\d,]*)\t([gsc]p)$", r"\1 \2"),
                (_INTRODUCTION, "name: "),
            )
        ]

    def rephrased(self, text: str) -> str:
        text = descriptions.levels_in_figures(without_chat(text))
        text = self._spelled.sub(lambda word: f"{word[1] or ''}{NUMBER_WORDS[(word[2] or word[3]).lower()]}", text)
        text = self._backwards.sub(lambda run: re.sub(r"(\d+)\s(\w+)", r"\2 \1", run[0]), text)
        text = _OF_ONE_KIND.sub(_each_of_its_kind, text)
        text = _SLOTS_BY_LEVEL.sub(_slashed, text)
        text = _SLOTS_IN_ORDER.sub(lambda slots: "/".join(filter(None, slots.groups())), text)
        for pattern, plain in self._rewrites:
            text = pattern.sub(plain, text)
        meant = iter(self.labels.spelled_out(_SHORT_WORD.findall(text)))
        return _NAMES_THEN_FIGURES.sub(self._paired, _SHORT_WORD.sub(lambda _: next(meant), text))

    def _paired(self, found: re.Match[str]) -> str:
        """`STR/DEX/CON: 8/12/9`"""
        names: Sequence[str] = self.labels.spelled_out(re.split(r"[ ,/]+", found["slashed"] or found["listed"]))
        figures = re.findall(r"\d+", found["figures"])
        if len(names) != len(figures) or not all(map(self.labels.named, names)):
            return found[0]
        return "\t".join(map(" ".join, zip(names, figures, strict=True)))
