"""Reads a sheet that is written as lines of text."""

import re
from itertools import pairwise, takewhile

from rules.engine.game import Game
from rules.engine.written import Written
from rules.equipment.items import CATEGORIES
from rules.equipment.list_parts import MONEY
from rules.refusal import Refusal
from rules.sheets import headings, tables
from rules.sheets.gear_lists import looks_like_gear
from rules.sheets.labels import WORDS, Found, Labels, bare, is_remark
from rules.sheets.markup import BULLET, NESTED, STRUCK, plain_lines
from rules.sheets.parties import sheets_in
from rules.sheets.shapes import is_a_heading, is_a_label, is_a_place, is_about_a_companion, is_unlike_a_name
from rules.text.spelling import tidy

HEADING_LINES = 3
UNREAD = "unread"  # stands for the label of a list whose heading is none of ours
MAX_NOTES = 200  # each is first tried as gear, which is slow

_ON_ONE_LINE = ("scores", "gear", "equipped", "coins", "languages", "notes", UNREAD, "secret", "primaries", "expertise")
_OTHER_FIGURES = tuple(f"{name} " for name in WORDS.other_figures)
_CARRYING = re.compile(
    r"(?i)(?:s?he |they |i )?(?:(?:has |have )?got|has|have|carries|carry|owns) "
    r"(.+?)(?: left(?: over)?)?(?:\.(?: (.*))?)?"
)
_CLAUSE = re.compile(r"(?:\s[-–—]|[.,;])\s(?=(?:s?he |they )?(?:has|have|carries|carry|owns) )", re.IGNORECASE)
_TITLE = re.compile(r"(?i)\b(?:character (?:sheet|record)|record sheet)\b")
_SENTENCE = re.compile(r"(?:[^\s,]+ ){3,}\S+[.!?]")
_FULL_STOP = re.compile(r"(?:(?<=[\w)]{3})|(?<=[gsc]p))\. (?![^()]*\))")
_NEXT_SENTENCE = re.compile(rf"{_FULL_STOP.pattern}(?=[A-Z\d])")
_GOES_ON = re.compile(r"(?i)(?:[-=]>|→|[+=]|(?:but |currently |now |down |at |to |took |lost )+) ?\d[\d,+=>→ -]*")
_BOTS_OWN = re.compile(r"Scores (?:entered|rolled)(?: · \d+ sets? thrown away)?|The table sees what the buttons .*")
_STANDING = re.compile(r"(?: · (?:away|retired|dead|down|hireling))+$")
_CLASS_XP = re.compile(r"(?:XP )?\w+ [\d,]+(?: of [\d,]+|, at the .+ limit) \(\d+ HP\)")
_SPELL_LINE = re.compile(r"(?i)(?:level|lvl|l) ?\d\W.*\w|\d(?:st|nd|rd|th)?[^:]{0,12}:|cantrips?:|.*\b(?:power |p)\d")
_ALSO_A_THING = re.compile(r"(?i)(?:spell ?books?|backpack)\b(?:[^:]*|: \d+)")  # as well as a heading
_SPELL_HEADING = re.compile(r"(?i)(?:level|lvl) ?(\d):?")
_SURELY_SPELLS = re.compile(r"(?i)(?:(?:level|lvl) ?\d|\d(?:st|nd|rd|th)(?:[ -]level)?):\s[^\W\d]|[^:]*\bpower \d")
_WITH_POWER = re.compile(r"(?i)[^,:]+,? \(?power \d+\)?")
_NAME_AND_NUMBER = re.compile(r"[^\W\d][^\d:]{1,40}[\s(]\d\d?\)?")


def read_lines(text: str, game: Game, labels: Labels) -> list[Written]:
    lines = plain_lines(text, printed=bool(_BOTS_OWN.search(text)))
    lines = tables.with_figures_beside_labels(tables.with_gear_labelled(lines, labels), labels)
    return [_SheetReader(game, labels).read(sheet) for sheet in sheets_in(lines, labels)]


def _with_whole_figures(found: list[Found]) -> list[Found]:
    """`HP 27, currently 19` and `Level 1 -> 2` don't end at their first number."""
    parts: list[Found] = []
    for label, value in found:
        more = None if label or not parts or parts[-1].label not in ("hp", "xp", "level") else _GOES_ON.match(value)
        if more:
            parts[-1] = Found(parts[-1].label, f"{parts[-1].value} {more[0].rstrip(' ,-')}")
        parts.append(Found(label, value[more.end() :] if more else value))
    return parts


