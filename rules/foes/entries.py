"""Cuts a list or a page of foes into one entry for each. The same commas part foes and their figures."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import NamedTuple

from rapidfuzz import fuzz, process

from rules.foes.attack_words import continues_attacks, is_attack
from rules.foes.bestiary import KnownMonsters, monster_key
from rules.foes.figures import LEADER, TRAITS
from rules.foes.headings import NUMBER, Heading, read_heading
from rules.foes.printed import DICE, RANGE, label_first, labels_in, masked, plain
from rules.refusal import Refusal
from rules.text.wording import quoted

MAX_NAME_WORDS = 6
MAX_LINE_LENGTH = 4000
MAX_JOINERS = 30
NEAR_MISS = 85  # of 100
MAIN_FIGURES = {"hit dice", "armor class", "hit points", "STR"}

_QUALIFIER = re.compile(
    r"(?i)average|avg|typical|max(?:imum)?|min(?:imum)?|full|current|total|each|all|now|only|and|or|has|have|with"
    r"|about|base|natural|usually|leader|\w+ed"
)
_BULLET = re.compile(r"(?:[-*•▶►▸·]|\d{1,3}[.)]) ")
_NAME_LABEL = re.compile(r"(?:name|monster|creature): (?=\S)", re.IGNORECASE)
_ROOM = re.compile(rf"(?:\d{{1,3}}[a-z]?[.)] )?([A-Z][A-Za-z' -]+)\. (?=(?i:{NUMBER}) )")
_NAME_AND_STOP = re.compile(r"([A-Z][a-z'-]+(?: [A-Z][a-z'-]+){0,3})\. (?=(?:STR|HD|AC) )")
_SEPARATOR = re.compile(r"[,;] ?|(?<!\bno|\bst|\bmr|\bdr|\blt)(?<!\bsgt|\bmrs)(?<!\bcapt)\. ", re.IGNORECASE)
_JOINER = re.compile(r"(?:^| )(and|plus|&|\+|with|led by) ", re.IGNORECASE)
_ARMS = re.compile(
    r"(?i)(?:an? )?(?:(?:[a-z]*(?:bow|sword|axe)|spear|club|mace|sling|dagger|shield)s?|plate|chain|leather) "
)
_MAIN = r"(?:hd|hp|ac|def|str|dex|wil)"
_BEFORE_A_FOE = re.compile(
    rf"(?i)(?:, | (?:and|plus|&|\+) )(?=(?:(?:{NUMBER}|the) )?(?P<name>[a-z'-]+(?: [a-z'-]+){{0,2}}?)"
    rf"(?:$|[,;:]| \(| (?:{_MAIN}|x) ?\d| (?:and|plus|&|\+|with) ))"
)
_NO_FOE = re.compile(r"(?i)^(?:each|with|in) |\b(?:helm(?:et)?|buckler|shield|armou?r|mail|hide|scales|form)s?$")
_MAIN_FIGURE = re.compile(rf"(?i):? \(?{_MAIN}:? ?\d")
_LEADING_FIGURE = re.compile(r"(?i):? (?:hd|str):? ?\d")  # after a comma, `human form AC 9` is no other foe
_TWO_PART_NAME = re.compile(r"([A-Z][A-Za-z'-]+), ([A-Z][A-Za-z' -]+?)(?=:| ?\(|$| (?:AC|HD)\b)")
# The table sees a name. So that of `Dragon (Red)` takes its bracket, but a remark in lower case stays a reminder.
_A_SORT = re.compile(r"[A-Z][A-Za-z-]*(?: [A-Z][A-Za-z-]*){0,2}|red|black|white|green|blue|gold|small|large|young|old")
_SIZE_AND_SORT = re.compile(r"(?:Tiny|Small|Medium|Large|Huge) (?:humanoid|beast|undead|monstrosity|fiend|construct)")
_TIMES_LAST = re.compile(r"([^\d(:]+?) ?(\(\0*\)) ?(x ?\d+)", re.IGNORECASE)
_FIGURE_LAST = re.compile(r" (\d[\d+/-]*) ?(hd|hp)(?: each)?( ?)$", re.IGNORECASE)


class Cell(NamedTuple):
    """One figure in a spreadsheet's row."""

    kind: str
    heading: str
    value: str


