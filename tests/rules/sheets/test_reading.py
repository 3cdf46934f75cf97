import dataclasses
from pathlib import Path

import pytest

from rules.games.registry import GAMES
from rules.refusal import Refusal
from rules.sheets.reading import read_paste

MARROW = """Marrow Finch - Halfling Thief 4 (Neutral)
Str 8  Int 12  Wis 9  Dex 17 (+2)  Con 13  Cha 11
HP 11/16   AC 6   XP 5,310
Gear: leather armor, short sword, sling, 14 bullets, rope, 3 torches
Money: 4 gp, 212 sp
Owes the ferryman a favour."""
OONA = """Oona the Pale

STR 9 (-1), DEX 12 (+2), INT 16 (+6), WIL 13 (+3)
Defence 14 (Armour 2), 9HP
Expertise: Herbs.
Equipment: Spear, Shield, Lantern.
Arcanum: (Bone Flute, Power 9): Sleep (P2), Web (P4), Light (P2)."""
PARTY = """Name;Player;Race;Class;Level;STR;DEX;CON;INT;WIS;CHA;Primaries;HP;Gold;Spells per day;Equipment
Ilse;;Human;Cleric;5;11;9;14;10;16;12;WIS, CON, CHA;31;140;4/3/2;"mace, chain mail, shield"
Dagr;;Dwarf;Fighter;4;17;10;15;8;9;7;STR, CON;34;55;;"battle axe, plate"
"""
SCORES = "STR 8 INT 12 WIS 9 DEX 17 CON 13 CHA 11"


def read(text, game="oed", answers=None):
    return read_paste(text, GAMES[game], GAMES[game].default_settings(), answers)


def only(text, game="oed"):
    paste = read(text, game)
    assert paste.gap is None
    (character,) = paste.characters
    return character


def kept(text, key, game="oed"):
    """The character, once the one question has been answered with its button."""
    step = read(text, game).gap.step
    assert step.key == key
    (character,) = read(text, game, {0: {key: step.suggestion}}).characters
    return character


def carried(character):
    return {item.name: (quantity, equipped) for item, quantity, equipped in character.stats.inventory.stacks}


def test_a_written_sheet_is_read_whole():
    marrow = only(MARROW)
    stats = marrow.stats
    assert (marrow.name, stats.summary, stats.health) == ("Marrow Finch", "Halfling Thief 4", "11/16")
    assert list(stats.sheet.scores.values()) == [8, 12, 9, 17, 13, 11]
    assert (stats.sheet.careers[0].xp, stats.sheet.hp_shift, stats.inventory.purse) == (5310, 0, (4, 212, 0))
    assert [name for name, (_, equipped) in carried(marrow).items() if equipped] == ["Leather", "short sword"]
    assert carried(marrow)["Sling Bullet"] == (14, False)
    assert marrow.notes == "Owes the ferryman a favour."
    assert marrow.remarks == ["AC is 5 by the rules and the gear, not 6."]


def test_a_spreadsheets_exponent_is_not_cut_off():
    assert read(PARTY.replace("Gold", "XP").replace(";140;", ";2E+03;"), "odd").gap.step.key == "xp"


def test_project_odds_own_notation():
    oona = only(OONA, "project-odd")
    assert (oona.name, oona.stats.sheet.expertise, oona.stats.health, oona.notes) == (
        "Oona the Pale",
        "Herbs",
        "9/9",
        "",
    )
    assert [arcanum.description for arcanum in oona.stats.arcana] == ["Bone Flute, Power 9: Sleep 2, Web 4, Light 2"]


@pytest.mark.parametrize(
    "text",
    [
        PARTY.replace(";", "\t"),
        "\ufeffOur party\r\n\r\n" + PARTY.replace("\n", "\r\n") + ";;;\r\n",
        PARTY.replace("Name;", " NAME ;").replace("STR;DEX", "Strength;dex"),
        "\n".join(map(";".join, zip(*(line.split(";") for line in PARTY.splitlines()), strict=True))),
    ],
)
def test_a_spreadsheet_reads_the_same_however_it_was_saved(text):
    answers = {0: {"extra spells": read(PARTY, "odd").gap.step.suggestion}}
    ilse, dagr = read(PARTY, "odd", answers).characters
    assert (ilse.stats.summary, ilse.stats.sheet.slots, ilse.stats.max_hp) == ("Level 5 Human Cleric", (4, 3, 2), 31)
    assert (dagr.stats.sheet.primaries, dagr.stats.inventory.purse.gp) == (("STR", "CON"), 55)
    assert read(text, "odd", answers).characters == [ilse, dagr]


