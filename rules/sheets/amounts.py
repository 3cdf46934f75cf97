"""How far the figure after a label runs: `17 (+2) prime`, `19 max, sitting on 8`, `3 -> 4`."""

import re
from typing import NamedTuple

from rules.equipment.list_parts import MONEY
from rules.sheets import descriptions
from rules.sheets.labels import COINS, HEALTH, Labels
from rules.sheets.vocabulary import WORDS

SUM = re.compile(
    r"(?<![\w/,])(\d[\d,]*)(?: ?[gscx]p)?(?: ?[+-] ?\d[\d,]*(?:[gscx]p)?(?: [a-z]+){0,4}(?: \([^()]*\))?)+ ?= ?(?=\d)"
)

_EARLIER = re.compile(r"(?<![\w/,])(?:\d[\d,]* ?(?:-+>|=>|→|>) ?)+(?=\d)")
_AMOUNT = r"[+±-]?d?\d+(?:[,.'’]\d{3}(?!\d)| \d{3}(?![\w/]))*(?:\.\d+)?(?:k(?![a-z])|d\d+|E\+\d+|(?:st|nd|rd|th)\b)?"
_BRACKETS = r"\s?[(\[][^()\[\]]{1,60}[)\]]"
_STATE = "|".join([*WORDS.at_most, *WORDS.at_present])
_WHEN = rf"(?:{_STATE}|{'|'.join(WORDS.moments)})\b"
_LINK = rf"(?:[/+=>→-]|\b(?:{'|'.join(WORDS.links)}|{_STATE})\b:?)"
_CLASS = rf"(?:{descriptions.ANY_CLASS})\b"
_GAP = re.compile(
    r"(?i)(?:\.? pts)?\.?(?:\s?[:=?,]|-(?=\d)|\s?[–—~→]|\s-\s| (?:is|of|at|(?:came|comes) (?:out )?(?:at|to))\b)?\s*"
)
_AFTER_A_SCORE = "|".join(
    [
        _BRACKETS,
        r"\s?[★*]",
        r"\s?[/,]?\s?[+±–-]\d\b",  # its modifier
        r"\s(?:bonus|mod|modifier):?\s[+±–-]?\d\b",
        r"/\d+|\s?(?:[-=]>|→)\s?\d+",
        r"\s(?:prime|primary|(?-i:P))\b(?![:=?]| [a-z]{3}| ?\d)",
        r"\t(?:yes|no|[xyn✓✔]|true|false|-+|mod)(?=\t|$)",  # a table's other columns
        r"\s\d\d?(?=\t|$|★| ?\()",
    ]
)
_OUT_OF = r"/|(?<=\d{3}) / | / (?=\d+ ?h)| (?:out )?of (?:h[a-z]+ |my |their )?"  # but not that of `Fighter 7 / 900 xp`
_PARTS_OF_ARMOR = r"\s?[=+][^\t;,]*| (?:w|with|from|in)\b[^\t,;.]*?(?= / |[\t,;.]|$)"


class Figure(NamedTuple):
    """A label's figure, and where it ends."""

    label: str
    text: str
    end: int


def latest(text: str) -> str:
    """`6 -> 4 -> 2` and `410 - 120 = 290` are their last figures."""
    return _EARLIER.sub("", SUM.sub("", text))