@dataclass
class Entry:
    """One kind of foe: its heading, and its statistics still as text."""

    heading: str
    statistics: str = ""
    leader: bool = False
    number: str | None = None  # None if it is in the heading
    cells: list[Cell] = field(default_factory=list)
    description: list[str] = field(default_factory=list)
    figures: list[str] = field(default_factory=list)  # that are labelled outside brackets, in order

    def name_and_number(self, known: KnownMonsters) -> Heading:
        return read_heading(self.heading, known) if self.number is None else Heading(self.heading, self.number)

    def add(self, separator: str, text: str) -> None:
        self.statistics += separator + text
        self.figures += [kind for kind, _ in labels_in(label_first(text))]


class _Clause(NamedTuple):
    """The words between two separators. The first of a line has a line end for its separator."""

    separator: str
    text: str


def split_entries(text: str, known: KnownMonsters) -> list[Entry]:
    entries: list[Entry] = []
    lines = list(_lines(plain(text)))
    for line, following in zip(lines, [*lines[1:], ""], strict=False):
        if named := _NAME_LABEL.match(line):
            line = line[named.end() :]
            if entries and not entries[-1].figures and not _has_figures(entries[-1].statistics):
                entries.pop()  # that was the page's title
        elif entries and _is_description(line, known):
            entries[-1].description.append(_BULLET.sub("", line, count=1))
            continue
        if (room := _ROOM.match(line)) and not _is_known(room[1], known) and _names_a_foe(line[room.end() :], known):
            line = f"{room[1]}: {line[room.end() :]}"
        if (titled := _NAME_AND_STOP.match(line)) and not _starts_with_label(line):
            line = f"{titled[1]}: {line[titled.end() :]}"
        line = _with_name_in_order(line[bullet.end() :] if (bullet := _BULLET.match(line)) else line, following, known)
        clauses = list(_clauses(line, known))
        for clause, after in zip_longest(clauses, clauses[1:]):
            last = entries[-1] if entries else None
            entry = _entry_from(clause, known)
            is_title = clause.text == line and not _has_figures(line) and not line[0].islower()
            is_title = is_title or bool(last and after and _heads_fresh_figures(clause, after, last))
            if last and clause.separator == ". " and not last.figures and _is_sentence(clause.text, known):
                last.description.append(clause.text)
            elif entry and (not last or not last.figures or _is_another(entry, last, clause, known, is_title=is_title)):
                entries.append(entry)
            elif last:
                last.add(clause.separator, clause.text)
            else:
                raise Refusal(f"Put the foe's name before {quoted(clause.text)}, as in cultist (HD 1, AC 7).")
    return entries


def with_foes_apart(line: str, known: KnownMonsters) -> str:
    """In `orc hp 5 and eel hd 1 ac 7`, the joiner becomes a semicolon, or the eel's figures would be the orc's."""

    for joiner in reversed([*_BEFORE_A_FOE.finditer(masked(line))]):
        if re.search(r"(?i)[a-z] ?\d", line[: joiner.start()]) and _comes_before_a_foe(joiner, line, known):
            line = f"{line[: joiner.start()]}; {line[joiner.end() :]}"
    return line


