"""Cuts a line into sentences, and each sentence into labels and their values."""

import re
from typing import NamedTuple

from rules.sheets import descriptions
from rules.sheets.amounts import Amounts, latest
from rules.sheets.labels import COINS, GEAR, HEALTH, Labels
from rules.sheets.rephrasing import Rephraser
from rules.sheets.vocabulary import WORDS, any_of, bare, mentions

_SEPARATOR = re.compile(
    r"(?i)\s?(?P<colon>[:=]|\? ?\*?)\s*"
    r"|(?P<verb> (?:is|are|comes? to)(?: still| now)? )"
    r"|\s?(?:[–—~→]|-+>?(?=\s)|-(?=[^\W\d]{9}))\s*|\t"
)
_CELL_START = re.compile(r"(?:^|[\t;,•·|(]|\s[-–—/])\s*$")
_WORD_START = re.compile(r"(?<![\w'’])[^\W_]")
_FULL_STOP = re.compile(r"(?<=[.!])(?:(?<=[\w)★]{2}.)|(?<=[\d)].)) (?![^()]*\))")
_SHORTENED = re.compile(rf"(?i)\b(?:{'|'.join(WORDS.shortened)})\.$")
_QUESTION = re.compile(r"[^?:\t]+\?(?: ?\([^()]*\))?(?: \*)?:?\s*")
_PROSE = re.compile(r"(?i) (?:(?:is|are|was|were|of|to|the|for|in|from|with|marked|underlined)\b|[+-]\d)|[a-z ]+:")
_JOINING_WORDS = re.compile(
    r"(?i)(?:[\s,;|·•/(–—-]{1,9}(?:and|but|so|which|that|s?he|I|they|also|then|with)\b){1,4}\W*$"
)
_OF_A_THING = re.compile(  # or a beast, whose figures are not the character's
    r"\b(?:familiar|pet|dog|hound|cat|owl|raven|hawk|falcon|toad|rat|mule|horse|pony|donkey"
    r"|key|map|letter|scroll|book|potion|gem) \([^()]*$|\(\+\d, [^()]*$"
)
_BEFORE_WOUNDS = re.compile(r"(?i)\b(?:cure|heal|mend|close|cause|inflict|light|moderate|serious|critical) $")
_A_WEAPONS_BONUS = re.compile(r"(?i)[a-z]{3} [+-]\d to hit$")
ALSO_A_SPELL = re.compile(r"(?i)(?:tongues|speed|strength(?! ?\d\d))\b")
_VERBS = {bare(verb).replace(" ", ""): label for label, verbs in WORDS.verbs.items() for verb in verbs}
_VERB = re.compile(
    rf"(?i)(?:{any_of(verb for verbs in WORDS.verbs.values() for verb in verbs)}) (?!no\b|with (?:dead|animals|plants))"
)


class Found(NamedTuple):
    """A label and its value. Text that has no label has an empty one."""

    label: str
    value: str
    said: str = ""  # the label as it was written
    is_told: bool = False  # in a sentence, by a verb

    @property
    def typed(self) -> str:
        return f"{self.said} {self.value}".strip()


class Sentence(NamedTuple):
    """Its text, and the parts of it."""

    text: str
    parts: list[Found]


class _Anchor(NamedTuple):
    found: Found  # with its figure, or with its value still to come
    end: int
    has_colon: bool = False


class _Place(NamedTuple):
    """Where a label may start."""

    text: str
    start: int
    open_label: str  # the one whose value has been running
    so_far: str  # that value, or the unlabelled text since the last figure

    @property
    def starts_a_cell(self) -> bool:
        return bool(_CELL_START.search(self.so_far[-9:]))

    @property
    def starts_a_column(self) -> bool:
        return not self.start or self.text[self.start - 1] == "\t"


