"""Which field a phrase names: `Hit points, maximum`, `hp_max` and `HP (max)` name one."""

import re
from collections.abc import Iterator, Mapping, Sequence

from rapidfuzz.distance import OSA

from rules.engine.game import Game
from rules.sheets.vocabulary import WORDS, any_of, bare, mentions, without_brackets
from rules.text.spelling import fold

COINS = ("gp", "sp", "cp")
GEAR = ("gear", "equipped")
HEALTH = ("hp", "max hp", "current hp")
MAX_WORDS_IN_A_LABEL = 7
MAX_WORDS_IN_A_QUESTION = 14
MIN_LETTERS_TO_MISSPELL = 8

_ABILITY_SPELLINGS = {"WIL": ("willpower",), "CHA": ("chr",), "INT": ("intellect",)}
_FILLERS = {*WORDS.fillers, *WORDS.at_most, *WORDS.at_present}
_NUMBERED = "item|weapon|arcanum|prime|primary|spell|feat|language|slot"
_ASIDE = re.compile(
    r"\.| ?\([^()]{1,45}\)| #?\d\d?(?= ?[:=\t]|$)| ?[★*](?!\w)|, (?:if any|max\w*|current)\b", re.IGNORECASE
)


class Labels:
    """The labels that one game's sheets may have."""

    def __init__(self, game: Game) -> None:
        rules = game.sheet_rules
        self.abilities = list(game.abilities)
        self._abilities = _by_spelling(
            {short: (full, *_ABILITY_SPELLINGS.get(short, ())) for short, full in game.abilities.items()}
        )
        own_numbers, own_lists = (rules.numbers, rules.lists) if rules else ({}, {})
        self._cues = _by_spelling(WORDS.words, WORDS.lists, WORDS.numbers, own_numbers, own_lists)
        self._ranked = ["player", "secret", "notes", *own_numbers, *own_lists, *list(WORDS.words)[:-1], *WORDS.numbers]
        self._ranked += [*WORDS.lists, "name"]
        self.numbers = {*WORDS.numbers, *own_numbers, *HEALTH, *self.abilities}
        self.lists = {*WORDS.lists, *own_lists}
        self.known = rules.known if rules else {}
        self.holder = rules.spell_holders if rules else ""
        self.holder_sign = re.compile(rules.holder_sign if rules and rules.holder_sign else "(?!)")
        self.spell_lists = {"spells", "spellbook", "memorized", self.holder} - {""}
        self.own_numbers = set(own_numbers)
        self.weighs_in_stone = game.unit == "st"
        self.has_classes = bool(rules and rules.has_classes)
        self.fields = {"name", "hp", *own_lists}  # those that this game has
        if self.has_classes:
            self.fields |= {"xp", "level", "languages", "spells"}
        self.ability = any_of(self._abilities)
        self._ability = re.compile(rf"(?:{self.ability})(?![^\W\d_])", re.IGNORECASE)
        self._cue = re.compile(rf"\b(?:{any_of(self._cues)})\b")
        self._word = re.compile(
            rf"(?: ?[/&] ?|[-_ '’]|\. ?)?(?:{any_of([*self._cues, *WORDS.alone, *_FILLERS])})(?![^\W\d_])(?:\(e?s\))?",
            re.IGNORECASE,
        )
        self._squeezed = {spelling.replace(" ", ""): label for spelling, label in self._cues.items()}
        self._named: dict[tuple[str, bool], str] = {}

    def spellings(self, *labels: str) -> str:
        """As a pattern."""
        return any_of(spelling for spelling, label in (self._cues | self._abilities).items() if label in labels)

    def named(self, text: str, *, loosely: bool = False) -> str:
        """The label that this is the whole of, if any. A question may have other words too."""
        key = (text, loosely or without_brackets(text).rstrip(" *:").endswith("?"))
        if key not in self._named:
            self._named[key] = self._label(*key)
        return self._named[key]

    def phrases(self, text: str, start: int) -> Iterator[tuple[str, int]]:
        """Each label that starts here and where it ends, the longest first."""
        ends = [ability.end()] if (ability := self._ability.match(text, start)) else []
        while (
            not ability and len(ends) < MAX_WORDS_IN_A_LABEL and (word := self._word.match(text, max([start, *ends])))
        ):
            ends.append(word.end())
        for end in reversed(ends):
            stops = [end]
            while len(stops) < MAX_WORDS_IN_A_LABEL and (aside := _ASIDE.match(text, stops[-1])):
                stops.append(aside.end())
            yield from ((label, stop) for stop in reversed(stops) if (label := self.named(text[start:stop])))

    def spelled_out(self, words: Sequence[str]) -> list[str]:
        """`S I W D C Ch` are abilities only if all of them are there."""
        meant = [self._abbreviated(word) for word in words]
        if not {*meant} >= {*self.abilities}:
            return list(words)
        return [ability or word for ability, word in zip(meant, words, strict=True)]

    def is_scores(self, text: str) -> bool:
        """A number for each ability, and nothing else."""
        return bool(re.fullmatch(rf"(?:[1-9]\d?(?:[\s,/]+|\.?$)){{{len(self.abilities)}}}", text))

    def abilities_in(self, text: str) -> list[str]:
        return [self._abilities[word] for word in bare(text).split() if word in self._abilities]

    def _abbreviated(self, word: str) -> str:
        if fold(word) in self._abilities or not re.fullmatch("[a-z]{1,2}", fold(word)):
            return self._abilities.get(fold(word), "")
        return next((ability for ability in self.abilities if re.match(".?".join(word.upper()), ability)), "")

    def _label(self, text: str, loosely: bool) -> str:
        words = bare(without_brackets(text))
        if numbered := re.fullmatch(rf"({_NUMBERED}) \d\d?", words):
            words = numbered[1]
        if words in self._abilities:
            return self._abilities[words]
        if re.match(r"an? ", words):  # `A backpack` is one
            return ""
        if words in WORDS.alone:
            return WORDS.alone[words]
        if len(words.split()) > MAX_WORDS_IN_A_QUESTION:
            return ""
        others = set(self._cue.sub(" ", words).split())
        if others - _FILLERS and not loosely:
            return self._misspelled(words)
        labels = {self._squeezed[cue.replace(" ", "")] for cue in self._cue.findall(words)}
        if labels == {"spells", "power"} and "and" in others:
            return "spells"
        label = min(labels, key=self._ranked.index, default="")
        if label in GEAR and mentions(words, WORDS.elsewhere):
            return ""
        said = set(bare(text).split())
        if label == "spells" and said & {"memorized", "memorised", "prepared", "today"} and "memorized" in self._ranked:
            return "memorized"
        if label == "hp" or (not label and others and others <= {*WORDS.at_most[:2], *WORDS.at_present[:5]}):
            at_most, at_present = bool(said & {*WORDS.at_most}), bool(said & {*WORDS.at_present})
            return "hp" if at_most == at_present else "max hp" if at_most else "current hp"
        if (
            label in ("coins", *COINS) and "starting" in said and not said & {*WORDS.at_present}
        ):  # most of it has been spent
            return ""
        if label in ("coins", *COINS):
            coins = {self._cues.get(word, "") for word in said} & {*COINS}
            return coins.pop() if len(coins) == 1 else label if not coins else "coins"
        return label

    def _misspelled(self, words: str) -> str:
        near = (
            known for known in self._cues if len(known) >= MIN_LETTERS_TO_MISSPELL and OSA.distance(words, known) == 1
        )
        label = self._cues.get(next(near, ""), "")
        return label if label in self.lists else ""


def _by_spelling(*tables: Mapping[str, Sequence[str]]) -> dict[str, str]:
    return {
        bare(spelling): label for table in tables for label, others in table.items() for spelling in (label, *others)
    }
