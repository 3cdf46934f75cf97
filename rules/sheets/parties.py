"""Cuts a paste of several sheets into one for each character."""

from collections.abc import Sequence
from itertools import pairwise

from rules.refusal import Refusal
from rules.sheets import descriptions, naming
from rules.sheets.layout import Line
from rules.sheets.scanning import Found, Scanner
from rules.sheets.tables import Row
from rules.sheets.vocabulary import is_a_divider, only_leads
from rules.text.wording import quoted


def sheets_in(rows: Sequence[Row], scanner: Scanner) -> list[Sequence[Row]]:
    """A second set of scores is a second character."""
    everyone = set(scanner.labels.abilities)
    parts = [_parts(row, scanner) for row in rows]
    scored, seen = [], set[str]()
    for place, found in enumerate(parts):
        abilities = {part.label for part in found} & everyone
        if any(part.label in ("scores", "") and scanner.labels.is_scores(part.value) for part in found):
            abilities = everyone
        first = next((part for part in found if part.label or not only_leads(part.value)), None)
        if len(abilities) > 2 or (first and first.label in abilities and _has_its_figure(parts, place)):
            ahead = {part.label for later in parts[place : place + 3 * len(everyone)] for part in later}
            if not seen or (abilities & seen and len((ahead | abilities) & everyone) > 2):
                scored.append(place)
                seen = set()
            seen |= abilities
    starts = [0, *(_start(rows, parts, after=earlier, scores=later) for earlier, later in pairwise(scored))]
    return [rows[start:end] for start, end in pairwise([*starts, len(rows)])]


def _parts(row: Row, scanner: Scanner) -> list[Found]:
    if isinstance(row, Found):
        return [row]
    return [] if row.is_aside else [part for sentence in scanner.scan(row.text) for part in sentence.parts]


def _has_its_figure(parts: list[list[Found]], place: int) -> bool:
    """On its line or the next. Without one, `Will` is a name."""
    below = next((found[0] for found in parts[place + 1 : place + 4] if found), Found("", ""))
    return any(part.value for part in parts[place]) or (not below.label and below.value[:1].isdigit())


def _start(rows: Sequence[Row], parts: list[list[Found]], *, after: int, scores: int) -> int:
    """The line with the name that goes with these scores."""
    between = range(scores, after, -1)
    for place in between:
        if any(part.label == "name" for part in parts[place]):
            above = (earlier for earlier in range(place - 1, max(after, place - 6), -1) if not parts[earlier])
            return next(above, place)  # a form may ask the player's name first
    for place in between:
        row = rows[place]
        if not isinstance(row, Line) or not parts[place] or parts[place][0].label or row.has_bullet:
            continue
        name, rest = naming.name_and_rest(parts[place][0].value)
        if descriptions.is_description(name) or is_a_divider(name) or not any(map(str.isalpha, name)):
            continue
        if not parts[place - 1] or place >= scores - 1 or descriptions.description(rest)[0]:
            return place
    again = " ".join(part.typed for part in parts[scores])
    raise Refusal(f"{quoted(again)} gives scores a second time. If it is another character, put a name above.")