class Amounts:
    """Finds the figures of one game's sheets."""

    def __init__(self, labels: Labels) -> None:
        self.labels = labels
        self.units = units = labels.spellings("hp", "xp", "ac", "level", "wounds", *labels.abilities)
        no_unit = rf"(?![,.]?\d)(?!\s?(?:{units}|{labels.spellings(*COINS)})\b(?!:?\s?\d)|[\w'])"
        more = "|".join(
            [
                _BRACKETS,
                r"\sin all|\s?(?:/|of)\s?\[\d+\]|\t\d+$",
                rf"[,;/ ]+{_CLASS}:? \d[\d,]{{2,}}",  # `, Wizard 2,650`
                rf"(?: (?:as |in )?{_CLASS})?(?:[,;/+ ]| and )+{_AMOUNT} (?:\({_CLASS}\)|(?:as |in )?{_CLASS})(?! ?\d)",
                rf",?(?:\s?{_LINK}){{1,8}}\s?{_AMOUNT}{no_unit}",  # `, but down to 8`
                rf"[,\t] ?{_AMOUNT}{no_unit}(?= {_WHEN})",  # `, 8 at present`
                rf" {_WHEN}(?!:?\s?\d| hp)",
            ]
        )
        amount = rf"\[?{_AMOUNT}(?![\w'])\]?"
        score = rf"\[?[+±-]?\d+(?:\.\d+)?p?(?![\w'])\]?(?:{_AFTER_A_SCORE})*"
        patterns = dict.fromkeys(labels.abilities, score)
        patterns |= dict.fromkeys(HEALTH, rf"(?:(?:{_STATE}):?\s)?{amount}(?:{more})*")
        for coin in COINS:  # `Gold: 80 gp`, but not the SP of `GP 80 SP 5`
            unit = rf" ?(?:(?:{labels.spellings(coin)})\b|(?:{labels.spellings(*COINS)})\b(?! ?[:=]|\W{{0,3}}\d))"
            patterns[coin] = rf"{_AMOUNT}{unit}(?: pieces)?(?:{_BRACKETS})?|{amount}(?:{more})*"
        patterns["ac"] = rf"{amount}(?:{_PARTS_OF_ARMOR}|{more})*"
        patterns["spells a day"] = rf"\d(?:(?:, ?| |-)\d{no_unit}(?! ?[a-z]))+(?:{_BRACKETS})?|{amount}(?:{more})*"
        patterns["level"] = (
            rf"\[?\d\d?(?:st|nd|rd|th)?(?![\w']|[,.]\d)\]?(?:\s?(?:/|[-=]?>|→)\s?\d\d?(?!/\d){no_unit})*"
        )
        self._after = {label: re.compile(f"(?i){pattern}") for label, pattern in patterns.items()}
        self._after_any = re.compile(rf"(?i){amount}(?:{more})*")
        self._tails = dict.fromkeys(labels.abilities, re.compile(rf"(?i)(?:{_AFTER_A_SCORE})*"))
        self._tails |= dict.fromkeys(HEALTH, re.compile(rf"(?i)(?:{more})*"))
        self._before = re.compile(
            rf"(?i)(?<!\d,)(?<![^\W\d] \+)(?P<figure>{_AMOUNT}(?:(?:{_OUT_OF}){_AMOUNT})?)"
            rf"(?P<label>(?:[ -]?| (?:{_STATE}) )(?:{units}))(?: points)?\b(?! (?:scroll|potion|slot)s?\b)"
            # A number after the label is the label's own, unless it has one too.
            rf"(?:(?!\.?\s?[:=]?\s?[+-]?\d|:)|(?= ?{MONEY})|(?=\s\d[\d,]* ?(?:{units})\b(?! \d)))"
        )

    def after(self, label: str, text: str, start: int) -> Figure | None:
        """`HP: 12`, where the label ends at `start`."""
        start = gap.end() if (gap := _GAP.match(text, start)) else start
        if label in self.labels.abilities and text[start - 1] == "\t":
            another = self.before(text, start)
            if another and another.label not in self.labels.abilities:
                return None
        found = self._after.get(label, self._after_any).match(text, start)
        if not found:
            return None
        return Figure(label, re.sub(r"^\[([\d/]+)\]|(?<=[/f] )\[(\d+)\]", r"\1\2", found[0]), found.end())

    def before(self, text: str, start: int) -> Figure | None:
        """`12 hp`"""
        found = self._before.match(text, start)
        if not found or not (label := self.labels.named(found["label"])):
            return None
        tail = self._tails[label].match(text, found.end()) if label in self._tails else None
        return Figure(label, found["figure"] + (tail[0] if tail else ""), (tail or found).end())
