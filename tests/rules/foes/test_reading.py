from itertools import permutations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.foes.bestiary import known_monsters
from rules.foes.collection import read_collection
from rules.foes.mentions import foes_named_in
from rules.foes.reading import read_foes
from rules.refusal import Refusal
from tests.support.loaded_dice import LoadedDice

KNOWN = known_monsters()
LURKER = "Bog Lurker: AC 6 [13], HD 3+1* (14hp), Att 2 × claw (1d4), 1 × bite (1d8), THAC0 16 [+3], MV 90' (30'), ML 9"


def figures(monster):
    """Hit dice, ascending armor class, and each blow's damage."""
    blows = "/".join(attack.damage for attack in monster.attacks for _ in range(attack.times))
    return f"{monster.name} {monster.hit_dice} {monster.armor_class} {blows}"


def read(text):
    return read_foes(text, KNOWN, LoadedDice(2, 3))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("6 goblins, ogre", "6 Goblin, 1 Ogre"),
        ("2d4 wolves", "5 Wolf"),
        ("wolf x3, hound (HD 4, AC 6, bite 2d4) x2", "3 Wolf, 2 Hound"),
        ("2-8 Skeletons.", "5 Skeleton"),
        ("six goblins and an ogre", "6 Goblin, 1 Ogre"),
        ("Goblin x6; 2x dire wolves + the troll", "6 Goblin, 2 Dire Wolf, 1 Troll"),
        ("- Lizardmen (3)\r\n\r\n- a pair of harpies", "3 Lizard Man, 2 Harpy"),
        ("Rat, Giant", "1 Giant Rat"),
        ("Goblin, Ogre", "1 Goblin, 1 Ogre"),
        ("4 orcs with bows, and 2 wolves", "4 Orc, 2 Wolf"),
        ("3 thieves HD 1 AC 7, 2d4 wolves, ogre", "3 Thief, 5 Wolf, 1 Ogre"),
        ("2 witches (HD 2, AC 9) and 3 men-at-arms (HD 1, AC 5)", "2 Witch, 3 Man-at-arms"),
        ("Monster\tNo.\tAC\tHD\nMoth\t6\t8\t1/2\nBeetle, Bell\t2d4\t3\t2", "6 Moth, 5 Bell Beetle"),
        ("Two (2) Eels; 1 + 1 Hit Dice, Armor Class 7, H.P.: 8, 7.", "2 Eel"),
        ("Eels: AC 15, HD 4\nHP 3 ☐☐☐\n   2 ☐☐", "2 Eel"),
        ("Guards: AC 5, HD 1, hp 5, 4, 3", "3 Guard"),
    ],
)
def test_numbers_and_names(text, expected):
    assert ", ".join(f"{group.number} {group.monster.name}" for group in read(text)) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "3 cultists (HD 1, AC 7, dagger d4); high priest HD 5, hp 22, AC 3, 2 attacks d6+1",
            "Cultist 1 12 1d4; High Priest 5 16 1d6+1/1d6+1",
        ),
        (LURKER, "Bog Lurker 3+1 13 1d4/1d4/1d8"),
        (LURKER.replace("claw ", "claw\n").replace("AC ", "AC\n"), "Bog Lurker 3+1 13 1d4/1d4/1d8"),
        ("Tomb guard: HD 2; AC 5[14]; Atk 1 spear (1d6); Move 9; Save 16", "Tomb guard 2 14 1d6"),
        ('4 pit dogs (AC 7; MV 15"; HD 1+1; hp 7, 6, 4, 4; #AT 1; D 2-5)', "Pit Dog 1+1 12 1d4+1"),
        ("Brass Ape: STR 17, DEX 12, INT 4, WIL 8, Armour 2, fists d8", "Brass Ape  None 1d8"),
        ("Imp\n4 HP, 1 Armor, 8 STR, 14 DEX, 8 WIL, spear (d8)", "Imp  None 1d8"),
        ("**Crab** **AC** 15 **HD** ½ **#At** 2 claws/1 bite **Dam** 1d4/1d8", "Crab 1/2 15 1d4/1d4/1d8"),
        ("OWLBEAR\nARMOR CLASS: 5\nHIT DICE: 5 + 2\nNO. OF ATTACKS: 3\nDAMAGE/ATTACK: 1–6/1–6/2–12\nSIZE: L",
         "Owlbear 5+2 14 1d6/1d6/2d6"),
        ("Acolyte\nClerics on a quest.\nAC 2, HD 1, SV D11 W12\n▶ Leader: One has a scroll.\n\nApe\nAC 6, HD 4",
         "Acolyte 1 17 1d6; Ape 4 13 1d6"),
        ("Drake: AC -1, HD 9, Att [2 × claw (1d4), 1 × bite (2d8)] or breath", "Drake 9 20 1d4/1d4/2d8"),
        ("Slime: HD 2, AC 9, Att 1 × touch (paralysis), regenerates d6", "Slime 2 10 0"),
        ("Hound: Atk bite +3 melee (1d6+1); AC 14; HD 2d8; Act 1d20", "Hound 2d8 14 1d6+1"),
        ("Lurker [AC 5, HD 2, #AT 3 (2 claws, bite), DG 1d3/1d3/1d8]", "Lurker 2 14 1d3/1d3/1d8"),
        ("In the crypt:\n• 1d4 Wax Men – HD2 AC7\n• Moth – HD1/2 AC8 bite 1 point", "Wax Man 2 12 1d6; Moth 1/2 11 1"),
        ("A new beast for Friday\nName: Wyrm\nHit Dice: 8\nArmour Class: 2", "Wyrm 8 17 1d6"),
        ("Thrall (HD 1, AC 13. They attack with a scythe for 1d8 damage.)", "Thrall 1 13 1d8"),
        ("Hag: HD 5, AC 5, claws 1d4/1d8", "Hag 5 14 1d4/1d8"),
        ("Warden\nSTR 15 (+5), DEX 8 (-2)\n15HP, Defence 12 (Armour 4). Club (d8).", "Warden  12 1d8"),
        ("7. OLD WELL. Two eels (AC 8, HD 2, D 2-8) lie in wait. A pot on the ledge holds 9 gp.", "Eel 2 11 2d4"),
        ("Crone\nHD 5 Armor as chain Claws 1d4/1d4", "Crone 5 14 1d4/1d4"),
        ("Knight: HD 3, AC as plate mail + shield, sword d8", "Knight 3 17 1d8"),
        ("ogre (AC 3) guards the door", "Ogre 4+1 16 1d6+2"),
        ("Brute: HD 2, AC 7, 2 claws for 1-4 each and a bite for 1-8", "Brute 2 12 1d4/1d4/1d8"),
        ("Brute: HD 2, AC 7. It attacks twice a round with its club for 1d8.", "Brute 2 12 1d8/1d8"),
        ("Asp: HD 2, AC 7, Dmg: 1d4 + poison, save or take 2d6 damage", "Asp 2 12 1d4"),
        ("bear (dmg 1d8), ogre AC 3", "Bear 6 14 1d8/1d8; Ogre 4+1 16 1d6+2"),
    ],
)  # fmt: skip
def test_statistics(text, expected):
    assert "; ".join(figures(group.monster) for group in read(text)) == expected


