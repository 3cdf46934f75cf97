"""Figures that are typed with only spaces between them, in any order, and some of them before their labels."""

import re
from functools import lru_cache

from rules.foes.attack_words import WEAPON
from rules.foes.printed import DICE, SCORES

MAX_WORDS = 40  # in one run

_LABEL = rf"hd|hp|ac|armou?r|def(?:en[cs]e)?|ml|mv|move|threat|{'|'.join(SCORES)}"
_VALUE = r"\d+(?:[+/-]\d+)?"
_WORD = rf"(?!(?:{_LABEL}|dmg|{WEAPON})\b)[a-z]+"
_TIMES = r"(?:\d ?x? )?"
# Each kind of figure, and how it is written plainly. Where a run can be cut in two ways, the earlier kind wins.
_FIGURES = tuple(
    (re.compile(rf"(?:{pattern})(?: |$)", re.IGNORECASE), plain)
    for pattern, plain in (
        (rf"((?:hd|hp):? ?{DICE}|hd:? ?\d+ [+-]\d(?! (?:to )?hit)|(?:{_LABEL}):? ?{_VALUE}(?: each)?)", r"\1"),
        (r"arm (\d)", r"armour \1"),
        (rf"(\d|two|three) attacks( {DICE})?", r"\1 attacks\2"),
        (rf"(?:dmg|damage):? ?({DICE}|\d+)", r"dmg \1"),
        (rf"({_TIMES}{WEAPON}(?: \+\d)? (?:{DICE}(?: dmg| damage)?|\({DICE}\)))", r"\1"),
        (rf"({_VALUE}) ?(hd|hp|ac|armou?r|{'|'.join(SCORES)})( each)?", r"\2 \1\3"),
        (rf"({DICE}|\d+) (?:dmg|damage)(?! {DICE})", r"dmg \1"),
        (r"([+-]\d\d?) (?:to )?hit", r"to hit \1"),
        (rf"(\+\d\d?)(?= {DICE})", r"to hit \1"),
        (rf"({DICE}) ({WEAPON})", r"\2 \1"),
        (rf"({DICE}|undead|fearless|shield)", r"\1"),
    )
)
# A number after a remark is part of it: `regenerates 3 hp`.
_REMARK = (re.compile(rf"(?i)({_WORD}(?: {_WORD}){{0,5}})(?: (?={_LABEL}|dmg|{WEAPON})|$)"), r"\1")
_NUMBER_FIRST = re.compile(r"(?i)\d ?(?:hd|hp)\b(?!:? ?\d)")
_CLAUSE = re.compile(rf"(?i)(?:\b(?:{_LABEL}|dmg):|\b{WEAPON} \({DICE}\)|[^,;:()\[\]])+")
_LABELLED = re.compile(rf"(?i)(?:{_LABEL}|dmg)(?![a-z])")
_LEADS_ON = re.compile(rf"(?i)\b(?:{_LABEL}|dmg|with|has|have|at|on|to|of|and|only)$")
# These may be part of the name, or its number.
_NO_START = re.compile(rf"(?i)(?:{DICE}(?! {WEAPON}\b)|undead|fearless|shield)(?: |$)")


def with_figures_apart(line: str) -> str:
    """`bandit 2 hd ac 14 axe d8 9hp` is `bandit hd 2, ac 14, axe d8, hp 9`."""
    return _CLAUSE.sub(_parted, line)


def _parted(clause: re.Match[str]) -> str:
    """From the first word after which all is figures. What stands before that is a name, or other figures."""
    text, earlier = clause[0].strip(), clause.string[: clause.start()].rstrip()
    is_a_heading = not (earlier.endswith(("(", ":")) or _has_a_figure(earlier.rpartition(";")[2]))
    kinds = (*_FIGURES, _REMARK) if _NUMBER_FIRST.search(text) else _FIGURES  # a remark would hide the `9 hp` beside it
    starts = [word.start() for word in re.finditer(r"\S+", text)]
    for start in starts if len(starts) <= MAX_WORDS else ():
        before = text[:start].strip()
        if _LEADS_ON.search(before):
            may_start = False
        elif _has_a_figure(before):
            may_start = not before[-1].isalpha() or bool(_LABELLED.match(text, start))
        elif is_a_heading:
            may_start = not _NO_START.match(text, start) if before else bool(_LABELLED.match(text))
        else:
            may_start = not before
        if (
            may_start
            and any(pattern.match(text, start) for pattern, _ in _FIGURES)
            and (figures := _figures(text[start:], kinds))
        ):
            is_plain = " ".join(figures) == text[start:] and all(map(_LABELLED.match, figures))
            return clause[0] if is_plain else clause[0].replace(text, _joined(before, ", ".join(figures)))
    return clause[0]


@lru_cache(maxsize=MAX_WORDS)  # or a run that fails at its end would be cut in every way
def _figures(text: str, kinds: tuple[tuple[re.Pattern[str], str], ...]) -> list[str] | None:
    """None unless it is nothing but those kinds."""
    if not text:
        return []
    for pattern, plain in kinds:
        if (found := pattern.match(text)) and (rest := _figures(text[found.end() :], kinds)) is not None:
            return [found.expand(plain), *rest]
    return None


def _joined(before: str, run: str) -> str:
    if not before:
        return run
    if _has_a_figure(before):
        return f"{before}, {run}" if _LABELLED.match(run) else f"{before} {run}"
    return f"{before} {run}" if _LABELLED.match(run) else f"{before}: {run}"  # or `bite d8` would be of the name


def _has_a_figure(text: str) -> bool:
    return bool(re.search(rf"(?i)\b(?:{_LABEL}):? ?\d|\d ?(?:hd|hp)\b", text))
