"""Turns the tables inside a sheet into plain lines."""

import re
from itertools import pairwise

from rules.sheets.labels import WORDS, Labels, bare

_ALSO_THINGS = ("backpack", "pack", "spellbook", "spell book", "book")  # as well as labels
_NUMBER_COLUMNS = {*WORDS.count_columns, *WORDS.figure_columns}
_ONE_FIGURE = re.compile(r"\d+(?:/\d+)?(?: ?\([^()]*\))?[*★]?")


def with_figures_beside_labels(lines: list[str], labels: Labels) -> list[str]:
    """`STR DEX CON` above `12 9 15` is one line."""
    joined: list[str] = []
    for line in lines:
        above = next((earlier for earlier in joined[:-3:-1] if earlier), "")
        names = above.split("\t") if "\t" in above or labels.named(above) else re.split(r"[ ,;/]+", above)
        figures = line.split("\t") if "\t" in line else _ONE_FIGURE.findall(line)
        if labels.named(above) and re.fullmatch(r"\d+ / \d+", line):
            figures = [line]
        if line.count("/") > 1 and line.replace("/", "").replace(" ", "").isdecimal() and len(figures) < len(names):
            figures = re.findall(r"\d+", line)
        is_row = "\t" in line or not bare(_ONE_FIGURE.sub("", line))
        is_header = all(map(labels.named, names)) and labels.named(above) not in labels.lists
        if is_row and is_header and len(names) == len(figures):
            while joined.pop() != above:
                pass
            line = "\t".join(f"{name.rstrip(':')}: {figure}" for name, figure in zip(names, figures, strict=True))
        elif joined and _is_value_of(joined[-1], line, labels):
            line = f"{joined.pop()}: {line}"
        joined.append(line)
    return joined


def _is_value_of(above: str, line: str, labels: Labels) -> bool:
    """`NAME` above `Odo`. With a colon, it is a box that was left blank."""
    is_label = bare(above) in WORDS.words and ":" not in above
    return is_label and bool(line) and not labels.named(line) and not any(label for label, _ in labels.scan(line))


def with_gear_labelled(lines: list[str], labels: Labels) -> list[str]:
    """Under `Item Qty Weight`, `Dagger 2 1` is gear."""
    labelled: list[str] = []
    columns: list[str] = []
    for above, line in pairwise(["", *lines]):
        name, *cells = line.split("\t")
        if bare(above) == "arcanum power spells" and len(cells) == 2:
            labelled[-1:] = [f"Arcana: {name}, Power {cells[0]}: {cells[1]}"]
        elif _heads_gear(line):
            columns = cells
        elif columns and cells and ":" not in name and (not labels.named(name) or bare(name) in _ALSO_THINGS):
            labelled.append(_gear_line(name, cells, columns))
        elif line or not _heads_gear(above):  # a rule under the header doesn't end the table
            columns = []
            labelled.append(line)
    return labelled


def _heads_gear(line: str) -> bool:
    first, *others = map(bare, line.split("\t"))
    return first in WORDS.item_columns and bool(
        {*others} & {*WORDS.count_columns} or (others and {*others} <= {*_NUMBER_COLUMNS, *WORDS.text_columns})
    )


def _gear_line(name: str, cells: list[str], columns: list[str]) -> str:
    count, remarks = "", cells[len(columns) :]
    for column, cell in zip(columns, cells, strict=False):
        if bare(column) in WORDS.count_columns and cell.isdecimal():
            count = f" x{cell}"
        else:
            remarks.append(f"{column} {cell}" if re.fullmatch(r"[\d./+-]+", cell) else cell)
    # Empty cells are lost by now, so in a short row a weight could pass for a count.
    is_unclear = count not in ("", " x1") and len(cells) < sum(bare(column) in _NUMBER_COLUMNS for column in columns)
    if is_unclear or bare(name) == "total":
        return f"Notes: {' '.join([name, *cells])}"
    return f"Gear: {name} ({', '.join(remarks)}){count}" if remarks else f"Gear: {name}{count}"