def test_figures_with_no_use_go_to_the_reminder():
    ((lurker, _, hit_points, *_),) = read(f"{LURKER}, undead, smells of peat")
    assert (lurker.attack_bonus, lurker.move, hit_points) == (3, "90' (30')", (14,))
    assert (lurker.traits, lurker.reminder) == (("undead",), "ML 9; smells of peat")


@pytest.mark.parametrize("text", ["ogre (hp 20)", "ogre 20hp", "Ogre: hp 20", "ogre, hp 20"])
def test_a_figure_overrides_just_itself(text):
    assert [group.monster for group in read(text)] == [KNOWN["ogre"].replace(hp=20)]


@pytest.mark.parametrize("text", ["6 orcs led by an ogre", "6 orcs, ogre (leader)", "6 orcs, ogre leader"])
def test_a_leader(text):
    assert [group.leader for group in read(text)] == [False, True]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("3 cultists", "cultists.*hit dice and armor class"),
        ("3 cultists (HD 1)", "cultists.*its armor class"),
        ("cultist AC 7, hp 4", "cultist.*its hit dice"),
        ("gobblins", "Did you mean Goblin"),
        ("thug HD 1, AC 7, gobblins", "Did you mean Goblin"),
        ("hydra (HD 5-12, AC 5)", "“5-12” as one number of hit dice"),
        ("thug (HD 1, AC leather)", "“leather” as one armor class"),
        ("thug (HD 1, AC 7, dmg lots)", "“lots” as damage"),
        ("thug (HD 1, AC 7, #AT 3/2)", "“3/2” as attacks"),
        ("thug (HD 1, AC 7, #AT 3, D 1-4/1-6)", "3 attacks, and damage for 2"),
        ("thug (HD 1, AC 7, HD 2)", "two figures for hit dice"),
        ("3 orcs (hp 4, 5)", "3 foes, and HP for 2"),
        ("orc (hp 0)", "HP from 1"),
        ("orc (HD 1", "never closed"),
        ("HD 1, AC 7", "name before"),
        ("3 orcs (hp 4) guarding 2 dire wolves", "if “2 dire wolves” is in the fight"),
        ("ogre (AC 3) and two wolves lurk", "if “two wolves” is in the fight"),
        ("0 orcs", "1 to 100"),
        ("60 orcs, 41 wolves", "at most 100"),
        (" , ", "Name the foes"),
    ],
)
def test_refusals_name_the_foe_and_the_figure(text, cause):
    with pytest.raises(Refusal, match=cause):
        read(text)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("7 goblins with a stolen pig", "7 Goblin"),
        ("3 cultists (HD 1, AC 7)", "3 Cultist"),
        ("A shrine, kept by 3 mad cultists (HD 1, AC 7) and an ogre", "3 Mad Cultist, 1 Ogre"),
        ("4 hungry dire wolves chase a bandit", "4 Dire Wolf, 1 Bandit"),
        ("Giant rats (9)", "9 Giant Rat"),
        ("2 orcs (HD ??)", "2 Orc"),
        ("Goblin tracks, a dead ogre, a troll's tooth and 30 gp", ""),
        ("3 pilgrims (asleep", ""),
    ],
)
def test_foes_in_a_tables_entry(text, expected):
    assert ", ".join(f"{group.number} {group.monster.name}" for group in foes_named_in(text, KNOWN)) == expected


