"""Puts each value of a sheet under its label, and keeps what has none for the notes."""

import re

from rules.engine.written import NOTHING, Written, names_in
from rules.refusal import Refusal
from rules.sheets import descriptions
from rules.sheets.amounts import latest
from rules.sheets.labels import COINS, GEAR, HEALTH
from rules.sheets.recognizing import Recognizer
from rules.sheets.scanning import Found
from rules.sheets.vocabulary import WORDS, bare, is_elsewhere, mentions, only_leads
from rules.text.spelling import fold, tidy

MAX_NOTES = 200  # each is first tried as gear, which is slow
NESTED = "↳ "  # starts a value that belongs to the one before

_SHORT_LISTS = ("languages", "expertise", "primaries", "feats")
SPELLS_A_DAY = re.compile(r"\(\d[\d/ ]*(?:(?:a|per) day|day)?\)")
_BAG = re.compile(r"(?i)\b(?:backpack|rucksack|knapsack|satchel|(?:belt )?pouch)\b")
_HOW_MANY = re.compile(rf"(?i)(?:{'|'.join(WORDS.count_columns)}): (\d+)")
_SPELLS_IN_BRACKETS = re.compile(r"\([^()]*\d[^()\d]*[a-z][^()]*\d\)$")
_BETWEEN_ENTRIES = re.compile(r"(?:[,;] |(?<![Ff]lint) and |(?<!\d) [+/] | [+/] (?!\d+(?:$|[,;)])))(?![^()\[\]]*[)\]])")


def _after(label: str, value: str) -> str:
    return value if label in value else f"{label.rstrip(':')}: {value}"


