"""Foes as a referee calls for them: `6 goblins, ogre`."""

import re

from rules.dice import Throw, roll_one
from rules.foes.bestiary import KnownMonsters, monster_key
from rules.foes.monster import MAX_FOES, FoeGroup
from rules.refusal import Refusal
from rules.text.lists import split_list
from rules.text.names import pick

_NUMBER = re.compile(r"(?:(\d{0,3}d\d{1,3}(?:[+-]\d{1,3})?)|(\d{1,6})) ", re.IGNORECASE)


def read_foes(text: str, known: KnownMonsters, throw: Throw) -> list[FoeGroup]:
    groups = []
    for entry in split_list(text):
        counted = _NUMBER.match(entry)
        name = entry[counted.end() :] if counted else entry
        monster = known.get(monster_key(name)) or pick(name, {m.name: m for m in known.values()}, "monster")
        thrown = roll_one(counted[1], throw) if counted and counted[1] else None
        number = max(1, thrown.total) if thrown else int(counted[2]) if counted else 1
        groups.append(FoeGroup(monster, number, thrown=thrown))
    if not 0 < sum(group.number for group in groups) <= MAX_FOES:
        raise Refusal(f"A fight has 1 to {MAX_FOES} foes.")
    return groups
