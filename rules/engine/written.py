"""A sheet as someone wrote it, cut into labelled values, and how a game makes its character of them."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple, TypeVar

from rules.engine.character import AnyStats, CampaignSettings
from rules.engine.creation import Choice, Step, Unanswered
from rules.engine.scores import Scores
from rules.equipment.list_parts import MONEY
from rules.refusal import Refusal
from rules.text.lists import tongues_apart
from rules.text.names import is_slip
from rules.text.numbers import ORDINALS, plain_numbers
from rules.text.spelling import fold, tidy
from rules.text.wording import quoted, series

T = TypeVar("T")

NOTHING = ("", "none", "-", "--", "–", "—", "n/a", "nil", "none yet", "no", "nothing", "0 xp")
_SPELL_LEVEL = re.compile(
    r"(?i)(?<![\w(])(?:level ?|lvl ?|l)?(\d)(?:st|nd|rd|th)?(?:[ -](?:level|lvl|circle))?(?: \([^()]*\))?"
    r"(?:\s?(?:[:=]|\t|[-–—] )|(?<=\d[a-z]{2})[-–—](?!level|lvl|circle)(?=[^\W\d])"
    r"|(?<![^\W\d] \d) (?=[^\W\d]{3})(?!cast|free|slot|more))(?![^()]*\))"
)
_LEVEL_IN_BRACKETS = re.compile(r"(?:^|(?<=[;,] ))\((\d)(?:st|nd|rd|th)?(?: level)?\):?(?= \w)")
_LEVEL_AFTER = re.compile(
    r"(?i)(?P<name>[^()]+?) ?\((?:(?P<shared>all|both) )?"
    r"(?:(?P<ordinal>\d)(?:st|nd|rd|th)(?:[ -](?:level|lvl))?|(?:level|lvl) ?(?P<number>\d))\)"
)
_REMARK = re.compile(r"\([^()]*[^\W\d]{3}")
_BETWEEN_NAMES = re.compile(  # but not in `purify food and water`, or `detect evil/good`
    r"(?<![Ff]ood)(?:(?:^| )(?:and|[&/+n]) |(?<=\w{3})/(?=\w{3})(?!(?i:good|evil)\b))(?![^()]*\))"
)
_NAME_IN_A_LIST = re.compile(r"(?:\([^()]*\)|[^,;·•|\t\n])+")


@dataclass
class Written:
    """One sheet's values, by label. Whatever nobody takes goes to the character's notes."""

    values: dict[str, list[str]] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)  # the notes that the sheet itself doesn't call so
    among_gear: set[str] = field(default_factory=set)  # those of them that stand beside gear
    typed: list[str] = field(default_factory=list)  # all its lines
    is_printed: bool = False  # by the bot, whose sheet leaves no doubt and says all that is in use
    gives_weights: bool = False  # a bare number after a thing is its weight, and not how many
    bags: list[str] = field(default_factory=list)  # those that head some of the gear
    doubts: list[tuple[str, str]] = field(default_factory=list)  # a label, and the text that puts it in doubt
    remarks: list[str] = field(default_factory=list)  # for the preview: what was assumed, and what differs
    answers: Mapping[str, str] = field(default_factory=dict)  # given since, in place of what was written
    kept: Collection[str] = ()  # labels whose reading the player has confirmed

    def add(self, label: str, value: str) -> None:
        self.values.setdefault(label, []).append(value)

    def leave(self, text: str) -> None:
        self.notes.append(tidy(text))
        self.unread.append(tidy(text))

    def remark(self, text: str) -> None:
        if text not in self.remarks:
            self.remarks.append(text)

    def still_unread(self) -> list[str]:
        return [text for text in self.unread if text in self.notes]

    def take(self, label: str) -> list[str]:
        """An answer stands in for what was written, but not for a remark on a figure."""
        written = self.take_as_written(label)
        if label not in self.answers:
            return written
        if label in ("hp", "xp"):  # never an alignment's, since the table reads notes
            self.notes += [f"{label.upper()}, as pasted: {text}" for text in written if _REMARK.search(text)]
        return [self.answers[label]]

    def take_as_written(self, label: str) -> list[str]:
        return [value for value in self.values.pop(label, []) if fold(value) not in NOTHING]

    def one(self, label: str) -> str:
        distinct = list({fold(value): value for value in self.take(label)}.values())
        if len(distinct) > 1:
            raise Refusal(f"The sheet gives {label} more than once: {series(map(quoted, distinct))}.")
        return distinct[0] if distinct else ""

    def number(self, label: str) -> int | None:
        self.values[label] = self.take(label)
        if not self.values[label]:
            return None
        step = Step(label, f"What is the figure for {label}?", "", example="12")
        return self.ask(step, lambda text: self.whole_number(label, text))

    def whole_number(self, label: str, text: str) -> int:
        """Of `5,310 (+10%)`, the words after the number go to the notes."""
        total = re.sub(r"^[\d +-]+= ?(?=\d)", "", with_plain_thousands(text))
        number = re.fullmatch(r"([+-]?\d{1,15})(?:\.0+)?(?![.,]?\d)(.*)", total)
        if not number or re.match(r"(?: ?(?:[-=]>|→|[+=]) ?|E\+)\d+(?![\d%])", number[2]):
            raise Refusal(f"I can't read {label} {quoted(text)} as a whole number.")
        if fold(number[2].strip(".,")) not in ("", fold(label)) and not re.fullmatch(
            r" ?(?:of|/) ?\d+|, at the .+ limit", number[2]
        ):
            self.notes.append(f"{label} {text}")
        return int(number[1])

    def names(self, label: str) -> list[str]:
        return [name for text in self.take(label) for name in names_in(text)]

    def languages(self) -> list[str]:
        """Of `Common, Elvish (3 slots open)`, the bracket goes to the notes."""
        names = self.names("languages")
        self.notes += [
            f"Languages: {aside}" for name in names for aside in re.findall(r"\(((?!INT allows)[^()]*)\)", name)
        ]
        plain = [re.sub(r" ?\([^()]*\)", "", name) for name in names]
        self.notes += [f"Languages: {name}" for name in plain if "slot" in name]
        return [
            name for name in tongues_apart(plain) if name and "slot" not in name and not re.fullmatch(r"\d+ more", name)
        ]

    def levels(self, classes: int) -> list[int]:
        """One for each class. A single level stands for them all."""
        given = self.values.get("level", [])
        if len(set(given)) == 1:
            given = given[:1]
        if not given and "level" not in self.answers and not self._seems_seasoned():
            self.remarks.append("The sheet gives no level, so it is 1.")
            given = ["1"]
        self.values["level"] = ["/".join(given)]

        def read(text: str) -> list[int]:
            levels = [self.whole_number("level", part.strip()) for part in text.split("/")]
            if len(levels) not in (1, classes):
                raise Refusal(f"The sheet gives the levels {text}, which is not one for each class.")
            return levels if len(levels) == classes else levels * classes

        return self.ask(Step("level", "What is the level?", "", example="/".join(["3"] * classes)), read)

    def _seems_seasoned(self) -> bool:
        """With a thousand XP, or a level told in words, level 1 would be a guess."""
        has_xp = any(re.match(r"\d{4}", with_plain_thousands(text)) for text in self.values.get("xp", []))
        return has_xp or any(re.search(r"(?i)\b(?:level|lvl)\b", note) for note in self.notes)

    def take_note(self, pattern: str) -> re.Match[str] | None:
        """A line with no label that a game knows all the same."""
        for note in self.notes:
            if found := re.fullmatch(pattern, note):
                self.notes.remove(note)
                return found
        return None

    def ask(self, step: Step, read: Callable[[str], T]) -> T:
        """What a character can't do without. If it is missing or won't do, that is a question."""
        try:
            if text := self.one(step.key):
                return read(text)
        except Refusal as refusal:
            step = replace(step, problem=str(refusal))
        raise Unanswered(step)

    def which(self, key: str, prompt: str, *readings: str) -> str:
        """For what has several fair readings. Each is a button."""
        if key not in self.answers:
            raise Unanswered(Step(key, prompt, readings[0], choices=[Choice(reading) for reading in readings]))
        return self.answers[key]

    def set_aside(self, label: str, text: str, reason: Refusal | str) -> None:
        if any(is_slip(fold(text), fold(name)) for name in names_in(self.answers.get(f"{label}s", ""))):
            return  # the player has typed it again, and spelled it right
        self.leave(f"{label.capitalize()}: {text}")
        self.doubts.append(("coins" if re.search(rf"(?i)\b{MONEY}", text) else f"{label}s", text))
        self.remarks.append(f"{quoted(text)} goes to the notes. {reason}")


class SheetRules(NamedTuple):
    """How a game reads a written sheet. The name, scores, HP, gear and coins are read for it."""

    build: Callable[[Written, Scores, CampaignSettings], AnyStats]  # with the average on every hit die
    with_hit_points: Callable[[AnyStats, int], AnyStats] | None = None  # hit dice that come near this maximum
    numbers: Mapping[str, Sequence[str]] = {}  # its own labels, and their other spellings
    lists: Mapping[str, Sequence[str]] = {}
    known: Mapping[str, Collection[str]] = {}  # names that show which list a text with no label is
    has_classes: bool = True
    spell_holders: str = ""  # the list of things that have their spells written under them
    holder_sign: str = ""  # a pattern that only text about one of those has


def with_plain_thousands(text: str) -> str:
    """`5.310` is no fraction where only a whole number can stand."""
    return re.sub(r"(?<![\d.])[1-9]\d{0,2}(?:\.\d{3})+(?!\d)", lambda n: n[0].replace(".", ""), plain_numbers(text))


def names_in(text: str) -> list[str]:
    """`Sleep, Web and Light.` Nothing inside brackets separates."""
    parts = [tidy(part).strip(". ↳") for part in _NAME_IN_A_LIST.findall(text)]
    names = [name for part in parts for name in re.split(_BETWEEN_NAMES, part)]
    return [name for name in names if fold(name) not in NOTHING]


def spells_by_level(text: str) -> list[tuple[str, int | None]]:
    """`1st: Sleep, Light; (2nd) Web`, or plain `Sleep, Web`."""
    text = re.sub(
        rf"(?i)\b({'|'.join(ORDINALS)})(?:[ -](?:level|circle))?(?=:| [-–—])",
        lambda word: str(ORDINALS.index(word[1].lower()) + 1),
        text,
    )
    first, *rest = _SPELL_LEVEL.split(_LEVEL_IN_BRACKETS.sub(r"\1:", text))
    spells = _with_levels_after(names_in(first))
    for level, names in zip(rest[::2], rest[1::2], strict=True):
        spells += [(name, own or int(level) or None) for name, own in _with_levels_after(names_in(names))]
    return spells


def faces_totalling(total: int, count: int, sides: int) -> list[int]:
    """Even dice that come as near to a total as dice can."""
    face, higher = divmod(min(max(total, count), count * sides), count)
    return [face + 1] * higher + [face] * (count - higher)


def _with_levels_after(names: list[str]) -> list[tuple[str, int | None]]:
    """`Web (2nd level)`, or `Sleep, Light (both 1st level)`."""
    spells: list[tuple[str, int | None]] = []
    level, sharing = None, 0  # how many of the names before it take that level too
    for name in reversed(names):
        if after := _LEVEL_AFTER.fullmatch(name):
            name, level = after["name"], int(after["ordinal"] or after["number"]) or None
            sharing = {"all": len(names), "both": 1}.get(fold(after["shared"] or ""), 0)
        elif (sharing := sharing - 1) < 0 or "(" in name:
            level = None
        spells.append((name, level))
    return spells[::-1]