def _comes_before_a_foe(joiner: re.Match[str], line: str, known: KnownMonsters) -> bool:
    name, after = joiner["name"], line[joiner.end("name") :]
    qualifies = all(map(_QUALIFIER.fullmatch, name.split())) or _NO_FOE.search(name)
    if qualifies or _ARMS.match(f"{name} ") or any(labels_in(f"{name} 1")):
        return False
    if joiner[0] == ", ":
        own, earlier = re.split("[,;]", after)[0], line[: joiner.start()].rpartition(";")[2]
        repeated = {kind for kind, _ in labels_in(own)} & {kind for kind, _ in labels_in(earlier)}
        return bool(_LEADING_FIGURE.match(after) or (_MAIN_FIGURE.match(after) and repeated))
    return bool(_MAIN_FIGURE.match(after) or _is_known(name, known))


def _heads_fresh_figures(clause: _Clause, after: _Clause, last: Entry) -> bool:
    """The `Eel` of `Toad, AC 7, HD 2; Eel, AC 4, HD 3` is a name, since the toad has an armor class already."""
    may_be_a_name = clause.separator != ", " or clause.text[0].isupper()
    repeated = {kind for kind, _ in labels_in(label_first(after.text))} & MAIN_FIGURES & set(last.figures)
    return (
        may_be_a_name
        and _is_whole(last)
        and _starts_with_label(after.text)
        and bool(repeated or clause.separator == "\n")
    )


def _lines(text: str) -> Iterator[str]:
    """With those joined that a narrow column has broken."""
    line = ""
    for piece in text.splitlines():
        ends_in_label = any(label.end() == len(line) + 1 for _, label in labels_in(f"{line} 1")) and line[-1:].isupper()
        is_open = masked(f"{line}.").endswith("\0") or line.endswith((",", ";", ":", " x", " or", " and"))
        runs_on = line and piece[:1].islower() and len(line.split()) > MAX_NAME_WORDS and not _has_figures(line + piece)
        if piece.isdecimal() and line[-1:].isdecimal():  # HP in a column
            line = f"{line}, {piece}"
        elif line and (is_open or ends_in_label or runs_on or piece.startswith(("(", "["))):
            line = f"{line} {piece[bullet.end() :] if (bullet := _BULLET.match(piece)) else piece}".strip()
        else:
            yield from _whole(line)
            line = piece
        if len(line) > MAX_LINE_LENGTH:
            raise Refusal(f"The line {quoted(line)} runs past {MAX_LINE_LENGTH:,} characters, or has an open bracket.")
    yield from _whole(line)


def _whole(line: str) -> Iterator[str]:
    if masked(f"{line}.").endswith("\0"):
        raise Refusal(f"A bracket is never closed in {quoted(line)}.")
    if re.search(r"\w", line):
        yield line


def _has_figures(text: str) -> bool:
    """The main ones, in brackets or out."""
    opened = label_first(re.sub(r"[()]", ",", text))
    return any(kind in MAIN_FIGURES and opened[label.end() :][:1] in "-0123456789" for kind, label in labels_in(opened))


def _is_description(line: str, known: KnownMonsters) -> bool:
    """A sentence about the foe, such as `Undead: make no noise until they attack.`"""
    words = line[bullet.end() :] if (bullet := _BULLET.match(line)) else line
    if _starts_with_label(words) or _has_figures(words):
        return False
    first = next(_clauses(words, known), _Clause("", "")).text
    if _is_known(first.partition("(")[0], known) or is_attack(first):
        return False
    return len(first.split()) > MAX_NAME_WORDS or words.endswith(".") or bool(re.match(r"[^(]+: +[A-Za-z]", words))


def _names_a_foe(text: str, known: KnownMonsters) -> bool:
    """At its start."""
    entry = _entry_from(next(_clauses(text, known), _Clause("", "")), known)
    return bool(entry and (_is_known(entry.heading, known) or _has_figures(entry.statistics)))


def _is_sentence(text: str, known: KnownMonsters) -> bool:
    """Too long for a name, and with no foe in it that would be lost."""
    words = text.split()
    if _SIZE_AND_SORT.fullmatch(text):
        return True
    return len(words) > MAX_NAME_WORDS and not _has_figures(text) and not any(_is_known(word, known) for word in words)


