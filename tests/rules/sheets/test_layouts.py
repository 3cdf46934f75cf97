"""One character reads the same in sentences, forms, tables and files."""

import json
import random

import pytest

from benchmarks import sheets
from rules.refusal import Refusal
from tests.rules.sheets.test_doubt import JUNO, WAT
from tests.rules.sheets.test_reading import SCORES, carried, only, read

PLAIN = f"{WAT}HP 4/9\nXP 1300\nGear: dagger, 3 torches\nMoney: 6 sp"
FORM = "\n".join(
    [
        "What is your character called?\nWat\nRace?\nHuman\nClass and level\nThief 2\nAlignment\nNeutral",
        "Ability scores (Str, Int, Wis, Dex, Con, Cha)\n8, 12, 9, 17, 13, 11\nHit points (now / max)\n4/9",
        "Experience\n1300\nWhat did you buy?\ndagger; torches, 3\nSilver left over\n6",
    ]
)
PROSE = """Wat is a second-level human thief, Neutral. I rolled 8 for Strength, 12 for Intelligence,
9 for Wisdom, 17 for Dexterity, 13 for Constitution and 11 for Charisma. He is down to 4 of his 9 hit points, and
has earned 1,300 experience. He carries a dagger and three torches. That leaves six silver."""
COLUMNS = """Wat                 Neutral Human Thief 2

ABILITIES           COMBAT          EQUIPMENT
Str  8              HP    4/9       Dagger
Int 12              Move  12"       Torches (3)
Wis  9              XP    1,300     6 sp
Dex 17
Con 13
Cha 11"""
CELLS = """Field;Value;Comment
Name;Wat;
Race;Human;
Class;Thief 2;
AL;N;
STR;8;-1
INT;12;
WIS;9;
DEX;17;+2
CON;13;
CHA;11;
HP;4;max 9
XP;1.300;
Item 1;Dagger;
Item 2;Torch x3;
SP;6;"""
SAVED = {
    "name": "Wat",
    "race": "Human",
    "classes": [{"class": "Thief", "level": 2, "xp": 1300}],
    "alignment": "Neutral",
    "stats": {"str": 8, "int": 12, "wis": 9, "dex": 17, "con": 13, "cha": 11},
    "hp": 4,
    "maxHp": 9,
    "gear": [{"item": "dagger", "qty": 1}, {"item": "torch", "qty": 3}],
    "silver": 6,
}
LAYOUTS = {"form": FORM, "prose": PROSE, "columns": COLUMNS, "cells": CELLS, "json": json.dumps(SAVED)}


@pytest.mark.parametrize("text", LAYOUTS.values(), ids=LAYOUTS)
def test_the_layout_changes_nothing(text):
    wat = only(text)
    assert (wat.name, wat.stats) == ("Wat", only(PLAIN).stats)


@pytest.mark.parametrize("first", [FORM, PROSE, COLUMNS], ids=["form", "prose", "columns"])
def test_a_party_may_mix_layouts(first):
    wat, tam = read(f"{first}\n\n{FORM.replace('Wat', 'Tam')}").characters
    assert (wat.name, tam.name, wat.stats) == ("Wat", "Tam", tam.stats)


def test_twenty_sheets_written_without_sight_of_the_reader():
    assert [sheets.judged(sheet)[1] for sheet in sheets.SHEETS[:20]] == [[]] * 20


def test_a_mangled_sheet_is_read_or_refused():
    chance, outcomes = random.Random(1), set()
    for sheet in sheets.SHEETS[:40]:
        letters = list(sheet["text"])
        for _ in range(8):
            letters[chance.randrange(len(letters))] = chance.choice("()[]:,|\t\n0²?")
        try:
            outcomes.add("asked" if read("".join(letters), sheet["game"]).gap else "read")
        except Refusal:
            outcomes.add("refused")
    assert {"asked", "read"} <= outcomes


@pytest.mark.parametrize(
    "lines",
    [
        "Arcanum\tPower\tSpell\tSpell power\nBell\t9\tWeb\t4\n\t\tHum\t2\nKey\t4\tKnock\t4",
        "She carries the Bell (Power 9), which holds Web (4) and Hum (2).\nArcanum 2: Key [4] -> Knock [4]",
        "Gear\n- Bell, arcanum, pow 9: Web p4, Hum p2\n- Key (arcanum, P4: Knock P4)",
    ],
)
def test_arcana_in_a_table_a_sentence_or_the_gear(lines):
    described = [arcanum.description for arcanum in only(JUNO + lines, "project-odd").stats.arcana]
    assert [text.removeprefix("the ") for text in described] == ["Bell, Power 9: Web 4, Hum 2", "Key, Power 4: Knock 4"]


