"""ODD's tables."""

from rules.datafiles import read_toml
from rules.equipment.gear import Shop
from rules.games.oed.data import SPELLS
from rules.model import Model


class CharacterClass(Model):
    """A class's hit die, the abilities that it wants most, and its starting kit."""

    hit_die: int
    wants: list[str]
    kit: list[str]
    casts_with: str = ""


class GameData(Model):
    """The contents of ODD's data.toml."""

    modifiers: list[int]
    races: list[str]
    hit_dice: list[int]
    like: dict[str, str]
    hints: dict[str, str]
    classes: dict[str, CharacterClass]
    other_class: CharacterClass


DATA = read_toml("rules.games.odd", "data.toml", GameData)
SHOP = Shop(coin="gp", unit="lb", spells=SPELLS)


def modifier(score: int) -> int:
    if score < len(DATA.modifiers):
        return DATA.modifiers[score]
    return 4 + (score - 20) // 2


def class_named(name: str) -> CharacterClass:
    return DATA.classes.get(name, DATA.other_class)


def model_for(name: str) -> CharacterClass:
    """The class whose hit die, scores and kit are suggested."""
    return class_named(DATA.like.get(name.lower().replace(" ", "-"), name))
