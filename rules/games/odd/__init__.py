"""ODD, the default game."""

from itertools import combinations

from rules.datafiles import read_text
from rules.engine.checks import Check
from rules.engine.game import Game, Switch
from rules.games.odd import magic, play
from rules.games.odd.creation import create
from rules.games.odd.data import DATA, SHOP
from rules.games.odd.foes import OddFoes
from rules.games.odd.pasting import SHEET_RULES
from rules.games.odd.reading import TURN_UNDEAD
from rules.games.odd.sheet import OddSheet, OddStats

GAME = Game(
    key="odd",
    title="ODD",
    sheet=OddSheet,
    stats=OddStats,
    create=create,
    creation_options={
        "race": DATA.races,
        "class": list(DATA.classes),
        "level": (),
        "primaries": [", ".join(some) for count in (3, 2) for some in combinations(OddSheet.abilities, count)],
    },
    saves=[Check(ability, "save", hint) for ability, hint in DATA.hints.items()],
    checks=[
        *(Check(ability, "check", hint) for ability, hint in DATA.hints.items()),
        Check(TURN_UNDEAD, "check", "a WIS check; turns d12 + CHA of them"),
    ],
    has_own_checks=True,
    shop=SHOP,
    foes=OddFoes(),
    sheet_rules=SHEET_RULES,
    unit="lb",
    actions=play.ACTIONS | magic.ACTIONS,
    switches={"classic": Switch(False, "tests add level against 18, and primaries don't help attacks")},
    rules=read_text("rules.games.odd", "rules.md") + read_text("rules.engine", "procedures.md"),
)
