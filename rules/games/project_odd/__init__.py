"""Project Odd."""

from rules.datafiles import read_text
from rules.engine.checks import Check
from rules.engine.game import Game, Switch
from rules.games.project_odd import arcana, fighting
from rules.games.project_odd.creation import create
from rules.games.project_odd.data import DATA
from rules.games.project_odd.foes import ProjectOddFoes
from rules.games.project_odd.items import Arcanum
from rules.games.project_odd.pasting import SHEET_RULES
from rules.games.project_odd.procedures import PROCEDURES
from rules.games.project_odd.sheet import ProjectOddSheet, ProjectOddStats
from rules.games.project_odd.shop import SHOP

_HINTS = {name: f"{save.made_with}; against: {save.made_against}" for name, save in DATA.saves.items()}

GAME = Game(
    key="project-odd",
    title="Project Odd",
    sheet=ProjectOddSheet,
    stats=ProjectOddStats,
    create=create,
    creation_options={},
    saves=[Check(ability, "save", hint) for ability, hint in _HINTS.items()],
    checks=[Check(ability, "check", hint) for ability, hint in _HINTS.items()],
    shop=SHOP,
    foes=ProjectOddFoes(),
    sheet_rules=SHEET_RULES,
    item=Arcanum,
    actions=arcana.ACTIONS | fighting.ACTIONS,
    switches={"burden": Switch(False, "each Arcanum above INT takes 1 off saves, attacks and damage")},
    rules=read_text("rules.games.project_odd", "rules.md") + read_text("rules.engine", "procedures.md"),
    procedures=PROCEDURES,
)
