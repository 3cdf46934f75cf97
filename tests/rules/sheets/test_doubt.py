"""What the reader can't be sure of goes to the notes or to a question."""

import pytest

from tests.rules.sheets.test_reading import SCORES, carried, kept, only, read

WAT = f"Wat\nHuman Thief 2, Neutral\n{SCORES}\n"
JUNO = "Juno\nSTR 12 DEX 13 INT 9 WIL 10\n"


@pytest.mark.parametrize(
    ("lines", "remark"),
    [
        ("Gear\ndagger\n6 sp\nOwes Mira 20 gp", "Owes Mira 20 gp"),
        ("Gear\ndagger\n6 sp\nWants to find his brother", "Wants to find his brother"),
        ("Gear\n- dagger\n- 6 sp\n- owes Mira 20 gp", "owes Mira 20 gp"),
        ("Gear: dagger\nMoney: 6 sp, 900 sp in the bank", "900 sp in the bank"),
        ("Gear:\n1. dagger\n2. 6 sp\nAt the inn:\n1. sword\n2. 900 sp", "At the inn: sword; 900 sp"),
        ("Starting money: 90 sp\nGear: dagger\nMoney left: 6 sp", "Starting money: 90 sp"),
        ("Gear: dagger, 6 sp\nMoney pledged: 50 sp", "Money pledged: 50 sp"),
        ("Gear: dagger. 6 sp. Lost his ship.", "Lost his ship."),
    ],
)
def test_what_is_not_carried_goes_to_the_notes(lines, remark):
    wat = only(f"{WAT}HP 9\n{lines}")
    assert (list(carried(wat)), wat.stats.inventory.purse, wat.notes) == (["Dagger"], (0, 6, 0), remark)


@pytest.mark.parametrize(
    ("lines", "health", "xp"),
    [
        ("Hits: 9, currently 4", "4/9", 1200),
        ("HIT POINTS\n4/9", "4/9", 1200),
        ("HP 4/9 (rolled 5 and 4)", "4/9", 1200),
        ("9 hp. 6 sp.", "9/9", 1200),
        ("HP 9 -> 2 -> 4", "4/9", 1200),
        ("hp 9 - 3 - 2 = 4", "4/9", 1200),
        ("HP 9 at full, 4 at present", "4/9", 1200),
        ("He is down to 4 of his 9 hit points.", "4/9", 1200),
        ("Hit points, maximum: 9   Hit points, current: 4", "4/9", 1200),
        ("HP 9\nXP 1300 > 1500 > 1800", "9/9", 1800),
        ("HP 9\nXP: 1,100 + 700 = 1,800", "9/9", 1800),
        ("HP 9\n1.5k xp", "9/9", 1500),
    ],
)
def test_a_figure_is_read_to_its_end(lines, health, xp):
    stats = only(WAT + lines).stats
    assert (stats.health, stats.sheet.careers[0].xp) == (health, xp)


@pytest.mark.parametrize(
    ("text", "key", "answer"),
    [
        (f"{WAT}HP 9 (5 damage taken)", "hp", "4/9"),
        (f"{WAT}HP 9, down 5", "hp", "4/9"),
        (f"{WAT}HP 9\n\nMule\nHP 7", "hp", "9"),
        (f"{WAT}HP 9\nXP 1300 + 700", "xp", "2000"),
        (f"Wat\nHuman Thief, Neutral\n{SCORES}\nHP 9\nXP 1,300", "level", "2"),
    ],
)
def test_an_unclear_figure_is_asked_about(text, key, answer):
    assert read(text).gap.step.key == key
    (wat,) = read(text, answers={0: {key: answer}}).characters
    assert (wat.stats.summary, wat.stats.max_hp) == ("Human Thief 2", 9)


@pytest.mark.parametrize(
    "lines",
    [
        "Expertise: Law. Club, Shield, Spyglass.",
        "Expertise - Law; Gear - Club, Shield, Spyglass",
        "EXPERTISE\nLaw\nUsed to be a judge\nGEAR\nClub\nShield\nSpyglass",
    ],
)
def test_an_expertise_does_not_run_on(lines):
    juno = only(JUNO + lines, "project-odd")
    assert (juno.stats.sheet.expertise, set(carried(juno))) == ("Law", {"Club", "Shield", "Spyglass"})


@pytest.mark.parametrize(
    "heading",
    [
        "Wat / Human / Thief / 2 / Neutral",
        "NAME\nWat\nHuman Thief 2, Neutral",
        "Wat (played by Sam)\nHuman Thief 2, Neutral",
    ],
)
def test_a_name_stands_alone(heading):
    wat = only(f"{heading}\ns8 i12 w9 d17 c13 ch11\nHP 9")
    assert (wat.name, wat.stats.summary, wat.stats.sheet.scores["DEX"]) == ("Wat", "Human Thief 2", 17)


