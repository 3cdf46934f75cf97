"""Reads the text of the bot's own sheet, whose layout leaves no doubt."""

import re
from itertools import pairwise

from rules.engine.written import Written
from rules.sheets import descriptions
from rules.sheets.labels import GEAR, Labels
from rules.sheets.markup import without_markdown
from rules.text.spelling import tidy

DETAILS = "↳"  # starts a line that belongs to the thing above
_HEALTH = re.compile(r"(?m)^(?:\*\*)?HP(?:\*\*)? \d+/\d+ [▰▱]+\s*$")
_FRAME = re.compile(r"Scores (?:entered|rolled)(?: · \d+ sets? thrown away)?|The table sees what .*|Played by .*")
_STANDING = re.compile(r"(?: · (?:away|retired|dead|down|hireling|hidden))+$")
_SCORE = re.compile(r"([A-Z]{3}) (\d+ \([+-]\d+\)(?: ★)?)")
_TITLED = re.compile(r"(To hit|Hit die|Attack bonus|[A-Z]\w+)(?: ★)?:?(?: (.*))?")
_ONE_A_LINE = ("xp", "spells", "arcana")


def is_printed(text: str) -> bool:
    return bool(_HEALTH.search(text))


def read_printed(text: str, labels: Labels) -> list[Written]:
    lines = [line for typed in text.splitlines() if (line := tidy(without_markdown(typed)))]
    starts = [max(0, place - 2) for place, line in enumerate(lines) if _HEALTH.match(line)]
    sheets = [_sheet(lines[start:end], labels) for start, end in pairwise([*starts, len(lines)])]
    for written, start in zip(sheets, starts, strict=True):
        if start and lines[start - 1].startswith("Played by "):
            written.add("player", lines[start - 1].removeprefix("Played by "))
    sheets[0].notes += [line for line in lines[: starts[0]] if not _FRAME.fullmatch(line)]
    return sheets


def _sheet(lines: list[str], labels: Labels) -> Written:
    name, summary, *rest = [*lines, "", ""]
    written = Written({"printed": [name], "name": [name.removesuffix(" joins the party")]})
    if standing := _STANDING.search(summary):
        written.values["standing"] = standing[0].split(" · ")[1:]
        summary = summary[: standing.start()]
    if labels.has_classes:
        _describe(written, summary)
    label = ""
    for line in filter(None, rest):
        if not _FRAME.fullmatch(line):
            label = _read_line(written, line, above=label, labels=labels)
    return written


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
        if line.startswith(DETAILS) and "gear" in written.values:
            written.values["gear"][-1] += line
        elif line.startswith(("•", "- ")):
            written.add("gear", line[1:].strip())
        elif re.search(r"\d", line):
            written.leave(line)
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
