"""The labels of a sheet, and where they stand in a line."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from rapidfuzz.distance import OSA

from rules.datafiles import read_toml
from rules.engine.game import Game
from rules.model import Model
from rules.text.spelling import fold


class Words(Model):
    """The contents of words.toml."""

    races: list[str]
    classes: list[str]
    dividers: list[str]
    openers: list[str]
    qualifiers: list[str]
    remarks: list[str]
    gone: list[str]
    other_figures: list[str]
    companions: list[str]
    item_columns: list[str]
    count_columns: list[str]
    figure_columns: list[str]
    text_columns: list[str]
    signs: dict[str, list[str]]
    also: dict[str, list[str]]
    numbers: dict[str, list[str]]
    words: dict[str, list[str]]
    lists: dict[str, list[str]]


WORDS = read_toml("rules.sheets", "words.toml", Words)

_AMOUNT = r"[+-]?d?\d+(?:[,.'’]\d{3}(?!\d)| \d{3}(?![\w/]))*(?:\.\d+)?(?:k\b|d\d+)?"
_FIGURE = (
    rf"{_AMOUNT}(?:\s?(?:/|of|out of|outta)\s?{_AMOUNT})*(?:st|nd|rd|th)?(?![\w'])"
    r"(?:\s?[(\[][^()\[\]]{1,60}[)\]]|\s?[★*]|\s[+-]\d\b|\t0\b(?!\s\w)|\t\d(?=\t(?:true|false)$)|\s(?:prime|primary)\b(?!:)"
    r"|\t(?:yes|no|x|true|false)$|\s(?-i:P)(?=[\t,]|$))*"
)
_CLASSES = {spelling.lower(): name for name in WORDS.classes for spelling in (name, *WORDS.also.get(name, ()))}
_CLASS = re.compile(rf"\b(?:{'|'.join(_CLASSES)})\b", re.IGNORECASE | re.ASCII)
_BY_CLASS = rf"(?:(?:{'|'.join(_CLASSES)}|(?-i:[FTW]))\b|each|and|[\d :,/;()]){{1,100}}"
_ABILITY_SPELLINGS = {"WIL": ("willpower",), "CHA": ("chr",)}
_AFTER_THEIR_NUMBER = ("hp", "xp", "level", "ac")
_END_A_LIST = ("hp", "xp", "ac")
MAX_LABEL_LENGTH = 30
_INITIAL = re.compile(r"(?i)\b(?:[SIWDC]|C[HO])(?=:? ?\d)")
_PROSE = re.compile(r"(?:is|are|was|were|of|to|the|for|in|from|with)\b|[+-]\d(?:$|[,;\t])")
_XP_IN_BRACKETS = re.compile(
    rf"(?i)\b((?:level|lvl|{'|'.join(WORDS.classes)}):?\s\d+)\s\((\d[\d,]* ?xp|xp:? \d[\d,]*)\)"
)


class Found(NamedTuple):
    """A label and its value. Text that has no label has an empty one."""

    label: str
    value: str


def bare(text: str) -> str:
    """`Max. HP:` and `max_hp` are one label."""
    return " ".join(re.findall(r"[^\W_]+", fold(text).replace("&", " and ")))


def is_remark(text: str) -> bool:
    """`Owes Mira 20 gp` is no thing, spell or skill, whatever list it stands in. A name has its capitals."""
    said = re.sub(r"\([^()]*\)", "", text.lower() if text.isupper() else text[:1].lower() + text[1:])
    return bool(re.search(rf"(?<![\w-])(?:{'|'.join(WORDS.remarks)})(?![\w-])", said))


def any_of(spellings: Iterable[str]) -> str:
    phrases = sorted(spellings, key=len, reverse=True)
    return "|".join(
        r"[-_./ (]{0,3}".join("(?:and|&)" if word == "and" else re.escape(word) for word in phrase.split())
        for phrase in phrases
    )


class Labels:
    """The labels that one game's sheets may have."""

    def __init__(self, game: Game) -> None:
        rules = game.sheet_rules
        self.abilities = list(game.abilities)
        scores = {short: (full, *_ABILITY_SPELLINGS.get(short, ())) for short, full in game.abilities.items()}
        numbers = _by_spelling(WORDS.numbers, scores, rules.numbers if rules else {})
        words = _by_spelling(WORDS.words)
        lists = _by_spelling(WORDS.lists, rules.lists if rules else {})
        self.lists = set(lists.values())
        self.fields = {"name", "hp", *(rules.lists if rules else ())}  # those that this game has
        if rules and rules.has_classes:
            self.fields |= {"xp", "level", "languages", "spells"}
        self._numbers, self._texts = numbers, words | lists
        self._all = {spelling.replace(" ", ""): label for spelling, label in (numbers | words | lists).items()}
        trailing = any_of(spelling for spelling, label in numbers.items() if label in (*_AFTER_THEIR_NUMBER, *scores))
        self._anchor = re.compile(
            rf"(?<![\w'])(?:(?P<number>{any_of(numbers)})[.)]?(?P<star>[★*]?)\s?(?P<colon>[:=|,]|[-–—](?=\s))?\s?"
            rf"(?P<figure>{_FIGURE})"
            rf"|(?P<text>{any_of(self._texts)})(?:\s?\((?P<aside>[^()]{{1,40}})\)|\)|\s★)?\s?(?:[:=\t]|[-–—]\s)"
            rf"|(?P<before>\d[\d,]{{0,18}}(?:(?:\.\d)?k)?(?:(?:/| of )\d+)?)(?:(?P<joined>{trailing})\b"
            rf"|(?:st|nd|rd|th)?[ -](?P<apart>{trailing})\b"
            r"(?:(?=\. \d+ ?[gsc]p\b)|(?!\.?\s?[:=]?\s?[+-]?\d))))",
            re.IGNORECASE,
        )
        self._opening = re.compile(rf"({any_of(self._texts)})\b(?:\s★)?(\s|$)", re.IGNORECASE)
        self._boxed = re.compile(rf"\b((?:{any_of(numbers)}):?)\s\[(\d+(?:/\d+)?)\]", re.IGNORECASE)
        self._scans: dict[str, list[Found]] = {}
        ability = any_of(_by_spelling(scores))
        self._modifier_first = re.compile(rf"^({ability})( ?\(P\)|[★*])?:?\s([+-]\d|0)\s(\d\d?)$", re.IGNORECASE)
        self._given_to = re.compile(rf"\b(\d\d?) (?:for|in) ({ability})\b(?!:? ?\d)", re.IGNORECASE)
        self._backwards = re.compile(rf"(?:\d+ (?:{ability})\b[\s,;/|]*){{{len(scores)}}}(?!\d+$)", re.IGNORECASE)

    def named(self, text: str) -> str:
        """The label that this is the whole of, if any."""
        words = bare(re.sub(r"(?i)\(e?s\)|(?<=arcanum) \d$|(?<=prime) \d$|(?<=weapon) \d$", "", text))
        if label := self._all.get(words.replace(" ", "")):
            return label
        named = {self._all.get(word, "") for word in words.split() if word not in WORDS.qualifiers}
        if words.endswith(("remaining", "left")) and len(named) == 1 and named <= {"gp", "sp", "cp"}:
            return named.pop()
        if named == {"coins"} and "starting" in words:  # most of it has been spent
            return ""
        if len(named) == 1 and named <= self.lists:  # `Other belongings`, `Loot & gear`
            return named.pop()
        misspelled = (known for known in self._texts if len(known) > 7 and OSA.distance(words, known) == 1)
        return self._texts.get(next(misspelled, ""), "")

    def scan(self, line: str) -> list[Found]:
        """Each line is wanted several times, and scanned once."""
        if line not in self._scans:
            self._scans[line] = self._scan(self._spelled_out(line))
        return list(self._scans[line])

    def _scan(self, line: str) -> list[Found]:
        xp = re.search(rf"(?i)\b(?:xp|experience)\s?:?\s({_BY_CLASS})(?=\t|$|\. )", line)
        if xp and len(re.findall(r"\d+(?:,\d{3})*", xp[1])) > 1 and re.search(r"[A-Za-z]", xp[1]):
            by_class = _CLASS.sub(lambda spelling: _CLASSES[spelling[0].lower()], xp[1])
            return [*self.scan(line[: xp.start()]), Found("xp", by_class), *self.scan(line[xp.end() :].strip())]
        found, label, start = [], "", 0
        if not self._anchor.match(line) and (opening := self._opening.match(line)) and self._opens(opening, line):
            label, start = self._label(opening[1], self._texts), opening.end()
        for anchor in self._anchors(line, start):
            next_label, figure = self._read(anchor)
            if label and not self._ends(label, anchor, line[start : anchor.start()]):
                continue
            found += self._closed(label, line[start : anchor.start()])
            start, label = anchor.end(), "" if figure else next_label
            if figure:
                found.append(Found(next_label, figure))
            elif anchor["aside"] and next_label not in ("gear", "coins"):
                start = anchor.start("aside") - 1
        return found + self._closed(label, line[start:])

    def _spelled_out(self, line: str) -> str:
        """`8 STR`, `8 for STR`, `S 8`, `STR [8]`, `STR/DEX: 8/12` and `Loot & gear` become what the scan looks for."""
        line = _XP_IN_BRACKETS.sub(r"\1\t\2", self._boxed.sub(r"\1 \2", line))
        line = self._modifier_first.sub(r"\1 \4 (\3)\2", line)
        if len(self._given_to.findall(line)) == len(self.abilities):
            line = self._given_to.sub(r"\2 \1", line)
        line = self._backwards.sub(lambda run: re.sub(r"(\d+) (\w+)", r"\2 \1", run[0]), line)
        if len(initials := _INITIAL.findall(line)) >= len(self.abilities) and len(set(initials)) > 3:
            line = _INITIAL.sub(lambda short: self._starting_with(short[0]), line)
        if slashed := re.fullmatch(r"(\w+(?:/\w+){2,}):?\s(\d+(?:/\d+){2,})", line):
            names, figures = slashed[1].split("/"), slashed[2].split("/")
            if len(names) == len(figures):
                return "\t".join(map(" ".join, zip(names, figures, strict=True)))
        start, colon, rest = line.partition(":" if ":" in line else " - ")
        is_reworded = len(start) <= MAX_LABEL_LENGTH and not self._opening.fullmatch(start)
        if is_reworded and self.named(start) in (*self.lists, "gp", "sp", "cp"):
            return f"{self.named(start)}{colon}{rest}"
        return line

    def _starting_with(self, letters: str) -> str:
        return next((ability for ability in self.abilities if ability.startswith(letters.upper())), letters)

    def _anchors(self, line: str, start: int) -> Iterator[re.Match[str]]:
        for anchor in self._anchor.finditer(line, start):
            # `Brom the Kin - ...` has no label, since a dash or a gap only follows one at the start of a cell.
            starts_a_cell = not anchor.start() or line.endswith(("\t", "; ", ". "), 0, anchor.start())
            if starts_a_cell or not (anchor["text"] and anchor[0][-1].isspace()):
                yield anchor

    def _opens(self, opening: re.Match[str], line: str) -> bool:
        """Without a colon, `Gear rope` has a label, but `Treasure map` and `Spells are for fools` have none."""
        rest, spelling = line[opening.end() :], bare(opening[1])
        if self._texts.get(spelling) in ("gear", "coins") and re.match(r"[a-z][a-z ]*:", rest):
            return False  # `Money pledged:` is a label of its own
        plain = spelling in (*self._texts.values(), *WORDS.openers)
        return not rest or opening[2] == "\t" or (plain and spelling != "secret" and not _PROSE.match(rest))

    def _read(self, anchor: re.Match[str]) -> tuple[str, str]:
        if anchor["text"]:
            return self._label(anchor["text"], self._texts), ""
        name = anchor["number"] or anchor["joined"] or anchor["apart"]
        return self._label(name, self._numbers), anchor["before"] or anchor["figure"] + anchor["star"]

    def _label(self, text: str, among: Mapping[str, str]) -> str:
        return among.get(bare(text)) or self.named(text)

    def _ends(self, label: str, anchor: re.Match[str], so_far: str) -> bool:
        """Whether a label ends the value before it, or is only a part of it."""
        next_label = self._read(anchor)[0]
        if label in ("notes", "secret") or so_far.count("(") > so_far.count(")"):
            return False
        if label == "class":
            return next_label != "level" or anchor["colon"] == ":" or "\t" in so_far
        if label not in self.lists or label == "scores" or anchor["text"]:
            return True
        if next_label in ("gp", "sp", "cp") and (label == "coins" or anchor.string[anchor.start() - 1] == "\t"):
            return not re.search(r"\d\s?$", so_far)
        return next_label in _END_A_LIST or (anchor["colon"] == ":" and next_label != "level")

    def _closed(self, label: str, text: str) -> list[Found]:
        text = text.strip(" \t,;|·/").removeprefix(". ")
        if not label and (opening := self._opening.match(text)) and opening[2] and self._opens(opening, text):
            label, text = self._label(opening[1], self._texts), text[opening.end() :]
        if label and label not in self.lists:
            value, *rest = re.split(r"[\t|·;]", text, maxsplit=1)
            return [Found(label, value.strip(" ,.")), *(Found("", more.strip()) for more in rest if more.strip())]
        return [Found(label, text)] if label or bare(text) else []


def _by_spelling(*tables: Mapping[str, Sequence[str]]) -> dict[str, str]:
    return {
        bare(spelling): label for table in tables for label, others in table.items() for spelling in (label, *others)
    }