@pytest.mark.parametrize(
    ("lines", "things"),
    [
        ("Gear\n- ~~chain mail~~ plate\n- ~~rope~~ cut by a troll", {"Plate Mail": 1}),
        ("Gear: shield (2), sling, 4 vials", {"Shield": 1, "Sling": 1, "vial": 4}),
        ("Gear\n- Holy water, 2 vials\n- journal\n- Sword, 1d8", {"Holy Water": 2, "journal": 1, "Sword": 1}),
        ("Attacks: Spear +4, d6+1\nGear: spear", {"Spear": 1}),
        ("Started with 90 sp and bought:\nRope\nBackpack\nLeft: 5 sp", {"Rope": 1, "Backpack": 1}),
        ("Gear: rope\nShopping list: lantern, sword", {"Rope": 1}),
    ],
)
def test_only_what_is_carried_is_gear(lines, things):
    assert {name: count for name, (count, _) in carried(only(f"{WAT}HP 9\n{lines}")).items()} == things


def test_a_secret_alignment_stays_out_of_the_notes():
    wat = only(f"Wat\nHuman Thief 2\nchaotic (the party thinks neutral)\n{SCORES}\nHP 9")
    assert (wat.stats.sheet.chaotic, wat.notes) == (True, "")


def test_a_class_with_no_xp_beside_one_with_some_is_asked_about():
    assert read(f"Lia, Elf Fighter 2 / Wizard 2, Neutral\n{SCORES}\nHP 9\nFighter XP 2,100").gap.step.key == "xp"


def test_a_note_that_repeats_the_sheets_own_words_is_kept():
    """Matching it against them once took exponential time."""
    wat = only(f"Wat, Human Fighter 1, Neutral\n{SCORES}\nHP 9\nNotes: {'Fighter 1 ' * 40}forever")
    assert wat.notes.endswith("forever")


@pytest.mark.parametrize(
    "lines",
    [
        "Notes: likes ale. Secret: a spy",
        "Notes: likes ale ||a spy||",
        "Notes: likes ale\n||a\nspy||",
        "Notes: likes ale\n[spoiler]a spy[/spoiler]",
        "Notes: likes ale\nGM only: a spy",
        "Notes: likes ale\n🔒 a spy",
        "Notes: likes ale\n\nSecret: not what he seems.\nHe is a spy.",
        "Notes: likes ale\n\nWat's own secrets:\n- Background: a spy",
    ],
)
def test_a_secret_however_marked_stays_out_of_the_notes(lines):
    wat = only(f"{WAT}HP 9\n{lines}")
    assert wat.notes.rstrip(".") == "likes ale"
    assert "a spy" in wat.stats.sheet.secret


@pytest.mark.parametrize(
    ("heading", "cell"), [("Secret notes", "a spy"), ("Notes", "||a spy||"), ("Notes", "Secret: a spy")]
)
def test_a_secret_in_a_spreadsheet(heading, cell):
    wat = only(f"Name,Class,Race,AL,STR,INT,WIS,DEX,CON,CHA,HP,{heading}\nWat,Thief 1,Human,N,8,12,9,17,13,11,4,{cell}")
    assert (wat.notes, wat.stats.sheet.secret) == ("", "a spy")


def test_a_spoiler_around_a_sheet_or_a_value_hides_nothing():
    assert only(f"||{PLAIN}||").stats == only(PLAIN.replace("4/9", "||4/9||")).stats == only(PLAIN).stats


def test_a_secret_in_brackets_ends_with_them():
    wat = only(f"{WAT}HP 9 (secret: a spy), XP 300")
    assert wat.stats == only(f"{WAT}HP 9, XP 300").stats.replace(secret="a spy")


@pytest.mark.parametrize("label", ["Gear: ", "Gear\n", ""])
@pytest.mark.parametrize("word", ["secret", "GM only"])
def test_a_things_secret_is_its_own(label, word):
    wat = only(f"{WAT}HP 9\n{label}dagger, ring ({word}: cursed, and it bites), rope, 10 sp")
    assert wat.stats.inventory.purse.sp == 10
    assert [(item.name, item.secret, item.notes) for item, *_ in wat.stats.inventory.secrets] == [
        ("ring", "cursed, and it bites", "")
    ]


@pytest.mark.parametrize("line", ["True alignment: Chaotic", "||actually Chaotic||"])
def test_a_true_alignment_is_chaotic_and_notes_of_chaos_are_secret(line):
    wat = only(f"{WAT}HP 9\n{line}\nNotes: serves Chaos")
    assert (wat.stats.sheet.chaotic, wat.notes, wat.stats.sheet.secret) == (True, "", "serves Chaos")