@pytest.mark.parametrize("separator", [",", ";", "\t", " | "])
def test_a_spreadsheet(separator):
    rows = ["My beasts", "Monster,HD,AC,Atk,Dmg,Type,ML", "Crab,1/2,3,2,1-4,undead,7", "", "Eel,2-Jan,9,1,d6,,"]
    monsters, problems = read_collection("\r\n".join(rows).replace(",", separator), KNOWN)
    assert [(figures(crab), crab.traits, crab.reminder) for crab in monsters] == [
        ("Crab 1/2 16 1d4/1d4", ("undead",), "ML 7")
    ]
    assert [problem[:27] for problem in problems] == ["“Eel”: I can't read “2-Jan”"]


WORDS = "ogre thug 3 0 999 d6 2d0 1-4 9-2 HD AC hp Att D dmg STR THAC0 MV or and x + - / , ; : ( ) [ ] \n . ½ ² leader"


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.sampled_from(["", "ogre ", "thug HD 1, AC 7, "]), st.lists(st.sampled_from(WORDS.split(" ")), max_size=9))
def test_any_text_is_read_or_refused(start, words):
    text = start + " ".join(words)
    assert all(group.number for group in foes_named_in(text, KNOWN))
    try:
        groups = read_foes(text, KNOWN, LoadedDice())
    except Refusal:
        return
    assert all(len(group.hit_points) in (0, group.number) for group in groups)


