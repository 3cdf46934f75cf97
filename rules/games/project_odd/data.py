"""Project Odd's tables."""

from rules.datafiles import read_toml
from rules.equipment.gear import Shop
from rules.equipment.items import Item
from rules.games.oed.data import SPELLS
from rules.model import Model


class Save(Model):
    """What an ability's save is made with, and what it is made against."""

    made_with: str
    made_against: str


class GameData(Model):
    """The contents of Project Odd's data.toml."""

    expertises: list[str]
    arcana: list[str]
    kit: list[str]
    shield: int
    weapons: list[str]
    first_spells: list[str]
    saves: dict[str, Save]


DATA = read_toml("rules.games.project_odd", "data.toml", GameData)
WEAPON_DAMAGE = "d6"
SUGGESTED_SPELLS = {name: 2 * level for name, level in SPELLS.items()}


def _without_figures(item: Item) -> Item:
    """Nothing has a price here, every weapon does the same, and only a shield has listed armour."""
    armor = DATA.shield if item.kind == "shield" else 0
    damage = WEAPON_DAMAGE if item.damage else ""
    return item.replace(
        value=0, size="", damage=damage, armor=armor, pierce=0, pierce_from=0, notes="" if damage else item.notes
    )


SHOP = Shop(coin="gp", unit="", adapt=_without_figures, priced=False, weapon_words=DATA.weapons)
