"""A bestiary to be kept: blocks of statistics, or a spreadsheet with a header."""

from collections.abc import Callable
from typing import NamedTuple

from rules.foes.bestiary import KnownMonsters, monster_key
from rules.foes.figures import Figures
from rules.foes.monster import Monster
from rules.foes.reading import entries_in, read_entry
from rules.refusal import Refusal
from rules.text.wording import quoted

MAX_MONSTERS = 1000
MAX_PROBLEMS = 20  # beyond which reading stops, if nothing has been read


class Collection(NamedTuple):
    """The monsters that were read, and a sentence on each thing that was left out."""

    monsters: list[Monster]
    problems: list[str]


def read_collection(text: str, known: KnownMonsters, require: Callable[[Monster], None] = lambda _: None) -> Collection:
    """One bad row among hundreds doesn't stop the rest. `require` may refuse a monster that was read."""
    monsters: dict[str, Monster] = {}
    problems = []
    for entry in entries_in(text, known):
        try:
            if not (entry.statistics or entry.cells):
                raise Refusal(f"{quoted(entry.heading)}: I need its figures, as in HD 2, AC 7.")
            found = _to_keep(*read_entry(entry, known), entry.name_and_number(known).number)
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


def _to_keep(monster: Monster, figures: Figures, number: str) -> Monster:
    """The number of one encounter's foes, and the HP that are listed for them, are not the kind's."""
    notes = [monster.reminder]
    if number not in ("", "1"):
        notes.append(f"number appearing {number}")
    if len(figures.hit_points) > 1:
        notes.append(f"printed with hp {', '.join(map(str, figures.hit_points))}, but each foe throws its own")
    return monster.replace(reminder="; ".join(filter(None, notes)))
