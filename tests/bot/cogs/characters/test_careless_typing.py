import pytest


@pytest.mark.parametrize(
    ("race", "class_", "shown"),
    [("humna", "wizzard", "Human Wizard"), ("Half-Ogre", "rouge", "Half-Ogre Rogue"), ("Elk", "Lizard", "Elk Lizard")],
)
async def test_one_slip_in_a_race_or_class_makes_no_new_one(club, race, class_, shown):
    assert shown in await club.ann("newchar", name="Pip", race=race, class_=class_, quick=True)


async def test_alive_brings_back_the_dead(club):
    await club.ann.enters()
    await club.ann("char edit", field="status", value="dead")
    assert "dead → party" in await club.ann("char edit", field="status", value="Alive", character="Brenna")


async def test_two_weapons_in_hand_are_a_button_each(club):
    await club.ann.enters()
    await club.ann("item add", name="sword, sword +1")
    asked = await club.ann.refused("attack", vs="15")
    said = await club.ann.press(asked, "Sword +1")
    said = said.then or said
    assert "attacks with Sword +1" in said
    assert "vs 15" in said


async def test_a_paper_character_is_told_how_to_get_coins(club):
    await club.ann.enters()
    assert "/coins add" in await club.ann.refused("item buy", name="rope")