@pytest.mark.parametrize(
    ("text", "bonus"),
    [
        ("duelist STR 14 DEX 15 sword +1 d8", 6),
        ("duelist STR 14, DEX 8, sword +1 (d8)", -1),
        ("duelist STR 14, DEX 15, Att sword +1 to hit (d8)", 1),
        ("duelist HD 2, AC 7, DEX 15, sword +1 (d8)", 3),
    ],
)
def test_a_weapons_bonus_adds_to_dex_for_a_foe_given_by_scores(text, bonus):
    assert read(text)[0].monster.attack_bonus == bonus


def test_a_name_with_figures_of_its_own_is_not_merged_into_a_whole_foe():
    thug, haunt = (group.monster for group in read("thug STR 8 DEX 12, haunt HD 2 AC 5"))
    assert thug.by_scores
    assert figures(haunt) == "Haunt 2 14 1d6"
    with pytest.raises(Refusal, match=r"haunt.*hit dice"):
        read("thug STR 8 DEX 12, haunt Defence 16 HP 9")


def test_one_figure_after_a_name_is_not_given_to_the_foe_before():
    with pytest.raises(Refusal, match="haunt"):
        read("thug HD 1 AC 7, haunt HP 5")
    (thug,) = read("thug HD 1 AC 7, average hp 5")
    assert list(thug.hit_points) == [5]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Bugbears, 2 (HD 3d8, HP 20, 15, AC 17, morningstar 2d4)", "2 Bugbear 3d8 17 2d4"),
        ("Mire Men, 6 (HD 1d10, AC 17, halberd 1d10)", "6 Mire Man 1d10 17 1d10"),
        ("Bandit Lord: HD 4d8, AC 15, +1 longsword (1d8+3)", "1 Bandit Lord 4d8 15 1d8+3"),
        ("Captain (HD 3d8, AC 15. He attacks with a +1 longsword for 1d8+3 damage.)", "1 Captain 3d8 15 1d8+3"),
        (
            "Gaunts (4) (HD 2d8, AC 14. They attack with 2 claws for 1d3 and a bite for 1d6.)",
            "4 Gaunt 2d8 14 1d3/1d3/1d6",
        ),
        ("Thug (HD 1, AC 12. He attacks with a club for 1d4 damage or a bow for 1d6.)", "1 Thug 1 12 1d4"),
        ("Ape: HD 4, AC 6, claw/claw/bite 1d4/1d4/1-8", "1 Ape 4 13 1d4/1d4/1d8"),
        ("Ape: HD 4, AC 6, two attacks, d8 each", "1 Ape 4 13 1d8/1d8"),
        ("Ape: HD 4, AC 6, attacks twice with claws (d4)", "1 Ape 4 13 1d4/1d4"),
        ("Ape: HD 4, AC 6, bite d8 + poison", "1 Ape 4 13 1d8"),
        ("Ape: AC 6; HD 4; Attacks: 2 claws + bite; Damage: 1d6/2d6", "1 Ape 4 13 1d6/1d6/2d6"),
        ("Ape: AC 6; HD 4; #AT 2 claws plus a bite; D 1-4/1-4/1-8", "1 Ape 4 13 1d4/1d4/1d8"),
        ("Ape: AC 6; HD 4; Att bite + poison; Dmg 1d8", "1 Ape 4 13 1d8"),
        ("Cave Ape: HD 6 (d10), AC 14, bite 2d6", "1 Cave Ape 6d10 14 2d6"),
        ("Cave Ape: HD: 5+2 (d8), AC 14", "1 Cave Ape 5d8+2 14 1d6"),
    ],
)
def test_counts_and_attacks_as_modules_print_them(text, expected):
    (group,) = read(text)
    assert f"{group.number} {figures(group.monster)}" == expected


