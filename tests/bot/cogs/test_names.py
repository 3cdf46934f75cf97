"""Lists with "and" in them, and names given by a later word."""

import pytest


@pytest.mark.parametrize("typed", ["Goblin, Orc and Gnoll", "Goblin, Orc, and Gnoll", "+Goblin & Orc and Gnoll"])
async def test_languages_joined_by_and_each_take_a_slot(club, typed):
    await club.plays("oed")
    await club.ann("newchar", name="Lin", race="Human", class_="Fighter", scores="10 12 10 10 10 10", quick=True)
    await club.ann.refused("char edit", field="languages", value=typed)
    await club.ann("char edit", field="INT", value="13")
    assert "Goblin, Orc, Gnoll" in await club.ann("char edit", field="languages", value=typed)


@pytest.mark.parametrize(("answer", "spells"), [("One name", "Food and Drink"), ("2 names", "Food, Drink")])
async def test_a_name_that_may_be_two_is_asked_about(club, answer, spells):
    await club.ann.enters()
    assert "→ Sleep, Light" in await club.ann("spell learn", spell="Sleep and Light")
    asked = await club.ann.refused("spell learn", spell="Purify Food and Drink")
    assert f"→ Sleep, Light, Purify {spells}" in (await club.ann.press(asked, answer)).then


async def test_and_separates_characters_unless_it_is_in_a_name(club):
    for name in ("Ash", "Birch", "Cloak and Dagger"):
        await club.ann.enters(name)
    both = await club.ann("damage", amount="1", character="ash and birch")
    assert ("Ash: HP" in both, "Birch: HP" in both) == (True, True)
    assert "Cloak and Dagger takes" in await club.ann("damage", amount="1", character="cloak and dagger")


async def test_a_later_word_of_a_name_finds_it_or_asks(club):
    await club.ann.enters("Old Hob")
    assert "Old Hob takes" in await club.ann("damage", amount="1", character="hob")
    await club.ann.enters("Hobb")
    assert (await club.ann.refused("damage", amount="1", character="hob")).buttons == ["Hobb", "Old Hob"]
    assert "Hobb takes" in await club.ann("damage", amount="1", character="hobb")


async def test_a_saved_monster_is_found_by_its_last_word(club):
    await club.referee("monster save", text="Brine Hag: HD 3, AC 7")
    assert "Brine Hag × 2" in await club.referee("fight", foes="2 hags")


@pytest.mark.parametrize("typed", ["The Eel King", "eel king", "king"])
async def test_a_foe_whose_name_begins_with_the(club, typed):
    await club.referee("monster save", text="The Eel King: HD 9, AC 7")
    await club.referee("fight", foes=typed)
    assert "The Eel King takes 1" in await club.referee("damage", amount="1", character=typed)
