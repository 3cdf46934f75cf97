"""Walks down a sheet, and gives each part of it to a field: by its label, its heading, or what it says."""

import re
from collections.abc import Sequence
from itertools import pairwise

from rules.engine.written import Written
from rules.equipment.list_parts import MONEY, is_money
from rules.equipment.things import SECRET
from rules.sheets import descriptions, naming
from rules.sheets.filing import SPELLS_A_DAY, Filer
from rules.sheets.labels import COINS, GEAR, HEALTH
from rules.sheets.layout import Line
from rules.sheets.recognizing import Recognizer
from rules.sheets.rephrasing import without_chat
from rules.sheets.scanning import Found, Scanner, Sentence
from rules.sheets.sections import SPELL_LEVEL, UNKNOWN, Outliner, Section
from rules.sheets.tables import Row
from rules.sheets.vocabulary import (
    WORDS,
    bare,
    is_a_divider,
    is_about_a_companion,
    is_remark,
    mentions,
    only_leads,
    without_brackets,
)
from rules.text.spelling import tidy
from rules.text.wording import quoted

_MORE_SPELLS = re.compile(r"(?i)(?:it |which )?(?:holds|casts|contains|stores|has) .*\d")
_SECRET_IN_BRACKETS = re.compile(rf"(?i) ?\({SECRET.pattern} ?([^()]+)\)")
_SPELLS_OF_A_LEVEL = re.compile(
    r"(?i)(?:(?P<ordinal>\d)(?:st|nd|rd|th)[ -](?:level|lvl)|(?:level|lvl) ?(?P<number>\d)) spells"
    r"(?::| [-–—])?(?: (?<=[:–—-] )(?P<spells>[^\W\d].*))?"
)
_WITH_AN_ASIDE = re.compile(r"[^():\t]+ \([^()]*[\d ][^()]*\)")  # `Gold (500 buried)`, but not `Gear (carried)`
_TICKS = "Ticks beside spells are not read. Write (memorized) or (cast) after a name."
_WHEN = re.compile(r"(?i)(?:after|so far|now|at|today)\b[a-z ,]{0,30}\.?")


def _is_their_deed(verb: str, sentence: str, *, lead: str) -> bool:
    """`These days she carries a pike` is, and `ask if she has a rope` is not."""
    has_a_subject = re.search(
        rf"(?i)\b(?:I|s?he)(?:['’]s)? (?:(?:just|also|still|only|normally) )?{re.escape(verb)}\b", sentence
    )
    return bool(has_a_subject) and not mentions(lead, ["if", "ask", "gave", "lent", "to"]) and ":" not in lead