def _may_go_on(figure: Found, text: str) -> bool:
    """`at full, 37 at present` may be more of the figure before it. `MV 9` is not."""
    is_a_figure = figure.label in ("hp", "current hp", "max hp", "xp")
    clause = re.split(r"\. ", text)[0]
    is_other = f"{bare(clause)} ".startswith(_OTHER_FIGURES) or _CARRYING.match(clause.removeprefix("and "))
    return is_a_figure and bool(re.search(r"\d", re.sub(MONEY, "", clause))) and not is_other


class _SheetReader:
    def __init__(self, game: Game, labels: Labels) -> None:
        self.game, self.labels = game, labels
        self.has_classes = bool(game.sheet_rules and game.sheet_rules.has_classes)
        self.spell_holders = game.sheet_rules.spell_holders if game.sheet_rules else ""
        self.written = Written()
        self.name = ""  # taken from the heading, for want of a label
        self.is_introduced = False  # whether their race or class stands beside that name
        self.lines_read = 0
        self.open_list = ""  # the label that the next line may belong to
        self.last_list = ""  # the latest that was open
        self.listed: list[str] = []  # the lines under it so far
        self.runs_on = False  # whether a line needs no bullet to belong to it
        self.after_gear = False  # whether the line above gave gear, or is among some
        self.spell_level = ""  # from a heading among the spells, such as `Level 2`
        self.loose: list[str] = []  # the unread lines right above
        self.in_companion = False  # whether this paragraph has turned to a hireling or a beast
        self.in_holder = False  # whether the line above, in a list of gear, was a thing with spells or one of them

    def read(self, lines: list[str]) -> Written:
        if printed := [line for line in lines if _BOTS_OWN.fullmatch(line)]:
            self.written.values["printed"] = printed
        heading = self._heading(lines)
        for place, line in enumerate(lines):
            if not line:
                self.in_companion, self.after_gear, self.loose = False, False, []
                if self.listed or not self.runs_on:
                    self.open_list = ""
            elif line.startswith(STRUCK):  # the list that it stands in goes on
                self.written.notes.append(tidy(line.removeprefix("Notes: ")))
            elif line not in printed and not self._read_printed(line, is_heading=place == heading):
                self._read_line(line, is_heading=place == heading)
        self._settle_name(lines)
        return self.written

    def _heading(self, lines: list[str]) -> int | None:
        """The line with the name. Chatter may stand above it, so it is looked for upwards from the first figure."""
        if "printed" in self.written.values:
            return next(place for place, line in enumerate(lines) if line and not line.startswith("Played by"))
        scans = [self.labels.scan(line) for line in lines]
        if any(label == "name" for scan in scans for label, _ in scan):
            return None
        heading = None
        for place, scan in enumerate(scans):
            if not scan or scan[0].label in ("player", "notes") or bare(lines[place]) in WORDS.dividers:
                continue
            start = "" if scan[0].label else _TITLE.sub("", scan[0].value).strip(" :-–—\t")
            name, rest = headings.name_and_rest(start)
            is_name = headings.could_be_a_name(name) and not self._describes(name) and not is_a_label(name, self.labels)
            has_figures = any(label in (*self.labels.abilities, "scores", "hp", "class", "race") for label, _ in scan)
            if (
                has_figures
                or scan[0].label == "level"
                or self._describes(name)
                or self._introduces(rest)
                or self._is_scores(start)
            ):
                is_fuller = heading is not None and name in lines[heading]
                return place if is_name and not is_fuller and (heading is None or self._introduces(rest)) else heading
            is_title = _TITLE.search(lines[place]) and ":" not in lines[place]
            is_first = heading is None or "" in lines[heading:place]
            if is_name and is_first and not is_title and not re.search(r"(?<![JS]r)[.!?][\"”]?$", start):
                heading = place
        return heading

    def _introduces(self, text: str) -> bool:
        return any(self._describes(piece) for piece in headings.pieces(text)[:1])

    def _read_printed(self, line: str, *, is_heading: bool) -> bool:
        """The lines that only the bot's own sheet has."""
        values = self.written.values
        if "printed" not in values:
            return False
        if is_heading:
            self.written.add("name", line.removesuffix(" joins the party"))
            self.lines_read += 1
        elif self.lines_read == 1 and (standing := _STANDING.search(line)):
            values["standing"] = standing[0].split(" · ")[1:]
            self._read_line(line[: standing.start()], is_heading=False)
        elif line.startswith(NESTED) and "gear" in values:
            values["gear"][-1] += line
        elif _CLASS_XP.fullmatch(line):
            self.written.add("xp", line.removeprefix("XP "))
        elif line.startswith("Effect "):
            self.written.add("effect", line.removeprefix("Effect "))
        else:
            return False
        return True

    def _read_line(self, line: str, *, is_heading: bool) -> None:
        bullet = BULLET.match(line)
        text = line[bullet.end() :] if bullet else line.removeprefix(f"{NESTED} ")
        if self.open_list == "gear" and not bullet and bare(text) in (*CATEGORIES, "item qty"):
            self.listed, self.runs_on = [], True
            return
        found = self.labels.scan(text)
        if self.after_gear and _ALSO_A_THING.fullmatch(text) and (bullet or re.search(r"\d", text)):
            self._add(Found("gear", text))
            return
        if not self.open_list and self._resumes(text):
            self.open_list, self.listed = self.last_list, []
        if found and not found[0].label and self._read_holder(text):
            return
        if self.open_list not in ("", *_ON_ONE_LINE) and (level := _SPELL_HEADING.fullmatch(text)):
            self.spell_level = f"{level[1]}: "
            return
        if self._continues(found, text, bulleted=text != line):
            text = self.spell_level + text
            self._add(Found(self.open_list, f"{NESTED} {text}" if self._is_nested(line) else text))
            self.listed.append(line)
            return
        if self.open_list and not self.listed and found and not found[0].label:
            self.written.doubts.append((self.open_list, text))  # a heading with nothing under it but this
        self.open_list = self.spell_level = ""
        if bare(text) in WORDS.dividers:
            return
        if self._read_companion(found, text):
            return
        if is_heading:
            name, rest = headings.name_and_rest(_TITLE.sub("", found[0].value).strip(" :-–—\t"))
            chatter, self.name = headings.without_chatter(name)
            self.written.notes += filter(None, [chatter])
            self.is_introduced = self._introduces(rest)
            found = [Found("", rest), *found[1:]]
        if found and (is_heading or self._is_about_them(found, text)):
            self._read_parts(found, text)
        else:
            self._read_unlabelled(text)
            if is_a_heading(text) and self.written.values:
                # What stands under `Left at the inn:` is no more theirs to carry than the heading is.
                is_elsewhere = is_a_place(text) or is_remark(text)
                self.open_list, self.listed, self.runs_on = "notes" if is_elsewhere else UNREAD, [], True
        if is_heading or self.written.values.keys() - {"player", "printed"}:
            self.lines_read += 1

    def _read_holder(self, text: str) -> bool:
        """`Black Candle, power 8` may stand among the gear, with its spells under it."""
        if self.open_list != "gear" or not self.spell_holders or "printed" in self.written.values:
            return False
        if _WITH_POWER.fullmatch(text):
            self.written.add(self.spell_holders, text)
            self.in_holder = True
        elif self.in_holder and _NAME_AND_NUMBER.fullmatch(text) and not looks_like_gear(text, self.game.shop):
            self.written.add(self.spell_holders, f"{NESTED} {text}")
        else:
            self.in_holder = False
        return self.in_holder

    def _read_companion(self, found: list[Found], text: str) -> bool:
        """Under `Hireling: Wat`, a second HP or list of gear is Wat's."""
        values = self.written.values
        if not found or "printed" in values or not values.keys() & {"scores", *self.labels.abilities}:
            return False
        if any(label == "secret" for label, _ in found):  # the notes are public
            return False
        if is_about_a_companion(text) and not looks_like_gear(text, self.game.shop):
            self.in_companion = True
        elif not (self.in_companion and found[0].label in values):
            return False
        self.written.notes.append(tidy(text))
        if not found[-1].value or text.endswith(":"):
            self.open_list, self.listed, self.runs_on = "notes", [], True
        return True

    def _resumes(self, text: str) -> bool:
        """`2nd level: Web` belongs to the spells above it, even after a gap."""
        may_resume = self.last_list not in ("", *_ON_ONE_LINE) and bool(_SURELY_SPELLS.match(text))
        return may_resume and not self._describes(text)

    def _is_nested(self, line: str) -> bool:
        """By its indent, or as a bullet under a line that has none."""
        if self.open_list == self.spell_holders and BULLET.match(line) and self.listed:
            return not BULLET.match(self.listed[0])
        return line.startswith(NESTED) and self.open_list not in (*WORDS.lists, *_ON_ONE_LINE) and not self.spell_level

    def _continues(self, found: list[Found], text: str, *, bulleted: bool) -> bool:
        if not self.open_list or not found:
            return False
        label, may_run_on = found[0].label, self.open_list not in _ON_ONE_LINE
        if may_run_on and _SPELL_LINE.match(text) and (label == "level" or not label):
            return True
        if self.open_list == self.spell_holders and not label and _WITH_POWER.fullmatch(text):
            return bulleted or self.runs_on
        if self.open_list == self.spell_holders and not label and _NAME_AND_NUMBER.fullmatch(text):
            return bulleted or self.runs_on or not looks_like_gear(text, self.game.shop)
        if not (bulleted or self.runs_on):
            return False
        if self.open_list in ("notes", UNREAD):
            return not label or (bulleted and ":" not in text)
        if label and label == self.spell_holders and self.open_list == "gear":
            return False
        if label:  # a backpack and a spellbook are things, as well as headings
            is_a_word = label in self.labels.lists and not found[0].value and ":" not in text
            return is_a_word and self.open_list == "gear" and (bulleted or looks_like_gear(text, self.game.shop))
        if bulleted:
            return not (text.endswith(":") and (is_a_place(text) or is_remark(text)))
        if self.listed and BULLET.match(self.listed[-1]):
            return False
        if re.match(r"[^\W\d][^\d:]*:(?!\s?\d)", text):
            return False  # a label that is none of ours
        if is_remark(text.partition(",")[0]) or is_a_heading(text):
            return False
        return not _SENTENCE.fullmatch(text) or looks_like_gear(text, self.game.shop)

    def _is_about_them(self, found: list[Found], text: str) -> bool:
        """`Dog: HP 9` is not."""
        label, start = found[0]
        name, rest = headings.name_and_rest(start)
        if label or self._describes(name) or sum(part.label in self.labels.abilities for part in found) > 2:
            return True
        if "class" not in self.written.values and name and name in self.name and self._introduces(rest):
            found[0] = Found("", rest)
            return True
        is_a_form = "\t" in text and any(part.label for part in found) and ":" not in start.partition("\t")[0][-1:]
        return is_a_form or (self.lines_read < HEADING_LINES and bool(self._unlisted(start, text)))

    def _read_parts(self, found: list[Found], text: str) -> None:
        for before, part in pairwise([Found("", ""), *_with_whole_figures(found)]):
            if part.label:
                self._add(self._without_gear(self._first_sentence(part)))
            elif part.value:
                unread = len(self.written.unread)
                self._read_beside_figures(part.value, text)
                if len(self.written.unread) > unread and _may_go_on(before, part.value):
                    self.written.doubts.append((before.label.split()[-1], text))
        if found[-1].label in self.labels.lists:
            self.open_list = self.last_list = found[-1].label
            self.listed = []
            is_printed = "printed" in self.written.values and self.open_list == "spells"
            self.runs_on = not found[-1].value or text.endswith(",") or is_printed
            if found[-1].value:
                self.listed.append(text)

    def _first_sentence(self, part: Found) -> Found:
        """A list ends at its full stop, and what follows is judged by itself."""
        if (
            part.label not in ("gear", "equipped", "coins", "languages", "expertise", "primaries", "feats")
            or "printed" in self.written.values
        ):
            return part
        has_no_capitals = part.label == "expertise" and part.value.islower()
        value, *sentences = (_FULL_STOP if has_no_capitals else _NEXT_SENTENCE).split(part.value)
        for sentence in sentences:
            self._read_unlabelled(sentence)
        return Found(part.label, value)

    def _without_gear(self, part: Found) -> Found:
        """`Expertise: wrestling - carries a club` goes on to something else."""
        value, *rest = _CLAUSE.split(part.value, maxsplit=1)
        carrying = _CARRYING.fullmatch(rest[0]) if rest and part.label not in ("notes", "secret", "gear") else None
        if not carrying or not looks_like_gear(carrying[1], self.game.shop):
            return part
        self._read_unlabelled(rest[0])
        return Found(part.label, value)

    def _add(self, found: Found) -> None:
        label, value = found
        self.after_gear, self.loose = label in ("gear", "equipped"), []
        if label == "notes":
            self.written.notes += filter(None, [tidy(value)])
        elif label == UNREAD:
            self.written.leave(value)
        elif label == "spells" and value and self.spell_holders in self.written.values:
            self.written.add(self.spell_holders, f"{NESTED} {value}")
        elif label == "gear" and re.search(r"(?:['’]s| of)$", "".join(self.written.values.get(label, [])[-1:])):
            self.written.values[label][-1] += f" {value}"  # a name that was wrapped
        elif value:
            self.written.add(label, value)
        if label == self.open_list and value.endswith(","):
            self.runs_on = True

    def _describes(self, text: str) -> bool:
        return self.has_classes and headings.is_description(text)

    def _unlisted(self, text: str, line: str) -> list[Found]:
        pieces = headings.pieces(text)
        found = headings.unlisted_description(pieces[0]) if self.has_classes and pieces else []
        return found if found and any(label == "level" for label, _ in headings.description(line)[0]) else []

    def _read_beside_figures(self, text: str, line: str) -> None:
        text = text.lstrip(". ")
        is_gear = looks_like_gear(text, self.game.shop) and not headings.description(re.sub(r"\d", "", text))[0]
        if is_gear or _CARRYING.fullmatch(text) or self._is_scores(text):
            self._read_unlabelled(text)
            return
        pieces, others = headings.pieces(text), []
        follows_a_class = False
        for piece in pieces:
            described, rest = headings.description(piece)
            labels = {label for label, _ in described}
            if rest or not self.has_classes or (labels == {"level"} and not follows_a_class):
                is_early = self.lines_read < HEADING_LINES and "class" not in self.written.values
                described = self._unlisted(piece, line) if is_early else []
            for part in described:
                self._add(part)
            follows_a_class = "class" in labels and not rest
            if re.fullmatch("(?:AL )?[LNC]", piece) and "class" in self.written.values:
                self.written.add("alignment", piece[-1])
            elif not described and bare(piece) not in WORDS.dividers and not self.labels.named(piece):
                others.append(piece)
        if others:
            self._read_unlabelled(text if others == pieces else ", ".join(others))

    def _is_scores(self, text: str) -> bool:
        return bool(re.fullmatch(rf"(?:\d\d?(?:[\s,/]+|$)){{{len(self.labels.abilities)}}}", text))

    def _read_unlabelled(self, text: str) -> None:
        if len(self.written.notes) >= MAX_NOTES:
            raise Refusal(f"More than {MAX_NOTES} parts of that are no part of a sheet. Paste the sheet alone.")
        rolls = re.sub(r"^[^\d:]*:\s|\s\(.*\)$", "", text)
        carrying = _CARRYING.fullmatch(text)
        if self._is_scores(rolls):
            self.written.add("scores", rolls)
            self.written.notes += [tidy(text)] if rolls != text else []
        elif carrying and looks_like_gear(carrying[1], self.game.shop):
            self._add(Found("gear", carrying[1]))
            if carrying[2]:
                self._read_unlabelled(carrying[2])
        elif looks_like_gear(text, self.game.shop):
            self.written.among_gear.update(self.loose)
            self._add(Found("gear", text))
        else:
            self.written.leave(text)
            self.loose.append(tidy(text))
            if self.after_gear and not is_a_heading(text):
                self.written.among_gear.add(tidy(text))

    def _settle_name(self, lines: list[str]) -> None:
        values = self.written.values
        if "name" in values:
            name, rest = headings.name_and_rest(values["name"][0])
            if self._describes(rest) and "printed" not in values:
                values["name"][0] = name
                for part in headings.description(rest)[0]:
                    self._add(part)
        elif self.name:
            if self.has_classes and not {"class", "race"} <= values.keys():
                name, described = headings.without_description(self.name)
                if not any(label in values for label, _ in described):
                    self.name = name
                    for part in described:
                        self._add(part)
            if is_unlike_a_name(self.name, self.labels):
                self.written.notes.append(self.name)
            else:
                self.written.add("name", self.name)
            if not self.is_introduced:
                self._doubt_name(lines)

    def _doubt_name(self, lines: list[str]) -> None:
        """Above the first figure, a campaign's title looks just like a name, so the player says which is which."""
        above = list(takewhile(lambda line: not any(label for label, _ in self.labels.scan(line)), lines))
        is_first = self.name in next(filter(None, lines))
        if not is_first and not headings.is_capitalized(self.name):
            self.written.doubts.append(("name", self.name))
        for line in above:
            is_title = line[:1].isupper() and headings.name_and_rest(line) == (line, "") and not _TITLE.search(line)
            if is_title and line in self.written.notes and not is_unlike_a_name(line, self.labels):
                self.written.add("name", line)
