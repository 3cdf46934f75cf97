from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.engine.actions import Cast, Craft, Learn, LevelUp, MakeAttack, Memorize, Research, Rest, SaveAtZero
from rules.engine.checks import total
from rules.equipment.money import Purse
from rules.games.oed import GAME
from rules.games.oed.data import DATA, SHOP, modifier, slots
from rules.games.oed.fighting import Berserk, Parry, attack_with
from rules.refusal import Refusal
from tests.support.characters import act, check, edited, holding, made, needs, outcome_text, sheet_text
from tests.support.loaded_dice import LoadedDice


def stats(class_name="Fighter", race="Human", *faces, switches=(), **fields):
    plain = made("oed", *faces, scores="10 10 10 10 10 10", race=race, class_=class_name, switches=switches)
    return edited(plain, **fields)


def with_feat(feat, **fields):
    return stats(level=4, feats=feat, **fields)


def strike(who, weapon, *scenes):
    return attack_with(who, SHOP.pick(weapon).item, list(scenes))


def in_six(who, task):
    test = check(who, task)
    return test.target + total(test.terms)


def test_modifiers():
    assert [modifier(score) for score in range(28)] == [-3] * 3 + [-2] * 3 + [-1] * 3 + [0] * 4 + sorted(
        [1, 2, 3, 4, 5] * 3
    )


def test_saves():
    assert needs(check(stats(race="Dwarf"), "wands")) == 12
    assert needs(check(with_feat("Iron Will", WIS=13), "mental")) == 11
    assert [needs(check(stats(race="Halfling"), kind)) for kind in DATA.saves] == [15, 18, 17, 12, 15, 15, 15, 18]
    assert [needs(check(with_feat("Great Fortitude"), kind)) for kind in DATA.saves] == [16, 15, 14, 13, 8, 16, 8, 11]
    assert needs(check(stats(DEX=16), "Dexterity")) == 17


def test_armor_class():
    assert holding(stats(DEX=16), "Plate Mail", "Shield").armor == 0


def test_attack_examples():
    assert needs(strike(stats(STR=16), "Sword").test(5)) == 12
    assert needs(strike(stats("Thief", "Halfling", DEX=13), "Sling").test(7)) == 8
    assert [needs(strike(stats(), "Battle Axe").test(armor)) for armor in (6, 5)] == [13, 12]


def test_a_level_8_thief():
    thief = stats("Thief", level=8, DEX=16)
    assert total(check(thief, "open locks").terms) == 10
    assert strike(thief, "Dagger", "backstab").multiplier == 4
    assert (in_six(thief, "climb"), in_six(thief, "climb (rope)"), in_six(thief, "listen")) == (7, 9, 5)
    assert check(thief, "open locks").roll(LoadedDice(1)).notes == ("The lock has to be forced.",)
    assert check(holding(thief, "Chain Mail"), "move").notes == ("Thief skills need leather or less.",)


def test_tasks():
    assert [in_six(stats(race=race), "detect (stonework)") for race in DATA.races] == [2, 3, 2, 2]
    assert [in_six(stats(race=race), "detect (woodland)") for race in DATA.races] == [2, 2, 3, 2]
    assert [in_six(stats(race=race), "hide in woods") for race in DATA.races] == [2, 2, 4, 4]
    assert in_six(holding(stats(STR=13), "Chain Mail", "Rope"), "swim") == 2 + 1 + 2 - 2
    assert in_six(holding(stats(), "Plate Mail"), "climb") == 1
    assert (in_six(with_feat("Tracking"), "track"), in_six(with_feat("Survival"), "forage")) == (4, 4)


def test_a_first_hit_die_is_thrown_until_it_shows_3():
    assert stats("Wizard", "Human", 2, 1, 4, CON=5).max_hp == 2


@pytest.mark.parametrize(
    ("name", "level", "xp", "to_hit"),
    [("Fighter", 10, 480_000, 10), ("Thief", 11, 240_000, 7), ("Wizard", 17, 2_100_000, 8)],
)
def test_past_the_tables(name, level, xp, to_hit):
    veteran = stats(name, level=level)
    assert (veteran.sheet.careers[0].xp, veteran.to_hit) == (xp, to_hit)


def test_spells_past_the_table():
    assert [slots(level) for level in (17, 18, 19)] == [[6, 6, 6, 5, 5, 5], [6] * 6, [7, 7, 7, 6, 6, 6]]


def test_an_elf_uses_the_best_of_both_classes():
    elf = edited(edited(stats("Fighter", "Elf", 8, 3), 5, 4, fighter_level=3), 3, 3, 2, wizard_level=4)
    assert [elf.class_hp(career) for career in elf.sheet.careers] == [17, 11]
    assert (elf.max_hp, elf.to_hit, total(check(elf, "Spells").terms)) == (17, 3, 4)
    assert not holding(elf, "Chain Mail", "Sword").warnings()
    for gear in ("Plate Mail", "Shield", "Halberd"):
        assert "Casting needs" in holding(elf, gear).warnings()[0]