class Scanner:
    """Finds one game's labels in a line."""

    def __init__(self, labels: Labels) -> None:
        self.labels, self._amounts = labels, Amounts(labels)
        self._rephraser = Rephraser(labels, self._amounts.units)
        self._health = re.compile(labels.spellings("hp"), re.IGNORECASE)
        self._scans: dict[str, list[Sentence]] = {}

    def scan(self, line: str) -> list[Sentence]:
        """Each line is wanted several times, and scanned once."""
        if line not in self._scans:
            self._scans[line] = self._sentences(line)
        return self._scans[line]

    def labels_in(self, line: str) -> list[str]:
        return [part.label for sentence in self.scan(line) for part in sentence.parts]

    def _sentences(self, line: str) -> list[Sentence]:
        sentences = []
        text, *pieces = _FULL_STOP.split(re.sub(r"(?i)\bpot\. (?:of )?(?=[a-z]+ing\b)", "potion of ", line))
        while True:
            parts = self._parts(self._rephraser.rephrased(text))
            if pieces and any(part.label in ("notes", "secret") for part in parts):  # these run to the line's end
                text, pieces = " ".join([text, *pieces]), []
            elif pieces and (joined := self._joined(text, pieces[0])):
                text, pieces = joined, pieces[1:]
            else:
                sentences += [Sentence(text, parts)] if parts else []
                if not pieces:
                    return sentences
                text, *pieces = pieces

    def _joined(self, text: str, more: str) -> str:
        """The full stops of `Exp. 900`, `Gear. A rope` and `Lt. Gale` end no sentence."""
        label = self.labels.named(re.split(r"[\t;,]", text)[-1]) if more[:1].isdigit() or " " not in text else ""
        if label and (label in self.labels.lists or more[:1].isalpha()):
            return f"{text[:-1]}: {more}"
        return f"{text} {more}" if label or _SHORTENED.search(text) else ""

    def _parts(self, text: str) -> list[Found]:
        parts, last, start = [], Found("", ""), 0
        if (question := _QUESTION.match(text)) and (label := self.labels.named(question[0].strip())):
            last, start = Found(label, "", question[0].strip()), question.end()
        for word in _WORD_START.finditer(text):
            if word.start() < start:
                continue
            place = _Place(text, word.start(), last.label, text[start : word.start()])
            if (anchor := self._anchor(place)) and self._ends(last, anchor, place.so_far):
                parts += self._closed(last, place.so_far)
                start, last = anchor.end, anchor.found
                if last.value:
                    parts.append(last if last.label in HEALTH else last._replace(value=latest(last.value)))
                    last = Found("", "")
        return parts + self._closed(last, text[start:])

    def _anchor(self, place: _Place) -> _Anchor | None:
        text, start, open_label, so_far = place
        is_in_brackets = so_far.count("(") > so_far.count(")")
        if open_label in ("notes", "secret") or (is_in_brackets and (open_label or _OF_A_THING.search(so_far[-60:]))):
            return None
        for label, end in self.labels.phrases(text, start):
            if is_in_brackets and label in COINS:  # `ring (gold, 50 gp)`
                continue
            if label == "ac" and re.search(r"(?i)[a-z] of def\w*$", text[:end]):  # `bracers of defense +2`
                continue
            if self._is_part_of_a_spell(label, place, end) or _A_WEAPONS_BONUS.search(text[:end][-20:]):
                continue
            if anchor := self._with_figure(label, place, end) or self._with_words(label, place, end):
                return anchor
        if figure := self._amounts.before(text, start):
            return _Anchor(Found(figure.label, figure.text, figure.label), figure.end)
        verb = _VERB.match(text, start)
        if verb and not (start and verb[0].istitle()):  # `Speak with Animals` has none
            return _Anchor(Found(_VERBS[bare(verb[0]).replace(" ", "")], "", verb[0].strip(), is_told=True), verb.end())
        return None

    def _is_part_of_a_spell(self, label: str, place: _Place, end: int) -> bool:
        """`Cure Wounds 2` gives no wounds, and `Tongues`, among spells, no languages."""
        text, start, open_label, so_far = place
        if label == "wounds":
            return bool(_BEFORE_WOUNDS.search(so_far[-12:]))
        is_an_entry = text.endswith((", ", ": ", " - "), 0, start) and not text.startswith(":", end)
        if not (is_an_entry and ALSO_A_SPELL.match(text, start)):
            return False
        return open_label in self.labels.spell_lists or "power" in text[:start].lower()

    def _with_figure(self, label: str, place: _Place, end: int) -> _Anchor | None:
        text, said = place.text, place.text[place.start : end]
        has_colon = bool(re.match(r"\s?[:=?]", text[end:]))
        if label == "derived" and (glued := re.match(r"[=+]?\d[\d\"']*", text[end:])):
            return _Anchor(Found(label, glued[0], said), end + glued.end())
        if bare(said) in ("armor", "armour") and place.open_label not in GEAR and "(" not in place.so_far:
            label = "armor bonus" if place.starts_a_cell else label
        if label not in self.labels.numbers:
            return None
        is_vague = label == "power" or (label in HEALTH and not self._health.search(said))  # `now 35`
        if is_vague and not has_colon and not place.starts_a_column:
            return None
        if label in COINS:  # `38 gold 6 silver` has its numbers first
            is_set_off = has_colon or place.starts_a_cell or place.open_label == "coins"
            if not is_set_off or re.search(r"\d ?$", place.so_far):
                return None
        if label == "armor bonus" and re.match(r"\W*\+\d [a-z]", text[end:], re.IGNORECASE):  # `Armour: +1 plate`
            return None
        figure = self._amounts.after(label, text, end)
        return _Anchor(Found(label, figure.text, said), figure.end, has_colon) if figure else None

    def _with_words(self, label: str, place: _Place, end: int) -> _Anchor | None:
        text, said = place.text, place.text[place.start : end]
        separator, rest = _SEPARATOR.match(text, end), text[end:]
        if separator and separator["verb"]:
            is_told = label not in (*self.labels.numbers, "derived")
            return _Anchor(Found(label, "", said, is_told=True), separator.end()) if is_told else None
        if said.endswith((" in", " at")) and label in self.labels.fields and not separator:  # `an expert in herbs`
            return _Anchor(Found(label, "", said, is_told=True), end)
        if separator and separator["colon"]:
            follows_a_value = place.open_label and not text[separator.end() :][:1].isdigit()
            is_set_off = place.starts_a_cell or follows_a_value or re.search(r"\d\)? $", place.so_far)
            return _Anchor(Found(label, "", said), separator.end(), has_colon=True) if is_set_off else None
        is_on_a_form = label in WORDS.words and place.open_label in WORDS.words and said[0].isupper()
        if not (place.starts_a_cell or is_on_a_form) or (label in ("power", *HEALTH[1:]) and not place.starts_a_column):
            return None
        if not separator and not rest.strip(" ."):  # a heading, or a box that was left blank
            is_blank = not place.start or (label in self.labels.numbers and place.starts_a_column)
            return _Anchor(Found(label, "", said), end) if is_blank else None
        if separator or self._needs_no_colon(label, said, rest):
            label = "derived" if label == "attack bonus" else label
            return _Anchor(Found(label, "", said), separator.end() if separator else end)
        return None

    def _needs_no_colon(self, label: str, said: str, rest: str) -> bool:
        """`Gear rope` has a label, but `Treasure map` and `Spells are for fools` have none."""
        if label in ("derived", "attack bonus"):
            return bool(re.match(r" [+\d]", rest)) or (rest[0] == " " and bare(said) in ("atk", "attack", "saves"))
        if not rest.startswith(" ") or _PROSE.match(rest):
            return False
        if label in (*GEAR, "coins", "spells"):
            return bare(said) in WORDS.openers
        if label == "xp":
            return bool(descriptions.class_named(rest.split()[0])) or bare(rest).startswith(("nil", "none"))
        if label == "player":
            return not mentions(rest.split()[0], WORDS.chatter)
        if label == "name":
            return bare(said).endswith(("name", "names"))
        return label not in (*self.labels.numbers, "secret", "notes", "scores") and not bare(said).endswith("book")

    def _ends(self, last: Found, anchor: _Anchor, so_far: str) -> bool:
        """Whether a label ends the value before it, or is only a part of it."""
        label = anchor.found.label
        if not last.label:
            return True
        if last.label in self.labels.spell_lists and label in ("level", *self.labels.abilities):
            return False
        if anchor.has_colon or (anchor.found.is_told and so_far.strip()):
            return True
        if anchor.found.value:
            is_in_a_list = last.label in self.labels.lists and last.label not in ("scores", "coins", "derived")
            may_be_an_entry = is_in_a_list and label in ("level", *COINS, *self.labels.own_numbers)
            return not may_be_an_entry or bool(re.search(r"[\t;] ?$|^\s*$", so_far))
        if not bare(so_far) and not last.is_told and "\t" not in so_far:
            return label in self.labels.numbers
        if last.label in GEAR:
            return label not in (*GEAR, "coins", "derived", *COINS, *self.labels.spell_lists)
        return label not in self.labels.abilities and (last.label, label) != ("derived", "spells")

    def _closed(self, last: Found, text: str) -> list[Found]:
        """A list runs on to the next label. Any other value ends with its cell."""
        text = _JOINING_WORDS.sub("", text).strip(" \t,;|·•/–—").removesuffix(" -").removesuffix(" (")
        text = text if last.label in HEALTH else latest(text)
        if not last.label or last.label in (*self.labels.lists - {"derived"}, "xp"):
            return [last._replace(value=text)] if last.label or bare(text) else []
        value, *rest = re.split(r"[\t|·•;]", text, maxsplit=1)
        value = value.strip(" ,.:") if "(" in value else value.strip(" ,.:)")
        return [last._replace(value=value), *(Found("", more.strip()) for more in rest if bare(more))]