@pytest.mark.parametrize(
    "text",
    [
        f"# Wat\n**Race:** Halfling\n**Class:** Thief\n**Level:** 4\nAlignment: N\n{SCORES}\nHit Points: 11 of 16",
        f"Wat, 4th-level neutral halfling thief. {SCORES}. 11/16 hp",
        "Name: Wat\nHalfling Thief 4, Neutral\nSTR INT WIS DEX CON CHA\n8 12 9 17 13 11\nHP 16 (currently 11)",
        "Wat\nNeutral Halfling T4\n8 STR 12 INT 9 WIS 17 DEX 13 CON 11 CHA\nMax HP 16\nCurrent HP 11",
        "Wat (Halfling Thief, Level 4, Neutral)\n|STR|INT|WIS|DEX|CON|CHA|\n|-|-|-|-|-|-|\n|8|12|9|17|13|11|\nHP 11/16",
    ],
)
def test_ways_of_writing_one_character(text):
    wat = only(text)
    assert (wat.name, wat.stats.summary, wat.stats.health, wat.notes) == ("Wat", "Halfling Thief 4", "11/16", "")
    assert list(wat.stats.sheet.scores.values()) == [8, 12, 9, 17, 13, 11]


@pytest.mark.parametrize("line", ["Dog: HP 9, AC 7", "Owes Tam 20 gp", "Wants his father's sword"])
def test_prose_changes_no_figure(line):
    marrow = only(f"{MARROW}\n{line}")
    assert marrow.stats == only(MARROW).stats
    assert marrow.notes.endswith(line)


def test_each_class_keeps_its_own_level_and_xp():
    elf = only(f"Lia\nElf Magic-User/Fighter 2/3, Lawful\n{SCORES}\nHP 15\nXP: Fighter 4,100, Wizard 2,600").stats
    assert [(career.name, career.level, career.xp) for career in elf.sheet.careers] == [
        ("Fighter", 3, 4100),
        ("Wizard", 2, 2600),
    ]


@pytest.mark.parametrize(
    ("old", "new", "key", "answer"),
    [
        ("Wis 9  ", "", "WIS", "9"),
        ("Halfling ", "", "race", "Halfling"),
        ("Thief", "Cleric", "class", "Thief"),
        ("(Neutral)", "", "alignment", "Neutral"),
        ("HP 11/16", "", "hp", "11/16"),
        ("Str 8", "Str 18/76", "STR", "8"),
    ],
)
def test_what_is_missing_or_impossible_is_asked(old, new, key, answer):
    text = MARROW.replace(old, new)
    assert read(text).gap.step.key == key
    assert read(text, answers={0: {key: answer}}).characters[0].stats == only(MARROW).stats


def test_sheets_one_under_another_are_told_apart():
    first, second = read(f"{MARROW}\n\n{MARROW.replace('Marrow', 'Tam')}").characters
    assert (first.name, second.name) == ("Marrow Finch", "Tam Finch")
    assert first[1:] == second[1:]


def test_gear_that_cannot_be_read_goes_to_the_notes():
    marrow = kept(MARROW.replace("4 gp", "4 pp"), "coins")
    assert "4 pp" in marrow.notes
    assert marrow.stats.inventory.purse == (0, 212, 0)


def test_a_game_with_no_reader_of_its_own_takes_a_paste():
    game = dataclasses.replace(GAMES["project-odd"], sheet_rules=None)
    (oona,) = read_paste(OONA, game, game.default_settings(), {0: {"carried": "✓"}}).characters
    assert (oona.stats.sheet.scores["INT"], carried(oona)["Spear"]) == (16, (1, True))
    assert "Expertise: Herbs" in oona.notes


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("hello there", "no sheet"),
        ("x" * 40_001, "40,000"),
        (f"{MARROW}\n" * 21, "at most 20"),
        ("a\n" * 2001, "2,000 lines"),
    ],
    ids=["no sheet", "too long", "too many", "too many lines"],
)
def test_refusals_name_their_cause(text, cause):
    with pytest.raises(Refusal, match=cause):
        read(text)


