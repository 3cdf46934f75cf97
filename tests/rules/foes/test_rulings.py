import pytest

from rules.engine.checks import Check
from rules.foes.bestiary import known_monsters
from rules.foes.monster import Monster
from rules.foes.reading import read_foes
from rules.games.registry import GAMES
from rules.refusal import Refusal
from tests.support.characters import check, edited, holding, made, needs
from tests.support.loaded_dice import LoadedDice

KNOWN = known_monsters()
OGRE = KNOWN["ogre"]
APE = Monster(name="Brass Ape", scores={"STR": 17, "DEX": 12, "INT": 4, "WIL": 8}, worn_armor=2)
OED, ODD, PROJECT_ODD = (GAMES[key].foes for key in ("oed", "odd", "project-odd"))


@pytest.mark.parametrize(
    ("hit_dice", "faces", "hp", "adds"),
    [("4+1", [4] * 4, 17, 4), ("1-1", [1], 1, 1), ("1/2", [3], 3, 0), ("1/3", [2], 2, 0), ("4d8", [8] * 4, 32, 4)],
)
def test_hit_dice(hit_dice, faces, hp, adds):
    monster = OGRE.replace(hit_dice=hit_dice)
    assert (OED.hit_points(monster, LoadedDice(*faces)), monster.level) == (hp, adds)


def test_armor_is_on_each_games_scale():
    assert [rules.armor(OGRE) for rules in (OED, ODD, PROJECT_ODD)] == [5, 14, 14]


@pytest.mark.parametrize(("race", "face"), [("Human", 11), ("Dwarf", 15)])
def test_a_dwarf_dodges_a_giant(race, face):
    (blow,) = OED.attacks(OGRE, made("oed", race=race, class_="Fighter"))
    assert needs(blow.test(5)) == face


def test_a_helmet_may_cancel_a_natural_20():
    (blow,) = OED.attacks(OGRE, holding(made("oed", race="Human", class_="Fighter"), "Helmet"))
    assert [blow.roll(5, LoadedDice(20, 4, helmet, 4)).damage for helmet in (3, 4)] == [6, 12]


def test_an_attack_on_ascending_armor():
    assert needs(ODD.attacks(OGRE, made("odd"))[0].test(16)) == 12
    assert needs(ODD.attacks(OGRE.replace(attack_bonus=7), made("odd"))[0].test(16)) == 9


def test_a_harmless_bite_does_no_damage():
    (blow,) = ODD.attacks(KNOWN["giantcentipede"], made("odd"))
    assert blow.roll(10, LoadedDice(19)).damage == 0


def test_saves():
    assert needs(OED.save(OGRE, Check("Breath", "save"), GAMES["oed"].default_settings())) == 15
    usual = GAMES["odd"].default_settings()
    classic = usual.replace(switches={"classic": True})
    assert [needs(ODD.save(OGRE, Check("DEX", "save"), settings)) for settings in (usual, classic)] == [6, 14]


def test_a_save_against_a_monsters_score():
    kinkru = edited(made("project-odd"), STR=7)
    assert needs(check(kinkru, "STR", PROJECT_ODD.score(OGRE, "STR"))) == 17


def test_only_oed_gives_xp():
    groups = read_foes("6 goblins, ogre", KNOWN, LoadedDice())
    defeated = [group.monster for group in groups for _ in range(group.number)]
    assert [rules.xp(defeated) for rules in (OED, ODD, PROJECT_ODD)] == [1000, None, None]


def test_a_foe_given_by_its_scores_follows_the_characters_rules():
    settings = GAMES["project-odd"].default_settings()
    assert (PROJECT_ODD.hit_points(APE, LoadedDice()), PROJECT_ODD.armor(APE)) == (17, 14)
    assert needs(PROJECT_ODD.attacks(APE, made("project-odd"))[0].test(15)) == 13
    assert needs(PROJECT_ODD.save(APE, Check("WIL", "save"), settings)) == 12
    with pytest.raises(Refusal, match="Brass Ape needs hit dice"):
        OED.armor(APE)


@pytest.mark.parametrize(
    ("text", "bonuses"),
    [
        ("Bailiff: STR 14, DEX 15, kick (d4), sword +3 (d8)", [5, 8]),
        ("Knight: HD 5, AC 18, +1 sword (d8), kick (d4)", [6, 5]),
        ("Drake: HD 5, AC 18, bite +7 (d8) and tail +4 (d6)", [7, 4]),
        ("Drake: HD 2, AC 18, bite +7 (d8) and tail (d6)", [7, 7]),
    ],
)
def test_each_attack_has_its_own_bonus(text, bonuses):
    (group,) = read_foes(text, known_monsters(takes_scores=True), LoadedDice())
    blows = GAMES["project-odd"].foes.attacks(group.monster, made("project-odd"))
    assert [blow.terms[0].value for blow in blows] == bonuses
