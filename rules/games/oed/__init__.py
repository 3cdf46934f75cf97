"""OED: Original Edition Delta, expanded."""

from rules.datafiles import read_text
from rules.engine.game import Game, Switch
from rules.equipment.money import COPPER
from rules.games.oed import advancement, books, checks, fighting, magic
from rules.games.oed.character import OedCharacter
from rules.games.oed.creation import create, npc
from rules.games.oed.data import DATA, SHOP
from rules.games.oed.foes import OedFoes
from rules.games.oed.pasting import SHEET_RULES
from rules.games.oed.sheet import OedSheet

GAME = Game(
    key="oed",
    title="OED",
    sheet=OedSheet,
    stats=OedCharacter,
    create=create,
    npc=npc,
    creation_options={"race": list(DATA.races), "class": list(DATA.classes), "level": ()},
    saves=checks.SAVES,
    checks=checks.CHECKS,
    synonyms={word: name for name, words in DATA.also.items() for word in words},
    kinds_of_save={name: save.counts_as for name, save in DATA.saves.items() if save.counts_as},
    shop=SHOP,
    foes=OedFoes(),
    sheet_rules=SHEET_RULES,
    unit="st",
    turn_minutes=1,
    copper_an_xp=COPPER["sp"],
    actions=advancement.ACTIONS | fighting.ACTIONS | magic.ACTIONS | books.ACTIONS | checks.ACTIONS,
    switches={"optional-wizards": Switch(True, "dwarves and halflings may be Wizards")},
    rules=read_text("rules.games.oed", "rules.md") + read_text("rules.engine", "procedures.md"),
)