@pytest.mark.parametrize(
    ("sample", "game", "expected", "thing", "quantity"),
    [
        ("form", "odd", "Mother Ysolde Brack; Level 4 Dwarf Cleric (F); 21/29; 74 gp 12 sp", "Torch", 5),
        ("chat", "odd", "Grukka; Level 1 Half-Orc Fighter; 11/11; 23 gp", "Torch", 4),
        ("document", "odd", "Callowen of the Reeds; Level 6 Elf Ranger; 26/31; 305 gp 40 sp", "Arrow", 20),
        ("nested-lists", "project-odd", "Tamsin “Two-Keys” Orrow; Adventurer; 10/10; no coins", "Jar of Thunder", 1),
        ("phone-note", "oed", "Corvin Lisle; Human Thief 5; 14/19; 14 gp 890 sp", "Dagger", 2),
        ("columns", "oed", "Ambrose Thule; Human Wizard 5; 13/13; 20 gp 415 sp", "Lantern Oil", 3),
        ("word-processor", "odd", "ELOWEN STARFALL; Level 4 Elf Wizard; 9/12; 112 gp 30 sp", "Potion of Healing", 2),
        ("filled-blanks", "odd", "Marcus Vell; Level 5 Human Fighter (M); 31/38; 240 gp 15 sp", "Arrow", 20),
        ("markdown-tables", "oed", "Wren; Halfling Thief 3; 11/13; 88 sp", "Dagger", 2),
        ("boxed-form", "project-odd", "Tilly Marsh; Adventurer; 7/10; 4 gp", "Copper Ring", 1),
    ],
)
def test_sheets_as_people_keep_them(sample, game, expected, thing, quantity):
    text = (Path(__file__).parent / "samples" / f"{sample}.txt").read_text(encoding="utf-8")
    character = kept(text, "extra spells", game) if sample in ("form", "word-processor") else only(text, game)
    stats = character.stats
    assert f"{character.name}; {stats.summary}; {stats.health}; {stats.inventory.purse}" == expected
    assert carried(character)[thing][0] == quantity


def test_a_long_text_that_is_no_sheet_is_given_up_early():
    with pytest.raises(Refusal, match="Paste the sheet alone"):
        read(MARROW + "\nLost his old hat" * 1000)


@pytest.mark.parametrize("name", ["Odo, Son of Tam", "Tam, the Bold", "Marrow Finch, Jr."])
@pytest.mark.parametrize("separator", ["\n", ", "])
def test_an_epithet_is_part_of_the_name(name, separator):
    character = only(MARROW.replace("Marrow Finch - ", name + separator))
    assert character == only(MARROW)._replace(name=name)


def test_terminal_colours_change_nothing():
    coloured = MARROW.replace("Str 8", "\x1b[1;31mStr\x1b[0m 8").replace("212", "\x1b[33m212\x1b[0m")
    assert only(f"```ansi\n{coloured}\n```") == only(MARROW)


def test_xp_in_brackets_after_the_level():
    text = MARROW.replace("XP 5,310", "Level: 4 (5,310 xp)")
    assert only(text) == only(MARROW)


def test_a_table_of_gear_never_takes_a_weight_for_a_count():
    marrow = only(f"{MARROW}\n\nItem\tQty\tWeight\nDagger\t2\t1\nAnvil\t\t50\nBackpack\t1\t1\nCopper\t7")
    assert (carried(marrow)["Dagger"][0], carried(marrow)["Backpack"][0], marrow.stats.inventory.purse.cp) == (2, 1, 7)
    assert carried(marrow)["Anvil"][0] == 1


def test_a_weapon_keeps_the_die_written_beside_it():
    stacks = only(MARROW.replace("short sword", "short sword (1d6)")).stats.inventory.stacks_named("short sword")
    assert (stacks[0].item.damage, stacks[0].item.notes) == ("d6", "")


@pytest.mark.parametrize(
    "spells",
    [
        "Memorized: (1st) sleep, light; (2nd) web",
        "Memorized today\nSleep, Light, Web",
        "Memorized: 1st level Sleep, Light, 2nd level Web",
        "Memorized: 1st: Sleep, Light, Web (2nd level)",
        "Memorized\n1st level: Sleep, Light\n\n2nd level: Web",
    ],
)
def test_ways_of_listing_spells(spells):
    wizard = only(f"Lia\nHuman Wizard 3, Lawful\n{SCORES}\nHP 9\n{spells}")
    assert (set(wizard.stats.sheet.memorized), wizard.notes) == ({"Sleep", "Light", "Web"}, "")
    assert "Magic Missile" in wizard.stats.sheet.spellbook  # no book was listed


@pytest.mark.parametrize(
    "arcana",
    [
        "arcanum - Flute (power 9)\nhum 2\nweb 4\narcanum - Key (power 4)\nknock 4",
        "## Arcana\n### Flute — Power 9\n- Hum (Power 2)\n- Web (Power 4)\n\n### Key — Power 4\n- Knock (Power 4)",
        "Arcanum: Flute  Power: 9\nSpell: Hum  Power: 2\nSpell: Web  Power: 4\nArcanum: Key  Power: 4\nSpells: Knock",
    ],
)
def test_spells_stay_with_the_arcanum_above_them(arcana):
    oona = only(f"Oona\nSTR 9 DEX 12 INT 16 WIL 13\n{arcana}", "project-odd")
    described = [arcanum.description.lower() for arcanum in oona.stats.arcana]
    assert described == ["flute, power 9: hum 2, web 4", "key, power 4: knock 4"]