class Filer:
    """Fills in one character's `Written`."""

    def __init__(self, recognizer: Recognizer) -> None:
        self.headings: set[str] = set()  # labels whose brackets have been dealt with
        self.recognizer, self.labels = recognizer, recognizer.labels
        self.written = Written()
        self.last_label = ""
        self.opening: list[str] = []  # unlabelled text that may say who they are
        self._loose: list[str] = []  # the unread lines right above
        self._is_beside_gear = False

    @property
    def is_opening(self) -> bool:
        """Until the scores or the gear, any text may say who they are."""
        return not self.written.values.keys() & {"scores", *self.labels.abilities, *GEAR, self.labels.holder}

    @property
    def is_under_a_holder(self) -> bool:
        """Whether the last value was a thing with spells, such as an Arcanum."""
        return bool(self.labels.holder) and self.last_label == self.labels.holder

    @property
    def is_empty(self) -> bool:
        return not self.written.values and not self.opening

    def require_few_notes(self) -> None:
        if len(self.written.notes) + len(self.opening) >= MAX_NOTES:
            raise Refusal(f"More than {MAX_NOTES} parts of that are no part of a sheet. Paste the sheet alone.")

    def end_paragraph(self) -> None:
        self._loose, self._is_beside_gear = [], False

    def note(self, text: str) -> None:
        self.written.notes.append(tidy(text))

    def take_heading(self, label: str, said: str) -> None:
        if label in GEAR and (bag := _BAG.search(said)):
            self.written.bags.append(bag[0])

    def fits(self, found: Found) -> bool:
        if bare(found.said) not in WORDS.vague and not (found.is_told and found.label == "coins"):
            return True
        known = self.recognizer.label_of(found.value)
        return known not in ("", "scores") or any(map(self.recognizer.is_thing, names_in(found.value)))

    def add(self, found: Found, *, is_nested: bool = False) -> None:
        nothing, _, rest = found.value.partition("\t")
        if fold(nothing.rstrip(".")) in NOTHING:
            if rest:
                self.add_unlabelled(rest)
            return
        if found.label in (*GEAR, "coins") and (none := re.fullmatch(r"(?i)(?:none|nothing), (\D+)", found.value)):
            if not self.recognizer.is_gear(none[1]):
                self.note(_after(found.said, found.value))
                return
            found = found._replace(value=none[1])
        if not self._take_aside(found):
            return
        found = self._corrected(found)
        label, value, said, _ = found
        self.take_heading(label, said)
        self.last_label, self._is_beside_gear, self._loose = (
            label,
            label in GEAR and not self.recognizer.has_power(value),
            [],
        )
        if label == "spells" and not self.labels.holder and mentions(said, ["memori[sz]ed", "prepared"]):
            self.note(_after(said, value))  # in a game that keeps no such list
        if label == "notes":
            self.note(value if mentions(said, ["notes?", "comments", "remarks", "else"]) else _after(said, value))
        elif label in ("derived", "next level"):
            self.note(_after(said, value))
        elif label == "scores":
            self._add_scores(value, said=said)
        elif label in _SHORT_LISTS:
            self._add_short_list(label, value)
        elif self.labels.holder and label in (*self.labels.spell_lists, "power"):
            self.last_label = self.labels.holder
            is_nested = is_nested or label != self.labels.holder or mentions(said, ["spells?"])
            self.written.add(
                self.last_label, f"{NESTED if is_nested else ''}{'Power ' if label == 'power' else ''}{value}"
            )
        elif label in GEAR and self.recognizer.has_power(value):
            self._add_holder_among_gear(label, value)
        else:
            self.written.add(label, value)

    def _take_aside(self, found: Found) -> bool:
        """Of the brackets after a label. False if they say that its value is not the character's to carry."""
        label, _, said, _ = found
        aside = re.search(r"\([^()]*\)$", said)
        if not aside or said in self.headings or label in ("notes", "secret", "derived"):
            return True
        if label in (*GEAR, *COINS) and (is_elsewhere(aside[0][1:-1]) or mentions(aside[0], WORDS.debts)):
            self.note(f"{said}: {found.value}")
            return False
        self.headings.add(said)
        if label in self.labels.spell_lists and SPELLS_A_DAY.fullmatch(aside[0]):
            self.written.add(label, aside[0])
        elif label != "scores" and not self._only_explains(aside[0]):
            self.note(said)
        return True

    def _only_explains(self, aside: str) -> bool:
        """As those of `HP (max)`, `Gear (carried)` and `STR (prime)` do."""
        known = (*WORDS.fillers, *WORDS.at_most, *WORDS.at_present, *WORDS.weight_columns, "p", "prime", "primary")
        return all(word in known or self.labels.named(word) for word in bare(aside).split())

    def add_unlabelled(self, text: str, *, may_be_gear: bool = True) -> str:
        """Gives the label that its words showed, if any."""
        self.require_few_notes()
        may_be_gear = may_be_gear and not (self._loose and is_elsewhere(self._loose[-1]))
        label = self.recognizer.label_of(text)
        if self.is_under_a_holder and self.recognizer.is_held_spell(text):
            label = self.last_label
        elif label == self.labels.holder and may_be_gear and self._lists_gear_too(text):
            label = "gear"
        if self._is_beside_gear and (count := _HOW_MANY.fullmatch(text)):
            self.written.values[self.last_label][-1] += f" x{count[1]}"
        elif self._says_who(text, label):
            self.opening.append(latest(text))
        elif label and (may_be_gear or label not in ("gear", "coins")):
            self.written.among_gear.update(self._loose if label == "gear" else [])
            is_an_attack = label == "gear" and re.fullmatch(r"[^,]+,? \(?\d?d\d+\S*", text)  # so it may be listed too
            heals = re.search(r"(?i)heal|potion|cure", text)
            self.add(Found("equipped" if is_an_attack and not heals else label, text))
            return label
        elif not only_leads(text):
            self.leave(text, among_gear=self._is_beside_gear)
        return ""

    def leave(self, text: str, *, among_gear: bool) -> None:
        self.written.leave(text)
        self._loose.append(tidy(text))
        if among_gear:
            self.written.among_gear.add(tidy(text))

    def _says_who(self, text: str, label: str) -> bool:
        if self.labels.has_classes and descriptions.is_description(text) and self.last_label != "languages":
            return True
        if not self.is_opening or label == "scores":
            return False
        may_be_the_name = not self.opening and "name" not in self.written.values  # as Pike is
        is_introduction = self.labels.has_classes and descriptions.is_description(text.partition(",")[2])
        return not label or may_be_the_name or is_introduction or (label == "gear" and not re.search(r"[,\d]", text))

    def _corrected(self, found: Found) -> Found:
        """Where the value, or how the label was written, shows more than the label does."""
        label, value, said, is_told = found
        if label not in HEALTH:
            value = latest(value)
        if label in self.labels.abilities and re.search(r"(?i)[★*]|\((?:p|prim\w+)\)", said):
            value += "★"
        elif label == "expertise":
            value = value.removeprefix("in ") if "(" in value else value.removeprefix("in ").rstrip(")")
        elif label == "level":
            value = descriptions.levels_in_figures(f"{value} level").removeprefix("level ").removesuffix(" level")
        elif label.endswith("xp"):
            value = descriptions.with_classes_spelled_out(value)
        elif label == "name" and self.is_under_a_holder and not self.is_opening and self._is_named():
            label = "spells" if self.recognizer.is_mostly("spells", value) else self.last_label
        elif label == "power" and not value[0].isdigit():
            label = self.labels.holder
        elif label == "name" and is_told:
            value = re.sub(r",? (?:and )?(?:s?he(?:['’]s| is)|I(?:['’]m| am)) ?", ", ", value)
            value = re.sub(r"(?:, (?:who\w*|an?)?)+$", "", value)
        elif label in GEAR and re.fullmatch(r"[+-]?\d+(?: \(.*\))?", value):
            label, value = ("armor bonus", value) if bare(said).startswith("armo") else (label, f"{said}: {value}")
        elif label in GEAR and bare(said) == "attacks":  # the bonus is not the weapon's own
            value = re.sub(r" ([+-]\d+)(?=[, ]+\(?\d?d\d)", r" (\1 to hit)", value)
        elif label in GEAR and (re.search(r"\s\d/\d$|\d ?(?:st|lbs?)$", value) or mentions(said, WORDS.weight_columns)):
            self.written.gives_weights = True
        elif label in self.labels.spell_lists and re.fullmatch(r"[+-]\d+|\d\d", value):  # a save
            label = "derived"
        elif label == "spells" and bare(said) == "magic" and bare(value) != "shield" and self.recognizer.is_gear(value):
            label = "gear"
        elif label == "spells" and is_told and self.recognizer.label_of(value) == "languages":
            label = "languages"
        return Found(label, value, said, is_told)

    def _is_named(self) -> bool:
        return "name" in self.written.values or bool(self.opening)

    def _add_scores(self, text: str, *, said: str) -> None:
        order, figures = self.labels.abilities_in(said), re.findall(r"\d+", text)
        if self.labels.abilities_in(text) and not figures:  # the secondary ones
            self.note(f"{said} {text}")
        elif len(figures) < len(self.labels.abilities):
            self.add_unlabelled(text)
        elif len(order) == len(figures):
            for ability, figure in zip(order, figures, strict=True):
                self.written.add(ability, figure)
        else:
            self.written.add("scores", text)

    def _add_short_list(self, label: str, text: str) -> None:
        """Gear may follow it on the line, with no label of its own."""
        for cut in re.finditer(r"; | [/-] |\t", text):
            rest = re.split(r" / |\t", text[cut.end() :])
            if self.recognizer.label_of(rest[0]) in ("gear", "coins"):
                self.written.add(label, text[: cut.start()])
                for part in rest:
                    self.add_unlabelled(part)
                return
        self.written.add(label, text)

    def _add_holder_among_gear(self, label: str, text: str) -> None:
        gear, holders = self._gear_and_holders(text)
        if gear and self.recognizer.is_gear(", ".join(gear)):
            self.written.add(label, ", ".join(gear))
        elif gear:
            self.leave(", ".join(gear), among_gear=True)
        self.last_label = self.labels.holder
        for holder in holders:
            self.written.add(self.last_label, holder)

    def _gear_and_holders(self, text: str) -> tuple[list[str], list[str]]:
        """A thing with spells runs from its name to its last spell, or to the bracket that closes them."""
        gear, holders, is_open = list[str](), list[str](), False
        for entry in _BETWEEN_ENTRIES.split(text):
            may_be_a_spell = self.recognizer.is_held_spell(entry) or not self.recognizer.is_gear(entry)
            if is_open and may_be_a_spell:
                holders[-1] += f", {entry}"
            elif self.recognizer.has_power(entry):
                holders.append(entry)
                while gear and self._has_no_name(holders[-1].partition(", ")[0]):
                    holders[-1] = f"{gear.pop()}, {holders[-1]}"
            else:
                gear.append(entry)
                is_open = False
                continue
            is_open = not _SPELLS_IN_BRACKETS.search(entry)
        return gear, holders

    def _lists_gear_too(self, text: str) -> bool:
        gear, holders = self._gear_and_holders(text)
        return bool(holders and gear) and self.recognizer.is_gear(", ".join(gear))

    def _has_no_name(self, entry: str) -> bool:
        """`Power 8`, or `an Arcanum of Power 8`."""
        sign = self.labels.holder_sign.search(entry)
        before = entry[: sign.start()] if sign else entry
        return not bare(before) or self.labels.named(before) == self.labels.holder
