"""Lines of gear as players keep them after a few evenings."""

import pytest

from rules.engine.written import Written
from rules.games.registry import GAMES
from rules.sheets.doubts import things_gone_astray
from tests.rules.sheets.test_doubt import JUNO, WAT
from tests.rules.sheets.test_reading import carried, only, read

YES = {0: {"carried": "all"}}


def juno(lines, answers=None):
    (character,) = read(JUNO + lines, "project-odd", answers).characters
    return character


def counts(character):
    return {name: count for name, (count, _) in carried(character).items()}


@pytest.mark.parametrize(("answer", "armor"), [("Plain: +2 in all", 2), ("Magic: +4 in all", 4)])
def test_a_plus_that_any_shield_gives_is_asked_about(answer, armor):
    step = read(f"{JUNO}Gear: Shield +2", "project-odd").gap.step
    assert answer in [choice.value for choice in step.choices]
    assert juno("Gear: Shield +2", {0: {step.key: answer}}).stats.worn_armor == armor


@pytest.mark.parametrize("beast", ["Horse", "Dog (Rex)"])
def test_a_beast_in_a_list_takes_no_gear_with_it(beast):
    assert {"Sword", "Rope", "Lantern"} <= carried(juno(f"Sword\n{beast}\nRope\nLantern", YES)).keys()


@pytest.mark.parametrize(("lines", "armor"), [("Cloak +1 defence", 1), ("Shield +2 def\nLeather +1 def", 3)])
def test_a_things_plus_to_defence_is_its_own(lines, armor):
    character = juno(lines, YES)
    assert (character.stats.worn_armor, character.remarks) == (armor, [])


def test_what_is_left_is_counted():
    assert counts(juno("Sword\n3 torches left\n2 rations left")) == {"Sword": 1, "Torch": 3, "Ration": 2}


def test_what_was_used_is_not_added():
    character = juno("Gear: 6 torches, 7 rations\nUsed: 2 torches, 3 rations")
    assert (counts(character), character.notes) == ({"Torch": 6, "Ration": 7}, "Used: 2 torches, 3 rations")


@pytest.mark.parametrize(
    ("lines", "key"),
    [
        ("Expertise:\nLockpicking\nClimbing", "expertise"),
        ("Gear: sword, shield (Bob has it)", "carried"),
        ("Gear: sword\npower 6", "arcana"),
    ],
)
def test_these_are_asked_about(lines, key):
    assert read(JUNO + lines, "project-odd").gap.step.key == key


def test_an_arcanum_that_is_listed_as_a_weapon_is_one():
    character = only(f"{JUNO}Arcanum: Ember sword, power 4: light 2\nWeapons: ember sword", "project-odd")
    ((sword, _, is_in_hand),) = character.stats.inventory.stacks
    assert (sword.damage, sword.powers, is_in_hand) == ("d6", "Power 4: Light 2", True)


def test_things_with_only_spaces_between_them_may_have_counts():
    wat = only(f"{WAT}HP 9\nsword leather backpack rope 6 torches")
    assert counts(wat) == {"Sword": 1, "Leather": 1, "Backpack": 1, "Rope": 1, "Torch": 6}


def test_a_line_stays_in_the_notes_when_only_a_part_of_it_is_carried():
    character = juno("grandpa never parts with his 6 torches", YES)
    assert (counts(character), character.notes) == ({"Torch": 6}, "grandpa never parts with his 6 torches")


def test_listed_gear_that_is_nowhere_in_the_outcome_is_named():
    written = Written(typed=["Backpack: sword, 20 bolts, a rope", "owes a favour"])
    assert things_gone_astray(written, ["Sword", "Quarrel"], GAMES["oed"].shop) == ["rope"]


def test_a_weapons_totals_are_not_its_magic():
    ((sword, _, _),) = only(f"{WAT}HP 9\nSword +3 to hit, 1d8+1").stats.inventory.stacks
    assert (sword.name, sword.bonus, sword.notes) == ("Sword", 0, "+3 to hit, 1d8+1")


def test_a_shield_with_its_armor_is_no_spell():
    assert carried(only(f"{WAT}HP 9\nShield +1 AC")) == {"Shield": (1, True)}


@pytest.mark.parametrize(("line", "key"), [("GP 410 (200 at the inn)", "coins"), ("Gear: oil x2 (empty)", "carried")])
def test_what_may_be_partly_gone_is_asked_about(line, key):
    assert read(f"{WAT}HP 9\n{line}").gap.step.key == key


def test_a_spell_that_is_crossed_off_is_cast():
    sheet = only(
        f"{WAT.replace('Thief', 'Wizard')}HP 5\nSpellbook: sleep, light\nMemorized:\nSleep ✅\nLight ❌"
    ).stats.sheet
    assert (list(sheet.memorized), list(sheet.slots_spent)) == (["Sleep"], [1])


