"""Headings, and which of the lines under one belong to it."""

import re
from dataclasses import dataclass, field

from rules.sheets import descriptions
from rules.sheets.labels import GEAR, HEALTH
from rules.sheets.layout import Line
from rules.sheets.recognizing import Recognizer
from rules.sheets.scanning import ALSO_A_SPELL, Scanner
from rules.sheets.vocabulary import (
    WORDS,
    is_a_divider,
    is_about_a_companion,
    is_elsewhere,
    is_remark,
    mentions,
    without_brackets,
)
from rules.text.numbers import ORDINALS

UNKNOWN = "unknown"  # stands for the label of a heading that is none of ours
MAX_WORDS_IN_A_HEADING = 5
SPELL_LEVEL = re.compile(
    r"(?i)(?:(?:level|lvl|l) ?\d|\d(?:st|nd|rd|th)(?:[ -](?:level|lvl|circle))?|\d"
    rf"|{'|'.join(ORDINALS)})\b"
)

_ALSO_A_THING = re.compile(
    r"(?i)(?:spell ?books?|grimoire|backpack|satchel|pouch|bag|rucksack|belt|purse)\b"
    r"(?:[^:]*|: \d+(?![\d,]* ?(?:[gsc]p|gold|silver|copper)\b).*)"
)
_A_FEW_WORDS = re.compile(r"[^\W\d]+(?: [^\W\d]+)?")
_ONE_LINE = ("primaries", "expertise", "coins", "languages")  # unless it has bullets


@dataclass
class Section:
    """A heading or a label, and the lines that have stood under it. Between sections, its label is empty."""

    label: str = ""
    heading: Line = field(default_factory=Line)
    said: str = ""  # the label as it was written
    is_inline: bool = False  # its first entries stood beside the label
    entries: list[Line] = field(default_factory=list)
    spell_level: str = ""  # from a heading among the spells, such as `Level 2`

    @property
    def is_waiting(self) -> bool:
        return not self.entries and not self.is_inline

    def is_nested(self, line: Line) -> bool:
        """Under the section's first entry, by its indent, or as a bullet under a line that has none."""
        first = self.entries[0] if self.entries else line
        return self.is_inline or line.indent > first.indent or (line.has_bullet and not first.has_bullet)