def _starts_with_label(text: str) -> bool:
    return any(label.start() == 0 for _, label in labels_in(label_first(text)))


def _with_name_in_order(line: str, following: str, known: KnownMonsters) -> str:
    """An index's `Rat, Giant` is one foe, where `Goblin, Ogre` is two."""
    parts = _TWO_PART_NAME.match(line)
    if not parts or _is_known(parts[2], known) or _starts_with_label(line[parts.start(2) :]):
        return line
    name = f"{parts[2]} {parts[1]}"
    is_one = _is_known(name, known) or _has_figures(line) or _starts_with_label(following)
    return name + line[parts.end() :] if is_one else line


def _clauses(line: str, known: KnownMonsters) -> Iterator[_Clause]:
    start, separator = 0, "\n"
    for cut in _SEPARATOR.finditer(masked(f"{line};")):
        text = line[start : cut.start()].strip()
        if len(_JOINER.findall(masked(text))) > MAX_JOINERS:  # each is weighed against all that follows it
            raise Refusal(f"{quoted(text)} runs on too long. Put commas between the foes.")
        while joiner := _joiner_in(text, known):
            if joiner.start():
                yield _Clause(separator, text[: joiner.start()])
            separator, text = f" {joiner[1].lower()} ", text[joiner.end() :]
        if text:
            yield _Clause(separator, text)
        start, separator = cut.end(), cut[0]


def _joiner_in(text: str, known: KnownMonsters) -> re.Match[str] | None:
    """The `and` of `6 goblins and an ogre`, but not that of `immune to sleep and charm`."""
    for joiner in _JOINER.finditer(masked(text)):
        before, after = text[: joiner.start()], text[joiner.end() :]
        entry = _entry_from(_Clause("", after), known)
        is_foe = entry and (_is_known(entry.heading, known) or _has_figures(after))
        if joiner[1].lower() == "with":
            if is_foe and not _ARMS.match(after) and (_is_known(before, known) or before.endswith(")")):
                return joiner
        elif (
            _is_known(before, known)
            or (is_foe and (not before or before.endswith(")") or _is_counted(after)))
            or (is_foe and _is_counted(before) and before.endswith("s"))  # `3 gobbos and Troll (HD 6)`
            or (is_foe and entry and _is_known(entry.heading, known) and not _is_known(text, known))
        ):
            return joiner
    return None