def test_a_comma_may_stand_before_a_spells_power():
    juno = only(f"{JUNO}arcana:\n  - Eye, power 9\n    - Hum, power 2\n    - Web, power 4", "project-odd")
    assert [arcanum.description for arcanum in juno.stats.arcana] == ["Eye, Power 9: Hum 2, Web 4"]


@pytest.mark.parametrize(
    ("line", "silver"),
    [("Silver: 140 (plus 500 in the bank)", 140), ("Money: 140 in a pouch", 140), ("Money: 500 (in the bank)", 0)],
)
def test_words_after_an_amount_are_no_item(line, silver):
    wat = only(f"{WAT}HP 9\n{line}")
    assert (carried(wat), wat.stats.inventory.purse) == ({}, (0, silver, 0))
    assert line.partition(": ")[2] in wat.notes


@pytest.mark.parametrize("line", ["items: [sling, 20 arrows]", "🎒 sling • 20 arrows", "Gear: sling w/ 20 arrows"])
def test_a_list_is_cut_into_its_things(line):
    assert {name: count for name, (count, _) in carried(only(f"{WAT}HP 9\n{line}")).items()} == {
        "Sling": 1,
        "Arrow": 20,
    }


@pytest.mark.parametrize("line", ["HP ~~5~~ 9", "❤️ 9/9"])
def test_hit_points_are_read_when_corrected_or_drawn(line):
    assert only(WAT + line).stats.health == "9/9"


def test_a_class_has_its_xp_under_a_short_name():
    stats = only(f"Tess, Elf Ftr2/MU3, Neutral\n{SCORES}\nHP 11\nXP: MU 5,200; Ftr 2,100").stats
    assert {career.name: career.xp for career in stats.sheet.careers} == {"Fighter": 2100, "Wizard": 5200}


@pytest.mark.parametrize(
    "text",
    [
        "Jo\n\nSTR/DEX/INT/WIL\n12/13/9/10",
        "Jo\nSTR +2 (12)\nDEX +3 (13)\nINT -1 (9)\nWIL +0 (10)",
        "Jo. str12 dex13 int9 wil10",
    ],
)
def test_scores_are_told_from_the_name_and_from_their_bonuses(text):
    jo = only(text, "project-odd")
    assert (jo.name, list(jo.stats.sheet.scores.values()), jo.notes) == ("Jo", [12, 13, 9, 10], "")


def test_a_label_may_start_a_sentence_with_no_capitals():
    juno = only(f"{JUNO}12hp. expertise climbing. rope", "project-odd")
    assert (juno.stats.sheet.expertise, list(carried(juno))) == ("climbing", ["Rope"])


@pytest.mark.parametrize(
    "scores",
    [
        "STR 17 (+2) P\nDEX 10\nCON 16 P\nINT 8\nWIS 11\nCHA 7",
        "STR 17 DEX 10 CON 16 INT 8 WIS 11 CHA 7\nPrimaries are Strength and Constitution. He is bald.",
    ],
)
def test_primaries_are_read_from_a_letter_or_a_sentence(scores):
    assert set(only(f"Borin, Dwarf Fighter 1\n{scores}\nHP 9", "odd").stats.sheet.primaries) == {"STR", "CON"}


@pytest.mark.parametrize(
    "lines",
    [
        "Moth Cloak [Arcanum, Power 12]\nSpells: Fly (Power 6), Web (Power 4)",
        "Moth Cloak (power 12: fly 6, web 4)",
        "ARCANA\nMoth Cloak, P12\n  * Fly P6\n  * Web P4",
        "Arcanum: Moth Cloak\nPower: 12\nSpells: Fly 6, Web 4",
    ],
)
def test_an_arcanum_is_told_from_its_spells(lines):
    (stack,) = only(JUNO + lines, "project-odd").stats.inventory.stacks
    assert (stack.item.name, stack.item.power) == ("Moth Cloak", 12)
    assert [(spell.name, spell.power) for spell in stack.item.spells] == [("Fly", 6), ("Web", 4)]


def test_a_bracket_may_name_the_coin():
    assert only(f"{WAT}HP 9\nMoney: 14 (gold)").stats.inventory.purse == (14, 0, 0)


def test_an_arcanum_that_is_only_mentioned_is_not_carried():
    juno = kept(f"{JUNO}Saw a Black Orb (Power 18)", "arcana", "project-odd")
    assert (carried(juno), juno.notes) == ({}, "Saw a Black Orb (Power 18)")


