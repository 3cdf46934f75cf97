"""Project Odd's tables."""

from rules.datafiles import read_toml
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