@pytest.mark.parametrize(("answer", "gold"), [("0", 0), ("1", 40)])
def test_a_sheet_is_asked_what_a_typed_list_would_be(answer, gold):
    text = f"{WAT}HP 9\nGear: sack: 40 gp, rope"
    step = read(text).gap.step
    assert [choice.label for choice in step.choices] == ["sack worth 40 gp", "sack and 40 gp"]
    (wat,) = read(text, "oed", {0: {step.key: answer}}).characters
    assert wat.stats.inventory.purse.gp == gold


@pytest.mark.parametrize("heading", ["At the inn", "Bob is holding"])
def test_nothing_after_a_strange_heading_is_carried_unasked(heading):
    text = f"{WAT}HP 9\nCarried: sword\n{heading}: 200 sp, plate mail, tent"
    (wat,) = read(text, "oed", {0: {"carried": "✓", "coins": "✓"}}).characters
    assert (counts(wat), wat.stats.inventory.purse.worth) == ({"Sword": 1}, 0)


@pytest.mark.parametrize("line", ["Gold (64)", "GP (64)", "Money (64gp)"])
def test_a_labels_value_may_stand_in_brackets(line):
    character = juno(f"Expertise (locks)\nSword\n{line}")
    assert (character.stats.inventory.purse.gp, character.stats.sheet.expertise) == (64, "locks")
    assert counts(character) == {"Sword": 1}


def test_a_figure_after_a_dash_or_colon_is_armor_where_it_can_be():
    character = juno("Chainmail - 3\nShield: 2\ntorches - 3")
    assert (counts(character), character.stats.worn_armor) == ({"Chain Mail": 1, "Shield": 1, "Torch": 3}, 5)


def test_gear_under_a_hireling_is_said_to_be_only_a_note():
    assert "taken as theirs" in juno("sword\nHireling: Wat\nrope").remarks[0]


@pytest.mark.parametrize("line", ["Gear: longbow\nquiver - 18 arrows", "longbow 18 arrows"])
def test_arrows_beside_their_bow_are_counted(line):
    assert counts(juno(line)).items() >= {"Long Bow": 1, "Arrow": 18}.items()


def test_a_bracket_is_not_cut_at_a_label():
    assert counts(juno("iron key (from the crypt, 2nd level)")) == {"iron key": 1}


def test_coins_beside_doubtful_gear_are_asked_about():
    assert read(f"{JUNO}10gp\nNEW: magic boots, 35gp", "project-odd", YES).gap.step.key == "coins"


def test_whoever_is_knocked_out_has_made_the_save():
    assert not juno("HP 0/12 knocked out").stats.owes_last_save


@pytest.mark.parametrize(("line", "notes"), [("HP (temporary) 12", "HP (temporary)"), ("HP (max) 12", "")])
def test_a_bracket_after_a_label_is_kept_unless_it_only_explains(line, notes):
    assert juno(line).notes == notes


@pytest.mark.parametrize(
    ("lines", "things", "gold"),
    [
        ("pouch (20gp, key)", {"pouch": 1, "key": 1}, 20),
        ("backpack (rope, 6 torches, 50 gp)", {"Backpack": 1, "Rope": 1, "Torch": 6}, 50),
        ("rope (50), pole 10", {"Rope": 1, "Pole": 1}, 0),
        ("Magic: +1 dagger, potion of healing", {"Dagger +1": 1, "Potion of Healing": 1}, 0),
        ("bracers of defense +2, rope", {"bracers of defense +2": 1, "Rope": 1}, 0),
        ("3 stakes and mallet", {"Stakes and Mallet": 1}, 0),
    ],
)
def test_a_line_gives_the_things_and_coins_that_it_names(lines, things, gold):
    wat = only(f"{WAT}HP 9\nsword\n{lines}")
    assert (counts(wat), wat.stats.inventory.purse.gp) == ({"Sword": 1, **things}, gold)


@pytest.mark.parametrize(
    "line", ["bow, 12 arrows, 4 silver", "gems: 2x 100gp, 1x 500gp", "Gear: opal 50", "Gear: plate (being repaired)"]
)
def test_a_number_or_a_state_with_two_readings_is_asked_about(line):
    assert read(f"{WAT}HP 9\n{line}").gap


@pytest.mark.parametrize(
    ("lines", "names"),
    [
        ("Armour: scale", ["scale mail"]),
        ("Armour: padded\nShield: yes", ["Shield", "padded armor"]),
        ("Weapons: sword d8 dagger d4", ["Dagger", "Sword"]),
        ("Weapons: halberd d10 two handed", ["Halberd"]),
        ("Armour: none, too poor", []),
    ],
)
def test_arms_and_armor_are_known_in_brief(lines, names):
    stacks = only(f"{WAT}HP 9\n{lines}").stats.inventory.stacks
    assert [item.name for item, _, _ in stacks] == names
    assert all(item.kind != "gear" for item, _, _ in stacks)