def test_spells_with_no_arcanum_are_asked_about():
    assert read(f"{JUNO}Spells: Fly (Power 6), Web (Power 4)", "project-odd").gap.step.key == "Arcanum 1"


@pytest.mark.parametrize("scrap", ["{rope", "level 2 thief", "for the road"])
def test_a_scrap_in_a_list_of_gear_is_no_item(scrap):
    wat = only(f"{WAT}HP 9\nGear: dagger, {scrap}")
    assert list(carried(wat)) == ["Dagger"]
    assert scrap in wat.notes


@pytest.mark.parametrize("thing", ["spell scroll", "secret letter", "gold ring", "health potion", "10' pole"])
def test_a_thing_may_begin_like_a_label(thing):
    assert len(carried(only(f"{WAT}HP 9\nGear: dagger, {thing}"))) == 2


@pytest.mark.parametrize(
    ("text", "key"),
    [
        (f"{WAT}HP 9\nEarned so far, in XP terms, about 1800", "xp"),
        (WAT.replace("Wat", "Game 12/03/26") + "HP 9", "name"),
    ],
)
def test_what_is_said_in_a_way_of_its_own_is_asked_for(text, key):
    assert read(text).gap.step.key == key


@pytest.mark.parametrize(
    ("lines", "notes"),
    [
        ("Eq: dagger, 6 sp", ""),
        ("got a dagger\n6sp left over", ""),
        ("Gear: dagger\nMoney: 6sp on her, 500sp buried under the oak", "500sp buried under the oak"),
        ("Gear\n- dagger\n- ~~rope~~ (cut)\n- 6 sp", "struck out: rope (cut)"),
        ("Gear: dagger, ~~rope~~, 6 sp", "struck out: rope"),
    ],
)
def test_what_is_carried_is_kept_whatever_stands_beside_it(lines, notes):
    wat = only(f"{WAT}HP 9\n{lines}")
    assert (list(carried(wat)), wat.stats.inventory.purse, wat.notes) == (["Dagger"], (0, 6, 0), notes)


@pytest.mark.parametrize("first", ["ok here's my guy for tonight", "I think this works", "ok here's mine"])
def test_chatter_is_no_name(first):
    scores = "STR 12 DEX 13 INT 9 WIL 10"
    assert read(f"{first}\n{scores}", "project-odd").gap.step.key == "name"
    assert only(f"{first}\nname's Juno\n{scores}", "project-odd").name == "Juno"


@pytest.mark.parametrize(
    "text",
    [
        "I'm playing Juno\n12 for STR, 13 for DEX, 9 for INT and 10 for WIL",
        "[9:14 PM] jess: Juno\n[9:15 PM] jess: wil 10 int 9 dex 13 str 12",
    ],
)
def test_a_sheet_told_in_chat_is_read(text):
    juno = only(text, "project-odd")
    assert (juno.name, list(juno.stats.sheet.scores.values())) == ("Juno", [12, 13, 9, 10])


def test_scores_that_may_have_slipped_a_place_are_all_asked():
    text = "Juno\nSTR 12, then 13 goes DEX, 9 goes INT and 10 goes WIL"
    assert read(text, "project-odd").gap.step.key == "scores"


def test_a_statblock_gives_its_race_class_hit_die_and_health():
    grash = only(f"Grash\nCG dwarf barbarian 2\n❤️ 7/15   AC 12\n{SCORES}\nPrimes: STR, CON\nuses d12 hd", "odd")
    assert (grash.stats.summary, grash.stats.health) == ("Level 2 Dwarf Barbarian", "7/15")
    assert grash.stats.sheet.hit_die == 12


def test_each_class_keeps_the_hit_points_written_beside_it():
    text = f"Lir\nNeutral elf\nFighter 2 (2,100 xp, 11 hp)\nWizard 3 (5,400 xp, 8 hp)\n{SCORES}"
    stats = read(text, answers={0: {"hp": "11"}}).characters[0].stats
    assert {career.name: stats.class_hp(career) for career in stats.sheet.careers} == {"Fighter": 11, "Wizard": 8}


@pytest.mark.parametrize(
    ("lines", "arcana"),
    [
        ("Arcana: none yet :(", {}),
        ("Arcana\n1. Rosary [P6] - Sleep P2, Web P4\n2. Eye [P4] - Light P2", {"Rosary": (6, 2), "Eye": (4, 1)}),
        ("Arcanum: Key 11 (knock 4, hold portal 2)", {"Key": (11, 2)}),
        ("Arcanum: Key 11: Knock 4", {"Key": (11, 1)}),
        ("Tide Shell, Power 8\n - Water Breathing, Power 6\n - Light, Power 2", {"Tide Shell": (8, 2)}),
    ],
)
def test_arcana_are_told_from_their_spells(lines, arcana):
    stacks = only(JUNO + lines, "project-odd").stats.inventory.stacks
    assert {item.name: (item.power, len(item.spells)) for item, *_ in stacks} == arcana