@pytest.mark.parametrize(
    ("attack", "bonus"),
    [
        ("longsword +1 (1d8+3)", 6),
        ("+1 longsword (1d8+3)", 6),
        ("+2 trident (2d4+2)", 7),
        ("boathook +1 (d6+1)", 6),
        ("Att 1 longsword +1 to hit (1d8)", 1),
        ("longsword +6 (1d8)", 6),
        ("bite +2 (1d8)", 2),
        ("BtH +7, longsword (1d8)", 7),
    ],
)
def test_a_magic_weapon_adds_to_the_hit_dice(attack, bonus):
    assert read(f"Knight: HD 5, AC 18, {attack}")[0].monster.attack_bonus == bonus


@pytest.mark.parametrize(
    ("prose", "is_undead"),
    [("This undead creature's vital stats are", True), ("Type: undead,", True), ("It commands undead,", False)],
)
def test_undead_in_prose(prose, is_undead):
    (group,) = read(f"Crypt Thing ({prose} HD 4d12, AC 15. It attacks with a slam for 1d6.)")
    assert ("undead" in group.monster.traits) == is_undead
    assert group.monster.attacks[0].name == "slam"


def test_figures_are_never_left_as_a_reminder():
    with pytest.raises(Refusal, match="whose figures"):
        read("ogre; 2 (HD 3d8, AC 17)")


def test_a_foes_weapon_and_armor_count_as_a_characters_do():
    (group,) = read("Sentry: STR 11 DEX 12 WIL 9, halberd +1, breastplate (Armour 1)")
    assert (group.monster.attack_bonus, group.monster.worn_armor, group.monster.reminder) == (3, 1, "breastplate")


@pytest.mark.parametrize("rest", ["Armour +2, needle (+1, d8)", "+2 Armour, needle (d8, +1)"])
def test_signed_armor_and_a_plus_in_brackets(rest):
    _, group = read(f"Eel: STR 6, DEX 9\n\nPaper Wasp. STR 6, DEX 12, {rest}")
    assert (figures(group.monster), group.monster.attack_bonus, group.monster.worn_armor) == (
        "Paper Wasp  None 1d8",
        3,
        2,
    )


@pytest.mark.parametrize(("gear", "armor"), [("shield", 2), ("Armour 3, shield", 3), ("spear", 0)])
def test_a_scored_foes_shield_counts_unless_its_armor_is_given(gear, armor):
    assert read(f"Eel-man (Str 11 Dex 13, {gear})")[0].monster.worn_armor == armor


@pytest.mark.parametrize(
    ("text", "blows", "traits"),
    [
        ("Bog Thing  AC 8  HD 2  #AT 2  D 1-4/1-4  undead", "1d4/1d4", ("undead",)),
        ("Bog Thing AC 8 HD 2 D 1-4/1-4 undead\r\n", "1d4/1d4", ("undead",)),
        ("Bog Thing: HD 2, AC 8, 2 claws (1d4) undead fearless", "1d4/1d4", ("undead", "fearless")),
        ("Bog Thing (HD 2, AC 8, Att 2 claws (1d4) fearless)", "1d4/1d4", ("fearless",)),
    ],
)
def test_a_trait_needs_no_comma_before_it(text, blows, traits):
    (group,) = read(text)
    assert (figures(group.monster), group.monster.traits) == (f"Bog Thing 2 11 {blows}", traits)


@pytest.mark.parametrize("text", ["2 goblins, 1 giant", "2 goblins and 1 giant"])
def test_a_counted_giant_is_no_trait(text):
    with pytest.raises(Refusal, match=r"Did you mean .*Giant"):
        read(text)


@pytest.mark.parametrize("between", ["\n", "\n\n", "; ", ". ", ", "])
def test_a_name_with_only_a_comma_after_it_starts_a_foe(between):
    blocks = ["Bog Toad, AC 7, HD 2, bite d6", "Mother Eel, AC 16, HD 4, hp 23, bite (1d8+2)", "Sable, HD 3, AC 5"]
    groups = read_foes(between.join(blocks), known_monsters(), lambda count, _: [1] * count)
    assert [(group.monster.name, group.monster.hit_dice, group.monster.reminder) for group in groups] == [
        ("Bog Toad", "2", ""),
        ("Mother Eel", "4", ""),
        ("Sable", "3", ""),
    ]


