"""Lines of spells as players keep them after a few evenings."""

import pytest

from tests.rules.sheets.test_doubt import JUNO
from tests.rules.sheets.test_reading import SCORES, only, read

GIL = f"Gil\nHuman Wizard 3, Lawful\n{SCORES}\nHP 8\n"
ASH = f"Ash\nElf Fighter 3\n{SCORES}\nHP 8\nPrimaries: INT, DEX\n"


@pytest.mark.parametrize(
    "lines",
    [
        "spellbook (sleep, shield, web)",
        "1st level spells: sleep, shield\n2nd level spells: web",
        "Level 1 spells\nSleep\nShield\nLevel 2 spells\nWeb",
    ],
)
def test_a_book_is_read_under_any_heading(lines):
    assert only(GIL + lines).stats.sheet.spellbook == {"Sleep": 1, "Shield": 1, "Web": 2}


@pytest.mark.parametrize(
    ("lines", "remark"),
    [
        ("Spells\n[x] Sleep\n[ ] Light", "Ticks beside spells are not read"),
        ("Spells\nL1 - sleep, MM", "“MM” is no listed spell"),
        ("Spells: sleep, light\nused today: sleep", "“used today: sleep”"),
    ],
)
def test_what_changes_no_spell_is_pointed_out(lines, remark):
    assert remark in " ".join(only(GIL + lines).remarks)


@pytest.mark.parametrize("spells", ["magic missile - 1d4+1", "bless 1, light 2", "Sleep*, Light", "none left"])
def test_more_than_a_spells_name_is_asked_about(spells):
    assert read(f"{ASH}Spells: {spells}", "odd").gap.step.key == "spells"


def test_a_spells_name_may_hold_a_pair():
    ash = only(f"{ASH}spells: purify food & water, detect evil/good", "odd")
    assert ash.stats.sheet.spells == ("purify food & water", "detect evil/good")


def test_slots_may_stand_in_the_levels_headings():
    assert only(f"{ASH}Spells\nLevel 1 (3): bless\nLevel 2 (2): aid", "odd").stats.daily_slots == [3, 2]


def test_fewer_slots_before_more_may_be_what_is_left():
    text = f"{ASH}Spell slots 1/3\nSpells: bless"
    (ash,) = read(text, "odd", {0: {read(text, "odd").gap.step.key: "1 left of 3"}}).characters
    assert (ash.stats.spells_left, ash.stats.daily_spells) == (1, 3)


def test_what_is_memorized_is_noted_where_the_game_keeps_no_such_list():
    assert only(f"{ASH}Spellbook: sleep, web\nMemorized: sleep", "odd").notes == "Memorized: sleep"


@pytest.mark.parametrize(
    ("lines", "described", "notes"),
    [
        ("Arcanum: watch, power 9\nlight 2 (lasts 1 hour)", "watch, Power 9: Light 2", "light 2 (lasts 1 hour)"),
        ("Arcanum: ring, power 8 (6 free)\nSleep 2", "ring, Power 8: Sleep 2", "(6 free)"),
        ("flaming sword (+2, arcanum power 6: light 2)", "flaming sword +2, Power 6: Light 2", ""),
    ],
)
def test_a_remark_on_an_arcanum_is_no_spell(lines, described, notes):
    juno = only(JUNO + lines, "project-odd")
    assert ([item.description for item, _, _ in juno.stats.inventory.stacks], juno.notes) == ([described], notes)


def test_an_arcanum_that_was_given_away_is_asked_about():
    assert read(f"{JUNO}Arcanum: Mirror P9 (sleep 2) - given to Gus", "project-odd").gap.step.key == "arcana"


def test_fewer_spells_than_the_ability_gives_are_no_total():
    pip = only(
        "Pip, halfling cleric 1\nstr 9 dex 12 con 10 int 8 wis 16 cha 11\nprimaries wis, dex\nhp 5\nslots: 1", "odd"
    )
    assert (pip.stats.daily_slots, pip.remarks[0]) == ([3], "The class's ability adds +2 to the sheet's 1 a day.")
    assert pip.stats.with_spells_a_day("3/2 in all").daily_slots == [3, 2]


@pytest.mark.parametrize("lines", ["dagger, spellbook (sleep, light), robe", "Spells 1st: sleep x2, light"])
def test_a_book_has_just_the_spells_that_are_named(lines):
    assert only(GIL + lines).stats.sheet.spellbook == {"Sleep": 1, "Light": 1}


def test_shield_under_magic_is_the_spell():
    assert only(f"{GIL}Magic\n- Sleep\n- Shield").stats.sheet.spellbook == {"Sleep": 1, "Shield": 1}