def test_what_is_struck_out_of_a_secret_stays_out_of_the_notes():
    assert only(f"{JUNO}Secret: serves ~~the duke~~ the queen", "project-odd").notes == ""


def test_none_answers_the_question_about_an_arcanum():
    (juno,) = read(f"{JUNO}Arcana: still looking", "project-odd", {0: {"Arcanum 1": "none"}}).characters
    assert (carried(juno), juno.notes) == ({}, "Arcana: still looking")


def test_a_column_of_modifiers_may_come_before_the_scores():
    juno = only("Juno\n| STR | +2 | 12 |\n| DEX | 0 | 10 |\n| INT | -1 | 9 |\n| WIL | 0 | 10 |", "project-odd")
    assert list(juno.stats.sheet.scores.values()) == [12, 10, 9, 10]


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("Juno\nSTR 0, DEX +3, INT -1, WIL 0", "STR"),
        ("Juno\nSTR 12 DEX 13 (+2 points = 15) INT 9 WIL 10", "DEX"),
        (f"{JUNO}Max HP 12\nDamage 8", "hp"),
    ],
)
def test_a_figure_that_may_not_be_the_last_word_is_asked(text, key):
    assert read(text, "project-odd").gap.step.key == key


@pytest.mark.parametrize("gear", ["Gear: sword, 2 sp", "Gear:\n- sword\n- 2 sp"])
def test_a_hireling_keeps_their_own_gear_and_hit_points(gear):
    wat = only(f"{WAT}HP 9\nGear: dagger\n\nHireling: Tom\nHP 4\n{gear}\n\nLeft over: 6 sp")
    assert (list(carried(wat)), wat.stats.inventory.purse, wat.stats.health) == (["Dagger"], (0, 6, 0), "9/9")
    assert "sword" in wat.notes


def test_an_arcanum_among_the_gear_keeps_its_spells():
    juno = only(f"{JUNO}INVENTORY\nCandle, power 8\n  Darkness 4\n  Web 4\ndagger\nBACKSTORY\nFled, hid", "project-odd")
    assert (sorted(carried(juno)), juno.notes) == (["Candle", "Dagger"], "Fled, hid")
    assert "Candle, Power 8: Darkness 4, Web 4" in [line for part in juno.stats.sections() for line in part.lines]


def test_hit_points_in_an_unknown_notation_are_not_taken_to_be_full():
    assert only(JUNO + "hp: {current: 7, max: 12}", "project-odd").stats.health == "7/12"


def test_a_secret_under_a_hireling_stays_secret():
    wat = only(f"{WAT}HP 9\nSecret: a spy\nHireling: Tom\nSecret: a prince")
    assert wat.notes == "Hireling: Tom"


def test_a_pouch_holds_its_coins():
    assert only(f"{WAT}HP 9\nBelt: dagger, pouch (55 sp)").stats.inventory.purse == (0, 55, 0)


@pytest.mark.parametrize(
    ("lines", "key"),
    [
        ("HP 9\nLost 2 HP to a rat", "hp"),
        ("HP 9 on a good day, 4 today", "hp"),
        ("HP 9\nXP 1300\nLast week brought 400 more xp", "xp"),
        ("HP 9\nPicked up some Elvish last winter", "languages"),
        ("HP 9\nFound a purse, so 40 silver now", "coins"),
    ],
)
def test_unread_text_that_speaks_of_a_field_is_asked_about_and_one_press_keeps_the_reading(lines, key):
    wat = kept(WAT + lines, key)
    assert (wat.stats.health, wat.stats.inventory.purse) == ("9/9", (0, 0, 0))
    assert wat.notes


def test_a_coin_given_twice_is_not_summed_unasked():
    text = f"{WAT}HP 9\nSilver: 120\nGear: dagger, 45 sp"
    assert kept(text, "coins").stats.inventory.purse == (0, 165, 0)
    assert read(text, answers={0: {"coins": "45 sp"}}).characters[0].stats.inventory.purse == (0, 45, 0)


@pytest.mark.parametrize(
    ("answer", "things"),
    [("all", {"Dagger", "Rope", "lucky turnip"}), ("1", {"Dagger", "lucky turnip"}), ("✓", {"Dagger"})],
)
def test_the_player_says_which_doubtful_things_are_carried(answer, things):
    text = f"{WAT}HP 9\nGear: dagger, rope (lent to Pim)\nlucky turnip"
    assert [choice.label for choice in read(text).gap.step.choices][1:] == ["rope (lent to Pim)", "lucky turnip"]
    (wat,) = read(text, answers={0: {"carried": answer}}).characters
    assert set(carried(wat)) == things
    assert ("lent to Pim" in wat.notes) == ("Rope" not in things)