def test_an_arcanums_power_may_have_its_own_column():
    text = "Name,STR,DEX,INT,WIL,Arcanum,Arcanum Power,Spells\nOona,9,12,16,13,Key,8,Knock 4"
    assert [arcanum.description for arcanum in only(text, "project-odd").stats.arcana] == ["Key, Power 8: Knock 4"]


def test_one_line_may_go_on_without_colons():
    ulf = only("Ulf - STR 17 DEX 9 INT 7 WIL 11 - Expertise: wrestling - carries a club and a shield", "project-odd")
    assert (ulf.stats.sheet.expertise, set(carried(ulf))) == ("wrestling", {"Club", "Shield"})
    grukk = only(f"Grukk, half-orc fighter 1, {SCORES}, primes str/con, 11hp", "odd")
    assert grukk.stats.sheet.primaries == ("STR", "CON")


def test_a_game_with_no_spell_list_keeps_a_spell_as_typed():
    ilse = only(f"Ilse\nElf Wizard 1\n{SCORES}\nPrimes: INT, DEX\nHP 4\nSpells: Magic Misile\nSlots: 2", "odd")
    assert (ilse.stats.sheet.spells, ilse.remarks) == (("Magic Misile",), [])


@pytest.mark.parametrize(
    "note",
    ["don't tell the others: owes the guild", "private: has the plague", "secretly a spy", "psst, actually chaotic"],
)
def test_a_note_that_confides_is_a_secret(note):
    marrow = only(f"{MARROW}\n{note}")
    assert (marrow.notes, marrow.stats.sheet.secret) == ("Owes the ferryman a favour.", note)


GORM = "Gorm, dwarf fighter 4, lawful\nSTR 17 INT 8 WIS 10 DEX 9 CON 15 CHA 7\nHP 27\n"


@pytest.mark.parametrize(
    "tallies", ["Rations: 5/7\nTorches: 3/6", "Rations:  5/7 \nTorches:\t3/6 ", "Gear: rations 5/7, torches (3/6)"]
)
def test_a_tally_is_what_is_left(tallies):
    assert carried(only(GORM + tallies)) == {"Ration": (5, False), "Torch": (3, False)}


def test_what_is_used_may_or_may_not_be_counted():
    assert carried(kept(f"{GORM}Gear: torches x4 (1 used)", "left 0")) == {"Torch": (3, False)}


def test_what_is_readied_follows_where_the_sheet_has_it():
    gorm = only(f"{GORM}Feat: two weapon fighting\nGear: hand axe (off hand), sword, shield on back")
    assert carried(gorm) == {"Hand Axe": (1, True), "Shield": (1, False), "Sword": (1, True)}
    assert list(carried(kept(f"{GORM}Gear: sword, shield on the mule, plate at the inn", "carried"))) == ["Sword"]


@pytest.mark.parametrize(
    ("gear", "held"),
    [
        ("lantern w/ 3 flasks", {"Lantern": 1, "Lantern Oil": 3}),
        ("potion healing x2, pot of healing, 6 torches (2 left)", {"Potion of Healing": 3, "Torch": 2}),
        ("backpack (rope, 6 torches)", {"Backpack": 1, "Rope": 1, "Torch": 6}),
        ("14 of 20 arrows, about 3 rations", {"Arrow": 14, "Ration": 3}),
        ("broken shield, chain (loot)", {"broken shield": 1, "Chain Mail": 1}),
        ("rope\nMule: 20 rations, plate", {"Rope": 1}),
    ],
)
def test_gear_as_it_is_jotted_down(gear, held):
    assert carried(only(f"{GORM}Gear: {gear}")) == {name: (count, False) for name, count in held.items()}


def test_a_wizards_books_are_one_for_each_level():
    mab = only(f"Mab, human wizard 3, lawful\n{SCORES}\nHP 7\nbook: sleep, web\nGear: staff, 2 spellbooks")
    assert [name for name in carried(mab) if "book" in name] == ["First-Level Spellbook", "Second-Level Spellbook"]


def test_a_priest_is_a_cleric():
    wat = only(f"Wat\nHuman priest 3\n{SCORES}\nPrime: Str, Wis, Cha\nHP: 17", "odd")
    assert wat.stats.summary == "Level 3 Human Cleric"
