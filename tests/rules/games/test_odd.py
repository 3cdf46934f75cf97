from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.engine.actions import Cast, Learn, LevelUp, MakeAttack, Rest
from rules.engine.checks import total
from rules.games.odd.data import SHOP, modifier
from rules.games.odd.play import attack_with
from rules.games.odd.reading import read_spell
from rules.refusal import Refusal
from tests.support.characters import act, check, edited, holding, made, needs, outcome_text, sheet_text
from tests.support.loaded_dice import LoadedDice


def brenna(**more):
    return made("odd", 10, scores="16 13 9 8 5 18", race="Human", class_="Fighter", primaries="STR DEX CHA", **more)


def test_modifiers_and_lifts():
    stats = brenna()
    assert [stats.modifier(ability) for ability in stats.sheet.scores] == [2, 1, 0, -1, -2, 3]
    assert (stats.press, stats.deadlift) == (160, 240)


@pytest.mark.parametrize(
    ("scores", "expected"),
    [
        ((0, 1), -4),
        ((2, 3), -3),
        ((4, 5), -2),
        ((6, 8), -1),
        ((9, 12), 0),
        ((13, 15), 1),
        ((16, 17), 2),
        ((18, 19), 3),
        ((20, 21), 4),
        ((22, 23), 5),
    ],
)
def test_the_modifier_table(scores, expected):
    assert {modifier(score) for score in range(scores[0], scores[1] + 1)} == {expected}


@pytest.mark.parametrize(
    ("ability", "target", "face", "work", "success"),
    [
        ("DEX", None, 3, "d20 (3) + 1 DEX + 6 primary = 10 vs 10", True),
        ("WIS", None, 11, "d20 (11) - 2 WIS = 9 vs 10", False),
        ("STR", 19, 11, "d20 (11) + 2 STR + 6 primary = 19 vs 19", True),
        ("CHA", None, 1, "d20 (1) + 3 CHA + 6 primary = 10 vs 10, natural 1", False),
        ("WIS", 30, 20, "d20 (20) - 2 WIS = 18 vs 30, natural 20", True),
        ("STR", 21, 12, "d20 (12) + 2 STR + 6 primary = 20 vs 21", False),
        ("WIS", 1, 3, "d20 (3) - 2 WIS = 1 vs 1", True),
    ],
)
def test_saves_where_only_the_face_is_natural(ability, target, face, work, success):
    result = check(brenna(), ability, target).roll(LoadedDice(face))
    assert (result.calculation, result.success) == (work, success)


def test_chances():
    assert (check(brenna(), "DEX").chance, check(brenna(), "WIS").chance) == (Fraction(90, 100), Fraction(45, 100))


def test_a_changed_score_changes_all_that_follows():
    stats = edited(brenna(), STR=12)
    assert (stats.modifier("STR"), stats.press, total(check(stats, "STR").terms)) == (0, 120, 6)


def test_armor_class_in_chain_with_a_shield():
    assert holding(brenna(), "Chain Mail", "Shield").armor == 16
    assert holding(brenna(), "Chain Mail", "Plate Mail").armor == 17
    assert holding(brenna(), "Chain Mail", equipped=False).armor == 11


def test_an_elf_has_two_primaries():
    with pytest.raises(Refusal, match="An elf has exactly two"):
        made("odd", race="elf", primaries="STR DEX CON")
    assert edited(brenna(), race="Elf").sheet.primaries == ("STR", "DEX")


def test_classic_adds_level_against_18():
    assert needs(check(brenna(switches={"classic": True}), "DEX")) == 18 - 1 - 6 - 1


def test_turning_undead():
    assert "Turns 8 of them" in check(brenna(), "turn undead").roll(LoadedDice(12, 5)).notes[0]
    assert not check(brenna(), "turn undead").roll(LoadedDice(11)).notes
    assert "Turns 1 of them" in check(edited(brenna(), CHA=3), "turn undead").roll(LoadedDice(12, 1)).notes[0]


def test_more_than_the_press_is_overloaded():
    stats = edited(brenna(), STR=14)
    assert not holding(stats, "Pole", quantity=10).load.overloaded
    assert holding(holding(stats, "Pole", quantity=10), "Dagger").load.overloaded


