"""The built-in monsters, whose figures are from Daniel R. Collins's monster database for OED."""

import re
from collections.abc import Iterable
from functools import cache

from rules.datafiles import read_csv
from rules.foes.monster import ARMOR_SUM, Monster, MonsterAttack
from rules.model import Model
from rules.text.spelling import fold, stem

_IRREGULAR = {"men": "man", "mice": "mouse", "lice": "louse", "oxen": "ox", "geese": "goose", "fungi": "fungus"}
_IRREGULAR_PLURAL = re.compile(rf"(?:men|\b(?:{'|'.join(_IRREGULAR)}))\b")


class KnownMonsters(dict[str, Monster]):
    """By `monster_key`."""

    takes_scores = False  # whether their game lets a foe be given by its scores alone


class _Row(Model):
    name: str
    hit_dice: str
    armor_class: int  # descending
    move: str
    attacks: int
    damage: str
    threat: int
    traits: str = ""
    reminder: str = ""


def monster_key(name: str) -> str:
    """`Lizard Man`, `lizardmen` and `LIZARD-MEN` are one monster."""
    return stem(_IRREGULAR_PLURAL.sub(lambda plural: _IRREGULAR[plural[0]], fold(name)))


def ends_in(name: str, typed: str) -> bool:
    """By whole words, in the singular or the plural."""
    words = name.split()
    return any(monster_key(" ".join(words[start:])) == monster_key(typed) for start in range(len(words)))


def known_monsters(own: Iterable[Monster] = (), *, takes_scores: bool = False) -> KnownMonsters:
    """A campaign's own monster stands in for the built-in one of its name."""
    known = KnownMonsters({monster_key(monster.name): monster for monster in (*built_in(), *own)})
    known.takes_scores = takes_scores
    return known


@cache
def built_in() -> tuple[Monster, ...]:
    return tuple(
        Monster.model_validate(
            row.model_dump(exclude={"damage"})
            | {
                "armor_class": ARMOR_SUM - row.armor_class,
                "attacks": [MonsterAttack(times=row.attacks, damage=row.damage)],
                "traits": row.traits.split(),
            }
        )
        for row in read_csv("rules.foes", "bestiary.csv", _Row)
    )
