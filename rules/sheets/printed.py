"""Reads the text of the bot's own sheet, whose layout leaves no doubt, and any lines typed into it."""

import re
from itertools import pairwise

from rules.engine.written import Written
from rules.equipment.items import CATEGORIES
from rules.refusal import Refusal
from rules.sheets import descriptions
from rules.sheets.labels import GEAR, Labels
from rules.sheets.layout import plain_lines
from rules.sheets.lines import SheetReader
from rules.sheets.markup import without_markdown
from rules.sheets.recognizing import Recognizer
from rules.sheets.scanning import Scanner
from rules.text.spelling import tidy

DETAILS = "↳"  # starts a line that belongs to the thing above
_HEALTH = re.compile(r"HP \d+/\d+ [▰▱]+")
_FRAME = re.compile(
    r"Scores (?:entered|rolled)(?: · \d+ sets? thrown away)?|The table sees what .*|Played by .*"
    r"|Secrets|Reveal tells the table.*|To get another's button.*"
)
_STANDING = re.compile(r"(?: · (?:away|retired|dead|down|hireling|hidden))+$")
_SCORE = re.compile(r"([A-Z]{3}) (\d+ \([+-]\d+\)(?: ★)?)")
_TITLED = re.compile(r"(To hit|Hit die|Attack bonus|For the referee|[A-Z]\w+)(?: ★)?:?(?: (.*))?")
_TYPED = re.compile(r"([^\W\d][\w ]*):(?: |$)")
_ONE_A_LINE = ("xp", "spells", "arcana", "secret")
_SHELVES = ("Other gear", *map(str.capitalize, CATEGORIES))


def is_printed(text: str, labels: Labels) -> bool:
    """Only if the name and the summary still stand above the bar of HP."""
    lines = _lines(text) if "▰" in text or "▱" in text else []
    bars = [place for place, line in enumerate(lines) if _HEALTH.fullmatch(line)]
    return bool(bars) and all(
        place > 1 and not any(_is_typed(line, labels) for line in lines[place - 2 : place]) for place in bars
    )


def read_printed(text: str, scanner: Scanner, recognizer: Recognizer) -> list[Written]:
    lines = _lines(text)
    if _has_typed_scores(lines, scanner.labels):
        raise Refusal("That has a sheet that I printed, and a typed one too. Paste each kind by itself.")
    starts = [place - 2 for place, line in enumerate(lines) if _HEALTH.fullmatch(line)]
    sheets = [_sheet(lines[start:end], scanner, recognizer) for start, end in pairwise([*starts, len(lines)])]
    for written, start in zip(sheets, starts, strict=True):
        if start and lines[start - 1].startswith("Played by "):
            written.add("player", lines[start - 1].removeprefix("Played by "))
    sheets[0].notes += [line for line in lines[: starts[0]] if not _FRAME.fullmatch(line)]
    return sheets


def _lines(text: str) -> list[str]:
    return [line for typed in text.splitlines() if (line := tidy(without_markdown(typed)))]


def _is_typed(line: str, labels: Labels) -> bool:
    """No printed label has a colon."""
    typed = _TYPED.match(line)
    return bool(typed and labels.named(typed[1]) not in ("", "derived")) and not line.startswith("Notes ")


def _has_typed_scores(lines: list[str], labels: Labels) -> bool:
    others = "\n".join(line for line in lines if not _SCORE.match(line) and not line.startswith("Notes "))
    scored = re.findall(rf"(?i)\b({labels.ability})[ :=]+\d", others)
    return len(set(map(labels.named, scored))) == len(labels.abilities)


def _sheet(lines: list[str], scanner: Scanner, recognizer: Recognizer) -> Written:
    name, summary, *rest = lines
    labels, reader = scanner.labels, SheetReader(scanner, recognizer)
    written = reader.written
    written.is_printed = True
    written.add("name", name.removesuffix(" joins the party"))
    if standing := _STANDING.search(summary):
        written.values["standing"] = standing[0].split(" · ")[1:]
        summary = summary[: standing.start()]
    if labels.has_classes:
        _describe(written, summary)
    label, typed = "", list[str]()
    for above, line in pairwise([summary, *rest]):
        goes_on = bool(typed) and typed[-1] == above and (above.endswith(":") or line.startswith(("- ", "* ")))
        if goes_on or (_is_typed(line, labels) and not labels.holder_sign.search(line)):
            typed.append(line)
        elif not _FRAME.fullmatch(line):
            label = _read_line(written, line, above=label, labels=labels)
    return reader.read(plain_lines("\n".join(typed), labels))


def _describe(written: Written, summary: str) -> None:
    if gender := re.search(r" \((.+)\)$", summary):
        written.add("gender", gender[1])
        summary = summary[: gender.start()]
    traits, others = descriptions.description(summary)
    for trait in descriptions.unlisted_description(summary) if others else traits:
        written.add(*trait)


def _read_line(written: Written, line: str, *, above: str, labels: Labels) -> str:
    """Gives the label that the line has."""
    titled = _TITLED.fullmatch(line)
    label = (labels.named(titled[1]) or (titled[1] == "Effect" and "effect")) if titled else ""
    if label in GEAR and titled and titled[1] != "Gear":
        label = "derived"
    if above == "gear" and label != "coins":
        _read_gear(written, line)
        return above
    if scores := _SCORE.findall(line):
        for ability, score in scores:
            written.add(ability, score)
    elif titled and label == "notes":
        written.notes.append(titled[2] or "")
    elif titled and label and label != "derived" and not (above == "arcana" and ", Power " in line):
        if titled[2] and label != "gear":
            written.add(label, re.sub(r" [▰▱]+$", "", titled[2]))
        return label
    elif above in _ONE_A_LINE and (above != "xp" or line.endswith("HP)")) and label != "derived":
        written.add(above, line)
        return above
    else:
        written.leave(line)
    return ""


def _read_gear(written: Written, line: str) -> None:
    if line.startswith(DETAILS) and "gear" in written.values:
        written.values["gear"][-1] += line
    elif line.strip("*") not in _SHELVES:
        written.add("gear", re.sub(r"^(?:•|[-*] )\s*", "", line))