def test_a_foe_does_not_strike_and_shoot_in_one_round():
    (thugs,) = read("3 thugs (HD 1, AC 7, sword d8, short bow d6)")
    assert (figures(thugs.monster), thugs.monster.reminder) == ("Thug 1 12 1d8", "short bow d6")


@pytest.mark.parametrize("some", ["one with hp 7", "the leader has hp 7", "two have AC 4"])
def test_figures_for_only_some_of_a_kind_are_refused(some):
    with pytest.raises(Refusal, match="only some"):
        read(f"4 orcs ({some})")


@pytest.mark.parametrize(
    ("attacks", "damages"),
    [
        ("Att 3 (1d4/1d4/1d8)", "1d4/1d4/1d8"),
        ("Atk 2 (d6, d8)", "1d6/1d8"),
        ("two attacks (1-6 and 2-8)", "1d6/2d4"),
        ("Att 2 claws (d6/d8), 1 bite (d4)", "1d6/1d8/1d4"),
        ("Att 1 sword (d8/d12)", "1d8"),
        ("longsword +2, d8+2", "1d8+2"),
        ("Att spear, d8", "1d8"),
        ("Att 2 claws/1 bite (1d3/1d3/1d8)", "1d3/1d3/1d8"),
        ("Att 2 claws and bite (1d3, 1d3, 1d8)", "1d3/1d3/1d8"),
        ("Att claws and bite (1d3/1d8)", "1d3/1d8"),
        ("3 attacks: 1d3/1d3/1d8", "1d3/1d3/1d8"),
        ("axe d8, 2 attacks", "1d8/1d8"),
        ("2 attacks, axe d8", "1d8/1d8"),
        ("d8 damage, two attacks", "1d8/1d8"),
        ("axe d8 (2 attacks)", "1d8/1d8"),
        ("axe d8, attacks twice", "1d8/1d8"),
        ("claws d4 twice", "1d4/1d4"),
        ("claws (2) d4", "1d4/1d4"),
        ("both claws d4", "1d4/1d4"),
        ("Att 3, 2 claws d4, bite d8", "1d4/1d4/1d8"),
        ("Att 1, sword d8, dagger d4", "1d8"),
        ("Att 2, sword d8, bow d4", "1d8/1d4"),
        ("bite d8+poison (save or die)", "1d8"),
        ("bite d8 + d4 fire", "1d8"),
        ("bite d8, breath 3d6 (save for half)", "1d8"),
        ("breath 3d6", "3d6"),
        ("Att 2, Dmg d8, breath 2d6", "1d8/1d8"),
        ("touch d8 + drain, bite d4 (poison if it hits)", "1d8/1d4"),
        ("hits twice for d8", "1d8/1d8"),
        ("no attack", ""),
        ("claws 2x d4, bite d8", "1d4/1d4/1d8"),
        ("claws x2 d4 bite d8", "1d4/1d4/1d8"),
        ("2 claws d4 bite 2d4 regenerates", "1d4/1d4/2d4"),
        ("bite d8, hug 2d8 if both hit, summons d4 rats, explodes on death for 2d6", "1d8"),
    ],
)
def test_each_attack_gets_its_own_damage(attacks, damages):
    (group,) = read(f"Sgt. Maul (HD 3, AC 5, {attacks})")
    assert figures(group.monster) == f"Sgt. Maul 3 14 {damages}"