def _entry_from(clause: _Clause, known: KnownMonsters) -> Entry | None:
    """The entry that these words would start, if they have a name."""
    text, leader = clause.text, clause.separator == " led by "
    if _is_known(text, known):
        return Entry(text, leader=leader)
    if _starts_with_label(text) or text.lower() in TRAITS[1:] or LEADER.fullmatch(text):
        return None
    if (times := _TIMES_LAST.fullmatch(masked(text))) and _has_figures(text[times.end(1) :]):  # `wolf (HD 2) x3`
        text = f"{times[1]} {times[3]} {text[slice(*times.span(2))]}"
    text = label_first(text)
    labelled = next((label.start() for _, label in labels_in(text)), len(text))
    text = _FIGURE_LAST.sub(r" \2 \1\3", text[:labelled]) + text[labelled:]
    hidden = masked(text)
    if (titled := re.match(rf"[^:\0]+: (?={NUMBER} )", hidden, re.IGNORECASE)) and not any(labels_in(titled[0])):
        inner = _entry_from(clause._replace(text=text[titled.end() :]), known)  # as in "Cellar: 6 goblins"
        if inner and (_is_known(inner.heading, known) or _has_figures(inner.statistics)):
            inner.description.append(titled[0].strip(": "))
            return inner
    starts = [label.start() for _, label in labels_in(text)][:1]
    for bracket in re.finditer(r"[(\[]\0*[)\]]", hidden):
        inside = text[bracket.start() + 1 : bracket.end() - 1]
        is_number = re.fullmatch(rf"x?(?:{DICE}|{RANGE}|\d+)", inside, re.IGNORECASE)
        is_words = bool(_A_SORT.fullmatch(inside)) and not LEADER.fullmatch(inside)
        in_name = is_words and inside.lower() not in TRAITS and _has_figures(text[bracket.end() :])
        if not (is_number or in_name or _is_known(text[: bracket.end()], known)):
            starts.append(bracket.start())
    if colon := re.search(r": (?!\d+$)| - ", hidden):
        starts.append(colon.start())
    arms = re.search(r" (?:(?:armed )?with |in (?=plate|chain|leather))", hidden)
    if arms and (_is_known(text[: arms.start()], known) or (starts and _ARMS.match(text, arms.end()))):
        starts.append(arms.start())
    start = min(starts, default=len(text))
    entry = Entry(text[:start].strip(" :-"), leader=leader)
    if not re.search(r"[^\W\d]", entry.heading):
        return None
    if marked := re.fullmatch(r"(?i)(.+) leader", entry.heading):
        entry.leader = True
        if _is_known(marked[1], known) and not _is_known(entry.heading, known):
            entry.heading = marked[1]
    statistics = re.sub(r"^\[(.*)\]$", r"(\1)", text[start:].strip(" :-"))
    if (armed := re.fullmatch(r"([^()\d]+) \(([^()]+)\)", statistics)) and _has_figures(armed[2]):
        statistics = f"({armed[1]}; {armed[2]})"  # those of `with spears (hp 5)` are the foe's
    entry.add("", statistics)
    return entry


def _is_another(entry: Entry, last: Entry, clause: _Clause, known: KnownMonsters, *, is_title: bool) -> bool:
    """Whether a clause in the midst of one foe's figures starts the next foe."""
    if _is_known(entry.heading, known):
        return last.figures[-1] != "special" or clause.separator != ", " or _is_counted(clause.text)
    if _has_figures(entry.statistics):
        needed = 1 if _is_a_name(entry.heading) else 2
        if _is_whole(last) and len(_kinds(entry) & MAIN_FIGURES) >= needed:
            return True
        if _is_whole(entry) and _is_known(last.heading, known):
            return True
        is_first_of_its_kind = entry.figures and entry.figures[0] not in last.figures
        return not is_first_of_its_kind or clause.separator.strip() != "," or _is_counted(clause.text)
    if is_attack(clause.text) and not (_is_counted(clause.text) and re.match(f"{DICE}|{RANGE}", clause.text)):
        return False
    if last.figures[-1] in ("attacks", "damage") and continues_attacks(clause.text):
        return False
    if entry.figures or len(entry.heading.split()) > MAX_NAME_WORDS:
        return False
    name = read_heading(entry.heading, known).name
    is_near = process.extractOne(monster_key(name), list(known), scorer=fuzz.ratio, score_cutoff=NEAR_MISS)
    return is_title or bool(is_near) or clause.separator == " led by "


def _is_a_name(heading: str) -> bool:
    """That of `ghost HP 5` is, and those of `average hp 5` and `with shield AC 4` are not."""
    return bool(re.fullmatch(r"[^\W\d]+", heading)) and not _QUALIFIER.fullmatch(heading)


def _kinds(entry: Entry) -> set[str]:
    """Of its figures, with armor as one kind on either scale."""
    return {kind.removeprefix("ascending ") for kind in entry.figures}


def _is_whole(entry: Entry) -> bool:
    """Whether it has all the figures that a foe needs."""
    return any(needed <= _kinds(entry) for needed in ({"hit dice", "armor class"}, {"STR", "DEX"}))


def _is_counted(text: str) -> bool:
    return bool(re.match(rf"{NUMBER} ", text, re.IGNORECASE))


def _is_known(heading: str, known: KnownMonsters) -> bool:
    return monster_key(read_heading(heading, known).name) in known