@pytest.mark.parametrize(
    ("line", "remark"), [("Gear: rope chalk lantern", "taken as one thing"), ("Gear: bow, arrows", "just one")]
)
def test_what_may_be_more_than_one_is_pointed_out(line, remark):
    assert remark in juno(line).remarks[0]


def test_skills_are_an_expertise_where_the_game_has_that():
    assert juno("Skills: stealth").stats.sheet.expertise == "stealth"


def test_an_arcanums_spells_are_not_passed_over_for_a_slip():
    assert read(f"{JUNO}Arcana: Bone Flute Power 9: slep, knock", "project-odd").gap.step.key == "arcana"


def test_the_pieces_of_an_armour_score_leave_no_note():
    character = juno("Armour 3 (leather 1, shield 2)")
    assert (character.stats.worn_armor, character.notes) == (3, "")


def test_a_gem_among_coins_is_a_gem():
    character = juno("Pouch: 14 gp, 7 sp, ruby 250gp")
    assert (counts(character)["ruby"], character.stats.inventory.purse.gp) == (1, 14)


@pytest.mark.parametrize(
    ("lines", "things"),
    [
        ("Armour: +1 chain mail, shield", {"Chain Mail +1": 1, "Shield": 1}),
        ("Armor +1 chain", {"Chain Mail +1": 1}),
        ("Armour: chain\nShield: +1", {"Chain Mail": 1, "Shield": 1}),
        ("Gear: torches (6) lantern", {"Torch": 6, "Lantern": 1}),
        ("Weapons: sword dmg 1d8, sling range 100", {"Sword": 1, "Sling": 1}),
        ("Gear: key to room 12", {"key to room 12": 1}),
        ("Gear: rope, 4 spare", {"Rope": 1}),
    ],
)
def test_a_figure_stays_with_the_thing_that_it_belongs_to(lines, things):
    (wat,) = read(f"{WAT}HP 9\n{lines}", "oed", YES).characters
    assert counts(wat) == things


def test_a_weapons_plus_may_be_its_bearers_total():
    text = f"{WAT}HP 9\nMelee: sword +4 (1d8+1)"
    (wat,) = read(text, "oed", {0: {read(text).gap.step.key: "Plain: +4 is my total"}}).characters
    assert counts(wat) == {"Sword": 1}


def test_a_torch_in_hand_is_said_to_be_among_those_listed():
    assert "one of the 5 listed" in juno("In hand: torch\nGear: 5 torches").remarks[0]


def test_an_arcanum_keeps_its_metal():
    assert "silver gauntlet" in counts(juno("arcanum silver gauntlet\npower 9\nspells sleep, knock"))


@pytest.mark.parametrize("heading", ["", "Gear: "])
@pytest.mark.parametrize("joiner", [", ", " + ", " / "])
@pytest.mark.parametrize("arcanum", ["Bone Flute (power 9: sleep 2, web 4)", "Bone Flute, Power 9: Sleep 2, Web 4"])
def test_an_arcanum_among_gear_takes_none_of_it(heading, joiner, arcanum):
    character = juno(heading + joiner.join(["boots", "12 gp", arcanum, "2 torches"]))
    assert counts(character) == {"boots": 1, "Bone Flute": 1, "Torch": 2}
    assert character.stats.inventory.purse.gp == 12
    assert character.stats.arcana[0].powers == "Power 9: Sleep 2, Web 4"


@pytest.mark.parametrize(
    ("lines", "secret"),
    [
        ("Secrets:\nGold (500 hidden under the inn)", "500 hidden"),
        ("Secret:\nGold (500)", "500"),
        ("Secret:\nWeapons (poisoned dagger)", "poisoned dagger"),
        ("Secret (is a spy)\nworks for the duke", "is a spy"),
    ],
)
def test_brackets_let_no_secret_out(lines, secret):
    character = juno(f"Gear: sword\n{lines}")
    assert secret in character.stats.sheet.secret
    assert (character.notes, counts(character), character.stats.inventory.purse.worth) == ("", {"Sword": 1}, 0)


def test_a_headings_remark_is_not_its_value():
    assert juno("Gold (1 lb per 10)\n45").stats.inventory.purse.gp == 45


@pytest.mark.parametrize("lines", ["Armour: none, shield", "Shield: +1"])
def test_a_plain_shield_is_found(lines):
    assert counts(juno(lines)) == {"Shield": 1}


def test_weapons_used_are_not_used_up():
    paste = read(f"{JUNO}Weapons used: sword, dagger", "project-odd", YES)
    assert counts(paste.characters[0]) == {"Sword": 1, "Dagger": 1}