@pytest.mark.parametrize("attacks", ["Att 3 (d4/d8)", "claw/claw/bite d6/d6/2d6 hug 2d8 if both claws hit"])
def test_attacks_that_cannot_be_paired_are_refused(attacks):
    with pytest.raises(Refusal, match="attacks"):
        read(f"Owlbeast (HD 3, AC 5, {attacks})")


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("3 goblins w/ bows hp 2 each", "3 goblins (with bows, hp 2)"),
        ("4 orcs and their leader (hp 8)", "4 orcs, orc leader (hp 8)"),
        ("4 sleeping orcs and an ogre", "4 orcs (asleep), ogre"),
        ("2 orcs with spears (hp 15, 17)", "2 orcs (hp 15, 17)"),
        ("ogre with a club (hp 30, AC 17), orc in plate (hp 9)", "ogre (hp 30), orc (hp 9)"),
        ("goblin shaman (HD 2)", "goblin shaman (HD 2, AC 7)"),
    ],
)
def test_a_referees_own_words_read_as_the_plain_form(typed, plain):
    def in_brief(text):
        groups = read_foes(text, known_monsters(), None)
        return [(one.number, one.monster.name, one.monster.hit_dice, one.hit_points, one.asleep) for one in groups]

    assert in_brief(typed) == in_brief(plain)


@pytest.mark.parametrize(
    "typed", ["4 orcs (2 asleep)", "2 orcs (half hp)", "ogre with 10 hp left", "2 orcs (9 and 7 hp)", "orc (has 2 hp)"]
)
def test_a_state_that_would_count_is_never_a_mere_reminder(typed):
    with pytest.raises(Refusal):
        read_foes(typed, known_monsters(), None)


@pytest.mark.parametrize(
    ("typed", "expected", "bonus"),
    [
        ("hound hd 2 ac 7 d8 +3 to hit", "Hound 2 12 1d8", 3),
        ("Raider, AC 15, HP 7 (2d6), Scimitar +4 to hit, 1d6+2", "Raider 2d6 15 1d6+2", 4),
        ("Goblin. Small humanoid. Armor Class 15 Hit Points 7 (2d6)", "Goblin 2d6 15 1d3", None),
        ("adder hd 2 ac 6 bite 1 + poison", "Adder 2 13 1", None),
        ("Crawler: AC 7, HD 3+1, #AT 2, D paralysis", "Crawler 3+1 12 0/0", None),
        ("brute hd 6 ac 4 d6/d6/d10 regen 3", "Brute 6 15 1d6/1d6/1d10", None),
        ("footpad (secretly a werewolf) hd 4 ac 5", "Footpad 4 14 1d6", None),
    ],
)
def test_figures_that_run_together_all_count(typed, expected, bonus):
    (group,) = read(typed)
    assert (figures(group.monster), group.monster.attack_bonus) == (expected, bonus)


@pytest.mark.parametrize(
    "typed", ["2 orcs and a goblin, hp 5 each", "ogre (22)", "3 orcs (1 with 8 hp)", "4 orcs (5 each)"]
)
def test_hit_points_that_may_be_anyones_are_not_guessed(typed):
    with pytest.raises(Refusal):
        read(typed)


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("orc ac 13 6 hp axe d8", "orc (AC 13, hp 6, axe d8)"),
        ("guard hd 1 ac 15 5hp spear d8", "guard (HD 1, AC 15, hp 5, spear d8)"),
        ("orc hp 6 +2 to hit", "orc (hp 6, to hit +2)"),
        ("orc hp 6 ac 13 +3 d8", "orc (hp 6, AC 13, to hit +3, d8)"),
        ("orc dmg d8 +2 hit", "orc (dmg d8, to hit +2)"),
        ("bandit 2 hd 14 ac 9 hp", "bandit (HD 2, AC 14, hp 9)"),
        ("ghoul hp 9 3 attacks", "ghoul (hp 9, Att 3)"),
        ("2 orcs hp 7 6 dmg d8", "2 orcs (hp 7, 6; dmg d8)"),
    ],
)
def test_figures_need_no_commas_and_may_precede_their_labels(typed, plain):
    assert read(typed) == read(plain)


@pytest.mark.parametrize("typed", ["ogre hp 20 x2", "bandit hd 2 ac 14 hp"])
def test_a_loose_figure_is_no_mere_reminder(typed):
    with pytest.raises(Refusal, match="can't tell what"):
        read(typed)