@pytest.mark.parametrize("heading", ["WISHLIST", "On the mule", "- At the inn:"])
def test_a_heading_needs_no_colon_to_end_the_gear(heading):
    wat = only(f"{WAT}HP 9\nGear\n- dagger\n- 6 sp\n{heading}\n- plate\n- 50 sp")
    assert (list(carried(wat)), wat.stats.inventory.purse) == (["Dagger"], (0, 6, 0))


@pytest.mark.parametrize(
    "line", ["torches (3 left)", "torches 6 → 4 → 3", "dagger / 3 torches", "[s]rope[/s], 3 torches"]
)
def test_a_count_is_the_latest(line):
    assert carried(only(f"{WAT}HP 9\nGear: sling, {line}"))["Torch"] == (3, False)


def test_a_title_above_the_name_is_offered_beside_it():
    step = read("The Barrow Downs\nJuno\nSTR 12 DEX 13 INT 9 WIL 10", "project-odd").gap.step
    assert (step.key, [choice.value for choice in step.choices]) == ("name", ["The Barrow Downs", "Juno"])


def test_a_hit_die_beside_a_class_is_no_level():
    corvin = only(f"Corvin\nRace: Elf\nClass: Ranger (d10)\nLevel: 3\n{SCORES}\nPrimes: STR, DEX\nHP 20", "odd")
    assert (corvin.stats.summary, corvin.stats.sheet.hit_die) == ("Level 3 Elf Ranger", 10)


@pytest.mark.parametrize(
    ("lines", "things"),
    [
        ("-- CARRIED --    stone\nchain mail    2\nsword    1/3", {"Chain Mail": 1, "Sword": 1}),
        ("Gear\n- torches - 4 left", {"Torch": 4}),
        ("Gear\nSword, Adventurer’s\nKit, Rope", {"Sword": 1, "Adventurer’s Kit": 1, "Rope": 1}),
        ("Gear\n- Staff\n- Backpack\n- Lantern", {"Staff": 1, "Backpack": 1, "Lantern": 1}),
        ("Languages: Common. Sword, rope, 2 torches.", {"Sword": 1, "Rope": 1, "Torch": 2}),
    ],
)
def test_gear_keeps_its_names_and_counts(lines, things):
    assert {name: count for name, (count, _) in carried(only(f"{WAT}HP 9\n{lines}")).items()} == things


@pytest.mark.parametrize("lines", ["- Level 1\n  - Sleep\n- Level 2\n  - Web", "First level: Sleep\nSecond level: Web"])
def test_a_spells_level_is_not_the_characters(lines):
    lir = only(f"Lir, Human Wizard 3, Neutral\n{SCORES}\nHP 9\nSpellbook\n{lines}")
    assert (lir.stats.summary, lir.stats.sheet.spellbook) == ("Human Wizard 3", {"Sleep": 1, "Web": 2})


def test_gear_told_in_a_sentence_is_offered():
    text = f"{WAT}HP 9\nI bought a sword and six torches."
    assert set(carried(read(text, answers={0: {"carried": "all"}}).characters[0])) == {"Sword", "Torch"}


def test_a_number_after_a_name_is_a_count_once_the_thing_is_known_to_be_gear():
    (wat,) = read(f"{WAT}HP 9\nGear: javelins 3", answers={0: {"carried": "all"}}).characters
    assert carried(wat)["javelin"][0] == 3


def test_a_forms_ticked_choices_are_read():
    lines = "Wat\nRace: ( ) Elf (X) Human\nClass: (X) Thief ( ) Wizard\nLevel 2\nAlignment: Neutral"
    assert only(f"{lines}\n{SCORES}\nHP 4 of his 9").stats.summary == "Human Thief 2"


def test_a_column_of_comments_is_no_second_character():
    rows = "Name;Juno;aka the Eel\nSTR;12;\nDEX;13;+3\nINT;9;-1\nWIL;10;"
    assert only(rows, "project-odd").name == "Juno"


@pytest.mark.parametrize(
    ("lines", "things"),
    [
        (
            "Item\tQty\tWhere\nStaff\t1\thand\nBackpack\t1\tback\nTorch\t4\tpack",
            {"Staff": 1, "Backpack": 1, "Torch": 4},
        ),
        ("inventory:\n  dagger: 2\n  backpack: 1\n  torch: 3", {"Dagger": 2, "Backpack": 1, "Torch": 3}),
        ("pockets ~ dagger, rations, 5 days", {"Dagger": 1, "Ration": 5}),
    ],
)
def test_a_list_of_gear_is_read_to_its_end(lines, things):
    assert {name: count for name, (count, _) in carried(only(f"{WAT}HP 9\n{lines}")).items()} == things