class Outliner:
    """Tells headings from entries."""

    def __init__(self, scanner: Scanner, recognizer: Recognizer) -> None:
        self.scanner, self.recognizer, self.labels = scanner, recognizer, scanner.labels

    def heading(self, line: Line, *, under: Section, is_first: bool, is_opening: bool) -> str:
        """The label of the section that this line opens, if it does nothing else."""
        text = line.text
        first, value, *_ = self.scanner.scan(text)[0].parts[0]
        has_value = re.search(r"[:=?\t]\s*[^\s(*]", without_brackets(text)) or (first in self.labels.numbers and value)
        label = "" if has_value else self.labels.named(text)
        if label and not (is_first and label in HEALTH):  # Max is a name too
            return label
        if text.endswith(" bought:"):  # after what they started with
            return "gear"
        if is_about_a_companion(text) and not is_opening and not self.recognizer.is_gear(text):
            return "" if "secret" in self.scanner.labels_in(text) else "notes"  # which are public
        if is_a_divider(text) or is_first or (first and (value or has_value)):
            return ""
        is_marked = line.is_heading and not is_opening and not first and not self.recognizer.label_of(text)
        if is_marked or self._is_unknown_heading(line, under):
            if mentions(text, ["secrets?"]):
                return "secret"
            return "notes" if is_elsewhere(text) or re.match(r"(?i)session", text) else UNKNOWN
        return ""

    def belongs(self, line: Line, section: Section, *, given: set[str]) -> bool:
        """Whether the line is an entry of the section. `given` are the labels that have a value so far."""
        label, first = section.label, self.scanner.scan(line.text)[0].parts[0]
        if not label:
            return False
        if label in ("notes", "secret", UNKNOWN):
            return self._is_more_prose(line, section, given=given)
        if label == "feats" and self.recognizer.is_mostly(label, line.text):
            return True
        if label not in self.labels.lists:
            return self._is_the_answer(line, section)
        if label in (*self.labels.spell_lists, "feats") and self.is_by_level(line.text):
            return True
        if label == self.labels.holder and first.said.lower() == "item":
            return True
        if (
            self.labels.holder
            and label in self.labels.spell_lists
            and first.label in ("name", *given & {*self.labels.abilities})
        ):
            return bool(given - {"player"})  # `Strength 4` is a spell, once the score has been given
        if (
            label in self.labels.spell_lists
            and line.has_bullet
            and ALSO_A_SPELL.fullmatch(line.text.rstrip(" 0123456789"))
        ):
            return True
        if label in GEAR and self.is_a_thing(line, section):
            return True
        if first.label or (self._has_figures(line) and label != "derived") or self._is_set_apart(line, section):
            return False
        return self._fits_in(line, section)

    def is_by_level(self, text: str) -> bool:
        """`2nd level: Web`"""
        is_about_them = descriptions.is_description(text) or {*self.scanner.labels_in(text)} & {"hp", "xp", "ac"}
        return bool(SPELL_LEVEL.match(text)) and not is_about_them and self.recognizer.label_of(text) != "coins"

    def is_a_thing(self, line: Line, section: Section) -> bool:
        """A backpack and a spellbook are things, as well as headings."""
        above = section.entries[-1] if section.entries else line
        is_like_the_others = (line.has_bullet, line.text.isupper()) == (above.has_bullet, above.text.isupper())
        is_in_step = above is not line and line.indent == above.indent and ":" not in line.text
        is_a_beast = without_brackets(line.text).lower() in WORDS.beasts
        is_an_entry = line.has_bullet or ((line.text.islower() or is_a_beast) and not line.is_heading)
        is_known = is_a_beast or self.recognizer.is_thing(line.text)
        if is_in_step and is_an_entry and is_like_the_others and is_known:
            return True
        heads_a_list = line.is_heading or any(map(self.recognizer.is_gear, line.cells[1:2]))
        return (
            bool(_ALSO_A_THING.fullmatch(line.text))
            and is_like_the_others
            and not heads_a_list
            and (not section.is_inline or not line.cells[0])
        )

    def _has_figures(self, line: Line) -> bool:
        return bool((self.labels.numbers - {"armor bonus"}) & {*self.scanner.labels_in(without_brackets(line.text))})

    def _is_more_prose(self, line: Line, section: Section, *, given: set[str]) -> bool:
        first = self.scanner.scan(line.text)[0].parts[0]
        if is_about_a_companion(section.said) and first.label in (*given, *GEAR):
            return first.label != "secret"
        if section.label == "secret" and line.has_bullet and not section.heading.has_bullet:
            return True
        is_labelled = first.label and not first.is_told and not (line.has_bullet and ":" not in line.text)
        if is_labelled or line.is_heading:
            return False
        if section.label == UNKNOWN:
            return not self._has_figures(line)
        if section.label == "secret" and section.is_inline and given & {"scores", *self.labels.abilities}:
            return not self._has_figures(line) and not self._gives_a_field(line.text)
        return line.has_bullet or not section.is_inline

    def _gives_a_field(self, text: str) -> bool:
        return bool(self.recognizer.label_of(text)) or descriptions.is_description(text) or ":" in text

    def _is_the_answer(self, line: Line, section: Section) -> bool:
        """Under a form's box. Classes and their XP may have a line each."""
        text = line.text
        if descriptions.class_named(text.split()[0]) and section.label in ("class", "xp"):
            return section.label == "class" or not self._has_figures(line)
        if section.entries or self.labels.named(text):
            return False
        if section.label in self.labels.numbers:
            is_other = self._has_figures(line) or (section.label == "xp" and self.recognizer.label_of(text))
            return text[0].isdigit() and not is_other
        return self.scanner.labels_in(text)[0] in ("", "level" if section.label == "class" else "")

    def _is_set_apart(self, line: Line, section: Section) -> bool:
        """By its layout alone."""
        holds_spells = section.label == self.labels.holder
        if line.is_heading:
            return not (holds_spells and self.recognizer.has_power(line.text))
        if not section.entries or holds_spells:
            return False
        first = section.entries[0]
        if line.indent < first.indent - 1 and line.indent <= section.heading.indent:
            return True
        return first.has_bullet and not line.has_bullet and line.indent <= first.indent

    def _fits_in(self, line: Line, section: Section) -> bool:
        label, text = section.label, line.text
        known = self.recognizer.label_of(text)
        if label == "derived":
            return bool(re.search(r"\d", text)) and not section.is_inline and not known
        if label == "scores":
            return known == label and section.is_waiting
        if label in _ONE_LINE:
            is_more = (
                line.has_bullet
                or known == label
                or self.recognizer.is_mostly(label, text)
                or (label == "coins" and is_sum(text))
                or (label == "expertise" and not known and bool(_A_FEW_WORDS.fullmatch(text)) and not is_remark(text))
            )
            return not section.is_inline and (not section.entries or is_more)
        if self._is_unknown_heading(line, section):
            return False
        is_indented = section.entries and line.indent >= section.entries[0].indent > section.heading.indent
        if label == self.labels.holder and is_indented:
            return True
        if self._has_its_own_label(line) if label in GEAR else self._is_goods(line, section):
            return False
        if section.is_inline and not line.has_bullet and line.indent <= section.heading.indent and line.cells[0]:
            return label == self.labels.holder and (
                known == label or self.recognizer.is_held_spell(text) or bool(re.fullmatch(r"\D{2,30} \d\d?", text))
            )
        return line.has_bullet or not is_remark(
            re.split(r", | - ", text)[0] if known == "gear" or " - " in text else text
        )

    def _has_its_own_label(self, line: Line) -> bool:
        """Among gear, `Debts: a horse` has, and `Torches: 3` hasn't."""
        own = re.match(r"([^\W\d][^\d:(]*):\s(?!\d+(?:$| left| ?[(>→-]))", line.text)
        return bool(own and (is_elsewhere(own[1]) or not (line.has_bullet or self.recognizer.is_thing(own[1]))))

    def _is_goods(self, line: Line, section: Section) -> bool:
        """Coins or gear end a list of something else. But `Shield 2, Web 4` are spells."""
        text, known = line.text, self.recognizer.label_of(line.text)
        if known != "gear":
            return known == "coins"
        has_powers = len(re.findall(r"\d+", text)) > 1 and "," not in text
        may_hold_spells = section.label == self.labels.holder and (section.is_waiting or has_powers)
        return not (line.has_bullet or may_hold_spells or self.recognizer.is_mostly("spells", text))

    def _is_unknown_heading(self, line: Line, under: Section) -> bool:
        """`Left at the inn:`, `WISHLIST` or `On the mule`."""
        text = line.text
        if text.endswith(":"):
            return len(self.scanner.scan(text)) == 1 and not self.recognizer.has_power(text)
        text = without_brackets(text)
        if (
            len(text.split()) > MAX_WORDS_IN_A_HEADING
            or re.search(r"[\d,.!?:]| [-–—] ", text)
            or self.recognizer.is_thing(text)
        ):
            return False
        stands_out = text.isupper() and bool(under.entries) and not under.entries[-1].text.isupper()
        return stands_out or is_elsewhere(text) or text.lower() in WORDS.companions


def is_sum(text: str) -> bool:
    """A line of an account: `-100 carousing`, `= 285 sp`."""
    return bool(re.match(r"[=+-] ?\d", text))