def test_a_lower_maximum_keeps_the_damage_but_fells_nobody():
    stats = brenna().hurt(3)
    assert (edited(stats, CON=8).hp, edited(stats, CON=16).hp) == (6, 9)
    assert edited(brenna().hurt(9), CON=3).hp == 1
    assert edited(brenna().hurt(99), CON=3).healed(2).hp == 2


@given(
    st.integers(0, 10**6),
    st.sampled_from(["Human", "Elf", "Troll"]),
    st.sampled_from(["Fighter", "Cleric", "Rogue", "Wizard", "Bard"]),
    st.integers(1, 20),
)
def test_any_quick_character_is_playable_at_any_level(seed, race, class_name, level):
    stats = edited(made("odd", seed=seed, race=race, class_=class_name), level=level)
    assert len(stats.sheet.primaries) == (3 if race == "Human" else 2)
    assert level <= stats.hp == stats.max_hp <= level * (stats.sheet.hit_die + 3)
    assert not stats.load.overloaded
    assert any(item.damage for item in stats.inventory.equipped())
    assert 3000 <= stats.inventory.worth + stats.inventory.purse.worth <= 18000


def test_a_melee_attack_on_armor_class_16():
    sword = SHOP.pick("Sword").item
    assert needs(attack_with(brenna(), sword).test(16)) == 8
    assert needs(attack_with(brenna(switches={"classic": True}), sword).test(16)) == 14


@pytest.mark.parametrize(
    ("weapon", "vs", "faces", "said"),
    [
        ("Sword", 16, (8, 5), "= 16 vs 16 | d8 (5) + 2 STR = 7"),
        ("Long Bow", 16, (9, 5), "+ 1 DEX + 6 primary = 16 vs 16 | d6 (5) = 5"),
        ("Dagger (thrown)", 16, (9, 3), "+ 1 DEX + 6 primary = 16 vs 16 | d4 (3) = 3"),
        ("unarmed", 10, (9, 2), "d2 (2) + 2 STR = 4"),
        ("Mace", 16, (4, 1), "+ 4 against armor = 16 vs 16"),
        ("Mace", 15, (4,), "= 12 vs 15"),
        ("Sword", None, (9, 1), "= 17: hits AC 17"),
        ("Mace", None, (5, 1), "hits AC 13; with its +4 against armor, also 16 to 17"),
        ("Mace", None, (7, 1), "hits AC 19"),
        ("Sword", None, (1,), "natural 1: misses"),
    ],
)
def test_attacks(weapon, vs, faces, said):
    stats = holding(brenna(), "Sword", "Long Bow", "Dagger", "Mace", equipped=False)
    assert said in outcome_text(act(stats, MakeAttack(weapon, armor=vs), *faces))


def test_a_hit_does_at_least_1():
    assert outcome_text(act(edited(brenna(), STR=3), MakeAttack(armor=10), 20, 1)).endswith("at least 1 = 1")


def test_spells_a_day_add_the_casting_modifier_and_come_back_with_rest():
    cleric = edited(brenna(), **{"class": "cleric"}, max_hp=10, WIS=13, spells_a_day="1")
    cleric = act(cleric, Learn("Bless, Cure")).stats.hurt(3)
    for _ in range(2):
        cleric = act(cleric, Cast("bl")).stats
    with pytest.raises(Refusal, match="No spells are left"):
        act(cleric, Cast("Cure"))
    rested = act(cleric, Rest()).stats
    assert (rested.spells_left, rested.hp) == (2, 8)


def test_a_level_adds_a_die_and_languages_follow_int():
    assert act(edited(brenna(), CON=3), LevelUp(), 2).stats.max_hp == 7 + 1
    assert "INT allows 2 extra" in sheet_text(edited(brenna(), INT=16))


@pytest.mark.parametrize("typed", ["Fire Ball lvl 3", "Fire Ball 3rd", "3rd level Fire Ball", "Level 3: Fire Ball"])
def test_a_spells_level_in_words_is_no_part_of_its_name(typed):
    assert read_spell(typed) == ("Fire Ball", 3)