@pytest.mark.parametrize("name", ["So Yeon", "Maria da Silva", "Jack o' Lantern", "Oisín mac Finn"])
def test_a_name_keeps_all_its_words(name):
    assert only(PLAIN.replace("Wat", name)).name == name


def test_a_name_that_is_an_ability_is_asked_for():
    assert read(PLAIN.replace("Wat", "Dex")).gap.step.key == "name"


@pytest.mark.parametrize("thing", ["- dog", "- ox", "journal"])
def test_a_thing_that_could_be_a_heading_ends_no_list(thing):
    bullet = thing[:2] if thing.startswith("-") else ""
    wat = only(f"{WAT}HP 9\nGear:\n{bullet}rope\n{thing}\n{bullet}sword")
    assert (len(wat.stats.inventory.stacks), wat.notes) == (3, "")


PRINTED = """Wat
Human Thief 2
HP 4/9 ▰▰▰▰▱▱▱▱▱▱
STR 8 (-1) INT 12 (+0)
WIS 9 (+0) DEX 17 (+2)
CON 13 (+1) CHA 11 (+0)
Alignment Neutral
Gear
Weapons
• Dagger
{}
Coins 6 sp"""


@pytest.mark.parametrize("line", ["• lantern", "* lantern", "lantern", "Gear: lantern", "Gear:\n- lantern"])
def test_a_thing_typed_into_a_printed_sheet_is_carried(line):
    assert sorted(item.name for item, *_ in only(PRINTED.format(line)).stats.inventory.stacks) == ["Dagger", "Lantern"]


def test_notes_and_secrets_of_a_printed_sheet():
    wat = only(PRINTED.format("Notes: likes ale\nSecret: a spy") + "\nSecrets\n🔒 Dagger: cursed")
    assert (wat.notes, wat.stats.sheet.secret) == ("likes ale", "a spy; Dagger: cursed")


def test_a_printed_sheet_beside_a_typed_one_is_refused():
    with pytest.raises(Refusal, match="Paste each kind by itself"):
        read(f"{PRINTED.format('')}\n\n{PLAIN}")


@pytest.mark.parametrize(
    ("line", "purse"),
    [
        ("Gold: 80 gp", "80 gp"),
        ("Gold: 80 gold pieces", "80 gp"),
        ("Gold: 80 sp", "80 sp"),
        ("Gold: 80 gp, 5 sp", "80 gp 5 sp"),
        ("GP 80 SP 5", "80 gp 5 sp"),
    ],
)
def test_a_coin_after_a_labelled_amount_is_its_unit(line, purse):
    wat = only(f"{WAT}HP 9\n{line}")
    assert (str(wat.stats.inventory.purse), wat.notes) == (purse, "")


@pytest.mark.parametrize("account", ["40gp - 12 = 28gp", "40 gp - 12gp = 28 gp", "40 - 12 = 28 gp"])
def test_a_sum_of_coins_is_its_result(account):
    assert only(f"{WAT}HP 9\nMoney: {account}, 7 sp").stats.inventory.purse == (28, 7, 0)


@pytest.mark.parametrize("aside", ["(18 with the feat)", "(18 w/ feat)"])
def test_a_score_with_another_beside_it_is_asked_about(aside):
    assert read(f"{WAT.replace('STR 8', f'STR 15 {aside}')}HP 9", "oed").gap.step.key == "STR"


@pytest.mark.parametrize("separator", [" - ", " | ", " — "])
def test_a_sheet_on_one_line_is_as_one_on_many(separator):
    fields = ["Bo", "Dwarf Fighter 3", "Lawful", "STR 15 INT 8 WIS 11 DEX 13 CON 16 CHA 7", "AC 3", "12 gp 40 sp"]
    fields += ["xp 4,500", "14/19 hp", "chain mail, shield"]
    character = only(separator.join(fields))
    assert character.stats == only("\n".join(fields)).stats
    assert (character.stats.health, character.stats.inventory.purse) == ("14/19", (12, 40, 0))


@pytest.mark.parametrize("joiner", ["\n", " - "])
def test_dashes_do_not_cut_a_secret_short(joiner):
    fields = ["Juno", "STR 12 DEX 13 INT 9 WIL 10", "HP 12", "Secret: werewolf - HP 20 - bite 2d4 - 30 gp buried"]
    character = only(joiner.join(fields), "project-odd")
    assert character.stats.sheet.secret == "werewolf - HP 20 - bite 2d4 - 30 gp buried"
    assert not character.notes
