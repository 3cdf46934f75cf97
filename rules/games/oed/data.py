"""OED's tables, and how they go on past their ends."""

import re

from pydantic import Field

from rules.datafiles import read_csv, read_toml
from rules.equipment.gear import Shop
from rules.equipment.items import Item
from rules.model import Model, Ratio
from rules.text.spelling import fold

BLANK_BOOK = "Blank Spellbook"
_ORDINALS = ("First", "Second", "Third", "Fourth", "Fifth", "Sixth")
BOOK_NAMES = {level: f"{ordinal}-Level Spellbook" for level, ordinal in enumerate(_ORDINALS, 1)}


class _Shop(Shop):
    """Written spellbooks are known by name, though no shop sells them."""

    def item_called(self, typed: str) -> Item:
        words = set(re.findall(r"\w+", fold(typed).replace("spell book", "spellbook"))) - {"level"}
        if words == {"spellbook"}:
            return spellbook(1)
        for level, ordinal in enumerate(_ORDINALS, 1):
            for number in (ordinal.lower(), str(level), f"{level}{ordinal[-2:]}"):
                if words == {number, "spellbook"}:
                    return spellbook(level)
        return super().item_called(typed)


def spellbook(level: int) -> Item:
    return SHOP.listings[BLANK_BOOK].item.replace(name=BOOK_NAMES[level], base=BOOK_NAMES[level])


def _allows(weapons: list[str], weapon: Item) -> bool:
    """Only listed weapons have a size, so the rest are the referee's to judge."""
    return not weapons or not weapon.size or weapon.base in weapons or f"{weapon.size} {weapon.kind}" in weapons


class Race(Model):
    """A race's traits, and its limits on levels and weapons."""

    hint: str
    traits: str = ""
    tongue: str = ""
    limits: dict[str, int] = Field(default_factory=dict)
    optional_wizard: bool = False
    born_wizard: bool = False
    resists_magic: int = 0
    against_giants: int = 0
    at_range: int = 0
    hides_in_woods: bool = False
    detects_in: str = ""
    weapons: list[str] = Field(default_factory=list)
    small: bool = False

    def allows(self, weapon: Item) -> bool:
        return _allows(self.weapons, weapon)


class CharacterClass(Model):
    """A class's hit dice, XP and to-hit tables, and the gear that it may use."""

    hint: str
    ability: str
    hit_die: int
    last_die: int
    hp_after: int
    xp: list[int]
    xp_after: int
    to_hit: list[int]
    to_hit_after: Ratio
    armor: int
    shield: bool = False
    weapons: list[str] = Field(default_factory=list)
    swims: int = 0
    kit: list[str]

    def xp_for(self, level: int) -> int:
        past = level - len(self.xp)
        return self.xp[-1] + past * self.xp_after if past > 0 else self.xp[level - 1]

    def to_hit_at(self, level: int) -> int:
        return int(level * self.to_hit_after) if level > len(self.to_hit) else self.to_hit[level - 1]

    def allows(self, weapon: Item) -> bool:
        return _allows(self.weapons, weapon)


class Save(Model):
    """A kind of save, and what adds to it."""

    bonus: int
    hint: str
    counts_as: str = ""
    magic: bool = False
    ability: str = ""
    feat: str = ""


class Task(Model):
    """Something that succeeds so many times in 6, and what adds to that."""

    chance: int
    ability: str = ""
    thieves: bool = False
    scenes: tuple[str, ...] = ()
    feat: str = ""
    feat_bonus: int = 0


class GameData(Model):
    """The contents of OED's data.toml."""

    alignments: list[str]
    tongues: list[str]
    movement: list[int]
    load_thirds: list[int]
    slots: list[list[int]]
    npc_races: list[str]
    npc_classes: list[str]
    skills: list[str]
    crafts: dict[str, int]
    brews: dict[str, int]
    also: dict[str, list[str]]
    races: dict[str, Race]
    classes: dict[str, CharacterClass]
    saves: dict[str, Save]
    tasks: dict[str, Task]
    feats: dict[str, str]


class _Spell(Model):
    name: str
    level: int


DATA = read_toml("rules.games.oed", "data.toml", GameData)
SPELLS = {spell.name: spell.level for spell in read_csv("rules.games.oed", "spells.csv", _Spell)}
SHOP = _Shop(coin="sp", unit="st", spells=SPELLS)


def modifier(score: int) -> int:
    """0 from 9 to 12, and one more or less for each three points beyond."""
    return (score - 10) // 3 if score > 12 else min(0, score // 3 - 3)


def slots(wizard_level: int) -> list[int]:
    """Past the table, spell levels 1-3 and 4-6 gain a slot by turns."""
    past = wizard_level - len(DATA.slots)
    if past <= 0:
        return DATA.slots[wizard_level - 1] if wizard_level else []
    return [count + ((past + 1) // 2 if place < 3 else past // 2) for place, count in enumerate(DATA.slots[-1])]
