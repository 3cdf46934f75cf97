"""A bestiary to be kept: blocks of statistics, or a spreadsheet with a header."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from rules.foes.bestiary import KnownMonsters, monster_key
from rules.foes.entries import split_entries
from rules.foes.figures import Figures
from rules.foes.headings import monster_name, read_heading
from rules.foes.monster import Monster
from rules.foes.printed import SCORES, figure_headed, plain
from rules.foes.reading import read_entry
from rules.refusal import Refusal
from rules.text.spelling import fold
from rules.text.spreadsheet import spreadsheet_readings
from rules.text.wording import quoted

MAX_MONSTERS = 1000
MAX_PROBLEMS = 20  # beyond which reading stops, if nothing has been read
MAX_ROWS_ABOVE = 10  # the header

_NAME_HEADING = re.compile(r"(?:monster|creature|foe|enemy|npc)s?(?:[ _]name)?|name")
_EMPTY = ("", "-", "--", "n/a", "?")


class Collection(NamedTuple):
    """The monsters that were read, and a sentence on each thing that was left out."""

    monsters: list[Monster]
    problems: list[str]


def read_collection(text: str, known: KnownMonsters, require: Callable[[Monster], None] = lambda _: None) -> Collection:
    """One bad row among hundreds doesn't stop the rest. `require` may refuse a monster that was read."""
    rows = _rows_under_header(text)
    monsters: dict[str, Monster] = {}
    problems = []
    for found in _from_rows(rows, known) if rows else _from_blocks(text, known):
        try:
            if isinstance(found, Refusal):
                raise found
            require(found)
            if monsters.setdefault(monster_key(found.name), found) != found:
                raise Refusal(f"{quoted(found.name)}: an earlier monster has that name. Give this one another.")
        except Refusal as refusal:
            problems.append(str(refusal))
        if len(monsters) > MAX_MONSTERS:
            raise Refusal(f"A campaign has at most {MAX_MONSTERS:,} monsters, and that has more.")
        if len(problems) > (MAX_MONSTERS if monsters else MAX_PROBLEMS):
            raise Refusal(problems[0])
    if not monsters:
        raise Refusal(problems[0] if problems else "I found no monster. Write one like Cultist: HD 1, AC 7, dagger d4.")
    return Collection(list(monsters.values()), problems)


def _rows_under_header(text: str) -> list[list[str]]:
    """With the header first, or none if this is no spreadsheet."""
    for sheet in spreadsheet_readings(text):
        for place, row in enumerate(sheet.rows[:MAX_ROWS_ABOVE]):
            headings = [plain(cell) for cell in row]
            figures = {figure_headed(heading) for heading in headings} - {"other"}
            if figures and any(_NAME_HEADING.fullmatch(fold(heading)) for heading in headings):
                return [headings, *sheet.checked().rows[place + 1 :]]
            if {"hit dice", "armor class"} <= figures and not re.search(r"\d", "".join(headings).replace("C0", "")):
                raise Refusal("That spreadsheet needs a column headed Name or Monster.")
    return []


def _from_rows(rows: list[list[str]], known: KnownMonsters) -> Iterator[Monster | Refusal]:
    header, *body = rows
    names = [place for place, heading in enumerate(header) if _NAME_HEADING.fullmatch(fold(heading))]
    name_at = min(names, key=lambda place: "name" not in fold(header[place]))
    kinds = [figure_headed(heading) for heading in header]
    if not {*SCORES, "armor class"} & set(kinds):
        kinds = ["armor class" if kind == "armour" else kind for kind in kinds]
    for row in body:
        cells = [plain(cell) for cell in row]
        if cells == header:  # repeated at the top of a page
            continue
        name = cells[name_at].rstrip("*")
        try:
            if not name:
                raise Refusal("That row has no name.")
            figures = Figures()
            for place, (kind, heading, cell) in enumerate(zip(kinds, header, cells, strict=True)):
                if place != name_at and cell.lower() not in _EMPTY:
                    _add_cell(figures, kind=kind, heading=heading, cell=cell)
            name = monster_name(name)
            yield _to_keep(figures.monster(name, known.get(monster_key(name))), figures)
        except Refusal as refusal:
            yield refusal.after(f"{quoted(name or ' '.join(cells))}:")


def _add_cell(figures: Figures, *, kind: str, heading: str, cell: str) -> None:
    if not heading:
        raise Refusal(f"{quoted(cell)} is in a column with no heading.")
    # A spreadsheet may show 4 as 4.00, and keeps 1/2 from becoming a date with ="1/2" or '1/2.
    cell = re.sub(r"""^="(.*)"$|^'(?=\d)|^(-?\d+)[.,]0{1,2}$""", lambda marked: marked[1] or marked[2] or "", cell)
    if kind == "other":
        figures.add_remark(heading, cell)
    else:
        figures.add(kind, heading, cell)


def _from_blocks(text: str, known: KnownMonsters) -> Iterator[Monster | Refusal]:
    for entry in split_entries(text, known):
        name = read_heading(entry.heading, known).name
        if not entry.statistics:
            yield Refusal(f"{quoted(name)}: I need its figures, as in HD 2, AC 7.")
            continue
        try:
            yield _to_keep(*read_entry(entry, known))
        except Refusal as refusal:
            yield refusal


def _to_keep(monster: Monster, figures: Figures) -> Monster:
    """HP that are listed for one encounter's foes are not the kind's."""
    if len(figures.hit_points) < 2:
        return monster
    listed = f"hp {', '.join(map(str, figures.hit_points))}"
    return monster.replace(reminder="; ".join(filter(None, (monster.reminder, listed))))