@pytest.mark.parametrize(
    "gear", ["backpack: 6 torches, rope", "Backpack\n- 6 torches\n- rope", "Gear: backpack\nBackpack: rope"]
)
def test_a_backpack_that_heads_a_list_is_carried(gear):
    assert carried(only(f"{WAT}HP 9\n{gear}"))["Backpack"] == (1, False)


@pytest.mark.parametrize(
    ("gear", "armour"),
    [
        ("Armour 1 (leather jack)", 1),
        ("Gear: sword, leather armour 2, 6 torches", 2),
        ("Gear: padded coat armour 1, club", 1),
        ("Armour 4 (chain 3, helm 1)\nGear: chain mail, helm", 4),
        ("Armor: 3 (brigandine 1, shield 2)", 3),
        ("Armour: leather coat (1), shield", 3),
        ("Armour: breastplate (2), fur cloak (1)", 3),
    ],
)
def test_a_figure_after_clothing_is_its_armour(gear, armour):
    assert only(f"{JUNO}{gear}", "project-odd").stats.vitals()["Defence"] == f"{13 + armour} (Armour {armour})"


@pytest.mark.parametrize(
    ("lines", "names"),
    [
        ("Gear:\n- scroll: knock, levitate", ["scroll"]),
        ("scroll: sleep, rope", ["Rope", "scroll of sleep"]),
        ("Potions: healing, speed", ["Potion of Healing", "potion of speed"]),
        ("Gear: quiver of 20, pot. healing", ["Arrow", "Potion of Healing", "Quiver"]),
        ("Gear: 2 potions (healing and flying)", ["Potion of Healing", "potion of flying"]),
        ("Satchel: ink", ["Satchel", "ink"]),
    ],
)
def test_a_heading_may_be_part_of_what_is_carried(lines, names):
    assert sorted(carried(only(f"{WAT}HP 9\nGear: dagger\n{lines}"))) == sorted(["Dagger", *names])


@pytest.mark.parametrize("remark", ["no shield", "owes Bob 5 sp", "hates rats"])
def test_a_remark_does_not_hide_the_gear_beside_it(remark):
    wat = only(f"{WAT}HP 9\nleather, {remark}, sword, rope")
    assert (sorted(carried(wat)), wat.notes) == (["Leather", "Rope", "Sword"], remark)


def test_goods_that_are_elsewhere_are_said_to_be_only_notes():
    assert "only notes" in " ".join(only(f"{WAT}HP 9\nGear: dagger, 5 sp\nOn pony: tent, 100 sp").remarks)


@pytest.mark.parametrize("spell", ["Cure wounds", "Cure Light Wounds", "Tongues", "Speed", "Speak with dead"])
@pytest.mark.parametrize("layout", [": Knock 4, {} 2", " - {} 2, Knock 4", "\n- Knock 4\n- {} 2"])
def test_a_spell_may_have_a_labels_word_in_its_name(layout, spell):
    juno = only(f"{JUNO}HP 12\nArcanum: Wax Hand, Power 12{layout.format(spell)}", "project-odd")
    assert (juno.stats.hp, {known.name for known in juno.stats.arcana[0].spells}) == (12, {"Knock", spell})


@pytest.mark.parametrize(
    "typed", ["torch x 4", "torch X 4", "torchx4", "torches qty 4", "(4) torches", "torches (four)"]
)
def test_a_count_is_read_however_it_is_written(typed):
    assert carried(only(f"{WAT}HP 9\nGear: rope, {typed}, dagger"))["Torch"] == (4, False)


@pytest.mark.parametrize(
    ("line", "names"),
    [
        ("AC 3 (chain, shield +1)", ["Chain Mail", "Shield +1"]),
        ("AC 3 (+1 chain, shield)", ["Chain Mail +1", "Shield"]),
        ("AC 4 (chain +4, shield +1)", ["Chain Mail", "Shield"]),
    ],
)
def test_magic_armor_beside_the_armor_class_is_worn(line, names):
    assert sorted(carried(only(f"{WAT}HP 9\n{line}"))) == names


def test_each_piece_has_the_armour_that_the_total_gives_it():
    juno = only(f"{JUNO}Armour 4 (chain 3, helm 1)\nGear: chain mail, helm", "project-odd")
    assert [stack.item.armor for stack in juno.stats.inventory.stacks] == [3, 1]