def test_load():
    laden = holding(stats(STR=12), "Plate Mail")
    assert (laden.load.movement, holding(laden, "Dagger").load.movement) == (12, 9)
    assert laden.with_inventory(laden.inventory.earning(Purse(cp=1))).load.carried == Fraction(4001, 1000)
    assert [holding(stats(STR=12), "Pole", quantity=stone).load.movement for stone in (8, 12, 24, 25)] == [9, 6, 3, 0]


def test_languages():
    assert "Common, Dwarvish, and 3 more" in sheet_text(stats(race="Dwarf", INT=13))
    with pytest.raises(Refusal, match="INT 11 gives 1"):
        stats(INT=11, languages="Orcish, Goblin")


def test_gear_that_does_not_fit_is_flagged():
    assert holding(stats("Wizard"), "Sword").warnings() == ["Sword is not for a Wizard."]
    assert holding(stats(race="Halfling"), "Long Bow").warnings() == ["Long Bow is too big for a halfling."]
    assert "both hands" in holding(stats(race="Halfling"), "Sword", "Shield").warnings()[0]
    assert not holding(stats("Thief"), "Sword", "Leather", "Light Crossbow").warnings()


def test_feats_that_change_the_sheet():
    assert with_feat("Exceptional Strength", STR=10).sheet.scores["STR"] == 10
    strong = edited(stats(level=4, STR=18), feats="Exceptional Strength")
    assert (strong.sheet.scores["STR"], edited(strong, level=3).sheet.scores["STR"]) == (21, 18)
    assert with_feat("Toughness").max_hp == stats(level=4).max_hp + 8
    assert needs(check(with_feat("Mounted Combat"), "DEX (unhorsed)")) == 12


@pytest.mark.parametrize(
    ("feat", "weapon", "faces", "said"),
    [
        (
            "Weapon Specialization (dagger)",
            "Silver Dagger",
            (9, 3),
            "+ 2 specialized + 5 AC = 20 vs 20 | d4 (3) + 2 specialized = 5",
        ),
        ("Weapon Specialization (dagger)", "Lance", (9,), "+ 4 to hit + 5 AC = 18"),
        ("Mounted Combat", "Lance (mounted)", (9, 3), "+ 2 mounted + 5 AC = 20 vs 20 | d8 (3) + 4 mounted = 7"),
        ("Mounted Combat", "Lance (charge)", (9, 3), "× 2 = 14"),
        ("Two-Weapon Fighting", "Silver Dagger (off hand)", (9,), "- 2 off hand + 5 AC = 16"),
        ("Rapid Shot", "Sling (rapid shot)", (2, 3), "= 11 vs 20 | d20 (3)"),
        ("Rapid Strike", "Lance (rapid strike)", (2, 3), "= 11 vs 20 | d20 (3)"),
        ("Toughness", "Lance (sweep)", (2, 3, 4, 5), "= 13 vs 20 | d20 (5)"),
        ("Toughness", "Lance", (20, 3, 5), "8 damage in all"),
    ],
)
def test_attacks_with_feats_and_scenes(feat, weapon, faces, said):
    fighter = holding(with_feat(feat), "Silver Dagger", "Lance", "Sling")
    assert said in outcome_text(act(fighter, MakeAttack(weapon, armor=5), *faces))


@pytest.mark.parametrize(
    "weapon", ["Dagger (backstab)", "Dagger (off hand)", "Dagger (thrown, sweep)", "Sword (thrown)"]
)
def test_a_scene_that_does_not_fit_is_refused(weapon):
    with pytest.raises(Refusal):
        act(holding(stats(), "Dagger", "Sword"), MakeAttack(weapon))


def test_berserking():
    calm = with_feat("Berserking")
    raging = act(calm, Berserk("on")).stats
    assert (raging.max_hp - calm.max_hp, needs(strike(raging, "Sword").test(0)), needs(check(raging, "Spells"))) == (
        20,
        12,
        12,
    )
    spent = act(raging.hurt(raging.hp - 2), Berserk("off"), 14).stats
    assert spent.hp == 1
    with pytest.raises(Refusal):
        act(spent, Berserk("on"))
    assert (
        act(raging, Berserk("off"), 15).stats.suggestions()
        == act(spent, Rest()).stats.suggestions()
        == calm.suggestions()
    )


def test_a_parry():
    assert act(holding(with_feat("Two-Weapon"), "Dagger"), Parry("on")).stats.armor == 7


def test_rest_and_the_death_save():
    hurt = stats("Fighter", "Human", 8, level=3, CON=13).hurt(8)
    assert [act(hurt, Rest(nights=nights)).stats.hp - hurt.hp for nights in (1, 7)] == [0, 4]
    assert [act(stats().hurt(9), SaveAtZero(), face).dead for face in (14, 15)] == [True, False]


