"""Cuts a paste of several sheets into one for each character."""

from itertools import pairwise

from rules.refusal import Refusal
from rules.sheets import headings
from rules.sheets.labels import WORDS, Found, Labels, bare
from rules.sheets.markup import BULLET
from rules.text.wording import quoted


def sheets_in(lines: list[str], labels: Labels) -> list[list[str]]:
    """A second set of scores is a second character."""
    scans = [labels.scan(line) for line in lines]
    scored, seen = [], set[str]()
    for place, scan in enumerate(scans):
        abilities = {label for label, _ in scan if label in labels.abilities}
        if any(label == "scores" and value[:1].isdecimal() for label, value in scan):
            abilities = set(labels.abilities)
        opens_with_one = bool(scan) and scan[0].label in abilities
        if len(abilities) > 2 or opens_with_one:
            ahead = {label for later in scans[place : place + 2 * len(labels.abilities)] for label, _ in later}
            if not seen or (abilities & seen and len((ahead | abilities) & set(labels.abilities)) > 2):
                scored.append(place)
                seen = set()
            seen |= abilities
    starts = [0, *(_start(lines, scans, after=earlier, scores=later) for earlier, later in pairwise(scored))]
    return [lines[start:end] for start, end in pairwise([*starts, len(lines)])]


def _start(lines: list[str], scans: list[list[Found]], *, after: int, scores: int) -> int:
    """The line with the name that goes with these scores."""
    between = range(scores, after, -1)
    for place in between:
        if any(label == "name" for label, _ in scans[place]):
            return place
    for place in between:
        if not scans[place] or scans[place][0].label or BULLET.match(lines[place]):
            continue
        name, rest = headings.name_and_rest(scans[place][0].value)
        if headings.is_description(name) or bare(name) in WORDS.dividers:
            continue
        if not lines[place - 1] or place >= scores - 1 or headings.description(rest)[0]:
            return place
    raise Refusal(f"{quoted(lines[scores])} gives scores a second time. If it is another character, put a name above.")