def test_a_spells_level_may_be_a_letter():
    juno = only(f"{JUNO}Arcanum: Orb P9 - Sleep L1, Web L2", "project-odd")
    assert juno.stats.arcana[0].description == "Orb, Power 9: Sleep 2, Web 4"


def test_a_named_mule_is_a_mule():
    wat = only(f"{WAT}HP 9\ndagger, mule named Bess, 6 candles")
    assert ([thing.container.item.name for thing in wat.containers], wat.notes) == (["Bess the Mule"], "")


def test_an_arcanums_spells_in_brackets_need_no_power():
    juno = only(f"{JUNO}Arcanum: Tin Whistle 6 (sleep, light)", "project-odd")
    assert (juno.stats.arcana[0].description, juno.notes) == ("Tin Whistle, Power 6: Sleep 2, Light 2", "")


def test_what_is_worn_or_in_hand_is_no_part_of_a_name():
    wat = only(f"{WAT}HP 9\nGear: sling, spear in hand, shield on arm, leather armor worn")
    assert {item.name for item in wat.stats.inventory.equipped()} == {"Spear", "Shield", "Leather"}


@pytest.mark.parametrize(
    "typed", ["3 torches (1 lit)", "torches (3, one lit)", "torch x3 (1 burning)", "3 torches, 1 lit"]
)
def test_one_of_several_torches_may_be_lit(typed):
    stacks = only(f"{WAT}HP 9\nGear: {typed}").stats.inventory.stacks
    assert {item.flame: quantity for item, quantity, _ in stacks} == {"": 2, "lit": 1}


def test_a_verb_amid_the_gear_is_no_part_of_a_name():
    wat = only(f"{WAT}HP 9\nWearing chain, carrying sword and a shield, carrying case")
    assert {item.name for item, _, _ in wat.stats.inventory.stacks} == {
        "Chain Mail",
        "Sword",
        "Shield",
        "carrying case",
    }


def test_coins_in_the_bank_leave_those_in_the_purse():
    assert str(only(f"{WAT}HP 9\n22 gp in purse, 300 gp in the bank").stats.inventory.purse) == "22 gp"


@pytest.mark.parametrize(("typo", "answer"), [("sheild", "Shield"), ("shld", "shield")])
def test_mending_a_spell_leaves_those_memorized(typo, answer):
    text = f"Zed\nHuman wizard 1, neutral\n{SCORES}\nHP 4\nMemorized: sleep\nSpellbook: sleep, light, {typo}"
    (zed,) = read(text, answers={0: {read(text).gap.step.key: answer}}).characters
    assert (set(zed.stats.sheet.spellbook), zed.stats.sheet.memorized) == ({"Sleep", "Light", "Shield"}, ("Sleep",))


def test_what_is_said_to_be_carried_leaves_the_notes():
    text = f"{JUNO}wearing: shield\nsling, 20 stones, short sword (d6+1), 1 week of rations, small but vicious dog"
    (juno,) = read(text, "project-odd", {0: {"carried": "0, 1, 2, 3"}}).characters
    assert (juno.notes, len(carried(juno))) == ("small but vicious dog", 5)
    assert not any("only notes" in remark for remark in juno.remarks)


def test_a_shields_own_figure_beside_defence_counts():
    assert only(f"{JUNO}Defence 14 (leather 1, buckler 1)\nGear: sword", "project-odd").stats.worn_armor == 2


def test_a_sack_before_a_colon_is_carried_with_what_it_holds():
    wat = only(f"{WAT}HP 9\nGear:\nrope\nsack: 4 rations, tinderbox")
    assert (len(carried(wat)), carried(wat)["Ration"][0], wat.notes) == (4, 4, "")


def test_wounds_in_words_are_a_note():
    assert only(f"{WAT}HP 9\nWounds: lost left eye (-1 to ranged)").notes == "Wounds: lost left eye (-1 to ranged)"


def test_a_second_sheet_with_bare_scores_keeps_its_heading():
    _, bob = read(f"{WAT}HP 9\n\nBob, human fighter 3 (N)\n13 9 10 12 14 8\nhp 17").characters
    assert (bob.name, bob.stats.summary) == ("Bob", "Human Fighter 3")


@pytest.mark.parametrize(
    "line",
    ["Glass Ring (power 11) - Darkness 4, Web 6, Mend 2", "Spoon, power 5, casts Purify Food 2 and Heat Metal 4"],
)
def test_a_spell_too_many_is_no_second_arcanum(line):
    assert "may not pass" in read(f"{JUNO}Arcanum: {line}", "project-odd").gap.step.problem


def test_a_fraction_is_no_count():
    wat = only(f"{WAT}HP 9\nGear: spear, 3/4 flask of oil, rope")
    assert (list(carried(wat)), wat.notes) == (["Rope", "Spear"], "Gear: 3/4 flask of oil")