def test_memorizing_and_casting():
    wizard = act(stats("Wizard", level=2), Memorize("sleep")).stats
    with pytest.raises(Refusal, match="twice"):
        act(wizard, Memorize("Sleep"))
    wizard = act(act(wizard, Memorize("Light")).stats, Cast("Sleep")).stats
    for action in (Cast, Memorize):
        with pytest.raises(Refusal):
            act(wizard, action("Sleep"))
    assert act(act(wizard, Rest()).stats, Memorize("Sleep, Shield")).stats.sheet.memorized == (
        "Sleep",
        "Shield",
    )


def test_three_tries_to_learn_and_then_research():
    wizard = stats("Wizard", INT=16)
    assert "Web" in act(wizard, Learn("web"), 17).stats.sheet.spellbook
    for _ in range(3):
        wizard = act(wizard, Learn("Web"), 16).stats
    with pytest.raises(Refusal, match="three tries"):
        act(wizard, Learn("Web"))
    researched = act(wizard, Research("Web (library)"), 13)
    assert "+ 4 library = 20 vs 20 | It takes 2 weeks" in outcome_text(researched)
    assert act(wizard, Research("Frog Rain", level=3), 20).stats.sheet.spellbook["Frog Rain"] == 3


def test_a_wand_of_fireball():
    wizard = stats("Wizard", level=8, spellbook="Fireball")
    wizard = wizard.with_inventory(wizard.inventory.earning(Purse(sp=3000)))
    crafted = act(wizard, Craft("Fireball", kind="wand", charges=10), 1)
    assert "30 days and 3,000 sp" in outcome_text(crafted)
    assert "Wand of Fireball (10 charges)" in crafted.stats.inventory.labelled
    assert "a mishap" in crafted.stats.sheet.referee_notes[0]
    with pytest.raises(Refusal, match="level 8"):
        act(edited(wizard, level=7), Craft("wand of fireball"))
    with pytest.raises(Refusal, match="able to cast"):
        act(edited(wizard, level=4), Craft("Mithridate"))


def test_multiclassing():
    fighter = stats(level=2, DEX=16, xp=2999)
    for name, rule in (("Wizard", "INT 16"), ("Thief", "1,000 XP")):
        with pytest.raises(Refusal, match=rule):
            act(fighter, LevelUp(name))
    both = act(edited(fighter, xp=3000), LevelUp("Thief")).stats
    assert [(career.level, career.xp) for career in both.sheet.careers] == [(2, 2000), (1, 0)]


@pytest.mark.parametrize(
    ("answers", "rule"),
    [
        ({"points": "+2 STR +2 DEX"}, "three points"),
        ({"points": "+3 STR"}, "above 18"),
        ({"points": "+3 DEX -1 STR"}, "only raise"),
        ({"race": "elf", "class_": "wizard"}, "already"),
        ({"class_": "Cleric"}, "Fighter, Thief or Wizard"),
        ({"race": "dwarf", "class_": "wizard", "switches": {"optional-wizards": False}}, "optional-wizards"),
    ],
)
def test_illegal_creation(answers, rule):
    with pytest.raises(Refusal, match=rule):
        made("oed", 6, 5, 5, *[3] * 15, **answers)


@pytest.mark.parametrize("race", DATA.races)
@pytest.mark.parametrize("class_name", DATA.classes)
@settings(max_examples=4)
@given(st.integers(0, 10**6))
def test_every_race_and_class_from_level_1_to_20(race, class_name, seed):
    start = "Thief" if (race, class_name) == ("Elf", "Wizard") else class_name
    who = made("oed", seed=seed, race=race, class_=start)
    assert who.load.movement >= 6
    assert not who.warnings()
    assert any(item.damage for item in who.inventory.equipped())
    rules, limit = DATA.classes[class_name], DATA.races[race].limits.get(class_name, 99)
    xp_field = f"{class_name.lower()}_xp" if race == "Elf" else "xp"
    for level in range(2, 21):
        funded = edited(who, **{xp_field: rules.xp_for(level)})
        if level > limit:
            with pytest.raises(Refusal, match=f"stops at level {limit}"):
                act(funded, LevelUp(class_name))
            break
        with pytest.raises(Refusal, match="1 more"):
            act(edited(who, **{xp_field: rules.xp_for(level) - 1}), LevelUp(class_name))
        before, who = who, act(funded, LevelUp(class_name)).stats
        gain = max(
            who.class_hp(new) - before.class_hp(old)
            for new, old in zip(who.sheet.careers, before.sheet.careers, strict=True)
        )
        assert gain == rules.hp_after if level > rules.last_die else 1 <= gain <= rules.hit_die + 2
        assert 0 <= who.to_hit - before.to_hit <= 1
        assert sum(who.slots) > sum(before.slots) or class_name != "Wizard"
        assert bool(who.suggestions()) == (class_name == "Fighter" and level >= 4)
        assert all(0 <= GAME.test(who, listed, None).chance <= 1 for listed in [*GAME.saves, *GAME.checks])
        assert type(who.sheet).model_validate_json(who.sheet.model_dump_json()) == who.sheet
