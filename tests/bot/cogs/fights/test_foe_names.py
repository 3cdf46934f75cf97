import pytest

from bot.cogs.fights.foe_names import find_foes
from bot.store.fights import Fight, FightState, Foe, FoeState
from rules.foes.monster import Monster
from rules.refusal import Refusal

FOES = [("Goblin", 1, 9), ("Goblin", 2, 0), ("Goblin", 3, 0), ("Ogre", 0, 0), ("Orc", 0, 9)]
FOES += [("Giant Rat", 0, 0), ("Giant Lizard", 0, 0), ("Lizard Man", 0, 0)]
FIGHT = Fight(
    1,
    1,
    status="open",
    state=FightState(),
    foes=tuple(
        Foe(
            place,
            FoeState(monster=Monster(name=name, hit_dice="1", armor_class=12), number=number, max_hp=4, wounds=hurt),
        )
        for place, (name, number, hurt) in enumerate(FOES)
    ),
)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        (" the OGRE ", ["Ogre"]),
        ("ogre 1", ["Ogre"]),
        ("goblins", ["Goblin 2", "Goblin 3"]),
        ("goblin 1", ["Goblin 1"]),
        ("gob2", ["Goblin 2"]),
        ("Goblin #3", ["Goblin 3"]),
        ("rats", ["Giant Rat"]),
        ("lizardmen", ["Lizard Man"]),
        ("Brenna", []),
        ("14", []),
        ("", []),
    ],
)
def test_foes_are_found_as_people_name_them(typed, meant):
    assert [foe.name for foe in find_foes(FIGHT, typed)] == meant


@pytest.mark.parametrize(
    ("typed", "cause"), [("goblin 9", "last is Goblin 3"), ("giant", "Which"), ("orc", "standing")]
)
def test_a_name_that_fits_no_one_foe_says_why(typed, cause):
    with pytest.raises(Refusal, match=cause):
        find_foes(FIGHT, typed)