def test_where_one_spell_is_cast_the_rest_are_memorized():
    wenna = only(f"Wenna\nHuman Wizard 3, Neutral\n{SCORES}\nHP 8\nSpells: sleep, shield (cast), web")
    assert (wenna.stats.sheet.memorized, wenna.stats.sheet.slots_spent) == (("Sleep", "Web"), (1,))


def test_wounds_count_where_hp_follow_from_a_score():
    assert only(f"{JUNO}Wounds: 2", "project-odd").stats.health == "10/12"


def test_a_remark_after_a_comma_is_its_things():
    wat = only(f"{WAT}HP 9\nGear: sword, glows blue, shield, not worn, ring, secretly cursed")
    assert [(item.notes, item.secret, worn) for item, _, worn in wat.stats.inventory.stacks] == [
        ("not worn", "", False),
        ("glows blue", "", True),
        ("", "cursed", False),
    ]


@pytest.mark.parametrize(
    "lines", ["Spells today: light", "Spells (memorized): light", "Memorized: sleep, light\nCast: sleep"]
)
def test_the_days_spells_are_memorized_under_any_heading(lines):
    wenna = only(f"Wenna\nHuman Wizard 3, Neutral\n{SCORES}\nHP 8\n{lines}")
    assert (wenna.stats.sheet.memorized, wenna.notes) == (("Light",), "")


def test_a_thing_that_is_said_to_be_a_shield_is_one():
    assert only(f"{JUNO}Gear: pot lid (shield)", "project-odd").stats.worn_armor == 2


def test_a_quivers_silver_arrows_are_no_price():
    wat = only(f"{WAT}HP 9\nWeapons: short bow, quiver (18 arrows, 2 silver)")
    assert (carried(wat)["Arrow"][0], carried(wat)["Silver Arrow"][0]) == (18, 2)


@pytest.mark.parametrize("line", ["open locks (DEX), hide (dex)", "open locks (DEX), climb walls (STR)"])
def test_a_line_of_checks_needs_no_heading(line):
    pip = only(f"Pip\nhalfling rogue 1\n{SCORES}\nprimes dex cha\nHP 4\ndagger, rope\n15 gold\n{line}", "odd")
    assert (len(pip.stats.sheet.checks), list(carried(pip)), pip.notes) == (2, ["Dagger", "Rope"], "")


def test_an_armour_score_after_a_name_is_no_count():
    juno = only(f"{JUNO}Gear: sword, gambeson AS 2, helmet AS 1", "project-odd")
    assert (juno.stats.worn_armor, carried(juno)["gambeson"][0]) == (3, 1)


def test_an_elfs_class_that_the_sheet_never_names_starts_at_level_1():
    (lio,) = read(f"Lio\nElf Wizard 3, Lawful\n{SCORES}\nHP 7", "oed", {0: {"class": "Fighter"}}).characters
    assert lio.stats.summary == "Elf Fighter 1 / Wizard 3"


def test_pronouns_are_kept_in_a_game_with_no_gender():
    assert "she/her" in only("Tess (she/her)\nSTR 10 DEX 10 INT 10 WIL 10", "project-odd").notes


def test_an_armours_figure_counts_before_a_note():
    juno = only(f"{JUNO}Armour: chain shirt 3 (rusty), helmet 1 (not worn)", "project-odd")
    stacks = juno.stats.inventory.stacks
    assert [(item.armor, item.notes, count, worn) for item, count, worn in stacks] == [
        (1, "not worn", 1, False),
        (3, "rusty", 1, True),
    ]


@pytest.mark.parametrize("line", ["1 spell/day", "1 spell a day", "1 spell per day"])
def test_so_many_spells_a_day_are_no_spells(line):
    ash = only(f"Ash\nelf fighter 1\n{SCORES}\nhp 3\nprimary: int, dex\nSpells: Sleep, Shield\n{line}", "odd")
    assert (ash.stats.sheet.spells, ash.stats.sheet.spells_a_day) == (("Sleep", "Shield"), 1)


def test_a_familiars_hit_points_are_not_the_characters():
    wat = read(f"{WAT}hp 9\ndagger x2, rope, 6 candles, owl familiar (Hoot, 2hp)", "oed", {0: {"carried": "0"}})
    (character,) = wat.characters
    assert character.stats.health == "9/9"
    assert "Hoot, 2hp" in [item.notes for item, _, _ in character.stats.inventory.stacks]


def test_a_note_in_brackets_keeps_both():
    assert only("Name: Old Pim (he/him)\nSTR 10 DEX 10 INT 10 WIL 10", "project-odd").notes == "(he/him)"