@pytest.mark.parametrize(("entry", "number"), [("orcs 8", 8), ("goblins x2d4", 5)])
def test_a_tables_number_may_follow_its_foes(entry, number):
    assert [group.number for group in foes_named_in(entry, KNOWN, LoadedDice(2, 3))] == [number]


def test_no_armour_is_not_passed_over_for_a_monsters_own():
    with pytest.raises(Refusal, match="both STR and DEX"):
        read("orc (dex 16, armour 0, 6hp)")


TYPED_FOES = [
    "3 goblins",
    "2 zombies hp 8",
    "goblin boss hd 2",
    "cultist hd1 ac7",
    "necromancer hp 9 ac 10 hd 3",
    "2 eels hd 1 ac 7 bite d4",
    "orc chief (hd 3, ac 5, axe d8)",
    "drowned knight hd 4 ac 3 sword d8 undead",
    "rat king str 12 dex 14 wil 9 hp 12 bite d6",
    "Brass Ape: STR 17, DEX 12, WIL 8, Armour 2, fists d8",
]


@pytest.mark.parametrize("joiner", [", ", " and ", " + ", " & ", " plus "])
def test_two_foes_are_each_read_as_alone(joiner):
    for first, second in permutations(TYPED_FOES, 2):
        assert read(first + joiner + second) == read(first) + read(second), (first, second)


@pytest.mark.parametrize("text", ["thug hd 1 sword and buckler ac 5", "thug hd 1, thick hide and scales AC 5"])
def test_what_a_foe_wears_is_no_other_foe(text):
    assert [group.monster.armor_class for group in read(text)] == [14]


@pytest.mark.parametrize(
    "figures",
    [
        (("hd 2", "2hd", "2 HD"), ("ac 6", "AC6"), ("hp 9", "9hp"), ("bite d8", "d8 bite", "bite (d8)")),
        (("str 12",), ("dex 14",), ("armour 1",), ("hp 9", "9 hp"), ("dmg d8",)),
    ],
)
def test_figures_come_in_any_order_with_no_commas(figures):
    plain = read(f"2 lurks ({', '.join(spellings[0] for spellings in figures)})")
    chance = Random(1)
    for order in permutations(figures):
        typed = "2 lurks " + " ".join(map(chance.choice, order))
        assert read(typed) == plain, typed


def test_dice_are_no_part_of_a_name():
    with pytest.raises(Refusal, match="no part of a name"):
        read("2 lurks d8 hd 2 ac 6")


@pytest.mark.parametrize(
    ("name", "traits"), [("undead sailors", ("undead",)), ("undead-hunters", ()), ("Banes of the Undead", ())]
)
def test_a_name_may_say_that_it_is_undead(name, traits):
    assert read(f"3 {name} hd 1 ac 7")[0].monster.traits == traits


@pytest.mark.parametrize("remark", ["regenerates 3 hp", "drains 1 str", "needs +1 to hit", "drains 1 hd"])
def test_a_number_in_a_remark_is_no_figure(remark):
    (group,) = read(f"lurk hd 6 ac 4 {remark}")
    assert group.monster.replace(reminder="") == read("lurk hd 6 ac 4")[0].monster
    assert group.monster.reminder == remark


def test_hit_points_for_each_leave_no_reminder():
    assert read("3 ogres 6 hp each") == read("3 ogres (hp 6)")


def test_treasure_after_a_foe_is_not_its_number():
    assert [group.number for group in foes_named_in("Troll: 3,000 gp in a sack", KNOWN, LoadedDice())] == [1]


def test_a_plus_after_hit_dice_is_theirs():
    assert figures(read("lurk hd 6 +3 2d6 ac 16")[0].monster) == "Lurk 6+3 16 2d6"


def test_a_number_after_several_weapons_is_no_damage():
    assert figures(read("4 thugs (hd 1, ac 12, spears 2)")[0].monster) == "Thug 1 12 1d6"