class SheetReader:
    """Reads one character's rows."""

    def __init__(self, scanner: Scanner, recognizer: Recognizer) -> None:
        self.scanner, self.recognizer, self.labels = scanner, recognizer, scanner.labels
        self.outliner, self.filer = Outliner(scanner, recognizer), Filer(recognizer)
        self.written = self.filer.written
        self.section = Section()

    def read(self, rows: Sequence[Row]) -> Written:
        for row in rows:
            self.filer.require_few_notes()
            self.written.typed.append(row.value if isinstance(row, Found) else row.text)
            if isinstance(row, Found):
                self.section = Section()
                self._take(row)
            elif not row.cells:
                self.filer.end_paragraph()
                self.section = self.section if self.section.is_waiting else Section()
            elif row.is_aside:
                self.filer.note(row.text)
            elif self.scanner.labels_in(row.text):
                self._read_line(row)
                if row.is_ticked and self.filer.last_label in self.labels.spell_lists:
                    self.written.remark(_TICKS)
        naming.settle_who(self.written, self.filer.opening, self.labels)
        return self.written

    def _read_line(self, line: Line) -> None:
        filer, text = self.filer, line.text
        above = "spells" if filer.last_label == "spells a day" else filer.last_label
        if not self.section.label and above in self.labels.spell_lists and self._resumes(line):
            self.section = Section(above)
        is_free_text = self.section.label in ("notes", "secret")
        if self.section.label == "secret" and not self.section.is_inline and _WITH_AN_ASIDE.fullmatch(text):
            self._add_entry(line)
        elif not is_free_text and (labelled := self._with_its_value_unbracketed(text)):
            self._read_line(line._replace(cells=[labelled]))
        elif self.section.label != "secret" and (heading := _SPELLS_OF_A_LEVEL.fullmatch(text)):
            self._open_spell_level(heading, line)
        elif self._is_gear_with_a_secret(text):
            filer.add(Found("gear", text))
        elif not is_free_text and (secret := self._secret_amid(text)):
            filer.add(Found("secret", secret[1]))
            self._read_line(line._replace(cells=text.replace(secret[0], "").split("\t")))
        elif self.outliner.belongs(line, self.section, given=set(self.written.values)):
            self._add_entry(line)
        elif label := self.outliner.heading(
            line, under=self.section, is_first=filer.is_empty, is_opening=filer.is_opening
        ):
            self._open(label, line)
        elif is_a_divider(text):
            self.section = Section()
        else:
            if self.section.label != "primaries" or self.section.is_inline:  # the scores under it are starred
                self.section = Section()
            for sentence in self.scanner.scan(text):
                self._read_sentence(sentence, line)

    def _with_its_value_unbracketed(self, text: str) -> str:
        """`Gold (64)` is `Gold: 64`, though `Gold (carried)` is a heading."""
        found = re.fullmatch(r"([^():\t]+) \(([^()]+)\)", text)
        if not found or not (label := self.labels.named(found[1])):
            return ""
        if label in (*self.labels.numbers, "coins"):
            is_a_figure = re.fullmatch(r"\d[\d,./ ]*", found[2]) or is_money(found[2])  # and not `5% bonus`
            is_its_value = bool(is_a_figure) and not self.recognizer.is_thing(found[1])
        elif label in GEAR:
            is_its_value = self.recognizer.is_gear(found[2]) and not is_money(found[2])
        elif label in (*self.labels.spell_lists, "languages") and label != self.labels.holder:
            is_its_value = bool(re.fullmatch(r"\D+, \D+", found[2]) or self.recognizer.is_mostly("spells", found[2]))
        else:
            is_its_value = label in ("expertise", "alignment", "class", "race") and len(found[2].split()) < 3
        return f"{found[1]}: {found[2]}" if is_its_value else ""

    def _is_gear_with_a_secret(self, text: str) -> bool:
        """In `ring (secret: cursed), rope`, the secret ends with its bracket."""
        plain = without_brackets(text)
        may_be_gear = self.section.label == "gear" or not (self.section.label or self.filer.is_empty)
        if not may_be_gear or ":" in plain or not _SECRET_IN_BRACKETS.search(text):
            return False
        return {*self.scanner.labels_in(plain)} <= {"", "coins", *COINS} and self.recognizer.is_gear(plain)

    def _secret_amid(self, text: str) -> re.Match[str] | None:
        """That of `Wat (secret: a spy), HP 9`, which would otherwise run to the line's end."""
        secret = _SECRET_IN_BRACKETS.search(text)
        is_amid = secret and bare(text[: secret.start()]) and bare(text[secret.end() :])
        return secret if is_amid and "secret" in self.scanner.labels_in(text) else None

    def _resumes(self, line: Line) -> bool:
        """`2nd level: Web` belongs to the spells above it, even after a gap."""
        text = line.text
        return self.outliner.is_by_level(text) and bool(re.match(r"[^:]{2,12}: [^\W\d]", text))

    def _open(self, label: str, line: Line) -> None:
        text = line.text
        self.section = Section(label, line, said=text)
        self.filer.end_paragraph()
        self.filer.headings.add(text)
        self.filer.take_heading(label, text)
        if label in GEAR and mentions(text, WORDS.weight_columns):
            self.written.gives_weights = True
        if label in self.labels.spell_lists and (slots := SPELLS_A_DAY.search(text)):
            self.written.add(label, slots[0])
        elif label == "secret" and (not self.labels.named(text) or re.search(r"\(.* .*\)", text)):
            self.written.add(label, text)
        elif not self.labels.named(text) or re.search(r"\(.* .* .*\)" if label in GEAR else r"\(.* .*\)", text):
            self.filer.note(text)

    def _open_spell_level(self, heading: re.Match[str], line: Line) -> None:
        level = f"Level {heading['ordinal'] or heading['number']}: "
        self.section = Section("spells", line, is_inline=bool(heading["spells"]), spell_level=level)
        if heading["spells"]:
            self.filer.add(Found("spells", level + heading["spells"]))

    def _add_entry(self, line: Line) -> None:
        section, text = self.section, line.text
        label, is_nested = section.label, section.is_nested(line)
        section.entries.append(line)
        if label == "notes":
            self.filer.note(text)
            if is_about_a_companion(section.said) and self.recognizer.is_gear(text):
                self.written.remark(f"What stands under {quoted(section.said)} is taken as theirs, and is only a note.")
        elif label == UNKNOWN:
            self.filer.add_unlabelled(text, may_be_gear=False)
            if any(self.recognizer.is_thing(entry.text) for entry in section.entries):
                self.written.among_gear.update(tidy(entry.text) for entry in section.entries)
        elif label in self.labels.spell_lists and SPELL_LEVEL.fullmatch(text.rstrip(":")):
            section.spell_level = f"{text.rstrip(':')}: "
        elif label in self.labels.numbers and label != "xp":
            self._read_sentence(self.scanner.scan(f"{label}: {text}")[0], line, said=section.said)
        elif label == "class" and "xp" in self.scanner.labels_in(text):
            self._read_sentence(self.scanner.scan(text)[0], line)
        elif label in (*GEAR, "coins", "expertise", "languages"):
            self._add_listed(line)
        else:
            self.filer.add(Found(label, section.spell_level + text, section.said), is_nested=is_nested)

    def _add_listed(self, line: Line) -> None:
        """Only the line's first sentence is surely an entry."""
        label = self.section.label
        first, *others = self.scanner.scan(line.text)
        lead, *rest = first.parts
        if rest and rest[0].is_told and not self.recognizer.is_thing(lead.value):  # `Wat carries a rope`
            others.insert(0, first)
        elif label in GEAR and self._may_be_no_thing(line):
            self.filer.leave(first.text, among_gear=True)
        elif self.filer.is_under_a_holder and self.recognizer.is_held_spell(first.text):
            self.filer.add(Found("spells", first.text))
        elif self._is_one_entry(first, line):
            self.filer.add(Found(label, without_chat(first.text)))
        else:
            for part in first.parts:
                self.filer.add(part if part.label else Found(label, part.value))
        for sentence in others:
            self._read_sentence(sentence, line)

    def _is_one_entry(self, sentence: Sentence, line: Line) -> bool:
        """Though it has a label's words in it: `Journal`, `Jerkin, armour 1`."""
        labels = {*self.scanner.labels_in(without_brackets(sentence.text))}
        is_a_thing = not sentence.parts[0].value or self.outliner.is_a_thing(line, self.section)
        return labels <= {"", "armor bonus"} or is_a_thing or self.recognizer.has_power(sentence.text)

    def _may_be_no_thing(self, line: Line) -> bool:
        """With no bullet, count or known name, it may be a heading or a stray remark."""
        text = line.text
        is_listed = line.has_bullet or re.search(r"[,;\d\t]| / ", text) or line.indent > self.section.heading.indent
        return (
            not is_listed
            and not self.recognizer.is_gear(text)
            and not self.recognizer.is_thing(text.partition(" - ")[0])
        )

    def _read_sentence(self, sentence: Sentence, line: Line, *, said: str = "") -> None:
        if self._gives_more_spells(sentence):
            self.filer.add(Found("spells", sentence.text))
        elif not self._is_about_them(sentence):
            self._take(Found("", without_chat(sentence.text)), line)
        else:
            career = ""  # as in `Fighter: 2,100 xp, 9 hp`
            for before, part in pairwise([Found("", ""), *self._without_false_verbs(sentence.parts)]):
                if not part.label:
                    classes = [value for label, value in descriptions.description(part.value)[0] if label == "class"]
                    career = classes[0].lower() if len(classes) == 1 else career if not classes else ""
                    self._read_between(part.value, after=before, sentence=sentence, line=line)
                elif self._is_by_class(part, career, sentence):
                    self._take(part._replace(label=f"{career} {part.label}"), line)
                else:
                    self._take(part._replace(said=said or part.said), line)

    def _without_false_verbs(self, parts: list[Found]) -> list[Found]:
        """`shield got eaten` is one remark."""
        joined: list[Found] = []
        for part in parts:
            if joined and not joined[-1].label and part.is_told and part.value and not self.filer.fits(part):
                joined[-1] = Found("", f"{joined[-1].value} {part.typed}")
            else:
                joined.append(part)
        return joined

    def _is_by_class(self, part: Found, career: str, sentence: Sentence) -> bool:
        has_xp = any(other.label == "xp" for other in sentence.parts)
        return (
            f"{career} {part.label}" in self.labels.numbers and has_xp and bool(re.fullmatch(r"[\d,.k]+", part.value))
        )

    def _read_between(self, text: str, *, after: Found, sentence: Sentence, line: Line) -> None:
        """Text beside the figures of a sentence."""
        if _WHEN.fullmatch(text):
            self.filer.note(text)
        elif not only_leads(text) and not self._names_them(text):
            self._take(Found("", text), line)
            may_go_on = after.label in (*HEALTH, "xp") and re.search(
                r"\d", re.sub(rf"(?i){MONEY}|\d*d\d+|#AT \d", "", text)
            )
            if may_go_on and tidy(text) in self.written.unread:
                self.written.doubts.append((after.label.split()[-1], sentence.text))

    def _gives_more_spells(self, sentence: Sentence) -> bool:
        """`It holds Sleep (2)` goes on about the thing before it."""
        has_figures = any(part.label in (*HEALTH, "ac") for part in sentence.parts)
        return self.filer.is_under_a_holder and not has_figures and bool(_MORE_SPELLS.match(sentence.text))

    def _is_about_them(self, sentence: Sentence) -> bool:
        """`Dog: HP 9` and `Lost 2 HP to a rat` are not."""
        labelled = [part for part in sentence.parts if part.label]
        if not labelled or sentence.parts[0].label or sum(part.label in self.labels.abilities for part in labelled) > 2:
            return bool(labelled)
        lead, first = sentence.parts[0].value, labelled[0]
        if only_leads(lead) or _WHEN.fullmatch(lead) or self._names_them(lead) or self.recognizer.is_gear(lead):
            return True
        if descriptions.is_description(lead) or (
            self.filer.is_opening and (descriptions.description(lead)[0] or not is_remark(lead))
        ):
            return True
        if first.is_told and _is_their_deed(first.said, sentence.text, lead=lead):
            return True
        if re.match(r"[^\t]*:", lead) or mentions(lead, WORDS.gone) or is_about_a_companion(lead):
            return False
        if first.is_told:
            return first.label not in (*GEAR, "coins", *self.written.values)
        is_another_figure = re.search(r"\d", lead) and not is_remark(lead)  # `Wands 9  HP 5`
        return bool(is_another_figure) or (
            first.label not in self.written.values and only_leads(" ".join(lead.split()[-2:]))
        )

    def _names_them(self, text: str) -> bool:
        return bool(
            re.search(
                rf"\b{re.escape(text)}\b", " ".join([*self.written.values.get("name", []), *self.filer.opening[:3]])
            )
        )

    def _take(self, found: Found, line: Line | None = None) -> None:
        """A label on a line opens a section, for the lines that may follow."""
        label, value = found.label, found.value
        if value and label in (*GEAR, "coins", "spells") and not self.filer.fits(found):
            self.filer.add_unlabelled(found.typed, may_be_gear=False)
        elif label == "class" and "xp" in self.scanner.labels_in(value) and line:
            self._read_sentence(self.scanner.scan(value)[0], line)
        elif not label:
            label = self.filer.add_unlabelled(value)
            if line and label in ("gear", self.labels.holder) and not self.section.label:
                self.section = Section(label, line, is_inline="," in value, entries=[line])
        elif label in self.labels.abilities and self.section.label == "primaries" and not self.section.is_inline:
            self.written.add("under primaries", label)
            self.filer.add(found)
        else:
            if line and (label in self.labels.lists or (not value and len(self.scanner.labels_in(line.text)) == 1)):
                self.section = Section(label, line, said=found.said, is_inline=bool(value))
            self.filer.add(found)
